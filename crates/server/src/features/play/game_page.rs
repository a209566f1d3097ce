//! One page is the invite, the live game, the spectator's view and the replay.

use askama::Template;
use axum::{
    extract::State,
    http::{HeaderMap, header},
    response::{IntoResponse, Response},
};
use fourline_api::{Colour, GameId, Mode, Status};

use crate::{
    games::{self, App, Game},
    pages::{Board, Frame},
    platform::{
        error::{Error, Result},
        http::extract::Path,
        messages::{Message, Name},
        qr,
    },
};

/// The modules that the page's script imports, apart from those that every page has. Naming them
/// saves a round trip for each level of imports.
const MODULES: &str = "clock keys player sound prospects game/announcements \
    game/clock game/connection game/controls game/help game/match game/reactions game/seats \
    game/words";
const INVITE_MODULES: &str = "clipboard game/invite";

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
        board: Board::new(&game.board, frame.t("board-label")),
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
    fn modules(&self) -> impl Iterator<Item = &'static str> {
        let for_invite = if self.game.status == Status::Waiting { INVITE_MODULES } else { "" };
        MODULES.split_whitespace().chain(for_invite.split_whitespace())
    }

    fn name(&self, colour: Colour) -> Option<Name> {
        self.game.players[colour].as_ref().map(|_| self.frame.seat_name(self.game, colour))
    }

    /// Also the heading of the link's preview in a chat app.
    fn title(&self) -> Message {
        let t = |id| self.frame.t(id);
        match (self.name(Colour::Red), self.name(Colour::Yellow)) {
            (Some(red), Some(yellow)) => t("game-title").with("red", red).with("yellow", yellow),
            (Some(host), None) | (None, Some(host)) if self.game.status == Status::Waiting => {
                t("invite-page-title").with("name", host)
            }
            _ => t("invite-lapsed-title"),
        }
    }

    fn offers_coach(&self) -> bool {
        let is_seated = self.frame.my_id().is_some_and(|me| self.game.seat_of(me).is_some());
        is_seated && !self.game.is_online() && !self.game.is_same_device()
    }

    fn terms(&self) -> String {
        let t = |id| self.frame.t(id);
        let clock = self.frame.describe_clock(self.game.terms.move_seconds);
        let ranked = (self.game.terms.mode == Mode::Ranked).then(|| t("home-ranked"));
        let has_start = self.game.is_online() && self.game.terms.start_ply() > 0;
        let start =
            if self.game.terms.start_is_chosen { "game-chosen-start" } else { "game-fair-start" };
        let terms = (ranked.into_iter().chain([self.frame.describe(self.game.shape()), clock]))
            .chain(has_start.then(|| t(start)));
        terms.map(|term| term.to_string()).collect::<Vec<_>>().join(" · ")
    }
}
