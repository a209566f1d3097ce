//! The engine's answers as the API gives them.

use fourline_api::{self as api, GameResult, Reason, Sides};
use fourline_engine::{Review, internal::Prospect, moves_to_win};
use fourline_rules::{Game, Outcome, Position};

use crate::games::{cell_as_pair, moves_text, winning_cells};

pub fn position(game: &Game) -> api::Position {
    let position = game.position();
    api::Position {
        board: position.shape().to_string(),
        moves: moves_text(game),
        turn: position.outcome().is_none().then(|| position.turn().into()),
        legal_columns: position.legal_columns().map(|column| column.number()).collect(),
        winning_cells: winning_cells(position),
        result: position.outcome().map(|outcome| match outcome {
            Outcome::Win(winner) => {
                GameResult { winner: Some(winner.into()), reason: Reason::Line }
            }
            Outcome::Draw => GameResult { winner: None, reason: Reason::Full },
        }),
    }
}

pub fn prospect(position: &Position, prospect: &Prospect) -> api::Prospect {
    api::Prospect {
        column: prospect.column.number(),
        outcome: prospect.outcome.map(|outcome| match outcome {
            1.. => api::Outcome::Win,
            0 => api::Outcome::Draw,
            _ => api::Outcome::Loss,
        }),
        score: prospect.score,
        moves_to_win: prospect.score.and_then(|score| moves_to_win(position, score)),
        estimate: prospect.estimate.map(share),
    }
}

fn share(percent: u8) -> f64 {
    f64::from(percent) / 100.0
}

pub fn analysis(game: &Game, prospects: &[Prospect], done: bool) -> api::Analysis {
    let now = game.position();
    api::Analysis {
        position: position(game),
        threats: Sides::from_fn(|colour| now.threats(colour.into()).map(cell_as_pair).collect()),
        columns: prospects.iter().map(|each| prospect(now, each)).collect(),
        done,
    }
}

pub fn review(review: &Review, start_ply: usize, done: bool) -> api::Review {
    let moves = review.moves.iter().map(|played| api::ReviewedMove {
        column: played.column.number(),
        score: played.score,
        best_score: played.best_score,
        best_columns: played.best_columns.iter().map(|column| column.number()).collect(),
        moves_to_win: played.score.and_then(|score| moves_to_win(&played.position, score)),
        best_moves_to_win: played.best_score.and_then(|best| moves_to_win(&played.position, best)),
        advised_column: played.advised_column().map(|column| column.number()),
        estimate: played.estimate.map(|estimate| share(estimate.percent)),
        best_estimate: played.estimate.map(|estimate| share(estimate.best_percent)),
        estimated_best_column: played.estimate.map(|estimate| estimate.best_column.number()),
        verdict: played.verdict.to_string(),
        comment: played.comment(),
        explanation: played.explanation.as_ref().map(|explanation| api::Explanation {
            idea: explanation.idea.to_string(),
            text: explanation.to_string(),
            colour: explanation.colour.into(),
            threats: explanation.threats.iter().copied().map(cell_as_pair).collect(),
            set_up: explanation.set_up.map(cell_as_pair),
        }),
    });
    let mut played = review.clone();
    played.moves.drain(..start_ply);
    api::Review {
        moves: moves.collect(),
        start_ply,
        turning_point: played.turning_point().map(|index| start_ply + index + 1),
        summary: played.summary(),
        accuracy: Sides::from_fn(|colour| played.accuracy(colour.into())),
        done,
    }
}
