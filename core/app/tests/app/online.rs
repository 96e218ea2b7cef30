//! What the scenarios can't say of online play, against a real room.

use gomoku_app::{App, Effect, Event, Screen};
use gomoku_online::{Act, Problem, Room, RoomAction, SeatKey, Setup, Token, Wire};
use serde_json::{Value, json};

use crate::shell::Shell;

/// The app opens the game and moves first. The test is the server and the guest.
struct Host {
    shell: Shell,
    room: Room,
    key: SeatKey,
}

fn guest() -> SeatKey {
    Token::derive(b"the guest", 0).key()
}

impl Host {
    fn playing(words: &str) -> Self {
        let mut shell = Shell::new();
        shell.hold_clock = true;
        shell.server = Some("games.example");
        shell.launch(1);
        shell.act("online-options start");
        let key =
            shell.requests[0].authorization["Bearer ".len()..].parse::<Token>().unwrap().key();
        let room = Room::open(key, Setup { clock: None, ..Setup::quick() }, None, 0).unwrap();
        let mut host = Self { shell, room, key };
        host.room.join(guest(), None, 0).unwrap();
        host.answer_all();
        for pair in words.split(' ').collect::<Vec<_>>().chunks(2) {
            host.shell.act(pair[0]);
            host.answer_all();
            host.guest_does(RoomAction::Move(pair[1].parse().unwrap()));
            host.answer_all();
        }
        host
    }

    /// As an earlier version left a game, for another.
    fn having_left() -> Self {
        let mut host = Self::playing("g7 h8");
        let mut file: Value = serde_json::from_slice(&host.shell.files["online.json"]).unwrap();
        file["visit"]["goal"] = json!({ "leave": host.room.id().to_string() });
        file["left"] = json!([file["visit"].take()]);
        host.shell.files.insert("online.json".into(), file.to_string().into());
        host.shell.relaunch();
        host
    }

    fn guest_does(&mut self, action: RoomAction) {
        let seen = self.room.seen_by(None, 0);
        self.room.act(guest(), Act { round: seen.round, index: seen.index(), action }, 0).unwrap();
    }

    fn answer_all(&mut self) {
        self.shell.wait(5_000);
        for request in std::mem::take(&mut self.shell.requests).into_iter().rev() {
            let act = request.body.and_then(|body| Act::from_json(&body).ok());
            let (status, body) = match act.map_or(Ok(()), |act| self.room.act(self.key, act, 0)) {
                _ if request.url.ends_with("queue") => (204, String::new()),
                Ok(()) => (200, self.room.seen_by(Some(self.key), 0).to_json()),
                Err(problem) => (problem.status(), problem.to_json()),
            };
            self.shell.send(Event::Fetched { id: request.id, status, body });
        }
    }

    fn library(&mut self) -> Vec<String> {
        while self.shell.view.back.is_some() {
            self.shell.act("back");
        }
        self.shell.act("library");
        self.shell.texts().into_iter().filter(|text| text.contains("online")).cloned().collect()
    }
}

#[test]
fn a_token_is_saved_before_it_is_sent() {
    let mut app = App::new(1);
    let launch = Event::Launch { secret: vec![7; 32], server: Some("games.example".into()) };
    for effect in app.update(launch, 0).effects {
        let Effect::Read { key } = effect else { continue };
        app.update(Event::Loaded { key, bytes: None }, 0);
    }
    let mut effects = app.update(Event::Foreground { utc_offset_minutes: 0 }, 0).effects;
    effects.extend(app.update(Event::Press { id: "quick-match".into() }, 0).effects);
    let writes: Vec<_> = (effects.into_iter())
        .filter_map(|effect| match effect {
            Effect::Fetch { .. } => panic!("sent too soon"),
            Effect::Write { key, bytes } if key == "online.json" => Some((key, bytes)),
            _ => None,
        })
        .collect();
    let saved = String::from_utf8(writes.last().unwrap().1.clone()).unwrap();
    let effects: Vec<_> =
        writes.into_iter().map(|(key, _)| app.update(Event::Stored { key }, 0).effects).collect();
    let [earlier @ .., last] = &effects[..] else { panic!("no write") };
    let [Effect::Fetch { request }] = &last[..] else { panic!("{last:?}") };
    assert!(
        earlier.concat().is_empty() && saved.contains(&request.authorization["Bearer ".len()..])
    );
}

