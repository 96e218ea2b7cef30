# Every sentence that the apps show or speak, but for the guide's.
#
# A message about a player gets $who, $seat and $named, and one about a colour gets $colour. It can use
# { name } and { colour }, or choose its own words where a language inflects them.
# A button's message is named after its id. Its .about line explains it.

## Shared words

colour = { $colour ->
        [black] Black
        [white] White
       *[none] no colour yet
    }
other-colour = { $colour ->
        [black] White
       *[white] Black
    }
name = { $who ->
        [you] You
        [named] { $named }
        [computer] Computer
        [opponent] Opponent
       *[player] Player { $seat }
    }
back = Back
okay = OK

## Home

app-name = Gomoku
tagline = Five in a row
vs-computer = Vs computer
same-screen = Same screen
vs-computer-options = Options for a game vs computer
same-screen-options = Options for a game on the same screen
continue-vs-computer = Continue vs computer
continue-same-screen = Continue same screen
two-facts = { $first } · { $second }
assisted = Assisted
setup-with-level = { $level } · { $setup }
matched = Matched
heading-coach = Get better
progress = { $turn } · { stone-count }

## New game

new-game = New game
start = Start game
heading-level = Level
heading-size = Board
heading-rule = Win rule
heading-opening = Opening
heading-starter = Who starts
board-size = { $lines }×{ $lines }
level-easy = Easy
    .about = Takes a five and blocks yours. Otherwise it plays at random, next to a stone.
level-medium = Medium
    .about = Builds threats and answers your open threes, but does not look ahead.
level-hard = Hard
    .about = Looks four moves ahead, so simple traps don’t work.
level-expert = Expert
    .about = Plans attacks several moves deep, but can be outplayed. For club players.
level-master = Master
    .about = Full strength. It thinks for as long as Settings allows.
level-matched = Matched to you
    .about = Follows your rating, so that you win about half your games.
level-rung = By rung
    .about = Any step of the ladder from Easy to Master.
heading-rung = Rung
number = { $number }
rung = Rung { $number }
rung-about = { $name } is rated { $rating }.
rule-exact-five = Exact five
    .about = Exactly five in a row wins. Six does not.
rule-freestyle = Freestyle
    .about = Five or more in a row wins.
rule-renju = Renju
    .about = On 15×15. Black may not make two threes, two fours or six. Playing it adds its lessons and puzzles.
opening-standard = Standard
    .about = Play anywhere. Whoever starts has the edge.
opening-pro = Pro
    .about = Black starts on the centre, then plays outside the central 5×5.
opening-long-pro = Long Pro
    .about = Black starts on the centre, then plays outside the central 7×7.
opening-swap = Swap
    .about = One player places three stones, and the other picks a colour.
opening-swap2 = Swap2
    .about = As Swap, or add two more stones and hand the choice back. Tournaments use it.
heading-clock = Clock
time-control = { $minutes }+{ $seconds }
clock-off = No clock
    .about = Take as long as you like.
clock-5-3 = 5+3
    .about = Five minutes each, and three seconds more a turn.
clock-10-10 = 10+10
    .about = Ten minutes each, and ten seconds more a turn.
clock-custom = Custom
    .about = Set the time and the increment below.
clock-off-online = 1 hour
    .about = No clock, but a move that takes over an hour loses on time.
hour-a-move = 1 hour a move
slow-clock = { $days ->
        [one] 1 day
       *[other] { $days } days
    }
    .about = A slow game: { days-a-move }, or it is lost on time. Play whenever you can.
days-a-move = { slow-clock } a move
heading-seating = Seating
side-by-side = Side by side
    .about = Both read the screen the same way up.
face-to-face = Face to face
    .about = Lay the device flat. The second player’s clock and buttons are turned toward them.
your-name = Your name
change-name = Change name
no-name = No name
name-unprintable = That has a character that can’t be shown. Type the name again.
ask-your-name = Your name
    .about = Up to { $limit } characters, or none. Anyone with the link to one of your next games sees it. Quick match shows none.
    .field = Name
    .yes = Save
    .no = Cancel
ask-player-name = Player { $seat }
    .about = Up to { $limit } characters, or none.
    .field = Name
    .yes = Save
    .no = Cancel
time-each = Time each
time-a-turn = Added each turn
in-minutes = { $number } min
in-seconds = { $number } s
minutes-less = Less time
minutes-more = More time
increment-less = Smaller increment
increment-more = Larger increment

## Settings

settings = Settings
confirm-moves = Confirm moves
    .about = Tap a point twice to place a stone.
sound = Sound
    .about = Click when a stone lands.
haptics = Haptics
    .about = A light buzz when you place a stone.
heading-thinking-time = Master’s thinking time
think-300 = 0.3 s
think-1000 = 1 s
think-5000 = 5 s
heading-theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark

## About

about = About Gomoku
    .about = Version, privacy and licences
heading-about = About
about-version = Gomoku { $version }
    .about = Free software, under the MIT licence or the Apache License 2.0, as you choose.
about-privacy = Privacy
    .about = Your games, settings and online seats are kept on this device. If your phone backs its apps up, to Google, iCloud or a computer, that backup has them too. There is no account, no advertising and no tracking. Gomoku itself sends something only for online play: your moves, any name that you give and a random key for your seat go to that game’s server, which sees your network address and forgets the game after 30 days.
storage-temporary = This browser may clear your games
    .about = Safari does so after seven days away, unless Gomoku is on the Home Screen. To put it there, choose Share, then Add to Home Screen.
