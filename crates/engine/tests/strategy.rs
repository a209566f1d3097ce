//! The books of moves for 6×7 and 7×7, and the code that makes them.

use std::fs;

use fourline_engine::{
    Ai, Level, Solver, Stop,
    internal::{
        book::BuildError,
        strategy::{Plan, Strategy, build},
    },
};
use fourline_rules::{Colour, Position, Shape};
use rand::{SeedableRng, rngs::StdRng, seq::IteratorRandom};

fn outcome(solver: &mut Solver, position: &Position) -> i32 {
    solver.solve_weak(position, &Stop::never()).unwrap()
}

/// The open positions that the opponent can make of `position`.
fn replies(position: &Position) -> impl Iterator<Item = Position> + use<> {
    position.children().map(|(_, reply)| reply).filter(|reply| reply.outcome().is_none())
}

#[test]
fn a_strategy_keeps_the_result_against_every_reply_and_is_resumed() {
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("strategy");
    let plan = Plan { shape: "5x5".parse().unwrap(), easy_nodes: 1_000, megabytes: 8 };
    let count = build(&path, plan, &mut |_, _| {}).unwrap();
    let (bytes, empty) = (fs::read(&path).unwrap(), Position::new(plan.shape));
    let (strategy, solver) = (Strategy::from_bytes(&bytes).unwrap(), &mut Solver::new());

    let (mut open, mut checked): (Vec<_>, _) = (replies(&empty).chain([empty]).collect(), 0);
    while let Some(position) = open.pop() {
        let Some(entry) = strategy.get(&position) else { continue };
        let after = position.after(entry.column).unwrap();
        assert_eq!([outcome(solver, &position), -outcome(solver, &after)], [entry.outcome; 2]);
        open.extend(replies(&after));
        checked += 1;
    }
    assert!(count > 20 && checked >= count, "{checked} checks of {count} entries");

    assert_eq!(build(&path, plan, &mut |_, _| {}).unwrap(), count);
    assert!(fs::read(&path).unwrap() == bytes);
    fs::write(&path, "my notes").unwrap();
    assert!(matches!(build(&path, plan, &mut |_, _| {}), Err(BuildError::NotABook)));
    assert_eq!(fs::read(&path).unwrap(), b"my notes");
}

/// The result can only get better for Master while it is in the book, and the solver confirms it
/// where the book ends.
#[test]
fn master_keeps_the_published_result_for_as_long_as_its_book_lasts() {
    let (rng, solver) = (&mut StdRng::seed_from_u64(1), &mut Solver::new());
    for (board, for_red) in [("6x7", 1), ("7x7", 0)] {
        let shape: Shape = board.parse().unwrap();
        let (strategy, empty) = (Strategy::embedded(shape).unwrap(), Position::new(shape));
        assert_eq!(strategy.get(&empty).unwrap().outcome, for_red);
        for colour in Colour::BOTH.repeat(60) {
            let (mut position, mut kept) = match colour {
                Colour::Red => (empty, for_red),
                Colour::Yellow => (replies(&empty).choose(rng).unwrap(), -for_red),
            };
            while let Some(entry) = strategy.get(&position) {
                let column = Ai::new(Level::Master).choose(&position, &Stop::never());
                assert!(column == Some(entry.column) && entry.outcome >= kept, "\n{position}");
                kept = entry.outcome;
                // The replies that stay in the book are the hard ones.
                let all = || replies(&position.after(entry.column).unwrap());
                let in_book = all().filter(|reply| strategy.get(reply).is_some()).choose(rng);
                position = in_book.or_else(|| all().choose(rng)).unwrap();
            }
            assert!(outcome(solver, &position) >= kept, "\n{position}");
        }
    }
}

#[test]
fn the_books_and_the_weights_are_within_their_limits() {
    let size = |folder| -> u64 {
        let files = fs::read_dir(format!("{}/src/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        files.map(|file| file.unwrap().metadata().unwrap().len()).sum()
    };
    assert!(size("book") <= 10_000_000 && size("network/weights") <= 6_000_000);
}
