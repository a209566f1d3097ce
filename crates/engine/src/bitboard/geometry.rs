//! Boards as types, so that the search is compiled with as much of the board known as possible.

use fourline_rules::Shape;

use super::{children::Children, grid::Grid, node::Node, vector::InLanes, word::Word};

pub trait Geometry: Copy + Send + Sync {
    type Cells: Word + InLanes;
    const IS_STANDARD: bool = false;

    fn grid(&self) -> Grid<Self::Cells>;

    /// The same values, if this is 7×6, for code that knows only that board.
    #[inline(always)]
    fn as_standard<'a>(
        _: &'a Node<Self::Cells>,
        _: &'a Children<Self::Cells>,
    ) -> Option<(&'a Node<u64>, &'a Children<u64>)> {
        None
    }
}

/// A board's place in [`Shape::PRESETS`], if it has one.
pub fn preset_index(shape: Shape) -> Option<usize> {
    Shape::PRESETS.iter().position(|&preset| preset == shape)
}

/// 7×6, where every mask and shift is a constant.
#[derive(Clone, Copy)]
pub struct Standard;

/// Four in a row, with no gap inside a column.
#[derive(Clone, Copy)]
pub struct Four<B>(pub Grid<B>);

#[derive(Clone, Copy)]
pub struct General<B>(pub Grid<B>);

impl Geometry for Standard {
    type Cells = u64;
    const IS_STANDARD: bool = true;

    #[inline(always)]
    fn as_standard<'a>(
        node: &'a Node<u64>,
        children: &'a Children<u64>,
    ) -> Option<(&'a Node<u64>, &'a Children<u64>)> {
        Some((node, children))
    }

    #[inline(always)]
    fn grid(&self) -> Grid<u64> {
        const BOTTOM: u64 = ((1 << 49) - 1) / 0x7f;
        Grid {
            holes: BOTTOM * 0b11_1111,
            missing: 0,
            bottom: BOTTOM,
            last_movers_cells: BOTTOM * 0b10_1010,
            stride: 7,
            connect: 4,
            width: 7,
            longest_gap: 0,
            is_symmetric: true,
        }
    }
}

impl<B: Word + InLanes> Geometry for Four<B> {
    type Cells = B;

    #[inline(always)]
    fn grid(&self) -> Grid<B> {
        Grid { connect: 4, longest_gap: 0, ..self.0 }
    }
}

impl<B: Word + InLanes> Geometry for General<B> {
    type Cells = B;

    #[inline(always)]
    fn grid(&self) -> Grid<B> {
        self.0
    }
}
