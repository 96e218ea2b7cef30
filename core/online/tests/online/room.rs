use gomoku_online::{
    Act, CallOff, ClosedOffer, Greeting, Offer, Problem, Room, RoomAction, Setup, Snapshot, Stage,
    Wire, timeouts,
};
use gomoku_rules::{Action, Opening, Outcome, Player, Settings, Size, TimeControl, WinRule};

use crate::token;

const DAY: u64 = 86_400_000;

/// Token 0 opens the room and moves first. Token 1 joins.
struct Table {
    room: Room,
    now: u64,
}

impl Table {
    fn new(setup: Setup) -> Self {
        let mut room = Room::open(token(0).key(), setup, None, 0).unwrap();
        room.join(token(1).key(), None, 0).unwrap();
        Self { room, now: 0 }
    }

    /// Both greet, so the room tracks their presence.
    fn of_friends(days: Option<u8>) -> Self {
        Self::greeted(if days.is_some() { None } else { Setup::quick().clock }, days)
    }

    fn greeted(clock: Option<TimeControl>, days: Option<u8>) -> Self {
        let greeting = |name: &str| Some(Greeting { name: name.parse().ok(), days });
        let setup = Setup { clock, ..Setup::quick() };
        let mut room = Room::open(token(0).key(), setup, greeting("Ann"), 0).unwrap();
        room.join(token(1).key(), greeting("Bob"), 0).unwrap();
        Self { room, now: 0 }
    }

    /// Each word is a seat's number and its action.
    fn after(mut self, words: &str) -> Self {
        words.split(' ').for_each(|word| self.does(word[..1].parse().unwrap(), &word[2..]));
        self
    }

    fn polls(&mut self, who: u64, is_away: bool) {
        self.room.note_presence(token(who).key(), is_away, self.now);
    }

    fn started() -> Self {
        let mut table = Self::new(Setup::quick());
        table.does(0, "g7");
        table.does(1, "h8");
        table
    }

    fn seen(&mut self) -> Snapshot {
        self.room.apply_deadline(self.now);
        assert_eq!(Room::from_json(&self.room.to_json()).as_ref(), Ok(&self.room));
        self.room.seen_by(Some(token(0).key()), self.now)
    }

