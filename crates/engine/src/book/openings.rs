//! A score for every position of a few discs, and for most with one more, in one byte each and with
//! no keys.
//!
//! A position's place follows from its skyline, which is the heights of its columns, and from which
//! of its discs are the mover's. Skylines are in the order of their discs and then of their bits, and
//! a mirror image has no places of its own.

use std::{borrow::Cow, sync::LazyLock};

use super::standard;

/// The most discs of a position that has a place.
pub const MOST_DISCS: usize = 12;
/// With that many, there is room only for positions whose columns are no taller than this.
const TALLEST_WITH_MOST_DISCS: u32 = 4;
/// At the places of finished games, of discs that no game reaches, and of what is not solved yet.
const UNKNOWN: u8 = i8::MIN as u8;
const WIDTH: u32 = 7;
const HEIGHT: u32 = 6;
const STRIDE: u32 = HEIGHT + 1;

#[derive(Clone, Default)]
pub struct Openings(Cow<'static, [u8]>);

impl Openings {
    pub fn embedded() -> Self {
        Self(include_bytes!("7x6.openings").into())
    }

    pub fn unsolved() -> Self {
        Self(vec![UNKNOWN; INDEX.places].into())
    }

    /// `None` if the bytes are not as many as the places, with or without those for the most discs.
    pub fn from_bytes(mut bytes: Vec<u8>) -> Option<Self> {
        if bytes.len() == INDEX.layers[MOST_DISCS].1 {
            bytes.resize(INDEX.places, UNKNOWN);
        }
        (bytes.len() == INDEX.places).then(|| Self(bytes.into()))
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    pub fn has_place(key: u64) -> bool {
        place(key).is_some()
    }

    /// The score of the position with this [key](crate::bitboard::grid::Grid::key).
    pub fn get(&self, key: u64) -> Option<i32> {
        let byte = self.0.get(place(key)?).filter(|&&byte| byte != UNKNOWN)?;
        Some(i32::from(*byte as i8))
    }

    pub fn set(&mut self, key: u64, score: i32) {
        self.0.to_mut()[place(key).expect("it has a place")] = score as u8;
    }
}

struct Index {
    /// For each number of discs, its skylines in order, and the place where the first one's begin.
    layers: Vec<(Vec<u64>, usize)>,
    places: usize,
}

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    let mut skylines = vec![Vec::new(); MOST_DISCS + 1];
    list_skylines(0, WIDTH, 0, &mut skylines);
    let low_cells = standard().bottom * ((2 << TALLEST_WITH_MOST_DISCS) - 1);
    skylines[MOST_DISCS].retain(|skyline| skyline & !low_cells == 0);
    let mut index = Index { layers: Vec::new(), places: 0 };
    for (discs, skylines) in skylines.into_iter().enumerate() {
        let start = index.places;
        index.places += skylines.len() * binomial(discs, discs / 2);
        index.layers.push((skylines, start));
    }
    index
});

/// Adds each way to stack the first `columns` columns, beside those that `skyline` has already. As in
/// a key, a column's height is shown by the bit above its top disc.
fn list_skylines(skyline: u64, columns: u32, discs: usize, layers: &mut [Vec<u64>]) {
    let Some(column) = columns.checked_sub(1) else {
        return layers[discs].extend((skyline <= standard().mirror(skyline)).then_some(skyline));
    };
    for height in 0..=HEIGHT.min((MOST_DISCS - discs) as u32) {
        let skyline = skyline | 1 << (column * STRIDE + height);
        list_skylines(skyline, column, discs + height as usize, layers);
    }
}

fn place(key: u64) -> Option<usize> {
    let (skyline, own, discs) = split(key).min(split(standard().mirror(key)));
    let (skylines, start) = INDEX.layers.get(discs)?;
    // The mover's discs are numbered among all such choices by the combinatorial number system.
    let own_discs = (0..discs).filter(|disc| own >> disc & 1 == 1);
    let choice: usize = own_discs.zip(1..).map(|(disc, nth)| binomial(disc, nth)).sum();
    Some(start + skylines.binary_search(&skyline).ok()? * binomial(discs, discs / 2) + choice)
}

/// A key's skyline, a bit for each disc that says whether it is the mover's, and their number.
fn split(key: u64) -> (u64, u64, usize) {
    let (mut skyline, mut own, mut discs) = (0, 0, 0);
    for shift in (0..WIDTH).map(|column| column * STRIDE) {
        let column = key >> shift & ((1 << STRIDE) - 1);
        let height = column.ilog2();
        skyline |= 1 << (shift + height);
        own |= (column ^ 1 << height) << discs;
        discs += height as usize;
    }
    (skyline, own, discs)
}

/// The number of ways to choose `chosen` things of `all`.
fn binomial(all: usize, chosen: usize) -> usize {
    (0..chosen).fold(1, |ways, taken| ways * all.saturating_sub(taken) / (taken + 1))
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use fourline_rules::{Position, Shape};

    use super::*;
    use crate::{bitboard::grid::Discs, book::key_of};

    #[test]
    fn only_a_mirror_image_shares_a_place() {
        let (mut layer, mut owners) = (vec![Position::new(Shape::STANDARD)], HashMap::new());
        for _ in 0..=6 {
            for position in &layer {
                let place = place(standard().key(Discs::of(position))).unwrap();
                assert_eq!(*owners.entry(place).or_insert(key_of(position)), key_of(position));
            }
            layer = layer.iter().flat_map(Position::children).map(|(_, child)| child).collect();
        }
        // The published counts of positions of 0 to 6 discs, without their mirror images.
        assert_eq!(owners.len(), 1 + 4 + 25 + 121 + 568 + 2144 + 8231);
        assert_eq!(Openings::embedded().bytes().len(), INDEX.places);
    }
}
