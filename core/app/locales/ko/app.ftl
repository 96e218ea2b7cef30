# Korean, model-translated from en/app.ftl. A particle follows a value only if it fits every value.

## Shared words

colour = { $colour ->
        [black] 흑
        [white] 백
       *[none] 흑백 미정
    }
other-colour = { $colour ->
        [black] 백
       *[white] 흑
    }
name = { $who ->
        [you] 나
        [named] { $named }
        [computer] 컴퓨터
        [opponent] 상대
       *[player] 대국자 { $seat }
    }
back = 뒤로
okay = 확인

## Home

app-name = 오목
tagline = 다섯 개를 이으면 승리
vs-computer = 컴퓨터와 대국
same-screen = 둘이서 대국
vs-computer-options = 컴퓨터 대국 설정
same-screen-options = 2인 대국 설정
continue-vs-computer = 컴퓨터 대국 이어 두기
continue-same-screen = 2인 대국 이어 두기
two-facts = { $first } · { $second }
assisted = 도움 사용
setup-with-level = { $level } · { $setup }
matched = 맞춤
heading-coach = 실력 키우기
progress = { $turn } · { stone-count }

## New game

new-game = 새 대국
start = 대국 시작
heading-level = 난이도
heading-size = 판 크기
heading-rule = 승리 규칙
heading-opening = 오프닝
heading-starter = 선공
board-size = { $lines }×{ $lines }
level-easy = 초급
    .about = 오목이 되면 두고, 상대의 4는 막습니다. 그 밖에는 돌 옆에 아무렇게나 둡니다.
level-medium = 중급
    .about = 공격을 만들고 열린 3도 막지만, 수읽기는 하지 않습니다.
level-hard = 상급
    .about = 네 수 앞을 읽어서 단순한 함정은 통하지 않습니다.
level-expert = 고수
    .about = 여러 수에 걸친 공격을 짜지만 빈틈도 있습니다. 동호인용입니다.
level-master = 명인
    .about = 최강입니다. 설정에서 정한 시간만큼 생각합니다.
level-matched = 내 실력에 맞춤
    .about = 레이팅에 맞춰 절반쯤 이기도록 조절합니다.
level-rung = 단계 선택
    .about = 초급부터 명인까지 세밀하게 고릅니다.
heading-rung = 단계
number = { $number }
rung = { $number }단계
rung-about = { $name }의 레이팅은 { $rating }입니다.
rule-exact-five = 정확히 5목
    .about = 정확히 다섯 개를 이어야 이깁니다. 장목은 승리가 아닙니다.
rule-freestyle = 자유룰
    .about = 다섯 개 이상 이으면 이깁니다.
rule-renju = 렌주
    .about = 15×15 판. 흑은 3-3, 4-4, 장목이 금수입니다. 한 판 시작하면 렌주 강좌와 문제가 추가됩니다.
opening-standard = 일반
    .about = 어디에나 둘 수 있습니다. 선공이 유리합니다.
opening-pro = 프로
    .about = 흑은 천원에서 시작하고, 다음 수는 중앙 5×5 밖에 둡니다.
opening-long-pro = 롱 프로
    .about = 흑은 천원에서 시작하고, 다음 수는 중앙 7×7 밖에 둡니다.
opening-swap = 스왑
    .about = 한 사람이 돌 세 개를 놓고, 다른 사람이 흑백을 고릅니다.
opening-swap2 = 스왑2
    .about = 스왑과 같되, 두 개를 더 놓고 선택권을 넘길 수 있습니다. 대회에서 쓰는 방식입니다.
heading-clock = 제한 시간
time-control = { $minutes }+{ $seconds }
clock-off = 무제한
    .about = 원하는 만큼 생각할 수 있습니다.
clock-5-3 = 5+3
    .about = 각자 5분, 한 수마다 3초 추가.
clock-10-10 = 10+10
    .about = 각자 10분, 한 수마다 10초 추가.
clock-custom = 직접 설정
    .about = 아래에서 시간과 추가 시간을 정하세요.
clock-off-online = 1시간
    .about = 시계는 없지만 한 수에 1시간을 넘기면 시간패입니다.
hour-a-move = 한 수 1시간
slow-clock = { $days }일
    .about = 느린 대국: { days-a-move }, 넘기면 시간패입니다. 편할 때 두세요.
days-a-move = 한 수 { slow-clock }
heading-seating = 앉는 방식
side-by-side = 나란히
    .about = 두 사람이 같은 방향에서 화면을 봅니다.
face-to-face = 마주 보고
    .about = 기기를 눕혀 놓으세요. 두 번째 대국자의 시계와 버튼이 그쪽을 향합니다.
your-name = 내 이름
change-name = 이름 바꾸기
no-name = 이름 없음
name-unprintable = 표시할 수 없는 문자가 있습니다. 이름을 다시 입력하세요.
ask-your-name = 내 이름
    .about = 최대 { $limit }자이며 비워 둘 수 있습니다. 다음 대국부터 링크가 있는 사람에게 보입니다. 빠른 대국에서는 보이지 않습니다.
    .field = 이름
    .yes = 저장
    .no = 취소
ask-player-name = 대국자 { $seat }
    .about = 최대 { $limit }자이며 비워 둘 수 있습니다.
    .field = 이름
    .yes = 저장
    .no = 취소
time-each = 각자의 시간
time-a-turn = 한 수마다 추가
in-minutes = { $number }분
in-seconds = { $number }초
minutes-less = 시간 줄이기
minutes-more = 시간 늘리기
increment-less = 추가 시간 줄이기
increment-more = 추가 시간 늘리기

## Settings

settings = 설정
confirm-moves = 착수 확인
    .about = 같은 자리를 두 번 눌러야 돌을 놓습니다.
sound = 소리
    .about = 돌을 놓을 때 소리가 납니다.
haptics = 진동
    .about = 내가 돌을 놓을 때 가볍게 진동합니다.
heading-thinking-time = 명인의 생각 시간
think-300 = 0.3초
think-1000 = 1초
think-5000 = 5초
heading-theme = 테마
theme-system = 시스템
theme-light = 밝게
theme-dark = 어둡게

## About

about = 오목 정보
    .about = 버전, 개인정보, 라이선스
heading-about = 정보
about-version = 오목 { $version }
    .about = 자유 소프트웨어입니다. MIT 라이선스와 Apache 라이선스 2.0 중에서 고를 수 있습니다.
about-privacy = 개인정보
    .about = 대국, 설정, 온라인 자리는 이 기기에 저장됩니다. 휴대전화가 앱을 Google, iCloud 또는 컴퓨터에 백업하면 그 백업에도 들어갑니다. 계정, 광고, 추적이 없습니다. 온라인 대국을 할 때만 착수, 입력한 이름, 자리의 무작위 키가 그 대국의 서버로 전송됩니다. 서버는 네트워크 주소를 알게 되며 30일 뒤에 대국을 지웁니다.
storage-temporary = 브라우저가 대국을 지울 수 있습니다
    .about = Safari는 홈 화면에 없는 사이트를 7일 동안 쓰지 않으면 데이터를 지웁니다. 공유에서 홈 화면에 추가를 선택하세요.
