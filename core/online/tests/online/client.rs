use gomoku_online::{
    Client, ClientEffect, Goal, Problem, Reply, Request, Room, RoomAction, Seen, Setup,
    SharedPolls, Trouble, Wire,
};

use crate::token;

/// Changes to the JSON of a game, each of which a later version of the server might send.
const NOVELTIES: [(&str, &str); 5] = [
    ("exact-five", "caro"),
    ("standard", "soosyrv"),
    (r#""size":13"#, r#""size":25"#),
    ("waiting", "adjourned"),
    (r#""actions":"""#, r#""actions":"g7 pass""#),
];

/// The room that the token with this number opens.
fn room(number: u64) -> Room {
    Room::open(token(number).key(), Setup::quick(), None, 0).unwrap()
}

/// That room, as its host is sent it.
fn json(number: u64) -> String {
    room(number).seen_by(Some(token(number).key()), 0).to_json()
}

/// The client of that room's host, who has seen it once.
fn host(number: u64) -> Client {
    let snapshot = room(number).seen_by(Some(token(number).key()), 0);
    Client::new("a.org".parse().unwrap(), token(number), Goal::Follow(snapshot.id))
        .resumed(Some(Seen { snapshot, at_ms: 0 }), vec![])
}

fn reply(status: u16, body: impl Into<String>) -> Reply {
    Reply::Received { status, body: body.into() }
}

fn news(room: &Room) -> Reply {
    reply(200, room.seen_by(Some(token(0).key()), 0).to_json())
}

/// Gives a client these replies to its polls. Returns it, and how long it paused after each.
fn after(replies: impl IntoIterator<Item = Reply>) -> (Client, Vec<u32>) {
    let mut client = Client::new("a.org".parse().unwrap(), token(0), Goal::Follow(room(0).id()));
    let mut last_id = 0;
    let mut pauses = Vec::new();
    client.step(true, 0, &mut last_id);
    for reply in replies {
        client.answered(last_id, &reply, 0);
        if let [ClientEffect::Wait { id, millis }] = client.step(true, 0, &mut last_id)[..] {
            pauses.push(millis);
            client.timer_done(id);
            client.step(true, 0, &mut last_id);
        }
    }
    (client, pauses)
}

/// Steps the shared poll and then each client, as the app does. Returns what they send.
fn step_all(polls: &mut SharedPolls, clients: &mut [&mut Client], id: &mut u64) -> Vec<Request> {
    let mut effects = polls.step(clients, 0, id);
    for client in clients {
        effects.extend(client.step(true, 0, id));
    }
    let mut requests = Vec::new();
    for effect in effects {
        let ClientEffect::Send { request, .. } = effect else { panic!("{effect:?}") };
        requests.push(request);
    }
    requests
}

#[test]
fn failures_and_early_answers_are_not_repeated_at_once() {
    let failures = std::iter::repeat_n(Reply::Failed { cause: "no route".into() }, 6);
    assert_eq!(after(failures).1, [250, 500, 1_000, 2_000, 4_000, 4_000]);
    assert_eq!(after(std::iter::repeat_n(news(&room(0)), 3)).1, [250, 500]);
}

#[test]
fn only_a_gomoku_server_can_say_that_a_game_is_gone() {
    for status in [200, 302, 403, 404] {
        let (client, _) = after([reply(status, "<html>Log in to the hotel</html>")]);
        assert_eq!(client.trouble(), Some(&Trouble::UnexpectedStatus(status)));
        assert!(!client.has_stopped());
    }
    let (mut client, _) = after([reply(404, Problem::NoGame.to_json())]);
    assert!(client.is_gone() && client.step(true, 0, &mut 9).is_empty());
}

#[test]
fn a_server_that_was_restored_from_a_backup_is_believed() {
    let mut later = room(0);
    later.join(token(1).key(), None, 0).unwrap();
    let (client, _) = after([news(&later), news(&room(0))]);
    assert_eq!(client.snapshot().unwrap().version, room(0).version());
}

#[test]
fn twenty_games_cost_one_poll() {
    let mut clients = Vec::from_iter((0..20).map(host));
    let mut clients = Vec::from_iter(&mut clients);
    let mut polls = SharedPolls::default();
    let mut id = 0;
    for _ in 0..3 {
        assert_eq!(step_all(&mut polls, &mut clients, &mut id).len(), 1);
        polls.answered(&mut clients, id, &reply(200, r#"{"games":[]}"#), 5_000);
    }
}

#[test]
fn a_client_that_meets_something_unknown_asks_for_an_update_and_sends_no_more() {
    let game = room(0).id();
    for goal in [Goal::Follow(game), Goal::Join(game), Goal::Create(Setup::quick()), Goal::Queue] {
        for (known, unknown) in NOVELTIES {
            let mut client = Client::new("a.org".parse().unwrap(), token(0), goal);
            let mut last_id = 0;
            client.step(true, 0, &mut last_id);
            let too_new = reply(200, json(0).replace(known, unknown));
            for id in 1..=last_id {
                client.answered(id, &too_new, 0);
            }
            assert!(client.is_outdated() && client.trouble().is_none(), "{goal:?}, {unknown}");
            assert_eq!(client.step(true, 0, &mut last_id), []);
            client.start_over();
            assert_eq!(client.step(true, 60_000, &mut last_id), []);
        }
    }
}

#[test]
fn an_unknown_field_or_a_broken_game_is_no_reason_to_update() {
    let (client, _) = after([reply(200, json(0).replacen('{', r#"{"later":1,"#, 1))]);
    assert!(client.snapshot().is_some() && !client.is_outdated());

    let illegal = json(0).replace(r#""actions":"""#, r#""actions":"g7 g7""#);
    let (client, pauses) = after([reply(200, illegal)]);
    assert!(!client.is_outdated());
    assert_eq!(pauses, [250]);
}

#[test]
fn an_outdated_client_keeps_its_seat_and_its_acts_and_can_still_leave() {
    let too_new = reply(200, json(0).replace("waiting", "adjourned"));
    let mut client = host(0);
    let mut id = 0;
    client.act(RoomAction::CallOff);
    client.step(false, 0, &mut id);
    client.answered(id, &too_new, 0);
    assert!(client.is_outdated() && client.is_unfinished() && !client.is_gone());
    assert_eq!(client.unconfirmed().count(), 1);

    client.leave();
    let effects = client.step(true, 0, &mut id);
    let [ClientEffect::Send { request, .. }] = &effects[..] else { panic!("{effects:?}") };
    assert!(request.body.as_ref().unwrap().contains("leave"));
    client.answered(id, &too_new, 0);
    assert!(client.is_gone());
}

#[test]
fn a_game_that_is_too_new_drops_out_of_the_shared_poll_and_the_others_go_on() {
    let mut clients = Vec::from_iter((0..3).map(host));
    let mut clients = Vec::from_iter(&mut clients);
    let mut polls = SharedPolls::default();
    let mut id = 0;
    step_all(&mut polls, &mut clients, &mut id);
    let too_new = json(0).replace("waiting", "adjourned");
    let changed = json(1).replace(r#""version":1"#, r#""version":2"#);
    let body = format!(r#"{{"games":[{too_new},{changed}]}}"#);
    polls.answered(&mut clients, id, &reply(200, body), 0);
    assert!(clients[0].is_outdated());
    assert_eq!(clients[1].snapshot().unwrap().version, 2);

    let requests = step_all(&mut polls, &mut clients, &mut id);
    let [poll] = &requests[..] else { panic!("{requests:?}") };
    let is_polled = |number| poll.body.as_ref().unwrap().contains(&room(number).id().to_string());
    assert_eq!([0, 1, 2].map(is_polled), [false, true, true]);
}
