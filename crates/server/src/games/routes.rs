use std::{ops::RangeInclusive, time::Duration};

use axum::{
    extract::{
        State,
        ws::{WebSocketUpgrade, rejection::WebSocketUpgradeRejection},
    },
    response::Response,
};
use fourline_api::{
    self as api, Action, Colour, ColourChoice, Mode, NewGame, Player, ServerMessage, Sides,
};
use fourline_engine::Level;
use fourline_rules::Shape;
use serde::Deserialize;
use tokio::time::timeout;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Event, Game, Settings, dispatch, load, presence, socket::Watcher};
use crate::{
    app::App,
    error::{Error, Result},
    http::extract::{Empty, Json, Path, Query},
    ids,
    limits::{self, Address},
    players::{Caller, ai},
};

pub const LONG_POLL: Duration = Duration::from_secs(25);
const MOVE_SECONDS: RangeInclusive<i64> = 5..=600;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(create_game))
        .routes(routes!(get_game))
        .routes(routes!(join_game))
        .routes(routes!(act))
        .routes(routes!(open_socket))
}

/// Start a game, or make an invite.
#[utoipa::path(post, path = "/api/games", tag = "games", security(("token" = [])),
    request_body = NewGame, responses((status = OK, body = api::Game)))]
async fn create_game(
    State(app): State<App>,
    Caller { player, .. }: Caller,
    Json(request): Json<NewGame>,
) -> Result<Json<api::Game>> {
    let shape = request.board.as_deref().map_or(Ok(Shape::STANDARD), str::parse);
    let shape = shape.map_err(|error| Error::malformed("bad_board", error))?;
    let move_seconds = request.move_seconds.unwrap_or(Settings::DEFAULT_MOVE_SECONDS);
    if !MOVE_SECONDS.contains(&move_seconds) {
        let (least, most) = MOVE_SECONDS.into_inner();
        let message = format!("move_seconds must be from {least} to {most}, not {move_seconds}.");
        return Err(Error::malformed("bad_move_seconds", message));
    }
    let (mode, opponent) = opponent(&request.opponent, &player)?;
    let colour = match request.colour {
        Some(ColourChoice::Red) => Colour::Red,
        Some(ColourChoice::Yellow) => Colour::Yellow,
        Some(ColourChoice::Random) | None => super::random_colour(),
    };
    app.limits.new_games.check(&player.id)?;

    let move_seconds = (mode == Mode::Friend).then_some(move_seconds);
    let players = Sides::seen_by(colour, Some(player), opponent);
    let settings = Settings { mode, shape, move_seconds };
    let game = Game::new(ids::random(), settings, players, app.heartbeat.now());
    let game = super::create(&app, game, Vec::new()).await?.ok_or_else(Error::unknown_caller)?;
    Ok(Json(game.view(app.heartbeat.moment())))
}

fn opponent(name: &str, host: &Player) -> Result<(Mode, Option<Player>)> {
    match (name, name.parse::<Level>()) {
        ("friend", _) => Ok((Mode::Friend, None)),
        ("local", _) => Ok((Mode::Local, Some(host.clone()))),
        (_, Ok(level)) => Ok((Mode::Ai, Some(ai::player(level)))),
        (_, Err(error)) => {
            Err(Error::malformed("bad_opponent", format!("{error}; or else friend or local.")))
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Wait {
    /// Wait up to 25 s for a version later than this one.
    after: Option<i64>,
}

/// Read a game, or wait for it to change.
#[utoipa::path(get, path = "/api/games/{id}", tag = "games", params(("id" = String, Path), Wait),
    responses((status = OK, body = api::Game)))]
async fn get_game(
    State(app): State<App>,
    address: Address,
    Path(id): Path<String>,
    Query(Wait { after }): Query<Wait>,
) -> Result<Json<api::Game>> {
    let mut subscription = app.hub.subscribe(&id);
    let mut game = load(&app, &id).await?;
    if let Some(after) = after.filter(|&after| game.version <= after) {
        let _held = app.limits.sockets.hold(address)?;
        let is_later = |game: &Game| game.version > after;
        let news = subscription.updates.wait_for(|live| live.game.as_deref().is_some_and(is_later));
        let news = timeout(LONG_POLL, app.stopping.run_until_cancelled(news));
        let news = news.await.ok().flatten().and_then(|live| live.ok()?.game.clone());
        game = match news {
            Some(game) => game,
            None => load(&app, &id).await?,
        };
    }
    Ok(Json(game.view(app.heartbeat.moment())))
}

/// Take the free seat of an invite.
#[utoipa::path(post, path = "/api/games/{id}/join", tag = "games", security(("token" = [])),
    params(("id" = String, Path)), responses((status = OK, body = api::Game)))]
async fn join_game(
    State(app): State<App>,
    Caller { player, .. }: Caller,
    Path(id): Path<String>,
    _: Json<Empty>,
) -> Result<Json<api::Game>> {
    app.limits.actions.check(&player.id)?;
    let host_away = presence::is_host_away(&app, &id).await?;
    see_through(app, id, Event::Join { player, host_away }).await
}

/// Move, resign, offer or answer a draw, undo, or ask for a rematch.
///
/// The answer comes once the action is stored. An AI's reply follows as a later version.
#[utoipa::path(post, path = "/api/games/{id}/actions", tag = "games", security(("token" = [])),
    params(("id" = String, Path)), request_body = Action, responses((status = OK, body = api::Game)))]
async fn act(
    State(app): State<App>,
    Caller { player, .. }: Caller,
    Path(id): Path<String>,
    Json(action): Json<Action>,
) -> Result<Json<api::Game>> {
    app.limits.actions.check(&player.id)?;
    see_through(app, id, Event::Act { player: player.id, action }).await
}

/// Dispatches in a task of its own, so that watchers hear of a commit even if the caller hangs up.
async fn see_through(app: App, id: String, event: Event) -> Result<Json<api::Game>> {
    let task = app.tasks.clone().spawn(async move {
        Ok(Json(dispatch(&app, &id, event).await?.view(app.heartbeat.moment())))
    });
    task.await.map_err(|_| Error::busy())?
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Opening {
    /// `false` if the page that opens the socket is hidden.
    visible: Option<bool>,
}

/// Watch a game over a WebSocket, and play in it.
///
/// It sends ServerMessages, and accepts Actions and Signals. Watching needs no token.
#[utoipa::path(get, path = "/api/games/{id}/socket", tag = "games", security((), ("token" = [])),
    params(("id" = String, Path), Opening), responses((status = SWITCHING_PROTOCOLS, body = ServerMessage)))]
async fn open_socket(
    State(app): State<App>,
    address: Address,
    caller: Option<Caller>,
    Path(id): Path<String>,
    Query(Opening { visible }): Query<Opening>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response> {
    let held = app.limits.sockets.hold(address)?;
    let subscription = app.hub.subscribe(&id);
    let game = load(&app, &id).await?;
    // With the default buffers, each socket would take over 100 KB.
    let upgrade = upgrade
        .map_err(|error| Error::malformed("not_a_socket", error))?
        .read_buffer_size(1024)
        .write_buffer_size(0)
        .max_frame_size(limits::BODY_BYTES)
        .max_message_size(limits::BODY_BYTES);
    let tracked = app.tasks.token();
    let watcher = Watcher {
        app,
        subscription,
        game,
        caller,
        visible: visible.unwrap_or(true),
        name: ids::random(),
    };
    Ok(upgrade.on_upgrade(async |socket| {
        watcher.run(socket).await;
        drop((held, tracked));
    }))
}
