//! Moves in their order: numbers, letters or squares, in a run, separated, or numbered.

use fourline_rules::{Column, Game, NotationError, Shape};

use crate::{Error, error::quote};

/// From this width on, `a` to `c` are the columns 10 to 12, as in Fourline's own notation.
const WIDE: usize = 10;
/// No board has more holes than this.
const MAX_MOVES: usize = 128;
/// What may follow the last of some numbered moves.
const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Number,
    Letter,
    Square { row: usize },
}

pub fn read(text: &str, shape: Shape, zero_based: bool) -> Result<Game, Error> {
    let is_separator = |c: char| c == ',' || c == ';' || c.is_whitespace();
    let text = text.trim();
    // A sentence may end after a run, and people write `4-4-5-3`.
    let text =
        text.strip_suffix('.').filter(|run| run.len() > 2 && !run.contains('.')).unwrap_or(text);
    let is_hyphenated = text.contains('-')
        && text
            .split('-')
            .all(|part| (1..=3).contains(&part.len()) && part.chars().all(char::is_alphanumeric));
    let words = text.split(is_separator).filter(|word| !word.is_empty());
    let words = match text {
        "-" => Vec::new(),
        // There is no column 0, so this cannot be a run.
        "10" if shape.width() >= WIDE && !zero_based => vec![text],
        _ if first_number(text).is_some() => unnumbered(words)?,
        _ if is_hyphenated => text.split('-').collect(),
        _ if text.contains(is_separator) => words.collect(),
        run => split_run(run, shape),
    };
    play(&words, shape, zero_based)
}

/// Plays moves that are each a word of their own.
pub fn play(words: &[impl AsRef<str>], shape: Shape, zero_based: bool) -> Result<Game, Error> {
    if words.len() > MAX_MOVES {
        return Err(NotationError::TooLong.into());
    }
    let moves = words.iter().map(|word| single_move(word.as_ref(), shape, zero_based));
    let moves = moves.collect::<Result<Vec<_>, _>>()?;
    let mut game = Game::new(shape);
    for (number, (word, &(column, style))) in (1..).zip(words.iter().zip(&moves)) {
        if std::mem::discriminant(&style) != std::mem::discriminant(&moves[0].1) {
            return Err(Error::MixedStyles(quote(word.as_ref())));
        }
        let cell = game.play(column).map_err(|cause| NotationError::Illegal { number, cause })?;
        if matches!(style, Style::Square { row } if row != cell.row()) {
            return Err(Error::WrongRow { number, square: quote(word.as_ref()), row: cell.row() });
        }
    }
    Ok(game)
}

/// Splits an unbroken run into characters, or into squares if it is like `d1d2e1`.
fn split_run(run: &str, shape: Shape) -> Vec<&str> {
    let is_notation = shape.width() >= WIDE && run.chars().all(|c| c.is_digit(13));
    let starts_with_square =
        matches!(run.as_bytes(), [letter, b'0'..=b'9', ..] if letter.is_ascii_alphabetic());
    let starts_a_move = |c: char| is_notation || !starts_with_square || !c.is_ascii_digit();
    let starts: Vec<_> = run.match_indices(starts_a_move).map(|(at, _)| at).collect();
    let ends = starts.iter().skip(1).copied().chain([run.len()]);
    starts.iter().zip(ends).map(|(&start, end)| &run[start..end]).collect()
}

/// The number that a line of numbered moves starts with.
pub fn first_number(text: &str) -> Option<usize> {
    split_number(text.split_whitespace().next()?).map(|(number, _)| number)
}

/// Splits `2.`, `2)` or `2.d1` into the number and what follows its mark.
fn split_number(word: &str) -> Option<(usize, &str)> {
    let (number, rest) = word.split_once(['.', ')'])?;
    Some((number.parse().ok()?, rest))
}

/// The moves of `1. 4 4 2. 5 3` or `1. 4 2. 4 3. 5`. A gap in the numbers means lost moves.
fn unnumbered<'a>(words: impl Iterator<Item = &'a str>) -> Result<Vec<&'a str>, Error> {
    let mut words: Vec<_> = words.collect();
    words.pop_if(|last| RESULTS.contains(last));
    let (mut moves, mut last_number, mut per_number) = (Vec::new(), 0, 2);
    for word in words {
        let broken = || Error::Numbering(quote(word));
        let mut written = word;
        if let Some((number, rest)) = split_number(word) {
            if number == 2 && moves.len() == 1 {
                per_number = 1;
            }
            if number != last_number + 1 || moves.len() != last_number * per_number {
                return Err(broken());
            }
            (last_number, written) = (number, rest);
        }
        let written = written.trim_end_matches(['!', '?', '+', '#']);
        moves.extend(Some(written).filter(|written| !written.is_empty()));
        if moves.len() > last_number * per_number {
            return Err(broken());
        }
    }
    Ok(moves)
}

fn single_move(word: &str, shape: Shape, zero_based: bool) -> Result<(Column, Style), Error> {
    let by_number = |number: usize| match number {
        0 if !zero_based => Err(Error::ColumnZero),
        _ => Ok((Column::from_number(number + usize::from(zero_based)), Style::Number)),
    };
    let by_letter = |letter: u8| Column::from_index(usize::from(letter - b'a'));
    let is_wide = shape.width() >= WIDE;
    let (column, style) = match *word.to_ascii_lowercase().as_bytes() {
        [digit @ b'0'..=b'9'] => by_number(usize::from(digit - b'0'))?,
        [b'1', units @ b'0'..=b'2'] => by_number(usize::from(10 + units - b'0'))?,
        [letter @ b'a'..=b'c'] if is_wide => by_number(usize::from(10 + letter - b'a'))?,
        [letter @ b'd'..=b'l'] if is_wide => return Err(Error::LetterOnWideBoard(letter.into())),
        [letter @ b'a'..=b'l'] => (by_letter(letter), Style::Letter),
        [letter @ b'a'..=b'l', b'0'..=b'9', ..] if let Ok(row) = word[1..].parse() => {
            (by_letter(letter), Style::Square { row })
        }
        [_, _, ..] if word.chars().all(|c| c.is_digit(10 + shape.width() as u32)) => {
            return Err(NotationError::Mixed(quote(word)).into());
        }
        _ => (None, Style::Number),
    };
    Ok((column.ok_or_else(|| NotationError::NotAColumn(quote(word)))?, style))
}
