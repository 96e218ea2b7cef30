//! Connections: accepting them, and letting them finish at a stop.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::pin::pin;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket};
use tokio_io_timeout::TimeoutWriter;
use tower_http::add_extension::AddExtension;

/// How many connections may wait to be accepted, as when every client returns after a restart.
const BACKLOG: u32 = 4_096;
/// How long a request's headers may take to come. It also ends a connection that is idle.
const HEADER_TIMEOUT: Duration = Duration::from_secs(30);
/// How long a client may go without reading any of its answer.
const WRITE_TIMEOUT: Duration = Duration::from_secs(30);
const MAX_HEADER_BYTES: usize = 16 * 1_024;
/// How long the requests that are under way may take to finish, once the server is told to stop.
const STOP_TIMEOUT: Duration = Duration::from_secs(5);
/// The pause after a failure to accept a connection, as when the process has run out of files.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

pub(crate) fn bind(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    // On Unix this lets a restarted server take its port at once. On Windows it would let another
    // program take the port from this one.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Serves until `stop` is done. It stands in for `axum::serve`, which puts no limit on the size of
/// headers, on the time that they take, or on a client that stops reading.
pub(crate) async fn serve(listener: TcpListener, routes: Router, stop: impl Future<Output = ()>) {
    // With its state set, a router has nothing left to build for each request.
    let routes = routes.with_state(());
    let connections = GracefulShutdown::new();
    let mut stop = pin!(stop);
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIMEOUT)
        .max_buf_size(MAX_HEADER_BYTES);
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut stop => break,
        };
        match accepted {
            Ok((stream, peer)) => {
                stream.set_nodelay(true).ok();
                let service = TowerToHyperService::new(AddExtension::new(routes.clone(), peer));
                let mut stream = TimeoutWriter::new(stream);
                stream.set_timeout(Some(WRITE_TIMEOUT));
                let connection = http.serve_connection(TokioIo::new(Box::pin(stream)), service);
                tokio::spawn(connections.watch(connection));
            }
            Err(error) => {
                tracing::warn!(%error, "can't accept a connection");
                tokio::time::sleep(ACCEPT_PAUSE).await;
            }
        }
    }
    drop(listener);
    tokio::time::timeout(STOP_TIMEOUT, connections.shutdown()).await.ok();
}

#[cfg(unix)]
pub(crate) fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub(crate) fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { tokio::signal::ctrl_c().await.unwrap_or_default() })
}

/// Tells the operator which addresses to give to the apps.
pub(crate) fn print_addresses(bound: SocketAddr) {
    let addresses =
        if bound.ip().is_unspecified() { private_addresses(bound.port()) } else { vec![bound] };
    for address in addresses {
        println!("Serving on http://{address}");
    }
}

/// This machine's addresses on the local network. The apps refuse plain HTTP to a public one.
fn private_addresses(port: u16) -> Vec<SocketAddr> {
    let mut addresses = Vec::new();
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        if let IpAddr::V4(ip) = interface.ip()
            && ip.is_private()
        {
            addresses.push(SocketAddr::new(ip.into(), port));
        }
    }
    if addresses.is_empty() {
        tracing::warn!("this machine has no private address, so other devices will need HTTPS");
        addresses.push(SocketAddr::new(Ipv4Addr::LOCALHOST.into(), port));
    }
    addresses
}
