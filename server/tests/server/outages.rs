//! PostgreSQL fails behind a relay on loopback.

use std::process::Command;
use std::time::Duration;

use tokio::io::copy_bidirectional;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::broadcast;
use tokio::task::JoinSet;

use crate::harness::{Database, Server};
use crate::{play_with_polls_waiting, seated};

/// Far more than any recovery takes. It only keeps a failing test from hanging.
const TIMEOUT: Duration = Duration::from_secs(30);

/// What befalls the connections that are open. Later ones work.
#[derive(Clone, Copy, Debug)]
enum Outage {
    Reset,
    /// As in a restart.
    Close,
    /// As in a failover.
    Silence,
}

/// Puts a relay before the database, and returns the way to break it.
async fn relay(database: &mut Database) -> broadcast::Sender<Outage> {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let postgres = database.address.split(['@', '/']).nth_back(1).unwrap().to_owned();
    database.address =
        database.address.replace(&postgres, &listener.local_addr().unwrap().to_string());
    let (outages, first) = broadcast::channel(1);
    tokio::spawn(async move {
        while let Ok((mut near, _)) = listener.accept().await {
            let (mut far, mut outage) =
                (TcpStream::connect(&postgres).await.unwrap(), first.resubscribe());
            tokio::spawn(async move {
                tokio::select! {
                    _ = copy_bidirectional(&mut near, &mut far) => {}
                    Ok(outage) = outage.recv() => match outage {
                        Outage::Reset => near.set_zero_linger().unwrap(),
                        Outage::Close => {}
                        Outage::Silence => std::future::pending().await,
                    }
                }
            });
        }
    });
    outages
}

/// The statuses of enough requests at once to take every connection.
async fn crowd(server: &Server) -> Vec<u16> {
    let mut requests = JoinSet::new();
    for _ in 0..40 {
        let mut client = server.client(None);
        requests.spawn(async move { client.send("GET /health", "").await.0 });
    }
    tokio::time::timeout(TIMEOUT, requests.join_all()).await.expect("no answer")
}

async fn play_on_after(outage: Outage) {
    let mut database = Database::new().await;
    let outages = relay(&mut database).await;
    let servers = [database.serve(""), database.serve("")];
    let clients = seated(servers.each_ref()).await;
    assert_eq!(crowd(&servers[0]).await, [200; 40]);
    outages.send(outage).unwrap();
    // The relay acts in tasks of its own.
    tokio::time::sleep(Duration::from_millis(200)).await;
    assert_eq!(crowd(&servers[0]).await, [200; 40]);
    play_with_polls_waiting(clients).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn a_reset_costs_no_request_and_no_news() {
    play_on_after(Outage::Reset).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn a_restart_costs_no_request_and_no_news() {
    play_on_after(Outage::Close).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn a_failover_costs_no_request_and_no_news() {
    play_on_after(Outage::Silence).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn silent_connections_do_not_hold_up_a_stop() {
    let mut database = Database::new().await;
    let outages = relay(&mut database).await;
    let mut server = database.serve("");
    crowd(&server).await;
    outages.send(Outage::Silence).unwrap();
    tokio::time::timeout(Duration::from_millis(300), crowd(&server)).await.ok();
    assert!(Command::new("kill").arg(server.process.id().to_string()).status().unwrap().success());
    let stopped = async {
        while server.process.try_wait().unwrap().is_none() {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    tokio::time::timeout(TIMEOUT, stopped).await.expect("the server did not stop");
    assert!(server.process.wait().unwrap().success());
}
