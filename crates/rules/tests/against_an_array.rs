//! The bitboards against a referee that is too plain to be wrong.

use std::collections::{BTreeMap, BTreeSet};

use fourline_rules::{Cell, Colour, Column, Game, Outcome, Position, Shape};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

struct Referee {
    connect: i32,
    /// Every hole, by column and row.
    holes: BTreeMap<(i32, i32), Option<Colour>>,
}

impl Referee {
    fn landing(&self, column: i32) -> Option<(i32, i32)> {
        (1..=12).map(|row| (column, row)).find(|place| self.holes.get(place) == Some(&None))
    }

    fn completes_line(&self, (column, row): (i32, i32), colour: Colour) -> bool {
        let run = |right: i32, up: i32| {
            let at = |step: i32| self.holes.get(&(column + right * step, row + up * step));
            (1..).take_while(|&step| at(step) == Some(&Some(colour))).count() as i32
        };
        let directions = [(1, 0), (0, 1), (1, 1), (1, -1)];
        directions.iter().any(|&(right, up)| run(right, up) + 1 + run(-right, -up) >= self.connect)
    }

    /// The holes that hold `content` and where a disc of `colour` is in a line.
    fn in_line(&self, content: Option<Colour>, colour: Colour) -> BTreeSet<(i32, i32)> {
        let holes = self.holes.iter().filter(|(_, held)| **held == content);
        holes.map(|(&place, _)| place).filter(|&place| self.completes_line(place, colour)).collect()
    }
}

fn place(cell: Cell) -> (i32, i32) {
    (cell.column().number() as i32, cell.row() as i32)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(200)
    })]

    #[test]
    fn every_move_agrees(
        (width, height) in (4..=12usize, 4..=12usize).prop_filter("fits", |(w, h)| w * (h + 1) <= 128),
        connect in 3..=6usize,
        missing in vec((0..12usize, 0..12usize), 0..12),
        moves in vec(0..12usize, 0..200),
    ) {
        let missing: Vec<_> =
            missing.iter().map(|(c, r)| Cell::new(c % width + 1, r % height + 1).unwrap()).collect();
        let shape = Shape::new(width, height, connect).unwrap().without(missing.clone()).unwrap();
        let grid = (1..=width).flat_map(|c| (1..=height).map(move |r| Cell::new(c, r).unwrap()));
        let holes = grid.filter(|cell| !missing.contains(cell)).map(|cell| (place(cell), None));
        let mut referee = Referee { connect: connect as i32, holes: holes.collect() };
        let mut game = Game::new(shape);
        let mut mover = Colour::Red;

        for column in moves.into_iter().map(|index| Column::from_index(index).unwrap()) {
            let before = game.clone();
            let expected = referee.landing(column.number() as i32);
            prop_assert_eq!(game.play(column).ok().map(place), expected);
            let Some(landed) = expected else { continue };
            referee.holes.insert(landed, Some(mover));

            let position = *game.position();
            let line = referee.in_line(Some(mover), mover);
            let full = referee.holes.values().all(Option::is_some);
            let outcome =
                if line.is_empty() { full.then_some(Outcome::Draw) } else { Some(Outcome::Win(mover)) };
            prop_assert_eq!(position.outcome(), outcome);
            prop_assert_eq!(position.winning_cells().map(place).collect::<BTreeSet<_>>(), line);
            let threats: BTreeSet<_> = position.threats(mover).map(place).collect();
            prop_assert_eq!(threats, referee.in_line(None, mover));

            let discs = shape.cells().filter_map(|cell| Some((cell, position.disc_at(cell)?)));
            prop_assert_eq!(Position::from_discs(shape, discs), Ok(position));
            let mut undone = game.clone();
            undone.undo();
            prop_assert_eq!(undone, before);

            if outcome.is_some() {
                prop_assert_eq!(position.legal_columns().count(), 0);
                break;
            }
            mover = !mover;
        }
        prop_assert_eq!(Game::parse(shape, &game.to_string()), Ok(game));
    }
}
