//! A match between local bots, or a class's grades, as one HTML file that needs no server.

use askama::Template;
use fourline_bots::{
    contest::{Folder, Record, Summary},
    grading::{BOTS_FOLDER, Grades},
};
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

#[derive(Template)]
#[template(path = "grades.html")]
struct GradeReport<'a> {
    language: &'static Language,
    grades: &'a Grades,
}

#[derive(Serialize)]
struct Shown {
    #[serde(flatten)]
    record: Record,
    winning_cells: Vec<[usize; 2]>,
}

/// Logs are shortened until the games fit in this, so that a chatty bot's report still opens.
const MOST_BYTES_OF_GAMES: usize = 4_000_000;
/// The lengths that are tried for one move's log. The first leaves it whole.
const LOG_LENGTHS: [usize; 5] = [16_384, 2048, 512, 128, 32];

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
        Shown {
            record: record.clone(),
            winning_cells: crate::games::winning_cells(game.position()),
        }
    });
    let (mut shown, mut games) = (shown.collect::<Vec<_>>(), String::new());
    for length in LOG_LENGTHS {
        shown.iter_mut().for_each(|game| game.record.shorten_logs(length));
        games = serde_json::to_string(&shown).expect("plain data").replace('<', "\\u003c");
        if games.len() <= MOST_BYTES_OF_GAMES {
            break;
        }
    }
    let language = Language::english();
    let board = Board::new(&Game::new(shape), language.t("board-label"));
    let script =
        MODULES.split_inclusive('\n').filter(|line| !line.starts_with("import ")).collect();
    Report { language, summary, board, shown: shown.len(), games, script }.to_string()
}

/// It links to the report of each submission's games, in that submission's folder.
pub fn render_grades(grades: &Grades) -> String {
    GradeReport { language: Language::english(), grades }.to_string()
}
