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

const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(5).unwrap();

/// Whom a request counts against: an IPv4 address, or the /64 of an IPv6 one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Caller(IpAddr);

pub(crate) struct Limits {
    args: LimitArgs,
    /// Moves have an allowance of their own, so that polls can't hold one up while its clock runs.
    requests: DefaultKeyedRateLimiter<(Caller, bool)>,
    games: DefaultKeyedRateLimiter<Caller>,
    polls: Mutex<Polls>,
    is_full: AtomicBool,
    warning: Once,
}

struct Polls {
    all: IntGauge,
    by_caller: HashMap<Caller, u32>,
}

/// Counts as a waiting poll until it is dropped.
pub(crate) struct WaitingPoll<'a>(&'a Limits, Caller);

impl Limits {
    pub(crate) fn new(args: LimitArgs, polls: IntGauge) -> Self {
        let rate = args.requests_a_second;
        let requests = Quota::per_second(rate).allow_burst(rate.saturating_mul(BURST_SECONDS));
        Self {
            args,
            requests: RateLimiter::keyed(requests),
            games: RateLimiter::keyed(Quota::per_hour(args.games_an_hour)),
            polls: Mutex::new(Polls { all: polls, by_caller: HashMap::new() }),
            is_full: AtomicBool::new(false),
            warning: Once::new(),
        }
    }

    pub(crate) fn caller(&self, peer: IpAddr, headers: &HeaderMap) -> Caller {
        Caller(match self.forwarded_for(headers).unwrap_or(peer).to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }

    /// If the header is there and can't be used, the operator is told once.
    fn forwarded_for(&self, headers: &HeaderMap) -> Option<IpAddr> {
        // The proxy appends the address that it saw. The client wrote whatever is before that.
        let list = headers.get_all("x-forwarded-for").iter().next_back()?.as_bytes();
        let last = String::from_utf8_lossy(list.rsplit(|&byte| byte == b',').next()?);
        let fault = match (self.args.behind_proxy, read_address(last.trim())) {
            (true, Some(address)) => return Some(address),
            (true, None) => "does not end with an address",
            (false, _) => "is not read without --behind-proxy",
        };
        self.warning.call_once(|| {
            tracing::warn!("X-Forwarded-For {fault}, so a proxy's clients share its limits");
        });
        None
    }

    pub(crate) fn count_request(&self, caller: Caller, is_move: bool) -> Result<(), Problem> {
        (self.requests.check_key(&(caller, is_move))).map_err(|_| {
            Problem::TooMany(format!("{} requests a second", self.args.requests_a_second))
        })
    }

    pub(crate) fn count_game(&self, caller: Caller) -> Result<(), Problem> {
        if self.is_full.load(Ordering::Relaxed) {
            let why = format!("the server is at its limit of {} games", self.args.max_games);
            return Err(Problem::Unavailable(why));
        }
        (self.games.check_key(&caller))
            .map_err(|_| Problem::TooMany(format!("{} new games an hour", self.args.games_an_hour)))
    }

    pub(crate) fn count_poll(&self, caller: Caller) -> Result<WaitingPoll<'_>, Problem> {
        let LimitArgs { max_polls, polls_an_address, .. } = self.args;
        let mut polls = self.polls();
        if polls.by_caller.get(&caller).copied().unwrap_or(0) >= polls_an_address {
            return Err(Problem::TooMany(format!("{polls_an_address} waiting polls")));
        } else if polls.all.get() >= max_polls.into() {
            let why = format!("the server is at its limit of {max_polls} waiting polls");
            return Err(Problem::Unavailable(why));
        }
        polls.all.inc();
        *polls.by_caller.entry(caller).or_default() += 1;
        Ok(WaitingPoll(self, caller))
    }

    pub(crate) fn max_games(&self) -> u64 {
        self.args.max_games
    }

    /// Notes how many games are stored, and forgets the addresses that have gone quiet.
    pub(crate) fn take_stock(&self, games: u64) {
        self.is_full.store(games >= self.args.max_games, Ordering::Relaxed);
        self.requests.retain_recent();
        self.games.retain_recent();
    }

    fn polls(&self) -> MutexGuard<'_, Polls> {
        self.polls.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Some proxies add the client's port, or put an IPv6 address in brackets.
fn read_address(text: &str) -> Option<IpAddr> {
    let with_port = text.parse().map(|it: SocketAddr| it.ip());
    with_port.or_else(|_| text.trim_matches(['[', ']']).parse()).ok()
}

impl Drop for WaitingPoll<'_> {
    fn drop(&mut self) {
        let mut polls = self.0.polls();
        polls.all.dec();
        if let Some(left @ 1..) = polls.by_caller.remove(&self.1).map(|count| count - 1) {
            polls.by_caller.insert(self.1, left);
        }
    }
}