about-languages = 언어
    .about = 기기의 언어를 따릅니다. 영어 외에는 AI 모델이 번역했으며, 원어민의 검수는 받지 않았습니다.
heading-notices = 제3자 고지 사항
notice-users = 적용 대상

## The game

title-vs-computer = 컴퓨터와 대국 · { $level }
undo = 무르기
resign = 기권
draw = 무승부
rematch = 재대국
next-game = 다음 대국
see-why = 패인 보기
black = 흑 선택
white = 백 선택
add = 두 개 추가
place = { $point }에 착수
seat = { name }, { colour }
seat-with-clock = { seat }, { $minutes }분 { $seconds }초 남음
score = { $one } – { $two }
score-draws = { $draws }무
score-spoken = 전적: { $name-one } { $one }승, { $name-two } { $two }승{ $draws ->
        [0] {""}
       *[other] , { score-draws }
    }
turn = { $who ->
        [you] 내 차례
       *[other] { name } 차례
    }
turn-as = { turn } · { colour }

## What to do next

step-first-stone = { $rule ->
        [renju] 오목을 만들면 이깁니다. 흑은 3-3, 4-4, 장목이 금수입니다.
        [freestyle] 다섯 개 이상 이으면 이깁니다.
       *[exact-five] 정확히 다섯 개를 이으면 이깁니다.
    }
step-centre = 첫 수는 천원인 { $point }에 둡니다.
step-outside = 이번 돌은 표시된 사각형({ $from }~{ $to }) 밖에 둡니다.
step-lay-out = { $who ->
        [opponent] 상대가 오프닝을 놓고 있습니다({ $number }/{ $of }).
        [computer] 컴퓨터가 오프닝을 놓고 있습니다({ $number }/{ $of }).
       *[other] { colour }돌을 놓으세요({ $number }/{ $of }). 흑백은 상대가 고르니 대등하게 놓으세요.
    }
step-choose = { $who ->
        [opponent] 상대가 흑백을 고르고 있습니다.
        [computer] 컴퓨터가 흑백을 고르고 있습니다.
       *[other] 흑백을 고르세요. 다음은 백 차례입니다.
    }
step-choose-or-add = { $who ->
        [opponent] 상대가 흑백을 고르고 있습니다.
        [computer] 컴퓨터가 흑백을 고르고 있습니다.
       *[other] 흑백을 고르거나(다음은 백 차례), 두 개를 더 놓고 상대가 고르게 하세요.
    }
step-confirm = { $point } 자리를 한 번 더 누르면 돌을 놓습니다.

## What just happened

did-place = { name }: { $point }에 { colour } 착수.
did-take = { name }: { colour } 선택.
did-undo = 수를 물렀습니다.
did-add = { name }: 돌 두 개 추가 선택.
overline = { $stones }목은 승리가 아닙니다. 정확히 다섯 개여야 합니다.
sentence = { $words }.
two-sentences = { $first } { $second }

## The result

result-player = { $who ->
        [you] 이겼습니다
       *[other] { name } 승리
    }
result-colour = { colour } 승리
result-draw = 무승부
reason-five = { name }: { $from }부터 { $to }까지 { $stones }목 완성.
reason-resigned = { name }: 기권.
reason-out-of-time = { name }: 시간 초과.
reason-agreed = 무승부에 합의했습니다.
reason-full = 판이 가득 찼습니다.

## The rating

rating = 내 레이팅
rating-is = 레이팅 { $rating }
heading-rating = 레이팅
rating-changed = 레이팅 { $rating }({ $change }).
rating-unchanged = 레이팅에는 반영되지 않습니다.
step-up = { $level } 상대로 올라갑니다!
step-ahead = 다음 목표는 { $level }입니다.
step-top = 최고 단계를 이겼습니다!
rating-standing = { $games ->
        [0] 아직 레이팅이 없습니다
       *[other] { $rating } ({ $games }판)
    }
    .about = 컴퓨터와 끝까지 둔 대국은 모두 반영됩니다. 힌트, 위협 표시, 무르기를 쓴 대국, 중간 국면에서 시작한 대국, 양쪽이 두기 전에 끝난 대국은 뺍니다.
rating-scale = 이 앱만의 척도입니다
    .about = 동호회나 사이트의 레이팅과 비교할 수 없습니다. 초급 { $easy }, 중급 { $medium }, 상급 { $hard }, 고수 { $expert }, 명인 { $master }입니다.
heading-history = 기록
rated-game = { $number }. { $result }
rated-game-about = { $rating } ({ $change }) · { $date }

## Online play

heading-online = 온라인 대국
quick-match = 빠른 대국
online = 친구 초대
online-options = 친구 초대
join-by-link = 링크로 참가
continue-online = 온라인 대국 이어 두기
get-server = 온라인 대국
    .about = 서버가 필요합니다. 친구의 링크나 내 서버를 쓰세요.
online-game = 온라인 대국
title-online-games = 온라인 대국
online-games = 온라인 대국 전체({ $games })
    .about = 나를 기다림: { $waiting }
heading-waiting = 나를 기다림
heading-under-way = 상대를 기다림
heading-finished = 끝난 대국
link-limits = 친구는 7일 안에 참가할 수 있습니다
    .about = { $pace } 동시에 { $games }판까지 둘 수 있습니다.
alert-games-full = 이미 { $limit }판을 두고 있습니다
    .about = 한도에 이르렀습니다. 한 판을 끝내거나, 결과를 확인하거나, 링크를 취소하세요.
alert-no-seat = 대국을 시작하지 않았습니다
    .about = 자리를 저장하지 못해({ $cause }) 앱을 닫으면 자리를 잃게 됩니다. 아무것도 보내지 않았습니다.
ask-second-game = 실시간 대국을 하나 더 시작할까요?
    .about = 진행 중인 대국의 시계는 계속 갑니다.
    .yes = 둘 다 두기
    .no = 나중에
time-left = { $days ->
        [0] { $hours ->
            [0] { $minutes }분
           *[other] { $hours }시간 { $minutes }분
        }
       *[other] { $hours ->
            [0] { $days }일
           *[other] { $days }일 { $hours }시간
        }
    } 남음
seconds-left = { $seconds }초 남음
clock-left = { $face } 남음
takeback = 무르기
grant-takeback = 허락
news-joined = 친구가 참가했습니다
news-begun = 재대국이 시작되었습니다
news-moved = 내 차례입니다
news-draw = 무승부 제안이 왔습니다
news-takeback = 무르기 요청이 왔습니다
news-taken-back = 무르기가 허락되었습니다
news-draw-declined = 무승부가 거절되었습니다
news-takeback-declined = 무르기가 거절되었습니다
news-rematch-declined = 재대국이 거절되었습니다
news-rematch = 재대국 제안이 왔습니다
news-resigned = 상대가 기권해 이겼습니다
news-won = 이겼습니다
news-lost = 졌습니다
news-drawn = 무승부입니다
news-called-off = 대국이 취소되었습니다
create-link = 링크 만들기
server = 서버
no-server = 아직 없습니다. 온라인 대국에 필요합니다.
share-link = 링크 공유
join = 대국 참가
cancel = 취소
play-computer = 컴퓨터와 두기
open-in-app = 앱에서 열기
qr-code = 링크의 QR 코드
call-off = 대국 취소
accept-draw = 무승부 수락
decline-draw = 거절
invitation = 오목 한 판 두어요: { $link }
title-online = { $role ->
        [watcher] 관전
       *[player] 온라인
    }{ $state ->
        [ended] {""}
        [connected] {" "}· 연결됨
        [reconnecting] {" "}· 다시 연결 중…
       *[connecting] {" "}· 연결 중…
    }
