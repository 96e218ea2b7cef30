use std::process::Stdio;
use std::time::Duration;

use gomoku_online::{Setup, Wire};
use gomoku_rules::Player;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::task::JoinSet;

use crate::harness::{Database, Server};
use crate::{FIVE, act, game, seated};

#[tokio::test]
async fn bad_input_gets_a_status_and_its_cause() {
    let database = Database::new().await;
    let server = database.serve("");
    let [mut host, _] = seated([&server; 2]).await;
    let (create, play) = ("POST /v1/games".to_owned(), format!("POST {}/actions", game()));
    let setup = Setup::quick().to_json();
    for (route, body, status, cause) in [
        (&create, setup.replace("13", "40"), 400, "a board has 9 to 20 lines, not 40"),
        (&create, setup.replace("standard", "<b>"), 400, "<b>"),
        (&create, setup.replacen('{', r#"{"greeting":{"days":1},"#, 1), 400, "and no clock"),
        (
            &format!("POST {}/join", game()),
            r#"{"greeting":{"name":"\u202e"}}"#.into(),
            400,
            "a name",
        ),
        (&"POST /v1/poll".into(), " ".repeat(4_097), 413, "limit of 4096 bytes"),
        (&create, "{".into(), 400, "EOF"),
        (&create, setup.clone() + &" ".repeat(1_024), 413, "limit of 1024 bytes"),
        (&"POST /v1/queue".into(), " ".repeat(1_025), 413, "limit of 1024 bytes"),
        (&play, act(0, "jump"), 400, "jump"),
        (&play, act(99_999, "g7"), 400, "99999"),
        (&format!("GET {}?after=soon", game()), String::new(), 400, "after"),
        (&"GET /v1/games/%ff'--".into(), String::new(), 404, "no-game"),
        (&"GET /v1/nothing".into(), String::new(), 404, "no-route"),
        (&"GET /v1/queue".into(), String::new(), 404, "no-route"),
    ] {
        let answer = server.client(0).send(route, &body).await;
        assert!(answer.0 == status && answer.1.contains(cause), "{route} {body}: {answer:?}");
    }
    assert_eq!(host.looks().await.version, 2);
}

#[tokio::test]
async fn requests_are_limited_by_the_address_that_can_be_trusted() {
    let database = Database::new().await;
    for (flags, is_limited) in [("", true), ("--behind-proxy", false)] {
        let server = database.serve(&format!("--requests-a-second 1 {flags}"));
        for (forwarded, is_limited) in [
            ("192.0.2.N", is_limited),
            ("203.0.113.N:443", is_limited),
            ("[2001:db8:N::1]:443", is_limited),
            ("[2001:db9:N::1]", is_limited),
            ("198.51.100.2:N", true),
            ("192.0.2.N, 198.51.100.1", true),
            ("2001:db8::N", true),
        ] {
            let (mut client, mut statuses) = (server.client(None), Vec::new());
            for number in 0..30 {
                client.forwarded_for = forwarded.replace('N', &number.to_string());
                statuses.push(client.send("GET /v1/nothing", "").await.0);
            }
            assert_eq!(statuses.contains(&429), is_limited, "{flags} {forwarded}");
        }
    }
}

#[tokio::test]
async fn new_games_are_limited_but_a_repeat_is_not_new() {
    let database = Database::new().await;
    let setup = Setup::quick().to_json();
    for (flags, status) in [("--games-an-hour 2", 429), ("--max-games 1", 503)] {
        let server = database.serve(flags);
        for _ in 0..3 {
            server.client(0).opens().await;
            assert_eq!(server.client(1).send("POST /v1/queue", "").await.0, 204);
        }
        assert_eq!(server.client(2).send("POST /v1/games", &setup).await.0, status);
        assert_eq!(server.client(2).send("POST /v1/queue", "").await.0, status);
    }
}

#[tokio::test]
async fn waiting_polls_are_limited_and_give_their_places_back() {
    for (flags, status) in [("--polls-an-address 2", 429), ("--max-polls 2", 503)] {
        let database = Database::new().await;
        let server = database.serve(flags);
        let mut clients = seated([&server; 2]).await;
        for (index, point) in ["g7", "h8"].into_iter().enumerate() {
            let mut polls = JoinSet::new();
            for _ in 0..3 {
                let (mut client, route) =
                    (server.client(None), format!("GET {}?after={}", game(), index + 2));
                polls.spawn(async move { client.send(&route, "").await.0 });
            }
            assert_eq!(polls.join_next().await.unwrap().unwrap(), status);
            clients[index].plays(index, point).await;
            assert_eq!(polls.join_all().await, [200, 200]);
        }
    }
}

#[tokio::test]
async fn a_forwarded_address_that_cannot_be_used_is_logged_once() {
    let database = Database::new().await;
    for (flags, cause) in [("", "without --behind-proxy"), ("--behind-proxy", "does not end with")]
    {
        let mut command = database.command(&format!("--log warn {flags}"));
        command.stderr(Stdio::piped());
        let mut server = Server::start(command);
        let (mut client, log) = (server.client(None), server.process.stderr.take().unwrap());
        client.forwarded_for = "unknown".into();
        for _ in 0..2 {
            assert_eq!(client.send("GET /health", "").await.0, 200);
        }
        drop(server);
        assert_eq!(std::io::read_to_string(log).unwrap().matches(cause).count(), 1, "{flags}");
    }
}

#[tokio::test]
async fn polls_over_the_limit_hold_up_no_move() {
    let database = Database::new().await;
    let server = database.serve("--requests-a-second 1");
    let [mut host, mut guest] = seated([&server; 2]).await;
    while guest.send(&format!("GET {}", game()), "").await.0 != 429 {}
    assert_eq!(host.plays(0, "g7").await.index(), 1);
}

/// The shortest games ask the most of the queue: 30 places every nine seconds.
#[tokio::test]
async fn the_defaults_carry_a_class_of_30_behind_one_address() {
    let database = Database::new().await;
    let server = database.serve("");
    let mut class = JoinSet::new();
    for pupil in 0..30 {
        let (mut moves, mut polls) = (server.client(pupil), server.client(pupil));
        class.spawn(async move {
            let mut seen = moves.sees("POST /v1/queue?wait=true", "").await;
            let path = format!("/v1/games/{}", seen.id);
            while let Some(point) = FIVE.get(usize::from(seen.index())) {
                let (index, poll) =
                    (seen.index().into(), format!("GET {path}?after={}", seen.version));
                let play = async {
                    if seen.you == Some(Player::ALL[index % 2]) {
                        tokio::time::sleep(Duration::from_secs(1)).await;
                        moves.sees(&format!("POST {path}/actions"), &act(index, point)).await;
                    }
                };
                (seen, ()) = tokio::join!(polls.sees(&poll, ""), play);
            }
        });
    }
    class.join_all().await;

    // An hour of such games takes 12,000 places. The allowance starts full, and fills once in it.
    let help = String::from_utf8(database.command("--help").output().unwrap().stdout).unwrap();
    let (_, rest) = help.split_once("--games-an-hour").unwrap();
    let default: u32 =
        rest.split(['[', ']']).nth(1).unwrap().replace("default: ", "").parse().unwrap();
    assert!(2 * default >= 30 * 3_600 / 9);
}

#[tokio::test]
async fn a_cancelled_link_makes_way_for_a_new_game_and_one_that_is_out_does_not() {
    let database = Database::new().await;
    let server = database.serve("");
    server.client(0).opens().await;
    server.client(0).plays(0, "leave").await;
    server.client(1).opens().await;
    let look = format!("GET {}", game());
    assert_eq!(database.serve("--max-games 3").client(2).send(&look, "").await.0, 200);

    let server = database.serve("--max-games 2");
    assert_eq!(server.client(2).send(&look, "").await.0, 404);
    server.client(2).opens().await;
    let setup = Setup::quick().to_json();
    assert_eq!(
        database.serve("--max-games 2").client(3).send("POST /v1/games", &setup).await.0,
        503
    );
}

#[tokio::test]
async fn a_download_that_has_stalled_is_closed() {
    // More than the sockets' buffers can hold.
    const FILE_BYTES: u64 = 64 << 20;
    let database = Database::new().await;
    let web = database.folder.path();
    std::fs::write(web.join("index.html"), "the app").unwrap();
    std::fs::File::create(web.join("large")).unwrap().set_len(FILE_BYTES).unwrap();
    let server = database.serve(&format!("--web {}", web.display()));
    let mut stream = TcpStream::connect(&server.address).await.unwrap();
    stream.write_all(b"GET /large HTTP/1.1\r\nhost: a\r\nconnection: close\r\n\r\n").await.unwrap();
    tokio::time::sleep(Duration::from_secs(36)).await;
    let received = tokio::io::copy(&mut stream, &mut tokio::io::sink()).await.unwrap();
    assert!((1..FILE_BYTES).contains(&received), "{received}");
}
