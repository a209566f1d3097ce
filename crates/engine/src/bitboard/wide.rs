//! Boards of 128 bits in vector lanes, built from any vector of 64-bit lanes.

use std::ops;

use super::{bits::Sets, vector::Vector};

/// A vector that can hold the low or the high halves of some 128-bit boards.
pub trait Halves: Vector<u64> {
    /// The low halves, then the high ones.
    fn load_halves(from: &[u128]) -> [Self; 2];
    fn store_halves(low: Self, high: Self, to: &mut [u128]);
}

#[derive(Clone, Copy)]
pub struct Wide<V> {
    low: V,
    high: V,
}

macro_rules! bitwise {
    ($($operator:ident $method:ident),*) => {$(
        impl<V: Halves> ops::$operator for Wide<V> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self { low: self.low.$method(other.low), high: self.high.$method(other.high) }
            }
        }
    )*};
}

bitwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<V: Halves> ops::Not for Wide<V> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self { low: !self.low, high: !self.high }
    }
}

/// The distance must be from 1 to 63, as those between the cells of a line are.
impl<V: Halves> ops::Shl<u32> for Wide<V> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, by: u32) -> Self {
        Self { low: self.low << by, high: (self.high << by) | (self.low >> (64 - by)) }
    }
}

/// The distance must be from 1 to 63.
impl<V: Halves> ops::Shr<u32> for Wide<V> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, by: u32) -> Self {
        Self { low: (self.low >> by) | (self.high << (64 - by)), high: self.high >> by }
    }
}

impl<V: Halves> Sets for Wide<V> {
    #[inline(always)]
    fn none() -> Self {
        Self { low: V::none(), high: V::none() }
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        let low = self.low.plus(other.low);
        let carry = ((self.low & other.low) | ((self.low | other.low) & !low)) >> 63;
        Self { low, high: self.high.plus(other.high).plus(carry) }
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        let low = self.low.minus(other.low);
        let borrow = ((!self.low & other.low) | ((!self.low | other.low) & low)) >> 63;
        Self { low, high: self.high.minus(other.high).minus(borrow) }
    }

    #[inline(always)]
    fn if_any(self, then: Self, otherwise: Self) -> Self {
        let either = self.low | self.high;
        Self {
            low: either.if_any(then.low, otherwise.low),
            high: either.if_any(then.high, otherwise.high),
        }
    }
}

impl<V: Halves> Vector<u128> for Wide<V> {
    type Numbers = V::Numbers;
    const LANES: usize = V::LANES;

    #[inline(always)]
    fn splat(cells: u128) -> Self {
        Self { low: V::splat(cells as u64), high: V::splat((cells >> 64) as u64) }
    }

    #[inline(always)]
    fn load(from: &[u128]) -> Self {
        let [low, high] = V::load_halves(from);
        Self { low, high }
    }

    #[inline(always)]
    fn store(self, to: &mut [u128]) {
        V::store_halves(self.low, self.high, to);
    }

    #[inline(always)]
    fn occupied(self) -> u32 {
        (self.low | self.high).occupied()
    }
}
