use askama::Template;
use axum::{Extension, extract::State, response::Response};
use fourline_api::{EventId, GameId, PlayerId, Status};
use fourline_engine::Level;
use fourline_rules::Shape;

use super::privacy::PrivacyUrl;
use crate::{
    features::events,
    games::{App, Game, lists},
    pages::{
        Frame,
        board::{Board, layout},
    },
    platform::{error::Result, messages::Message},
};

#[derive(Template)]
#[template(path = "home.html")]
struct Home<'a> {
    frame: &'a Frame,
    privacy: PrivacyUrl,
    hero: Board,
    /// Online games in progress. They come first, because they can be lost on time. Each has its
    /// JSON, for the script that runs its clock.
    timed: Vec<(Unfinished, String)>,
    unfinished: Vec<Unfinished>,
    /// The id and the name of an event that the visitor is playing in.
    event: Option<(EventId, String)>,
}

struct Unfinished {
    id: GameId,
    board: Board,
    opponent: String,
    state: Message,
}

pub async fn page(
    State(app): State<App>,
    Extension(privacy): Extension<PrivacyUrl>,
    frame: Frame,
) -> Response {
    frame.show(home(&app, &frame, privacy).await)
}

async fn home<'a>(app: &App, frame: &'a Frame, privacy: PrivacyUrl) -> Result<Home<'a>> {
    let (mut timed, mut unfinished, mut event) = (Vec::new(), Vec::new(), None);
    if let Some(me) = frame.my_id() {
        event = events::awaiting(app, me).await?;
        for game in lists::unfinished(&app.store, me).await? {
            let entry = Unfinished::new(frame, &game, me);
            if game.is_online() && game.status == Status::Playing {
                let view = game.view(&app.clock.moment());
                timed.push((entry, serde_json::to_string(&view).expect("plain data")));
            } else {
                unfinished.push(entry);
            }
        }
    }
    let hero = Board::new(&fourline_rules::Game::new(Shape::STANDARD), frame.t("home-ai"));
    Ok(Home { frame, privacy, hero, timed, unfinished, event })
}

impl Unfinished {
    fn new(frame: &Frame, game: &Game, me: &PlayerId) -> Self {
        let seat = game.seat_of(me);
        let opponent = match seat.and_then(|seat| game.players[!seat].as_ref()) {
            _ if game.is_same_device() => frame.t("home-same-device").to_string(),
            Some(opponent) => frame.name(opponent).0,
            None => frame.t("home-your-invite").to_string(),
        };
        let state = frame.t(match game.status {
            Status::Waiting => "home-waiting",
            _ if game.turn() == seat => "home-your-turn",
            _ => "home-their-turn",
        });
        Self { id: game.id.clone(), board: Board::new(&game.board, ""), opponent, state }
    }
}
