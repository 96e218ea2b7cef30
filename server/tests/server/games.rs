use std::time::Duration;

use gomoku_online::{Room, Setup, Stage, Wire, timeouts};
use gomoku_rules::{Settings, Size, WinRule};
use tokio::task::JoinSet;

use crate::harness::{Database, token};
use crate::{FIVE, act, game, now_ms, play_with_polls_waiting, scattered, seated, woken};

#[tokio::test]
async fn each_move_wakes_the_opponent() {
    let database = Database::new().await;
    let server = database.serve("");
    play_with_polls_waiting(seated([&server; 2]).await).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: servers on one SQLite file can't wake each other"]
async fn a_move_wakes_the_opponent_on_another_server_even_after_a_lost_connection() {
    let database = Database::new().await;
    let servers = [database.serve(""), database.serve("")];
    let clients = seated(servers.each_ref()).await;
    let listeners =
        "FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'";
    database.run(&format!("SELECT 1 / COUNT(pg_terminate_backend(pid)) {listeners}")).await;
    play_with_polls_waiting(clients).await;
}

#[tokio::test]
async fn two_servers_with_a_player_on_each_share_one_game() {
    let database = Database::new().await;
    let servers = [database.serve(""), database.serve("")];
    let mut clients = seated(servers.each_ref()).await;
    for (index, action) in FIVE.into_iter().enumerate() {
        let played = clients[index % 2].plays(index, action).await;
        assert_eq!(clients[1 - index % 2].awaits(played.version - 1).await.game, played.game);
    }
    assert_eq!(clients[1].looks().await.stage, Stage::Over);
}

#[tokio::test]
async fn of_simultaneous_joins_or_moves_exactly_one_lands() {
    let database = Database::new().await;
    let servers = [database.serve(""), database.serve("")];
    servers[0].client(0).opens().await;
    for path in ["join", "actions"] {
        let mut rivals = JoinSet::new();
        for number in 1..=12 {
            let mut client =
                servers[number % 2].client(if path == "join" { number as u64 } else { 0 });
            let (route, body) = (format!("POST {}/{path}", game()), act(0, &format!("a{number}")));
            rivals.spawn(async move { client.send(&route, &body).await.0 });
        }
        let mut statuses = rivals.join_all().await;
        statuses.sort();
        assert_eq!(statuses, [[200].as_slice(), &[409; 11]].concat(), "{path}");
    }
    assert_eq!(servers[1].client(None).looks().await.index(), 1);
}

#[tokio::test]
async fn a_link_claims_nothing_and_only_a_seats_token_acts() {
    let database = Database::new().await;
    let server = database.serve("");
    let opened = server.client(0).opens().await;
    assert_eq!(server.client(0).opens().await.id, opened.id);
    assert_eq!(server.client(7).looks().await.stage, Stage::Waiting);

    let [mut host, _] = seated([&server; 2]).await;
    let route = format!("POST {}/actions", game());
    assert_eq!(server.client(None).send(&route, &act(0, "g7")).await.0, 401);
    assert_eq!(server.client(7).send(&route, &act(0, "g7")).await.0, 403);
    assert_eq!(server.client(1).send(&route, &act(0, "g7")).await.0, 409);
    assert_eq!(host.plays(0, "g7").await.version, host.plays(0, "g7").await.version);
    let watched = server.client(7).looks().await;
    assert_eq!((watched.you, watched.index()), (None, 1));

    let select = sqlx::query_scalar::<_, String>("SELECT room FROM games");
    let stored = select.fetch_one(&mut database.connect().await).await.unwrap();
    assert!(
        stored.contains(&token(0).key().to_string()) && !stored.contains(&token(0).to_string())
    );
}

#[tokio::test]
async fn a_kill_in_mid_game_loses_no_confirmed_move() {
    let database = Database::new().await;
    let mut server = database.serve("");
    seated([&server; 2]).await;
    let mut confirmed = 0;
    for round in 1..=4 {
        let mut clients = [server.client(0), server.client(1)];
        for _ in 0..round {
            clients[confirmed % 2].plays(confirmed, &scattered(confirmed)).await;
            confirmed += 1;
        }
        let (route, body) =
            (format!("POST {}/actions", game()), act(confirmed, &scattered(confirmed)));
        let kill = async {
            tokio::time::sleep(Duration::from_millis(round - 1)).await;
            drop(server);
        };
        let (in_flight, ()) = tokio::join!(clients[confirmed % 2].try_send(&route, &body), kill);
        confirmed += usize::from(matches!(in_flight, Ok((200, _))));

        server = database.serve("");
        let stones: Vec<_> =
            server.client(0).looks().await.game.stones().map(|point| point.to_string()).collect();
        assert_eq!(stones[..confirmed], (0..confirmed).map(scattered).collect::<Vec<_>>());
    }
}

#[tokio::test]
async fn a_deadline_wakes_the_poll_and_an_old_game_expires() {
    let database = Database::new().await;
    let server = database.serve("");
    server.client(0).opens().await;
    let now = now_ms();
    let opened_ago =
        |millis: u64| Room::open(token(0).key(), Setup::quick(), None, now - millis).unwrap();

    database.replace(&opened_ago(timeouts::JOIN_MS - 500)).await;
    assert_eq!(woken(server.client(0).awaits(1)).await.stage, Stage::CalledOff);
    assert_eq!(database.serve("").client(0).looks().await.stage, Stage::CalledOff);

    database.replace(&opened_ago(timeouts::JOIN_MS + timeouts::EXPIRY_MS + 1)).await;
    let (status, body) = database.serve("").client(0).send(&format!("GET {}", game()), "").await;
    assert!(status == 404 && body.contains("no-game"), "{body}");
}

#[tokio::test]
async fn renju_is_shown_with_or_without_the_knows_query_and_a_foul_is_refused() {
    let database = Database::new().await;
    let server = database.serve("");
    let setup =
        Setup { settings: Settings::standard(Size::TOURNAMENT, WinRule::Renju), ..Setup::quick() };
    let mut clients = [server.client(0), server.client(1)];
    clients[0].sees("POST /v1/games", &setup.to_json()).await;
    for route in [format!("GET {}", game()), format!("POST {}/join", game())] {
        for query in ["?knows=caro", "?knows=renju", ""] {
            assert_eq!(clients[1].sees(&format!("{route}{query}"), "").await.setup, setup);
        }
    }
    for (index, point) in "f8 a1 g8 a3 h6 a5 h7 a7".split(' ').enumerate() {
        clients[index % 2].plays(index, point).await;
    }
    let (status, body) = clients[0].send(&format!("POST {}/actions", game()), &act(8, "h8")).await;
    assert!(status == 409 && body.contains("two threes"), "{body}");
}
