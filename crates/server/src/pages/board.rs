//! Boards in pages.

use askama::Template;
use fourline_rules::{Game, Shape};

/// A `<four-board>` element that shows a game as it stands.
#[derive(Template)]
#[template(
    ext = "html",
    source = r#"<four-board layout="{{ self::layout(game.position().shape()) }}" moves="{{ self.moves() }}"
        winning="{{ self.winning() }}" label="{{ label }}"></four-board>"#
)]
pub struct Board {
    game: Game,
    /// What a screen reader calls it.
    label: String,
}

impl askama::filters::HtmlSafe for Board {}

impl Board {
    pub fn new(game: &Game, label: impl ToString) -> Self {
        Self { game: game.clone(), label: label.to_string() }
    }

    fn moves(&self) -> String {
        crate::games::moves_text(&self.game)
    }

    fn winning(&self) -> String {
        format!("{:?}", crate::games::winning_cells(self.game.position()))
    }
}

/// Rows top first, where `o` is a hole and `.` is no part of the board.
pub fn layout(shape: Shape) -> String {
    let row = |row| shape.row(row).map(|cell| if shape.has_hole(cell) { 'o' } else { '.' });
    let rows = (1..=shape.height()).rev().map(|number| row(number).collect::<String>());
    rows.collect::<Vec<_>>().join("/")
}
