use gomoku_online::{Client, Goal, Order, Problem, Reply, Room, Setup, SharedPolls, Trouble, Wire};

use crate::token;

fn room() -> Room {
    Room::open(token(0).key(), Setup::quick(), 0)
}

fn news(room: &Room) -> Reply {
    Ok((200, room.seen_by(Some(token(0).key()), 0).to_json()))
}

/// Gives a client these replies to its polls. Returns it, and how long it rested after each.
fn after(replies: impl IntoIterator<Item = Reply>) -> (Client, Vec<u32>) {
    let mut client = Client::new("a.org".parse().unwrap(), token(0), Goal::Follow(room().id()));
    let (mut last_id, mut rests) = (0, Vec::new());
    client.step(true, 0, &mut last_id);
    for reply in replies {
        client.answered(last_id, reply, 0);
        if let [Order::Wait { id, millis }] = client.step(true, 0, &mut last_id)[..] {
            rests.push(millis);
            client.timer_done(id);
            client.step(true, 0, &mut last_id);
        }
    }
    (client, rests)
}

#[test]
fn failures_and_hasty_answers_are_not_repeated_at_once() {
    let failures = std::iter::repeat_n(Err("no route".into()), 6);
    assert_eq!(after(failures).1, [250, 500, 1_000, 2_000, 4_000, 4_000]);
    assert_eq!(after([0; 3].map(|_| news(&room()))).1, [250, 500]);
}

#[test]
fn only_a_gomoku_server_can_say_that_a_game_is_gone() {
    for status in [200, 302, 403, 404] {
        let (client, _) = after([Ok((status, "<html>Log in to the hotel</html>".into()))]);
        assert_eq!((client.trouble(), client.is_gone()), (Some(&Trouble::Strange(status)), false));
    }
    let (mut client, _) = after([Ok((404, Problem::NoGame.to_json()))]);
    assert!(client.is_gone() && client.step(true, 0, &mut 9).is_empty());
}

#[test]
fn a_server_that_was_restored_from_a_backup_is_believed() {
    let mut later = room();
    later.join(token(1).key(), 0).unwrap();
    let (client, _) = after([news(&later), news(&room())]);
    assert_eq!(client.seen().unwrap().0.version, room().version());
}

#[test]
fn twenty_games_cost_one_poll_unless_the_server_turns_out_to_lack_it() {
    let mut clients = Vec::from_iter((0..20).map(|number| {
        let seen = Room::open(token(number).key(), Setup::quick(), 0)
            .seen_by(Some(token(number).key()), 0);
        Client::new("a.org".parse().unwrap(), token(number), Goal::Follow(seen.id))
            .resumed(Some((seen, 0)), vec![])
    }));
    let (mut clients, mut polls, mut id) =
        (Vec::from_iter(&mut clients), SharedPolls::default(), 0);
    let lacks_it = (404, Problem::NoRoute.to_json());
    for (requests, reply) in
        [(1, (200, r#"{"games":[]}"#.into())), (1, lacks_it.clone()), (20, lacks_it)]
    {
        let mut orders = polls.step(&mut clients, 0, &mut id);
        orders.extend(clients.iter_mut().flat_map(|client| client.step(true, 0, &mut id)));
        assert_eq!(orders.len(), requests);
        polls.answered(&mut clients, id, &Ok(reply), 5_000);
    }
}
