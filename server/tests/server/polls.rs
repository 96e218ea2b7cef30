use std::time::Duration;

use gomoku_online::{Greeting, PollAnswer, Setup, Wire};

use crate::harness::{Database, token};
use crate::{game, woken};

/// A poll for the games that these seats open, each after this version.
fn poll(seats: impl Iterator<Item = u64>, after: &str) -> String {
    let game = |seat| {
        format!(
            r#"{{"id":"{}","token":"{}","after":{after}}}"#,
            token(seat).key().game(),
            token(seat)
        )
    };
    format!(r#"{{"games":[{}]}}"#, Vec::from_iter(seats.map(game)).join(","))
}

fn greeting(name: &str) -> String {
    Some(Greeting { name: name.parse().ok(), days: None }).to_json()
}

#[tokio::test]
async fn one_poll_brings_the_news_of_any_of_twenty_games() {
    let database = Database::new().await;
    let server = database.serve("--max-polls 1");
    for seat in 0..20 {
        server.client(seat).opens().await;
    }
    let mut client = server.client(0);
    let mut hear = async |poll: String| {
        PollAnswer::from_json(&woken(client.send("POST /v1/poll", &poll)).await.1).unwrap()
    };
    let all = hear(poll(0..21, "null")).await;
    assert_eq!((all.games.len(), all.gone), (20, vec![token(20).key().game()]));
    assert!(all.games.iter().all(|game| game.you.is_some()));

    let join = async {
        tokio::time::sleep(Duration::from_millis(100)).await;
        let route = format!("POST /v1/games/{}/join", token(13).key().game());
        server.client(99).sees(&route, &greeting("<Bob>")).await
    };
    let (news, joined) = tokio::join!(hear(poll(0..20, "1")), join);
    let [game] = &news.games[..] else { panic!("{news:?}") };
    assert_eq!((game.id, game.names), (joined.id, [None, "<Bob>".parse().ok()]));

    database.run(&format!("UPDATE games SET room = '' WHERE id = '{}'", game.id)).await;
    let rest = hear(poll(0..20, "null")).await;
    assert_eq!((rest.games.len(), rest.gone.len()), (19, 0));
    let (status, body) = client.send("POST /v1/poll", &poll(0..33, "1")).await;
    assert!(status == 400 && body.contains("1 to 32 games"), "{body}");
}

#[tokio::test]
async fn a_poll_says_who_is_there_and_so_starts_the_clock() {
    let database = Database::new().await;
    let server = database.serve("");
    let [mut host, mut guest] = [server.client(0), server.client(1)];
    host.sees("POST /v1/games", &Setup::quick().to_json().replacen('{', r#"{"greeting":{},"#, 1))
        .await;
    guest.sees(&format!("POST {}/join", game()), &greeting("")).await;
    host.plays(0, "g7").await;
    guest.plays(1, "h8").await;
    assert!(host.sees(&format!("GET {}?away=true", game()), "").await.is_paused);
    assert!(host.looks().await.is_running());
}
