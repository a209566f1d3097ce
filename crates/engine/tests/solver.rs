use std::{fs, path::PathBuf, time::Duration};

use fourline_engine::{
    Ai, Level, SolveError, Solver, Stop,
    internal::book::{BuildError, Plan, build, build_openings},
};
use fourline_rules::{Game, Position, Shape};
use rand::{SeedableRng, rngs::StdRng, seq::IteratorRandom};

fn position(board: &str, moves: &str) -> Position {
    *Game::parse(board.parse().unwrap(), moves).unwrap().position()
}

fn solve(solver: &mut Solver, position: &Position) -> i32 {
    solver.solve(position, &Stop::never()).unwrap()
}

/// Unfinished 7×6 positions from random play.
fn random_positions(plies: usize, count: usize) -> impl Iterator<Item = Position> {
    let mut rng = StdRng::seed_from_u64(plies as u64);
    let playout = move || {
        (0..plies).try_fold(Position::new(Shape::STANDARD), |position, _| {
            let quiet = position.children().filter(|(_, child)| {
                child.outcome().is_none()
                    && child.children().all(|(_, next)| next.outcome().is_none())
            });
            quiet.choose(&mut rng).map(|(_, child)| child)
        })
    };
    std::iter::repeat_with(playout).flatten().take(count)
}

#[test]
fn small_boards_have_their_published_values() {
    // The number of the winning move, negative if the second player makes it.
    let boards = [
        ("4x4", 0),
        ("5x4", 0),
        ("4x6", 0),
        ("5x5", 0),
        ("6x4", -24),
        ("7x4", 0),
        ("8x4", -32),
        ("6x5", 0),
        ("6x6", -36),
    ];
    let mut solver = Solver::new();
    for (board, winning_move) in boards {
        let empty = position(board, "-");
        let score = (empty.shape().hole_count() as i32 + 2 - i32::abs(winning_move)) / 2;
        assert_eq!(solve(&mut solver, &empty), score * winning_move.signum(), "{board}");
    }
}

#[test]
fn threads_and_a_tiny_table_change_no_score() {
    let mut plain = Solver::new().without_book();
    let mut others = [Solver::new().with_threads(4), Solver::new().with_threads(2).with_memory(1)];
    for position in random_positions(11, 25) {
        let score = solve(&mut plain, &position);
        assert!(others.iter_mut().all(|solver| solve(solver, &position) == score), "\n{position}");
    }
}

#[test]
fn a_stopped_search_says_so_and_leaves_the_table_sound() {
    let (mut solver, opening) =
        (Solver::new().without_book().with_threads(2), position("7x6", "44444343"));
    let expected = solve(&mut Solver::new().without_book(), &opening);
    let stopped = solver.solve(&opening, &Stop::after(Duration::ZERO));
    assert!(matches!(stopped, Err(SolveError::Stopped)));
    let mut attempts =
        (1..).map(|ms| solver.solve(&opening, &Stop::after(Duration::from_millis(ms))));
    assert_eq!(attempts.find_map(Result::ok), Some(expected));
    assert_eq!(solver.progress().bounds(), expected..=expected);
}

#[test]
fn a_book_is_built_and_resumed_and_another_file_is_left_alone() {
    let folder = tempfile::TempDir::new().unwrap();
    let (whole, resumed) = (folder.path().join("whole"), folder.path().join("resumed"));
    let plan = Plan {
        root: random_positions(16, 20)
            .max_by_key(|root| -solve(&mut Solver::new(), root).abs())
            .unwrap(),
        plies: 19,
        costly: u64::MAX,
        threads: 2,
        megabytes: 8,
    };
    let count = build(&whole, &plan, &mut |_| {}).unwrap();

    let half = 16 + count / 2 * 8;
    fs::write(&resumed, &fs::read(&whole).unwrap()[..half]).unwrap();
    let mut solved = 0;
    assert_eq!(build(&resumed, &plan, &mut |_| solved += 1).unwrap(), count);
    assert_eq!(solved, count - count / 2);
    let scores = |path| fs::read(path).unwrap().into_iter().step_by(8).collect::<Vec<_>>();
    assert!(count < 400 && scores(&whole) == scores(&resumed));
    assert!(build(&resumed, &Plan { costly: 3_000, ..plan }, &mut |_| {}).unwrap() > count);

    fs::write(&whole, "my notes").unwrap();
    assert!(matches!(build(&whole, &plan, &mut |_| {}), Err(BuildError::NotABook)));
    assert_eq!(fs::read(&whole).unwrap(), b"my notes");
}

#[test]
fn openings_are_built_as_they_were_shipped_and_another_file_is_left_alone() {
    let folder = tempfile::TempDir::new().unwrap();
    let (path, root) = (folder.path().join("openings"), position("7x6", "444444333"));
    let mut solved = 0;
    build_openings(&path, root, 2, 16, &mut |_| solved += 1).unwrap();
    build_openings(&path, root, 2, 16, &mut |_| panic!("nothing is missing")).unwrap();

    let shipped = include_bytes!("../src/book/7x6.openings");
    let built = fs::read(&path).unwrap().into_iter().zip(shipped);
    let known: Vec<_> = built.filter(|(byte, _)| *byte as i8 != i8::MIN).collect();
    assert!(solved > 30 && known.len() == solved);
    assert!(known.iter().all(|(byte, shipped)| byte == *shipped));

    fs::write(&path, "my notes").unwrap();
    assert!(matches!(build_openings(&path, root, 2, 16, &mut |_| {}), Err(BuildError::NotABook)));
    assert_eq!(fs::read(&path).unwrap(), b"my notes");
}

