//! Boards in pages.

use askama::Template;
use fourline_rules::{Game, Shape};

/// A `<four-board>` element that shows a game as it stands.
#[derive(Template)]
#[template(
    ext = "html",
    source = r#"<four-board layout="{{ self.layout() }}" moves="{{ self.moves() }}"
        winning="{{ self.winning() }}" label="{{ label }}"></four-board>"#
)]
pub struct Board {
    game: Game,
    /// What a screen reader calls it.
    label: String,
}

impl askama::filters::HtmlSafe for Board {}

impl Board {
    pub fn new(game: &Game, label: impl Into<String>) -> Self {
        Self { game: game.clone(), label: label.into() }
    }

    /// Rows top first, where `o` is a hole and `.` is no part of the board.
    fn layout(&self) -> String {
        let shape = self.game.position().shape();
        let row = |row| shape.row(row).map(|cell| if shape.has_hole(cell) { 'o' } else { '.' });
        let rows = (1..=shape.height()).rev().map(|number| row(number).collect::<String>());
        rows.collect::<Vec<_>>().join("/")
    }

    fn moves(&self) -> String {
        crate::games::moves_text(&self.game)
    }

    fn winning(&self) -> String {
        format!("{:?}", crate::games::winning_cells(self.game.position()))
    }
}

/// A board's name for people, such as "9 × 7, five in a row".
pub fn describe(shape: Shape) -> String {
    let (width, height) = (shape.width(), shape.height());
    let grid = if shape.is_rectangle() { format!("{width} × {height}") } else { "Octagon".into() };
    match shape.connect() {
        3 => format!("{grid}, three in a row"),
        5 => format!("{grid}, five in a row"),
        6 => format!("{grid}, six in a row"),
        _ => grid,
    }
}