lobby-connecting = 서버에 연결하는 중
    .about = { $server }
lobby-searching = 상대를 찾는 중
    .about = 다른 사람이 { $server }에서 대국을 신청하면 바로 시작합니다.
lobby-inviting = 친구를 기다리는 중
    .about = 링크를 보내거나 스캔하게 하세요. 친구는 앱이 필요 없고, 이 화면에서 기다리지 않아도 됩니다.
lobby-link-time = 링크: { $left }.
lobby-pace = 제한 시간은 { $pace }이며, 넘기면 시간패입니다.
lobby-clock = 각자 { $minutes }분이며, 두 사람이 모두 있을 때 시계가 시작합니다.
lobby-host = { $name } 님의 초대입니다.
lobby-rematch-off = 재대국이 취소되었습니다
    .about = 전적은 { $score } 그대로입니다.
lobby-invited = 대국에 초대받았습니다
    .about = 돌 다섯 개를 이으면 이기는 오목입니다. { $server }에서 진행되며, { $starter ->
        [you] 내가 선공
       *[host] 상대가 선공
    }입니다.
lobby-renju = 렌주 규칙이라 흑에게 금수가 있습니다. 금수 자리는 판에 표시됩니다.
lobby-called-off = 대국이 취소되었습니다
    .about = 시작되지 않았으므로 승패는 없습니다.
lobby-expired = 링크가 만료되었습니다
    .about = 시간 안에 아무도 참가하지 않았습니다.
lobby-not-started = 대국이 시작되지 않았습니다
    .about = 첫 수가 시간 안에 놓이지 않아 승패는 없습니다.
lobby-cancelled = 대국자가 대국을 취소했습니다
    .about = 승패는 없습니다.
new-link = 새 링크
lobby-gone = 대국을 찾을 수 없습니다
    .about = { $server }에 이 대국이 없습니다. 만료되었거나 링크가 잘못되었습니다.
lobby-lonely = 아직 아무도 오지 않았습니다. 대신 컴퓨터와 둘 수 있습니다.
lobby-loopback = 서버 주소가 이 기기 자신이어서, 이 링크는 이 기기에서만 열립니다.
online-waiting = 상대를 기다리는 중
online-connecting = 서버에 연결하는 중…
online-not-sent = 아직 보내지 못함
online-countdown = 수를 두지 않으면 대국이 취소됩니다({ $left }).
online-move-time = 이번 수: { $left }.
online-paused = 시계는 두 사람이 모두 있을 때 시작합니다. 이번 수: { $left }.
online-takeback-offer = { $by ->
        [you] 무르기를 요청했습니다.
       *[opponent] 상대가 무르기를 요청합니다.
    }
online-takeback-declined = 상대가 무르기를 거절했습니다.
online-takeback-lapsed = 상대가 두어서 무르기 요청이 사라졌습니다.
online-rematch-lapsed = { $by ->
        [you] 자리를 비운 사이 재대국 제안이 만료되었습니다.
       *[opponent] 상대가 나갔습니다.
    }
online-unsent = 내 수가 아직 전달되지 않았습니다.
online-outage-is-free = 서버 장애라면 시계는 멈춰 있습니다.
online-giving-up = 대국을 그만두었습니다. 서버 확인을 기다립니다.
online-draw-declined = 상대가 무승부를 거절했습니다.
online-draw-lapsed = 상대가 두어서 무승부 제안이 사라졌습니다.
online-rematch-declined = 상대가 재대국을 거절했습니다.
online-refused = 대국 상황이 바뀌어 서버가 거절했습니다.
online-move-due = { $minutes }분 안에 두지 않으면 시간패입니다.
online-draw-offer = { $by ->
        [you] 무승부를 제안했습니다.
       *[opponent] 상대가 무승부를 제안합니다.
    }
online-rematch-offer = { $by ->
        [you] 재대국을 신청했습니다.
       *[opponent] 상대가 재대국을 신청합니다.
    }
trouble-unreachable = { $server }에 연결할 수 없습니다({ $cause }). 다시 시도합니다.
trouble-busy = { $server } 서버가 혼잡하거나 이 네트워크의 요청이 너무 많습니다. 다시 시도합니다.
trouble-strange = { $server }의 응답이 오목 서버의 것이 아닙니다(HTTP { $status }). 다시 시도합니다.
address-garbled = 서버 주소가 아닙니다. games.example.org 또는 192.168.1.5:8080 형식으로 입력하세요.
address-not-local = http:// 주소는 로컬 네트워크에서만 쓸 수 있습니다. 다른 서버는 https:// 주소여야 합니다.
address-not-invitation = 온전한 대국 링크가 아닙니다. 전체를 복사해 다시 시도하세요.
ask-server = 서버
    .about = 빠른 대국과 초대에 쓰는 서버입니다. 비워 두면 앱의 기본 서버가 있을 때 그것을 씁니다.
    .field = 주소
    .yes = 저장
    .no = 취소
ask-first-server = 서버가 설정되지 않았습니다
    .about = 공개 서버는 없습니다. 친구의 초대 링크를 붙여 넣거나, 배포 파일의 gomoku-server를 컴퓨터에서 실행하고 표시되는 주소를 입력하세요.
    .field = 링크 또는 주소
    .yes = 사용
    .no = 취소
ask-cancel-link = 이 링크를 취소할까요?
    .about = 이미 보냈어도 쓸 수 없게 됩니다. 그대로 두려면 뒤로 가세요.
    .yes = 링크 취소
    .no = 그대로 두기
ask-invitation = 링크로 참가
    .about = 친구가 보낸 링크를 붙여 넣으세요.
    .field = 링크
    .yes = 열기
    .no = 취소
ask-call-off = 이 대국을 취소할까요?
    .about = { $kind ->
        [rematch] 승패는 기록되지 않고 전적은 남습니다.
       *[first] 승패는 기록되지 않고 링크도 쓸 수 없게 됩니다.
    }
    .yes = 취소하기
    .no = 계속 두기
alert-invitation = 링크를 열 수 없습니다
    .about = { $cause }

## Hints and threats

hint = 힌트
threats = 위협
hint-coming = 최선의 수를 찾는 중…
hint-play = { $point }에 두세요.
hint-take = { colour }을 고르세요. 형세가 더 좋습니다.
hint-evens = 상대가 어느 색을 골라도 가장 팽팽해집니다.
hint-lays-out = 균형 잡힌 배치를 만들기 좋은 자리입니다.
hint-wins = { $moves }수 만에 필승입니다.
hint-attacks = 이기는 공격이 이어집니다.
hint-loses = 상대에게 필승 수순이 있지만, 이 수가 가장 끈질깁니다.
used-hints = 힌트를 썼습니다.
used-undo = 무르기를 썼습니다.
used-both = 힌트와 무르기를 썼습니다.
used-position = 중간 국면에서 시작했습니다.
ghost-six = { $point } · 장목, 승리 아님
would-make-six = 장목이 되므로 이기지 못합니다.

