//! Positions as bitboards, and what can be worked out from them without a search.

pub mod bits;
pub mod children;
pub mod cpu;
pub mod geometry;
pub mod grid;
pub mod node;
pub mod numbers;
pub mod vector;
#[cfg(target_arch = "x86_64")]
mod wide;
pub mod word;
pub mod zugzwang;
