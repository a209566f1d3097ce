//! Keeping site time steady when the date leaps, as a pure function.

use super::DAY_MS;

/// Clocks that differ by less than this agree.
const TOLERANCE_MS: i64 = 500;
/// The most that a stop of all servers counts for. A longer one cannot be told from a wrong date.
const LONGEST_STOP_MS: i64 = DAY_MS;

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
    // If another server has changed the offset or is ahead, this one has missed something.
    let is_informed =
        |own: &Own| own.offset == shared.offset && shared.latest <= own.time + TOLERANCE_MS;
    match own.filter(is_informed) {
        Some(own) if (shared.time - own.time).abs() > TOLERANCE_MS => own.time,
        Some(_) => shared.time,
        None if shared.latest == 0 => shared.time,
        None if shared.time < shared.latest - TOLERANCE_MS => shared.latest,
        None => shared.time.min(shared.latest + LONGEST_STOP_MS),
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
    }

    #[test]
    fn a_stop_counts_for_at_most_a_day_and_never_backwards() {
        for (leap, counted) in [(60_000, 60_000), (365 * DAY_MS, DAY_MS - 1_000), (-DAY_MS, -1_000)]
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
