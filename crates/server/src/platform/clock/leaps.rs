//! Keeping site time steady when the date leaps, as a pure function.

use super::DAY_MS;

/// Clocks that differ by less than this agree.
const TOLERANCE_MS: i64 = 500;
/// A server that has just learnt of another's new offset, or of being behind, is less sure.
const WIDE_TOLERANCE_MS: i64 = 3_000;
/// A longer time since any server ran cannot be told from a wrong date, and does not count.
const LONGEST_STOP_MS: i64 = 7 * DAY_MS;

/// What the database says.
#[derive(Clone, Copy)]
pub struct Shared {
    /// The date plus `offset`.
    pub time: i64,
    pub offset: i64,
    /// The latest site time that any server has recorded, or 0 in a new database.
    pub latest: i64,
}

/// What a running server has counted on its monotonic clock, and the offset that it last saw.
#[derive(Clone, Copy)]
pub struct Own {
    pub time: i64,
    pub offset: i64,
}

/// The site time. If it is not `shared.time`, the date has leapt and the offset must change.
pub fn site_time(shared: Shared, own: Option<Own>) -> i64 {
    let (expected, ahead, behind) = match own {
        None if shared.latest == 0 => return shared.time,
        None => (shared.latest, LONGEST_STOP_MS, TOLERANCE_MS),
        // This server has been paused while others ran.
        Some(own) if shared.latest > own.time + TOLERANCE_MS => {
            (shared.latest, WIDE_TOLERANCE_MS, TOLERANCE_MS)
        }
        Some(own) if own.offset != shared.offset => {
            (own.time, WIDE_TOLERANCE_MS, WIDE_TOLERANCE_MS)
        }
        Some(own) => (own.time, TOLERANCE_MS, TOLERANCE_MS),
    };
    if (expected - behind..=expected + ahead).contains(&shared.time) {
        shared.time
    } else {
        expected
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOW: i64 = 1_000 * DAY_MS;

    fn shared(leap: i64) -> Shared {
        Shared { time: NOW + leap, offset: 0, latest: NOW - 1_000 }
    }

    #[test]
    fn a_running_server_follows_drift_but_not_a_leap() {
        let own = Some(Own { time: NOW, offset: 0 });
        for (leap, followed) in [(30, 30), (-30, -30), (3_600_000, 0), (-60_000, 0)] {
            assert_eq!(site_time(shared(leap), own), NOW + followed);
        }
        // Another server has handled one leap, and the date has leapt again since.
        assert_eq!(site_time(shared(3_600_000), Some(Own { time: NOW, offset: 7 })), NOW);
    }

    #[test]
    fn a_stop_counts_unless_it_is_over_a_week_or_backwards() {
        for (leap, counted) in [(6 * DAY_MS, 6 * DAY_MS), (365 * DAY_MS, -1_000), (-DAY_MS, -1_000)]
        {
            assert_eq!(site_time(shared(leap), None), NOW + counted);
        }
        assert_eq!(site_time(Shared { latest: 0, ..shared(0) }, None), NOW);
    }

    #[test]
    fn a_server_that_was_paused_catches_up_with_the_others() {
        assert_eq!(site_time(shared(0), Some(Own { time: NOW - 60_000, offset: 0 })), NOW);
        assert_eq!(site_time(shared(0), Some(Own { time: NOW - 900, offset: 7 })), NOW);
    }
}
