//! Bitboards: of 64 or 128 cells, one at a time or several in a vector.

use std::{
    fmt::Debug,
    iter,
    ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr},
};

/// One set of cells, or one in each lane of a vector. What is written against this has no branch
/// that depends on the cells, and so works on all lanes at once.
pub trait Sets:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    fn none() -> Self;
    /// Wrapping arithmetic, whose carries run up a column.
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    /// `then` where this set has a cell, and `otherwise` where it has none.
    fn if_any(self, then: Self, otherwise: Self) -> Self;

    /// The set without its lowest cell.
    #[inline(always)]
    fn rest(self) -> Self {
        self & self.plus(!Self::none())
    }

    /// The lowest cell alone.
    #[inline(always)]
    fn first(self) -> Self {
        self & Self::none().minus(self)
    }
}

/// A single set of cells, laid out as in [`super::grid::Grid`].
pub trait Bits: Sets + Debug + Default + Ord + Send + Sync + Into<u128> + 'static {
    const NONE: Self;

    /// The low bits of `bits`.
    fn narrow(bits: u128) -> Self;
    fn count(self) -> u32;
    /// The place of the lowest cell.
    fn first_index(self) -> u32;
    fn times(self, other: Self) -> Self;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn several(self) -> bool {
        self.rest().any()
    }

    /// Each cell as a set of its own.
    #[inline(always)]
    fn cells(mut self) -> impl Iterator<Item = Self> {
        iter::from_fn(move || {
            let cell = self.first();
            self = self.rest();
            cell.any().then_some(cell)
        })
    }

    /// A hash whose high bits depend on every cell.
    #[inline(always)]
    fn scatter(self) -> u64 {
        let bits: u128 = self.into();
        let high = ((bits >> 64) as u64).wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
        (bits as u64 ^ high).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

macro_rules! impl_bits {
    ($word:ty) => {
        impl Sets for $word {
            #[inline(always)]
            fn none() -> Self {
                0
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }

            #[inline(always)]
            fn if_any(self, then: Self, otherwise: Self) -> Self {
                if self != 0 { then } else { otherwise }
            }
        }

        impl Bits for $word {
            const NONE: Self = 0;

            #[inline(always)]
            fn narrow(bits: u128) -> Self {
                bits as Self
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn first_index(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline(always)]
            fn times(self, other: Self) -> Self {
                self.wrapping_mul(other)
            }
        }
    };
}

impl_bits!(u64);
impl_bits!(u128);
