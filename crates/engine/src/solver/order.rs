//! Which move and which target to try first. This can cost time, but never changes a score.
//!
//! The larger a node, the more is spent on its order: a count of threats and lines, then the network
//! for the move order, then the evaluation, and at last a tree search.

use std::sync::Arc;

use fourline_rules::Shape;

use super::question::{Question, Size, is_about_a_slow_win};
use crate::{
    Stop,
    bitboard::{
        bits::Bits,
        children::{Children, LANES},
        cpu::Cpu,
        grid::Grid,
        node::Node,
        numbers::Numbers,
    },
    evaluation::{Evaluator, Worth, log_odds},
    network::{OrderNetwork, UNIT, inputs, shipped},
    tree_search::Tree,
};

// The sizes beyond which a node is worth: the network, if it is hopeful; the network, if it is not;
// and the evaluation too, if it is hopeful.
const HOPEFUL: Size = Size { empty: 10, horizon: 3 };
const UNHOPEFUL: Size = Size { empty: 18, horizon: 8 };
pub const EVALUATED: Size = Size { empty: 26, horizon: 10 };

// What each source adds to a rank, in which the network's score counts once.
const PROMISE_WEIGHT: i32 = 6;
const KILLER_BONUS: i32 = 300;
const KILLER_BONUS_WITHOUT_NETWORK: i32 = 12 * PROMISE_WEIGHT;
const EVALUATION_WEIGHT: f32 = 0.75;
const TREE_POINTS_WEIGHT: f32 = 3.0;
const TREE_VISITS_WEIGHT: f32 = 1.5;

/// All that is known in advance about good moves on one board.
pub struct Guide {
    /// For each cell, how many lines pass through it.
    centrality: [u8; 128],
    network: Option<Arc<OrderNetwork>>,
    evaluator: Option<Evaluator>,
}

impl Guide {
    pub fn new(shape: Shape, cpu: Cpu) -> Self {
        Self { evaluator: Some(Evaluator::new(shape, cpu)), ..Self::without_evaluation(shape) }
    }

    pub fn without_evaluation(shape: Shape) -> Self {
        Self { network: Some(shipped::order(shape)), ..Self::without_networks(&Grid::of(shape)) }
    }

    pub fn without_networks(grid: &Grid<u128>) -> Self {
        let mut centrality = [0; 128];
        for cell in grid.holes.cells() {
            centrality[cell.first_index() as usize] = grid.lines_through(cell) as u8;
        }
        Self { centrality, network: None, evaluator: None }
    }
}

pub struct Order<'a, B> {
    guide: &'a Guide,
    /// For each number of empty holes, the move that last settled a node. Answering neighbouring
    /// positions alike also makes them meet again in the table.
    killers: [B; 128],
    evaluator: Option<Evaluator>,
    /// What a tree search thought of the moves of one node, by lane.
    advice: Option<(Node<B>, [f32; LANES])>,
}

impl<'a, B: Bits> Order<'a, B> {
    pub fn new(guide: &'a Guide) -> Self {
        Self { guide, killers: [B::NONE; 128], evaluator: guide.evaluator.clone(), advice: None }
    }

    /// The target to test first. The surer a win looks, the sooner it tends to come.
    pub fn guess_target(&mut self, node: &Node<B>, empty: i32) -> i32 {
        let evaluator = self.evaluator.as_mut().filter(|_| empty > EVALUATED.empty);
        evaluator.map_or(0, |evaluator| log_odds(evaluator.points(&node.cast())).ceil() as i32)
    }

    /// Runs a tree search, whose findings serve the next time that `node` is ranked.
    pub fn search_tree(&mut self, node: &Node<B>, visits: u32, stop: &Stop) {
        let Some(evaluator) = &self.evaluator else { return };
        let (mut tree, mut merits) = (Tree::new(evaluator.clone(), &node.cast()), [0.0; LANES]);
        tree.search(visits, stop);
        for edge in tree.moves() {
            merits[evaluator.grid.column_of(edge.cell()).index()] = TREE_POINTS_WEIGHT
                * log_odds(edge.points)
                + TREE_VISITS_WEIGHT * (edge.visits as f32).ln_1p();
        }
        self.advice = Some((*node, merits));
    }

