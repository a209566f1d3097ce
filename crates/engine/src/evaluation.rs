//! The learned evaluation: for each move, the share of the points that it is expected to bring.
//! The rest of the engine sees its network and its playouts only through [`Evaluator`].

use std::sync::Arc;

use fourline_rules::Shape;

use crate::{
    bitboard::{
        children::{Children, LANES, columns},
        cpu::{Compiled, Cpu, Routine},
        geometry::General,
        grid::Grid,
        node::Node,
        vector::Vector,
        zugzwang,
    },
    network::{EvaluationNetwork, UNIT, inputs, shipped},
    playouts::Playouts,
};

/// The weight that playouts have beside the network, on an empty board and on a full one.
const PLAYOUTS_WEIGHTS: [f32; 2] = [0.1, 0.7];

/// What a move is worth to the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Worth {
    /// Points by the rules: 1 for a win, a half for a draw.
    Proven(f32),
    /// The network's log of the odds of taking the points.
    Estimated(f32),
}

impl Worth {
    pub fn points(self) -> f32 {
        match self {
            Self::Proven(points) => points,
            Self::Estimated(log_odds) => points(log_odds),
        }
    }
}

/// The share of the points that these odds stand for.
#[inline(always)]
pub fn points(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The inverse of [`points`], with certainty taken as odds of 99 to 1.
pub fn log_odds(points: f32) -> f32 {
    let points = points.clamp(0.01, 0.99);
    (points / (1.0 - points)).ln()
}

#[derive(Clone)]
pub struct Evaluator {
    pub grid: Grid<u128>,
    network: Arc<EvaluationNetwork>,
    playouts: Playouts,
    columns: [u128; LANES],
    compiled: Compiled<Self>,
    moves: Vec<(u128, Worth)>,
}

impl Evaluator {
    /// With the weights that are built in.
    pub fn new(shape: Shape, cpu: Cpu) -> Self {
        Self::with_network(Grid::new(shape), shipped::evaluation(shape), cpu)
    }

    pub fn with_network(grid: Grid<u128>, network: Arc<EvaluationNetwork>, cpu: Cpu) -> Self {
        let (playouts, columns) = (Playouts::new(grid, cpu), columns(&grid));
        Self { grid, network, playouts, columns, compiled: cpu.compile(), moves: Vec::new() }
    }

    /// The safe moves from the left, each as its cell. Where a rule proves a win, only that move.
    pub fn evaluate(&mut self, node: &Node<u128>) -> &[(u128, Worth)] {
        self.moves.clear();
        self.compiled.run(self, node, ());
        &self.moves
    }

    /// The share of the points for the side to move, if it plays the move that looks best.
    pub fn points(&mut self, node: &Node<u128>) -> f32 {
        self.evaluate(node).iter().map(|(_, worth)| worth.points()).fold(0.0, f32::max)
    }

    /// Corrects the network's `points` by playouts, which count for more as the board fills.
    pub fn with_playouts(&mut self, node: &Node<u128>, points: f32) -> f32 {
        let filled = node.discs.filled().count_ones() as f32 / self.grid.holes.count_ones() as f32;
        let [at_start, at_end] = PLAYOUTS_WEIGHTS;
        points + (at_start + (at_end - at_start) * filled) * (self.playouts.points(node) - points)
    }
}

impl Routine for Evaluator {
    type Cells = u128;
    type Input = ();
    type Output = ();

    #[inline(always)]
    fn run<V: Vector<u128>>(&mut self, node: &Node<u128>, (): ()) {
        let (grid, mut children) = (&self.grid, Children::none());
        children.fill::<_, V>(&General(*grid), &self.columns, node);
        // The last two discs cannot win, since neither side can at once.
        if grid.empty(node.discs).count_ones() <= 2 {
            let draw = |lane: usize| (children.cell[lane], Worth::Proven(0.5));
            return self.moves.extend(children.safe.iter().map(draw));
        }
        let wins_by_plan = |&lane: &usize| zugzwang::score(grid, &children.node(node, lane)) > 0;
        let mut wins =
            children.winning.iter().chain(children.unbeatable.iter().filter(wins_by_plan));
        if let Some(lane) = wins.next() {
            return self.moves.push((children.cell[lane], Worth::Proven(1.0)));
        }
        let inputs = inputs::for_evaluation(grid, node);
        let shared = self.network.accumulate::<V::Numbers, _, _, _>(&inputs);
        for lane in children.safe.iter() {
            let score = shared.score(&inputs.surroundings.of_move(node, &children, lane));
            self.moves.push((children.cell[lane], Worth::Estimated(score as f32 / UNIT as f32)));
        }
    }
}

#[cfg(test)]
mod tests {
    use fourline_rules::{Colour, Outcome, Position};
    use rand::{SeedableRng, rngs::StdRng, seq::IteratorRandom};

    use super::*;
    use crate::{Ai, Level, Solver, Stop, bitboard::grid::Discs, tree_search::Tree};

    /// The presets, and two boards that have only the general network.
    fn shapes() -> impl Iterator<Item = Shape> {
        Shape::PRESETS.iter().copied().chain(["6x6", "8x8:5"].map(|board| board.parse().unwrap()))
    }

    /// Positions from random play in which nobody could win at once, with so many holes empty.
    fn positions(shape: Shape, empty: usize) -> impl Iterator<Item = (Position, Node<u128>)> {
        let (grid, mut rng) = (Grid::of(shape), StdRng::seed_from_u64(1));
        let game = move || {
            let mut pair =
                (Position::new(shape), Node::new(&grid, Discs { own: 0, other: 0 }).ok()?);
            for _ in empty..shape.hole_count() {
                let children = pair.0.children().map(|(_, child)| child);
                let open = children
                    .filter_map(|child| Some((child, Node::new(&grid, Discs::of(&child)).ok()?)));
                pair = open.choose(&mut rng)?;
            }
            Some(pair)
        };
        std::iter::repeat_with(game).flatten()
    }

    #[test]
    fn every_instruction_set_gives_the_same_worths() {
        for shape in shapes() {
            let mut evaluators: Vec<_> =
                Cpu::available().into_iter().map(|cpu| Evaluator::new(shape, cpu)).collect();
            for (position, node) in positions(shape, 28).take(50) {
                let judge = |each: &mut Evaluator| {
                    (each.evaluate(&node).to_vec(), each.with_playouts(&node, 0.5))
                };
                let worths: Vec<_> = evaluators.iter_mut().map(judge).collect();
                assert!(worths.iter().all(|each| *each == worths[0]), "\n{position}");
            }
        }
    }

    #[test]
    fn near_the_end_playouts_mostly_have_the_solvers_result() {
        let gaps = Shape::STANDARD.without(Shape::STANDARD.cells().skip(2).step_by(5)).unwrap();
        assert!(Grid::of(gaps).longest_gap > 0);
        for shape in shapes().chain([gaps, "4x4:3".parse().unwrap()]) {
            let (mut playouts, mut solver) =
                (Playouts::new(Grid::of(shape), Cpu::fastest()), Solver::new());
            let error = |(position, node): (Position, Node<u128>)| {
                let outcome = solver.solve_weak(&position, &Stop::never()).unwrap();
                (playouts.points(&node) - f32::midpoint(1.0, outcome as f32)).abs()
            };
            let mean = positions(shape, 6).take(20).map(error).sum::<f32>() / 20.0;
            assert!(mean < 0.15, "{shape}: {mean}");
        }
    }

    #[test]
    fn on_every_board_a_very_short_search_beats_normal() {
        for shape in shapes() {
            let (grid, mut normal, mut points) = (Grid::of(shape), Ai::seeded(Level::Normal, 1), 0);
            for colour in Colour::BOTH.repeat(30) {
                let mut position = Position::new(shape);
                while let Some(mut column) = normal.choose(&position, &Stop::never()) {
                    if let Ok(node) = Node::new(&grid, Discs::of(&position))
                        && position.turn() == colour
                    {
                        let mut tree = Tree::new(Evaluator::new(shape, Cpu::fastest()), &node);
                        tree.search(200, &Stop::never());
                        column = grid.column_of(tree.best().cell());
                    }
                    position.play(column).unwrap();
                }
                points += match position.outcome() {
                    Some(Outcome::Win(winner)) => 2 * u32::from(winner == colour),
                    _ => 1,
                };
            }
            assert!(points > 80, "{shape}: {points} of 120");
        }
    }

    #[test]
    fn tree_search_spends_no_visit_on_a_lost_move_while_others_are_open() {
        let shape = Shape::OCTAGON;
        for (position, node) in positions(shape, 30).take(300) {
            let mut tree = Tree::new(Evaluator::new(shape, Cpu::fastest()), &node);
            let favourite = tree.best().cell();
            tree.rule_out(|edge| edge.cell() == favourite);
            tree.search(64, &Stop::never());
            if tree.moves().iter().all(|edge| !edge.is_won())
                && tree.moves().iter().any(|edge| !edge.is_proven)
            {
                let lost = tree.moves().iter().find(|edge| edge.cell() == favourite).unwrap();
                assert_eq!(lost.visits, 0, "\n{position}");
            }
        }
    }

    #[test]
    fn tree_search_proves_the_solvers_result_and_a_move_that_keeps_it() {
        for shape in shapes() {
            let mut solver = Solver::new();
            let mut points = |position: &Position| {
                f32::midpoint(1.0, solver.solve_weak(position, &Stop::never()).unwrap() as f32)
            };
            for (position, node) in positions(shape, 9).take(20) {
                let mut tree = Tree::new(Evaluator::new(shape, Cpu::fastest()), &node);
                tree.search(1_000_000, &Stop::never());
                let after = position.after(Grid::of(shape).column_of(tree.best().cell())).unwrap();
                assert_eq!(
                    [tree.points(), 1.0 - points(&after)],
                    [points(&position); 2],
                    "\n{position}"
                );
            }
        }
    }
}
