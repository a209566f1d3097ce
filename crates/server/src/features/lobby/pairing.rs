//! Who plays whom, as a pure function.

use fourline_api::Player;

/// How long someone waits alone before an AI takes the other seat.
const STAND_IN_AFTER_MS: i64 = 10_000;
/// The rating gap that a ranked player accepts at once, and how it grows each second.
const FIRST_RANGE: i64 = 150;
const RANGE_A_SECOND: i64 = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Waiter {
    pub player: Player,
    pub ranked: bool,
    pub people_only: bool,
    pub joined_at: i64,
}

/// Pairs waiters, who come longest-waiting first. `None` for an opponent is the AI.
pub fn pair(waiters: Vec<Waiter>, now: i64) -> Vec<(Waiter, Option<Waiter>)> {
    let mut waiters = std::collections::VecDeque::from(waiters);
    let mut pairs = Vec::new();
    while let Some(first) = waiters.pop_front() {
        let waited = now - first.joined_at;
        let gap = |other: &Waiter| match (first.player.rating, other.player.rating) {
            (Some(own), Some(theirs)) if first.ranked => (own - theirs).abs(),
            _ => 0,
        };
        let range = FIRST_RANGE + RANGE_A_SECOND * waited.max(0) / 1000;
        let candidates =
            waiters.iter().enumerate().filter(|(_, other)| other.ranked == first.ranked);
        match candidates.map(|(index, other)| (gap(other), index)).min() {
            Some((gap, index)) if gap <= range => pairs.push((first, waiters.remove(index))),
            _ if !first.ranked && !first.people_only && waited >= STAND_IN_AFTER_MS => {
                pairs.push((first, None));
            }
            _ => {}
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use fourline_api::PlayerKind;

    use super::*;

    /// A rating makes the waiter a ranked one.
    fn waiter(id: &str, rating: Option<i64>) -> Waiter {
        let player = Player { id: id.into(), name: id.into(), kind: PlayerKind::Account, rating };
        Waiter { player, ranked: rating.is_some(), people_only: false, joined_at: 0 }
    }

    fn pairs(waiters: &[Waiter], now: i64) -> Vec<String> {
        let name =
            |other: Option<Waiter>| other.map_or("AI".into(), |other| other.player.id.to_string());
        let pairs = pair(waiters.to_vec(), now).into_iter();
        pairs.map(|(first, other)| format!("{} {}", first.player.id, name(other))).collect()
    }

    #[test]
    fn random_players_pair_in_order_and_the_odd_one_gets_an_ai_after_ten_seconds() {
        let waiters =
            [waiter("a", None), waiter("r", Some(1200)), waiter("b", None), waiter("c", None)];
        assert_eq!(pairs(&waiters, 9_999), ["a b"]);
        assert_eq!(pairs(&waiters, 10_000), ["a b", "c AI"]);
        assert!(pairs(&[Waiter { people_only: true, ..waiter("a", None) }], 99_000).is_empty());
    }

    #[test]
    fn ranked_players_take_the_nearest_rating_in_a_range_that_widens() {
        let waiters =
            [1200, 1340, 1190, 1900].map(|rating| waiter(&rating.to_string(), Some(rating)));
        assert_eq!(pairs(&waiters, 0), ["1200 1190"]);
        assert_eq!(pairs(&waiters, 8_000), ["1200 1190"]);
        assert_eq!(pairs(&waiters, 9_000), ["1200 1190", "1340 1900"]);
    }
}
