//! How much one caller may ask for. The figures are stated in `docs/api.md`.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::Arc,
    time::{Duration, Instant},
};

use fourline_api::PlayerId;
use governor::{DefaultKeyedRateLimiter, Quota, clock::Clock};
use parking_lot::Mutex;

use super::error::{Error, Limit, Result};

pub const BODY_BYTES: usize = 16 * 1024;
/// For a bot's code, and for a pasted position, which may be the whole replay of a Kaggle episode.
pub const LARGE_BODY_BYTES: usize = 256 * 1024;
pub const BODY_TIME: Duration = Duration::from_secs(10);
const SOCKETS_PER_ADDRESS: usize = 1_000;
/// A match in the workshop calls this route for each move.
const WORKSHOP_TURNS: &str = "/api/workshop/turns";

/// Who a request counts against: an IPv4 address, or an IPv6 network of 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

pub struct Limits {
    pub enforced: bool,
    requests: RateLimit<Address>,
    workshop_turns: RateLimit<Address>,
    pub new_players: RateLimit<Address>,
    pub new_games: RateLimit<PlayerId>,
    pub new_events: RateLimit<Address>,
    pub wrong_codes: FailureLimit<PlayerId>,
    pub wrong_codes_by_address: FailureLimit<Address>,
    pub actions: RateLimit<PlayerId>,
    pub renames: RateLimit<PlayerId>,
    pub sign_ins: RateLimit<Address>,
    pub reactions: RateLimit<PlayerId>,
    pub exports: RateLimit<PlayerId>,
    pub downloads: RateLimit<PlayerId>,
    pub code_changes: RateLimit<PlayerId>,
    pub code_bytes: RateLimit<Address>,
    pub sockets: ConcurrencyLimit<Address>,
    pub connections: ConcurrencyLimit<Address>,
    pub analyses: RateLimit<Address>,
    pub open_analyses: ConcurrencyLimit<PlayerId>,
    pub open_analyses_by_address: ConcurrencyLimit<Address>,
}

impl Limits {
    pub fn new(enforced: bool) -> Self {
        let (ms, us) = (Duration::from_millis, Duration::from_micros);
        Self {
            enforced,
            requests: RateLimit::new(enforced, Limit::Requests, 4_000, ms(2)),
            workshop_turns: RateLimit::new(enforced, Limit::WorkshopTurns, 30_000, us(500)),
            new_players: RateLimit::new(enforced, Limit::NewPlayers, 300, ms(500)),
            new_games: RateLimit::new(enforced, Limit::NewGames, 60, ms(1_000)),
            new_events: RateLimit::new(enforced, Limit::NewEvents, 200, ms(10_000)),
            wrong_codes: RateLimit::new(enforced, Limit::WrongCodes, 10, ms(10_000)).into(),
            wrong_codes_by_address: RateLimit::new(enforced, Limit::WrongCodes, 500, ms(2_000))
                .into(),
            actions: RateLimit::new(enforced, Limit::Actions, 120, ms(33)),
            renames: RateLimit::new(enforced, Limit::Renames, 20, ms(30_000)),
            sign_ins: RateLimit::new(enforced, Limit::SignIns, 200, ms(500)),
            reactions: RateLimit::new(enforced, Limit::Reactions, 3, ms(5_000)),
            exports: RateLimit::new(enforced, Limit::Exports, 5, ms(60_000)),
            downloads: RateLimit::new(enforced, Limit::Exports, 20, ms(5_000)),
            code_changes: RateLimit::new(enforced, Limit::CodeChanges, 120, ms(200)),
            code_bytes: RateLimit::new(enforced, Limit::CodeChanges, 30_000_000, us(20)),
            sockets: ConcurrencyLimit::new(enforced, Limit::Sockets, SOCKETS_PER_ADDRESS),
            connections: ConcurrencyLimit::new(
                enforced,
                Limit::Connections,
                2 * SOCKETS_PER_ADDRESS,
            ),
            analyses: RateLimit::new(enforced, Limit::Analyses, 600, ms(25)),
            open_analyses: ConcurrencyLimit::new(enforced, Limit::OpenAnalyses, 3),
            open_analyses_by_address: ConcurrencyLimit::new(enforced, Limit::OpenAnalyses, 36),
        }
    }

    /// Moves in the workshop are counted apart, so that a class's matches cannot use up the
    /// requests that its pages and live games need.
    pub fn check_request(&self, address: Address, path: &str) -> Result<()> {
        if path == WORKSHOP_TURNS { &self.workshop_turns } else { &self.requests }.check(&address)
    }

    /// Frees the memory held for callers who have been quiet.
    pub fn forget_idle(&self) {
        [&self.requests, &self.new_players, &self.sign_ins, &self.analyses]
            .into_iter()
            .chain([&self.workshop_turns, &self.code_bytes, &self.new_events])
            .for_each(RateLimit::forget_idle);
        [&self.new_games, &self.actions, &self.renames, &self.reactions, &self.exports]
            .into_iter()
            .chain([&self.code_changes, &self.downloads])
            .for_each(RateLimit::forget_idle);
        self.wrong_codes.forget_idle();
        self.wrong_codes_by_address.forget_idle();
    }
}

