use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Colour, GameResult, Sides};

/// What the rules say of some moves.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Position {
    pub board: String,
    pub moves: String,
    /// Null once the game is over.
    #[schema(required)]
    pub turn: Option<Colour>,
    pub legal_columns: Vec<usize>,
    pub winning_cells: Vec<[usize; 2]>,
    #[schema(required)]
    pub result: Option<GameResult>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Pasted {
    /// A position in any form that `fourline solve` reads: moves, a link, a gamestate or a grid.
    pub text: String,
    /// The board for text that does not show its own.
    pub board: Option<String>,
    /// Whether columns that are written as numbers count from 0.
    #[serde(default)]
    pub zero_based: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct PastedPosition {
    #[serde(flatten)]
    pub position: Position,
    /// False for a board that does not show the order of its moves. `moves` is then only one order that
    /// leads to it.
    pub has_order: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Analysis {
    #[serde(flatten)]
    pub position: Position,
    /// The empty holes, as `[column, row]`, in which each side would complete a line.
    #[schema(inline, value_type = Sides<Vec<Vec<usize>>>)]
    pub threats: Sides<Vec<[usize; 2]>>,
    /// One for each legal column.
    pub columns: Vec<Prospect>,
    /// False while more of a stream is to come.
    pub done: bool,
}

/// What a move leads to for the side that plays it. Whatever is not proven is null.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Prospect {
    pub column: usize,
    #[schema(required)]
    pub outcome: Option<Outcome>,
    #[schema(required)]
    pub score: Option<i32>,
    /// How many more discs the winner plays, with this one if it is theirs.
    #[schema(required)]
    pub moves_to_win: Option<usize>,
    /// The share of the points that the learned evaluation expects, from 0.01 to 0.99, where a draw
    /// counts half. It can be wrong, and is null once `outcome` is known.
    #[serde(default)]
    #[schema(required)]
    pub estimate: Option<f64>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Win,
    Draw,
    Loss,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Review {
    pub moves: Vec<ReviewedMove>,
    /// How many of the moves came with the game. The turning point and accuracy leave them out.
    pub start_ply: usize,
    /// The number, from 1, of the last move that changed the result.
    #[schema(required)]
    pub turning_point: Option<usize>,
    pub summary: String,
    /// For each side that erred, the move that cost it most. They are in the order of play.
    #[serde(default)]
    #[schema(required)]
    pub key_moves: Vec<KeyMove>,
    /// From 0 to 1: a best move counts in full, and a good one half. Null until all of that side's
    /// moves are proven.
    #[schema(inline)]
    pub accuracy: Sides<Option<f64>>,
    /// False while more of a stream is to come.
    pub done: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct KeyMove {
    /// Its number in the game, from 1.
    #[serde(rename = "move")]
    pub number: usize,
    pub colour: Colour,
    /// That of its `explanation`.
    #[schema(required)]
    pub idea: Option<String>,
    /// The moves that follow it in best play, to the end of the game. It is empty if they are unproven.
    pub line: String,
    /// The same, beginning with a better move in its place.
    pub better_line: String,
    /// What it leads to, why, and what was better, in English.
    pub comment: String,
}

/// Moves of best play.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Line {
    pub moves: String,
    /// One for each move that does something plain to see.
    pub notes: Vec<LineNote>,
    /// After the last move.
    pub winning_cells: Vec<[usize; 2]>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct LineNote {
    /// The number in the line, from 1, of the move that it is about.
    #[serde(rename = "move")]
    pub number: usize,
    /// `win`, `double_threat`, `no_safe_move`, `block_and_threat`, `threat`, `block` or `waiting_threat`.
    pub kind: String,
    /// The threats that the move makes. For `no_safe_move`, the one that it goes under.
    pub threats: Vec<[usize; 2]>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct ReviewedMove {
    pub column: usize,
    #[schema(required)]
    pub score: Option<i32>,
    #[schema(required)]
    pub best_score: Option<i32>,
    pub best_columns: Vec<usize>,
    /// `best`, `good`, `mistake`, `blunder` or `unproven`.
    pub verdict: String,
    pub comment: String,
    #[schema(required)]
    pub explanation: Option<Explanation>,
    /// How many more discs the winner plays, with this one if it is theirs.
    #[serde(default)]
    #[schema(required)]
    pub moves_to_win: Option<usize>,
    /// The same for the best move.
    #[serde(default)]
    #[schema(required)]
    pub best_moves_to_win: Option<usize>,
    /// The better move that `comment` names. For a proven move, it is one of `best_columns`.
    #[serde(default)]
    #[schema(required)]
    pub advised_column: Option<usize>,
    /// For an unproven move, the share of the points that the learned evaluation expects for the mover,
    /// from 0.01 to 0.99, where a draw counts half. It can be wrong.
    #[serde(default)]
    #[schema(required)]
    pub estimate: Option<f64>,
    /// The same for `estimated_best_column`.
    #[serde(default)]
    #[schema(required)]
    pub best_estimate: Option<f64>,
    /// The move that looks best to the evaluation, which may be the one that was played.
    #[serde(default)]
    #[schema(required)]
    pub estimated_best_column: Option<usize>,
    /// `blunder`, `mistake`, `slip` or `doubtful`, if a person would call the move an error.
    #[serde(default)]
    #[schema(required)]
    pub warning: Option<String>,
    /// What follows the move. A key move has this, and so has one with a warning, if it is proven.
    #[serde(default)]
    #[schema(required)]
    pub line: Option<Line>,
    /// The same, beginning with a better move in its place. For an unproven move, only that one.
    #[serde(default)]
    #[schema(required)]
    pub better_line: Option<Line>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Explanation {
    #[schema(example = "missed_block")]
    pub idea: String,
    pub text: String,
    /// The side that would win in `threats`.
    pub colour: Colour,
    pub threats: Vec<[usize; 2]>,
    /// The disc, not yet played, that makes the threats.
    #[schema(required)]
    pub set_up: Option<[usize; 2]>,
    /// Where both sides' discs land in the line, up to and including `set_up`.
    #[serde(default)]
    #[schema(required)]
    pub sequence: Vec<[usize; 2]>,
    /// The discs, played or still to come, with which the threats make their lines.
    #[serde(default)]
    #[schema(required)]
    pub discs: Vec<[usize; 2]>,
    #[serde(default)]
    #[schema(required)]
    pub is_magic_seven: bool,
    /// One of `discs` that the move leaves to the opponent: the hole above it, or the better move's.
    #[serde(default)]
    #[schema(required)]
    pub conceded: Option<[usize; 2]>,
    /// For `middle`, how many lines the mover could still make through the move's hole, and through
    /// the better move's, which is in `threats`.
    #[serde(default)]
    #[schema(required)]
    pub lines_through: Option<[usize; 2]>,
}

/// The solver's side of a puzzle so far. The server works out the defence.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Attempt {
    pub columns: Vec<usize>,
    /// Give up, and have the next right move played after `columns`.
    #[serde(default)]
    pub reveal: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct AttemptResult {
    pub standing: Standing,
    /// After the last move and, while the puzzle is open, the reply.
    pub position: Position,
    pub progress: PuzzleProgress,
    /// Whether the player has had a move of it shown today, so that it adds nothing to their progress.
    #[serde(default)]
    #[schema(required)]
    pub was_shown: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Open,
    Solved,
    Wrong,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct PuzzleProgress {
    pub solved: i64,
    /// Solved with no wrong move.
    pub first_try: i64,
    /// Days in a row, by UTC, on which the daily puzzle was solved.
    pub streak: i64,
    pub solved_today: bool,
}
