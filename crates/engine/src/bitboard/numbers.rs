//! Vectors of 16-bit integers, for the networks' arithmetic. Compilers do not reliably keep a whole
//! hidden layer in registers unless it is spelt out like this.
//!
//! As in `vector.rs`, the x86 types may only be used where the processor has their instructions.
#![allow(unsafe_code)]

use std::array;

/// 64 numbers, in as many registers as they need. Sums wrap.
pub trait Numbers: Copy {
    fn load(from: &[i16; 64]) -> Self;
    fn plus(self, other: Self) -> Self;
    /// The sum of the positive numbers, each times its weight.
    fn positive_dot(self, weights: Self) -> i32;
}

impl Numbers for [i16; 64] {
    #[inline(always)]
    fn load(from: &[i16; 64]) -> Self {
        *from
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        array::from_fn(|index| self[index].wrapping_add(other[index]))
    }

    #[inline(always)]
    fn positive_dot(self, weights: Self) -> i32 {
        let terms = self.iter().zip(weights).map(|(&n, w)| i32::from(n.max(0)) * i32::from(w));
        terms.fold(0, i32::wrapping_add)
    }
}

#[cfg(target_arch = "x86_64")]
pub mod x86 {
    use std::arch::x86_64::*;

    use super::Numbers;
    use crate::bitboard::vector::intrinsics;

    #[derive(Clone, Copy)]
    pub struct Avx2([__m256i; 4]);

    impl Numbers for Avx2 {
        intrinsics! {
            fn load(from: &[i16; 64]) -> Self { Self(from.as_ptr().cast::<[__m256i; 4]>().read_unaligned()) }
            fn plus(self, other: Self) -> Self {
                let mut sums = self.0;
                for (sum, terms) in sums.iter_mut().zip(other.0) {
                    *sum = _mm256_add_epi16(*sum, terms);
                }
                Self(sums)
            }
            fn positive_dot(self, weights: Self) -> i32 {
                let mut sums = _mm256_setzero_si256();
                for index in 0..4 {
                    let positive = _mm256_max_epi16(self.0[index], _mm256_setzero_si256());
                    sums = _mm256_add_epi32(sums, _mm256_madd_epi16(positive, weights.0[index]));
                }
                let four = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256::<1>(sums));
                let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
                _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
            }
        }
    }

    #[derive(Clone, Copy)]
    pub struct Avx512([__m512i; 2]);

    impl Numbers for Avx512 {
        intrinsics! {
            fn load(from: &[i16; 64]) -> Self { Self(from.as_ptr().cast::<[__m512i; 2]>().read_unaligned()) }
            fn plus(self, other: Self) -> Self {
                Self([_mm512_add_epi16(self.0[0], other.0[0]), _mm512_add_epi16(self.0[1], other.0[1])])
            }
            fn positive_dot(self, weights: Self) -> i32 {
                let mut sums = _mm512_setzero_si512();
                for index in 0..2 {
                    let positive = _mm512_max_epi16(self.0[index], _mm512_setzero_si512());
                    sums = _mm512_add_epi32(sums, _mm512_madd_epi16(positive, weights.0[index]));
                }
                _mm512_reduce_add_epi32(sums)
            }
        }
    }
}
