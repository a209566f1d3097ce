//! What outages do to the time that a mover has.

use std::sync::Arc;

/// How often outages that left a server working may restart one turn. Without a limit, one server
/// in a crash loop would stop every clock on the site.
const FRESH_ALLOWANCES: usize = 3;
/// A restart is recorded at its stop and at its start. Records this close together count as one.
const SAME_RESTART_MS: i64 = 10_000;

/// A crash, restart or stall of a server, or of the database.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outage {
    pub ended_at: i64,
    /// No server was working throughout it.
    pub was_total: bool,
}

/// The recent outages, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outages(pub Arc<[Outage]>);

impl Outages {
    pub fn latest_end(&self) -> i64 {
        self.0.last().map_or(0, |outage| outage.ended_at)
    }

    /// When the mover last got a full allowance, in a turn that began at `turn_start`.
    pub fn allowance_start(&self, turn_start: i64) -> i64 {
        let (mut start, mut count, mut same_restart_until) = (turn_start, 0, turn_start);
        for outage in self.0.iter().filter(|outage| outage.ended_at > turn_start) {
            let is_new_restart = outage.ended_at > same_restart_until;
            if outage.was_total || is_new_restart {
                count = if outage.was_total { 0 } else { count + 1 };
                same_restart_until = outage.ended_at + SAME_RESTART_MS;
            }
            if count <= FRESH_ALLOWANCES {
                start = outage.ended_at;
            }
        }
        start
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn start_after(turn_start: i64, seconds: &[i64], total: &[i64]) -> i64 {
        let outage = |second| Outage { ended_at: second * 1000, was_total: total.contains(second) };
        Outages(seconds.iter().map(outage).collect()).allowance_start(turn_start * 1000) / 1000
    }

    #[test]
    fn restarts_beside_a_healthy_server_renew_a_turn_three_times() {
        let restarts = [20, 21, 40, 41, 60, 61, 80, 81, 100, 101];
        assert_eq!(start_after(0, &restarts, &[]), 61);
        assert_eq!(start_after(30, &restarts, &[]), 81);
        assert_eq!(start_after(200, &restarts, &[]), 200);
        let crash_loop: Vec<_> = (1..500).collect();
        assert_eq!(start_after(0, &crash_loop, &[]), 33);
    }

    #[test]
    fn a_total_outage_always_renews_it() {
        let restarts = [20, 40, 60, 80, 100, 120];
        assert_eq!(start_after(0, &restarts, &restarts), 120);
        assert_eq!(start_after(0, &restarts, &[100]), 120);
    }
}
