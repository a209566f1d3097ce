//! A match between local bots, as one HTML file that needs no server.

use askama::Template;
use fourline_bots::contest::{Record, Summary};
use fourline_rules::{Game, Shape};
use serde::Serialize;

use crate::{pages::Board, platform::messages::Language};

#[derive(Template)]
#[template(path = "report.html")]
struct Report<'a> {
    language: &'static Language,
    summary: &'a Summary,
    board: Board,
    shown: usize,
    /// JSON with no `<` in it, so that no log can end the element that holds it.
    games: String,
    /// The modules as one, without their imports of each other.
    script: String,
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
const THEME_SCRIPT: &str = include_str!("../../assets/scripts/theme.js");
/// Each module comes after those that it imports.
const MODULES: &str = concat!(
    include_str!("../../assets/scripts/messages.js"),
    include_str!("../../assets/scripts/board.js"),
    include_str!("../../assets/report/report.js"),
);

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
    let language = Language::english();
    let board = Board::new(&Game::new(shape), language.t("board-label"));
    let script =
        MODULES.split_inclusive('\n').filter(|line| !line.starts_with("import ")).collect();
    Report { language, summary, board, shown: shown.len(), games, script }.to_string()
}
