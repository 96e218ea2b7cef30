//! What one address, and all of them together, may ask of this server.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use axum::http::HeaderMap;
use gomoku_online::Problem;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use prometheus::IntGauge;

use crate::args::LimitArgs;

/// A caller may send this many seconds' worth of requests at once.
const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(5).unwrap();
/// The first 64 bits. One customer usually has all the addresses that share them.
const IPV6_NETWORK_MASK: u128 = u128::MAX << 64;

/// Whom a request counts against: an IPv4 address, or the /64 of an IPv6 one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Caller(IpAddr);

pub(crate) struct Limits {
    args: LimitArgs,
    /// Moves have an allowance of their own, so that polls can't hold one up while its clock runs.
    moves: DefaultKeyedRateLimiter<Caller>,
    other_requests: DefaultKeyedRateLimiter<Caller>,
    games: DefaultKeyedRateLimiter<Caller>,
    polls: Mutex<Polls>,
    /// The database held `max_games` or more when it was last counted.
    is_full: AtomicBool,
    proxy_warning: Once,
}

/// How many polls are waiting.
struct Polls {
    all: IntGauge,
    by_caller: HashMap<Caller, u32>,
}

/// Counts as a waiting poll until it is dropped.
pub(crate) struct WaitingPoll<'a> {
    limits: &'a Limits,
    caller: Caller,
}

impl Limits {
    pub(crate) fn new(args: LimitArgs, polls: IntGauge) -> Self {
        let rate = args.requests_a_second;
        let requests = Quota::per_second(rate).allow_burst(rate.saturating_mul(BURST_SECONDS));
        Self {
            args,
            moves: RateLimiter::keyed(requests),
            other_requests: RateLimiter::keyed(requests),
            games: RateLimiter::keyed(Quota::per_hour(args.games_an_hour)),
            polls: Mutex::new(Polls { all: polls, by_caller: HashMap::new() }),
            is_full: AtomicBool::new(false),
            proxy_warning: Once::new(),
        }
    }

    pub(crate) fn caller(&self, peer: IpAddr, headers: &HeaderMap) -> Caller {
        let address = self.forwarded_for(headers).unwrap_or(peer);
        match address.to_canonical() {
            IpAddr::V4(ip) => Caller(ip.into()),
            IpAddr::V6(ip) => Caller(Ipv6Addr::from_bits(ip.to_bits() & IPV6_NETWORK_MASK).into()),
        }
    }

    /// The client's address, as the operator's proxy reports it.
    fn forwarded_for(&self, headers: &HeaderMap) -> Option<IpAddr> {
        let last_header = headers.get_all("x-forwarded-for").iter().next_back()?;
        if !self.args.behind_proxy {
            self.warn_of_proxy("is not read without --behind-proxy");
            return None;
        }
        // The proxy appends the address that it saw. The client wrote whatever is before that.
        let list = String::from_utf8_lossy(last_header.as_bytes());
        let last_entry = list.rsplit(',').next()?;
        let address = read_address(last_entry.trim());
        if address.is_none() {
            self.warn_of_proxy("does not end with an address");
        }
        address
    }

    fn warn_of_proxy(&self, fault: &str) {
        self.proxy_warning.call_once(|| {
            tracing::warn!("X-Forwarded-For {fault}, so a proxy's clients share its limits");
        });
    }

    pub(crate) fn count_request(&self, caller: Caller, is_move: bool) -> Result<(), Problem> {
        let limiter = if is_move { &self.moves } else { &self.other_requests };
        if limiter.check_key(&caller).is_err() {
            let limit = format!("{} requests a second", self.args.requests_a_second);
            return Err(Problem::TooMany(limit));
        }
        Ok(())
    }

    pub(crate) fn count_game(&self, caller: Caller) -> Result<(), Problem> {
        if self.is_full.load(Ordering::Relaxed) {
            let why = format!("the server is at its limit of {} games", self.args.max_games);
            return Err(Problem::Unavailable(why));
        }
        if self.games.check_key(&caller).is_err() {
            let limit = format!("{} new games an hour", self.args.games_an_hour);
            return Err(Problem::TooMany(limit));
        }
        Ok(())
    }

    pub(crate) fn count_poll(&self, caller: Caller) -> Result<WaitingPoll<'_>, Problem> {
        let LimitArgs { max_polls, polls_an_address, .. } = self.args;
        let mut polls = self.polls();
        let callers_polls = polls.by_caller.get(&caller).copied().unwrap_or(0);
        if callers_polls >= polls_an_address {
            return Err(Problem::TooMany(format!("{polls_an_address} waiting polls")));
        }
        if polls.all.get() >= max_polls.into() {
            let why = format!("the server is at its limit of {max_polls} waiting polls");
            return Err(Problem::Unavailable(why));
        }
        polls.all.inc();
        polls.by_caller.insert(caller, callers_polls + 1);
        Ok(WaitingPoll { limits: self, caller })
    }

    pub(crate) fn max_games(&self) -> u64 {
        self.args.max_games
    }

    pub(crate) fn note_stored_games(&self, games: u64) {
        self.is_full.store(games >= self.args.max_games, Ordering::Relaxed);
    }

    /// Frees the memory of the callers that have not been heard from lately.
    pub(crate) fn forget_quiet_callers(&self) {
        self.moves.retain_recent();
        self.other_requests.retain_recent();
        self.games.retain_recent();
    }

    fn polls(&self) -> MutexGuard<'_, Polls> {
        self.polls.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Some proxies add the client's port, or put an IPv6 address in brackets.
fn read_address(text: &str) -> Option<IpAddr> {
    if let Ok(with_port) = text.parse::<SocketAddr>() {
        return Some(with_port.ip());
    }
    text.trim_matches(['[', ']']).parse().ok()
}

impl Drop for WaitingPoll<'_> {
    fn drop(&mut self) {
        let mut polls = self.limits.polls();
        polls.all.dec();
        let Some(callers_polls) = polls.by_caller.get_mut(&self.caller) else { return };
        *callers_polls -= 1;
        if *callers_polls == 0 {
            polls.by_caller.remove(&self.caller);
        }
    }
}
