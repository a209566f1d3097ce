//! Which of a bot's versions to drop. It is pure.

pub const MOST_VERSIONS: usize = 50;
const MOST_BYTES: i64 = 1_000_000;
/// The latest few are what somebody wants after a mistake, however quickly they followed each other.
const ALWAYS_KEPT: usize = 10;

#[derive(Clone, Copy)]
pub struct Version {
    pub number: i64,
    pub bytes: i64,
    pub saved_at: i64,
}

/// `versions` has the oldest first. Those go first that are closest in time to their neighbours, so
/// a busy lesson pushes out neither what the last one ended with, nor the end of a long stretch of
/// work.
pub fn surplus(mut versions: Vec<Version>) -> Vec<i64> {
    let mut dropped = Vec::new();
    while versions.len() > MOST_VERSIONS
        || versions.iter().map(|version| version.bytes).sum::<i64>() > MOST_BYTES
    {
        let gap = |&index: &usize| match index {
            0 => i64::MAX,
            _ => versions[index + 1].saved_at - versions[index - 1].saved_at,
        };
        let older = 0..versions.len().saturating_sub(ALWAYS_KEPT);
        let Some(closest) = older.min_by_key(gap) else { break };
        dropped.push(versions.remove(closest).number);
    }
    dropped
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The numbers that are left after versions of this size are kept at these minutes.
    fn left(bytes: i64, minutes: impl IntoIterator<Item = i64>) -> Vec<i64> {
        let mut versions = Vec::new();
        for (number, minute) in (1..).zip(minutes) {
            versions.push(Version { number, bytes, saved_at: minute * 60_000 });
            let dropped = surplus(versions.clone());
            versions.retain(|version| !dropped.contains(&version.number));
        }
        versions.iter().map(|version| version.number).collect()
    }

    #[test]
    fn the_versions_on_both_sides_of_a_long_gap_outlast_a_busy_lesson() {
        let left = left(2_000, (1..=40).chain(1_441..=1_640));
        assert_eq!(left.len(), 50);
        assert!(left.contains(&40) && left.contains(&41), "{left:?}");
        assert_eq!(left[40..], Vec::from_iter(231..=240));
    }

    #[test]
    fn the_largest_code_keeps_its_last_ten() {
        assert_eq!(left(100_000, 1..=30), Vec::from_iter(21..=30));
    }
}
