//! The `master` level. It plays from the book if it can, then by what the solver can prove in its
//! time. Tree search chooses among the moves that are left.

use std::time::Duration;

use fourline_rules::{Column, Position, Shape};
use rand::{Rng, seq::IteratorRandom};

use crate::{
    SolveError, Solver, Stop,
    bitboard::{
        cpu::Cpu,
        grid::{Discs, Grid},
        node::Node,
    },
    book::strategy::Strategy,
    evaluation::Evaluator,
    perfect::PROBE_NODES,
    tactics::playable_threats,
    tree_search::{Edge, Tree},
};

/// How long to think on a board that cannot always be solved, however late the deadline.
const USUAL_TIME: Duration = Duration::from_secs(1);
/// The most nodes to spend on choosing between moves that are equally good.
const TRAP_NODES: u64 = 1_000_000;
/// The nodes for which another move is tried, once one is known to be good enough.
const RIVAL_NODES: u64 = 50_000;
/// Moves whose shares of the points differ by less than this take turns, so that play varies.
const NEAR_EQUAL: f32 = 0.005;

/// `None` if every move loses at once. The side to move must not be able to win at once.
pub fn choose(
    solver: &mut Solver,
    position: &Position,
    stop: &Stop,
    rng: &mut impl Rng,
) -> Option<Column> {
    let shape = position.shape();
    let node = Node::new(&Grid::of(shape), Discs::of(position)).ok()?;
    if let Some(entry) = Strategy::entry(position) {
        return Some(entry.column);
    }
    let stop = &if shape == Shape::STANDARD { stop.clone() } else { stop.within(USUAL_TIME) };
    let sound = match prove(solver, position, stop) {
        Proof::Exact(best) => return best.into_iter().choose(rng),
        Proof::Outcome(sound) => sound,
        Proof::None => unrefuted(solver, position),
    };
    // Without a deadline, only a lack of memory leaves a choice to make here.
    by_tree_search(shape, &node, &sound, &stop.within(USUAL_TIME), rng)
}

/// The moves that a search which was cut short has not proven to lose, or all if it has every one.
fn unrefuted(solver: &mut Solver, position: &Position) -> Vec<Column> {
    let mut loses = |child: &Position| {
        matches!(solver.reaches(child, 1, &Stop::never(), PROBE_NODES), Ok(true))
    };
    let open: Vec<_> =
        position.children().filter(|(_, child)| !loses(child)).map(|(column, _)| column).collect();
    if open.is_empty() { position.legal_columns().collect() } else { open }
}

/// The best of the safe moves among `columns`.
fn by_tree_search(
    shape: Shape,
    node: &Node<u128>,
    columns: &[Column],
    stop: &Stop,
    rng: &mut impl Rng,
) -> Option<Column> {
    let (grid, mut tree) =
        (Grid::of(shape), Tree::new(Evaluator::new(shape, Cpu::fastest()), node));
    let column_of = |edge: &Edge| grid.column_of(edge.cell());
    if !tree.moves().iter().any(Edge::is_won) {
        tree.rule_out(|edge| !columns.contains(&column_of(edge)));
    }
    if tree.moves().iter().filter(|edge| !edge.is_lost()).count() > 1 {
        tree.search(u32::MAX, stop);
    }
    let best = tree.best();
    let is_near_equal = |edge: &&Edge| {
        edge.is_proven == best.is_proven
            && 2 * edge.visits >= best.visits
            && (edge.points - best.points).abs() < NEAR_EQUAL
    };
    tree.moves().iter().filter(is_near_equal).choose(rng).map(column_of)
}

/// The moves that are best as far as the solver can prove in its share of the time.
enum Proof {
    /// Any of these is perfect play.
    Exact(Vec<Column>),
    /// These keep the best result, though some may be slower than others.
    Outcome(Vec<Column>),
    None,
}

fn prove(solver: &mut Solver, position: &Position, stop: &Stop) -> Proof {
    let share = match position.shape().hole_count() - position.ply() {
        _ if position.shape() == Shape::STANDARD => 0.9,
        ..=44 => 0.7,
        45..=56 => 0.3,
        _ => 0.05,
    };
    let stop = &stop.time_left().map_or(stop.clone(), |time| stop.within(time.mul_f64(share)));
    // With time to spare, the exact score comes sooner without this safety net.
    let mut fallback = Proof::None;
    if stop.time_left().is_some_and(|time| time < USUAL_TIME) {
        match solver.solve_weak(position, stop) {
            Ok(-1) => {}
            Ok(outcome) => match solver.some_moves_reaching(position, outcome, RIVAL_NODES, stop) {
                moves if moves.is_empty() => return Proof::None,
                moves => fallback = Proof::Outcome(moves),
            },
            Err(_) => return Proof::None,
        }
    }
    let Ok(score) = solver.solve(position, stop) else { return fallback };
    match solver.some_moves_reaching(position, score, RIVAL_NODES, stop) {
        moves if moves.is_empty() => fallback,
        moves if score > 0 => Proof::Exact(moves),
        moves => Proof::Exact(best_traps(solver, position, moves, score, stop)),
    }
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
