//! Bitboards in memory that threads share.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use portable_atomic::AtomicU128;

use super::bits::Bits;

/// A bitboard that can also be a table entry.
///
/// # Safety
///
/// The solver casts mapped bytes to slots, which may have been written as slots of another size. So
/// `Slot` must be valid for any bytes, have no padding, not be zero-sized, and need no more
/// alignment than a page has.
#[allow(unsafe_code)]
pub unsafe trait Word: Bits {
    type Slot: Sync;
    const SIZE: u32;

    fn load(slot: &Self::Slot) -> Self;
    fn store(self, slot: &Self::Slot);
}

macro_rules! impl_word {
    ($word:ty, $slot:ty) => {
        // SAFETY: the slot is an atomic integer of at most 16 bytes.
        #[allow(unsafe_code)]
        unsafe impl Word for $word {
            type Slot = $slot;
            const SIZE: u32 = <$word>::BITS;

            #[inline(always)]
            fn load(slot: &$slot) -> Self {
                slot.load(Relaxed)
            }

            #[inline(always)]
            fn store(self, slot: &$slot) {
                slot.store(self, Relaxed);
            }
        }
    };
}

impl_word!(u64, AtomicU64);
impl_word!(u128, AtomicU128);
