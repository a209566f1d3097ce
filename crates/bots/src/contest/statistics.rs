//! How sure a result is.
//!
//! The two games from one opening are not independent, so the unit is the pair. Both the interval
//! and the test rest on the likelihood of a mean score, taken over every distribution of a pair's
//! five results. Unlike a normal approximation, that stays honest for sweeps and for few games.

use std::{fmt, str::FromStr};

use serde::Serialize;

/// How many pairs gave a bot 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Pairs(pub [usize; 5]);

/// `None` is unbounded.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Elo {
    pub estimate: Option<f64>,
    pub low: Option<f64>,
    pub high: Option<f64>,
}

impl fmt::Display for Elo {
    /// After a short sweep the bound lies beyond 0, where it would seem to say the opposite.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match [self.estimate, self.low, self.high]
            .map(|elo| elo.map(|elo| elo.round() as i64))
        {
            [Some(estimate), Some(low), Some(high)] => {
                format!("{estimate:+} ({low:+} to {high:+})")
            }
            [_, Some(low @ 0..), _] => format!("above {low:+}"),
            [_, _, Some(high @ ..=0)] => format!("below {high:+}"),
            _ => "too few games".into(),
        })
    }
}

impl Pairs {
    fn count(&self) -> usize {
        self.0.iter().sum()
    }

    /// Each score that occurred, from 0 to 1, with how often.
    fn scores(&self) -> impl Iterator<Item = (f64, f64)> {
        let scores = [0.0, 0.25, 0.5, 0.75, 1.0].into_iter().zip(self.0);
        scores.filter(|(_, count)| *count > 0).map(|(score, count)| (score, count as f64))
    }

    /// The log-likelihood that is lost by insisting on this mean.
    fn evidence_against(&self, mean: f64) -> f64 {
        let slope = |tilt: f64| -> f64 {
            self.scores().map(|(score, n)| n * (score - mean) / (1.0 + tilt * (score - mean))).sum()
        };
        let tilt = boundary(-1.0 / (1.0 - mean), 1.0 / mean, |tilt| slope(tilt) > 0.0);
        self.scores().map(|(score, n)| n * (tilt * (score - mean)).ln_1p()).sum()
    }

    /// The difference in Elo, with its 95% interval.
    pub fn elo(&self) -> Elo {
        let count = self.count();
        if count == 0 {
            return Elo { estimate: None, low: None, high: None };
        }
        let mean = self.scores().map(|(score, n)| score * n).sum::<f64>() / count as f64;
        // With much variety the limit is χ²/2. With none, ln 40 gives the exact 2.5% a side.
        let variety = count - self.0.iter().max().unwrap_or(&0);
        let limit = 1.921 + (40f64.ln() - 1.921) / (1 + variety) as f64;
        let end = |far: f64| {
            (far != mean).then(|| boundary(mean, far, |mean| self.evidence_against(mean) < limit))
        };
        Elo {
            estimate: (0.0 < mean && mean < 1.0).then(|| elo_of(mean)),
            low: end(0.0).map(elo_of),
            high: end(1.0).map(elo_of),
        }
    }
}

/// Where a condition that holds near `inside` stops holding on the way to `outside`.
fn boundary(mut inside: f64, mut outside: f64, holds: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..32 {
        let middle = inside.midpoint(outside);
        *(if holds(middle) { &mut inside } else { &mut outside }) = middle;
    }
    inside.midpoint(outside)
}

/// Rounded to a tenth, and never a negative zero.
fn elo_of(score: f64) -> f64 {
    (4000.0 * (score / (1.0 - score)).log10()).round() / 10.0 + 0.0
}

pub fn score_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// A sequential test of whether the first bot leads by `elo1` rather than by `elo0`. Either answer
/// is wrong at most about 5% of the time.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Sprt {
    pub elo0: f64,
    pub elo1: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    H0,
    H1,
}

impl Sprt {
    /// ln(0.95 / 0.05)
    pub const BOUND: f64 = 2.944;

    pub fn log_likelihood_ratio(&self, pairs: &Pairs) -> f64 {
        pairs.evidence_against(score_of(self.elo0)) - pairs.evidence_against(score_of(self.elo1))
    }

    pub fn decide(&self, pairs: &Pairs) -> Option<Decision> {
        let ratio = self.log_likelihood_ratio(pairs);
        (ratio.abs() >= Self::BOUND).then_some(if ratio > 0.0 {
            Decision::H1
        } else {
            Decision::H0
        })
    }
}

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= 1000.0);
        match text.split_once(',').and_then(|(elo0, elo1)| elo(elo0).zip(elo(elo1))) {
            Some((elo0, elo1)) if elo0 < elo1 => Ok(Self { elo0, elo1 }),
            _ => Err("write two Elo differences within ±1000, the lower first, as in --sprt=0,30"),
        }
    }
}