pub trait Key: Clone + Eq + std::hash::Hash {}
impl<K: Clone + Eq + std::hash::Hash> Key for K {}

/// A limit on how often something happens.
pub struct RateLimit<K: Key> {
    limit: Limit,
    limiter: Option<DefaultKeyedRateLimiter<K>>,
}

impl<K: Key> RateLimit<K> {
    /// Allows `burst` at once, and one more after each `interval`.
    fn new(enforced: bool, limit: Limit, burst: u32, interval: Duration) -> Self {
        let quota = Quota::with_period(interval).zip(NonZeroU32::new(burst)).filter(|_| enforced);
        let limiter =
            |(quota, burst): (Quota, _)| DefaultKeyedRateLimiter::keyed(quota.allow_burst(burst));
        Self { limit, limiter: quota.map(limiter) }
    }

    pub fn check(&self, key: &K) -> Result<()> {
        self.check_many(key, 1)
    }

    /// `count` must not be more than is allowed at once.
    pub fn check_many(&self, key: &K, count: u32) -> Result<()> {
        let Some((limiter, count)) = self.limiter.as_ref().zip(NonZeroU32::new(count)) else {
            return Ok(());
        };
        let outcome = limiter.check_key_n(key, count).expect("it fits in a burst");
        outcome.map_err(|refusal| Error::TooFast {
            limit: self.limit,
            wait: refusal.wait_time_from(limiter.clock().now()),
        })
    }

    fn forget_idle(&self) {
        if let Some(limiter) = &self.limiter {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

/// A limit on how often a guess is wrong. Past it, a right guess is refused too, or the refusal
/// itself would tell which was which.
pub struct FailureLimit<K: Key> {
    failures: RateLimit<K>,
    blocked_until: Mutex<HashMap<K, Instant>>,
}

impl<K: Key> From<RateLimit<K>> for FailureLimit<K> {
    fn from(failures: RateLimit<K>) -> Self {
        Self { failures, blocked_until: Mutex::default() }
    }
}

impl<K: Key> FailureLimit<K> {
    /// Call it before each guess is judged.
    pub fn check(&self, key: &K) -> Result<()> {
        let until = self.blocked_until.lock().get(key).copied();
        let wait = until.and_then(|until| until.checked_duration_since(Instant::now()));
        wait.map_or(Ok(()), |wait| Err(Error::TooFast { limit: self.failures.limit, wait }))
    }

    pub fn count_failure(&self, key: &K) {
        if let Err(Error::TooFast { wait, .. }) = self.failures.check(key) {
            self.blocked_until.lock().insert(key.clone(), Instant::now() + wait);
        }
    }

    fn forget_idle(&self) {
        self.failures.forget_idle();
        self.blocked_until.lock().retain(|_, until| *until > Instant::now());
    }
}

/// A limit on how many things are open at once.
pub struct ConcurrencyLimit<K: Key> {
    limit: Limit,
    most: usize,
    open: Arc<Mutex<HashMap<K, usize>>>,
}

/// One place within a [`ConcurrencyLimit`], released on drop.
pub struct Permit<K: Key> {
    key: K,
    open: Arc<Mutex<HashMap<K, usize>>>,
}

impl<K: Key> ConcurrencyLimit<K> {
    pub fn new(enforced: bool, limit: Limit, most: usize) -> Self {
        Self { limit, most: if enforced { most } else { usize::MAX }, open: Arc::default() }
    }

    pub fn total(&self) -> usize {
        self.open.lock().values().sum()
    }

    /// Refuses as [`Self::acquire`] would, without taking a place.
    pub fn check(&self, key: &K) -> Result<()> {
        self.check_count(self.open.lock().get(key).copied().unwrap_or(0))
    }

    fn check_count(&self, count: usize) -> Result<()> {
        let too_many = Error::TooFast { limit: self.limit, wait: Duration::from_secs(1) };
        if count < self.most { Ok(()) } else { Err(too_many) }
    }

    pub fn acquire(&self, key: K) -> Result<Permit<K>> {
        let mut open = self.open.lock();
        let count = open.entry(key.clone()).or_default();
        self.check_count(*count)?;
        *count += 1;
        Ok(Permit { key, open: self.open.clone() })
    }
}

impl<K: Key> Drop for Permit<K> {
    fn drop(&mut self) {
        let mut open = self.open.lock();
        match open.get_mut(&self.key) {
            Some(count @ 2..) => *count -= 1,
            _ => drop(open.remove(&self.key)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_in_the_workshop_leave_an_address_its_other_requests() {
        let (limits, class) = (Limits::new(true), IpAddr::from([192, 0, 2, 1]).into());
        let turns = (0..).take_while(|_| limits.check_request(class, WORKSHOP_TURNS).is_ok());
        // 35 matches of 20 games that each fill the board.
        assert!(turns.count() >= 35 * 20 * 22);
        assert!(limits.check_request(class, "/").is_ok());
    }
}
