use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::num::NonZeroU32;
use std::path::PathBuf;

use clap::Parser;

/// Referees online games of Gomoku, and serves the browser app
#[derive(Parser)]
#[command(version)]
pub(crate) struct Args {
    /// An SQLite file, or a postgres:// address that several servers may share
    #[arg(long, env = "GOMOKU_DATABASE", hide_env_values = true, default_value = "gomoku.sqlite")]
    pub(crate) database: String,
    /// The built browser app. Without it, only the API is served
    #[arg(long, value_name = "FOLDER")]
    pub(crate) web: Option<PathBuf>,
    /// The address to listen on
    #[arg(long, default_value = "127.0.0.1")]
    host: IpAddr,
    /// Listen on every address, so that the local network can play
    #[arg(long, conflicts_with = "host")]
    lan: bool,
    /// With 0, any that is free
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// error, warn, info, or debug for a line for each request
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    pub(crate) log: tracing::Level,
    /// Serve counts of games, polls and errors at /metrics, for Prometheus
    #[arg(long)]
    pub(crate) metrics: bool,
    #[command(flatten, next_help_heading = "Limits")]
    pub(crate) limits: LimitArgs,
}

#[derive(Clone, Copy, clap::Args)]
pub(crate) struct LimitArgs {
    /// Take a client's address from the end of X-Forwarded-For, which a proxy of yours must set
    #[arg(long)]
    pub(crate) behind_proxy: bool,
    /// For each address, with five seconds' worth at once. Moves are counted apart from the rest
    #[arg(long, value_name = "N", default_value = "150")]
    pub(crate) requests_a_second: NonZeroU32,
    /// New games and places in the queue, for each address
    #[arg(long, value_name = "N", default_value = "6000")]
    pub(crate) games_an_hour: NonZeroU32,
    /// Waiting polls for each address
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub(crate) polls_an_address: u32,
    /// Waiting polls on this server
    #[arg(long, value_name = "N", default_value_t = 8_000)]
    pub(crate) max_polls: u32,
    /// Games in the database, counted once a minute
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    pub(crate) max_games: u64,
}

impl Args {
    pub(crate) fn address(&self) -> SocketAddr {
        let ip = if self.lan { Ipv4Addr::UNSPECIFIED.into() } else { self.host };
        SocketAddr::new(ip, self.port)
    }
}
