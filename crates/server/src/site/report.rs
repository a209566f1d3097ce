//! A match between local bots, as one HTML file that needs no server.

use askama::Template;
use fourline_bots::contest::{Record, Summary};
use fourline_rules::{Game, Shape};
use serde::Serialize;

use crate::pages::Board;

#[derive(Template)]
#[template(path = "report.html")]
struct Report<'a> {
    summary: &'a Summary,
    board: Board,
    shown: usize,
    /// JSON with no `<` in it, so that no log can end the element that holds it.
    games: String,
}

#[derive(Serialize)]
struct Shown<'a> {
    #[serde(flatten)]
    record: &'a Record,
    winning_cells: Vec<[usize; 2]>,
}

const STYLES: &str = concat!(
    include_str!("../../assets/styles/site.css"),
    include_str!("../../assets/styles/board.css"),
    include_str!("../../assets/report/report.css"),
);
const BOARD_SCRIPT: &str = include_str!("../../assets/scripts/board.js");
const SCRIPT: &str = include_str!("../../assets/report/report.js");

pub fn render<'a>(
    shape: Shape,
    summary: &Summary,
    records: impl Iterator<Item = &'a Record>,
) -> String {
    let shown = records.map(|record| {
        let game = Game::parse(shape, &record.moves).expect("a record's moves are legal");
        Shown { record, winning_cells: crate::games::winning_cells(game.position()) }
    });
    let shown: Vec<_> = shown.collect();
    let games = serde_json::to_string(&shown).expect("plain data").replace('<', "\\u003c");
    let board = Board::new(&Game::new(shape), "Board");
    Report { summary, board, shown: shown.len(), games }.to_string()
}
