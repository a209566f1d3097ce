//! Who stands where. A win is a point, and a draw half.

use super::{Standing, Summary};

pub struct CrosstableRow<'a> {
    pub standing: &'a Standing,
    /// Against each row's bot, unless the two have not played.
    pub points: Vec<Option<f64>>,
}

pub fn points(wins: usize, draws: usize) -> f64 {
    wins as f64 + draws as f64 / 2.0
}

/// From 1. Equal points share a rank.
pub fn rank(points: f64, field: &[f64]) -> usize {
    1 + field.iter().filter(|&&other| other > points).count()
}

impl Summary {
    /// By rank where there are ranks, and otherwise in the order of the plan.
    pub fn standings(&self) -> Vec<&Standing> {
        let mut standings: Vec<_> = self.players.iter().collect();
        if self.is_ranked {
            standings.sort_by_key(|standing| standing.rank);
        }
        standings
    }

    /// In the order of [`Self::standings`].
    pub fn crosstable(&self) -> Vec<CrosstableRow<'_>> {
        let ranked = self.standings();
        let row = |&standing| {
            let points = ranked.iter().map(|other| self.points_against(standing, other)).collect();
            CrosstableRow { standing, points }
        };
        ranked.iter().map(row).collect()
    }

    fn points_against(&self, one: &Standing, other: &Standing) -> Option<f64> {
        let mut played = self.pairings.iter().filter(|pairing| pairing.games() > 0);
        played.find_map(|pairing| match pairing.players.each_ref() {
            names if names == [&one.name, &other.name] => Some(points(pairing.wins, pairing.draws)),
            names if names == [&other.name, &one.name] => {
                Some(points(pairing.losses, pairing.draws))
            }
            _ => None,
        })
    }
}
