use askama::Template;
use axum::{extract::State, response::Response};
use fourline_api::PuzzleProgress;
use fourline_engine::internal::puzzles::{Goal, Puzzle};
use serde::Deserialize;

use super::{choice, progress};
use crate::{
    features::study::permit::SolverPermit,
    games::App,
    pages::{Board, Frame},
    platform::{
        error::Result,
        http::extract::{Path, Query},
        limits::Address,
        messages::Message,
    },
};

/// Each theme's name, and the id of its title.
const THEMES: &[(&str, &str)] = &[
    ("two_threats", "puzzle-theme-two-threats"),
    ("stacked_threats", "puzzle-theme-stacked-threats"),
    ("forcing_moves", "puzzle-theme-forcing-moves"),
    ("quiet_move", "puzzle-theme-quiet-move"),
    ("odd_threat", "puzzle-theme-odd-threat"),
    ("even_threat", "puzzle-theme-even-threat"),
    ("defend", "puzzle-theme-defend"),
];

#[derive(Template)]
#[template(path = "puzzles.html")]
struct Page<'a> {
    frame: &'a Frame,
    /// `None` if the player's games hold no more.
    puzzle: Option<Puzzle>,
    is_daily: bool,
    filter: Filter,
    progress: PuzzleProgress,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Filter {
    grade: String,
    /// A theme's name, or `own` for the player's missed wins.
    theme: String,
    /// The moves of the puzzle that the player is leaving.
    after: String,
}

/// `which` is `next`, or a puzzle's moves. With neither, it is the daily puzzle.
pub async fn page(
    State(app): State<App>,
    frame: Frame,
    address: Address,
    which: Result<Path<String>>,
    Query(filter): Query<Filter>,
) -> Response {
    let page = async {
        let (me, daily) = (frame.my_id(), choice::daily(progress::today()));
        let progress = progress::of(&app, me).await?;
        let permit = || SolverPermit::acquire(&app, address, frame.me.clone());
        let puzzle = match which.ok().as_ref().map(|which| which.0.as_str()) {
            None => Some(daily.clone()),
            Some("next") if filter.theme == "own" => {
                choice::own(&app, &permit()?, filter.after.clone()).await?
            }
            Some("next") => Some(
                choice::next(
                    &app,
                    me,
                    progress.first_try,
                    filter.grade.parse().ok(),
                    &filter.theme,
                    &filter.after,
                )
                .await?
                .clone(),
            ),
            Some(moves) => Some(choice::named(&app, &permit()?, moves).await?),
        };
        let is_daily = puzzle.as_ref() == Some(daily);
        Ok(Page { frame: &frame, puzzle, is_daily, filter, progress })
    };
    frame.show(page.await)
}

impl Page<'_> {
    fn task(&self, puzzle: &Puzzle) -> Message {
        let task = match puzzle.goal {
            Goal::WinIn(moves) => self.frame.t("puzzle-win-in").with("moves", moves),
            Goal::Defend => self.frame.t("puzzle-defend"),
        };
        task.with("colour", puzzle.game.position().turn())
    }

    fn themes(&self, puzzle: &Puzzle) -> Vec<Message> {
        let is_shown = |name: &str| name.parse().is_ok_and(|theme| puzzle.themes.contains(&theme));
        let shown = THEMES.iter().filter(|(name, _)| is_shown(name));
        shown.map(|(_, title)| self.frame.t(title)).collect()
    }
}
