//! Closes in on a score by tests against one target after another, on one thread or several.

use std::thread;

use super::{
    question::is_about_a_slow_win,
    search::{Search, Setting},
    table::{Bounds, Table},
    team::Team,
};
use crate::bitboard::{
    bits::Bits,
    geometry::Geometry,
    node::{Node, win_with},
};

/// The lengths, in moves from now, of the quick wins that are looked for first.
const QUICK_WINS: [i32; 3] = [6, 10, 14];

/// What a solve has to find out: where the score lies, as far as it is inside this range.
pub type Window = Bounds;

/// Works until the team's bounds are enough for `window`, or it is out of time. Each of `near` is
/// one thread's own table.
pub fn narrow<G: Geometry>(
    setting: &Setting<G>,
    near: &[Table<G::Cells>],
    team: &Team,
    root: &Node<G::Cells>,
    window: Window,
) {
    let empty = setting.geometry.grid().empty(root.discs).count() as i32;
    let work = |near| {
        let mut search = Search::new(setting, near, team);
        let mut guess = None;
        while let Some(target) = next_target(team.bounds(), window, empty, || {
            *guess.get_or_insert_with(|| search.order.guess_target(root, empty))
        }) {
            match search.test(root, target) {
                Some(answer) => team.learn(answer, target),
                None if team.is_out_of_time() => break,
                None => {}
            }
        }
        search.nodes
    };
    match near {
        [alone] => _ = work(*alone),
        _ => thread::scope(|scope| {
            for &near in &near[1..] {
                let help = move || team.count_helper(work(near));
                // With fewer threads than asked for, the answer only comes later.
                thread::Builder::new().spawn_scoped(scope, help).ok();
            }
            work(near[0]);
        }),
    }
}

/// Tests for a quick win by either side are shallow and cheap, so they come first. After them, the
/// targets step away from the `guess`, one at a time. It costs as much as a quick win's whole proof, so
/// it is asked for only where it can matter.
fn next_target(
    known: Bounds,
    window: Window,
    empty: i32,
    guess: impl FnOnce() -> i32,
) -> Option<i32> {
    let (least, most) = (known.least.max(window.least) + 1, known.most.min(window.most));
    if least >= most {
        return (least == most).then_some(least);
    }
    let quick =
        QUICK_WINS.into_iter().map(|moves| win_with(empty - moves)).filter(|&score| score > 1);
    let mut quick = quick.flat_map(|score| [score, 1 - score]);
    quick.find(|target| (least..=most).contains(target)).or_else(|| {
        let slowest = 0.clamp(least, most);
        Some(if is_about_a_slow_win(slowest) { guess().clamp(least, most) } else { slowest })
    })
}
