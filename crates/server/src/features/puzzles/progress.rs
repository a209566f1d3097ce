//! What each player, guest or not, has solved.

use std::collections::HashSet;

use fourline_api::{PlayerId, PuzzleProgress};

use crate::{
    games::App,
    platform::{
        clock::{self, DAY_MS},
        error::Result,
        store::{Sql, sql},
    },
    players::{self, PlayerChange, PlayerData},
};

/// A player's results stop growing here, so that reading them stays quick. About 2,400 are shipped.
const MOST_RESULTS: i64 = 5_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Solved,
    Erred,
    Revealed,
}

pub fn today() -> i64 {
    clock::date() / DAY_MS
}

/// A puzzle that has been shown no longer adds to the count. If it is the daily puzzle of `day`,
/// it keeps a streak unless it was shown on that day or since.
pub async fn record(
    app: &App,
    player: &PlayerId,
    puzzle: &str,
    step: Step,
    day: Option<i64>,
) -> Result<()> {
    let result = sql!(
        "INSERT INTO puzzle_results AS r (player, puzzle, solved, erred, revealed)
        SELECT $1, $2, $3, $4, $5 WHERE (SELECT COUNT(*) FROM puzzle_results WHERE player = $1) < $6
        OR EXISTS (SELECT 1 FROM puzzle_results WHERE player = $1 AND puzzle = $2)
        ON CONFLICT (player, puzzle) DO UPDATE
        SET solved = $3, erred = r.erred | $4, revealed = $5 WHERE r.solved = 0 AND r.revealed = 0",
    );
    let result = [Step::Solved, Step::Erred, Step::Revealed]
        .into_iter()
        .fold(result.bind(player).bind(puzzle), |row, each| row.bind(step == each));
    let mut change = vec![players::records::lock_active(player), result.bind(MOST_RESULTS)];
    if step == Step::Revealed {
        let shown =
            sql!("UPDATE puzzle_results SET revealed_day = $3 WHERE player = $1 AND puzzle = $2");
        change.push(shown.bind(player).bind(puzzle).bind(today()));
    }
    if let (Step::Solved, Some(day)) = (step, day) {
        let kept = sql!(
            "INSERT INTO daily_puzzles (player, day) SELECT $1, $3 WHERE NOT EXISTS
            (SELECT 1 FROM puzzle_results WHERE player = $1 AND puzzle = $2 AND revealed_day >= $3)
            ON CONFLICT (player, day) DO NOTHING",
        );
        change.push(kept.bind(player).bind(puzzle).bind(day));
    }
    app.store.must_write(change).await?;
    Ok(())
}

pub async fn of(app: &App, player: Option<&PlayerId>) -> Result<PuzzleProgress> {
    let counts = sql!(
        "SELECT COUNT(*) AS solved, COUNT(CASE WHEN erred = 0 THEN 1 END) AS first_try
        FROM puzzle_results WHERE player = $1 AND solved = 1"
    );
    let counts =
        app.store.first(counts.bind(player), |row| Ok((row.get("solved")?, row.get("first_try")?)));
    let (solved, first_try) = counts.await?.unwrap_or_default();

    // A streak is counted back for ten years at most.
    let days = sql!("SELECT day FROM daily_puzzles WHERE player = $1 ORDER BY day DESC LIMIT 3660");
    let days: Vec<i64> = app.store.all(days.bind(player), |row| row.get("day")).await?;
    let today = today();
    let solved_today = days.first() == Some(&today);
    // A streak stands until today has ended without a solution.
    let latest = today - i64::from(!solved_today);
    let streak = (0..).zip(days).take_while(|(back, day)| *day == latest - back).count() as i64;
    Ok(PuzzleProgress { solved, first_try, streak, solved_today })
}

/// Whether the player has had a move of the puzzle shown on `day` or since.
pub async fn was_shown(app: &App, player: &PlayerId, puzzle: &str, day: i64) -> Result<bool> {
    let query = sql!("SELECT revealed_day FROM puzzle_results WHERE player = $1 AND puzzle = $2");
    let shown =
        app.store.first(query.bind(player).bind(puzzle), |row| row.get::<i64>("revealed_day"));
    Ok(shown.await? >= Some(day))
}

/// The puzzles that a player has solved or been shown.
pub async fn finished(app: &App, player: Option<&PlayerId>) -> Result<HashSet<String>> {
    let query =
        sql!("SELECT puzzle FROM puzzle_results WHERE player = $1 AND solved + revealed > 0");
    Ok(app.store.all(query.bind(player), |row| row.get("puzzle")).await?.into_iter().collect())
}

pub struct Data;

impl PlayerData for Data {
    fn tables(&self) -> &[&str] {
        &["puzzle_results", "daily_puzzles"]
    }

    fn statements(&self, player: &PlayerId, change: PlayerChange) -> Vec<Sql> {
        match change {
            PlayerChange::Merge { account } => [
                sql!(
                    "INSERT INTO puzzle_results AS r
                    (player, puzzle, solved, erred, revealed, revealed_day)
                    SELECT $2, puzzle, solved, erred, revealed, revealed_day
                    FROM puzzle_results WHERE player = $1
                    ON CONFLICT (player, puzzle) DO UPDATE SET solved = r.solved | excluded.solved,
                    revealed_day = CASE WHEN r.revealed_day > excluded.revealed_day
                        THEN r.revealed_day ELSE excluded.revealed_day END"
                ),
                sql!(
                    "INSERT INTO daily_puzzles (player, day) SELECT $2, day FROM daily_puzzles
                    WHERE player = $1 ON CONFLICT (player, day) DO NOTHING"
                ),
            ]
            .map(|statement| statement.bind(player).bind(account))
            .into(),
            PlayerChange::Erase => vec![
                sql!("DELETE FROM puzzle_results WHERE player = $1").bind(player),
                sql!("DELETE FROM daily_puzzles WHERE player = $1").bind(player),
            ],
            _ => Vec::new(),
        }
    }

    fn exports(&self, player: &PlayerId) -> Vec<(&'static str, Sql)> {
        let results = sql!(
            "SELECT puzzle, solved, erred, revealed, revealed_day FROM puzzle_results
            WHERE player = $1"
        );
        let days = sql!("SELECT day FROM daily_puzzles WHERE player = $1");
        vec![("puzzles", results.bind(player)), ("daily_puzzles", days.bind(player))]
    }
}
