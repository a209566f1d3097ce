//! The engine's answers as the API gives them.

use fourline_api::{self as api, GameResult, Reason, Sides};
use fourline_engine::{
    Explanation, Review, ReviewedMove,
    internal::{Prospect, notes},
    moves_to_win,
};
use fourline_rules::{Cell, Column, Game, Outcome, Position};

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

/// The first `start_ply` moves count for neither side.
pub fn review(review: &Review, start_ply: usize, done: bool) -> api::Review {
    let mut played = review.clone();
    played.moves.drain(..start_ply);
    api::Review {
        moves: review.moves.iter().map(reviewed_move).collect(),
        start_ply,
        turning_point: played.turning_point().map(|index| start_ply + index + 1),
        summary: played.summary(),
        key_moves: played.key_moves().into_iter().map(key_move).collect(),
        accuracy: Sides::from_fn(|colour| played.accuracy(colour.into())),
        done,
    }
}

fn key_move(played: &ReviewedMove) -> api::KeyMove {
    api::KeyMove {
        number: played.position.ply() + 1,
        colour: played.position.turn().into(),
        idea: played.explanation.as_ref().map(|found| found.idea.to_string()),
        line: line_text(&played.line),
        better_line: line_text(&played.better_line),
        comment: played.lesson(),
    }
}

pub fn reviewed_move(played: &ReviewedMove) -> api::ReviewedMove {
    let ReviewedMove { position, column, estimate, .. } = played;
    api::ReviewedMove {
        column: column.number(),
        score: played.score,
        best_score: played.best_score,
        best_columns: played.best_columns.iter().map(|column| column.number()).collect(),
        moves_to_win: played.score.and_then(|score| moves_to_win(position, score)),
        best_moves_to_win: played.best_score.and_then(|best| moves_to_win(position, best)),
        advised_column: played.advised_column().map(|column| column.number()),
        estimate: estimate.map(|estimate| share(estimate.percent)),
        best_estimate: estimate.map(|estimate| share(estimate.best_percent)),
        estimated_best_column: estimate.map(|estimate| estimate.best_column.number()),
        verdict: played.verdict.to_string(),
        warning: played.warning().map(|warning| warning.to_string()),
        comment: played.comment(),
        explanation: played.explanation.as_ref().map(explanation),
        line: position.after(*column).ok().and_then(|after| line(after, &played.line)),
        better_line: line(*position, &played.better_line),
    }
}

fn explanation(found: &Explanation) -> api::Explanation {
    api::Explanation {
        idea: found.idea.to_string(),
        text: found.to_string(),
        colour: found.colour.into(),
        threats: pairs(&found.threats),
        set_up: found.set_up.map(cell_as_pair),
        sequence: pairs(&found.sequence),
        discs: pairs(&found.discs),
        is_magic_seven: found.is_magic_seven,
        conceded: found.conceded.map(cell_as_pair),
        lines_through: found.lines_through,
    }
}

fn line(start: Position, columns: &[Column]) -> Option<api::Line> {
    let end = columns.iter().try_fold(start, |position, &column| position.after(column)).ok()?;
    let notes = notes(start, columns).into_iter().map(|note| api::LineNote {
        number: note.index + 1,
        kind: note.kind.to_string(),
        threats: pairs(&note.threats),
    });
    (!columns.is_empty()).then(|| api::Line {
        moves: line_text(columns),
        notes: notes.collect(),
        winning_cells: winning_cells(&end),
    })
}

fn line_text(columns: &[Column]) -> String {
    columns.iter().map(|column| column.symbol()).collect()
}

fn pairs(cells: &[Cell]) -> Vec<[usize; 2]> {
    cells.iter().copied().map(cell_as_pair).collect()
}
