//! One line of a drawn board, split into cells.

use std::ops::RangeInclusive;

use crate::markup;

/// The widest board's columns, with a row number on each side.
const MOST_CELLS: usize = 14;
const BOX_DRAWING: RangeInclusive<char> = '\u{2500}'..='\u{257f}';

/// Discord's names, such as `:red_circle:`, by their first word.
const EMOJI_NAMES: [(&str, char); 20] = [
    ("red", '🔴'),
    ("yellow", '🟡'),
    ("blue", '🔵'),
    ("green", '🟢'),
    ("orange", '🟠'),
    ("purple", '🟣'),
    ("brown", '🟤'),
    ("white", '⚪'),
    ("black", '⚫'),
    ("x", 'X'),
    ("o", 'O'),
    ("one", '1'),
    ("two", '2'),
    ("three", '3'),
    ("four", '4'),
    ("five", '5'),
    ("six", '6'),
    ("seven", '7'),
    ("eight", '8'),
    ("nine", '9'),
];

pub struct Line {
    text: String,
    pub cells: Vec<String>,
    /// Whether the first and last cells lie outside the outer bars, and may be only margins.
    pub has_margins: bool,
}

impl Line {
    pub fn new(text: &str) -> Self {
        let text = &redraw_hash_frame(text);
        let plain = simplify(text);
        let trim = |cell: &str| {
            normal_number(cell.trim_matches(|c: char| c.is_whitespace() || "'\"".contains(c)))
        };
        let is_barred = plain.matches('|').count() >= 3;
        let has_margins = is_barred && !plain.starts_with('|');
        let inner = plain.trim_end().trim_matches('|');
        let cells = if has_margins {
            plain.split('|').map(trim).collect()
        } else if is_barred {
            let bars = plain.trim_end();
            bars[1..].strip_suffix('|').unwrap_or(&bars[1..]).split('|').map(trim).collect()
        } else if inner.contains([',', ';']) {
            let fields = inner.trim_end_matches("|,").trim_start_matches([' ', '|']);
            fields.split([',', ';']).map(trim).collect()
        } else {
            split_words(&inner.replace('|', " "))
        };
        Self { text: text.trim_matches('`').to_owned(), cells, has_margins }
    }

    /// Whether it is a horizontal part of a frame, such as `+---+---+`.
    pub fn is_rule(&self) -> bool {
        let is_stroke = |c: char| "-=_‾¯".contains(c) || BOX_DRAWING.contains(&c) && !is_bar(c);
        let is_frame =
            |c: char| is_stroke(c) || is_bar(c) || c.is_whitespace() || "+:/\\".contains(c);
        self.text.chars().all(is_frame)
            && self.text.matches(is_stroke).count() >= 3
            && !(self.is_dashes() && self.cells.len() <= MOST_CELLS)
    }

    /// Whether it is only dashes or underscores, which may be a rule or a row of empty holes.
    pub fn is_dashes(&self) -> bool {
        self.cells.len() >= 4
            && self.cells.iter().all(|cell| ["-", "_", ""].contains(&cell.as_str()))
            && self.cells.iter().any(|cell| !cell.is_empty())
    }

