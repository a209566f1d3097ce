//! Everything that can be said about a node's moves without searching them, worked out for all the
//! columns at once.

use std::iter;

use super::{
    bits::Bits, geometry::Geometry, grid::Grid, node::Node, vector::Vector, zugzwang::Plan,
};

/// The most columns that a board has, rounded up to whole vectors.
pub const LANES: usize = 16;

/// A set of columns, as a bit for each.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Lanes(pub u32);

impl Lanes {
    #[inline(always)]
    pub fn any(self) -> bool {
        self.0 != 0
    }

    #[inline(always)]
    pub fn several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline(always)]
    pub fn first(self) -> usize {
        self.0.trailing_zeros() as usize % LANES
    }

    #[inline(always)]
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        iter::from_fn(move || {
            let lane = self.any().then_some(self.first());
            self.0 &= self.0.wrapping_sub(1);
            lane
        })
    }
}

/// One lane for each column. The lanes of columns with no safe move mean nothing.
#[repr(align(64))]
pub struct Children<B> {
    pub cell: [B; LANES],
    /// The mover's threats after the move, and the opponent's safe replies.
    pub threats: [B; LANES],
    pub replies: [B; LANES],
    /// The lines left to each side if the mover goes on by a zugzwang [`Plan`].
    pub leaders_lines: [B; LANES],
    pub followers_lines: [B; LANES],
    pub safe: Lanes,
    /// The moves that leave no safe reply.
    pub winning: Lanes,
    /// The moves after which the plan leaves the opponent no line.
    pub unbeatable: Lanes,
}

/// The masks of the columns, lane by lane.
pub fn columns<B: Bits>(grid: &Grid<B>) -> [B; LANES] {
    std::array::from_fn(
        |lane| if lane < grid.width as usize { grid.column(lane as u32) } else { B::NONE },
    )
}

impl<B: Bits> Children<B> {
    #[inline(always)]
    pub fn none() -> Self {
        let (none, no_lanes) = ([B::NONE; LANES], Lanes::default());
        Self {
            cell: none,
            threats: none,
            replies: none,
            leaders_lines: none,
            followers_lines: none,
            safe: no_lanes,
            winning: no_lanes,
            unbeatable: no_lanes,
        }
    }

    /// Fills in a value from [`Self::none`]. Returning a new one would copy it, which takes 7% of a
    /// search with AVX2.
    #[inline(always)]
    pub fn fill<G: Geometry<Cells = B>, V: Vector<B>>(
        &mut self,
        geometry: &G,
        columns: &[B; LANES],
        node: &Node<B>,
    ) {
        let moves_last = geometry.grid().empty(node.discs).count() % 2 == 1;
        let grid = &V::splat_grid(&geometry.grid());
        let node = V::splat_node(node);
        for vector in 0..(grid.width as usize).min(LANES).div_ceil(V::LANES) {
            let lane = vector * V::LANES;
            let cell = node.moves & V::load(&columns[lane..]);
            let safe = cell.occupied();
            if V::LANES == 1 && safe == 0 {
                continue;
            }
            let child = node.after(grid, cell);
            let plan = Plan::new(grid, &child, moves_last);
            let leaders_lines = plan.leaders_lines(grid, &child);

            cell.store(&mut self.cell[lane..]);
            child.threats.other.store(&mut self.threats[lane..]);
            child.moves.store(&mut self.replies[lane..]);
            leaders_lines.store(&mut self.leaders_lines[lane..]);
            plan.followers_lines(grid, &child).store(&mut self.followers_lines[lane..]);
            self.safe.0 |= safe << lane;
            self.winning.0 |= (safe & !child.moves.occupied()) << lane;
            self.unbeatable.0 |= (safe & !leaders_lines.occupied()) << lane;
        }
    }

    /// Each child's key, or if it `ignores_dead_discs`, its [`Node::table_key`].
    #[inline(always)]
    pub fn keys<G: Geometry<Cells = B>, V: Vector<B>>(
        &self,
        geometry: &G,
        node: &Node<B>,
        keys: &mut [B; LANES],
        ignores_dead_discs: bool,
    ) {
        let (grid, node) = (&V::splat_grid(&geometry.grid()), V::splat_node(node));
        for vector in 0..(grid.width as usize).min(LANES).div_ceil(V::LANES) {
            let lane = vector * V::LANES;
            if (self.safe.0 >> lane) & ((1 << V::LANES) - 1) != 0 {
                let (cell, threats) = (V::load(&self.cell[lane..]), V::load(&self.threats[lane..]));
                let child = node.child(cell, threats, V::none());
                let key =
                    if ignores_dead_discs { child.table_key(grid) } else { grid.key(child.discs) };
                key.store(&mut keys[lane..]);
            }
        }
    }

    #[inline(always)]
    pub fn node(&self, parent: &Node<B>, lane: usize) -> Node<B> {
        parent.child(self.cell[lane], self.threats[lane], self.replies[lane])
    }
}
