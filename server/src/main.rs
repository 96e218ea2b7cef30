//! The server of online play. docs/hosting.md says how to run it, and docs/api.md what it says.

mod api;
mod args;
mod heartbeat;
mod limits;
mod listen;
mod metrics;
mod news;
mod peers;
mod polls;
mod pool;
mod queue;
mod referee;
mod site;
mod store;
mod uptime;

use std::process::ExitCode;
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result};
use axum::Router;
use clap::Parser;

use crate::args::Args;
use crate::limits::Limits;
use crate::metrics::Metrics;
use crate::news::News;
use crate::referee::Referee;
use crate::store::Store;
use crate::uptime::Uptime;

#[tokio::main]
async fn main() -> ExitCode {
    let args = Args::parse();
    tracing_subscriber::fmt().with_max_level(args.log).with_writer(std::io::stderr).init();
    match run(args).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("gomoku-server: {error:#}");
            ExitCode::FAILURE
        }
    }
}

async fn run(args: Args) -> Result<()> {
    // Every waiting poll holds a connection, and the usual limit is 1,024.
    let files = rlimit::increase_nofile_limit(u64::MAX).context("the limit on open files")?;
    if files < 2 * u64::from(args.limits.max_polls) {
        tracing::warn!(files, "the limit on open files is below twice --max-polls");
    }
    let site_routes = match &args.web {
        Some(folder) => site::routes(folder)?,
        None => Router::new(),
    };
    let address = args.address();
    let listener = listen::bind(address)
        .with_context(|| format!("can't listen on {address}. Name another port with --port"))?;

    let store = Store::open(&args.database).await?;
    let news = News::start(&args.database, store.clone()).await?;
    let metrics = Metrics::new()?;
    let metrics_routes = if args.metrics { metrics.routes() } else { Router::new() };
    let limits = Limits::new(args.limits, metrics.polls.clone());
    let uptime = Uptime::start(&store).await?;
    let referee = Arc::new(Referee { store, uptime, news, limits, metrics });
    referee.sweep().await;
    tokio::spawn(Arc::clone(&referee).keep_sweeping());
    let heartbeat = tokio::spawn(Arc::clone(&referee.uptime).keep_beating(referee.store.clone()));

    let routes = api::routes(&referee).merge(metrics_routes).merge(site_routes);
    let stop_signal = listen::stop_signal()?;
    listen::print_addresses(listener.local_addr()?);
    let stop = async {
        stop_signal.await;
        tracing::info!("stopping");
        // The server takes no new request from here on, so it must not keep the games' clocks running.
        heartbeat.abort();
        referee.news.stop();
    };
    listen::serve(listener, routes, stop).await;
    referee.store.close().await;
    tracing::info!("stopped");
    Ok(())
}

/// The Unix time. Games do not use it: they are played by game time, which `Uptime` gives.
fn now_ms() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}
