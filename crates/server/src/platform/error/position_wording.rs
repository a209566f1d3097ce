//! Why a board, some moves or a pasted position is refused, in words for a person.

use fourline_formats::{Error, GamestateError, Place};
use fourline_rules::{Cell, MoveError, NotationError, ShapeError};

use crate::platform::messages::{Language, Message, Name};

pub fn bad_board(language: &'static Language, cause: &ShapeError) -> Message {
    language.t(match cause {
        ShapeError::Connect(_) => "error-bad-line-length",
        ShapeError::Size { .. } => "error-bad-board-size",
        _ => "error-bad-board",
    })
}

pub fn bad_moves(language: &'static Language, cause: &NotationError) -> Message {
    match cause {
        NotationError::NotAColumn(text) => language.t("error-not-a-column").with("text", text),
        NotationError::Mixed(text) => language.t("error-mixed-moves").with("text", text),
        NotationError::Illegal { number, cause } => {
            let id = match cause {
                MoveError::NoSuchColumn(_) => "error-move-off-the-board",
                MoveError::ColumnFull(_) => "error-move-in-full-column",
                _ => "error-move-after-the-end",
            };
            language.t(id).with("number", number)
        }
        _ => language.t("error-too-many-moves"),
    }
}

pub fn unreadable(language: &'static Language, cause: &Error) -> Message {
    use Error::*;
    let t = |id| language.t(id);
    let quoting = |id, text: &str| t(id).with("text", Name(text.into()));
    let at = |id, cell: &Cell| t(id).with("column", cell.column().number()).with("row", cell.row());
    match cause {
        Io(_) | NoPosition | NoBoard => t("error-no-position"),
        TooLong { .. } => t("error-position-too-long"),
        SeveralPositions { line } => t("error-several-positions").with("line", line),
        OtherBoard { found, required } => t("error-other-board")
            .with("found", found.to_string())
            .with("board", required.to_string()),
        Won(_) | Full => t("error-game-over"),
        Notation(cause) => bad_moves(language, cause),
        ColumnZero => t("error-column-zero"),
        LetterOnWideBoard(letter) => quoting("error-letter-on-wide-board", &letter.to_string()),
        MixedStyles(text) => quoting("error-mixed-styles", text),
        WrongRow { number, square, row } => {
            quoting("error-wrong-row", square).with("number", number).with("row", row)
        }
        Numbering(text) => quoting("error-numbering", text),
        ImpossibleScore(score) => t("error-mixed-moves").with("text", score.to_string()),
        LinkWithoutMoves => t("error-link-without-moves"),
        ConflictingMoves => t("error-conflicting-moves"),
        BoardName(cause) | Shape(cause) => bad_board(language, cause),
        Unexpected { found, line, character, .. } => {
            quoting("error-unexpected-character", &found.escape_debug().to_string())
                .with("line", line)
                .with("character", character)
        }
        Unclosed => t("error-unclosed"),
        TooDeep { .. } => t("error-too-deep"),
        Field { key, found, .. } => quoting("error-bad-field", found).with("key", key),
        Gamestate(cause) => bad_gamestate(language, cause),
        CellCount { cells, board } => {
            t("error-cell-count").with("count", cells).with("board", board.to_string())
        }
        UciCells(_) => t("error-uci-cells"),
        WrongMark(_) => t("error-wrong-mark"),
        EpisodeStep(step) => t("error-episode-step").with("step", step),
        TooFewRows { .. } => t("error-too-few-rows"),
        Ragged { row, .. } => t("error-ragged-grid").with("row", row),
        UnclearEdges => t("error-unclear-edges"),
        UnknownSymbol { symbol, cell } => {
            at("error-unknown-symbol", cell).with("text", Name(symbol.clone()))
        }
        Floating(cell) => at("error-floating-disc", cell),
        Counts { more, fewer } => t("error-disc-counts").with("more", more).with("fewer", fewer),
        PlayedOn(cell) => at("error-played-on", cell),
        UnclearTurn(..) => t("error-unclear-turn"),
        WrongMover(symbol) => quoting("error-wrong-mover", symbol),
        Unreachable => t("error-unreachable-position"),
    }
}

fn bad_gamestate(language: &'static Language, cause: &GamestateError) -> Message {
    use GamestateError::*;
    let t = |id| language.t(id);
    let at = |id, place: &Place| t(id).with("place", place.to_string());
    match cause {
        NotMover => t("error-gamestate-not-mover"),
        Ended(_) => t("error-game-over"),
        NotRows(_) | NotARow { .. } => t("error-gamestate-not-rows"),
        Ragged { row, .. } => t("error-ragged-rows").with("row", row + 1),
        UnknownCell { place, found } => {
            at("error-gamestate-cell", place).with("text", Name(found.clone()))
        }
        Floating(place) => at("error-gamestate-floating", place),
        Counts { own, opponent, .. } => {
            t("error-gamestate-counts").with("own", own).with("opponent", opponent)
        }
        Won(place) => at("error-gamestate-won", place),
    }
}
