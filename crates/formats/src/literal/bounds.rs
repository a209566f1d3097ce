//! Where a value in brackets starts among other text, and where a broken one ends.

use std::io::Read;

use super::is_blank;
use crate::source::{MAX_LINE_BYTES, Source};

/// A value that starts on the current line.
pub struct Start {
    pub offset: usize,
    /// False for a flat list, which may yet turn out to be a row of a grid or the text of a link.
    pub is_certain: bool,
}

fn is_space(byte: u8) -> bool {
    byte != b'\n' && is_blank(byte)
}

/// Finds a value at `offset`, after any backticks, `name =`, or a notebook's `Out[1]:`.
pub fn start<R: Read>(source: &mut Source<R>, offset: usize) -> Option<Start> {
    let is_in_name = |byte: u8| byte.is_ascii_alphanumeric() || b"_.".contains(&byte);
    let mut first = source.scan(offset, |byte| is_space(byte) || byte == b'`');
    if (first..).zip(b"Out[").all(|(at, &byte)| source.peek(at) == Some(byte)) {
        first = source.scan(first + 4, |byte| byte.is_ascii_digit() || b"]: ".contains(&byte));
    }
    let bracket = source.scan(first, |byte| is_in_name(byte) || b"=: ".contains(&byte));
    let opening = source.peek(bracket).filter(|byte| b"{[(".contains(byte))?;
    let before = &source.arrived()[first..bracket];
    // A call such as `array(` is part of the value.
    let call = before.iter().rev().take_while(|&&byte| opening == b'(' && is_in_name(byte)).count();
    let name = before[..before.len() - call].trim_ascii();
    if !matches!(name, [] | [.., b'=' | b':'] | b"json" | b"python") {
        return None;
    }
    let is_certain = opening == b'{' || !before.is_empty() || is_no_row(source, bracket + 1);
    Some(Start { offset: bracket - call, is_certain })
}

/// Whether the list whose items start at `offset` holds lists, or numbers that no cell has.
fn is_no_row<R: Read>(source: &mut Source<R>, offset: usize) -> bool {
    let end = source.scan(offset, |byte| byte.is_ascii_digit() || byte == b',' || is_space(byte));
    match source.peek(end) {
        Some(b'[' | b'{' | b'(') => true,
        Some(b']') => source.arrived()[offset..end].iter().any(|byte| matches!(byte, b'3'..=b'9')),
        _ => false,
    }
}

/// Steps into a list of objects, so that each is answered as soon as it is whole.
pub fn enter_list<R: Read>(source: &mut Source<R>) {
    if source.peek(0) == Some(b'[') {
        let first_item = source.scan(1, is_blank);
        if source.peek(first_item) == Some(b'{') {
            source.skip(first_item);
        }
    }
}

/// Skips what may lie between two values: blanks, commas, backticks and the end of a list.
pub fn skip_separators<R: Read>(source: &mut Source<R>) {
    loop {
        let end = source.scan(0, |byte| is_space(byte) || b",;]`".contains(&byte));
        match source.peek(end) {
            Some(b'\n') => source.skip(end + 1),
            Some(_) if end == MAX_LINE_BYTES => source.skip(end),
            // Other text keeps the start of its line, which may be part of a grid.
            Some(_) if source.column == 0 && start(source, end).is_none() => return,
            _ => return source.skip(end),
        }
    }
}

/// Whether only blanks, and at most `indent` of them, come before this place on its line.
pub fn is_at_line_start<R: Read>(source: &Source<R>, indent: usize) -> bool {
    source.column == source.indent && source.indent <= indent
}

/// Whether an object or a list of rows opens here.
pub fn opens_a_board<R: Read>(source: &Source<R>) -> bool {
    let mut ahead = source.arrived().iter().filter(|byte| !byte.is_ascii_whitespace());
    matches!((ahead.next(), ahead.next()), (Some(b'{'), _) | (Some(b'['), Some(b'[')))
}

/// Skips the rest of a broken value, which began on a line with this `indent`.
pub fn skip_broken<R: Read>(source: &mut Source<R>, indent: usize) {
    loop {
        let spaces = source.scan(0, is_space);
        source.skip(spaces);
        if source.peek(0).is_none() || is_at_line_start(source, indent) && is_new_entry(source) {
            return;
        }
        source.skip_line();
    }
}

fn is_new_entry<R: Read>(source: &mut Source<R>) -> bool {
    let is_inside_a_value = |line: &str| {
        line.starts_with(['"', '\''])
            || line.trim_end().ends_with([',', '[', '{'])
            || line.matches([']', '}', ')']).count() > line.matches(['[', '{', '(']).count()
    };
    opens_a_board(source)
        || source
            .peek_line(0, MAX_LINE_BYTES)
            .is_ok_and(|(line, _)| !line.is_empty() && !is_inside_a_value(&line))
}
