//! Several boards in one register, or for boards of 128 bits, in two.
//!
//! The x86 types here may only be used where the processor has their instructions. Nothing names
//! them but the functions of `cpu.rs` that are compiled for those instructions.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
use super::wide::{Halves, Wide};
use super::{
    bits::{Bits, Sets},
    grid::{Discs, Grid},
    node::Node,
    numbers::Numbers,
};

/// Some boards of type `B` side by side. A board alone is a vector of one lane.
pub trait Vector<B: Bits>: Sets {
    /// The networks' arithmetic in the same instruction set.
    type Numbers: Numbers;
    const LANES: usize;

    fn splat(cells: B) -> Self;
    fn load(from: &[B]) -> Self;
    fn store(self, to: &mut [B]);
    /// A bit for each lane that holds a cell.
    fn occupied(self) -> u32;

    #[inline(always)]
    fn splat_node(Node { discs, threats, moves }: &Node<B>) -> Node<Self> {
        Node {
            discs: Discs { own: Self::splat(discs.own), other: Self::splat(discs.other) },
            threats: Discs { own: Self::splat(threats.own), other: Self::splat(threats.other) },
            moves: Self::splat(*moves),
        }
    }

    #[inline(always)]
    fn splat_grid(grid: &Grid<B>) -> Grid<Self> {
        let Grid { holes, missing, bottom, last_movers_cells, .. } = *grid;
        grid.with_masks([
            Self::splat(holes),
            Self::splat(missing),
            Self::splat(bottom),
            Self::splat(last_movers_cells),
        ])
    }
}

impl<B: Bits> Vector<B> for B {
    type Numbers = [i16; 64];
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
    type Avx2 = Wide<x86::Ymm>;
    #[cfg(target_arch = "x86_64")]
    type Avx512 = Wide<x86::Zmm>;
}

/// Methods whose bodies are intrinsics.
#[cfg(target_arch = "x86_64")]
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
#[cfg(target_arch = "x86_64")]
pub(super) use intrinsics;

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::{arch::x86_64::*, ops};

    use super::{Halves, Sets, Vector};
    use crate::bitboard::numbers::x86::{Avx2, Avx512};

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
        type Numbers = Avx2;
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

    impl Halves for Ymm {
        intrinsics! {
            fn load_halves(from: &[u128]) -> [Self; 2] {
                let pairs: *const __m256i = from[..4].as_ptr().cast();
                let (a, b) = (_mm256_loadu_si256(pairs), _mm256_loadu_si256(pairs.add(1)));
                let (even, odd) =
                    (_mm256_permute2x128_si256::<0x20>(a, b), _mm256_permute2x128_si256::<0x31>(a, b));
                [Self(_mm256_unpacklo_epi64(even, odd)), Self(_mm256_unpackhi_epi64(even, odd))]
            }
            fn store_halves(low: Self, high: Self, to: &mut [u128]) {
                let pairs: *mut __m256i = to[..4].as_mut_ptr().cast();
                let (even, odd) =
                    (_mm256_unpacklo_epi64(low.0, high.0), _mm256_unpackhi_epi64(low.0, high.0));
                _mm256_storeu_si256(pairs, _mm256_permute2x128_si256::<0x20>(even, odd));
                _mm256_storeu_si256(pairs.add(1), _mm256_permute2x128_si256::<0x31>(even, odd));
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
        type Numbers = Avx512;
        const LANES: usize = 8;

        intrinsics! {
            fn splat(cells: u64) -> Self { Self(_mm512_set1_epi64(cells as i64)) }
            fn load(from: &[u64]) -> Self { Self(_mm512_loadu_si512(from[..8].as_ptr().cast())) }
            fn store(self, to: &mut [u64]) { _mm512_storeu_si512(to[..8].as_mut_ptr().cast(), self.0) }
            fn occupied(self) -> u32 { _mm512_test_epi64_mask(self.0, self.0).into() }
        }
    }

    impl Halves for Zmm {
        intrinsics! {
            fn load_halves(from: &[u128]) -> [Self; 2] {
                let fours: *const __m512i = from[..8].as_ptr().cast();
                let (a, b) = (_mm512_loadu_si512(fours), _mm512_loadu_si512(fours.add(1)));
                [
                    Self(_mm512_permutex2var_epi64(a, _mm512_setr_epi64(0, 2, 4, 6, 8, 10, 12, 14), b)),
                    Self(_mm512_permutex2var_epi64(a, _mm512_setr_epi64(1, 3, 5, 7, 9, 11, 13, 15), b)),
                ]
            }
            fn store_halves(low: Self, high: Self, to: &mut [u128]) {
                let fours: *mut __m512i = to[..8].as_mut_ptr().cast();
                let first = _mm512_setr_epi64(0, 8, 1, 9, 2, 10, 3, 11);
                let second = _mm512_setr_epi64(4, 12, 5, 13, 6, 14, 7, 15);
                _mm512_storeu_si512(fours, _mm512_permutex2var_epi64(low.0, first, high.0));
                _mm512_storeu_si512(fours.add(1), _mm512_permutex2var_epi64(low.0, second, high.0));
            }
        }
    }
}
