//! The review of a game, and the analysis board.

use askama::Template;
use axum::{
    extract::State,
    response::{IntoResponse, Redirect, Response},
};
use fourline_api::{Colour, GameId, Reason, Status};
use fourline_rules::Shape;

use super::routes::PositionQuery;
use crate::{
    games::{self, App, Game},
    pages::{
        Frame,
        board::{Board, describe},
    },
    platform::{
        error::Error,
        http::extract::{Path, Query},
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
    /// How a game ended that was not played out, as in "Red resigned".
    fn ending(&self) -> String {
        match self.game.result.map(|result| (result.winner.map(|winner| !winner), result.reason)) {
            Some((Some(loser), Reason::Resignation)) => format!("{loser:?} resigned"),
            Some((Some(loser), Reason::Timeout)) => format!("{loser:?} ran out of time"),
            Some((_, Reason::Agreement)) => "A draw was agreed".into(),
            _ => String::new(),
        }
    }

    fn name(&self, colour: Colour) -> String {
        let player = self.game.players[colour].as_ref().filter(|_| !self.game.is_same_device());
        player.map_or_else(|| format!("{colour:?}"), |player| player.name.clone())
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
            board: Board::new(&game.board, "Board"),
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

pub async fn analysis(frame: Frame, Query(query): Query<PositionQuery>) -> Response {
    frame.show(query.game().map(|game| Analysis {
        frame: &frame,
        shape: game.position().shape(),
        board: Board::new(&game, "Board"),
    }))
}
