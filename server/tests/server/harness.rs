//! Real server processes on loopback, over a fresh database, and a plain HTTP client.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use axum::body::Body;
use gomoku_online::Token;
use hyper::client::conn::http1::{self, SendRequest};
use hyper_util::rt::TokioIo;
use sqlx::{AnyConnection, Connection, Executor};
use tokio::net::TcpStream;

/// An SQLite file or, if `GOMOKU_TEST_POSTGRES` names a PostgreSQL server, a new database on that.
pub(crate) struct Database {
    pub(crate) address: String,
    pub(crate) folder: tempfile::TempDir,
}

pub(crate) struct Server {
    pub(crate) process: Child,
    pub(crate) address: String,
}

/// An HTTP client with one connection, which it makes when it first needs it.
pub(crate) struct TestClient {
    address: String,
    authorization: Option<String>,
    pub(crate) forwarded_for: String,
    sender: Option<SendRequest<Body>>,
}

pub(crate) fn token(number: u64) -> Token {
    Token::derive(b"a secret for the tests", number)
}

impl Database {
    pub(crate) async fn new() -> Self {
        sqlx::any::install_default_drivers();
        let folder = tempfile::tempdir().unwrap();
        let Ok(postgres) = std::env::var("GOMOKU_TEST_POSTGRES") else {
            return Self {
                address: folder.path().join("games.sqlite").display().to_string(),
                folder,
            };
        };
        let name = format!("test_{}", getrandom::u64().unwrap());
        let mut admin = AnyConnection::connect(&format!("{postgres}/postgres")).await.unwrap();
        admin.execute(&*format!("CREATE DATABASE {name}")).await.unwrap();
        Self { address: format!("{postgres}/{name}"), folder }
    }

    /// Goes behind the servers' backs, as time and operators do.
    pub(crate) async fn connect(&self) -> AnyConnection {
        let scheme = if self.address.starts_with("postgres") { "" } else { "sqlite:" };
        AnyConnection::connect(&format!("{scheme}{}", self.address)).await.unwrap()
    }

    pub(crate) fn command(&self, flags: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku-server"));
        command.args(["--port", "0", "--database", &self.address]);
        command.args(if flags.contains("--log") { &[][..] } else { &["--log", "error"] });
        command.args(flags.split_whitespace());
        command
    }

    pub(crate) fn serve(&self, flags: &str) -> Server {
        Server::start(self.command(flags))
    }
}

impl Server {
    pub(crate) fn start(mut command: Command) -> Self {
        let process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut server = Server { process, address: String::new() };
        let first_line = BufReader::new(server.process.stdout.take().unwrap()).lines().next();
        server.address = first_line.expect("no server").unwrap().replace("Serving on http://", "");
        server
    }

    /// A client for the seat with this number, or for a visitor with no token.
    pub(crate) fn client(&self, seat: impl Into<Option<u64>>) -> TestClient {
        TestClient {
            address: self.address.clone(),
            authorization: seat.into().map(|seat| format!("Bearer {}", token(seat))),
            forwarded_for: String::new(),
            sender: None,
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

impl TestClient {
    /// `route` is a method and a path.
    pub(crate) async fn try_send(
        &mut self,
        route: &str,
        body: &str,
    ) -> anyhow::Result<(u16, String)> {
        let mut sender = match self.sender.take().filter(|sender| !sender.is_closed()) {
            Some(sender) => sender,
            None => {
                let stream = TcpStream::connect(&self.address).await?;
                stream.set_nodelay(true)?;
                let (sender, connection) = http1::handshake(TokioIo::new(stream)).await?;
                tokio::spawn(connection);
                sender
            }
        };
        let (method, path) = route.split_once(' ').unwrap();
        let mut request =
            hyper::Request::builder().method(method).uri(path).header("host", &self.address);
        if !self.forwarded_for.is_empty() {
            request = request.header("x-forwarded-for", &self.forwarded_for);
        }
        if let Some(authorization) = &self.authorization {
            request = request.header("authorization", authorization);
        }
        sender.ready().await?;
        let response = sender.send_request(request.body(Body::from(body.to_owned()))?).await?;
        let status = response.status().as_u16();
        let body = axum::body::to_bytes(Body::new(response.into_body()), usize::MAX).await?;
        self.sender = Some(sender);
        Ok((status, String::from_utf8(body.into())?))
    }
}
