//! Finding a puzzle.

use std::{collections::HashSet, time::Duration};

use fourline_api::{Colour, PlayerId, Status};
use fourline_engine::{
    SolveError, Solver, Stop,
    internal::puzzles::{Goal, Puzzle, shipped},
};
use fourline_rules::Shape;
use rand::seq::IteratorRandom;

use super::progress;
use crate::{
    features::study::permit::{SolverPermit, check_fair_play},
    games::{
        App, Game,
        lists::{self, Audience, Cursor},
    },
    platform::{
        clock::DAY_MS,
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
const DAILY_GRACE_MS: i64 = 60 * 60 * 1000;

/// The puzzles of middling grade take turns.
pub fn daily(day: i64) -> &'static Puzzle {
    let middling = || shipped().iter().filter(|puzzle| (2..=3).contains(&puzzle.grade));
    middling().nth(day as usize % middling().count()).expect("within the count")
}

/// The day whose daily puzzle this is at a date. For an hour after midnight that can still be the day
/// before, so that a puzzle which was begun in time counts.
pub fn day_of(puzzle: &Puzzle, date: i64) -> Option<i64> {
    [date, date - DAILY_GRACE_MS]
        .map(|date| date / DAY_MS)
        .into_iter()
        .find(|&day| daily(day) == puzzle)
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
/// `after` names the puzzle that the player is leaving.
pub async fn next(
    app: &App,
    player: Option<&PlayerId>,
    first_try: i64,
    grade: Option<usize>,
    theme: &str,
    after: &str,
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
        let name = puzzle.game.to_string();
        (name == after, finished.contains(&name), puzzle.grade.abs_diff(grade))
    };
    let themed: Vec<_> =
        shipped().iter().filter(has_theme).map(|puzzle| (drawback(puzzle), puzzle)).collect();
    let least = themed.iter().map(|(drawback, _)| *drawback).min();
    let best = themed.into_iter().filter(|(drawback, _)| Some(*drawback) == least);
    best.choose(&mut rand::rng()).map(|(_, puzzle)| puzzle).ok_or(Error::NotFound(Missing::Theme))
}

/// The latest short win that the player let go, and has not finished as a puzzle. If `after` names
/// one, it is the next older, and after the oldest it is the latest again.
pub async fn own(app: &App, permit: &SolverPermit, after: String) -> Result<Option<Puzzle>> {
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
            let (mut seen, mut latest, mut is_due) = (HashSet::new(), None, after.is_empty());
            for game in games.iter().filter(|game| game.shape() == Shape::STANDARD) {
                for puzzle in missed_wins(solver, game, &player.id, stop)?.into_iter().rev() {
                    let name = puzzle.game.to_string();
                    if name == after {
                        is_due = true;
                    } else if !finished.contains(&name) && seen.insert(name) {
                        if is_due {
                            return Ok(Some(puzzle));
                        }
                        latest.get_or_insert(puzzle);
                    }
                }
            }
            Ok(latest)
        },
    );
    search.await
}

/// Moves that the game began with are nobody's.
fn missed_wins(
    solver: &mut Solver,
    game: &Game,
    player: &PlayerId,
    stop: &Stop,
) -> Result<Vec<Puzzle>, SolveError> {
    let mut missed = Vec::new();
    for colour in Colour::BOTH.into_iter().filter(|&colour| game.player_id(colour) == Some(player))
    {
        missed.extend(Puzzle::missed_wins(solver, &game.board, colour.into(), stop)?);
    }
    missed.retain(|puzzle| puzzle.game.position().ply() >= game.terms.start_ply());
    Ok(missed)
}
