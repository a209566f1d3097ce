//! Books that keep Master's play perfect from the empty board on 6×7 and 7×7.
//!
//! A strategy has one move for each position that Master can meet, with either colour, if it has played
//! by the strategy so far, until the solver needs no help. Its file is [`MAGIC`], then sorted entries as
//! little-endian `u64`s: from the top, 56 bits of key, 4 of the column's index, and 4 of the result plus 1.

use fourline_rules::{Column, Position, Shape};

use crate::bitboard::grid::{Discs, Grid};

pub const MAGIC: &[u8; 8] = b"4linest1";

#[derive(Clone, Copy)]
pub struct Strategy<'a>(pub &'a [[u8; 8]]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// A move that keeps the result.
    pub column: Column,
    /// 1, 0 or −1, for the side to move.
    pub outcome: i32,
}

/// A position and its mirror image share one entry, under the lower of their keys.
pub struct Key {
    pub bits: u64,
    /// The board's width, if the entry is for the mirror image.
    mirrored_in: Option<usize>,
}

impl Key {
    /// The board must look the same in a mirror, and its keys must fit 56 bits.
    pub fn of(position: &Position) -> Self {
        let grid = Grid::<u64>::new(position.shape());
        let key = grid.key(Discs::of(position));
        let bits = key.min(grid.mirror(key));
        Self { bits, mirrored_in: (bits != key).then_some(position.shape().width()) }
    }

    fn turn(&self, index: usize) -> usize {
        self.mirrored_in.map_or(index, |width| width - 1 - index)
    }

    pub fn pack(&self, Entry { column, outcome }: Entry) -> u64 {
        self.bits << 8 | (self.turn(column.index()) as u64) << 4 | (outcome + 1) as u64
    }

    fn unpack(&self, packed: u64) -> Option<Entry> {
        let column = Column::from_index(self.turn(packed as usize >> 4 & 0xf))?;
        Some(Entry { column, outcome: (packed & 0xf) as i32 - 1 })
    }
}

impl<'a> Strategy<'a> {
    pub fn embedded(shape: Shape) -> Option<Self> {
        let bytes: &[u8] = match (shape.width(), shape.height()) {
            _ if !Shape::PRESETS.contains(&shape) => return None,
            (6, 7) => include_bytes!("6x7.strategy"),
            (7, 7) => include_bytes!("7x7.strategy"),
            _ => return None,
        };
        Self::from_bytes(bytes)
    }

    /// The result of playing `column`, where the embedded strategy proves it: for its own move, for
    /// the mirror image of that, and for any move in a lost position.
    pub fn outcome_of(position: &Position, column: Column) -> Option<i32> {
        let entry = Self::entry(position)?;
        let key_after = |column| Some(Key::of(&position.after(column).ok()?).bits);
        (entry.outcome < 0 || key_after(column) == key_after(entry.column)).then_some(entry.outcome)
    }

    /// What the embedded strategy of the position's board has for it.
    pub fn entry(position: &Position) -> Option<Entry> {
        Self::embedded(position.shape())?.get(position)
    }

    pub fn from_bytes(bytes: &'a [u8]) -> Option<Self> {
        let (entries, []) = bytes.strip_prefix(MAGIC)?.as_chunks() else { return None };
        Some(Self(entries))
    }

    pub fn get(self, position: &Position) -> Option<Entry> {
        let key = Key::of(position);
        let found = self.0.binary_search_by_key(&key.bits, |bytes| u64::from_le_bytes(*bytes) >> 8);
        key.unpack(u64::from_le_bytes(self.0[found.ok()?]))
    }
}
