//! What is known about positions already searched, shared by all threads without a lock.
//!
//! A key is scrambled by a multiplication that can be undone. The high bits of the product choose a
//! bucket and an entry holds all the rest, so a hit is never another position's. An entry is one
//! atomic word, so threads cannot tear it.

use crate::bitboard::{cpu::prefetch, grid::Grid, word::Word};

const WAYS: usize = 4;
/// The fewest slots that leave room in an entry for the rest of any key.
pub const SMALLEST: usize = WAYS << (2 * SCORE_BITS);
const SCORE_BITS: u32 = 7;
const SCORE_MASK: u32 = (1 << SCORE_BITS) - 1;
const MOST_WORK_BITS: u32 = 5;

/// Beyond any score.
const UNBOUNDED: i32 = 63;

/// A score lies in this range, ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub least: i32,
    pub most: i32,
}

impl Bounds {
    pub const UNKNOWN: Self = Self { least: -UNBOUNDED, most: UNBOUNDED };

    pub const fn exactly(score: i32) -> Self {
        Self { least: score, most: score }
    }

    /// The answer to a test against `target`, if these bounds decide it.
    #[inline(always)]
    pub fn answer(self, target: i32) -> Option<i32> {
        if self.least >= target {
            Some(self.least)
        } else {
            (self.most < target).then_some(self.most)
        }
    }

    /// Takes in the answer of a test against `target`.
    #[inline(always)]
    pub fn learn(self, answer: i32, target: i32) -> Self {
        if answer >= target {
            Self { least: self.least.max(answer), ..self }
        } else {
            Self { most: self.most.min(answer), ..self }
        }
    }

    /// All zeros stand for `UNKNOWN`, so an empty entry claims nothing whichever key it matches.
    #[inline(always)]
    fn pack(self) -> u32 {
        ((self.least + UNBOUNDED) | (UNBOUNDED - self.most) << SCORE_BITS) as u32
    }

    #[inline(always)]
    fn unpack(bits: u32) -> Self {
        let [least, most] = [bits, bits >> SCORE_BITS].map(|bits| (bits & SCORE_MASK) as i32);
        Self { least: least - UNBOUNDED, most: UNBOUNDED - most }
    }
}

/// An entry holds, from its top: the rest of the key, the work that it saves, and its bounds.
pub struct Table<'a, B: Word> {
    buckets: &'a [[B::Slot; WAYS]],
    /// Odd, and shifted so that the product fills the top of a word.
    multiplier: B,
    index_bits: u32,
    tag_mask: B,
    most_work: u32,
}

impl<'a, B: Word> Table<'a, B> {
    /// There must be [`SMALLEST`] slots or more, unless the keys are short.
    pub fn new(slots: &'a [B::Slot], grid: &Grid<B>) -> Self {
        let (buckets, key_bits) = (slots.as_chunks::<WAYS>().0, grid.width * grid.stride);
        let buckets: &[_] = &buckets[..buckets.len().min(u32::MAX as usize)];
        let index_bits = buckets.len().ilog2();
        let spare_bits = B::SIZE + index_bits - key_bits;
        let work_bits = spare_bits.checked_sub(2 * SCORE_BITS).expect("room for an exact key");
        let work_bits = work_bits.min(MOST_WORK_BITS);
        let golden_ratio = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835_u128 >> (128 - key_bits);
        Self {
            buckets,
            multiplier: B::narrow(golden_ratio | 1) << (B::SIZE - key_bits),
            index_bits,
            tag_mask: !B::NONE << (2 * SCORE_BITS + work_bits),
            most_work: (1 << work_bits) - 1,
        }
    }

    /// The same table, except that it tells apart only the least amounts of work. A small table would
    /// otherwise fill up with costly entries of a part of the search that is long over.
    pub fn favouring_recent(self) -> Self {
        Self { most_work: self.most_work.min(3), ..self }
    }

