//! Everyone meets everyone, by the circle method.

use crate::Pairing;

/// An odd number of entrants sit in a circle. Each round, one of them steps out, and those on
/// either side pair up by their distance from that one. Whoever steps out meets the entrant who is
/// left over, or has a bye. `round` counts from 0.
pub fn pair(entrants: usize, round: usize) -> Vec<Pairing> {
    let circle = entrants.next_multiple_of(2) - 1;
    // Starting from the end gives the first bye to the lowest seed.
    let out = circle - 1 - round;
    let meet = |one, other, is_swapped| {
        let (first, second) = if is_swapped { (other, one) } else { (one, other) };
        Pairing { first, second: Some(second) }
    };
    let across = (1..=circle / 2).map(|distance| {
        meet((out + distance) % circle, (out + circle - distance) % circle, distance % 2 == 0)
    });
    let last = if circle < entrants {
        meet(out, circle, round % 2 == 1)
    } else {
        Pairing { first: out, second: None }
    };
    across.chain([last]).collect()
}
