//! What can be seen in a position without a search.

use fourline_rules::{Cell, Colour, Column, Position};

/// Whether `colour` would win in `hole`, now or once a disc can reach it.
pub fn is_threat(position: &Position, hole: Cell, colour: Colour) -> bool {
    position.threats(colour).any(|cell| cell == hole)
}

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
    hole_above(position, column).filter(|&hole| is_threat(position, hole, colour))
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
        let is_own = |cell| position.disc_at(cell) == Some(colour);
        Self::ALL.into_iter().max_by_key(|way| way.run(hole, is_own).len()).expect("there are four")
    }

    /// The unbroken run of cells on both sides of `hole` that pass a test, without `hole` itself.
    fn run(self, hole: Cell, is_in_run: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let (right, up) = match self {
            Self::Up => (0, 1),
            Self::Across => (1, 0),
            Self::Rising => (1, 1),
            Self::Falling => (1, -1),
        };
        let side = |sign: isize| {
            let cells = (1..).map_while(move |distance| {
                let column = hole.column().number().checked_add_signed(sign * distance * right)?;
                Cell::new(column, hole.row().checked_add_signed(sign * distance * up)?)
            });
            cells.take_while(|&cell| is_in_run(cell))
        };
        side(1).chain(side(-1)).collect()
    }
}

/// The discs with which a threat makes its line.
pub fn discs_of_threat(position: &Position, hole: Cell, colour: Colour) -> Vec<Cell> {
    Direction::of_threat(position, hole, colour)
        .run(hole, |cell| position.disc_at(cell) == Some(colour))
}

/// Whether two threats lie in one column, and end a row and a diagonal, as in the figure 7.
pub fn is_magic_seven(position: &Position, threats: [Cell; 2], colour: Colour) -> bool {
    use Direction::{Across, Falling, Rising};
    let ways = threats.map(|hole| Direction::of_threat(position, hole, colour));
    threats[0].column() == threats[1].column()
        && matches!(ways, [Across, Rising | Falling] | [Rising | Falling, Across])
}

/// How many winning lines through `hole` the opponent of the side to move has not yet blocked.
pub fn open_lines_through(position: &Position, hole: Cell) -> usize {
    let shape = position.shape();
    let is_usable = |cell: Cell| {
        let across = cell.column().number().abs_diff(hole.column().number());
        let is_in_reach = across.max(cell.row().abs_diff(hole.row())) < shape.connect();
        is_in_reach && shape.has_hole(cell) && position.disc_at(cell) != Some(!position.turn())
    };
    let lines =
        |way: Direction| (way.run(hole, is_usable).len() + 2).saturating_sub(shape.connect());
    Direction::ALL.into_iter().map(lines).sum()
}

#[cfg(test)]
mod tests {
    use fourline_rules::{Game, Shape};

    use super::*;

    #[test]
    fn only_lines_that_the_opponent_has_not_blocked_are_counted() {
        let row = |moves, row| {
            let game = Game::parse(Shape::STANDARD, moves).unwrap();
            let holes = Shape::STANDARD.row(row);
            holes.map(|hole| open_lines_through(game.position(), hole)).collect::<Vec<_>>()
        };
        assert_eq!([row("-", 1), row("-", 3)], [[3, 4, 5, 7, 5, 4, 3], [5, 8, 11, 13, 11, 8, 5]]);
        assert_eq!(row("4", 1)[..3], [2, 2, 2]);
    }
}