    fn send(&mut self, who: u64, round: u32, index: u16, word: &str) -> Result<(), Problem> {
        let json = format!(r#"{{"round":{round},"index":{index},"action":"{word}"}}"#);
        self.room.act(token(who).key(), Act::from_json(&json)?, self.now)
    }

    fn does(&mut self, who: u64, word: &str) {
        let seen = self.seen();
        self.send(who, seen.round, seen.index(), word).unwrap();
    }

    fn clocks(&mut self) -> [u64; 2] {
        Player::ALL.map(|player| self.seen().clock.unwrap().left_ms(player))
    }
}

#[test]
fn the_next_index_applies_a_repeat_succeeds_and_all_else_is_refused() {
    let mut table = Table::started();
    let before = table.room.clone();
    assert_eq!(table.send(0, 0, 0, "g7"), Ok(()));
    for (who, round, index, word, why) in [
        (0, 0, 0, "a1", "the next action is 2, not 0"),
        (1, 0, 0, "g7", "the next action is 2, not 0"),
        (0, 0, 3, "a1", "the next action is 2, not 3"),
        (0, 1, 2, "a1", "this is round 0, not 1"),
        (1, 0, 2, "a1", "it is not this seat's move"),
        (0, 0, 2, "h8", "h8 is taken"),
        (0, 0, 2, "o15", "o15 is off a board of 13 lines"),
        (0, 0, 2, "accept-draw", "no draw is on offer"),
        (0, 0, 2, "call-off", "the game is under way"),
        (0, 0, 2, "second-resigns", "\"second-resigns\" is not a known value"),
        (2, 0, 2, "a1", "this token has no seat in the game, so it can only watch"),
    ] {
        assert_eq!(table.send(who, round, index, word).unwrap_err().to_string(), why);
    }
    let forged =
        Act { round: 0, index: 2, action: RoomAction::Move(Action::Resign(Player::Second)) };
    assert!(table.room.act(token(0).key(), forged, 0).is_err());
    assert_eq!(table.room.join(token(2).key(), None, 0), Err(Problem::Full));
    assert_eq!(table.room.join(token(1).key(), None, 0), Ok(()));
    assert_eq!(table.room, before);
    assert!(!before.seen_by(None, 0).to_json().contains(&token(0).key().to_string()));
}

#[test]
fn the_clocks_start_once_both_have_acted_and_give_one_increment_a_turn() {
    let settings = Settings::new(Size::DEFAULT, WinRule::ExactFive, Opening::Swap).unwrap();
    let mut table = Table::new(Setup { settings, ..Setup::quick() });
    for (who, word) in [(0, "g7"), (0, "h8"), (0, "a1"), (1, "white")] {
        table.now += 60_000;
        table.does(who, word);
    }
    assert_eq!((table.seen().stage, table.clocks()), (Stage::Playing, [300_000; 2]));
    table.now += 10_000;
    table.does(1, "b2");
    table.now += 4_000;
    assert_eq!(table.clocks(), [296_000, 293_000]);
}

#[test]
fn nobody_waits_for_ever() {
    let mut untimed = Table::new(Setup { clock: None, ..Setup::quick() });
    untimed.does(0, "g7");
    untimed.does(1, "h8");
    let mut rematch = Table::started();
    rematch.does(0, "resign");
    rematch.does(0, "rematch");
    let lone = Table { room: Room::open(token(0).key(), Setup::quick(), None, 0).unwrap(), now: 0 };
    let quick = Table { room: Room::pair([token(0).key(), token(1).key()], 0), now: 0 };
    for (mut table, limit, stage) in [
        (lone, timeouts::JOIN_MS, Stage::CalledOff),
        (quick, timeouts::START_QUICK_MS, Stage::CalledOff),
        (Table::new(Setup::quick()), timeouts::START_BY_LINK_MS, Stage::CalledOff),
        (Table::started(), 300_000, Stage::Over),
        (untimed, timeouts::UNTIMED_MOVE_MS, Stage::Over),
        (Table::of_friends(Some(3)).after("0:g7 1:h8"), 3 * DAY, Stage::Over),
        (Table::of_friends(Some(1)).after("0:g7 1:h8 0:resign 0:rematch"), 7 * DAY, Stage::Over),
        (rematch, timeouts::REMATCH_MS, Stage::Over),
    ] {
        table.now = limit - 1;
        assert_eq!(table.seen().due_in_ms, Some(1));
        table.now = limit;
        assert!(table.send(0, 0, 2, "a1").is_err());
        let seen = table.seen();
        assert_eq!((seen.stage, seen.due_in_ms, seen.rematch_offer), (stage, None, None));
        assert!(seen.game.outcome().is_none_or(|outcome| outcome.winner() == Some(Player::Second)));
    }
}

#[test]
fn an_offer_of_a_draw_stands_until_it_is_answered_or_played_past() {
    let mut table = Table::started();
    table.does(0, "offer-draw");
    table.does(1, "decline-draw");
    table.send(0, 0, 2, "offer-draw").unwrap();
    assert_eq!(table.seen().draw_offer, None, "a late copy renewed the offer");

    table.does(0, "a1");
    table.does(0, "offer-draw");
    table.send(1, 0, 2, "decline-draw").unwrap();
    assert!(table.send(1, 0, 2, "accept-draw").is_err(), "it answers an earlier offer");
    assert_eq!(table.seen().draw_offer, Some(Player::First));
    table.does(1, "a2");
    assert_eq!(table.seen().draw_offer, None);

    table.does(0, "offer-draw");
    table.does(0, "a3");
    table.send(1, 0, 4, "accept-draw").unwrap();
    assert_eq!(table.seen().game.outcome(), Some(Outcome::AgreedDraw));
}

#[test]
fn a_rematch_takes_both_and_swaps_the_seats_with_their_scores() {
    let mut table = Table::started();
    table.send(1, 0, 1, "resign").unwrap();
    table.does(0, "rematch");
    table.does(0, "rematch");
    assert_eq!(table.seen().round, 0);
    table.does(1, "rematch");
    assert!(table.send(1, 0, 1, "resign").is_err(), "a late copy ended the next game");
    table.send(0, 0, 3, "rematch").unwrap();
    let seen = table.seen();
    assert_eq!((seen.round, seen.stage, seen.index()), (1, Stage::Starting, 0));
    assert_eq!((seen.you, seen.earlier_wins), (Some(Player::Second), [0, 1]));
}

#[test]
fn a_snapshot_that_breaks_the_rules_is_not_believed() {
    let json = Table::started().seen().to_json();
    assert!(Snapshot::from_json(&json.replacen('{', r#"{"later":1,"#, 1)).is_ok());
    for (from, to) in [("g7 h8", "g7 g7"), ("playing", "over"), ("13", "99"), ("[5,3]", "[0,3]")] {
        assert!(Snapshot::from_json(&json.replace(from, to)).is_err(), "{to}");
    }
}

#[test]
fn a_room_of_an_old_format_gets_what_that_format_did_not_store() {
    let table = Table::of_friends(None).after("0:g7 1:h8 0:offer-draw 1:decline-draw");
    for format in [1, 2] {
        let mut stored: serde_json::Value = serde_json::from_str(&table.room.to_json()).unwrap();
        stored["format"] = format.into();
        stored.as_object_mut().unwrap().remove("untimed_actions").unwrap();
        stored["state"].as_object_mut().unwrap().remove("closed_offer").unwrap();
        assert_eq!(Room::from_json(&stored.to_string()).as_ref(), Ok(&table.room));
    }
}

#[test]
fn leaving_does_what_the_stage_calls_for_in_any_round() {
    let mut table = Table::started();
    table.send(1, 7, 0, "leave").unwrap();
    assert_eq!(table.seen().game.outcome(), Some(Outcome::Resignation { winner: Player::First }));
    table.does(0, "rematch");
    table.send(1, 0, 0, "leave").unwrap();
    assert_eq!(table.seen().rematch_offer, Some(Player::First));
    table.send(0, 0, 0, "leave").unwrap();
    assert_eq!(table.seen().rematch_offer, None);
    table.does(0, "rematch");
    table.does(1, "rematch");
    table.send(0, 0, 0, "leave").unwrap();
    assert_eq!(table.seen().stage, Stage::CalledOff);
}

#[test]
fn a_game_that_is_called_off_says_why() {
    let mut lone = Table {
        room: Room::open(token(0).key(), Setup::quick(), None, 0).unwrap(),
        now: timeouts::JOIN_MS,
    };
    assert_eq!(lone.seen().called_off, Some(CallOff::Expired));
    let mut idle = Table { now: timeouts::START_BY_LINK_MS, ..Table::new(Setup::quick()) };
    assert_eq!(idle.seen().called_off, Some(CallOff::NotStarted));
    let mut table = Table::new(Setup::quick());
    table.does(1, "call-off");
    assert_eq!(table.seen().called_off, Some(CallOff::Cancelled));
}

#[test]
fn the_end_of_an_offer_is_told_until_something_else_happens() {
    let closed = |offer, by, was_declined| Some(ClosedOffer { offer, by, was_declined });
    let mut table = Table::of_friends(Some(1)).after("0:g7 1:h8 0:a1");
    for (words, expected) in [
        ("0:ask-takeback 1:grant-takeback", None),
        ("0:ask-takeback 1:decline-takeback", closed(Offer::Takeback, Player::First, true)),
        ("0:offer-draw", None),
        ("1:decline-draw", closed(Offer::Draw, Player::First, true)),
        ("1:offer-draw 0:decline-draw", closed(Offer::Draw, Player::Second, true)),
        ("0:a1", None),
        ("0:offer-draw 1:a2", closed(Offer::Draw, Player::First, false)),
        ("0:offer-draw 0:a3 1:decline-draw", closed(Offer::Draw, Player::First, true)),
        ("0:ask-takeback 1:a4", closed(Offer::Takeback, Player::First, false)),
        ("0:a5", None),
    ] {
        table = table.after(words);
        assert_eq!(table.seen().closed_offer, expected, "{words}");
    }
}

#[test]
fn a_declined_rematch_can_be_offered_again_only_by_the_one_who_declined() {
    let mut table = Table::started();
    for (who, word) in [(0, "resign"), (0, "rematch"), (1, "decline-rematch"), (0, "rematch")] {
        table.does(who, word);
    }
    let seen = table.seen();
    assert_eq!(
        (seen.rematch_offer, seen.rematch_declined, seen.due_in_ms),
        (None, Some(Player::Second), None)
    );
    table.does(1, "rematch");
    table.does(0, "rematch");
    assert_eq!((table.seen().round, table.seen().rematch_declined), (1, None));
}

#[test]
fn a_live_clock_waits_until_both_are_there() {
    let mut table = Table::of_friends(None);
    for (who, word) in [(0, "g7"), (1, "h8"), (0, "a1")] {
        table.now += DAY;
        table.polls(who, false);
        table.does(who, word);
    }
    table.polls(0, true);
    table.does(1, "a2");
    table.now += DAY;
    assert_eq!((table.seen().due_in_ms, table.clocks()), (Some(6 * DAY), [300_000; 2]));

    table.polls(0, false);
    table.polls(1, false);
    assert!(table.seen().is_paused, "the player to move may have gone since");
    table.polls(0, false);
    table.polls(1, true);
    table.does(0, "a3");
    table.now += 10_000;
    assert_eq!(table.clocks(), [303_000, 290_000], "once it has started, it runs on");
}

#[test]
fn an_offer_of_a_rematch_lasts_only_while_both_are_there() {
    let offered = || Table::of_friends(None).after("0:g7 1:h8 1:resign 0:rematch");
    let fate = |table: &mut Table| (table.seen().rematch_offer, table.seen().absent);
    let mut table = offered();
    for now in [0, 10_000, 19_999] {
        table.now = now;
        table.polls(0, false);
        assert_eq!(fate(&mut table), (Some(Player::First), None));
    }
    table.now = 20_000;
    assert_eq!(fate(&mut table), (None, Some(Player::Second)));

    let mut table = offered();
    for (now, expected) in
        [(10_000, (Some(Player::First), None)), (20_000, (None, Some(Player::First)))]
    {
        table.now = now;
        (0..2).for_each(|who| table.polls(who, true));
        assert_eq!(fate(&mut table), expected);
    }

    let mut table = offered();
    for now in (0..timeouts::REMATCH_MS).step_by(10_000) {
        table.now = now;
        (0..2).for_each(|who| table.polls(who, who == 1));
    }
    assert_eq!(fate(&mut table), (Some(Player::First), None));
}

#[test]
fn calling_off_a_rematch_keeps_the_series() {
    let words = "0:g7 1:h8 1:resign 0:rematch 1:rematch 0:call-off 1:rematch 0:rematch";
    let seen = Table::of_friends(Some(1)).after(words).seen();
    assert_eq!(
        (seen.stage, seen.you, seen.days_a_move),
        (Stage::Starting, Some(Player::First), Some(1))
    );
    assert_eq!((seen.earlier_wins, seen.earlier_draws), ([1, 0], 0));
    assert_eq!(seen.names, ["Ann", "Bob"].map(|name| name.parse().ok()));
}

#[test]
fn a_takeback_needs_leave_and_no_late_copy_lands_after_it() {
    let mut table = Table::of_friends(None).after("0:g7 1:h8");
    table.polls(0, false);
    let mut table = table.after("0:a1 1:a2 0:ask-takeback");
    assert!(table.send(0, 0, 4, "grant-takeback").is_err());
    table.does(1, "grant-takeback");
    assert_eq!((table.seen().game.move_text(), table.clocks()), ("g7 h8".into(), [300_000; 2]));
    let before = table.room.clone();
    for (who, index, word) in [(0, 2, "a1"), (0, 4, "ask-takeback"), (1, 4, "grant-takeback")] {
        table.send(who, 0, index, word).ok();
        assert_eq!(table.room, before, "{word}");
    }

    for answer in ["1:decline-takeback", "1:b2"] {
        let mut table =
            Table { room: before.clone(), now: 0 }.after("0:b1 0:ask-takeback").after(answer);
        assert_eq!(table.seen().takeback_offer, None);
        assert!(table.send(1, 0, 6, "grant-takeback").is_err());
    }
    assert!(Table::started().send(0, 0, 2, "ask-takeback").is_err(), "nobody has greeted");
}

#[test]
fn a_takeback_takes_off_only_an_increment_that_was_given() {
    for (minutes, increment_seconds) in [(10, 10), (1, 60)] {
        let clock = TimeControl { minutes, increment_seconds };
        let full = [u64::from(minutes) * 60_000; 2];
        let mut table = Table::greeted(Some(clock), None).after("0:g7 1:h8");
        table.polls(0, false);
        table = table.after("1:ask-takeback 0:grant-takeback");
        assert_eq!(table.clocks(), full);
        table.does(1, "h8");
        assert_eq!(table.clocks(), [full[0], full[1] + clock.increment_ms()]);
        assert_eq!(table.after("1:ask-takeback 0:grant-takeback").clocks(), full);
    }
}

#[test]
fn a_slow_grant_of_a_takeback_leaves_time_to_move() {
    let clock = TimeControl { minutes: 1, increment_seconds: 60 };
    let mut table = Table::greeted(Some(clock), None).after("0:g7 1:h8");
    table.polls(0, false);
    table = table.after("0:a1 1:a2 0:ask-takeback");
    table.now += 90_000;
    assert_eq!(table.after("1:grant-takeback").clocks(), [10_000, 60_000]);
}
