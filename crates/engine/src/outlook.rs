//! What each column leads to, as far as time allows.

use std::time::Duration;

use fourline_rules::{Column, Position};

use crate::{
    SolveError, Solver, Stop, bitboard::cpu::Cpu, book::strategy::Strategy, estimate,
    evaluation::Evaluator, perfect::sort_naturally,
};

/// Each column's turn with the solver in the first round.
const FIRST_TURN: Duration = Duration::from_millis(8);

/// What is known of one move, for the side that would play it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    pub column: Column,
    /// 1, 0 or −1. It may be known before the score is.
    pub outcome: Option<i32>,
    pub score: Option<i32>,
    /// The percentage of the points that the evaluation expects, while the outcome is not known.
    pub estimate: Option<u8>,
}

/// Gives each open column a longer turn in each round, so that a hard one does not hold up the rest.
/// However soon `stop` comes, there is a first round, and the columns that it leaves open get an estimate.
/// `watch` sees the prospects whenever they have changed, but no estimates that were cut short.
pub fn prospects(
    solver: &mut Solver,
    position: &Position,
    stop: &Stop,
    mut watch: impl FnMut(&[Prospect]),
) -> Result<Vec<Prospect>, SolveError> {
    let unsearched = |column| {
        let outcome = Strategy::outcome_of(position, column);
        Prospect { column, outcome, score: None, estimate: None }
    };
    let mut prospects: Vec<_> = position.legal_columns().map(unsearched).collect();
    let mut turn = FIRST_TURN;
    loop {
        for (index, (column, child)) in position.children().enumerate() {
            if prospects[index].score.is_some() {
                continue;
            }
            let (least, most) = match solver.solve(&child, &stop.within(turn)) {
                Err(SolveError::Stopped) => solver.progress().bounds().into_inner(),
                score => score.map(|score| (score, score))?,
            };
            let outcome = (least.signum() == most.signum()).then_some(-least.signum());
            let score = (least == most).then_some(-least);
            let prospect = Prospect { column, outcome, score, estimate: None };
            if outcome.is_some() && prospect != prospects[index] {
                prospects[index] = prospect;
                watch(&prospects);
            }
        }
        if add_estimates(&mut prospects, position, stop) && !stop.is_due() {
            watch(&prospects);
        }
        if stop.is_due() || prospects.iter().all(|prospect| prospect.score.is_some()) {
            return Ok(prospects);
        }
        turn *= 4;
    }
}

/// Gives an estimate to each prospect that is still blank, and tells whether there was one.
fn add_estimates(prospects: &mut [Prospect], position: &Position, stop: &Stop) -> bool {
    let is_blank = |prospect: &Prospect| prospect.outcome.is_none() && prospect.estimate.is_none();
    if !prospects.iter().any(is_blank) {
        return false;
    }
    let evaluator = Evaluator::new(position.shape(), Cpu::fastest());
    for (prospect, (column, child)) in prospects.iter_mut().zip(position.children()) {
        if is_blank(prospect) {
            let after = estimate::of_position(&evaluator, &child, stop);
            prospect.estimate = Some(estimate::of_move(position, column, after));
        }
    }
    true
}

/// A move to suggest: the best, where that is proven in time, and otherwise the one that looks best.
pub fn advice(
    solver: &mut Solver,
    position: &Position,
    stop: &Stop,
) -> Result<Option<Prospect>, SolveError> {
    let prospects = prospects(solver, position, stop, |_| {})?;
    let of = |column| prospects.iter().copied().find(|prospect| prospect.column == column);
    let mut columns: Vec<_> = position.legal_columns().collect();
    sort_naturally(position, &mut columns);
    let worth = |each: &Prospect| {
        let proven = each.outcome.map(|outcome| 50 + 50 * outcome);
        // A result whose distance could not be measured is a distant one.
        (proven.unwrap_or(each.estimate.map_or(1, i32::from)), each.score.unwrap_or(0))
    };
    Ok(columns.into_iter().rev().filter_map(of).max_by_key(worth))
}