about-languages = Languages
    .about = Gomoku follows your device’s language. All but English are model-translated, and no native speaker has checked them.
heading-notices = Third-party notices
notice-users = Used by

## The game

title-vs-computer = Vs computer · { $level }
undo = Undo
resign = Resign
draw = Draw
rematch = Rematch
next-game = Next game
see-why = See why
black = Take Black
white = Take White
add = Add two
place = Place { $point }
seat = { name }, { colour }
seat-with-clock = { seat }, { $minutes } min { $seconds } s left
score = { $one } – { $two }
score-draws = { $draws ->
        [one] 1 draw
       *[other] { $draws } draws
    }
score-spoken = Score: { $name-one } { $one }, { $name-two } { $two }{ $draws ->
        [0] {""}
       *[other] , { score-draws }
    }
turn = { $who ->
        [you] Your turn
       *[other] { name }’s turn
    }
turn-as = { turn } · { colour }

## What to do next

step-first-stone = { $rule ->
        [renju] Five wins. Black may not make two threes, two fours or six.
        [freestyle] Five or more in a row wins.
       *[exact-five] Exactly five in a row wins.
    }
step-centre = The first stone goes on the centre, { $point }.
step-outside = This stone goes outside the marked square, { $from } to { $to }.
step-lay-out = { $who ->
        [opponent] Your opponent is laying out the opening: stone { $number } of { $of }.
        [computer] The computer is laying out the opening: stone { $number } of { $of }.
       *[other] Place a { $colour ->
            [black] black
           *[white] white
        } stone ({ $number } of { $of }). Keep it even: your opponent picks a colour.
    }
step-choose = { $who ->
        [opponent] Your opponent is picking a colour.
        [computer] The computer is picking a colour.
       *[other] Pick a colour. White moves next.
    }
step-choose-or-add = { $who ->
        [opponent] Your opponent is picking a colour.
        [computer] The computer is picking a colour.
       *[other] Pick a colour (White moves next), or add two stones and let your opponent pick.
    }
step-confirm = Tap { $point } again to place the stone.

## What just happened

did-place = { name } played { $point }, { colour }.
did-take = { name } took { colour }.
did-undo = Move taken back.
did-add = { name } chose to add two stones.
overline = { $stones ->
        [6] Six
       *[other] { $stones }
    } in a row does not win: it takes exactly five.
sentence = { $words }.
two-sentences = { $first } { $second }

## The result

result-player = { $who ->
        [you] You win
        [opponent] Your opponent wins
        [computer] The computer wins
       *[player] { name } wins
    }
result-colour = { colour } wins
result-draw = Draw
reason-five = { name } made { $stones ->
        [5] five
       *[other] { $stones }
    } in a row, { $from } to { $to }.
reason-resigned = { name } resigned.
reason-out-of-time = { name } ran out of time.
reason-agreed = The players agreed to a draw.
reason-full = The board is full.

## The rating

rating = Your rating
rating-is = Rating { $rating }
heading-rating = Rating
rating-changed = Rating { $rating } ({ $change }).
rating-unchanged = Not rated.
step-up = You step up to { $level }!
step-ahead = The next step up is { $level }.
step-top = That was the top of the ladder!
rating-standing = { $games ->
        [0] Not rated yet
        [one] { $rating } after 1 game
       *[other] { $rating } after { $games } games
    }
    .about = Every finished game against the computer counts, unless it had hints, Threats or undo, began from a position, or ended before both sides had moved.
rating-scale = The scale is this app’s own
    .about = It can’t be compared with a club’s or a site’s. Easy is { $easy }, Medium { $medium }, Hard { $hard }, Expert { $expert } and Master { $master }.
heading-history = History
rated-game = { $number }. { $result }
rated-game-about = { $rating } ({ $change }) · { $date }

## Online play

heading-online = Play online
quick-match = Quick match
online = Invite a friend
online-options = Invite a friend
join-by-link = Join by link
continue-online = Continue online
get-server = Play online
    .about = Needs a server: a friend’s link, or your own.
online-game = Online game
title-online-games = Online games
online-games = All { $games } online games
    .about = Waiting for you: { $waiting }
heading-waiting = Waiting for you
heading-under-way = Waiting for them
heading-finished = Finished
link-limits = Your friend has 7 days to join
    .about = { $pace } You can have { $games } games at once.
alert-games-full = You have { $limit } games already
    .about = That is the limit. Finish one, look at a result, or cancel a link first.
alert-no-seat = The game was not started
    .about = Your seat could not be saved ({ $cause }), so closing Gomoku would have lost it. Nothing was sent.
ask-second-game = Start a second live game?
    .about = The clock of your other game keeps running.
    .yes = Play both
    .no = Not now
time-left = { $days ->
        [0] { $hours ->
            [0] { $minutes } min
           *[other] { $hours } h { $minutes } min
        }
       *[other] { $hours ->
            [0] { $days } d
           *[other] { $days } d { $hours } h
        }
    } left
