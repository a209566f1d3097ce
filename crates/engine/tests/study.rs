//! Review and puzzles, checked against plain play on the board.

#[path = "support/games.rs"]
mod games;

use std::{collections::HashSet, time::Duration};

use fourline_engine::{
    Level, Review, Solver, Stop, Verdict,
    internal::{
        advice, prospects,
        puzzles::{Goal, Puzzle, Standing, generate, shipped},
    },
};
use fourline_rules::{Colour, Game, Position, Shape};
use games::{ai_game, review, wins_within};

/// It only keeps a broken test from hanging.
fn patience() -> Stop {
    Stop::after(Duration::from_secs(60))
}

/// The review as it is once the estimates have been made.
fn estimated_review(game: &Game) -> Review {
    let stop = patience();
    let stop_once_estimated = |partial: &Review| {
        if partial.moves[0].estimate.is_some() {
            stop.cancel();
        }
    };
    Solver::new().review(game, &stop, stop_once_estimated).unwrap()
}

#[test]
fn the_turning_point_is_the_last_move_that_changed_the_result() {
    assert_eq!(
        review("7x6", "4455332").summary(),
        "Move 4 lost a won game. Column 3 wins for Yellow in 19 moves."
    );
    assert_eq!(
        review("7x6", "3").summary(),
        "Move 1 let a win slip to a draw. Column 4 wins for Red in 21 moves."
    );
    assert_eq!(
        review("7x6", "44").summary(),
        "Red was winning from the start. No move changed the result."
    );
    assert_eq!(review("7x6", "445").accuracy(Colour::Red), Some(0.5));
}

#[test]
fn a_side_with_an_unproven_move_has_no_accuracy() {
    let mut partial = review("7x6", "445");
    partial.moves[0].verdict = Verdict::Unproven;
    assert_eq!(Colour::BOTH.map(|colour| partial.accuracy(colour)), [None, Some(1.0)]);
}

#[test]
fn verdicts_follow_the_scores() {
    let mut solver = Solver::new();
    for (board, seed) in ["6x4", "5x6", "5x5", "6x5:3"]
        .into_iter()
        .flat_map(|board| (0..40).map(move |seed| (board, seed)))
    {
        let level = if seed % 2 == 0 { Level::Easy } else { Level::Normal };
        let game = ai_game(board.parse().unwrap(), level, seed);
        for played in solver.review(&game, &Stop::never(), |_| {}).unwrap().moves {
            let scores = solver.score_moves(&played.position, &Stop::never()).unwrap();
            let best = scores.iter().map(|(_, score)| *score).max();
            assert!(
                scores.contains(&(played.column, played.score.unwrap()))
                    && played.best_score == best
            );
            let best_columns =
                scores.iter().filter(|(_, score)| Some(*score) == best).map(|(column, _)| *column);
            assert!(best_columns.eq(played.best_columns.iter().copied()), "{board} {game}");
            assert_eq!(played.verdict == Verdict::Best, played.score == best);
        }
    }
}

#[test]
fn what_time_does_not_allow_is_unproven() {
    let game = ai_game("10x7".parse().unwrap(), Level::Easy, 1);
    let review =
        Solver::new().review(&game, &Stop::after(Duration::from_millis(200)), |_| {}).unwrap();
    assert_eq!((review.moves[0].verdict, review.moves[0].score), (Verdict::Unproven, None));
}

#[test]
fn each_unproven_move_has_an_estimate_and_no_proven_one_has() {
    // Yellow lets Red take the middle, and then misses a block.
    let review = estimated_review(&Game::parse("10x7".parse().unwrap(), "515a6a1").unwrap());
    for played in &review.moves {
        assert_eq!(played.estimate.is_some(), played.verdict == Verdict::Unproven);
    }
    let in_the_corner = review.moves[1].estimate.unwrap();
    assert!(in_the_corner.percent < in_the_corner.best_percent, "{in_the_corner:?}");
    assert!((3..=7).contains(&in_the_corner.best_column.number()), "{in_the_corner:?}");
}

#[test]
fn a_review_estimates_the_better_move_as_the_analysis_board_does() {
    // By the strategy for 7×7, Red has lost before the last move, though the evaluation has hopes.
    let game = Game::parse("7x7".parse().unwrap(), "4444167").unwrap();
    assert_eq!(estimated_review(&game).moves[6].estimate.unwrap().best_percent, 1);
}

#[test]
fn with_no_time_at_all_there_are_still_estimates_and_advice() {
    let (solver, stop) = (&mut Solver::new(), Stop::after(Duration::ZERO));
    for board in ["10x7", "11x8"] {
        let game = Game::parse(board.parse().unwrap(), "5161718").unwrap();
        let review = solver.review(&game, &stop, |_| {}).unwrap();
        for played in &review.moves {
            assert_eq!(played.estimate.is_some(), played.verdict == Verdict::Unproven);
        }
        assert_eq!([1, 6].map(|ply| review.moves[ply].verdict), [Verdict::Unproven, Verdict::Best]);

        let [early, late] = [1, 6].map(|ply| review.moves[ply].position);
        let columns = prospects(solver, &early, &stop, |_| {}).unwrap();
        assert!(columns.iter().all(|column| column.estimate.is_some()), "{columns:?}");
        let advised = advice(solver, &late, &stop).unwrap().unwrap().column.number();
        assert!([4, 8].contains(&advised), "{advised}");
    }
}

