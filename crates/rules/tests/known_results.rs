use std::collections::HashSet;

use fourline_rules::{
    Cell, Colour, Column, Game, MoveError, Outcome, Position, SetupError, Shape, parse_moves,
};

fn standard(moves: &str) -> Position {
    *Game::parse(Shape::STANDARD, moves).unwrap().position()
}

fn column(number: usize) -> Column {
    Column::from_number(number).unwrap()
}

/// OEIS A212693.
#[test]
fn distinct_positions_to_ply_9() {
    let mut level = HashSet::from([Position::new(Shape::STANDARD)]);
    for expected in [7, 49, 238, 1120, 4263, 16422, 54859, 184275, 558186] {
        level = level.iter().flat_map(Position::children).map(|(_, child)| child).collect();
        assert_eq!(level.len(), expected);
    }
}

#[test]
fn move_sequences_to_ply_9() {
    fn count(position: &Position, counts: &mut [u64]) {
        if let [here, deeper @ ..] = counts {
            *here += position.legal_columns().count() as u64;
            if !deeper.is_empty() {
                position.children().for_each(|(_, child)| count(&child, deeper));
            }
        }
    }
    let mut counts = [0; 9];
    count(&Position::new(Shape::STANDARD), &mut counts);
    assert_eq!(counts, [7, 49, 343, 2401, 16807, 117649, 823536, 5673234, 39394572]);
}

#[test]
fn endings() {
    let last_disc_wins = "211131416572345677654327654322345677654321";
    for (moves, outcome, marked) in [
        (last_disc_wins, Some(Outcome::Win(Colour::Yellow)), 4),
        ("76655454414", Some(Outcome::Win(Colour::Red)), 4),
        ("112244553", Some(Outcome::Win(Colour::Red)), 5),
        ("6172172", None, 0),
        ("111111222222533333344444455555666666777777", Some(Outcome::Draw), 0),
    ] {
        assert_eq!(standard(moves).outcome(), outcome, "{moves}");
        assert_eq!(standard(moves).winning_cells().count(), marked, "{moves}");
    }
}

#[test]
fn a_refused_move_changes_nothing() {
    for (moves, number, error) in [
        ("111111", 1, MoveError::ColumnFull(column(1))),
        ("11", 8, MoveError::NoSuchColumn(column(8))),
        ("1212121", 3, MoveError::GameOver),
    ] {
        let mut position = standard(moves);
        assert_eq!(position.play(column(number)), Err(error));
        assert_eq!(position, standard(moves));
    }
}

#[test]
fn the_octagon_has_cut_corners() {
    let game = Game::parse(Shape::OCTAGON, "111123").unwrap();
    let picture = [
        "    . . . .    ",
        "  . . . . . .  ",
        "Y . . . . . . .",
        "R . . . . . . .",
        "Y . . . . . . .",
        "R . . . . . . .",
        "  R . . . . .  ",
        "    Y . . .    \n",
    ];
    assert_eq!(game.position().to_string(), picture.join("\n"));
    assert_eq!(game.position().landing(column(1)), Err(MoveError::ColumnFull(column(1))));
}

#[test]
fn board_notation() {
    let presets: Vec<_> = Shape::PRESETS.iter().map(Shape::to_string).collect();
    assert_eq!(presets.join(" "), "7x6 6x7 7x7 8x7 9x7 10x7 9x7:5 10x8:5 10x10:6 octagon");
    for (typed, name) in
        [(" 7X6 ", "7x6"), ("7×6:4", "7x6"), ("Octagon:5", "octagon:5"), ("12 x 9", "12x9")]
    {
        assert_eq!(typed.parse::<Shape>().unwrap().to_string(), name);
    }
    for (typed, cause) in [
        ("", "not a board"),
        ("7x6:", "not a board"),
        ("3x6", "size limit"),
        ("12x10", "size limit"),
        ("99999999999x99999999999", "size limit"),
        ("7x6:7", "from 3 to 6"),
    ] {
        assert!(typed.parse::<Shape>().unwrap_err().to_string().contains(cause), "{typed}");
    }
}

#[test]
fn move_notation() {
    let wide = Shape::new(12, 9, 4).unwrap();
    for (typed, written) in [
        ("-", "-"),
        ("", "-"),
        (" 4453\r\n", "4453"),
        ("9AbC", "9abc"),
        ("4,4, 5\t3,", "4453"),
        ("10 11 12 a", "abca"),
        ("12", "12"),
        ("10", "a"),
    ] {
        assert_eq!(Game::parse(wide, typed).unwrap().to_string(), written);
    }
    for (typed, cause) in [
        ("4455 1", "\"4455\" is not a single move"),
        ("440", "\"0\" is not a column"),
        ("4 d", "\"d\" is not a column"),
        ("4é", "\"é\" is not a column"),
        (&"1".repeat(1 << 20), "more moves than any board"),
    ] {
        assert!(parse_moves(typed).unwrap_err().to_string().contains(cause), "{cause}");
    }
}

#[test]
fn impossible_setups_are_named() {
    let cell = |column, row| Cell::new(column, row).unwrap();
    let setup = |red: &[Cell], yellow: &[Cell]| {
        let discs = red.iter().map(|&cell| (cell, Colour::Red));
        let discs = discs.chain(yellow.iter().map(|&cell| (cell, Colour::Yellow)));
        Position::from_discs(Shape::STANDARD, discs).unwrap_err()
    };
    assert_eq!(setup(&[cell(8, 1)], &[]), SetupError::NoHole(cell(8, 1)));
    assert_eq!(setup(&[cell(1, 1)], &[cell(1, 1)]), SetupError::Occupied(cell(1, 1)));
    assert_eq!(setup(&[cell(1, 1)], &[cell(1, 3)]), SetupError::Floating(cell(1, 3)));
    assert_eq!(setup(&[], &[cell(1, 1)]), SetupError::Counts { red: 0, yellow: 1 });
    let row = |row| [1, 2, 3, 4].map(|column| cell(column, row));
    assert_eq!(setup(&row(1), &row(2)), SetupError::PlayedOn(cell(1, 1)));
}
