//! Monte Carlo tree search. Its games run to the end, so it feels who will run out of moves long
//! before a search of fixed depth could.

use rand::{Rng, RngExt};

use crate::{
    Stop,
    bitboard::{
        bits::Bits,
        grid::{Discs, Grid},
    },
};

const EXPLORATION: f32 = 0.55;
const GAMES_BETWEEN_CLOCK_CHECKS: u32 = 16;
const MOST_NODES: usize = 1_000_000;

/// A move. Its children lie side by side in the tree.
#[derive(Clone, Copy)]
struct Node<B> {
    cell: B,
    first_child: u32,
    children: u8,
    visits: u32,
    /// For the side that played the move: 1 for each win and a half for each draw.
    points: f32,
    /// Whether the move wins, once it is known to win or to lose.
    proven: Option<bool>,
}

struct Tree<'a, B> {
    grid: &'a Grid<B>,
    nodes: Vec<Node<B>>,
    /// For each cell, the lines through it.
    lines: [f32; 128],
    random: u64,
}

/// The most promising of the safe moves `among`, of which there are several.
pub fn choose<B: Bits>(
    grid: &Grid<B>,
    discs: Discs<B>,
    among: B,
    stop: &Stop,
    rng: &mut impl Rng,
) -> B {
    let mut lines = [0.0; 128];
    for cell in grid.holes.cells() {
        lines[cell.first_index() as usize] = grid.lines_through(cell) as f32;
    }
    let mut tree =
        Tree { grid, nodes: vec![Node::new(B::NONE)], lines, random: rng.random::<u64>() | 1 };
    tree.expand(0, among);
    while tree.nodes[0].proven.is_none() && tree.nodes.len() < MOST_NODES && !stop.is_due() {
        for _ in 0..GAMES_BETWEEN_CLOCK_CHECKS {
            tree.visit(0, discs);
        }
    }
    let moves = tree.children(0).map(|child| tree.nodes[child]);
    let worth = |node: &Node<B>| (node.proven.map_or(1, |wins| 2 * u8::from(wins)), node.visits);
    moves.max_by_key(worth).map_or(among, |node| node.cell)
}

impl<B> Node<B> {
    fn new(cell: B) -> Self {
        Self { cell, first_child: 0, children: 0, visits: 0, points: 0.0, proven: None }
    }
}

impl<B: Bits> Tree<'_, B> {
    fn children(&self, index: usize) -> std::ops::Range<usize> {
        let first = self.nodes[index].first_child as usize;
        first..first + usize::from(self.nodes[index].children)
    }

    fn lines(&self, cell: B) -> f32 {
        self.lines[cell.first_index() as usize]
    }

    fn expand(&mut self, index: usize, moves: B) {
        self.nodes[index].first_child = self.nodes.len() as u32;
        self.nodes[index].children = moves.count() as u8;
        self.nodes.extend(moves.cells().map(Node::new));
    }

    /// Plays one game through a move, after which `discs` stand, and gives that move's points.
    fn visit(&mut self, index: usize, discs: Discs<B>) -> f32 {
        let node = self.nodes[index];
        let points = if let Some(wins) = node.proven {
            f32::from(wins)
        } else if node.children == 0 && (node.visits < 2 || !self.grid.empty(discs).any()) {
            1.0 - self.play_out(discs)
        } else {
            if node.children == 0 {
                self.expand(index, self.grid.safe_moves(discs));
            }
            self.descend(index, discs)
        };
        self.nodes[index].visits += 1;
        self.nodes[index].points += points;
        points
    }

    fn descend(&mut self, index: usize, discs: Discs<B>) -> f32 {
        let doubt = EXPLORATION * (self.nodes[index].visits.max(1) as f32).ln().sqrt();
        let promise = |&child: &usize| match self.nodes[child] {
            Node { visits: 0, cell, .. } => 10.0 + self.lines(cell),
            Node { visits, points, .. } => points / visits as f32 + doubt / (visits as f32).sqrt(),
        };
        let open = self.children(index).filter(|&child| self.nodes[child].proven != Some(false));
        let best = open.map(|child| (promise(&child), child)).max_by(|a, b| a.0.total_cmp(&b.0));
        let Some((_, child)) = best else {
            self.nodes[index].proven = Some(true);
            return 1.0;
        };
        let points = 1.0 - self.visit(child, discs.after(self.nodes[child].cell));
        if self.nodes[child].proven == Some(true) {
            self.nodes[index].proven = Some(false);
        }
        points
    }

    /// The mover's points if both sides keep their own threats, and play the more central of two
    /// safe moves picked at random.
    fn play_out(&mut self, mut discs: Discs<B>) -> f32 {
        let (grid, mut points_if_stuck) = (self.grid, 0.0);
        let mut threats = [discs.own, discs.other].map(|side| grid.completions(side));
        while grid.empty(discs).any() {
            let [own, other] = threats.map(|holes| holes & grid.empty(discs));
            let safe = grid.safe_among(grid.playable(discs), other);
            if !safe.any() {
                return points_if_stuck;
            }
            let patient = safe & !grid.below(own);
            let choices = if patient.any() { patient } else { safe };
            let (one, another) = (self.pick(choices), self.pick(choices));
            let cell = if self.lines(another) > self.lines(one) { another } else { one };
            discs = discs.after(cell);
            threats = [other, grid.completions(discs.other)];
            points_if_stuck = 1.0 - points_if_stuck;
        }
        0.5
    }

    fn pick(&mut self, cells: B) -> B {
        self.random ^= self.random << 13;
        self.random ^= self.random >> 7;
        self.random ^= self.random << 17;
        let index = ((self.random >> 32) * u64::from(cells.count())) >> 32;
        cells.cells().nth(index as usize).unwrap_or(cells)
    }
}
