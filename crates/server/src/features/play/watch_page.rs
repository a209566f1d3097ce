use askama::Template;
use axum::{extract::State, response::Response};

use crate::{
    games::App,
    games::{Game, lists},
    pages::{Frame, board::Board},
    platform::error::Error,
};

#[derive(Template)]
#[template(path = "watch.html")]
struct Watch<'a> {
    frame: &'a Frame,
    games: Vec<Game>,
}

pub async fn page(State(app): State<App>, frame: Frame) -> Response {
    let games = lists::in_play(&app.store, 24).await.map_err(Error::from);
    frame.show(games.map(|games| Watch { frame: &frame, games }))
}
