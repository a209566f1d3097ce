//! Boards in pages.

use askama::Template;
use fourline_rules::{Game, Shape};

/// A `<four-board>` element that shows a game as it stands.
#[derive(Template)]
#[template(
    ext = "html",
    source = r#"<four-board layout="{{ self::layout(game.position().shape()) }}" moves="{{ self.moves() }}"
        winning="{{ self.winning() }}" label="{{ label }}"{% if is_zero_based %} zero-based{% endif %}></four-board>"#
)]
pub struct Board {
    game: Game,
    /// What a screen reader calls it.
    label: String,
    is_zero_based: bool,
}

impl askama::filters::HtmlSafe for Board {}

impl Board {
    pub fn new(game: &Game, label: impl ToString) -> Self {
        Self { game: game.clone(), label: label.to_string(), is_zero_based: false }
    }

    /// Numbers its columns and rows as a bot indexes them.
    pub fn zero_based(self) -> Self {
        Self { is_zero_based: true, ..self }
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
