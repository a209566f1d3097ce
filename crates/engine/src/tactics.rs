//! What can be seen in a position without a search.

use fourline_rules::{Cell, Colour, Column, Position};

/// The holes in which `colour` would win if it were to move.
pub fn playable_threats(position: &Position, colour: Colour) -> Vec<Cell> {
    position.threats(colour).filter(|&cell| position.landing(cell.column()) == Ok(cell)).collect()
}

/// The hole that playing `column` makes playable.
pub fn hole_above(position: &Position, column: Column) -> Option<Cell> {
    let landing = position.landing(column).ok()?;
    let above = (landing.row() + 1..).map_while(|row| Cell::new(column.number(), row));
    above.into_iter().find(|&cell| position.shape().has_hole(cell))
}

/// The hole that playing `column` makes playable, if `colour` would win there.
pub fn threat_above(position: &Position, column: Column, colour: Colour) -> Option<Cell> {
    hole_above(position, column).filter(|&hole| position.threats(colour).any(|cell| cell == hole))
}

/// Two threats, side by side or stacked, that the side to move can neither block nor outrun.
pub fn double_threat(position: &Position) -> Option<[Cell; 2]> {
    let (defender, attacker) = (position.turn(), !position.turn());
    match playable_threats(position, attacker)[..] {
        _ if !playable_threats(position, defender).is_empty() => None,
        [one, other, ..] => Some([one, other]),
        [lower] => Some([lower, threat_above(position, lower.column(), attacker)?]),
        [] => None,
    }
}

/// Whether a threat lies on a row that favours `colour` as the board fills: odd for Red, even for
/// Yellow. That holds only where every column has an even number of holes.
pub fn favours(position: &Position, threat: Cell, colour: Colour) -> bool {
    let shape = position.shape();
    let is_odd = threat.row() % 2 == 1;
    shape.is_rectangle() && shape.height().is_multiple_of(2) && is_odd == (colour == Colour::Red)
}

/// The way that a line runs, seen from the left.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Across,
    Rising,
    Falling,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Across, Self::Rising, Self::Falling];

    /// That of the longest line that `colour` would have through `hole`.
    pub fn of_threat(position: &Position, hole: Cell, colour: Colour) -> Self {
        let run = |right: isize, up: isize| {
            let cells = (1..).map_while(|distance| {
                let column = hole.column().number().checked_add_signed(distance * right)?;
                Cell::new(column, hole.row().checked_add_signed(distance * up)?)
            });
            cells.take_while(|&cell| position.disc_at(cell) == Some(colour)).count()
        };
        let length = |direction: &Self| match direction {
            Self::Up => run(0, 1) + run(0, -1),
            Self::Across => run(1, 0) + run(-1, 0),
            Self::Rising => run(1, 1) + run(-1, -1),
            Self::Falling => run(1, -1) + run(-1, 1),
        };
        Self::ALL.into_iter().max_by_key(length).expect("there are four")
    }
}
