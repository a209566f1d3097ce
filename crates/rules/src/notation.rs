use std::str::FromStr;

use crate::{Column, MoveError};

/// No board has more holes than this.
const MAX_MOVES: usize = 128;

/// Why written moves cannot be read or played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum NotationError {
    #[error("{0:?} is not a column: columns are written 1 to 9, then a to c")]
    NotAColumn(String),
    #[error(
        "{0:?} is not a single move: write one unbroken run, as in 4453, or separate every move, \
         as in 4 4 5 3"
    )]
    Mixed(String),
    #[error("there are more moves than any board has holes")]
    TooLong,
    #[error("move {number}: {cause}")]
    Illegal { number: usize, cause: MoveError },
}

/// Reads written moves without playing them.
///
/// They are one unbroken run of `1`–`9` and `a`–`c` in any letter case, or single moves all
/// separated by spaces or commas, where `10`–`12` are columns too. `-` or nothing is no moves.
///
/// ```
/// # use fourline_rules::parse_moves;
/// assert_eq!(parse_moves("4A5"), parse_moves("4, 10, 5"));
/// assert!(parse_moves("4455 1").is_err());
/// ```
pub fn parse_moves(text: &str) -> Result<Vec<Column>, NotationError> {
    let is_separator = |c: char| c == ',' || c.is_whitespace();
    match text.trim() {
        "-" => Ok(Vec::new()),
        // "10" cannot be a run, as there is no column 0.
        list if list.contains(is_separator) || list == "10" => {
            collect(list.split(is_separator).filter(|word| !word.is_empty()).map(single_move))
        }
        run => collect(run.chars().map(from_symbol)),
    }
}

fn collect(
    moves: impl Iterator<Item = Result<Column, NotationError>>,
) -> Result<Vec<Column>, NotationError> {
    let moves = moves.take(MAX_MOVES + 1).collect::<Result<Vec<_>, _>>()?;
    if moves.len() > MAX_MOVES { Err(NotationError::TooLong) } else { Ok(moves) }
}

fn single_move(word: &str) -> Result<Column, NotationError> {
    word.parse().map_err(|error| {
        let is_run = word.chars().all(|symbol| from_symbol(symbol).is_ok());
        if is_run { NotationError::Mixed(excerpt(word)) } else { error }
    })
}

fn from_symbol(symbol: char) -> Result<Column, NotationError> {
    symbol
        .to_digit(13)
        .and_then(|number| Column::from_number(number as usize))
        .ok_or_else(|| NotationError::NotAColumn(symbol.to_string()))
}

fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}

impl FromStr for Column {
    type Err = NotationError;

    /// Reads `1` to `12`, or `a` to `c`.
    fn from_str(text: &str) -> Result<Self, NotationError> {
        match text.trim().as_bytes() {
            [symbol] => from_symbol(char::from(*symbol)),
            [b'1', units @ b'0'..=b'2'] => Ok(Self(9 + (units - b'0'))),
            _ => Err(NotationError::NotAColumn(excerpt(text))),
        }
    }
}
