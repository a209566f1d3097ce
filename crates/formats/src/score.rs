//! The score that follows the moves on a line of a benchmark file, as in `4455 18`.

use fourline_rules::Position;

use crate::{Error, Reading};

/// After this many lines with scores, `7 2` is one move and its score rather than two moves.
const LINES_THAT_SHOW_A_BENCHMARK: usize = 3;

/// Splits a line that is one word and a number.
fn split(line: &str) -> Option<(&str, i64)> {
    let mut words = line.split_whitespace();
    match (words.next()?, words.next()?.parse().ok()?, words.next()) {
        (run, score, None) if !run.contains(',') => Some((run, score)),
        _ => None,
    }
}

/// Whether a line looks like moves and a score, rather than like the two moves `7 2`.
pub fn is_scored(line: &str) -> bool {
    split(line).is_some_and(|(run, score)| run.len() > 1 || run == "-" || score <= 0)
}

/// Reads a line that may end with a score. `scored_before` counts the lines just above with one.
pub fn read(
    line: &str,
    scored_before: usize,
    read: impl Fn(&str) -> Result<Reading, Error>,
) -> Result<(Reading, Option<i32>), Error> {
    let Some((run, score)) = split(line) else { return Ok((read(line)?, None)) };
    if scored_before < LINES_THAT_SHOW_A_BENCHMARK {
        let whole = read(line);
        if whole.is_ok() || !is_scored(line) {
            return Ok((whole?, None));
        }
    }
    let reading = read(run)?;
    if !is_possible(score, reading.position()) {
        return Err(Error::ImpossibleScore(score));
    }
    Ok((reading, Some(score as i32)))
}

/// Whether a side could win that soon, going only by how many discs have been played.
fn is_possible(score: i64, position: &Position) -> bool {
    let shape = position.shape();
    let winners_turn = position.ply() + usize::from(score < 0);
    let soonest = winners_turn.max(2 * (shape.connect() - 1) + winners_turn % 2);
    let best = (shape.hole_count() + 1).saturating_sub(soonest) / 2;
    position.outcome().is_some() || score.unsigned_abs() <= best as u64
}