#[test]
fn no_seat_is_asked_for_while_its_token_cannot_be_saved() {
    for words in ["quick-match", "online-options start"] {
        for broken in ["writes", "online.json"] {
            let mut shell = Shell::new();
            shell.hold_clock = true;
            shell.server = Some("games.example");
            // Under its own name, the file can't be read either.
            shell.broken.push(broken.into());
            shell.launch(1);
            shell.act(&format!("yes yes {words}"));
            assert_eq!(shell.view.dialog.as_ref().unwrap().title, "The game was not started");
            shell.act("yes");
            assert!(matches!(shell.view.screen, Screen::Home { .. }));
            assert_eq!((shell.fetches, &shell.view.dialog), (0, &None));
        }
    }
}

#[test]
fn the_engine_is_off_only_in_the_positions_of_a_game_that_is_being_played() {
    for (game, position, is_shut) in [
        ("g7 h8 f8 h6", "g7 h8 f8 h6", true),
        ("g7 h8 f8 h6", "h6 f6 g7 h8", false),
        ("g7 h8 f8 h6", "h6 f6 g7 f8", true),
        ("g7 h8 f8 h6", "g7 h8 f8", true),
        ("g7 h8 f8 h6", "g7 h8 f8 h6 a1 a2", true),
        ("g7 h8 f8 h6", "g7 h8 f8 a1", false),
        ("g7 h8 f8 h6", "g7 h8", false),
        ("g7 h8 f8 h6", "", false),
        ("g7 h8", "g7 f6", true),
        ("g7 h8", "g7 h8 f8", false),
    ] {
        let mut host = Host::playing(game);
        host.shell.hold_thinking = true;
        host.shell.act(&format!("back analysis {position}"));
        let has_lines = |shell: &Shell| !shell.study().unwrap().lines.is_empty();
        assert_eq!(has_lines(&host.shell), !is_shut, "{position} during {game}");
        host.guest_does(RoomAction::Resign);
        host.answer_all();
        assert!(has_lines(&host.shell));
    }
}

#[test]
fn a_phone_listens_on_after_leaving_a_live_game_and_asks_leave_to_notify() {
    let mut host = Host::playing("g7 h8");
    let refresh = |host: &Host| host.shell.view.refresh.clone().unwrap();
    assert!(refresh(&host).asks_leave && !refresh(&host).is_listening);
    host.shell.send(Event::Background);
    host.answer_all();
    assert!(refresh(&host).is_listening);
    host.shell.wait(10 * 60_000);
    host.answer_all();
    assert!(!refresh(&host).is_listening && host.shell.requests.is_empty());
}

#[test]
fn a_five_is_no_win_until_the_server_confirms_it() {
    let mut host = Host::playing("a1 a2 b1 b2 c1 c2 d1 d2");
    host.shell.act("e1");
    assert_eq!((host.shell.stones(), host.shell.board().pending), (8, "e1".parse().ok()));
    host.answer_all();
    assert_eq!(host.shell.status().headline, "You win");
}

#[test]
fn a_move_that_the_server_refuses_leaves_the_board() {
    let mut host = Host::playing("g7 h8");
    host.guest_does(RoomAction::Resign);
    host.shell.act("a1");
    assert_eq!(host.shell.stones(), 3);
    host.answer_all();
    assert_eq!((host.shell.stones(), host.shell.status().headline.as_str()), (2, "You win"));
}

#[test]
fn the_coach_is_off_until_the_end_and_each_round_is_kept_once() {
    let mut host = Host::playing("a1 a3 b1 b3 c1 c3 e1 m3 f1 m5");
    host.shell.act("hint threats review undo");
    assert!(host.shell.board().points.iter().all(|point| point.warning.is_none()));
    assert_eq!((host.shell.stones(), host.shell.suggested()), (10, None));
    host.guest_does(RoomAction::Resign);
    host.guest_does(RoomAction::Rematch);
    host.answer_all();
    host.shell.relaunch();
    host.shell.act("rematch");
    host.answer_all();
    host.guest_does(RoomAction::Resign);
    host.answer_all();
    assert_eq!(host.shell.game().score.wins, "2 – 0");
    host.shell.relaunch();
    assert_eq!(host.library(), ["You won online"; 2]);
}

#[test]
fn leaving_is_said_until_it_is_heard_and_the_true_result_is_kept() {
    let mut host = Host::having_left();
    host.guest_does(RoomAction::Resign);
    host.answer_all();
    assert_eq!(host.library(), ["You won online"]);
    assert!(host.shell.files["online.json"].ends_with(b"\"left\":[]}\n"));
}

