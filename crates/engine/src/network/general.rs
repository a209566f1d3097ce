//! Networks for boards that have none of their own. They have rows for classes of cell rather than
//! for cells, so they can be laid out for any board.

use super::{
    Network,
    inputs::Kind,
    layout::{FIRST_BLOCK, FIRST_PLANE, Layout},
};
use crate::bitboard::grid::Grid;

/// The lowest rows each have their own class, and all higher ones share the last.
const LEVELS: usize = 6;
/// Three columns at each side, and all those between.
const FILES: usize = 7;

/// Each class comes twice: on the rows of the side that plays the last disc, and on the others.
pub const LAYOUT: Layout = Layout { cells: 2 * LEVELS * FILES + 1 };

/// For each row of a network for this board, the row of the general one that stands for it.
pub fn places(grid: &Grid<u128>, Kind { roles, planes }: Kind) -> Vec<u32> {
    let classes = (0..Layout::of(grid).cells).map(|cell| class(grid, cell));
    let blocks = (0..FIRST_PLANE + planes)
        .flat_map(|block| classes.clone().map(move |class| LAYOUT.row(block, class)));
    let of_role: Vec<_> = (0..FIRST_BLOCK).chain(blocks).collect();
    let starts = (0..roles).map(|role| role * LAYOUT.rows(planes));
    starts.flat_map(|start| of_role.iter().map(move |row| (start + row) as u32)).collect()
}

fn class(grid: &Grid<u128>, cell: usize) -> usize {
    if grid.holes >> cell & 1 == 0 {
        return LAYOUT.cells - 1;
    }
    let (from_left, level) = (cell / grid.stride as usize, cell % grid.stride as usize);
    let from_right = grid.width as usize - 1 - from_left;
    let file =
        if from_left <= from_right { from_left.min(3) } else { FILES - 1 - from_right.min(3) };
    let is_last_movers = (grid.last_movers_cells >> cell & 1) as usize;
    (file * LEVELS + level.min(LEVELS - 1)) * 2 + is_last_movers
}

impl<const PARTS: usize> Network<PARTS> {
    /// The network that is made of the rows at `places`.
    pub fn select(&self, places: &[u32]) -> Self {
        Self { rows: places.iter().map(|&place| self.rows[place as usize]).collect() }
    }
}
