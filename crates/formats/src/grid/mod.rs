//! A board drawn with letters, digits, dots or emoji, with or without a frame.

pub mod extent;
mod line;

use fourline_rules::Position;
use serde_json::Value;

use self::{extent::FEWEST_ROWS, line::Line};
use crate::{Error, Options, array, cells};

/// Reads the rows and rules that [`extent::take`] gave.
pub fn read(lines: &[Line], options: &Options) -> Result<Position, Error> {
    let lines = rows_of(lines, options);
    if lines.len() < FEWEST_ROWS {
        return Err(Error::TooFewRows { rows: lines.len() });
    }
    let rows = without_margins(&lines, options)?;
    let numbers = |row: &Vec<String>| row.iter().map(|cell| cell.parse::<i64>().ok()).collect();
    let position = match rows.iter().map(numbers).collect::<Option<Vec<Vec<_>>>>() {
        Some(numbers) if numbers.iter().flatten().any(|&cell| cell < 0) => {
            array::rows(&Value::from(numbers), options)?
        }
        _ => cells::read(&rows, options)?,
    };
    options.check(position.shape())?;
    Ok(position)
}

/// Leaves out the rules, and the blank header that a Markdown table has to have.
fn rows_of<'a>(lines: &'a [Line], options: &Options) -> Vec<&'a Line> {
    let others = || lines.iter().filter(|line| !line.is_rule() && !line.is_dashes());
    // Dashes are a row if they are as wide as the others, and no other mark stands for a hole.
    let is_dash_row = |dashes: &Line| {
        let is_used = others().any(|other| other.cells.contains(&dashes.cells[1]));
        others().all(|other| other.cells.len() == dashes.cells.len())
            && (is_used || !others().any(|other| cells::has_empty_hole(&other.cells)))
    };
    let is_row = |line: &&Line| !line.is_rule() && (!line.is_dashes() || is_dash_row(line));
    let mut rows: Vec<_> = lines.iter().filter(is_row).collect();
    let has_blank_header = matches!(lines, [header, rule, _, second_row, ..]
        if header.cells.iter().all(String::is_empty)
            && (rule.is_rule() || rule.is_dashes())
            && !second_row.is_rule());
    if has_blank_header && rows.len() != options.shape().height() {
        rows.drain(..rows.len().min(1));
    }
    rows
}

/// The cells of each row, without row numbers or what lies outside the frame.
fn without_margins(lines: &[&Line], options: &Options) -> Result<Vec<Vec<String>>, Error> {
    let mut rows: Vec<_> = lines.iter().map(|line| line.cells.clone()).collect();
    let is_blank = |cell: Option<&String>| cell.is_some_and(String::is_empty);
    let is_left_blank = rows.iter().all(|row| is_blank(row.first()));
    let is_right_blank = rows.iter().all(|row| is_blank(row.last()));
    // Where holes are marked, a blank edge is no column. A comma after each row leaves one.
    let has_dots = rows.iter().flatten().any(|cell| [".", "_", "-"].contains(&cell.as_str()));
    let mut drop_left =
        has_dots && is_left_blank || are_row_numbers(rows.iter().map(|row| row.first()));
    let mut drop_right =
        has_dots && is_right_blank || are_row_numbers(rows.iter().map(|row| row.last()));
    if lines.iter().all(|line| line.has_margins) && !has_dots {
        // An indented frame looks like a grid with no outer bars whose outer columns are empty.
        let (width, expected) = (rows[0].len(), options.shape().width());
        let is_framed = is_left_blank && is_right_blank && width != expected;
        if is_framed && width != expected + 2 && !lines.iter().all(|line| line.ends_with_bar()) {
            return Err(Error::UnclearEdges);
        }
        let is_numbered = drop_left || drop_right;
        drop_left |= is_framed || is_numbered && is_left_blank;
        drop_right |= is_framed || is_numbered && is_right_blank;
    } else if !lines.iter().all(|line| line.has_margins) {
        // Trimming the text as a whole takes the indent from its first row alone.
        for (row, _) in rows.iter_mut().zip(lines).filter(|(_, line)| line.has_margins) {
            row.pop_if(|cell| cell.is_empty());
            row.drain(..usize::from(is_blank(row.first())));
        }
    }
    for row in &mut rows {
        row.truncate(row.len().saturating_sub(usize::from(drop_right)));
        row.drain(..usize::from(drop_left).min(row.len()));
    }
    Ok(rows)
}

/// Whether these cells count the rows, up or down, from 0 or 1.
fn are_row_numbers<'a>(cells: impl Iterator<Item = Option<&'a String>>) -> bool {
    let numbers = cells.map(|cell| cell?.parse().ok()).collect::<Option<Vec<usize>>>();
    numbers.is_some_and(|numbers| {
        [0..numbers.len(), 1..numbers.len() + 1].into_iter().any(|count| {
            count.clone().eq(numbers.iter().copied()) || count.rev().eq(numbers.iter().copied())
        })
    })
}
