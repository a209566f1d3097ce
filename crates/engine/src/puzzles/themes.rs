//! What a winning line shows, and how hard it is to see. The line starts with the winner's move.

use fourline_rules::{Column, Position};

use crate::tactics::{double_threat, playable_threats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Theme {
    /// It ends with threats in two columns.
    TwoThreats,
    /// It ends with one threat directly above another.
    StackedThreats,
    /// It ends with the loser out of moves, under a threat on an odd row or an even one.
    OddThreat,
    EvenThreat,
    /// Each of at least three moves must be answered.
    ForcingMoves,
    /// The first move threatens nothing at once.
    QuietMove,
}

/// For each of the winner's moves but the last, whether it forces a block.
fn forcing(line: &[(Position, Column)]) -> impl Iterator<Item = bool> {
    let defences = line.iter().skip(1).step_by(2);
    defences.map(|(position, _)| !playable_threats(position, !position.turn()).is_empty())
}

pub(super) fn of(line: &[(Position, Column)]) -> Vec<Theme> {
    let [.., (cornered, _), (last, column)] = line else { return Vec::new() };
    let ending = match double_threat(cornered) {
        Some([one, other]) if one.column() == other.column() => Theme::StackedThreats,
        Some(_) => Theme::TwoThreats,
        None if last.landing(*column).is_ok_and(|cell| cell.row() % 2 == 1) => Theme::OddThreat,
        None => Theme::EvenThreat,
    };
    let manner = match forcing(line).collect::<Vec<_>>()[..] {
        [false, ..] => Some(Theme::QuietMove),
        ref moves @ [_, _, _, ..] if !moves.contains(&false) => Some(Theme::ForcingMoves),
        _ => None,
    };
    [ending].into_iter().chain(manner).collect()
}

/// A forcing move adds little to what must be foreseen, and a quiet one much.
pub(super) fn grade(line: &[(Position, Column)]) -> usize {
    match forcing(line).map(|is_forcing| if is_forcing { 1 } else { 2 }).sum() {
        ..=1 => 1,
        2..=3 => 2,
        4..=6 => 3,
        7..=9 => 4,
        _ => 5,
    }
}