    pub fn names_the_mover(&self) -> bool {
        markup::mover(&self.text).is_some()
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub fn is_bottom_rule(&self) -> bool {
        self.text.trim_start().starts_with(['└', '╚', '╰', '┗', '╘', '╙', '\\'])
    }

    pub fn ends_with_bar(&self) -> bool {
        self.text.ends_with(is_bar)
    }

    /// How many columns it names, if it is a header or footer such as `1 2 3 4` or `a b c d`.
    pub fn labels(&self) -> Option<usize> {
        let labels = || self.cells.iter().filter(|cell| !cell.is_empty());
        let counts_from = |first: u32| {
            labels().zip(first..).all(|(label, number)| {
                label.parse().is_ok_and(|written: u32| written == number || written == number % 10)
                    || u32::from_str_radix(label, 36) == Ok(number)
            })
        };
        let count = labels().count();
        (count >= 4 && [0, 1, 10].into_iter().any(counts_from)).then_some(count)
    }

    /// Whether its cells are those of a board. A few may be unknown, as row numbers are.
    pub fn is_row(&self) -> bool {
        let known = self.cells.iter().filter(|cell| is_symbol(cell)).count();
        let is_word = self.cells.iter().all(|cell| cell.parse().is_ok_and(char::is_alphabetic));
        let unknown_allowed = if is_word { 0 } else { self.cells.len() / 4 };
        let is_blank_inside_bars = self.cells.is_empty() && self.text.matches(is_bar).count() == 2;
        is_blank_inside_bars
            || (4..=2 * MOST_CELLS).contains(&self.cells.len())
                && self.cells.len() - known <= unknown_allowed
    }

    /// Whether it starts as a row does, whatever follows.
    pub fn starts_like_a_row(&self) -> bool {
        self.cells.get(..4).is_some_and(|first| first.iter().all(|cell| is_symbol(cell)))
            && self.cells.len() <= 2 * MOST_CELLS
    }

    /// Whether it is written only with what moves are written with, as `1 2 1 2` is.
    pub fn could_be_moves(&self) -> bool {
        let is_in_moves = |c: char| c.is_digit(22) || c.is_whitespace() || ",;[]()'\"".contains(c);
        let after_number = self.text.trim_start().strip_prefix("1.").map(str::trim_start);
        self.text.replace("-1", "1").chars().all(is_in_moves)
            || after_number.is_some_and(|rest| rest.starts_with(|c: char| c.is_digit(22)))
    }

    /// Whether it has a 0 or -1, or starts with a blank field, as moves never do.
    pub fn has_hole(&self) -> bool {
        let starts_blank = self.cells.first().is_some_and(String::is_empty);
        self.cells.len() <= MOST_CELLS
            && (starts_blank || self.cells.iter().any(|cell| cell == "0" || cell == "-1"))
    }
}

/// Turns a frame of `#` into the usual strokes and bars.
fn redraw_hash_frame(text: &str) -> String {
    let is_framed = text.trim().starts_with('#') && text.trim().ends_with('#');
    let is_rule = text.chars().all(|c| c == '#' || c.is_whitespace());
    if is_framed { text.replace('#', if is_rule { "=" } else { "|" }) } else { text.into() }
}

fn is_bar(c: char) -> bool {
    "|│┃║¦｜".contains(c)
}

fn is_symbol(cell: &str) -> bool {
    let is_known = |c: char| {
        ".-_*+012XORYAB".contains(c.to_ascii_uppercase()) || !c.is_ascii() && !c.is_alphanumeric()
    };
    matches!(cell, "" | "-1" | "-2") || cell.parse().is_ok_and(is_known)
}

/// Leaves one character for each emoji, and `|` for each bar or bracket between cells.
fn simplify(text: &str) -> String {
    let named = |part: &str| {
        let first_word = part.split('_').next();
        EMOJI_NAMES.iter().find(|(name, _)| Some(*name) == first_word).map(|(_, c)| c.to_string())
    };
    let text: String = match text.matches(':').count() {
        0..8 => text.into(),
        _ => text.split(':').map(|part| named(part).unwrap_or_else(|| part.into())).collect(),
    };
    // Variation selectors, the keycap mark and zero-width spaces show no cell of their own.
    let is_shown = |c: &char| !matches!(c, '`' | '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' | '\u{200b}');
    let text = ["][", "] [", ")(", ") ("].iter().fold(text, |text, gap| text.replace(gap, "|"));
    let simple = |c| match c {
        '🔟' => '0',
        _ if is_bar(c) || "[]()".contains(c) => '|',
        _ => c,
    };
    text.chars().filter(is_shown).map(simple).collect()
}

/// A number among other words is one cell. Any other character is a cell of its own.
fn split_words(text: &str) -> Vec<String> {
    let words: Vec<_> = text.split_whitespace().collect();
    let cells = |word: &&str| match word.parse::<f64>() {
        Ok(_) if words.len() > 1 => vec![normal_number(word)],
        _ => word.chars().map(String::from).collect(),
    };
    words.iter().flat_map(cells).collect()
}

/// Writes `1.` and `1.000e+00`, as numpy prints them, as `1`.
fn normal_number(cell: &str) -> String {
    match cell.parse::<f64>() {
        Ok(number) if cell.contains('.') && number.fract() == 0.0 => (number as i64).to_string(),
        _ => cell.to_owned(),
    }
}
