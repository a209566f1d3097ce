use askama::Template;
use axum::{Extension, extract::State, response::Response};
use fourline_api::{GameId, PlayerId, Status};
use fourline_engine::Level;
use fourline_rules::Shape;

use super::privacy::PrivacyUrl;
use crate::{
    games::{App, Game, lists},
    pages::{
        Frame,
        board::{Board, describe},
    },
    platform::error::Result,
    players::ai,
};

#[derive(Template)]
#[template(path = "home.html")]
struct Home<'a> {
    frame: &'a Frame,
    privacy: PrivacyUrl,
    hero: Board,
    unfinished: Vec<Unfinished>,
}

struct Unfinished {
    id: GameId,
    board: Board,
    opponent: String,
    state: &'static str,
}

pub async fn page(
    State(app): State<App>,
    Extension(privacy): Extension<PrivacyUrl>,
    frame: Frame,
) -> Response {
    frame.show(home(&app, &frame, privacy).await)
}

async fn home<'a>(app: &App, frame: &'a Frame, privacy: PrivacyUrl) -> Result<Home<'a>> {
    let mut unfinished = Vec::new();
    if let Some(me) = frame.my_id() {
        let games = lists::unfinished(&app.store, me).await?;
        unfinished.extend(games.iter().map(|game| Unfinished::new(game, me)));
    }
    let empty = fourline_rules::Game::new(Shape::STANDARD);
    Ok(Home { frame, privacy, hero: Board::new(&empty, "Drop a disc to play the AI"), unfinished })
}

impl Unfinished {
    fn new(game: &Game, me: &PlayerId) -> Self {
        let seat = game.seat_of(me);
        let opponent = match seat.and_then(|seat| game.players[!seat].as_ref()) {
            _ if game.is_same_device() => "Same device".into(),
            Some(opponent) => opponent.name.clone(),
            None => "Your invite".into(),
        };
        let state = match game.status {
            Status::Waiting => "Waiting for a friend",
            _ if game.turn() == seat => "Your turn",
            _ => "Their turn",
        };
        Self { id: game.id.clone(), board: Board::new(&game.board, ""), opponent, state }
    }
}
