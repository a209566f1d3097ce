//! Boards as types, so that the search is compiled with as much of the board known as possible.

use std::marker::PhantomData;

use fourline_rules::Shape;

use super::{grid::Grid, vector::InLanes, word::Word};

pub trait Geometry: Copy + Send + Sync {
    type Cells: Word + InLanes;

    fn grid(&self) -> Grid<Self::Cells>;
}

/// A board's place in [`Shape::PRESETS`], if it has one.
pub fn preset_index(shape: Shape) -> Option<usize> {
    Shape::PRESETS.iter().position(|&preset| preset == shape)
}

/// One of [`Shape::PRESETS`], where every mask and shift is a constant.
#[derive(Clone, Copy, Default)]
pub struct Preset<B, const INDEX: usize>(PhantomData<B>);

/// Four in a row, with no gap inside a column.
#[derive(Clone, Copy)]
pub struct Four<B>(pub Grid<B>);

#[derive(Clone, Copy)]
pub struct General<B>(pub Grid<B>);

impl<B: Word + InLanes, const INDEX: usize> Geometry for Preset<B, INDEX> {
    type Cells = B;

    #[inline(always)]
    fn grid(&self) -> Grid<B> {
        const { assert!(Shape::PRESETS[INDEX].hole_bits().ilog2() + 1 < B::SIZE) };
        Grid::narrow(const { &Grid::of(Shape::PRESETS[INDEX]) })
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
