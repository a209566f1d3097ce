//! A board as lines of text, in colour on a terminal.

use console::style;
use fourline_rules::{Cell, Colour, Position};

/// The top row comes first, and the columns' numbers last. A marked hole is a `*`, and a marked
/// disc is underlined.
pub fn draw(position: &Position, marked: &[Cell]) -> Vec<String> {
    let shape = position.shape();
    let width = if shape.width() < 10 { 1 } else { 2 };
    let symbol = |cell| {
        let is_marked = marked.contains(&cell);
        let symbol = match position.disc_at(cell) {
            Some(Colour::Red) => style("R").red().bold(),
            Some(Colour::Yellow) => style("Y").yellow().bold(),
            None if is_marked => return format!("{:>width$}", style("*").green().bold()),
            None if shape.has_hole(cell) => style(".").dim(),
            None => style(" "),
        };
        format!("{:>width$}", if is_marked { symbol.underlined() } else { symbol })
    };
    let rows = (1..=shape.height()).rev().map(|row| shape.row(row).map(symbol).collect());
    let numbers = shape.columns().map(|column| format!("{:width$}", column.number())).collect();
    rows.chain([numbers]).map(|cells: Vec<String>| format!("  {}", cells.join(" "))).collect()
}