why-five = 오목을 완성합니다.
why-open-four = 양쪽을 다 막을 수 없는 열린 4를 만듭니다.
why-double-four = 4-4를 만듭니다.
why-four-three = 4-3을 만듭니다.
why-three-three = 3-3을 만듭니다.
why-four = 반드시 막아야 하는 4를 만듭니다.
why-open-three = 열린 3을 만듭니다.
why-blocks-four = 4를 막습니다.
why-blocks-three = 열린 3을 막습니다.
why-blocks-and-threatens = 열린 3을 막으면서 공격도 합니다.
why-crossing = 상대의 양수겸장 자리를 먼저 차지합니다.
why-stops-fork = 상대의 양수겸장을 미리 막습니다.
why-centre = 가장 넓은 천원에서 시작합니다.
why-two-lines = 두 줄을 동시에 키웁니다.
why-builds-and-spoils = 내 줄을 키우면서 상대의 줄을 끊습니다.
why-builds = 공격으로 이어질 줄을 키웁니다.
why-spoils = 상대의 줄을 가로막습니다.
why-quiet = 조용한 수입니다.

## Renju

foul-double-three = 3-3
foul-double-four = 4-4
foul-overline = 장목
refused-forbidden = { $point }: 흑의 금수입니다({ $foul }).
ghost-forbidden = { $point } · 금수
note-forbidden = 흑의 금수: { $foul }
told-forbidden = 흑의 금수: { $points }.
block-forbidden = 흑은 4를 막을 수 없습니다. { $point } 자리는 금수({ $foul })입니다.
fork-is-allowed = { $point } 자리는 금수가 아닙니다. { $from }–{ $to } 줄은 거짓 3입니다({ $cause }).
fork-was-allowed = { $point } 자리는 금수가 아니었습니다. { $from }–{ $to } 줄은 거짓 3이었습니다({ $cause }).
three-lacks-room = 열린 4를 만들 공간이 없음
three-needs-foul = { $point } 자리가 { $foul }
three-needs-five = { $point } 자리가 먼저 오목이 됨
why-traps = 막을 자리가 흑의 금수인 4를 만듭니다.
why-escapes = 금수로 몰리는 것을 막습니다.
why-foul = 금수({ $foul })이므로 백이 이깁니다.
review-foul = { review-move } · 금수
reason-foul = 흑이 { $point }에 금수({ $foul })를 두었습니다.
reason-no-point = 빈 자리가 모두 흑의 금수입니다.
note-renju-size = 렌주라고 되어 있지만 렌주는 15×15 전용이므로 정확히 다섯 규칙으로 보았습니다.
note-passes = 끝의 패스는 뺐습니다.
record-renju-size = 렌주는 15×15 판에서만 둡니다.
set-renju-attack = 흑으로 이기기
set-renju-trap = 금수로 이기기
set-renju-escape = 금수 피하기
lobby-too-new = 이 대국에는 새 버전이 필요합니다
    .about = 앱을 업데이트하거나 브라우저에서 링크를 여세요.

## Review

review = 복기
review-running = 분석 중… { $percent }%
review-stopped = { $percent }%에서 멈춤
review-faultless = 실수를 찾지 못했습니다
review-by = { $mover }: { $move }
review-complete = 실수: { $name-one } { $one } · { $name-two } { $two }
stop = 중지
resume = 계속
next-fault = 다음 실수
show-better = 더 좋은 수
leave-line = 실전으로
play-from-here = 여기서 두기
previous-move = 이전 수
next-move = 다음 수
chart = 형세 그래프
chart-value = { $all }수 중 { $number }수
review-start = 대국 시작
review-move = { $number }. { $point }
verdict = { $verdict ->
        [missed-win] 놓친 승리
        [losing] 패착
       *[mistake] 실수
    }
review-fault = { review-move } · { verdict }
moves = { $moves }수
review-could-win = { $point }에 두었다면 { moves } 만에 필승이었습니다. { $reason }
review-sooner = { $point }에 두었다면 { moves } 만에 이겼습니다.
review-better = { $point } 자리가 더 좋았습니다. { $reason }
standing-wins = 이제 { colour }이 { moves } 만에 필승입니다.
standing-loses = 이제 { other-colour }이 { moves } 만에 이길 수 있습니다.
standing-ahead = { colour }이 우세합니다.
standing-behind = { other-colour }이 우세합니다.
standing-even = 형세는 대등합니다.
line-better = 더 좋은 수: { $point }
line-forced = 번호 순서대로 두면 { colour }이 이깁니다.
line-likely = 번호는 예상 진행입니다.
all-moves = 전체 수순
show-move = 정답 보기
full-depth = 끝까지 깊게 복기
    .about = 아무리 긴 필승 수순도 알려 줍니다.
turning-asks = { $what ->
        [four] 이 4는 막아야 했습니다
        [three] { $lines ->
            [1] 이 3은 열려 있었습니다
           *[other] 이 3들은 열려 있었습니다
        }
        [fork] 양수겸장이 오고 있었습니다
        [trap] 금수로 몰릴 자리였습니다
        [foul] 그 자리는 금수였습니다
        [attack] 공격이 시작되고 있었습니다
        [win] 여기에 승리가 있었습니다
       *[better] 더 좋은 수가 있었습니다
    }
    .about = { $who ->
        [you] 나는
       *[player] { colour }은
    } { $number }수째에 { $played }에 두었습니다. { $what ->
        [win] 이기는 수를 찾으세요.
        [foul] 금수가 아닌 수를 찾아보세요.
        [better] 더 강한 수를 찾으세요.
       *[other] 막는 수를 찾으세요.
    }
turning-wrong = { $point } 자리가 아닙니다
    .about = { $what ->
        [win] 그러면 승리를 놓칩니다. 다른 수를 두어 보세요.
        [better] 더 강한 수가 있습니다.
       *[other] 그래도 { other-colour }이 이깁니다. 다른 수를 두어 보세요.
    }
turning-put-off = { $point } 자리는 미루기일 뿐입니다
    .about = 4가 막힌 뒤에도 위협은 그대로입니다. 다른 수를 두어 보세요.
turning-found = 맞습니다, { $point }!
    .about = { $reason }
turning-shown = 정답은 { $point }입니다
    .about = { $reason }

## The analysis board

analysis = 연구판
    .about = 엔진과 함께 어떤 수든 놓아 보세요.
analysis-title = 연구
analyse = 이 국면 연구하기
    .about = 연구판에서 다른 수를 놓아 봅니다.
