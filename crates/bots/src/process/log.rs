//! What a bot prints during one move, capped.

use std::collections::VecDeque;

use crate::text::printable;

/// This much of the start is kept, and this much of the end, where a traceback would be.
const KEPT_BYTES: usize = 4096;

#[derive(Default)]
pub struct Log {
    head: Vec<u8>,
    tail: VecDeque<u8>,
    skipped: usize,
}

impl Log {
    pub fn push(&mut self, bytes: &[u8]) {
        let (head, rest) = bytes.split_at(bytes.len().min(KEPT_BYTES - self.head.len()));
        self.head.extend(head);
        self.tail.extend(rest);
        let excess = self.tail.len().saturating_sub(KEPT_BYTES);
        self.tail.drain(..excess);
        self.skipped += excess;
    }

    pub fn into_text(mut self) -> String {
        if self.skipped > 0 {
            self.head.extend(format!("\n[{} bytes left out]\n", self.skipped).bytes());
        }
        self.head.extend(self.tail);
        printable(&String::from_utf8_lossy(&self.head))
    }
}
