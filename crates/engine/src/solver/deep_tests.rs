//! The solver against a plain alpha-beta search, on positions deep enough for the networks, the large
//! table, mirroring and threads to take part.

use std::{
    cmp::Reverse,
    sync::{LazyLock, atomic::Ordering::Relaxed},
};

use fourline_rules::{Column, Game, Position, Shape};
use rustc_hash::FxHashMap;

use super::{
    Solver,
    checkpoint::{self, CheckpointError},
};
use crate::{
    Stop,
    bitboard::{
        bits::Bits,
        cpu::Cpu,
        grid::{Discs, Grid},
        node::Node,
    },
};

/// Close games with 30 empty holes, which is more than any of the sizes in `search.rs` and `order.rs`.
/// The boards are presets and others, of 64 bits and of 128, with lines of four and of five.
const GAMES: &[(&str, &str)] = &[
    ("7x6", "111111767626"),
    ("7x6", "777777352524"),
    ("6x7", "666666622242"),
    ("7x7", "7777777214215354125"),
    ("8x7", "23323233222113213111158586"),
    ("8x7", "78687886666788877776633334"),
    ("9x7", "198222211982889992289981111844576"),
    ("octagon", "1222122112588448847373"),
    ("octagon", "8765758755587557578442"),
    ("6x8", "212212111112222165"),
    ("7x9", "776766677766766767314554113343341"),
    ("9x7:5", "231122222231333331111779778487665"),
];

type Known = FxHashMap<(u128, i32), bool>;

/// Whether the score is at least `target`. It knows only which moves are safe, and that is tested
/// against minimax.
fn reaches(grid: &Grid<u128>, discs: Discs<u128>, target: i32, known: &mut Known) -> bool {
    let node = match Node::new(grid, discs) {
        Ok(node) => node,
        Err(score) => return score >= target,
    };
    let fastest_win = grid.empty(discs).count() as i32 / 2;
    if target > fastest_win || target <= -fastest_win {
        return target <= 0;
    }
    if let Some(&answer) = known.get(&(grid.key(discs), target)) {
        return answer;
    }
    let mut moves: Vec<_> = node.moves.cells().collect();
    moves.sort_by_cached_key(|&cell| {
        Reverse((node.after(grid, cell).threats.other.count(), grid.lines_through(cell)))
    });
    let answer = moves.into_iter().any(|cell| !reaches(grid, discs.after(cell), 1 - target, known));
    known.insert((grid.key(discs), target), answer);
    answer
}

fn plain_score(position: &Position) -> i32 {
    let (grid, known) = (Grid::of(position.shape()), &mut Known::default());
    (-20..).find(|score| !reaches(&grid, Discs::of(position), score + 1, known)).unwrap()
}

static SOLVED: LazyLock<Vec<(Game, i32)>> = LazyLock::new(|| {
    let games =
        GAMES.iter().map(|(board, moves)| Game::parse(board.parse().unwrap(), moves).unwrap());
    games.map(|game| (game.clone(), plain_score(game.position()))).collect()
});

fn solve(solver: &mut Solver, game: &Game) -> i32 {
    solver.solve(game.position(), &Stop::never()).unwrap()
}

fn small_solver() -> Solver {
    Solver::new().without_book().with_memory(8)
}

#[test]
fn every_instruction_set_agrees_with_the_plain_search_and_visits_the_same_nodes() {
    let mut solvers: Vec<_> =
        Cpu::available().into_iter().map(|cpu| small_solver().with_cpu(cpu)).collect();
    for (game, score) in SOLVED.iter() {
        for solver in &mut solvers {
            assert_eq!(solve(solver, game), *score, "\n{}", game.position());
        }
        assert!(
            solvers.iter().all(|solver| solver.progress().nodes() == solvers[0].progress().nodes())
        );
    }
}

#[test]
fn a_mirror_image_is_answered_from_the_large_table() {
    let (mut first, mut second) = (0, 0);
    for (game, score) in SOLVED.iter() {
        let shape = game.position().shape();
        let mut mirrored = Game::new(shape);
        for column in game.moves() {
            mirrored.play(Column::from_index(shape.width() - 1 - column.index()).unwrap()).unwrap();
        }
        let mut solver = small_solver();
        solve(&mut solver, game);
        let nodes = solver.progress().nodes();
        assert_eq!(solve(&mut solver, &mirrored), *score, "\n{}", mirrored.position());
        (first, second) = (first + nodes, second + solver.progress().nodes() - nodes);
    }
    assert!(second * 4 < first, "{first} nodes, then {second} for the mirror images");
}

#[test]
fn several_threads_take_part_and_agree_with_the_plain_search() {
    for is_wide in [false, true] {
        let bits = |game: &Game| Grid::of(game.position().shape()).holes.ilog2();
        let mut solver = small_solver().with_threads(3);
        // On a busy machine, a short search can be over before its helpers have had a turn.
        for _ in 0..10_000 {
            for (game, score) in SOLVED.iter().filter(|(game, _)| (bits(game) > 63) == is_wide) {
                solver.clear();
                assert_eq!(solve(&mut solver, game), *score, "\n{}", game.position());
            }
            if solver.progress().helpers_nodes().load(Relaxed) > 100_000 {
                break;
            }
        }
        assert!(solver.progress().helpers_nodes().load(Relaxed) > 100_000);
    }
}

#[test]
fn a_checkpoint_spares_a_solver_of_another_size_most_of_the_work() {
    let (mut first, mut second) = (0, 0);
    for (game, score) in SOLVED.iter() {
        let (shape, mut solver, mut next) =
            (game.position().shape(), small_solver(), small_solver().with_memory(13));
        solve(&mut solver, game);
        next.prepare(shape).unwrap();
        next.restore(shape, &solver.checkpoint().unwrap()).unwrap();
        assert_eq!(solve(&mut next, game), *score, "\n{}", game.position());
        (first, second) = (first + solver.progress().nodes(), second + next.progress().nodes());
    }
    assert!(second * 4 < first, "{first} nodes, then {second} from the checkpoints");
}

#[test]
fn a_checkpoint_that_is_damaged_or_for_another_board_is_refused() {
    let (game, mut solver) = (Game::parse(Shape::STANDARD, "4444443").unwrap(), small_solver());
    solver.reaches(game.position(), 1, &Stop::never(), 2000).ok();
    let bytes = solver.checkpoint().unwrap();
    let fault = |shape, bytes: &[u8]| checkpoint::read(shape, bytes).err();
    assert!(checkpoint::read(Shape::STANDARD, &bytes).unwrap().count() > 0);
    assert_eq!(
        fault(Shape::OCTAGON, &bytes),
        Some(CheckpointError::OtherBoard { sizes: [7, 6, 4], wanted: Shape::OCTAGON })
    );
    assert_eq!(fault(Shape::STANDARD, b"my notes"), Some(CheckpointError::NotACheckpoint));
    for place in 8..bytes.len() {
        let mut changed = bytes.clone();
        changed[place] ^= 1;
        assert_eq!(fault(Shape::STANDARD, &changed), Some(CheckpointError::Damaged));
        assert_eq!(fault(Shape::STANDARD, &bytes[..place]), Some(CheckpointError::Damaged));
    }
}
