//! A seeded bracket. Its matches are listed from top to bottom, so the winners of two neighbours
//! meet in the next round.

use crate::{Match, Pairing};

/// The highest seeds get the byes, and the first two can meet only in the final.
pub fn first_round(entrants: usize) -> Vec<Pairing> {
    let mut slots = vec![0];
    while slots.len() < entrants {
        let lowest = 2 * slots.len() - 1;
        slots = slots.into_iter().flat_map(|seed| [seed, lowest - seed]).collect();
    }
    let pairing = |pair: &[usize]| Pairing {
        first: pair[0],
        second: Some(pair[1]).filter(|&seed| seed < entrants),
    };
    slots.chunks(2).map(pairing).collect()
}

pub fn round_after(round: &[Match]) -> Vec<Pairing> {
    let pairing =
        |pair: &[Match]| Pairing { first: pair[0].advancing(), second: Some(pair[1].advancing()) };
    round.chunks(2).map(pairing).collect()
}