analysis-first-step = 탭해서 양쪽 수를 둡니다. 되돌아가 다른 수를 두면 분기됩니다.
to-move = { colour } 차례
engine = 엔진
engine-thinking = 깊이 { $depth } · 최대 { $seconds }초 생각
engine-resting = 깊이 { $depth } · 쉬는 중. ‘엔진’으로 계속
engine-stopped = 깊이 { $depth } · 멈춤
engine-final = 깊이 { $depth } · 결론 남
engine-off = 엔진 꺼짐
engine-shut = 이 국면의 온라인 대국이 끝날 때까지 엔진을 쓸 수 없습니다.
engine-game-over = 대국 종료
engine-best = 최선: { $point }, { $value }.
line-chance = { $chance }%
line-wins = { $moves }수 승
line-loses = { $moves }수 패
line-is-better = 더 좋음
line-is-best = 최선 수순
line-instead = 대안: { $value }
line-spoken = { $point }, { $value }{ $stones ->
        [0] {""}
       *[other] , 이어서 { $points }
    }
line-shown = { $point } 이후: { $number }/{ $all }
    .about = 엔진의 수순입니다. 한 수씩 보거나 이어서 두세요.
close-line = 닫기
keep-line = 이 수순 남기기
map = 버티는 수
map-balance = 균형
map-wins = ◆ 승리 확정: { $points }.
map-unproved = ○ 미확정: { $points }.
map-loses = × 패배 확정: { $points }.
map-count = { $number }곳
balance-some = 표시된 곳에 두면 스왑2 배치가 균형을 이룹니다. 숫자는 흑의 승률입니다.
balance-none = 스왑2 배치가 균형을 이루는 곳을 찾지 못했습니다.
balance-looking = 스왑2 배치가 균형을 이루는 곳을 찾는 중입니다. 한 곳을 확인하는 데 몇 초 걸립니다.
balance-paused = ‘엔진’으로 계속
swap-advice = 스왑2라면 { colour }을 고르세요({ $chance }% 대 { $rest }%).
book = 내 기보
book-title = 내 기보에서
book-games = 목록
book-summary = { $games ->
        [0] 이 국면이 나온 { board-size } 대국이 없습니다.
       *[other] 이 국면(회전·대칭 포함)이 나온 대국: { $games }국. 승률은 둘 차례 기준입니다.
    }
book-value = { $games }국 · 승률 { $score }
book-short = { $games } · { $score }
book-no-score = –
heading-next-moves = 다음 수
tree-start = 시작
tree-pass = { $number }. 패스
tree-set-up = 배치
tree-note = 메모
first-move = 처음으로
last-move = 끝으로
previous-variation = 이전 변화
next-variation = 다음 변화
told-variations = 다음 수: { $points }.
note-variation = 변화
note-main-line = 주 수순
note-comment = 메모 있음
quoted-comment = 메모: { $words }
note-unproved = 미확정
prune = 삭제
ask-prune = 이 수를 삭제할까요?
    .about = { $moves ->
            [0] 이 수의 메모도 지워집니다.
           *[other] 이어지는 { $moves }수도 지워집니다.
        }
    .yes = 삭제
    .no = 남기기
set-up = 배치
set-up-title = 국면 배치
set-up-counts = 흑 { $black } · 백 { $white }
set-up-step = 빈 곳을 탭하면 돌이 놓이고, 돌을 탭하면 치워집니다.
set-up-out-of-turn = 번갈아 둔 돌 수는 아니지만 연구할 수 있습니다.
set-up-five = { colour }이 이미 { $from }부터 { $to }까지 이어 이겼습니다.
set-up-two-fives = 양쪽 모두 오목이 있어 실전에서는 나올 수 없습니다.
set-up-full = 판이 가득 차서 둘 곳이 없습니다.
black-stones = 흑돌
white-stones = 백돌
change-turn = 차례
clear-board = 비우기
finish-set-up = 완료
play-here = 대국
play-here-title = 여기서 대국
heading-your-colour = 내 색
board-menu = 더 보기
heading-lines = 엔진 수순 수
heading-moves = 수순
heading-board = 이 연구판
comment = 이 수에 메모
ask-comment = 메모
    .about = 시작 국면의 메모는 연구판의 이름이 됩니다.
    .field = 내용
    .yes = 저장
    .no = 취소
text-too-long = 한도인 { $limit }자를 넘습니다.
promote = 주 수순으로 만들기
new-board = 새 연구판
    .about = 바꾼 연구판은 기보에 남습니다.
open-board = 열기
share-board = SGF로 공유
    .about = 모든 변화와 메모를 담습니다.
delete-board = 이 연구판 삭제
ask-delete-board = 이 연구판을 삭제할까요?
    .about = 수순과 메모는 되돌릴 수 없습니다.
    .yes = 삭제
    .no = 남기기
alert-board-unreadable = 이 연구판을 열 수 없습니다
ask-delete-unreadable-board = { alert-board-unreadable }
    .yes = 삭제
    .no = 남기기
ask-assisted = 대국 중에 연구할까요?
    .about = 끝나지 않은 대국은 힌트처럼 도움받은 대국으로 표시되고 레이팅에 반영되지 않습니다.
    .yes = 연구하기
    .no = 나중에
ask-hint = 힌트를 볼까요?
    .about = 이 대국은 레이팅에 반영되지 않게 됩니다.
    .yes = 힌트 보기
    .no = 나중에
ask-undo = 수를 무를까요?
    .about = 이 대국은 레이팅에 반영되지 않게 됩니다.
    .yes = 무르기
    .no = 나중에
ask-threats = 위협을 표시할까요?
    .about = 힌트로 취급되어, 켜져 있는 동안의 대국은 레이팅에 반영되지 않습니다.
    .yes = 표시하기
    .no = 나중에
threats-unrate = 위협이 켜져 있어 레이팅에 반영되지 않습니다.
heading-boards = 연구판
heading-newest-first = 최신순
all-boards = 전체({ $number })
board-opening = 여는 중…
newer-boards = 더 최근 연구판
older-boards = 더 오래된 연구판
board-about = { $date } · { board-size } · { moves }

## Puzzles

puzzles = 묘수풀이
heading-your-puzzles = 나를 위한 문제
rated-puzzle = 문제
puzzle-rating = 문제 레이팅 { $rating }
puzzle-rating-changed = { puzzle-rating } ({ $change })
puzzle-again = 재도전 · 레이팅 제외
daily-puzzle = 오늘의 문제
streak = { $days }일 연속
daily-waits = { $days ->
        [0] 매일 새 문제
       *[other] { streak }
    }
daily-solved = 해결 · { streak }
daily-place = { $days ->
        [0] { $date }
       *[other] { $date } · { streak }
    }
heading-shipped-puzzles = 문제집
set-own = 내 대국에서
set-win-in = { $moves }수 만에 승리
set-defence = 유일한 수비
done = 완료
puzzles-solved = { $all ->
        [0] 대국을 복기하면 여기에 나타납니다.
       *[other] { $all }문제 중 { $done }문제 해결
    }
puzzle-place = { $number }/{ $all }{ $grade ->
        [1] {" "}· 쉬움
        [2] {" "}· 보통
        [3] {" "}· 어려움
       *[0] {""}
    }{ $solved ->
        [1] {" "}· 해결함
       *[0] {""}
    }
previous-puzzle = 이전 문제
next-puzzle = 다음 문제
onward-puzzle = 계속
reveal = 정답 보기
retry = 다시 하기
puzzle-win = { colour }선, { moves } 승리
    .about = 오목이 될 때까지 두세요. { step-first-stone }
