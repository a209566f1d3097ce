//! Stored reviews. One depends only on the moves, so games can share it. It holds the solver's
//! findings and no words.

use fourline_api::Colour;
use fourline_engine::{Estimate, Explanation, Review, ReviewedMove};
use fourline_rules::{Cell, Column, Game};
use serde::{Deserialize, Serialize};

use crate::{
    games::cell_as_pair,
    platform::{
        clock::DAY_MS,
        store::{Row, Sql, Store, StoreError, sql},
    },
};

/// Raise this when the engine's findings change. Older reviews are then worked out again.
const REVISION: i64 = 1;
const KEPT_MS: i64 = 30 * DAY_MS;
/// A review with unproven moves gets another try after this long.
const RETRY_AFTER_MS: i64 = 60 * 60 * 1000;

pub struct Stored {
    pub review: Review,
    /// Whether it can be used as it is.
    pub is_final: bool,
}

/// A part of the API's form of a review, which is what the first release stored.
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
    explanation: Option<FoundIdea>,
    /// Under another name than the API's `estimate`, which has another form.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    evaluation: Option<FoundEstimate>,
}

#[derive(Serialize, Deserialize)]
struct FoundEstimate {
    percent: u8,
    best_column: usize,
    best_percent: u8,
}

#[derive(Serialize, Deserialize)]
struct FoundIdea {
    idea: String,
    colour: Colour,
    threats: Vec<[usize; 2]>,
    set_up: Option<[usize; 2]>,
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
        // The first release stored no estimates.
        let is_blank = |played: &ReviewedMove| played.score.is_none() && played.estimate.is_none();
        let is_fresh = now < stored_at + RETRY_AFTER_MS && !review.moves.iter().any(is_blank);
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
    Finding {
        score: played.score,
        best_score: played.best_score,
        best_columns: played.best_columns.iter().map(|column| column.number()).collect(),
        verdict: played.verdict.to_string(),
        evaluation: played.estimate.map(|Estimate { percent, best_column, best_percent }| {
            FoundEstimate { percent, best_column: best_column.number(), best_percent }
        }),
        explanation: played.explanation.as_ref().map(|found| FoundIdea {
            idea: found.idea.to_string(),
            colour: found.colour.into(),
            threats: found.threats.iter().copied().map(cell_as_pair).collect(),
            set_up: found.set_up.map(cell_as_pair),
        }),
    }
}

/// `None` if the findings cannot be read.
fn restore(game: &Game, findings: Findings) -> Option<Review> {
    let cell = |[column, row]: [usize; 2]| Cell::new(column, row);
    let mut review = Review::unproven(game);
    for (played, finding) in review.moves.iter_mut().zip(findings.moves) {
        (played.score, played.best_score) = (finding.score, finding.best_score);
        played.best_columns =
            finding.best_columns.into_iter().map(Column::from_number).collect::<Option<_>>()?;
        played.verdict = finding.verdict.parse().ok()?;
        if let Some(FoundEstimate { percent, best_column, best_percent }) = finding.evaluation {
            let best_column = Column::from_number(best_column)?;
            played.estimate = Some(Estimate { percent, best_column, best_percent });
        }
        played.explanation = None;
        if let Some(FoundIdea { idea, colour, threats, set_up }) = finding.explanation {
            let threats = threats.into_iter().map(cell).collect::<Option<_>>()?;
            played.explanation = Some(Explanation::new(
                idea.parse().ok()?,
                colour.into(),
                threats,
                set_up.and_then(cell),
            ));
        }
    }
    Some(review)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use fourline_engine::{Solver, Stop};

    use super::*;

    #[test]
    fn proofs_and_estimates_come_back_as_they_were_stored() {
        let game = Game::parse("10x7".parse().unwrap(), "5161718").unwrap();
        let review = Solver::new().review(&game, &Stop::after(Duration::ZERO), |_| {}).unwrap();
        assert!(review.moves[1].estimate.is_some() && review.moves[6].score.is_some());
        let findings = Findings { moves: review.moves.iter().map(finding).collect() };
        let stored = serde_json::to_string(&findings).unwrap();
        assert_eq!(restore(&game, serde_json::from_str(&stored).unwrap()), Some(review));
    }
}