seconds-left = { $seconds } s left
clock-left = { $face } left
takeback = Take back
grant-takeback = Allow
news-joined = Your friend has joined
news-begun = The rematch has begun
news-moved = It is your turn
news-draw = A draw is offered
news-takeback = A takeback is asked for
news-taken-back = Your move was taken back
news-draw-declined = The draw was declined
news-takeback-declined = The takeback was declined
news-rematch-declined = The rematch was declined
news-rematch = A rematch is offered
news-resigned = You win by resignation
news-won = You have won
news-lost = You have lost
news-drawn = The game is drawn
news-called-off = The game is off
create-link = Create link
server = Server
no-server = None yet. Online play needs one.
share-link = Share link
join = Join game
cancel = Cancel
play-computer = Play the computer
open-in-app = Open in app
qr-code = QR code of the link
call-off = Call off
accept-draw = Accept draw
decline-draw = Decline
invitation = Play Gomoku with me: { $link }
title-online = { $role ->
        [watcher] Watching
       *[player] Online
    }{ $state ->
        [ended] {""}
        [connected] {" "}· Connected
        [reconnecting] {" "}· Reconnecting…
       *[connecting] {" "}· Connecting…
    }
lobby-connecting = Reaching the server
    .about = { $server }
lobby-searching = Looking for an opponent
    .about = The game starts as soon as someone else asks { $server } for one.
lobby-inviting = Waiting for your friend
    .about = Send the link, or let them scan it. They need no app, and you need not wait here.
lobby-link-time = The link has { $left }.
lobby-pace = You have { $pace }, or you lose on time.
lobby-clock = Each player has { $minutes } min, on a clock that starts once you are both here.
lobby-host = It is from { $name }.
lobby-rematch-off = The rematch was called off
    .about = The score stays at { $score }.
lobby-invited = You are invited to a game
    .about = It is Gomoku: five stones in a row win. It is played on { $server }, and { $starter ->
        [you] you start
       *[host] your opponent starts
    }.
lobby-renju = It is Renju, in which Black has forbidden points. The board marks and explains them.
lobby-called-off = The game was called off
    .about = It never got started, so it counts for nobody.
lobby-expired = This link has expired
    .about = Nobody joined in time.
lobby-not-started = The game never started
    .about = A first move did not come in time, so it counts for nobody.
lobby-cancelled = A player called the game off
    .about = It counts for nobody.
new-link = New link
lobby-gone = This game is not there
    .about = { $server } has no such game. It has expired, or the link is wrong.
lobby-lonely = Nobody has come yet. You can play the computer instead.
lobby-loopback = This link works on this device only, because the server’s address is its own.
online-waiting = Waiting for an opponent
online-connecting = Reaching the server…
online-not-sent = Not sent yet
online-countdown = Without a move the game is called off: { $left }.
online-move-time = This move has { $left }.
online-paused = The clock starts once you are both here. This move has { $left }.
online-takeback-offer = { $by ->
        [you] You have asked to take back your last move.
       *[opponent] Your opponent asks to take back their last move.
    }
online-takeback-declined = Your opponent declined the takeback.
online-takeback-lapsed = Your opponent moved, so your request has lapsed.
online-rematch-lapsed = { $by ->
        [you] The offer of a rematch lapsed while you were away.
       *[opponent] Your opponent has left.
    }
online-unsent = Your move has not arrived yet.
online-outage-is-free = If the server is down, the clocks are stopped.
online-giving-up = You have left the game. The server has yet to confirm it.
online-draw-declined = Your opponent declined the draw.
online-draw-lapsed = Your opponent moved, so your offer of a draw has lapsed.
online-rematch-declined = Your opponent declined the rematch.
online-refused = The game had moved on, so the server refused that.
online-move-due = Move within { $minutes } minutes, or you lose on time.
online-draw-offer = { $by ->
        [you] You have offered a draw.
       *[opponent] Your opponent offers a draw.
    }
online-rematch-offer = { $by ->
        [you] You have offered a rematch.
       *[opponent] Your opponent offers a rematch.
    }
trouble-unreachable = Can’t reach { $server } ({ $cause }). Trying again.
trouble-busy = { $server } is busy, or has had too many requests from your network. Trying again.
trouble-strange = { $server } does not answer like a Gomoku server (HTTP { $status }). Trying again.
address-garbled = That is not a server’s address. Write one like games.example.org or 192.168.1.5:8080.
address-not-local = Plain http:// is allowed on your local network only. Other servers need https://.
address-not-invitation = That is not a whole link to a game. Copy all of it, and try again.
ask-server = Server
    .about = The server for Quick match and for your invitations. Leave it empty for the one that this app came with, if any.
    .field = Address
    .yes = Save
    .no = Cancel
ask-first-server = No server is set
    .about = Gomoku runs no public server. Paste a friend’s invitation, which brings its own. Or run gomoku-server, from Gomoku’s download, on any computer, and enter the address that it prints.
    .field = Link or address
    .yes = Use it
    .no = Cancel
ask-cancel-link = Cancel this link?
    .about = It will stop working, even if you have sent it. To leave it open, just go back.
    .yes = Cancel it
    .no = Keep it
ask-invitation = Join by link
    .about = Paste the link that your friend sent.
    .field = Link
    .yes = Open
    .no = Cancel
ask-call-off = Call this game off?
    .about = { $kind ->
        [rematch] It will count for nobody. The score stays.
       *[first] It will count for nobody, and its link will stop working.
    }
    .yes = Call off
    .no = Play on
alert-invitation = That link can’t be opened
    .about = { $cause }

## Hints and threats

hint = Hint
threats = Threats
hint-coming = Looking for the best move…
hint-play = Play { $point }.
hint-take = Take { colour }: it stands better.
hint-evens = That leaves the game most even, whichever colour is taken.
hint-lays-out = It leaves room for an even layout.
hint-wins = Wins by force in { $moves } moves.
hint-attacks = It keeps a winning attack going.
hint-loses = Your opponent can force a win, but this puts up a fight.
used-hints = Hints were used.
used-undo = Undo was used.
used-both = Hints and undo were used.
used-position = It began from a position.
ghost-six = { $point } · six, no win
would-make-six = This would make six or more in a row, which does not win.

