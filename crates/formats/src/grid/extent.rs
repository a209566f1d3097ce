//! Which lines of the input are one grid.

use std::io::Read;

use super::line::Line;
use crate::{
    Options, markup,
    source::{MAX_LINE_BYTES, Source},
};

pub const FEWEST_ROWS: usize = 4;
/// More than the tallest board has, with a rule under each row.
const MOST_LINES: usize = 40;

/// Takes the grid that starts on the current line, if one does, and gives its rows and rules.
///
/// A grid does not say how tall it is, so it ends at the first line that is no part of it, at the
/// bottom of its frame, or when the input pauses at the height of a required board.
pub fn take<R: Read>(source: &mut Source<R>, options: &Options) -> Option<Vec<Line>> {
    if starts_with_a_run(source.arrived()) {
        return None;
    }
    let (first, _) = peek(source, 0)?;
    let could_be_moves = first.could_be_moves();
    if !(first.labels().is_some() || first.is_rule() || can_be_top_row(&first, options)) {
        return None;
    }

    // `taken` is past the last row or rule, so that column numbers after it stay in the input.
    let (mut lines, mut end, mut taken) = (Vec::<Line>::new(), 0, 0);
    let (mut rows, mut rows_since_rule, mut blanks, mut width) = (0, 0, 0, 0);
    let usual = options.shape();
    for _ in 0..MOST_LINES {
        // `1 2 3 4` is a header only if a grid comes with it. On its own, it is answered as moves.
        if could_be_moves && rows == 0 && !source.has_arrived(end) {
            return None;
        }
        let Some((line, next)) = peek(source, end) else { break };
        if line.labels().is_some() {
            let is_second_header = end > 0 && could_be_moves && lines.is_empty();
            if is_second_header
                || rows_since_rule > 0 && !lines.iter().all(Line::is_dashes)
                || rows >= FEWEST_ROWS
            {
                break;
            }
            end = next;
            continue;
        }
        // Chats and word processors put blank lines between rows. Taking the rows above one for a
        // lower board would answer the wrong question.
        let is_short = rows < FEWEST_ROWS || width == usual.width() && rows < usual.height();
        if line.is_blank()
            && rows > 0
            && (is_short || blanks + 1 == rows)
            && source.has_arrived(next)
            && peek(source, next).is_some_and(|(row, _)| row.is_row() && row.cells.len() == width)
        {
            (end, blanks) = (next, blanks + 1);
            continue;
        }
        let mut is_last = false;
        if line.is_rule() {
            is_last = line.is_bottom_rule() || rows_since_rule >= FEWEST_ROWS;
            rows_since_rule = 0;
        } else if can_be_top_row(&line, options) || rows > 0 && can_follow(&line, width) {
            (rows, rows_since_rule, width) = (rows + 1, rows_since_rule + 1, line.cells.len());
        } else {
            break;
        }
        lines.push(line);
        (end, taken) = (next, next);
        let is_tall_enough = options.board.is_some_and(|board| rows == board.height());
        if is_last || is_tall_enough && !lines[0].is_dashes() && !source.has_arrived(end) {
            break;
        }
    }
    // Lines that could each be a game are left as such, unless together they are plainly a grid.
    let has_a_game = lines.iter().any(|line| line.could_be_moves() && !line.has_hole());
    let is_ragged = lines.iter().any(|line| !line.is_rule() && line.cells.len() != width);
    let has_only_moves = lines.iter().all(Line::could_be_moves);
    if rows == 0
        || could_be_moves && rows < FEWEST_ROWS
        || has_only_moves && has_a_game && is_ragged
    {
        return None;
    }
    source.skip(taken);
    Some(lines)
}

/// Takes a caption under a grid that names the side to move, if one has arrived. It may follow the
/// column numbers.
pub fn take_caption<R: Read>(source: &mut Source<R>) -> Option<char> {
    let arrived =
        String::from_utf8_lossy(&source.arrived()[..source.arrived().len().min(400)]).into_owned();
    let is_footer = |text: &&str| Line::new(text).is_rule() || Line::new(text).labels().is_some();
    let mut lines = arrived.lines().enumerate().skip_while(|(_, text)| is_footer(text));
    // With a colon, it is the caption of the next grid.
    let (index, caption) = lines.next().filter(|(_, text)| !text.trim_end().ends_with(':'))?;
    let mover = markup::mover(caption)?;
    (0..index).for_each(|_| source.skip_line());
    source.skip(caption.len());
    Some(mover)
}

/// Skips the rules and column numbers under a grid. `width` is `None` if the grid was refused.
pub fn skip_footer<R: Read>(source: &mut Source<R>, width: Option<usize>) {
    // Only a whole line can be told, and a value in brackets must not wait for the end of its line.
    while source.peek(0).is_some_and(|byte| !b"{[".contains(&byte))
        && let Some((line, next)) = peek(source, 0)
        && (line.is_rule() || line.labels().is_some_and(|count| width.is_none_or(|w| w == count)))
    {
        source.skip(next);
    }
}

/// Tells most lines of a benchmark file from rows and headers without splitting them into cells.
fn starts_with_a_run(text: &[u8]) -> bool {
    let run = &text[..text.iter().take_while(|byte| matches!(byte, b'1'..=b'9')).count()];
    run.len() > 2 && run.iter().any(|&digit| digit > b'2') && !run.starts_with(b"123")
}

fn peek<R: Read>(source: &mut Source<R>, offset: usize) -> Option<(Line, usize)> {
    let (text, next) = source.peek_line(offset, MAX_LINE_BYTES).ok()?;
    Some((Line::new(&text), next))
}

/// A row of digits is told from moves by its 0, if it is as wide as the board or has no disc. Where
/// columns count from 0, it takes more zeros than a column holds.
fn can_be_top_row(line: &Line, options: &Options) -> bool {
    let (shape, width) = (options.shape(), line.cells.len());
    let has_no_disc = line.cells.iter().all(|cell| ["", "0", "-1", "-2"].contains(&cell.as_str()));
    let is_no_game = match options.zero_based {
        true => has_no_disc && width > shape.height(),
        false => has_no_disc || line.has_hole() && width == shape.width(),
    };
    line.is_row() && (!line.could_be_moves() || is_no_game)
}

/// A damaged row is taken too, or the rows above it would pass for a lower board.
fn can_follow(line: &Line, width: usize) -> bool {
    match (line.cells.len() == width, line.could_be_moves()) {
        (true, true) => line.is_row() || line.has_hole(),
        (true, false) => !line.names_the_mover(),
        (false, could_be_moves) => !could_be_moves && line.starts_like_a_row(),
    }
}
