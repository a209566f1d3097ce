//! What the solver can prove for the `master` level in its time. `playouts` chooses among the rest.

use std::time::Duration;

use fourline_rules::{Column, Position, Shape};

use crate::{SolveError, Solver, Stop, tactics::playable_threats};

/// How long to think on a board that cannot always be solved, however late the deadline.
pub const USUAL_TIME: Duration = Duration::from_secs(1);
/// The most nodes to spend on choosing between moves that are equally good.
const TRAP_NODES: u64 = 1_000_000;

/// When to answer at the latest.
pub fn deadline(position: &Position, stop: &Stop) -> Stop {
    if position.shape() == Shape::STANDARD { stop.clone() } else { stop.within(USUAL_TIME) }
}

/// The moves that are best as far as the solver can prove in its share of the time.
pub enum Proof {
    /// Any of these is perfect play.
    Exact(Vec<Column>),
    /// These keep the best result, though some may be slower than others.
    Outcome(Vec<Column>),
    None,
}

pub fn prove(solver: &mut Solver, position: &Position, stop: &Stop) -> Proof {
    let empty = position.shape().hole_count() - position.ply();
    let share = match empty {
        _ if position.shape() == Shape::STANDARD => 0.9,
        ..=32 => 0.6,
        33..=48 => 0.25,
        _ => 0.05,
    };
    let stop = &stop.time_left().map_or(stop.clone(), |time| stop.within(time.mul_f64(share)));
    // With time to spare, the exact score comes sooner without this safety net.
    let mut fallback = Proof::None;
    if stop.time_left().is_some_and(|time| time < USUAL_TIME) {
        match solver.solve_weak(position, stop) {
            Ok(-1) => {}
            Ok(outcome) => match moves_that_reach(solver, position, outcome, stop) {
                moves if moves.is_empty() => return Proof::None,
                moves => fallback = Proof::Outcome(moves),
            },
            Err(_) => return Proof::None,
        }
    }
    let Ok(score) = solver.solve(position, stop) else { return fallback };
    match moves_that_reach(solver, position, score, stop) {
        moves if moves.is_empty() => fallback,
        moves if score > 0 => Proof::Exact(moves),
        moves => Proof::Exact(best_traps(solver, position, moves, score, stop)),
    }
}

/// The moves proven to score at least `score`. Once there is one, others are sought only briefly.
fn moves_that_reach(
    solver: &mut Solver,
    position: &Position,
    score: i32,
    stop: &Stop,
) -> Vec<Column> {
    let mut open: Vec<_> = position.children().collect();
    let (mut found, mut nodes) = (Vec::new(), 50_000);
    while found.is_empty() && !open.is_empty() {
        if let [(last, _)] = open[..] {
            return vec![last];
        }
        open.retain(|(column, child)| match solver.reaches(child, 1 - score, stop, nodes) {
            Ok(is_refuted) => {
                found.extend((!is_refuted).then_some(*column));
                false
            }
            Err(_) => true,
        });
        if stop.is_due() {
            break;
        }
        nodes *= 4;
    }
    found
}

/// Of `moves`, which keep a draw or lose slowest, those after which most replies are mistakes.
fn best_traps(
    solver: &mut Solver,
    position: &Position,
    moves: Vec<Column>,
    score: i32,
    stop: &Stop,
) -> Vec<Column> {
    if moves.len() == 1 {
        return moves;
    }
    let better_outcome = score.signum() + 1;
    let nodes = TRAP_NODES / (moves.len() * position.shape().width()) as u64;
    let mut danger = |&column: &Column| {
        let replies = position.after(column).into_iter().flat_map(|after| after.children());
        // Nobody is trapped by a reply that loses at once.
        let plausible =
            replies.filter(|(_, reply)| playable_threats(reply, reply.turn()).is_empty());
        let verdicts =
            plausible.map(|(_, reply)| solver.reaches(&reply, better_outcome, stop, nodes));
        let verdicts: Vec<Result<bool, SolveError>> = verdicts.collect();
        100 * verdicts.iter().filter(|verdict| matches!(verdict, Ok(true))).count()
            / verdicts.len().max(1)
    };
    let dangers: Vec<_> = moves.iter().map(&mut danger).collect();
    let greatest = dangers.iter().copied().max().unwrap_or(0);
    // Near-equal traps take turns, so that play varies.
    let near_equal = moves.into_iter().zip(dangers).filter(|(_, danger)| danger + 15 >= greatest);
    near_equal.map(|(column, _)| column).collect()
}
