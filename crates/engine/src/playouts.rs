//! Random games from a position to its end, one in each lane of a vector.
//!
//! They see what the network is worst at: who must give up a threat when the free holes run out. For
//! that, a player never allows a win at once, and spoils a threat of its own only when it has to.

use crate::bitboard::{
    bits::{Bits, Sets},
    cpu::{Compiled, Cpu, Routine},
    grid::Grid,
    node::Node,
    vector::Vector,
};

/// As many as the widest vector has lanes.
const GAMES: usize = 8;
/// How many times about half of the moves are dropped, before the leftmost that remains is played.
const HALVINGS: u32 = 5;

#[derive(Clone, Copy)]
pub struct Playouts {
    grid: Grid<u128>,
    compiled: Compiled<Self>,
}

impl Playouts {
    pub fn new(grid: Grid<u128>, cpu: Cpu) -> Self {
        Self { grid, compiled: cpu.compile() }
    }

    /// The share of the points that the side to move takes. The random numbers come from the
    /// position, so it always gets the same games.
    pub fn points(&mut self, node: &Node<u128>) -> f32 {
        0.5 + self.compiled.run(self, node, ()) as f32 / (2 * GAMES) as f32
    }
}

impl Routine for Playouts {
    type Cells = u128;
    type Input = ();
    /// Wins less losses.
    type Output = i32;

    #[inline(always)]
    fn run<V: Vector<u128>>(&mut self, node: &Node<u128>, (): ()) -> i32 {
        let (grid, node_in_lanes) = (V::splat_grid(&self.grid), V::splat_node(node));
        let (seeds, empty) =
            (seeds(self.grid.key(node.discs)), self.grid.empty(node.discs).count());
        let mut balance = 0;
        for seeds in seeds.chunks(V::LANES) {
            // With the usual board's numbers as constants, the loops over a line are unrolled.
            balance += if (grid.connect, grid.longest_gap) == (4, 0) {
                play(
                    &Grid { connect: 4, longest_gap: 0, ..grid },
                    node_in_lanes,
                    empty,
                    V::load(seeds),
                )
            } else {
                play(&grid, node_in_lanes, empty, V::load(seeds))
            };
        }
        balance
    }
}

/// Random bits for each game.
#[inline(always)]
fn seeds(key: u128) -> [u128; GAMES] {
    let (mut seeds, mut bits) = ([0; GAMES], key);
    for seed in &mut seeds {
        bits = (bits ^ bits >> 67).wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835);
        *seed = bits;
    }
    seeds
}

/// Plays a game in each lane. Returns the wins of the side to move, less its losses.
#[inline(always)]
fn play<V: Vector<u128>>(grid: &Grid<V>, mut node: Node<V>, empty: u32, mut random: V) -> i32 {
    // The remainder changes nothing, but tells the compiler that the shifts are short.
    let grid = &Grid { stride: grid.stride % 16, ..*grid };
    let (mut running, mut balance, mut sign) = (node.moves.occupied(), 0, 1);
    for _ in 1..empty {
        // An xorshift generator, which is random enough for the length of one game.
        random = random ^ (random << 13);
        random = random ^ (random >> 7);
        random = random ^ (random << 17);
        let mut moves = prefer(node.moves, !grid.below(node.threats.own));
        for shift in 1..HALVINGS + 1 {
            moves = prefer(moves, random >> shift);
        }
        node = node.after(grid, moves.first());
        let won = running & !node.moves.occupied();
        (running, balance, sign) = (running ^ won, balance + sign * won.count_ones() as i32, -sign);
        if running == 0 {
            break;
        }
    }
    balance
}

/// Those of `moves` that are `liked`, or all of them if none is.
#[inline(always)]
fn prefer<S: Sets>(moves: S, liked: S) -> S {
    (moves & liked).if_any(moves & liked, moves)
}
