//! The review of a stored or pasted game, and the analysis board.

use askama::Template;
use axum::{
    extract::State,
    response::{IntoResponse, Redirect, Response},
};
use fourline_api::{Colour, GameId, Status};
use fourline_engine::Level;
use fourline_rules::Shape;

use super::{
    positions::{Found, PositionQuery},
    views,
};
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
    moves: &'a fourline_rules::Game,
    /// `None` if the moves were pasted.
    game: Option<&'a Game>,
}

impl Review<'_> {
    fn shape(&self) -> Shape {
        self.moves.position().shape()
    }

    /// As the API gives it.
    fn result(&self) -> String {
        let result = self.game.map_or(views::position(self.moves).result, |game| game.result);
        serde_json::to_string(&result).expect("plain data")
    }

    /// The side that the visitor played, if they played only one.
    fn viewer(&self) -> Option<&'static str> {
        let game = self.game.filter(|game| !game.is_same_device())?;
        game.seat_of(self.frame.my_id()?).map(Into::into)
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
            moves: &game.board,
            game: Some(game),
        })),
    }
}

#[derive(Template)]
#[template(path = "review_form.html")]
struct ReviewForm<'a> {
    frame: &'a Frame,
    shape: Shape,
}

/// The review of the moves in the address or, with none, a form to paste them in.
pub async fn review_moves(
    State(app): State<App>,
    frame: Frame,
    address: Address,
    Query(query): Query<PositionQuery>,
) -> Response {
    match query.game_to_review(&app, address).await {
        Ok(empty) if empty.position().ply() == 0 => {
            frame.show(Ok(ReviewForm { frame: &frame, shape: empty.position().shape() }))
        }
        Ok(moves) => frame.show(Ok(Review { frame: &frame, moves: &moves, game: None })),
        Err(error) => frame.failure(error),
    }
}

#[derive(Template)]
#[template(path = "analysis.html")]
struct Analysis<'a> {
    frame: &'a Frame,
    shape: Shape,
    moves: fourline_rules::Game,
    has_order: bool,
}

pub async fn analysis(
    State(app): State<App>,
    frame: Frame,
    address: Address,
    Query(query): Query<PositionQuery>,
) -> Response {
    frame.show(query.find(&app, address).await.map(|Found { game, has_order }| Analysis {
        frame: &frame,
        shape: game.position().shape(),
        moves: game,
        has_order,
    }))
}

/// What names a position in an address.
fn query_of(game: &fourline_rules::Game) -> String {
    let (board, moves) = (game.position().shape().to_string(), games::moves_text(game));
    let mut query = url::form_urlencoded::Serializer::new(String::new());
    query.extend_pairs([("board", board), ("moves", moves)]).finish()
}