puzzle-defend = { colour }을 살리세요
    .about = 한 수를 빼면 모두 집니다.
puzzle-find-win = { colour }선 승
    .about = 오목이 될 때까지 두세요. { step-first-stone }
puzzle-hold = { colour }선, 막아 내세요
    .about = { other-colour }이 승리를 노립니다. 버티는 수를 찾으세요.
puzzle-defend-on = 계속하세요
    .about = { other-colour }이 { $point }에서 4를 막았습니다. 이제 확실히 막으세요.
puzzle-hint = 어느 수일까요?
    .about = { $reason }
puzzle-copied = 그 수순입니다
    .about = 정답을 봤으므로 이번에는 인정되지 않습니다.
ask-reveal = 정답을 볼까요?
    .about = 그러면 오늘의 문제는 연속 기록에 들어가지 않습니다.
    .yes = 보기
    .no = 계속 풀기
puzzle-theme-four-three = 주제: 4-3.
puzzle-theme-three-three = 주제: 3-3.
puzzle-theme-double-four = 주제: 4-4.
puzzle-theme-fours = 주제: 4 이어 두기.
puzzle-theme-quiet = 주제: 조용한 수.
puzzle-theme-stop-fork = 주제: 양수겸장 막기.
puzzle-theme-counter-four = 주제: 3에 4로 반격.
puzzle-theme-six = 주제: 장목은 승리가 아님.
puzzle-go-on = 맞습니다. 계속하세요
    .about = { $moves ->
        [0] { other-colour }이 { $point }에 받았습니다.
       *[other] { other-colour }이 { $point }에 받았습니다. { moves } 만에 이길 수 있습니다.
    }
puzzle-waiting = 생각 중…
puzzle-loses = 그 수는 집니다
    .about = { other-colour }이 { $point }에 둡니다. { $reason } 나머지는 번호를 보세요.
puzzle-lets-go = 그 수가 아닙니다
    .about = { other-colour }이 { $point }에 받으면 이기는 길이 보이지 않습니다.
puzzle-answer = 정답은 { $point }
    .about = { $stones ->
        [1] { $reason }
       *[other] { $reason } 나머지는 번호를 보세요.
    }
puzzle-won = 해결
    .about = 오목이 완성되었습니다.
puzzle-defended = 해결
    .about = { $reason }

## The library

library = 기보
games-kept = { $games ->
        [0] 끝난 대국이 여기에 보관됩니다.
       *[other] { $games }국
    }
no-games = 아직 대국이 없습니다
heading-results = 컴퓨터 상대 전적
results = { $won }승 · { $lost }패 · { $drawn }무
heading-games = 대국
newer-games = 최근 대국
older-games = 이전 대국
library-reading = 기보를 읽는 중…
library-deleting = 삭제하는 중…
library-unreachable = 기보를 읽을 수 없습니다
    .about = 내용은 바뀌지 않았습니다({ $cause }).
library-moving = 기보를 업데이트하는 중…
    .about = 한 번만 진행됩니다. 대국이 차례로 나타납니다.
library-unmoved = 아직 표시되지 않은 대국이 있습니다
    .about = 기보를 업데이트하지 못했습니다({ $cause }). 대국은 그대로이며 다시 시도합니다.
alert-library-damaged = 기보가 손상되었습니다
    .about = 파일은 지우지 않고 따로 보관했으며 새 기보를 만들었습니다. 백업을 복원하면 대국이 돌아옵니다.
alert-undeleted = 삭제하지 못했습니다
    .about = 삭제되지 않은 것은 기보에 남아 있습니다({ $cause }).
heading-found = 찾은 대국 모두
export-games = SGF 파일 하나로 공유({ $games })
delete-games = 모두 삭제({ $games })
ask-delete-games = 대국 { $games }개를 삭제할까요?
    .about = 기보와 전적에서 빠지며 되돌릴 수 없습니다.
    .yes = 삭제
    .no = 남겨 두기
filter = 대국 찾기
    .about = 상대, 결과, 규칙, 이름으로 찾습니다.
filter-any = 전체
against-online = 온라인
heading-opponent = 상대
heading-result = 결과
imported = 가져옴
ended-won = 승
    .about = 내가, 가져온 대국에서는 지정한 사람이 이긴 대국.
ended-lost = 패
    .about = 내가, 가져온 대국에서는 지정한 사람이 진 대국.
ended-drawn = 무승부
ended-black = 흑 승
ended-white = 백 승
filter-name = 이름
ask-name = 이름으로 찾기
    .about = 대국자 이름, 단계, 대회 이름의 일부.
    .field = 이름
    .yes = 찾기
    .no = 취소
games-found = { $all }국 중 { $games }국
show-games = 대국 보기
clear-filter = 조건 지우기
kept-vs-computer = { $result ->
        [won] { $level } 상대로 승리
        [lost] { $level } 상대로 패배
       *[drawn] { $level } 상대로 무승부
    }
kept-from-position = { $result ->
        [won] 중간 국면 연습: 승 · { $level }
        [lost] 중간 국면 연습: 패 · { $level }
       *[drawn] 중간 국면 연습: 무승부 · { $level }
    }
kept-online = { $result ->
        [won] 온라인 승리
        [lost] 온라인 패배
        [drawn] 온라인 무승부
       *[unfinished] 끝나지 않은 온라인 대국
    }
kept-won = { $one } 승, { $two } 패
kept-drawn = { $one } 대 { $two } 무승부
kept-unfinished = { $one } 대 { $two }
stone-count = { $stones }수
kept-about = { $date } · { $setup } · { stone-count }
kept-unreadable = 이 대국은 열 수 없습니다
kept-cause = 파일은 그대로 두었습니다: { $cause }.
this-game = 이 대국
share = 공유 또는 삭제
heading-share = 공유 형식
share-moves = 수순 텍스트
    .about = 메시지에 붙여 넣을 수 있습니다.
share-sgf = SGF 파일
    .about = 규칙, 오프닝, 결과를 담습니다.
share-psq = Piskvork 파일
    .about = 돌만 담은 .psq 파일입니다.
ask-share-without-result = 결과 없이 공유할까요?
    .about = { note-result-lost }
    .yes = 공유
    .no = 취소
share-picture = 그림
    .about = 복기 중인 판에 수순 번호를 넣습니다.
delete = 이 대국 삭제

## Records

heading-import = 가져오기
paste = 기보 붙여 넣기
    .about = 수순, SGF 또는 Gomoku Calculator 링크.
pick-file = 파일 열기
    .about = 텍스트, SGF, PSQ, LIB, POS, RIF, SAV, ZIP. 여러 대국도 됩니다.
