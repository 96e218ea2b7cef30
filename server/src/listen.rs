//! Connections: accepting them, and letting them finish at a stop.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::pin::pin;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio_io_timeout::TimeoutWriter;
use tower_http::add_extension::AddExtension;

/// For a request's headers, and so also for the next request of an idle connection.
const HEADER_TIMEOUT: Duration = Duration::from_secs(30);
/// For a client to take any more of an answer.
const WRITE_TIMEOUT: Duration = Duration::from_secs(30);
const MAX_HEADER_BYTES: usize = 16 * 1_024;
const STOP_TIMEOUT: Duration = Duration::from_secs(5);
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

/// axum's own loop has no limit on headers, in bytes or in time, nor on a client that stops reading.
pub(crate) async fn serve(listener: TcpListener, routes: Router, stop: impl Future<Output = ()>) {
    // With its state set, a router has nothing left to build for each request.
    let (routes, connections, mut stop) =
        (routes.with_state(()), GracefulShutdown::new(), pin!(stop));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIMEOUT)
        .max_buf_size(MAX_HEADER_BYTES);
    loop {
        match tokio::select! { accepted = listener.accept() => accepted, () = &mut stop => break } {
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
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
    })
}

#[cfg(not(unix))]
pub(crate) fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { tokio::signal::ctrl_c().await.unwrap_or_default() })
}

/// Of all the machine's addresses, the apps take plain HTTP from the private ones only.
pub(crate) fn print_addresses(bound: SocketAddr) {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let others =
        interfaces.iter().filter(|it| matches!(it.ip(), IpAddr::V4(ip) if ip.is_private()));
    let mut addresses: Vec<SocketAddr> = (others.filter(|_| bound.ip().is_unspecified()))
        .map(|interface| SocketAddr::new(interface.ip(), bound.port()))
        .collect();
    if !bound.ip().is_unspecified() {
        addresses.push(bound);
    } else if addresses.is_empty() {
        tracing::warn!("this machine has no private address, so other devices will need HTTPS");
        addresses.push(SocketAddr::new(Ipv4Addr::LOCALHOST.into(), bound.port()));
    }
    addresses.iter().for_each(|address| println!("Serving on http://{address}"));
}
