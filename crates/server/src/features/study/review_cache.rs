//! Stored reviews. One depends only on the moves, so games can share it. It holds the solver's
//! findings and no words.

use fourline_engine::{Estimate, Review, ReviewedMove};
use fourline_rules::{Column, Game};
use serde::{Deserialize, Serialize};

use crate::platform::{
    clock::DAY_MS,
    store::{Row, Sql, Store, StoreError, sql},
};

/// Raise this when the engine's findings change. Older reviews are then worked out again.
const REVISION: i64 = 2;
const KEPT_MS: i64 = 30 * DAY_MS;
/// A review with unproven moves gets another try after this long.
const RETRY_AFTER_MS: i64 = 60 * 60 * 1000;

pub struct Stored {
    pub review: Review,
    /// Whether it can be used as it is.
    pub is_final: bool,
}

#[derive(Serialize, Deserialize)]
struct Findings {
    moves: Vec<Finding>,
}

#[derive(Serialize, Deserialize)]
struct Finding {
    score: Option<i32>,
    best_score: Option<i32>,
    best_columns: Vec<usize>,
    verdict: String,
    line: Vec<usize>,
    better_line: Vec<usize>,
    estimate: Option<FoundEstimate>,
}

#[derive(Serialize, Deserialize)]
struct FoundEstimate {
    percent: u8,
    best_column: usize,
    best_percent: u8,
}

/// How many of its moves are proven.
pub fn proven(review: &Review) -> usize {
    review.moves.iter().filter(|played| played.score.is_some()).count()
}

pub async fn find(store: &Store, game: &Game, now: i64) -> Result<Option<Stored>, StoreError> {
    let query = sql!(
        "SELECT review, stored_at FROM reviews WHERE board = $1 AND moves = $2 AND revision = $3"
    );
    let read = |row: &Row| Ok((row.get::<String>("review")?, row.get::<i64>("stored_at")?));
    let found = store.first(with_key(query, game), read).await?;
    Ok(found.and_then(|(text, stored_at)| {
        let review = restore(game, serde_json::from_str(&text).ok()?)?;
        let is_fresh = now < stored_at + RETRY_AFTER_MS;
        Some(Stored { is_final: is_fresh || proven(&review) == review.moves.len(), review })
    }))
}

pub fn keep(game: &Game, review: &Review, now: i64) -> Sql {
    let row = sql!(
        "INSERT INTO reviews (board, moves, revision, review, stored_at)
        VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT (board, moves) DO UPDATE SET revision = $3, review = $4, stored_at = $5"
    );
    let findings = Findings { moves: review.moves.iter().map(finding).collect() };
    with_key(row, game).bind(&serde_json::to_string(&findings).expect("plain data")).bind(now)
}

pub async fn remove_old(store: &Store, now: i64) -> Result<(), StoreError> {
    let batch = || {
        sql!(
            "DELETE FROM reviews WHERE (board, moves) IN
            (SELECT board, moves FROM reviews WHERE stored_at < $1 LIMIT 200)"
        )
    };
    while store.write([batch().bind(now - KEPT_MS).required()]).await?.is_stored() {}
    Ok(())
}

fn with_key(statement: Sql, game: &Game) -> Sql {
    statement.bind(&game.position().shape().to_string()).bind(&game.to_string()).bind(REVISION)
}

fn finding(played: &ReviewedMove) -> Finding {
    let numbers = |columns: &[Column]| columns.iter().map(|column| column.number()).collect();
    Finding {
        score: played.score,
        best_score: played.best_score,
        best_columns: numbers(&played.best_columns),
        verdict: played.verdict.to_string(),
        line: numbers(&played.line),
        better_line: numbers(&played.better_line),
        estimate: played.estimate.map(|Estimate { percent, best_column, best_percent }| {
            FoundEstimate { percent, best_column: best_column.number(), best_percent }
        }),
    }
}

/// `None` if the findings cannot be read.
fn restore(game: &Game, findings: Findings) -> Option<Review> {
    let columns =
        |numbers: Vec<usize>| numbers.into_iter().map(Column::from_number).collect::<Option<_>>();
    let mut review = Review::unproven(game);
    for (played, finding) in review.moves.iter_mut().zip(findings.moves) {
        (played.score, played.best_score) = (finding.score, finding.best_score);
        played.best_columns = columns(finding.best_columns)?;
        played.verdict = finding.verdict.parse().ok()?;
        (played.line, played.better_line) = (columns(finding.line)?, columns(finding.better_line)?);
        if let Some(FoundEstimate { percent, best_column, best_percent }) = finding.estimate {
            let best_column = Column::from_number(best_column)?;
            played.estimate = Some(Estimate { percent, best_column, best_percent });
        }
        played.explain();
    }
    Some(review)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use fourline_engine::{Solver, Stop};

    use super::*;

    #[test]
    fn proofs_lines_and_estimates_come_back_as_they_were_stored() {
        let cases = [
            ("10x7", "5161718", Stop::after(Duration::ZERO)),
            ("7x6", "444545335422", Stop::never()),
        ];
        for (board, moves, stop) in cases {
            let game = Game::parse(board.parse().unwrap(), moves).unwrap();
            let review = Solver::new().review(&game, &stop, |_| {}).unwrap();
            assert!(review.moves[1].estimate.is_some() || !review.moves[6].line.is_empty());
            let findings = Findings { moves: review.moves.iter().map(finding).collect() };
            let stored = serde_json::to_string(&findings).unwrap();
            assert_eq!(restore(&game, serde_json::from_str(&stored).unwrap()), Some(review));
        }
    }
}
