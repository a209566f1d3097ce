//! The interval and the test, on simulated matches whose true Elo is known.

use fourline_bots::contest::statistics::{Decision, Pairs, Sprt, score_of};
use rand::{RngExt, SeedableRng, rngs::StdRng};

/// Plays pairs with a mean score of exactly `score_of(elo)`. Each opening favours one colour by up
/// to `bias`, which ties the two games of a pair together as real openings do.
struct Simulation {
    rng: StdRng,
    elo: f64,
    draws: f64,
    bias: f64,
}

impl Simulation {
    fn new(elo: f64, draws: f64, bias: f64) -> Self {
        Self { rng: StdRng::seed_from_u64(7), elo, draws, bias }
    }

    fn add_pair(&mut self, pairs: &mut Pairs) {
        let wins = score_of(self.elo) - self.draws / 2.0;
        let room = wins.min(1.0 - self.draws - wins);
        let edge = room * self.bias * self.rng.random::<f64>();
        let half_points = [wins + edge, wins - edge].map(|wins| match self.rng.random::<f64>() {
            roll if roll < wins => 2,
            roll => usize::from(roll < wins + self.draws),
        });
        pairs.0[half_points[0] + half_points[1]] += 1;
    }
}

#[test]
fn the_interval_holds_the_truth_about_95_times_in_100() {
    const MATCHES: usize = 1500;
    for (elo, draws, bias, length) in [
        (0.0, 0.1, 0.0, 50),
        (60.0, 0.3, 1.0, 50),
        (-200.0, 0.05, 1.0, 200),
        (100.0, 0.0, 0.5, 10),
        (500.0, 0.02, 0.5, 25),
        (30.0, 0.1, 1.0, 3),
    ] {
        let mut simulation = Simulation::new(elo, draws, bias);
        let covered = (0..MATCHES).filter(|_| {
            let mut pairs = Pairs::default();
            (0..length).for_each(|_| simulation.add_pair(&mut pairs));
            let interval = pairs.elo();
            interval.low.is_none_or(|low| low <= elo)
                && interval.high.is_none_or(|high| elo <= high)
        });
        let coverage = covered.count() as f64 / MATCHES as f64;
        println!("{elo} Elo over {length} pairs: coverage {coverage:.3}");
        // A short match has so few possible results that an honest interval must cover more.
        let most = if length >= 50 { 0.97 } else { 1.0 };
        assert!((0.935..=most).contains(&coverage), "{elo} Elo, {length} pairs: {coverage}");
    }
}

#[test]
fn the_test_errs_about_5_times_in_100_on_either_side() {
    const MATCHES: usize = 600;
    let sprt = Sprt { elo0: 0.0, elo1: 60.0 };
    for (elo, wrong) in [(sprt.elo0, Decision::H1), (sprt.elo1, Decision::H0)] {
        let mut simulation = Simulation::new(elo, 0.15, 0.7);
        let errors = (0..MATCHES).filter(|_| {
            let mut pairs = Pairs::default();
            while sprt.decide(&pairs).is_none() {
                simulation.add_pair(&mut pairs);
            }
            sprt.decide(&pairs) == Some(wrong)
        });
        let rate = errors.count() as f64 / MATCHES as f64;
        println!("at {elo} Elo: error rate {rate:.3}");
        assert!((0.02..0.07).contains(&rate), "at {elo} Elo: {rate}");
    }
}

#[test]
fn a_sweep_and_an_even_split_get_honest_bounds() {
    // Three won pairs rule out only scores below 0.025^(1/3), which is −153.5 Elo.
    let sweep = Pairs([0, 0, 0, 0, 3]).elo();
    assert_eq!((sweep.estimate, sweep.low, sweep.high), (None, Some(-153.5), None));

    let split = Pairs([0, 0, 10, 0, 0]).elo();
    assert_eq!(split.estimate, Some(0.0));
    assert!(split.high > Some(50.0) && split.low == split.high.map(|high| -high), "{split}");

    // A bound on the far side of 0 would seem to say the opposite of the result.
    let lost = |pairs| Pairs([pairs, 0, 0, 0, 0]).elo().to_string();
    assert_eq!([0, 5, 6].map(lost), ["too few games", "too few games", "below -28"]);
}
