//! The review of a game, and the analysis board.

use askama::Template;
use axum::{
    extract::State,
    response::{IntoResponse, Redirect, Response},
};
use fourline_api::{Colour, GameId, Status};
use fourline_rules::Shape;

use super::positions::PositionQuery;
use crate::{
    games::{self, App, Game},
    pages::{Board, Frame},
    platform::{
        error::Error,
        http::extract::{Path, Query},
        limits::Address,
    },
};

#[derive(Template)]
#[template(path = "review.html")]
struct Review<'a> {
    frame: &'a Frame,
    game: &'a Game,
    board: Board,
}

impl Review<'_> {
    /// As the API gives it.
    fn result(&self) -> String {
        serde_json::to_string(&self.game.result).expect("plain data")
    }
}

pub async fn review(State(app): State<App>, frame: Frame, Path(id): Path<GameId>) -> Response {
    let game = games::load(&app, &id).await;
    match game.as_deref().map_err(Error::clone) {
        Ok(game) if game.status != Status::Finished => {
            Redirect::to(&format!("/game/{}", game.id)).into_response()
        }
        game => frame.show(game.map(|game| Review {
            frame: &frame,
            game,
            board: Board::new(&game.board, frame.t("board-label")),
        })),
    }
}

#[derive(Template)]
#[template(path = "analysis.html")]
struct Analysis<'a> {
    frame: &'a Frame,
    shape: Shape,
    board: Board,
}

pub async fn analysis(
    State(app): State<App>,
    frame: Frame,
    address: Address,
    Query(query): Query<PositionQuery>,
) -> Response {
    frame.show(query.game(&app, address).await.map(|game| Analysis {
        frame: &frame,
        shape: game.position().shape(),
        board: Board::new(&game, frame.t("board-label")),
    }))
}
