//! Finding a puzzle.

use std::time::Duration;

use fourline_api::{PlayerId, Status};
use fourline_engine::internal::puzzles::{Goal, Puzzle, shipped};
use fourline_rules::Shape;
use rand::seq::IteratorRandom;

use super::progress;
use crate::{
    features::study::permit::{SolverPermit, check_fair_play},
    games::{
        App,
        lists::{self, Audience, Cursor},
    },
    platform::{
        error::{Error, Missing, Result},
        http::extract::parse_game,
    },
};

/// A puzzle takes milliseconds. The rest is for a server with little time to spare.
pub const SOLVING_TIME: Duration = Duration::from_secs(15);
/// A player's missed wins are sought in this many of their latest games.
const OWN_GAMES: i64 = 30;
/// With no grade chosen, it rises by one for each this many puzzles solved at the first try.
const SOLVED_A_GRADE: i64 = 8;

/// The puzzles of middling grade take turns.
pub fn daily(day: i64) -> &'static Puzzle {
    let middling = || shipped().iter().filter(|puzzle| (2..=3).contains(&puzzle.grade));
    middling().nth(day as usize % middling().count()).expect("within the count")
}

/// A shipped puzzle, or any other position that poses one. That could be a game in progress.
pub async fn named(app: &App, permit: &SolverPermit, moves: &str) -> Result<Puzzle> {
    let game = parse_game(Shape::STANDARD, Some(moves))?;
    if let Some(puzzle) = shipped().iter().find(|puzzle| puzzle.game == game) {
        return Ok(puzzle.clone());
    }
    if let Some(player) = &permit.player {
        check_fair_play(app, player).await?;
    }
    let proof = app.scheduler.search(
        &permit.requester,
        Shape::STANDARD,
        SOLVING_TIME,
        move |solver, stop| Puzzle::prove(solver, &game, stop),
    );
    proof.await?.ok_or(Error::NotFound(Missing::Puzzle))
}

/// One that the player has not finished, as near as can be to the grade. `theme` may be `defend`.
pub async fn next(
    app: &App,
    player: Option<&PlayerId>,
    first_try: i64,
    grade: Option<usize>,
    theme: &str,
) -> Result<&'static Puzzle> {
    let finished = progress::finished(app, player).await?;
    let earned = 1 + (first_try / SOLVED_A_GRADE) as usize;
    let grade = grade.unwrap_or(earned).clamp(1, 5);
    let has_theme = |puzzle: &&Puzzle| match theme {
        "" => true,
        "defend" => puzzle.goal == Goal::Defend,
        _ => {
            puzzle.goal != Goal::Defend
                && theme.parse().is_ok_and(|theme| puzzle.themes.contains(&theme))
        }
    };
    let drawback = |puzzle: &Puzzle| {
        (finished.contains(&puzzle.game.to_string()), puzzle.grade.abs_diff(grade))
    };
    let themed: Vec<_> =
        shipped().iter().filter(has_theme).map(|puzzle| (drawback(puzzle), puzzle)).collect();
    let least = themed.iter().map(|(drawback, _)| *drawback).min();
    let best = themed.into_iter().filter(|(drawback, _)| Some(*drawback) == least);
    best.choose(&mut rand::rng()).map(|(_, puzzle)| puzzle).ok_or(Error::NotFound(Missing::Theme))
}

/// The latest short win that the player let go, and has not finished as a puzzle.
pub async fn own(app: &App, permit: &SolverPermit) -> Result<Option<Puzzle>> {
    let Some(player) = permit.player.clone() else { return Ok(None) };
    check_fair_play(app, &player).await?;
    let finished = progress::finished(app, Some(&player.id)).await?;
    let (status, newest) = (Status::Finished, Cursor::default());
    let games =
        lists::of_player(&app.store, &player.id, status, Audience::Owner, &newest, OWN_GAMES)
            .await?;
    let search = app.scheduler.search(
        &permit.requester,
        Shape::STANDARD,
        SOLVING_TIME,
        move |solver, stop| {
            for game in games.iter().filter(|game| game.shape() == Shape::STANDARD) {
                for colour in fourline_api::Colour::BOTH {
                    if game.player_id(colour) == Some(&player.id) {
                        let mut missed =
                            Puzzle::missed_wins(solver, &game.board, colour.into(), stop)?;
                        missed.retain(|puzzle| {
                            puzzle.game.position().ply() >= game.terms.start_ply()
                                && !finished.contains(&puzzle.game.to_string())
                        });
                        if let Some(puzzle) = missed.pop() {
                            return Ok(Some(puzzle));
                        }
                    }
                }
            }
            Ok(None)
        },
    );
    search.await
}
