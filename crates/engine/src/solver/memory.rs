//! The table's memory: zeroed, taken from the system only as it is touched, and in huge pages.
#![allow(unsafe_code)]

use std::{io, slice};

use memmap2::{MmapMut, MmapRaw};

use crate::bitboard::word::Word;

pub struct Memory(MmapRaw);

impl Memory {
    pub fn new(bytes: usize) -> io::Result<Self> {
        let map = MmapMut::map_anon(bytes)?;
        // With small pages, nearly every probe would also miss the TLB.
        #[cfg(target_os = "linux")]
        map.advise(memmap2::Advice::HugePage).ok();
        Ok(Self(map.into()))
    }

    fn bytes(&mut self) -> &mut [u8] {
        // SAFETY: the mapping is ours and this long, and `&mut self` means that no slot is borrowed.
        unsafe { slice::from_raw_parts_mut(self.0.as_mut_ptr(), self.0.len()) }
    }

    pub fn clear(&mut self) {
        let bytes = self.bytes();
        // One huge fill would bypass the cache. This leaves the end, with the small tables, in it.
        let (most, end) = bytes.split_at_mut(bytes.len().saturating_sub(1 << 19));
        most.fill(0);
        end.fill(0);
    }

    pub fn clear_start(&mut self, bytes: usize) {
        self.bytes()[..bytes].fill(0);
    }

    /// Taking `&mut self` keeps slots of two sizes from being in use at once.
    pub fn slots<B: Word>(&mut self) -> &[B::Slot] {
        let count = self.0.len() / size_of::<B::Slot>();
        // SAFETY: the mapping is aligned to a page and outlives the borrow, and `Word` promises
        // that any bytes so aligned are valid slots.
        unsafe { slice::from_raw_parts(self.0.as_mut_ptr().cast(), count) }
    }
}