    pub fn can_search_tree(&self) -> bool {
        self.evaluator.is_some()
    }

    #[inline(always)]
    pub fn note_success(&mut self, node: &Node<B>, cell: B, empty: i32) {
        let killer = &mut self.killers[empty as usize % 128];
        *killer = node.moves.rest().if_any(cell, *killer);
    }

    /// Gives each safe move a rank whose low bits are its lane.
    #[inline(always)]
    pub fn rank<N: Numbers>(
        &mut self,
        grid: &Grid<B>,
        node: &Node<B>,
        children: &Children<B>,
        question: Question,
        size: Size,
        ranks: &mut [i32; LANES],
    ) {
        if !children.safe.several() {
            return children.safe.iter().for_each(|lane| ranks[lane] = lane as i32);
        }
        let killer = self.killers[size.empty as usize % 128];
        let mut put = |lane: usize, merit: i32, killer_bonus: i32| {
            let bonus = killer_bonus * i32::from(children.cell[lane] == killer);
            ranks[lane] = (merit + bonus) * LANES as i32 + lane as i32;
        };
        let is_large = size.exceeds(if question.is_hopeful { HOPEFUL } else { UNHOPEFUL });
        if let Some(network) = self.guide.network.as_deref().filter(|_| is_large) {
            let inputs = inputs::for_order(grid, node, question.target);
            let shared = network.accumulate::<N, _, _, _>(&inputs);
            for lane in children.safe.iter() {
                let score = shared.score(&inputs.surroundings.of_move(node, children, lane));
                put(lane, score + self.promise(grid, node, children, lane), KILLER_BONUS);
            }
        } else {
            for lane in children.safe.iter() {
                put(lane, self.promise(grid, node, children, lane), KILLER_BONUS_WITHOUT_NETWORK);
            }
        }
        if size.exceeds(EVALUATED) && question.is_hopeful && is_about_a_slow_win(question.target) {
            let merits = self.evaluate(node);
            for lane in children.safe.iter() {
                ranks[lane] += (merits[lane] * UNIT as f32) as i32 * LANES as i32;
            }
        }
    }

    /// By lane, what the tree search thought of each move, or else what the evaluation does.
    #[inline(never)]
    fn evaluate(&mut self, node: &Node<B>) -> [f32; LANES] {
        if let Some((_, merits)) = self.advice.take_if(|(advised, _)| advised.discs == node.discs) {
            return merits;
        }
        let mut merits = [0.0; LANES];
        let Some(evaluator) = &mut self.evaluator else { return merits };
        let grid = evaluator.grid;
        for &(cell, worth) in evaluator.evaluate(&node.cast()) {
            if let Worth::Estimated(log_odds) = worth {
                merits[grid.column_of(cell).index()] =
                    EVALUATION_WEIGHT * log_odds.clamp(-20.0, 20.0);
            }
        }
        merits
    }

    /// Favours threats, lines that zugzwang would keep or deny, and the middle.
    #[inline(always)]
    fn promise(&self, grid: &Grid<B>, node: &Node<B>, children: &Children<B>, lane: usize) -> i32 {
        // A threat directly above one of the opponent's is hardly ever reached.
        let threats = children.threats[lane] & !grid.above(node.threats.other);
        let promise = 20 * threats.count() as i32
            + 10 * children.followers_lines[lane].count() as i32
            - 6 * children.leaders_lines[lane].count() as i32
            + 4 * i32::from(
                self.guide.centrality[children.cell[lane].first_index() as usize % 128],
            );
        PROMISE_WEIGHT * promise
    }
}
