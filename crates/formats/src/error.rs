//! Why text is refused. `Display` gives English for the commands and the API. The site has its own
//! words for each variant.

use std::{fmt, io};

use fourline_rules::{Cell, Colour, NotationError, Shape, ShapeError};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    // Any text.
    #[error("cannot read the input: {0}")]
    Io(String),
    #[error("it is longer than the limit of {} KB", bytes / 1024)]
    TooLong { bytes: usize },
    #[error("there is no position")]
    NoPosition,
    #[error("a second position starts at line {line}: give one at a time")]
    SeveralPositions { line: usize },
    #[error("the position is on {found}, but the board was given as {required}: leave that out")]
    OtherBoard { found: Shape, required: Shape },
    #[error("the game is already over: {0} has won")]
    Won(Colour),
    #[error("the game is already over: the board is full")]
    Full,

    // Moves.
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(
        "there is no column 0: if these columns count from 0, say so with --zero-based, or \
         zero_based in the API"
    )]
    ColumnZero,
    #[error(
        "{0:?} is not a column here: on a board this wide, a to c mean 10 to 12, so write numbers, \
         or squares such as d1"
    )]
    LetterOnWideBoard(char),
    #[error("the moves mix numbers, letters or squares at {0:?}: write them all in one way")]
    MixedStyles(String),
    #[error(
        "move {number}: {square} is not where the disc lands, which is row {row} from the bottom"
    )]
    WrongRow { number: usize, square: String, row: usize },
    #[error(
        "the numbering breaks at {0:?}: number every move or every pair, from 1, as in 1. 4 4 2. 5 3"
    )]
    Numbering(String),
    #[error(
        "{0} is not a possible score here: if it is more moves, write one unbroken run, as in 4453, \
         or separate every move, as in 4 4 5 3"
    )]
    ImpossibleScore(i64),

    // Links.
    #[error("the link holds no position: it needs moves= or pos=")]
    LinkWithoutMoves,
    #[error("moves= and pos= give different moves: keep one of them")]
    ConflictingMoves,
    #[error(transparent)]
    BoardName(ShapeError),

    // Values in brackets.
    #[error("expected {expected} but found {found:?} at line {line}, character {character}")]
    Unexpected { expected: Expected, found: char, line: usize, character: usize },
    #[error("the text is cut short: a bracket or quote is never closed")]
    Unclosed,
    #[error("the brackets are nested more than {most} deep")]
    TooDeep { most: usize },
    #[error(
        "there is no \"Board\" of a gamestate, \"board\" or \"steps\" from Kaggle, or \"moves\""
    )]
    NoBoard,
    #[error("\"{key}\" must be {expected}, not {found}")]
    Field { key: &'static str, expected: FieldType, found: String },
    #[error(transparent)]
    Gamestate(#[from] GamestateError),
    #[error(
        "{cells} cells do not fill a board of {board}: give the board's size, or Kaggle's \
         configuration with it"
    )]
    CellCount { cells: usize, board: Shape },
    #[error("a UCI row starts with 42 cells that are each x, o or b, but this one has {0}")]
    UciCells(usize),
    #[error("\"mark\" is {0}, but by the discs it is the other player's turn")]
    WrongMark(i64),
    #[error("step {0} of the episode does not follow from the one before by one move")]
    EpisodeStep(usize),

    // Grids and other boards.
    #[error(transparent)]
    Shape(#[from] ShapeError),
    #[error(
        "a grid needs at least 4 rows, on lines that follow each other, and this one has {rows}"
    )]
    TooFewRows { rows: usize },
    #[error(
        "row {row} from the top has {length} cells, but the first has {width}: mark each empty \
         hole, as with a dot"
    )]
    Ragged { row: usize, length: usize, width: usize },
    #[error("the blanks at each side of the grid may or may not be columns: give the board's size")]
    UnclearEdges,
    #[error(
        "{symbol:?} at {cell} is neither an empty hole nor one of two kinds of disc: use a dot, X \
         and O, or 0, 1 and 2"
    )]
    UnknownSymbol { symbol: String, cell: Cell },
    #[error("the disc at {0} floats above an empty hole (rows go top first)")]
    Floating(Cell),
    #[error(
        "one side has {more} discs and the other {fewer}, but in a game they differ by one at most"
    )]
    Counts { more: usize, fewer: usize },
    #[error("a disc was played after the line through {0} had ended the game")]
    PlayedOn(Cell),
    #[error(
        "either {0:?} or {1:?} could be next to move: write the first player's discs as X and the \
         second's as O"
    )]
    UnclearTurn(String, String),
    #[error("the caption says that {0} is to move, but that side has more discs")]
    WrongMover(String),
    #[error("no order of moves was found that leads to this position")]
    Unreachable,
}

/// What the syntax needed at the place of a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Expected {
    #[strum(to_string = "a value")]
    Value,
    #[strum(to_string = "a colon")]
    Colon,
    #[strum(to_string = "a comma or a closing bracket")]
    CommaOrBracket,
    #[strum(to_string = "the end of the line")]
    EndOfLine,
}

/// What a key's value has to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum FieldType {
    #[strum(to_string = "true or false")]
    Boolean,
    #[strum(to_string = "a whole number")]
    WholeNumber,
    #[strum(to_string = "epoch milliseconds")]
    Time,
    #[strum(to_string = "a list")]
    List,
    #[strum(to_string = "a string or a list")]
    Moves,
}

/// A fault that only a gamestate can have. Its places are as a bot's code indexes them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GamestateError {
    #[error("\"IsMover\" is false, so it is not your turn")]
    NotMover,
    #[error("\"GameStatus\" is {0}, so the game is already over")]
    Ended(String),
    #[error("\"Board\" must be a list of rows, not {0}")]
    NotRows(String),
    #[error("Board[{row}] must be a list of cells, not {found}")]
    NotARow { row: usize, found: String },
    #[error("the rows are ragged: Board[{row}] has {length} cells, but Board[0] has {width}")]
    Ragged { row: usize, length: usize, width: usize },
    #[error(
        "unknown cell value {found} at {place}: use -2 (no hole), -1 (empty), and 1 and 0 for the \
         discs"
    )]
    UnknownCell { place: Place, found: String },
    #[error("the disc at {0} floats above an empty hole (rows go top first)")]
    Floating(Place),
    #[error(
        "impossible disc counts: you ({own_mark}) have {own} and the opponent ({}) has {opponent}, \
         but on your turn the opponent has as many or one more{}",
        1 - own_mark,
        if *own_mark == 1 && *own == opponent + 1 { "; if 0 is you, swap 0 and 1, or give a command --protocol older" } else { "" }
    )]
    Counts { own_mark: i64, own: usize, opponent: usize },
    #[error("the game is already won, by the line through {0}")]
    Won(Place),
}

/// A cell of a gamestate's `Board`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub row: usize,
    pub column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board[{}][{}]", self.row, self.column)
    }
}

impl Error {
    /// Whether the fault is in written moves or a link, rather than in a board.
    pub fn is_about_moves(&self) -> bool {
        use Error::*;
        matches!(
            self,
            NoPosition
                | Notation(_)
                | ColumnZero
                | LetterOnWideBoard(_)
                | MixedStyles(_)
                | WrongRow { .. }
                | Numbering(_)
                | ImpossibleScore(_)
                | LinkWithoutMoves
                | ConflictingMoves
                | SeveralPositions { .. }
        )
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error.to_string())
    }
}

/// The start of some text, short enough to quote, with no control characters.
pub(crate) fn quote(text: &str) -> String {
    text.chars()
        .take(40)
        .map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c })
        .collect()
}
