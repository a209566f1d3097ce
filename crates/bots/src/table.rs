//! A table, which can be drawn as text or saved for a spreadsheet.

use std::fmt;

use console::{Alignment, measure_text_width, pad_str};

#[derive(Clone)]
pub enum Cell {
    Text(String),
    /// With how many decimals to show, or `None` for as many as it has.
    Number(f64, Option<usize>),
}

#[derive(Default)]
pub struct Table {
    /// Each with its heading first.
    columns: Vec<Vec<Cell>>,
}

impl Table {
    pub fn column(&mut self, heading: impl ToString, cells: impl IntoIterator<Item: Into<Cell>>) {
        let cells = cells.into_iter().map(Into::into);
        self.columns.push([heading.to_string().into()].into_iter().chain(cells).collect());
    }

    /// The headings come first.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = &Cell>> {
        let count = self.columns.first().map_or(0, Vec::len);
        (0..count).map(|row| self.columns.iter().map(move |column| &column[row]))
    }
}

impl fmt::Display for Table {
    /// A column with numbers is aligned to the right, and any other to the left.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let layout_of = |cells: &Vec<Cell>| {
            let width = cells.iter().map(|cell| measure_text_width(&cell.to_string())).max();
            let has_numbers = cells.iter().any(|cell| matches!(cell, Cell::Number(..)));
            (width.unwrap_or(0), if has_numbers { Alignment::Right } else { Alignment::Left })
        };
        let layout: Vec<_> = self.columns.iter().map(layout_of).collect();
        let lines = self.rows().map(|row| {
            let cells = row.zip(&layout).map(|(cell, &(width, alignment))| {
                pad_str(&cell.to_string(), width, alignment, None).into_owned()
            });
            cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
        });
        f.write_str(&lines.collect::<Vec<_>>().join("\n"))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            Self::Number(number, Some(decimals)) => write!(f, "{number:.decimals$}"),
            Self::Number(number, None) => write!(f, "{number}"),
        }
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<f64> for Cell {
    fn from(number: f64) -> Self {
        Self::Number(number, None)
    }
}

impl From<usize> for Cell {
    fn from(count: usize) -> Self {
        (count as f64).into()
    }
}

impl<T: Into<Self>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or("".into(), Into::into)
    }
}