#[test]
fn an_unconfirmed_move_survives_a_kill() {
    let mut host = Host::playing("g7 h8");
    host.shell.act("a1");
    host.shell.relaunch();
    host.answer_all();
    assert_eq!(host.room.seen_by(None, 0).index(), 3);
}

fn reviewing_when_a_rematch_begins() -> Host {
    let mut host = Host::playing("g7 h8");
    host.shell.act("resign");
    host.guest_does(RoomAction::Resign);
    host.answer_all();
    host.shell.hold_thinking = true;
    host.shell.act("rematch review");
    host.answer_all();
    host.guest_does(RoomAction::Rematch);
    host.answer_all();
    host
}

#[test]
fn a_rematch_that_is_accepted_during_the_review_is_announced() {
    let mut host = reviewing_when_a_rematch_begins();
    assert_eq!(host.shell.texts(), ["The rematch has begun"]);
    host.shell.act("news");
    assert_eq!(host.shell.stones(), 0);
}

#[test]
fn a_press_puts_news_away_only_once_there_has_been_time_to_read_it() {
    let mut shell = reviewing_when_a_rematch_begins().shell;
    for (ms, is_shown) in [(2_999, true), (1, false)] {
        shell.now += ms;
        shell.send(Event::Press { id: "not-offered".into() });
        assert_eq!(shell.view.news.is_some(), is_shown);
    }
}

#[test]
fn a_place_in_the_queue_is_kept_only_while_the_player_can_be_told() {
    for (event, requests) in [(Event::Hidden, 1), (Event::Background, 0)] {
        let mut host = Host::playing("g7 h8");
        host.shell.act("back quick-match");
        host.shell.send(event);
        assert_eq!(
            host.shell.requests.iter().filter(|it| it.url.ends_with("queue")).count(),
            requests
        );
    }
}

#[test]
fn a_game_whose_end_cannot_be_learnt_is_kept_as_it_stood() {
    let mut left = Host::having_left();
    left.shell.wait(11 * 60_000);
    for request in std::mem::take(&mut left.shell.requests) {
        left.shell.send(Event::FetchFailed { id: request.id, cause: "no route".into() });
    }
    assert_eq!(left.library(), ["An unfinished online game"]);

    let mut lost = Host::playing("g7 h8");
    lost.shell.wait(5_000);
    let id = lost.shell.requests.pop().unwrap().id;
    lost.shell.send(Event::Fetched { id, status: 404, body: Problem::NoGame.to_json() });
    assert!(matches!(lost.shell.view.screen, Screen::Lobby { .. }));
    assert_eq!(lost.library(), ["An unfinished online game"]);
}

#[test]
fn playing_offline_sends_nothing_once_the_online_games_are_over() {
    let mut host = Host::playing("g7 h8");
    host.guest_does(RoomAction::Resign);
    host.answer_all();
    host.shell.act("back puzzles");
    host.guest_does(RoomAction::Rematch);
    host.answer_all();
    assert!(host.shell.texts().iter().any(|text| *text == "A rematch is offered"));
    host.shell.wait(5 * 60_000);
    host.shell.act("back vs-computer");
    let fetches = host.shell.fetches;
    host.shell.act("g7");
    host.shell.wait(60_000);
    assert_eq!((host.shell.fetches, host.shell.requests.len()), (fetches, 0));
}

#[test]
fn a_player_who_comes_back_much_later_is_not_put_in_the_queue_again() {
    for (away_ms, method) in [(5_000, "POST"), (120_000, "DELETE")] {
        let mut host = Host::playing("g7 h8");
        host.shell.act("back quick-match");
        host.shell.send(Event::Background);
        host.shell.wait(away_ms);
        host.shell.send(Event::Foreground { utc_offset_minutes: 0 });
        let queue = host.shell.requests.iter().filter(|it| it.url.ends_with("queue"));
        assert_eq!(Vec::from_iter(queue.map(|it| &it.method)), [method]);
    }
}

#[test]
fn calling_off_a_rematch_keeps_the_score_and_the_next_one() {
    let mut host = Host::playing("g7 h8");
    for (action, words) in [
        (RoomAction::Resign, ""),
        (RoomAction::Rematch, "rematch"),
        (RoomAction::CallOff, "back continue-online"),
    ] {
        host.guest_does(action);
        host.answer_all();
        host.shell.act(words);
        host.answer_all();
    }
    assert_eq!(host.shell.status().detail.as_deref(), Some("The score stays at 1 – 0."));
    host.shell.act("rematch");
    host.answer_all();
    host.guest_does(RoomAction::Rematch);
    host.answer_all();
    assert_eq!(host.shell.game().score.wins, "1 – 0");
}
