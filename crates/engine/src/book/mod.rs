//! The opening book for 7×6: exact scores, found by this solver.
//!
//! It has two parts: the [`Openings`], and a list of costly positions. The list's file is [`MAGIC`],
//! the most discs in any entry as a little-endian `u64`, then sorted entries of the same kind. Both
//! are searched where they lie, so there is nothing to load.

pub mod build;
mod openings;
pub mod strategy;
pub mod strategy_build;

use std::{
    borrow::Cow,
    sync::{Arc, LazyLock},
};

use fourline_rules::Position;

use self::openings::Openings;
use crate::bitboard::{
    bits::Bits,
    geometry::{Geometry, Preset},
    grid::{Discs, Grid},
};

const MAGIC: &[u8; 8] = b"4linebk1";
const HEADER_BYTES: usize = 16;
const HOLES: i32 = 42;

pub struct Book {
    openings: Openings,
    bytes: Cow<'static, [u8]>,
    most_discs: i32,
}

/// From the top: 49 bits of key, 7 of cost and 8 of score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(u64);

impl Entry {
    fn new(key: u64, score: i32, nodes: u64) -> Self {
        let cost = ((2.0 * (nodes.max(1) as f64).log2()) as u64).min(0x7f);
        Self(key << 15 | cost << 8 | u64::from(score as u8))
    }

    fn key(self) -> u64 {
        self.0 >> 15
    }

    /// Twice the base-2 logarithm of the nodes that the score took to find.
    fn cost(self) -> u32 {
        (self.0 >> 8) as u32 & 0x7f
    }

    fn score(self) -> i32 {
        i32::from(self.0 as i8)
    }
}

#[inline(always)]
fn standard() -> Grid<u64> {
    Preset::<u64, 0>::default().grid()
}

/// A position and its mirror image share one key.
fn canonical(key: u64) -> u64 {
    key.min(standard().mirror(key))
}

pub(crate) fn key_of(position: &Position) -> u64 {
    canonical(standard().key(Discs::of(position)))
}

impl Book {
    pub fn embedded() -> Arc<Self> {
        static BOOK: LazyLock<Arc<Book>> =
            LazyLock::new(|| Arc::new(Book::embedded_list_with(Openings::embedded())));
        BOOK.clone()
    }

    fn embedded_list_with(openings: Openings) -> Self {
        let list = Self::new(include_bytes!("7x6.book").into()).expect("the book is well formed");
        Self { openings, most_discs: list.most_discs.max(openings::MOST_DISCS as i32), ..list }
    }

    /// A book that has only a list.
    fn new(bytes: Cow<'static, [u8]>) -> Option<Self> {
        let ([most_discs, ..], []) = bytes.strip_prefix(MAGIC)?.as_chunks() else { return None };
        let most_discs = i32::try_from(u64::from_le_bytes(*most_discs)).ok()?;
        Some(Self { openings: Openings::default(), bytes, most_discs })
    }

    fn entries(&self) -> &[[u8; 8]] {
        self.bytes[HEADER_BYTES..].as_chunks().0
    }

    /// Whether it may hold a position with this many empty holes.
    #[inline(always)]
    pub fn reaches(&self, empty: i32) -> bool {
        HOLES - empty <= self.most_discs
    }

    /// The score of the position with this [key](crate::bitboard::grid::Grid::key).
    #[inline(never)]
    pub fn get(&self, key: u64) -> Option<i32> {
        self.openings.get(key).or_else(|| self.listed(key))
    }

    fn listed(&self, key: u64) -> Option<i32> {
        let entry = |bytes: &[u8; 8]| Entry(u64::from_le_bytes(*bytes));
        let found =
            self.entries().binary_search_by_key(&canonical(key), |bytes| entry(bytes).key());
        Some(entry(&self.entries()[found.ok()?]).score())
    }

    /// The least that a position can score, given those in the book from which one move leads to it.
    /// The move cannot have been better than the best.
    pub fn least_score(&self, position: &Position) -> Option<i32> {
        if !self.reaches(HOLES + 1 - position.ply() as i32) {
            return None;
        }
        let (grid, discs) = (standard(), Discs::<u64>::of(position));
        let last_discs = discs.other & !grid.below(discs.filled());
        let before = |cell: u64| grid.key(Discs { own: discs.other ^ cell, other: discs.own });
        last_discs.cells().filter_map(|cell| Some(-self.get(before(cell))?)).max()
    }

    pub fn score(&self, position: &Position) -> Option<i32> {
        self.reaches(HOLES - position.ply() as i32).then(|| self.get(key_of(position)))?
    }
}