#[test]
fn what_a_strategy_proves_holds_for_a_mirror_image_and_bounds_the_estimates() {
    let first_moves = |board: &str| {
        let (empty, stop) = (Position::new(board.parse().unwrap()), patience());
        prospects(&mut Solver::new(), &empty, &stop, |_| stop.cancel()).unwrap()
    };
    let outcomes: Vec<_> = first_moves("6x7").iter().map(|each| each.outcome).collect();
    assert_eq!(outcomes, [None, Some(1), None, None, Some(1), None]);
    for each in first_moves("7x7") {
        assert!(each.outcome == Some(0) || (1..50).contains(&each.estimate.unwrap()), "{each:?}");
    }
}

#[test]
fn a_column_has_an_estimate_only_while_its_result_is_unknown() {
    let (game, stop) = (Game::parse("10x7".parse().unwrap(), "56565").unwrap(), patience());
    let columns = prospects(&mut Solver::new(), game.position(), &stop, |columns| {
        if columns.iter().any(|column| column.estimate.is_some()) {
            stop.cancel();
        }
    });
    for (number, column) in (1..).zip(columns.unwrap()) {
        // Only the block does not lose at once.
        let is_block = number == 5;
        assert_eq!(
            (column.outcome, column.estimate.is_some()),
            ((!is_block).then_some(-1), is_block)
        );
    }
}

#[test]
fn the_shipped_puzzles_are_many_varied_and_distinct_and_a_sample_is_proven_again() {
    let mut seen = HashSet::new();
    for puzzle in shipped() {
        let mirrored: String =
            puzzle.game.moves().map(|column| char::from(b'7' - column.index() as u8)).collect();
        assert!(
            !seen.contains(Game::parse(Shape::STANDARD, &mirrored).unwrap().position()),
            "{puzzle}"
        );
        assert!(seen.insert(*puzzle.game.position()), "{puzzle}");
    }
    let goals: HashSet<_> = shipped().iter().map(|puzzle| puzzle.goal).collect();
    assert_eq!(goals, (2..=8).map(Goal::WinIn).chain([Goal::Defend]).collect());
    assert!(seen.len() >= 2000);

    let mut solver = Solver::new();
    for puzzle in shipped().iter().step_by(23) {
        assert_eq!(
            Puzzle::prove(&mut solver, &puzzle.game, &Stop::never()).unwrap().as_ref(),
            Some(puzzle)
        );
        if let Goal::WinIn(moves @ ..=4) = puzzle.goal {
            let position = puzzle.game.position();
            assert!(wins_within(position, moves) && !wins_within(position, moves - 1), "{puzzle}");
        }
    }
}

#[test]
fn the_command_that_made_the_puzzles_makes_them_again() {
    let mut made = Vec::new();
    generate(shipped().len(), 1, |puzzle| {
        made.push(puzzle);
        made.len() < 10
    })
    .unwrap();
    assert_eq!(made, shipped()[..10]);
}

#[test]
fn any_answer_is_accepted_and_the_defence_lasts_to_the_last_move() {
    let (solver, stop) = (&mut Solver::new(), &Stop::never());
    for puzzle in shipped().iter().step_by(41) {
        let mut game = puzzle.game.clone();
        let length = if let Goal::WinIn(moves) = puzzle.goal { moves } else { 1 };
        for left in (0..length).rev() {
            let answers = puzzle.answers(solver, game.position(), stop).unwrap();
            for wrong in game.position().legal_columns().filter(|column| !answers.contains(column))
            {
                assert_eq!(
                    puzzle.play(solver, &mut game.clone(), wrong, stop).unwrap(),
                    Standing::Wrong
                );
            }
            let standing = puzzle.play(solver, &mut game, *answers.last().unwrap(), stop).unwrap();
            assert_eq!(
                standing,
                if left == 0 { Standing::Solved } else { Standing::Open },
                "{puzzle}"
            );
        }
        assert_eq!(game.position().outcome().is_some(), puzzle.goal != Goal::Defend);
    }
}

#[test]
fn a_win_in_one_that_is_overlooked_is_a_missed_win_even_if_a_slower_one_is_kept() {
    let game = Game::parse(Shape::STANDARD, "4144415434162").unwrap();
    let missed =
        Puzzle::missed_wins(&mut Solver::new(), &game, Colour::Red, &Stop::never()).unwrap();
    let before_move_11 = missed.iter().find(|puzzle| puzzle.game.position().ply() == 10);
    assert_eq!(before_move_11.unwrap().goal, Goal::WinIn(1));
}
