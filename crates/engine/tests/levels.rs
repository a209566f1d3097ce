use std::{collections::HashSet, time::Duration};

use fourline_engine::{Ai, Level, Stop};
use fourline_rules::{Cell, Colour, Column, Game, Outcome, Position, Shape};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IteratorRandom};

type Player = Box<dyn FnMut(&Position) -> Column>;

fn player(mut ai: Ai) -> Player {
    Box::new(move |position| ai.choose(position, &Stop::never()).unwrap())
}

fn ai(level: Level, seed: u64) -> Player {
    player(Ai::seeded(level, seed))
}

fn depth(depth: u32, seed: u64) -> Player {
    player(Ai::with_depth(depth, seed))
}

fn random(seed: u64) -> Player {
    let mut rng = StdRng::seed_from_u64(seed);
    Box::new(move |position| position.legal_columns().choose(&mut rng).unwrap())
}

fn wins_and_blocks(seed: u64) -> Player {
    let mut otherwise = random(seed);
    Box::new(move |position| {
        let playable = |cell: &Cell| position.landing(cell.column()) == Ok(*cell);
        let mut urgent =
            position.threats(position.turn()).chain(position.threats(!position.turn()));
        urgent.find(playable).map_or_else(|| otherwise(position), Cell::column)
    })
}

/// Answers a disc in the column that `answer` makes of its index. Failing that, it plays as near
/// the middle as it can.
fn copier(answer: fn(usize) -> usize) -> Player {
    let mut seen = Position::new(Shape::STANDARD);
    Box::new(move |position| {
        let last_move = seen.children().find(|(_, child)| child == position);
        let copy = last_move.map(|(column, _)| answer(column.index()));
        let mut columns =
            copy.into_iter().chain([3, 2, 4, 1, 5, 0, 6]).filter_map(Column::from_index);
        let column = columns.find(|&column| position.landing(column).is_ok()).unwrap();
        seen = position.after(column).unwrap();
        column
    })
}

/// The first player's points in a game from the empty board, in which it plays `colour`.
fn points(players: &mut [Player; 2], colour: Colour) -> f64 {
    let mut position = Position::new(Shape::STANDARD);
    loop {
        let mover = &mut players[usize::from(position.turn() != colour)];
        match position.outcome() {
            Some(Outcome::Win(winner)) => return f64::from(winner == colour),
            Some(Outcome::Draw) => return 0.5,
            None => position.play(mover(&position)).unwrap(),
        };
    }
}

/// The first player's share of the points, with colours alternating.
fn share(games: usize, mut players: [Player; 2]) -> f64 {
    let total: f64 = (0..games).map(|game| points(&mut players, Colour::at_ply(game))).sum();
    let share = total / games as f64;
    println!("{share:.3}");
    share
}

#[test]
fn easy_beats_random_play() {
    assert!(share(400, [ai(Level::Easy, 1), random(2)]) >= 0.7);
}

#[test]
fn easy_loses_to_a_player_who_only_wins_and_blocks() {
    assert!(share(400, [ai(Level::Easy, 1), wins_and_blocks(2)]) < 0.45);
}

#[test]
fn normal_beats_easy() {
    assert!(share(400, [ai(Level::Normal, 1), ai(Level::Easy, 2)]) >= 0.8);
}

#[test]
fn hard_beats_normal() {
    assert!(share(400, [ai(Level::Hard, 1), ai(Level::Normal, 2)]) >= 0.8);
}

/// Checks that `player` wins `wins` or more of `games` games, with each colour, against an opponent
/// who answers in the same column and against one who answers in its mirror image.
fn assert_beats_copiers(player: impl Fn(u64) -> Player, wins: usize, games: u64) {
    let answers: [fn(usize) -> usize; 2] = [|index| index, |index| 6 - index];
    for (answer, name) in answers.into_iter().zip(["the same column", "the mirror image"]) {
        for colour in [Colour::Red, Colour::Yellow] {
            let is_won = |&seed: &u64| points(&mut [player(seed), copier(answer)], colour) == 1.0;
            let won = (0..games).filter(is_won).count();
            println!("{won} of {games} as {colour:?} against {name}");
            assert!(won >= wins, "{won} wins as {colour:?} against {name}");
        }
    }
}

#[test]
fn normal_beats_a_player_who_copies_it() {
    assert_beats_copiers(|seed| ai(Level::Normal, seed), 150, 200);
}

#[test]
fn hard_and_the_depths_beat_a_player_who_copies_them() {
    assert_beats_copiers(|seed| ai(Level::Hard, seed), 5, 5);
    for moves in [2, 3, 6] {
        assert_beats_copiers(|seed| depth(moves, seed), 13, 20);
    }
}

#[test]
fn each_depth_beats_a_shallower_one() {
    assert!(share(100, [depth(4, 1), ai(Level::Normal, 2)]) >= 0.6);
    for (deep, shallow) in [(3, 1), (6, 3), (8, 4)] {
        assert!(share(100, [depth(deep, 1), depth(shallow, 2)]) >= 0.6, "{deep} and {shallow}");
    }
    assert!(share(30, [ai(Level::Hard, 1), depth(6, 2)]) >= 0.6);
}

