//! A board as a model in training sees it.

use rand::{Rng, RngExt};

use crate::{
    bitboard::{
        bits::Bits,
        children::{Children, LANES, columns},
        geometry::General,
        grid::{Discs, Grid},
        node::Node,
        vector::Vector,
    },
    network::{general, inputs::Kind, layout::Layout},
};

pub struct Board {
    pub grid: Grid<u128>,
    columns: [u128; LANES],
    /// The model's row for each row of a network for this board.
    pub places: Vec<u32>,
}

impl Board {
    /// For a model that serves this board alone.
    pub fn own(grid: Grid<u128>, kind: Kind) -> Self {
        let rows = kind.roles * Layout::of(&grid).rows(kind.planes);
        Self { grid, columns: columns(&grid), places: (0..rows as u32).collect() }
    }

    /// For a model that serves every board.
    pub fn general(grid: Grid<u128>, kind: Kind) -> Self {
        Self { grid, columns: columns(&grid), places: general::places(&grid, kind) }
    }

    /// The node of `discs`, or half the time that of their mirror image. `labels` has one for each
    /// safe move, and is turned round with them.
    pub fn node_or_mirror<T>(
        &self,
        discs: Discs<u128>,
        labels: &mut [T],
        rng: &mut impl Rng,
    ) -> Node<u128> {
        let grid = &self.grid;
        let node = |discs| Node::new(grid, discs).expect("training has only nodes with safe moves");
        if !(grid.is_symmetric && rng.random()) {
            return node(discs);
        }
        let mirrored = node(Discs { own: grid.mirror(discs.own), other: grid.mirror(discs.other) });
        labels[..mirrored.moves.count() as usize].reverse();
        mirrored
    }

    #[inline(always)]
    pub fn children<V: Vector<u128>>(&self, node: &Node<u128>) -> Children<u128> {
        let mut children = Children::none();
        children.fill::<_, V>(&General(self.grid), &self.columns, node);
        children
    }
}
