//! Bitboards of 64 and 128 cells behind one trait.

use std::{
    fmt::Debug,
    iter,
    ops::{Add, BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Shl, Shr, Sub},
};

/// A set of cells, laid out as in [`crate::grid::Grid`].
pub trait Bits:
    Copy
    + Debug
    + Default
    + Ord
    + Send
    + Sync
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + Into<u128>
    + 'static
{
    const NONE: Self;

    /// The low bits of `bits`.
    fn narrow(bits: u128) -> Self;
    fn count(self) -> u32;
    /// The place of the lowest cell.
    fn first_index(self) -> u32;
    /// The set without its lowest cell.
    fn rest(self) -> Self;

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
            let cell = self ^ self.rest();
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
            fn rest(self) -> Self {
                self & self.wrapping_sub(1)
            }
        }
    };
}

impl_bits!(u64);
impl_bits!(u128);