#[test]
fn a_depth_repeats_its_moves_for_the_same_seed_only() {
    let moves = |seed| {
        let mut player = depth(3, seed);
        positions(100).map(|position| player(&position)).collect::<Vec<_>>()
    };
    assert_eq!(moves(1), moves(1));
    assert_ne!(moves(1), moves(2));
}

#[test]
fn every_depth_wins_and_blocks_on_any_board_even_with_no_time() {
    let no_time = Stop::after(Duration::ZERO);
    for (depth, position) in (0..=Ai::MAX_DEPTH + 1).cycle().zip(positions(400)) {
        let stop = if depth <= 5 { Stop::never() } else { no_time.clone() };
        let column = Ai::with_depth(depth, 1).choose(&position, &stop).unwrap();
        let after = position.after(column).unwrap();
        if wins_at_once(&position) {
            assert_eq!(after.outcome(), Some(Outcome::Win(position.turn())));
        } else if !is_doomed(&position) {
            assert!(!wins_at_once(&after), "depth {depth} played {column} in\n{position}");
        }
    }
}

fn replies(level: Level, moves: &str) -> HashSet<usize> {
    let game = Game::parse(Shape::STANDARD, moves).unwrap();
    (0..20).map(|seed| ai(level, seed)(game.position()).number()).collect()
}

#[test]
fn every_level_wins_rather_than_blocks() {
    for &level in Level::ALL {
        assert_eq!(replies(level, "121212"), [1].into(), "{level}");
    }
}

fn wins_at_once(position: &Position) -> bool {
    position.children().any(|(_, child)| matches!(child.outcome(), Some(Outcome::Win(_))))
}

/// Whether the side to move loses next move whatever it does.
fn is_doomed(position: &Position) -> bool {
    position.outcome().is_none() && position.children().all(|(_, child)| wins_at_once(&child))
}

/// Unfinished positions from random play on the presets and on boards with random gaps.
fn positions(count: usize) -> impl Iterator<Item = Position> {
    let mut rng = StdRng::seed_from_u64(7);
    let candidates = std::iter::repeat_with(move || {
        let mut shape = *Shape::PRESETS.iter().choose(&mut rng).unwrap();
        if rng.random() {
            let (width, height) = (rng.random_range(4..=12), rng.random_range(4..=9));
            shape = Shape::new(width, height, rng.random_range(3..=6)).unwrap();
            shape = shape.without(shape.cells().filter(|_| rng.random_bool(0.15))).unwrap();
        }
        let mut position = Position::new(shape);
        for _ in 0..rng.random_range(0..shape.hole_count()) {
            let open = position.children().filter(|(_, child)| child.outcome().is_none());
            let quiet = open.filter(|(_, child)| !wins_at_once(child) || rng.random_bool(0.1));
            let Some((_, child)) = quiet.collect::<Vec<_>>().into_iter().choose(&mut rng) else {
                break;
            };
            position = child;
        }
        position
    });
    candidates.take(count)
}

#[test]
fn levels_above_easy_keep_to_the_basic_strategy_on_any_board() {
    let mut double_threats = 0;
    for (seed, position) in (0..).zip(positions(400)) {
        for &level in Level::ALL {
            let stop = if level == Level::Master {
                Stop::after(Duration::from_millis(3))
            } else {
                Stop::never()
            };
            let column = Ai::seeded(level, seed).choose(&position, &stop).unwrap();
            let after = position.after(column).unwrap();
            if wins_at_once(&position) {
                assert_eq!(after.outcome(), Some(Outcome::Win(position.turn())));
            } else if level > Level::Easy && !is_doomed(&position) {
                assert!(!wins_at_once(&after), "{level} played {column} in\n{position}");
                if level <= Level::Hard && position.children().any(|(_, child)| is_doomed(&child)) {
                    double_threats += 1;
                    assert!(is_doomed(&after), "{level} played {column} in\n{position}");
                }
            }
        }
    }
    assert!(double_threats > 20);
}

#[test]
fn a_search_with_no_time_still_avoids_losing_at_once() {
    let stop = Stop::after(Duration::ZERO);
    for position in positions(200).filter(|position| !is_doomed(position)) {
        for &level in &Level::ALL[1..] {
            let column = Ai::new(level).choose(&position, &stop).unwrap();
            assert!(!wins_at_once(&position.after(column).unwrap()));
        }
    }
}

#[test]
fn normal_stops_an_open_three_on_the_bottom_row() {
    assert!(replies(Level::Normal, "445").is_subset(&[3, 6].into()));
}

#[test]
fn a_line_that_was_played_before_meets_different_replies() {
    for &level in Level::ALL {
        let games = (0..if level == Level::Master { 8 } else { 50 }).map(|seed| {
            let (mut game, mut reply) = (Game::new(Shape::STANDARD), ai(level, seed));
            for column in ["4", "3", "5", "2", "6"] {
                if game.play(column.parse().unwrap()).is_ok() && game.position().outcome().is_none()
                {
                    game.play(reply(game.position())).unwrap();
                }
            }
            game
        });
        assert!(games.collect::<HashSet<_>>().len() > 1, "{level}");
    }
}

#[test]
fn a_finished_game_has_no_move() {
    let game = Game::parse(Shape::STANDARD, "1212121").unwrap();
    assert_eq!(Ai::new(Level::Hard).choose(game.position(), &Stop::never()), None);
}