why-five = Makes five.
why-open-four = Makes an open four, which can’t be blocked at both ends.
why-double-four = Makes two fours at once.
why-four-three = Makes a four and a three at once.
why-three-three = Makes two open threes at once.
why-four = Makes a four, which must be answered.
why-open-three = Makes an open three.
why-blocks-four = Blocks a four.
why-blocks-three = Blocks an open three.
why-blocks-and-threatens = Blocks an open three, and makes a threat too.
why-crossing = Takes the point of a double threat.
why-stops-fork = Spoils a double threat before it is made.
why-centre = Starts in the centre, where there is most room.
why-two-lines = Builds on two lines at once.
why-builds-and-spoils = Builds one line and spoils one of the opponent’s.
why-builds = Builds a line that can grow into a threat.
why-spoils = Gets in the way of the opponent’s line.
why-quiet = A quiet move.

## Renju

foul-double-three = two threes
foul-double-four = two fours
foul-overline = six or more
refused-forbidden = { $point } is forbidden to Black: it makes { $foul }.
ghost-forbidden = { $point } · forbidden
note-forbidden = forbidden to Black: { $foul }
told-forbidden = Forbidden to Black: { $points }.
block-forbidden = Black can’t block the four: { $point } would make { $foul }.
fork-is-allowed = { $point } only looks forbidden. The three { $from }–{ $to } is false: { $cause }.
fork-was-allowed = { $point } was no foul. The three { $from }–{ $to } was false: { $cause }.
three-lacks-room = no room for an open four
three-needs-foul = { $point } would make { $foul }
three-needs-five = { $point } would make five first
why-traps = Makes a four whose only block is forbidden to Black.
why-escapes = Stops White from forcing a foul.
why-foul = It makes { $foul }, which is forbidden, so White wins.
review-foul = { review-move } · Foul
reason-foul = Black fouled on { $point }, with { $foul }.
reason-no-point = Every empty point is forbidden to Black.
note-renju-size = It names Renju, which is played on 15×15 only, so exact five was assumed.
note-passes = The passes at its end were left out.
record-renju-size = Renju is played on 15×15 only.
set-renju-attack = Win as Black
set-renju-trap = Win by a foul
set-renju-escape = Escape a foul
lobby-too-new = This game needs a newer Gomoku
    .about = Update the app, or open the link in a browser.

## Review

review = Review
review-running = Analysing… { $percent }%
review-stopped = Stopped at { $percent }%
review-faultless = No mistakes found
review-by = { $mover }: { $move }
review-complete = Mistakes: { $name-one } { $one } · { $name-two } { $two }
stop = Stop
resume = Resume
next-fault = Next mistake
show-better = Better move
leave-line = Back to game
play-from-here = Try from here
previous-move = Previous move
next-move = Next move
chart = Who stood better
chart-value = Move { $number } of { $all }
review-start = Start of the game
review-move = { $number }. { $point }
verdict = { $verdict ->
        [missed-win] Missed win
        [losing] Losing move
       *[mistake] Mistake
    }