#[test]
fn the_book_answers_every_opening_without_a_search() {
    let mut solver = Solver::new();
    let first_moves = solver.score_moves(&position("7x6", "-"), &Stop::never()).unwrap();
    assert!(first_moves.iter().map(|(_, score)| *score).eq([-2, -1, 0, 1, 0, -1, -2]));
    for position in (1..=10).flat_map(|plies| random_positions(plies, 2000)) {
        let moves = solver.score_moves(&position, &Stop::never()).unwrap();
        let best = moves.into_iter().map(|(_, score)| score).max();
        assert_eq!(Some(solve(&mut solver, &position)), best, "\n{position}");
    }
    assert_eq!(solver.progress().nodes(), 0);

    let mut unaided = Solver::new().without_book();
    for position in (8..=12).flat_map(|plies| random_positions(plies, 12)) {
        assert_eq!(solve(&mut solver, &position), solve(&mut unaided, &position), "\n{position}");
    }
}

#[test]
fn master_always_plays_a_move_with_the_best_score() {
    let (mut master, mut judge) = (Ai::seeded(Level::Master, 1), Solver::new());
    for position in [12, 17, 24].into_iter().flat_map(|plies| random_positions(plies, 25)) {
        let next = position.after(master.choose(&position, &Stop::never()).unwrap()).unwrap();
        assert_eq!(-solve(&mut judge, &next), solve(&mut judge, &position), "\n{position}");
    }
}

#[test]
fn in_a_drawn_position_master_leaves_more_ways_to_go_wrong_than_chance_would() {
    let (mut master, mut judge, stop) =
        (Ai::seeded(Level::Master, 1), Solver::new(), Stop::never());
    let (mut chosen, mut by_chance) = (0.0, 0.0);
    for position in random_positions(22, 400) {
        let moves = judge.score_moves(&position, &stop).unwrap();
        if moves.iter().map(|(_, score)| *score).max() != Some(0) {
            continue;
        }
        let mut losing_share = |column| {
            let replies = judge.score_moves(&position.after(column).unwrap(), &stop).unwrap();
            let at_once = -(42 - position.ply() as i32 - 1) / 2;
            let plausible = replies.iter().filter(|(_, score)| *score > at_once);
            plausible.clone().filter(|(_, score)| *score < 0).count() as f64
                / plausible.count().max(1) as f64
        };
        let drawing = moves.iter().filter(|(_, score)| *score == 0);
        by_chance += drawing.clone().map(|(column, _)| losing_share(*column)).sum::<f64>()
            / drawing.count() as f64;
        chosen += losing_share(master.choose(&position, &stop).unwrap());
    }
    assert!(chosen > by_chance * 1.1, "{chosen} against {by_chance}");
}

/// The lines of a public data set, from the folder that `FOURLINE_REFERENCE_DATA` names.
fn reference(board: &str, file: &str) -> Vec<(Position, i32)> {
    let folder = std::env::var_os("FOURLINE_REFERENCE_DATA").unwrap();
    let text = fs::read_to_string(PathBuf::from(folder).join(board).join(file)).unwrap();
    let lines = text.lines().map(|line| line.split_once(' ').unwrap());
    lines.map(|(moves, score)| (position(board, moves), score.trim().parse().unwrap())).collect()
}

#[test]
#[ignore = "needs FOURLINE_REFERENCE_DATA"]
fn a_part_of_each_public_set_matches() {
    let mut solver = Solver::new().without_book();
    for (board, file, count) in [
        ("7x6", "Test_L3_R1", 1000),
        ("7x6", "Test_L2_R1", 1000),
        ("7x6", "Test_L2_R2", 1000),
        ("7x6", "Test_L1_R1", 1000),
        ("7x6", "Test_L1_R2", 50),
        ("7x6", "Test_L1_R3", 5),
        ("9x5", "endgame_L1.txt", 1000),
        ("9x5", "midgame_L2.txt", 200),
        ("10x6", "endgame_L1.txt", 1000),
        ("10x6", "midgame_L2.txt", 10),
    ] {
        for (position, score) in &reference(board, file)[..count] {
            assert_eq!(solve(&mut solver, position), *score, "{file}\n{position}");
        }
    }
}

#[test]
#[ignore = "needs FOURLINE_REFERENCE_DATA"]
fn the_book_agrees_with_every_published_outcome_at_ply_8() {
    let mut solver = Solver::new();
    for (position, outcome) in reference("7x6", "ply8-outcomes.txt") {
        assert_eq!(solve(&mut solver, &position).signum(), outcome, "\n{position}");
    }
    assert_eq!(solver.progress().nodes(), 0);
}

#[test]
fn a_checkpoint_of_the_first_format_still_opens() {
    let position = position("8x7", "23323233222113213111158586");
    let (mut fresh, mut resumed) = (Solver::new(), Solver::new());
    resumed.prepare(position.shape()).unwrap();
    resumed.restore(position.shape(), include_bytes!("fixtures/8x7-1.checkpoint")).unwrap();
    assert_eq!(solve(&mut resumed, &position), solve(&mut fresh, &position));
    assert!(resumed.progress().nodes() * 2 < fresh.progress().nodes());
}
