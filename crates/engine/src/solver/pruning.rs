//! Rules that bound a node's score without searching it. Each is tested against plain minimax.

use super::table::Bounds;
use crate::bitboard::{
    bits::Bits,
    children::Children,
    grid::Grid,
    node::{Node, win_with},
    zugzwang,
};

/// Neither side wins with its next disc: the mover has no such move, and has a safe one.
#[inline(always)]
pub fn no_immediate_win(empty: i32) -> Bounds {
    Bounds { least: -win_with(empty - 3).max(0), most: win_with(empty - 2) }
}

/// A move that leaves no safe reply wins with the mover's next disc: it makes two threats, side by
/// side or stacked, or leaves only moves under a threat. Without one, a win takes a disc longer.
#[inline(always)]
pub fn double_threat<B: Bits>(children: &Children<B>, empty: i32) -> Bounds {
    if children.winning.any() {
        Bounds::exactly(win_with(empty - 2))
    } else {
        Bounds { most: win_with(empty - 4).max(0), ..Bounds::UNKNOWN }
    }
}

/// A lower bound that reaches `target`, from a move after which a [`zugzwang::Plan`] cannot lose.
#[inline(always)]
pub fn zugzwang<B: Bits>(
    grid: &Grid<B>,
    node: &Node<B>,
    children: &Children<B>,
    target: i32,
) -> Option<i32> {
    for lane in children.unbeatable.iter() {
        let score = zugzwang::score(grid, &children.node(node, lane));
        if score >= target {
            return Some(score);
        }
    }
    None
}