review-fault = { review-move } · { verdict }
moves = { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
review-could-win = { $point } would have won by force in { moves }: { $reason }
review-sooner = { $point } would have won in { moves }.
review-better = { $point } was better: { $reason }
standing-wins = { colour } now wins by force in { moves }.
standing-loses = { other-colour } can now win by force in { moves }.
standing-ahead = { colour } stands better.
standing-behind = { other-colour } stands better.
standing-even = The game is about even.
line-better = Better: { $point }
line-forced = The numbers show how { colour } wins.
line-likely = The numbers show how play might go.
all-moves = All moves
show-move = Show move
full-depth = Review at full depth
    .about = Names every forced win, however long.
turning-asks = { $what ->
        [four] This four had to be blocked
        [three] { $lines ->
            [1] This three was open
           *[other] These threes were open
        }
        [fork] A double threat was coming
        [trap] White could force a foul
        [foul] That point was forbidden
        [attack] An attack was building
        [win] There was a win here
       *[better] There was a better move
    }
    .about = { $who ->
        [you] You played
       *[player] { colour } played
    } { $played } on move { $number }. { $what ->
        [win] Find the move that wins.
        [foul] Find a move that is allowed.
        [better] Find a stronger one.
       *[other] Find the move that stops it.
    }
turning-wrong = Not { $point }
    .about = { $what ->
        [win] That lets the win go. Try another move.
        [better] There is a stronger move. Try again.
       *[other] { other-colour } would still win. Try another move.
    }
turning-put-off = { $point } only puts it off
    .about = Once your four is blocked, the threat is still there. Try another move.
turning-found = Yes, { $point }!
    .about = { $reason }
turning-shown = The move was { $point }
    .about = { $reason }

## The analysis board

analysis = Analysis board
    .about = Try any idea, with the engine beside you.
analysis-title = Analysis
analyse = Analyse this position
    .about = Try other moves on the analysis board.
analysis-first-step = Tap to play for both sides. Step back and play another move to branch.
to-move = { colour } to move
engine = Engine
engine-thinking = Depth { $depth } · Thinks for up to { $seconds } s
engine-resting = Depth { $depth } · Resting. Press Engine for more
engine-stopped = Depth { $depth } · Stopped
engine-final = Depth { $depth } · Solved
engine-off = The engine is off
engine-shut = No engine here until your online game with this position is over.
engine-game-over = The game is over
engine-best = Best: { $point }, { $value }.
line-chance = { $chance }%
line-wins = Wins in { $moves }
line-loses = Loses in { $moves }
line-is-better = Better
line-is-best = Best play
line-instead = Instead: { $value }
line-spoken = { $point }, { $value }{ $stones ->
        [0] {""}
       *[other] , then { $points }
    }
line-shown = After { $point }: { $number } of { $all }
    .about = This is the engine’s line. Step through it, or play on from it.
close-line = Close
keep-line = Keep these moves
map = Holds?
map-balance = Balance
map-wins = ◆ Proved to win: { $points }.
map-unproved = ○ Unproved: { $points }.
map-loses = × Proved to lose: { $points }.
map-count = { $number ->
        [one] 1 point
       *[other] { $number } points
    }
balance-some = The marked points leave a Swap2 layout even. Each number is Black’s chance.
balance-none = No point has been found that leaves a Swap2 layout even.
balance-looking = Looking for points that leave a Swap2 layout even. Each takes a few seconds to check.
balance-paused = Press Engine for more
swap-advice = At a Swap2 choice, take { colour }: { $chance }% to { $rest }%.
book = Games
book-title = From your library
book-games = List
book-summary = { $games ->
        [0] None of your { board-size } games reached this position.
       *[other] Games that reached this position, turned or mirrored too: { $games }. Scores are the mover’s.
    }
book-value = Games: { $games } · Score: { $score }
book-short = { $games } · { $score }
book-no-score = –
heading-next-moves = Next moves
tree-start = Start
tree-pass = { $number }. Pass
tree-set-up = Set-up
tree-note = Note
first-move = Go to the start
last-move = Go to the end
previous-variation = Previous variation
next-variation = Next variation
told-variations = The tree goes on with { $points }.
note-variation = variation
note-main-line = main line
note-comment = with a comment
quoted-comment = Comment: { $words }
note-unproved = unproved
prune = Delete
ask-prune = Delete this move?
    .about = { $moves ->
            [0] Its notes go with it.
           *[other] All that follows it goes too: { moves }.
        }
    .yes = Delete
    .no = Keep it
set-up = Set up
set-up-title = Set up a position
set-up-counts = Black { $black } · White { $white }
set-up-step = Tap a point to put a stone there, or a stone to take it off.
set-up-out-of-turn = No real game has these numbers of stones with this side to move. It can still be analysed.
set-up-five = { colour } already has a winning row, from { $from } to { $to }.
set-up-two-fives = Both colours have a winning row, which no game can reach.
set-up-full = The board is full, so nobody can move.
black-stones = Black
white-stones = White
change-turn = Turn
clear-board = Clear
finish-set-up = Done
play-here = Play
play-here-title = Play from here
heading-your-colour = Your colour
board-menu = More
heading-lines = Engine lines
heading-moves = Moves
heading-board = This board
comment = Comment on this move
ask-comment = Comment
    .about = A comment at the start names the board in the library.
    .field = Text
    .yes = Save
    .no = Cancel
text-too-long = That is over the limit of { $limit } characters.
promote = Make this the main line
new-board = New board
    .about = What you have changed stays in the library.
open-board = Open
share-board = Share as SGF
    .about = With every variation and comment.
delete-board = Delete this board
ask-delete-board = Delete this board?
    .about = Its moves and comments can’t be brought back.
    .yes = Delete
    .no = Keep it
alert-board-unreadable = This board can’t be opened
ask-delete-unreadable-board = { alert-board-unreadable }
    .yes = Delete
    .no = Keep it
ask-assisted = Analyse during a game?
    .about = Any unfinished game of yours will be marked as assisted, as with a hint, and will not be rated.
    .yes = Analyse
    .no = Not now
ask-hint = Take a hint?
    .about = This game will then not be rated.
    .yes = Show hint
    .no = Not now
ask-undo = Undo your move?
    .about = This game will then not be rated.
    .yes = Undo
    .no = Not now
ask-threats = Show threats?
    .about = They count as hints, so no game is rated while they are on.
    .yes = Show threats
    .no = Not now
threats-unrate = With Threats on, this game will not be rated.
heading-boards = Analysis boards
heading-newest-first = Newest first
all-boards = All { $number }
board-opening = Opening…
newer-boards = Newer boards
older-boards = Older boards
board-about = { $date } · { board-size } · { moves }

## Puzzles

puzzles = Puzzles
heading-your-puzzles = For you
rated-puzzle = Puzzle
puzzle-rating = Puzzle rating { $rating }
puzzle-rating-changed = { puzzle-rating } ({ $change })
puzzle-again = Another try · Not rated
daily-puzzle = Today’s puzzle
streak = { $days ->
        [one] 1 day in a row
       *[other] { $days } days in a row
    }
daily-waits = { $days ->
        [0] New every day
       *[other] { streak }
    }
daily-solved = Solved · { streak }
daily-place = { $days ->
        [0] { $date }
       *[other] { $date } · { streak }
    }
heading-shipped-puzzles = Sets
set-own = From your games
set-win-in = Win in { $moves }
set-defence = The only defence
done = Done
puzzles-solved = { $all ->
        [0] Review a game, and they appear here.
       *[other] { $done } of { $all } solved
    }
puzzle-place = { $number } of { $all }{ $grade ->
        [1] {" "}· Easy
        [2] {" "}· Medium
        [3] {" "}· Hard
       *[0] {""}
    }{ $solved ->
        [1] {" "}· Solved
       *[0] {""}
    }
previous-puzzle = Previous puzzle
next-puzzle = Next puzzle
onward-puzzle = Continue
reveal = Show answer
retry = Try again
puzzle-win = { colour } wins in { moves }
    .about = Play it out to the five. { step-first-stone }
puzzle-defend = Save { colour }
    .about = Every move but one loses by force.
puzzle-find-win = { colour } to play and win
    .about = Play it out to the five. { step-first-stone }
puzzle-hold = { colour } to play and survive
    .about = { other-colour } threatens to win. Find a move that holds.
puzzle-defend-on = Keep going
    .about = { other-colour } blocked your four on { $point }. Now make yourself safe.
puzzle-hint = Which move does this?
    .about = { $reason }
puzzle-copied = That’s the way
    .about = You saw the answer, so it does not count this time.
ask-reveal = Show the answer?
    .about = Today’s puzzle will then not count for your streak.
    .yes = Show it
    .no = Keep trying
puzzle-theme-four-three = Theme: the four-three.
puzzle-theme-three-three = Theme: the three-three.
puzzle-theme-double-four = Theme: two fours at once.
puzzle-theme-fours = Theme: a chain of fours.
puzzle-theme-quiet = Theme: a quiet move.
puzzle-theme-stop-fork = Theme: stopping a double threat.
puzzle-theme-counter-four = Theme: a four against a three.
puzzle-theme-six = Theme: six does not win.
puzzle-go-on = Right. Keep going
    .about = { $moves ->
        [0] { other-colour } answered { $point }.
       *[other] { other-colour } answered { $point }. You can win in { moves }.
    }
puzzle-waiting = Thinking…
puzzle-loses = That loses
    .about = { other-colour } plays { $point }: { $reason } The numbers show the rest.
puzzle-lets-go = Not that one
    .about = { other-colour } answers { $point }, and the coach finds no win after that.
puzzle-answer = The answer is { $point }
    .about = { $stones ->
        [1] { $reason }
       *[other] { $reason } The numbers show the rest.
    }
puzzle-won = Solved
    .about = That makes five.
puzzle-defended = Solved
    .about = { $reason }

## The library

library = Library
games-kept = { $games ->
        [0] Finished games are kept here.
        [one] 1 game
       *[other] { $games } games
    }
no-games = No games yet
heading-results = Against the computer
results = { $won } won · { $lost } lost · { $drawn } drawn
heading-games = Games
newer-games = Newer games
older-games = Older games
library-reading = Reading the library…
library-deleting = Deleting…
library-unreachable = The library can’t be read
    .about = Nothing in it has been changed ({ $cause }).
library-moving = Updating the library…
    .about = This happens once. Your games appear as it goes.
library-unmoved = Some games are not listed yet
    .about = The library could not be updated ({ $cause }). They are untouched, and Gomoku will try again.
alert-library-damaged = The library is damaged
    .about = Its file was set aside, not deleted, and a new library was begun. Restore a backup to bring your games back.
alert-undeleted = Deleting failed
    .about = What was not deleted is still in the library ({ $cause }).
heading-found = All that were found
export-games = Share as one SGF file ({ $games })
delete-games = Delete them ({ $games })
ask-delete-games = Delete { games-kept }?
    .about = They leave the library and your results. This can’t be undone.
    .yes = Delete
    .no = Keep them
filter = Find games
    .about = By opponent, result, rule or name.
filter-any = Any
against-online = Online
heading-opponent = Opponent
heading-result = Result
imported = Imported
ended-won = Won
    .about = By you or, in an imported game, by the player you name.
ended-lost = Lost
    .about = By you or, in an imported game, by the player you name.
ended-drawn = Drawn
ended-black = Black won
ended-white = White won
filter-name = Name
ask-name = Find by name
    .about = A part of a player’s name, a level or an event.
    .field = Name
    .yes = Find
    .no = Cancel
games-found = { $games } of { $all }
show-games = Show the games
clear-filter = Clear the filter
kept-vs-computer = { $result ->
        [won] You beat { $level }
        [lost] You lost to { $level }
       *[drawn] You drew with { $level }
    }
kept-from-position = { $result ->
        [won] Practice from a position: won · { $level }
        [lost] Practice from a position: lost · { $level }
       *[drawn] Practice from a position: drawn · { $level }
    }
kept-online = { $result ->
        [won] You won online
        [lost] You lost online
        [drawn] You drew online
       *[unfinished] An unfinished online game
    }
kept-won = { $one } beat { $two }
kept-drawn = { $one } drew with { $two }
kept-unfinished = { $one } vs { $two }
stone-count = { $stones ->
        [one] 1 stone
       *[other] { $stones } stones
    }
kept-about = { $date } · { $setup } · { stone-count }
kept-unreadable = This game can’t be opened
kept-cause = The file is untouched: { $cause }.
this-game = This game
share = Share or delete
heading-share = Share as
share-moves = Move text
    .about = To paste into a message.
share-sgf = SGF file
    .about = With the rules, the opening and the result.
share-psq = Piskvork file
    .about = A .psq with the stones alone.
ask-share-without-result = Share it without its result?
    .about = { note-result-lost }
    .yes = Share
    .no = Cancel
share-picture = Picture
    .about = The board as the review shows it, with move numbers.
delete = Delete this game

## Records

heading-import = Import
paste = Paste a game
    .about = Moves, SGF or a Gomoku Calculator link.
pick-file = Open files
    .about = Text, SGF, PSQ, LIB, POS, RIF or SAV, with one game or many, also in a ZIP.
import = Import
import-open = Add and review
import-summary = { $setup } · { stone-count }.
lines-less = Smaller board
lines-more = Larger board
note-several-games = The file has several games, and the first was read.
note-variations = The game has variations, and its main line was read.
note-size-assumed = It names no board size, so { board-size } was assumed.
note-size-stated = It names its own board size, { board-size }, so that was used.
note-freestyle-assumed = It stops at a row of more than five, so freestyle was assumed.
note-variations-kept = Its variations are kept for the analysis board.
note-rule = It names the rule “{ $word }”, which Gomoku does not play.
note-remarks = Moves in brackets or in a remark were not played.
note-result = “{ $word }” was not taken as its result.
note-result-lost = A .psq holds only the stones, so this game would open with another result, or none. SGF keeps it.
note-resignation-assumed = It names a winner with no five, so a resignation was assumed.
note-forfeit = Its last move was onto the stone on { $point }, which is a forfeit.
note-stones = Its property “{ $word }” may hold a stone, which was not placed.
note-cut-short = The file ends before some of its variations.
record-too-many-games = It is over the limit of { $limit } games at once.
record-broken-xml = Its XML is broken on line { $line }.
record-stones = Its property “{ $word }” holds stones, in a way that Gomoku does not read.
record-doubtful = Among these words it may be no move. Take it out, or put it with the moves.
record-misnumbered = That is neither a move nor this move’s number. A move may be missing or out of order.
record-damaged = That line should be a move’s numbers.
import-open-board = Add and open
import-known = It was in your library already
import-tree = { board-size } · Moves: { $moves }. It has variations, set-up stones or passes, so it opens on the analysis board.
import-reading = Reading…
import-ready = Ready to add
import-adding = Adding…
import-rest = It is long, so the rest is read as it is added. This is its start.
import-stopped = Stopped. Added: { $new }
    .about = Open the same file again to add the rest.
import-failed = Adding failed. Added: { $new }
    .about = The library took no more ({ $cause }). Open the same file again to add the rest.
alert-import-busy = Another import is under way
    .about = Let it finish, or stop it in the library. Then open this again.
alert-import-cut-short = An import was cut short
    .about = What was added is in the library. Open the same file again to add the rest.
import-found = Games: { $games } · Analysis boards: { $boards } · Refused: { $refused }
import-added = Added: { $new }
    .about = Already there: { $known } · Refused: { $refused }
add-all = Add them all
    .about = Those that the library has already are left out.
open-library = Go to the library
heading-assumed = Assumed or left out
heading-refused = Refused
import-file = “{ $name }”
import-game = Game { $number }
import-refusal = { $number }. { $place }
import-more = And { $number } more
backup = Back up or restore
    .about = Take everything to another device.
heading-backup = One file
back-up = Back up
    .about = The library, the analysis boards, games in progress, ratings, progress and settings. Keep it to yourself: it can play your online games.
restore = Restore
    .about = Open a backup, and merge it with what is here.
merge-backup = Merge the backup
    .about = No game or progress is lost. Its settings replace yours, and the rating with more results stays.
backup-written = The backup was written
    .about = { backup-counts }
backup-counts = Games: { $games } · Analysis boards: { $boards }{ $unread ->
        [0] {""}
       *[other] {" "}· Unreadable, and left out: { $unread }
    }
backup-unusable = The backup can’t be read: { $cause }.
export-writing = Writing the file…
    .about = Stay on this page until it is ready.
export-written = The file was written
    .about = { backup-counts }
share-again = Share it again
alert-unexported = The file could not be written
    .about = Nothing in the library has changed ({ $cause }).
record-broken-archive = The archive is damaged or cut short.
record-unpacks-too-large = It unpacks to over the limit of { $limit } MB.
record-too-large = It is over the limit of { $limit } MB.
record-unknown = It is not a game record in any format that Gomoku reads.
record-archive = It is an archive. Unpack it, and open the files inside.
record-picture = It is a picture, and Gomoku can’t read moves from one.
record-link = Its link holds no moves. Open the link, and copy or save the game from there.
record-go = It is a game of Go.
record-other-game = It is a record of another game: { $word }.
record-openings = Its lines may be one game, or a game each. Put one game on one line, or head each with “Game 1”, “Game 2” and so on.
record-several-lists = The moves stand in separate lists, such as one for each side. Write them as one, in the order of play.
record-too-many-properties = It has far more properties or attributes than a record needs.
record-no-moves = It has no moves.
record-unreachable = It could not be read ({ $cause }).
record-size = Its board size, “{ $size }”, is not a square of { $least } to { $most } lines.
record-no-centre = Pro and Long Pro need a board with a centre, so an odd size.
record-too-deep = Line { $line } nests variations more than { $limit } deep.
record-too-many-moves = It is over the limit of { $limit } moves.
record-line-too-long = A line, or the choice at one move, is over the limit of { $limit } moves.
record-set-up = It sets stones up in place of moves, so there is no game to follow.
record-unexpected = Line { $line } has “{ $word }” where SGF does not allow it.
record-cut-short = The file is cut short: it ends in the middle of the game.
record-pass = It is a pass, and Gomoku has none.
record-out-of-turn = It is { colour }’s turn.
record-off-board = It is off the { board-size } board.
not-a-move = “{ $word }” is not a move. Write a point like g7, or black, white or add.
bad-move = Move { $number } ({ $word }): { $cause }

## The board, for a screen reader

board = Board, { $lines } by { $lines }
point-empty = { $point }, empty
point-barred = { $point }, not allowed now
point-pending = { $point }, selected, tap again to place
point-stone = { $point }, { colour }
point-last = { $point }, { colour }, last move
point-with-note = { $label }, { $note }
note-number = move { $number }
note-four = in a four
note-three = in an open three
note-marked = on a marked line
note-double = double threat for { colour }
note-suggested = suggested
note-fault = wrong move
note-six = would make six
type-move = Type a move
say-last-move = Say the last move
say-threats = Say the threats
say-stones = List the stones
two-items = { $first }, { $second }
told-empty = The board is empty.
told-move = Move { $number }: { $point }, { colour }.
told-stones = { colour }, { stone-count }: { $points }.
told-four = { colour } has a four: { $points }.
told-three = { colour } has an open three: { $points }.
told-doubles = { colour } can make a double threat: { $points }.
told-marked = A marked line, { colour }: { $points }.
told-numbered = The numbered stones: { $points }.
time-low = Under { $seconds } s left.
told-no-threats = There is no four and no open three.
ask-move = Type a move
    .about = Columns run from a on the left to { $column }, and rows from 1 at the bottom to { $lines }.
    .field = Point
    .yes = Place
    .no = Cancel
not-a-point = That is not a point. Write its letter and then its number, like g7.

## Why an action was refused

refused-game-over = The game is over.
refused-off-board = { $point } is off the { $lines }×{ $lines } board.
refused-taken = { $point } is taken.
refused-not-centre = The first stone must go on the centre, { $point }.
refused-inside = The third stone must go outside the square from { $from } to { $to }.
refused-must-choose = Pick a colour first.
refused-nothing-to-choose = There is no colour to pick now.
refused-cannot-add = Two stones can’t be added now. Pick a colour.
refused-not-your-turn = Wait for the computer to move.
refused-opponents-turn = Wait for your opponent to move.
refused-watching = Both seats are taken, so you are watching.
refused-nothing-to-undo = There is no move to take back.
refused-resigned = A resignation can’t be taken back.
refused-only-to-look-at = No stone can be placed here now.
refused-unavailable = That isn’t available now.
computer-failed = The computer could not move. Tap the board to let it try again.

## Questions and alerts

ask-replace = Start a new game?
    .about = { $mode ->
        [vs-computer] Your unfinished game against the computer will be lost.
       *[same-screen] Your unfinished same-screen game will be lost.
    }
    .yes = New game
    .no = Keep it
ask-retry = Play on from here?
    .about = Your unfinished game against the computer will be lost.
    .yes = Play from here
    .no = Keep it
ask-replace-score = Start a new game?
    .about = The running score will go back to 0 – 0. A rematch would keep it.
    .yes = New game
    .no = Keep the score
score-at-stake = The running score of { score } will go too.
ask-resign = { $who ->
        [you] Resign this game?
       *[other] Resign, { name }?
    }
    .about = It counts as a loss, and can’t be taken back.
    .yes = Resign
    .no = Play on
ask-draw = { name } offers a draw
    .about = Do you accept, { $rival }?
    .yes = Accept
    .no = Play on
ask-accept-draw = Accept the draw?
    .about = The game will end.
    .yes = Accept
    .no = Play on
ask-delete = Delete this game?
    .about = It leaves the library and your results. This can’t be undone.
    .yes = Delete
    .no = Keep it
ask-delete-unreadable = Delete this game?
    .about = It can’t be opened, so Gomoku can’t say which game it was. This can’t be undone.
    .yes = Delete
    .no = Keep it
alert-unshared = Sharing failed
    .about = It could not be handed over ({ $cause }).
alert-copied = Copied
    .about = It is on your clipboard, ready to paste into a message.
alert-record = That game can’t be opened
    .about = { $cause }
saved = { $slot ->
        [vs-computer] game against the computer
        [same-screen] same-screen game
        [online] online game
        [library] list of games
        [analysis] analysis boards
        [progress] progress in puzzles and lessons
        [rating] rating
        [training] puzzle rating and streak
       *[settings] settings
    }
alert-damaged = A save is damaged
    .about = Your saved { saved } could not be opened ({ $cause }). The file was set aside, not deleted.
alert-newer = A save needs a newer Gomoku
    .about = A newer version of Gomoku saved your { saved }. The file was set aside, not deleted.
alert-locked = A save can’t be reached
    .about = Your saved { saved } could not be opened ({ $cause }). The file is untouched, and changes won’t be saved over it until you restart Gomoku.
alert-unsaved = Saving failed
    .about = Your { saved } could not be saved ({ $cause }). You can carry on: Gomoku tries again after each move.
alert-fault = Something went wrong
    .about = That action was not carried out. Your games are as they were.
damage-newer = it needs a newer Gomoku
damage-too-large = it is too large
damage-garbled = it is cut short or garbled
damage-cut-short = it is cut short, so its end is missing
damage-too-many-seats = there is no room for all its online games
cause-damaged = its file is damaged
damage-value = “{ $value }” is not valid there
damage-move = move { $number } breaks the rules
cause-no-connection = no connection
cause-timed-out = no answer in time
cause-no-space = storage is full
cause-not-allowed = it is not allowed
cause-not-found = it is not there
cause-system-fault = a fault in the system
cause-too-large = it has grown too large

## For a browser to say while the core is not running. Each is one plain line.

web-elsewhere = Gomoku is open in another tab. Tap to use it here.
web-failure = Gomoku could not start. Check your connection, and load the page again.