import = 가져오기
import-open = 추가하고 복기
import-summary = { $setup } · { stone-count }.
lines-less = 판 줄이기
lines-more = 판 키우기
note-several-games = 파일에 대국이 여럿 있어 첫 대국을 읽었습니다.
note-variations = 변화도가 있어 본 수순을 읽었습니다.
note-size-assumed = 판 크기가 없어 { board-size } 판으로 보았습니다.
note-size-stated = 기보에 적힌 { board-size } 판을 썼습니다.
note-freestyle-assumed = 장목으로 끝나므로 자유룰로 보았습니다.
note-variations-kept = 변화는 연구판용으로 보관됩니다.
note-rule = “{ $word }” 규칙은 지원하지 않습니다.
note-remarks = 괄호나 주석 안의 수는 두지 않았습니다.
note-result = “{ $word }”은(는) 결과로 반영하지 않았습니다.
note-result-lost = .psq에는 돌만 담기므로 다시 열면 결과가 달라지거나 사라집니다. SGF는 결과를 보존합니다.
note-resignation-assumed = 오목 없이 승자가 적혀 있어 기권으로 보았습니다.
note-forfeit = 마지막 수가 { $point }의 돌 위여서 몰수패입니다.
note-stones = “{ $word }” 속성은 돌일 수 있지만 놓지 않았습니다.
note-cut-short = 파일이 일부 변화 앞에서 끝납니다.
record-too-many-games = 한 번에 읽는 한도인 { $limit }국을 넘습니다.
record-broken-xml = { $line }번째 줄에서 XML이 깨졌습니다.
record-stones = “{ $word }” 속성에 돌이 있지만 읽을 수 없는 형식입니다.
record-doubtful = 글 속에 있어 착수인지 알 수 없습니다. 지우거나 수순에 넣으세요.
record-misnumbered = 착수도, 이 수의 번호도 아닙니다. 수가 빠졌거나 순서가 다를 수 있습니다.
record-damaged = 이 줄은 착수의 숫자여야 합니다.
import-open-board = 추가하고 열기
import-known = 이미 기보에 있습니다
import-tree = { board-size } · { $moves }수. 변화, 배치 또는 패스가 있어 연구판에서 엽니다.
import-reading = 읽는 중…
import-ready = 추가할 수 있습니다
import-adding = 추가하는 중…
import-rest = 파일이 길어 나머지는 추가하면서 읽습니다. 지금까지:
import-stopped = 중지했습니다. 추가됨: { $new }
    .about = 같은 파일을 다시 열면 나머지를 추가할 수 있습니다.
import-failed = 추가하지 못했습니다. 추가됨: { $new }
    .about = 더 저장할 수 없습니다({ $cause }). 같은 파일을 다시 열면 나머지를 추가할 수 있습니다.
alert-import-busy = 다른 가져오기가 진행 중입니다
    .about = 끝나기를 기다리거나 기보에서 중지한 뒤 다시 여세요.
alert-import-cut-short = 가져오기가 중단되었습니다
    .about = 추가된 것은 저장되어 있습니다. 같은 파일을 다시 열면 나머지를 추가할 수 있습니다.
import-found = 대국: { $games } · 연구판: { $boards } · 거부: { $refused }
import-added = 추가됨: { $new }
    .about = 이미 있음: { $known } · 거부: { $refused }
add-all = 모두 추가
    .about = 이미 있는 것은 뺍니다.
open-library = 기보로 가기
heading-assumed = 가정하거나 뺀 것
heading-refused = 거부된 것
import-file = “{ $name }”
import-game = { $number }번째 대국
import-refusal = { $number }. { $place }
import-more = 외 { $number }건
backup = 백업과 복원
    .about = 모든 것을 다른 기기로 옮깁니다.
heading-backup = 파일 하나로
back-up = 백업
    .about = 기보, 연구판, 진행 중인 대국, 레이팅, 진행 상황, 설정. 온라인 대국을 대신 둘 수 있으니 남에게 주지 마세요.
restore = 복원
    .about = 백업을 열어 지금 내용과 합칩니다.
merge-backup = 백업 합치기
    .about = 대국과 진행 상황은 그대로 남습니다. 설정은 바뀌고, 레이팅은 전적이 많은 쪽이 남습니다.
backup-written = 백업을 만들었습니다
    .about = { backup-counts }
backup-counts = 대국: { $games } · 연구판: { $boards }{ $unread ->
        [0] {""}
       *[other] {" "}· 읽지 못해 제외: { $unread }
    }
backup-unusable = 백업을 읽을 수 없습니다: { $cause }.
export-writing = 파일을 만드는 중…
    .about = 끝날 때까지 이 페이지에 머물러 주세요.
export-written = 파일을 만들었습니다
    .about = { backup-counts }
share-again = 다시 공유
alert-unexported = 파일을 만들지 못했습니다
    .about = 기보는 바뀌지 않았습니다({ $cause }).
record-broken-archive = 압축 파일이 손상되었거나 잘렸습니다.
record-unpacks-too-large = 압축을 풀면 한도인 { $limit }MB를 넘습니다.
record-too-large = 한도인 { $limit }MB를 넘습니다.
record-unknown = 읽을 수 있는 형식의 기보가 아닙니다.
record-archive = 압축 파일입니다. 압축을 풀고 안의 파일을 여세요.
record-picture = 그림 파일입니다. 그림에서는 수순을 읽을 수 없습니다.
record-link = 링크에 수순이 없습니다. 링크를 열어 거기서 기보를 복사하거나 저장하세요.
record-go = 바둑 기보입니다.
record-other-game = 다른 게임의 기보입니다: { $word }.
record-openings = 전체가 한 대국인지, 줄마다 한 대국인지 알 수 없습니다. 한 대국을 한 줄에 쓰거나, 대국마다 앞에 “Game 1”, “Game 2” 등을 붙이세요.
record-several-lists = 수순이 흑과 백처럼 여러 목록으로 나뉘어 있습니다. 둔 순서대로 하나로 쓰세요.
record-too-many-properties = 속성이 기보에 필요한 것보다 훨씬 많습니다.
record-no-moves = 수순이 없습니다.
record-unreachable = 읽을 수 없습니다({ $cause }).
record-size = 판 크기(“{ $size }”)가 { $least }~{ $most }줄의 정사각형이 아닙니다.
record-no-centre = 프로와 롱 프로에는 천원이 있는 홀수 줄의 판이 필요합니다.
record-too-deep = { $line }번째 줄의 변화도가 { $limit }단계보다 깊습니다.
record-too-many-moves = 한도인 { $limit }수를 넘습니다.
record-line-too-long = 한 수순 또는 한 국면의 분기가 한도인 { $limit }수를 넘습니다.
record-set-up = 착수가 아닌 돌 배치여서 따라갈 수순이 없습니다.
record-unexpected = { $line }번째 줄의 SGF가 허용하지 않는 곳에 “{ $word }” 문자가 있습니다.
record-cut-short = 파일이 대국 도중에 잘려 있습니다.
record-pass = 패스인데, 이 앱에는 패스가 없습니다.
record-out-of-turn = { colour } 차례입니다.
record-off-board = { board-size } 판 밖입니다.
not-a-move = “{ $word }”: 착수가 아닙니다. g7 같은 좌표나 black, white, add 중 하나를 쓰세요.
bad-move = { $number }수({ $word }): { $cause }

## The board, for a screen reader

