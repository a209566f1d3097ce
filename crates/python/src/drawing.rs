//! A game as text and as a picture. The columns are labelled from 0, as `Game.play` takes them.

use fourline_rules::{Cell, Colour, Game, Outcome, Position};

/// The side of a cell, in pixels.
const CELL: usize = 40;
const MARGIN: usize = 6;
const LABELS: usize = 20;

pub fn text(position: &Position) -> String {
    let shape = position.shape();
    let width = if shape.width() <= 10 { 1 } else { 2 };
    let symbol = |cell| match position.disc_at(cell) {
        Some(Colour::Red) => 'R',
        Some(Colour::Yellow) => 'Y',
        None if shape.has_hole(cell) => '.',
        None => ' ',
    };
    let row = |row| shape.row(row).map(|cell| format!("{:>width$}", symbol(cell))).collect();
    let labels = shape.columns().map(|column| format!("{:width$}", column.index())).collect();
    let rows = (1..=shape.height()).rev().map(row).chain([labels]);
    let lines = rows.map(|cells: Vec<String>| cells.join(" ").trim_end().to_owned());
    lines.chain([status(position)]).collect::<Vec<_>>().join("\n")
}

fn status(position: &Position) -> String {
    match position.outcome() {
        None => format!("{} to move", position.turn()),
        Some(Outcome::Win(winner)) => format!("{winner} has won"),
        Some(Outcome::Draw) => "Drawn".into(),
    }
}

/// It has the site's colours, and no ids or styles that could clash with a notebook's. A dot marks
/// the last move, and rings mark a winning line.
pub fn svg(game: &Game) -> String {
    let (position, shape) = (game.position(), game.position().shape());
    let (width, height) = (shape.width() * CELL + 2 * MARGIN, shape.height() * CELL + 2 * MARGIN);
    let middle = |index: usize| MARGIN + index * CELL + CELL / 2;
    let circle = |cell: Cell, radius: usize, paint: &str| {
        let (x, y) = (middle(cell.column().index()), middle(shape.height() - cell.row()));
        format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>"#)
    };
    let holes = shape.cells().filter(|&cell| shape.has_hole(cell)).map(|cell| {
        let paint = match position.disc_at(cell) {
            Some(Colour::Red) => r##"fill="#e8432f""##,
            Some(Colour::Yellow) => r##"fill="#ffc93c""##,
            None => r##"fill="#0b3c4e""##,
        };
        circle(cell, 16, paint)
    });
    let line = position.winning_cells();
    let line = line.map(|cell| circle(cell, 16, r#"fill="none" stroke="white" stroke-width="3""#));
    let last = game.history().last().and_then(|(before, column)| before.landing(column).ok());
    let last = last.map(|cell| circle(cell, 4, r#"fill="white""#));
    let labels = shape.columns().map(|column| {
        let (x, y) = (middle(column.index()), height + LABELS - 8);
        format!(r#"<text x="{x}" y="{y}">{}</text>"#, column.index())
    });
    let parts: String = holes.chain(line).chain(last).chain(labels).collect();
    let (status, full_height) = (status(position), height + 2 * LABELS);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{full_height}" viewBox="0 0 {width} {full_height}">
<title>Four in a Row after the moves {game}. {status}.</title>
<rect width="{width}" height="{full_height}" rx="10" fill="#1b7896"/>
<g font-family="sans-serif" font-size="14" text-anchor="middle" fill="white">{parts}
<text x="50%" y="{baseline}">{status}</text></g></svg>"##,
        baseline = full_height - 8
    )
}
