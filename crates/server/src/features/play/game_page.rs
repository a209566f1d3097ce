//! One page is the invite, the live game, the spectator's view and the replay.

use askama::Template;
use axum::{
    extract::State,
    http::{HeaderMap, header},
    response::{IntoResponse, Response},
};
use fourline_api::{Colour, GameId, Mode, Status};
use url::{Host, Url};

use crate::{
    games::{self, App, Game},
    pages::{
        Frame,
        board::{Board, describe},
    },
    platform::{
        error::{Error, Result},
        http::extract::Path,
        qr,
    },
};

#[derive(Template)]
#[template(path = "game.html")]
struct GamePage<'a> {
    frame: &'a Frame,
    game: &'a Game,
    board: Board,
    /// The game as the API gives it, so that the page needs no request before it shows.
    json: String,
}

pub async fn page(State(app): State<App>, frame: Frame, Path(id): Path<GameId>) -> Response {
    let game = games::load(&app, &id).await;
    frame.show(game.as_deref().map_err(Error::clone).map(|game| GamePage {
        frame: &frame,
        game,
        board: Board::new(&game.board, "Board"),
        json: serde_json::to_string(&game.view(&app.clock.moment())).expect("plain data"),
    }))
}

pub async fn qr_code(
    State(app): State<App>,
    headers: HeaderMap,
    Path(id): Path<GameId>,
) -> Result<impl IntoResponse> {
    let link =
        format!("{}/game/{}", app.addresses.origin(&headers), games::load(&app, &id).await?.id);
    let svg = qr::svg(&link).ok_or(Error::BadHost)?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], svg))
}

impl GamePage<'_> {
    fn name(&self, colour: Colour) -> Option<&str> {
        self.game.players[colour].as_ref().map(|player| player.name.as_str())
    }

    /// Also the heading of the link's preview in a chat app.
    fn title(&self) -> String {
        match (self.name(Colour::Red), self.name(Colour::Yellow)) {
            _ if self.game.is_same_device() => "Red against Yellow".into(),
            (Some(red), Some(yellow)) => format!("{red} against {yellow}"),
            (Some(host), None) | (None, Some(host)) if self.game.status == Status::Waiting => {
                format!("{host} invites you to play Four in a Row")
            }
            _ => "An invite that has lapsed".into(),
        }
    }

    fn terms(&self) -> String {
        let clock = match self.game.terms.move_seconds {
            None => "no clock".into(),
            Some(seconds) if seconds % 60 == 0 => format!("{} min a move", seconds / 60),
            Some(seconds) => format!("{seconds} s a move"),
        };
        let ranked = if self.game.terms.mode == Mode::Ranked { "Ranked · " } else { "" };
        format!("{ranked}{} · {clock}", describe(self.game.shape()))
    }

    fn link_works_only_here(&self) -> bool {
        Url::parse(&self.frame.origin).is_ok_and(|url| match url.host() {
            Some(Host::Ipv4(ip)) => ip.is_loopback(),
            Some(Host::Ipv6(ip)) => ip.is_loopback(),
            host => host == Some(Host::Domain("localhost")),
        })
    }
}