board = 오목판, 가로세로 { $lines }줄
point-empty = { $point }, 빈자리
point-barred = { $point }, 지금은 둘 수 없음
point-pending = { $point }, 선택됨, 한 번 더 누르면 착수
point-stone = { $point }, { colour }
point-last = { $point }, { colour }, 마지막 수
point-with-note = { $label }, { $note }
note-number = { $number }수
note-four = 4의 일부
note-three = 열린 3의 일부
note-marked = 표시된 줄 위
note-double = { colour }의 양수겸장 자리
note-suggested = 추천 수
note-fault = 잘못된 수
note-six = 장목이 됨
type-move = 좌표 입력해 두기
say-last-move = 마지막 수 읽기
say-threats = 위협 읽기
say-stones = 모든 돌 읽기
two-items = { $first }, { $second }
told-empty = 판에 돌이 없습니다.
told-move = { $number }수: { $point }, { colour }.
told-stones = { colour }, { $stones }개: { $points }.
told-four = { colour }의 4: { $points }.
told-three = { colour }의 열린 3: { $points }.
told-doubles = { colour }의 양수겸장 자리: { $points }.
told-marked = 표시된 줄, { colour }: { $points }.
told-numbered = 번호 순서: { $points }.
time-low = 남은 시간이 { $seconds }초 미만입니다.
told-no-threats = 4도 열린 3도 없습니다.
ask-move = 좌표 입력해 두기
    .about = 열은 왼쪽 a부터 { $column }까지, 행은 아래 1부터 { $lines }까지입니다.
    .field = 좌표
    .yes = 착수
    .no = 취소
not-a-point = 좌표가 아닙니다. g7처럼 영문자 다음에 숫자를 쓰세요.

## Why an action was refused

refused-game-over = 대국이 끝났습니다.
refused-off-board = { $point } 자리는 { $lines }×{ $lines } 판 밖입니다.
refused-taken = { $point }에는 이미 돌이 있습니다.
refused-not-centre = 첫 수는 천원인 { $point }에 두어야 합니다.
refused-inside = 세 번째 돌은 { $from }~{ $to } 사각형 밖에 두어야 합니다.
refused-must-choose = 먼저 흑백을 고르세요.
refused-nothing-to-choose = 지금은 흑백을 고를 때가 아닙니다.
refused-cannot-add = 지금은 돌을 추가할 수 없습니다. 흑백을 고르세요.
refused-not-your-turn = 컴퓨터가 둘 때까지 기다리세요.
refused-opponents-turn = 상대가 둘 때까지 기다리세요.
refused-watching = 자리가 모두 차서 관전하고 있습니다.
refused-nothing-to-undo = 되돌릴 수순이 없습니다.
refused-resigned = 기권은 무를 수 없습니다.
refused-only-to-look-at = 지금은 여기에 돌을 놓을 수 없습니다.
refused-unavailable = 지금은 할 수 없습니다.
computer-failed = 컴퓨터가 두지 못했습니다. 판을 누르면 다시 시도합니다.

## Questions and alerts

ask-replace = 새 대국을 시작할까요?
    .about = { $mode ->
        [vs-computer] 끝나지 않은 컴퓨터 대국이 사라집니다.
       *[same-screen] 끝나지 않은 2인 대국이 사라집니다.
    }
    .yes = 새 대국
    .no = 그대로 두기
ask-retry = 여기서부터 둘까요?
    .about = 끝나지 않은 컴퓨터 대국이 사라집니다.
    .yes = 여기서 두기
    .no = 그대로 두기
ask-replace-score = 새 대국을 시작할까요?
    .about = 전적이 0 – 0으로 돌아갑니다. 재대국을 하면 유지됩니다.
    .yes = 새 대국
    .no = 전적 유지
score-at-stake = 전적({ score })도 함께 사라집니다.
ask-resign = { $who ->
        [you] 기권할까요?
       *[other] { name }, 기권할까요?
    }
    .about = 패배로 기록되며 되돌릴 수 없습니다.
    .yes = 기권
    .no = 계속 두기
ask-draw = { name }의 무승부 제안
    .about = { $rival }, 받아들이겠습니까?
    .yes = 수락
    .no = 계속 두기
ask-accept-draw = 무승부를 수락할까요?
    .about = 대국이 끝납니다.
    .yes = 수락
    .no = 계속 두기
ask-delete = 이 대국을 삭제할까요?
    .about = 기보와 전적에서 빠지며 되돌릴 수 없습니다.
    .yes = 삭제
    .no = 그대로 두기
ask-delete-unreadable = 이 대국을 삭제할까요?
    .about = 열 수 없어서 어떤 대국인지 알 수 없습니다. 삭제하면 되돌릴 수 없습니다.
    .yes = 삭제
    .no = 그대로 두기
alert-unshared = 공유하지 못했습니다
    .about = 다른 앱에 넘기지 못했습니다({ $cause }).
alert-copied = 복사했습니다
    .about = 클립보드에 있으니 메시지에 붙여 넣으세요.
alert-record = 기보를 열 수 없습니다
    .about = { $cause }
saved = { $slot ->
        [vs-computer] 컴퓨터 대국
        [same-screen] 2인 대국
        [online] 온라인 대국
        [library] 대국 목록
        [analysis] 연구판
        [progress] 문제와 강의 진행 상황
        [rating] 레이팅
        [training] 문제 레이팅과 연속 기록
       *[settings] 설정
    }
alert-damaged = 저장 파일이 손상되었습니다
    .about = 저장된 { saved }을 열 수 없습니다({ $cause }). 파일은 지우지 않고 따로 보관했습니다.
alert-newer = 더 새로운 버전이 필요합니다
    .about = { saved }을 더 새로운 버전이 저장했습니다. 파일은 지우지 않고 따로 보관했습니다.
alert-locked = 저장 파일에 접근할 수 없습니다
    .about = 저장된 { saved }을 열 수 없습니다({ $cause }). 파일은 그대로이며, 앱을 다시 시작할 때까지 덮어쓰지 않습니다.
alert-unsaved = 저장하지 못했습니다
    .about = { saved }을 저장하지 못했습니다({ $cause }). 계속 두어도 됩니다. 한 수마다 다시 시도합니다.
alert-fault = 문제가 생겼습니다
    .about = 그 동작은 실행되지 않았습니다. 대국은 그대로입니다.
damage-newer = 더 새로운 버전이 필요함
damage-too-large = 너무 큼
damage-garbled = 잘렸거나 깨짐
damage-cut-short = 중간에 잘려 끝부분이 없습니다
damage-too-many-seats = 온라인 대국을 모두 넣을 자리가 없습니다
cause-damaged = 파일이 손상됨
damage-value = “{ $value }” 값이 올바르지 않음
damage-move = { $number }수가 규칙에 어긋남
cause-no-connection = 연결 없음
cause-timed-out = 응답 없음
cause-no-space = 저장 공간 부족
cause-not-allowed = 권한 없음
cause-not-found = 찾을 수 없음
cause-system-fault = 시스템 오류
cause-too-large = 너무 커짐

## For a browser to say while the core is not running. Each is one plain line.

web-elsewhere = 오목이 다른 탭에 열려 있습니다. 누르면 여기서 이어집니다.
web-failure = 오목을 시작하지 못했습니다. 연결을 확인하고 페이지를 새로 고치세요.