    #[inline(always)]
    pub fn hash(&self, key: B) -> B {
        key.times(self.multiplier)
    }

    #[inline(always)]
    fn bucket(&self, hash: B) -> &[B::Slot; WAYS] {
        // The hashes of a bucket form one range, too short for two to share the bits of the tag.
        let fraction = (hash >> (B::SIZE - 32)).into() as u64;
        &self.buckets[((fraction * self.buckets.len() as u64) >> 32) as usize]
    }

    #[inline(always)]
    pub fn prefetch(&self, hash: B) {
        prefetch(self.bucket(hash));
    }

    #[inline(always)]
    pub fn get(&self, hash: B) -> Bounds {
        let (tag, mut found) = (hash << self.index_bits, B::NONE);
        for slot in self.bucket(hash) {
            let entry = B::load(slot);
            found = std::hint::select_unpredictable(entry & self.tag_mask == tag, entry, found);
        }
        Bounds::unpack(found.into() as u32)
    }

    /// Replaces the position's own entry, or else the one that took the fewest `nodes` to find.
    #[inline(always)]
    pub fn put(&self, hash: B, bounds: Bounds, nodes: u64) {
        let (bucket, tag) = (self.bucket(hash), hash << self.index_bits);
        let mut work = (u64::BITS - nodes.leading_zeros()).min(self.most_work);
        // Among equals the choice is as good as random, so that every way is used.
        let (mut cheapest, shuffle) = (u32::MAX, (tag >> (B::SIZE - 2)).into() as u32);
        for (way, slot) in (0..).zip(bucket) {
            let entry = B::load(slot);
            let its_work = (entry.into() as u32 >> (2 * SCORE_BITS)) & self.most_work;
            let is_own = entry & self.tag_mask == tag;
            work = work.max(its_work * u32::from(is_own));
            cheapest =
                cheapest.min((its_work + 1) * u32::from(!is_own) * WAYS as u32 + (way ^ shuffle));
        }
        let entry = tag | B::narrow((work << (2 * SCORE_BITS) | bounds.pack()).into());
        entry.store(&bucket[(cheapest ^ shuffle) as usize % WAYS]);
    }
}

/// What a table knows of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub key: u128,
    pub bounds: Bounds,
    /// The number of bits in the count of nodes that it took to find, as far as there is room.
    pub work: u32,
}

impl<'a, B: Word> Table<'a, B> {
    fn read(&self, key: B, entry: B) -> Entry {
        let bits = entry.into() as u32;
        let work = (bits >> (2 * SCORE_BITS)) & self.most_work;
        Entry { key: key.into(), bounds: Bounds::unpack(bits), work }
    }

    pub fn insert(&self, Entry { key, bounds, work }: Entry) {
        self.put(self.hash(B::narrow(key)), bounds, 1 << work.min(32) >> 1);
    }

    /// All that it holds, with the scrambling of the keys undone.
    pub fn entries(self) -> impl Iterator<Item = Entry> + use<'a, B> {
        let padding = self.multiplier.first_index();
        let odd = self.multiplier >> padding;
        // Each of Newton's steps doubles the bits of the inverse that are right.
        let inverse = (0..6).fold(odd, |x, _| x.times(B::narrow(2).minus(odd.times(x))));
        let count = self.buckets.len() as u64;
        (0u64..).zip(self.buckets).flat_map(move |(index, bucket)| {
            let lowest = B::narrow((index << 32).div_ceil(count).into()) << (B::SIZE - 32);
            bucket.iter().map(B::load).filter(|entry| entry.any()).map(move |entry| {
                let offset = (entry & self.tag_mask).minus(lowest << self.index_bits);
                let hash = lowest.plus(offset >> self.index_bits);
                self.read(hash.times(inverse) >> padding, entry)
            })
        })
    }
}

impl<B: Word> Copy for Table<'_, B> {}
impl<B: Word> Clone for Table<'_, B> {
    fn clone(&self) -> Self {
        *self
    }
}
