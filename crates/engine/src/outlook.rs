//! What each column leads to, as far as time allows.

use std::time::Duration;

use fourline_rules::{Column, Position};

use crate::{Ai, Level, SolveError, Solver, Stop, perfect::sort_naturally};

/// What is proven of one move, for the side that would play it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    pub column: Column,
    /// 1, 0 or −1. It may be known before the score is.
    pub outcome: Option<i32>,
    pub score: Option<i32>,
}

/// Gives each open column a longer turn in each round, so that a hard one does not hold up the rest.
/// `watch` sees the prospects whenever they have changed.
pub fn prospects(
    solver: &mut Solver,
    position: &Position,
    stop: &Stop,
    mut watch: impl FnMut(&[Prospect]),
) -> Result<Vec<Prospect>, SolveError> {
    let unknown = |column| Prospect { column, outcome: None, score: None };
    let mut prospects: Vec<_> = position.legal_columns().map(unknown).collect();
    let mut turn = Duration::from_millis(8);
    while !stop.is_due() && prospects.iter().any(|prospect| prospect.score.is_none()) {
        for (index, (column, child)) in position.children().enumerate() {
            if prospects[index].score.is_some() {
                continue;
            }
            let (least, most) = match solver.solve(&child, &stop.within(turn)) {
                Err(SolveError::Stopped) => solver.progress().bounds().into_inner(),
                score => score.map(|score| (score, score))?,
            };
            let outcome = (least.signum() == most.signum()).then_some(-least.signum());
            let prospect = Prospect { column, outcome, score: (least == most).then_some(-least) };
            if outcome.is_some() && prospect != prospects[index] {
                prospects[index] = prospect;
                watch(&prospects);
            }
        }
        turn *= 4;
    }
    Ok(prospects)
}

/// A move to suggest: the best, where that is proven in time, and otherwise `hard`'s choice.
pub fn advice(
    solver: &mut Solver,
    position: &Position,
    stop: &Stop,
) -> Result<Option<Prospect>, SolveError> {
    let prospects = prospects(solver, position, stop, |_| {})?;
    let of = |column| prospects.iter().copied().find(|prospect| prospect.column == column);
    let mut columns: Vec<_> = position.legal_columns().collect();
    sort_naturally(position, &mut columns);
    // A result whose distance could not be measured is a distant one.
    let worth = |each: &Prospect| (each.outcome, each.score.unwrap_or(0));
    let best = columns.into_iter().rev().filter_map(of).max_by_key(worth);
    let is_whole = prospects.iter().all(|prospect| prospect.outcome.is_some());
    if is_whole || best.is_some_and(|best| best.outcome == Some(1)) {
        return Ok(best);
    }
    let guess = Ai::seeded(Level::Hard, 0).choose(position, &Stop::never()).and_then(of);
    let unrefuted = || prospects.iter().copied().find(|each| each.outcome != Some(-1));
    Ok(guess.filter(|guess| guess.outcome != Some(-1)).or_else(unrefuted))
}
