//! The JSON and the error codes that programs rely on. A snapshot may gain fields. One that loses a
//! field breaks a promise, and needs an upgrade step in CHANGELOG.md.

use gomoku_online::{Act, Poll, PollAnswer, Problem, Room, Setup, Wire, timeouts};

use crate::token;

const SETUP: &str = r#""size":13,"rule":"exact-five","opening":"swap2","host":"first""#;

fn open(clock: &str, greeting: &str) -> Room {
    let body = format!(r#"{{{SETUP},"clock":{clock},"greeting":{greeting}}}"#);
    let setup = Setup::from_json(&body).unwrap();
    Room::open(token(0).key(), setup, Wire::from_json(&body).unwrap(), 0).unwrap()
}

fn join(room: &mut Room) {
    let greeting = Wire::from_json(r#"{"greeting":{"name":"Bob"}}"#).unwrap();
    room.join(token(1).key(), greeting, 0).unwrap();
}

/// Each word is a seat's number and its action. Returns a line with the answer to the last.
fn play(room: &mut Room, words: &str) -> String {
    for word in words.split(' ') {
        let (seat, action) = word.split_once(':').unwrap();
        let seen = room.seen_by(None, 0);
        let (round, index) = (seen.round, seen.index());
        let act = format!(r#"{{"round":{round},"index":{index},"action":"{action}"}}"#);
        room.act(token(seat.parse().unwrap()).key(), Act::from_json(&act).unwrap(), 0).unwrap();
    }
    look(room, words)
}

fn look(room: &Room, heading: &str) -> String {
    format!("# {heading}\n{}\n", room.seen_by(Some(token(0).key()), 0).to_json())
}

#[test]
fn games() {
    let mut room = open("[5,3]", r#"{"name":"Ann"}"#);
    let mut answers = look(&room, "A live game");
    join(&mut room);
    for words in [
        "0:g7 0:h8 0:c3",
        "1:add 1:a1 1:a2 0:black 1:b5",
        "1:ask-takeback",
        "0:grant-takeback 0:offer-draw",
        "1:decline-draw 0:ask-takeback 1:decline-takeback",
        "1:offer-draw 0:accept-draw 0:rematch",
        "1:decline-rematch",
        "1:rematch 0:rematch 0:call-off",
        "0:rematch 1:rematch 0:g7 0:h8 0:c3 1:white 0:resign",
    ] {
        answers += &play(&mut room, words);
    }
    play(&mut room, "0:rematch");
    room.note_presence(token(0).key(), false, timeouts::HOLD_MS);
    room.apply_deadline(timeouts::REMATCH_MS);
    answers += &look(&room, "The offer of a rematch lapses");

    let mut room = open("null", r#"{"days":3}"#);
    answers += &look(&room, "A slow game");
    answers += &play(&mut room, "0:leave");
    answers += &look(&Room::pair([token(0).key(), token(1).key()], 0), "A Quick match");
    insta::assert_snapshot!(answers);
}

#[test]
fn polls() {
    let room = open("null", "{}");
    let game = format!(r#""id":"{}","token":"{}""#, room.id(), token(0));
    let poll = Poll::from_json(&format!(r#"{{"games":[{{{game},"after":6,"away":true}}]}}"#));
    let mut answer = PollAnswer::default();
    answer.games.push(room.seen_by(None, 0));
    answer.gone.push(token(1).key().game());
    insta::assert_snapshot!(format!("{}\n{}", poll.unwrap().to_json(), answer.to_json()));
}

#[test]
fn errors() {
    let cause = || "CAUSE".to_owned();
    let mut errors = String::new();
    for problem in [
        Problem::Garbled(cause()),
        Problem::NoToken,
        Problem::NotSeated,
        Problem::NoGame,
        Problem::NoRoute,
        Problem::TooSlow,
        Problem::Full,
        Problem::Conflict(cause()),
        Problem::TooLarge(1_024),
        Problem::TooMany(cause()),
        Problem::Unavailable(cause()),
    ] {
        errors += &format!("{} {}\n", problem.status(), problem.to_json());
    }
    insta::assert_snapshot!(errors);
}
