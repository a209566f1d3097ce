//! Several 64-bit boards in one register.
//!
//! The x86 types here may only be used where the processor has their instructions. Nothing names
//! them but the functions of `cpu.rs` that are compiled for those instructions.
#![allow(unsafe_code)]

use super::{
    bits::{Bits, Sets},
    grid::Grid,
};

/// Some boards of type `B` side by side. A board alone is a vector of one lane.
pub trait Vector<B: Bits>: Sets {
    const LANES: usize;

    fn splat(cells: B) -> Self;
    fn load(from: &[B]) -> Self;
    fn store(self, to: &mut [B]);
    /// A bit for each lane that holds a cell.
    fn occupied(self) -> u32;

    #[inline(always)]
    fn splat_grid(grid: &Grid<B>) -> Grid<Self> {
        Grid {
            holes: Self::splat(grid.holes),
            missing: Self::splat(grid.missing),
            bottom: Self::splat(grid.bottom),
            last_movers_cells: Self::splat(grid.last_movers_cells),
            stride: grid.stride,
            connect: grid.connect,
            width: grid.width,
            longest_gap: grid.longest_gap,
            is_symmetric: grid.is_symmetric,
        }
    }
}

impl<B: Bits> Vector<B> for B {
    const LANES: usize = 1;

    #[inline(always)]
    fn splat(cells: B) -> Self {
        cells
    }

    #[inline(always)]
    fn load(from: &[B]) -> Self {
        from[0]
    }

    #[inline(always)]
    fn store(self, to: &mut [B]) {
        to[0] = self;
    }

    #[inline(always)]
    fn occupied(self) -> u32 {
        self.any().into()
    }
}

/// The widest vector of a board in each instruction set.
pub trait InLanes: Bits {
    #[cfg(target_arch = "x86_64")]
    type Avx2: Vector<Self>;
    #[cfg(target_arch = "x86_64")]
    type Avx512: Vector<Self>;
}

impl InLanes for u64 {
    #[cfg(target_arch = "x86_64")]
    type Avx2 = x86::Ymm;
    #[cfg(target_arch = "x86_64")]
    type Avx512 = x86::Zmm;
}

impl InLanes for u128 {
    #[cfg(target_arch = "x86_64")]
    type Avx2 = Self;
    #[cfg(target_arch = "x86_64")]
    type Avx512 = Self;
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::{arch::x86_64::*, ops};

    use super::{Sets, Vector};

    /// Methods whose bodies are intrinsics.
    macro_rules! intrinsics {
        ($(fn $name:ident($($arguments:tt)*) $(-> $result:ty)? $body:block)*) => {$(
            #[inline(always)]
            fn $name($($arguments)*) $(-> $result)? {
                // SAFETY: the processor has these instructions, as the module's note explains, and
                // loads and stores are unaligned ones on slices whose length has been checked.
                unsafe { $body }
            }
        )*};
    }

    macro_rules! operators {
        ($vector:ident: $($operator:ident<$other:ty> $method:ident($a:ident, $b:ident) $body:block)*) => {
            $(impl ops::$operator<$other> for $vector {
                type Output = Self;
                intrinsics!(fn $method(self, $b: $other) -> Self { let $a = self.0; Self($body) });
            })*

            impl ops::Not for $vector {
                type Output = Self;

                #[inline(always)]
                fn not(self) -> Self {
                    self ^ Self::splat(u64::MAX)
                }
            }
        };
    }

    #[derive(Clone, Copy)]
    pub struct Ymm(__m256i);

    operators! { Ymm:
        BitAnd<Self> bitand(a, b) { _mm256_and_si256(a, b.0) }
        BitOr<Self> bitor(a, b) { _mm256_or_si256(a, b.0) }
        BitXor<Self> bitxor(a, b) { _mm256_xor_si256(a, b.0) }
        Shl<u32> shl(a, by) { _mm256_sllv_epi64(a, _mm256_set1_epi64x(by.into())) }
        Shr<u32> shr(a, by) { _mm256_srlv_epi64(a, _mm256_set1_epi64x(by.into())) }
    }

    impl Sets for Ymm {
        intrinsics! {
            fn none() -> Self { Self(_mm256_setzero_si256()) }
            fn plus(self, other: Self) -> Self { Self(_mm256_add_epi64(self.0, other.0)) }
            fn minus(self, other: Self) -> Self { Self(_mm256_sub_epi64(self.0, other.0)) }
            fn if_any(self, then: Self, otherwise: Self) -> Self {
                let is_none = _mm256_cmpeq_epi64(self.0, Self::none().0);
                Self(_mm256_blendv_epi8(then.0, otherwise.0, is_none))
            }
        }
    }

    impl Vector<u64> for Ymm {
        const LANES: usize = 4;

        intrinsics! {
            fn splat(cells: u64) -> Self { Self(_mm256_set1_epi64x(cells as i64)) }
            fn load(from: &[u64]) -> Self { Self(_mm256_loadu_si256(from[..4].as_ptr().cast())) }
            fn store(self, to: &mut [u64]) { _mm256_storeu_si256(to[..4].as_mut_ptr().cast(), self.0) }
            fn occupied(self) -> u32 {
                let is_none = _mm256_cmpeq_epi64(self.0, Self::none().0);
                _mm256_movemask_pd(_mm256_castsi256_pd(is_none)) as u32 ^ 0b1111
            }
        }
    }

    #[derive(Clone, Copy)]
    pub struct Zmm(__m512i);

    operators! { Zmm:
        BitAnd<Self> bitand(a, b) { _mm512_and_si512(a, b.0) }
        BitOr<Self> bitor(a, b) { _mm512_or_si512(a, b.0) }
        BitXor<Self> bitxor(a, b) { _mm512_xor_si512(a, b.0) }
        Shl<u32> shl(a, by) { _mm512_sllv_epi64(a, _mm512_set1_epi64(by.into())) }
        Shr<u32> shr(a, by) { _mm512_srlv_epi64(a, _mm512_set1_epi64(by.into())) }
    }

    impl Sets for Zmm {
        intrinsics! {
            fn none() -> Self { Self(_mm512_setzero_si512()) }
            fn plus(self, other: Self) -> Self { Self(_mm512_add_epi64(self.0, other.0)) }
            fn minus(self, other: Self) -> Self { Self(_mm512_sub_epi64(self.0, other.0)) }
            fn if_any(self, then: Self, otherwise: Self) -> Self {
                Self(_mm512_mask_blend_epi64(_mm512_test_epi64_mask(self.0, self.0), otherwise.0, then.0))
            }
        }
    }

    impl Vector<u64> for Zmm {
        const LANES: usize = 8;

        intrinsics! {
            fn splat(cells: u64) -> Self { Self(_mm512_set1_epi64(cells as i64)) }
            fn load(from: &[u64]) -> Self { Self(_mm512_loadu_si512(from[..8].as_ptr().cast())) }
            fn store(self, to: &mut [u64]) { _mm512_storeu_si512(to[..8].as_mut_ptr().cast(), self.0) }
            fn occupied(self) -> u32 { _mm512_test_epi64_mask(self.0, self.0).into() }
        }
    }
}
