use axum::{
    extract::{
        State,
        ws::{WebSocketUpgrade, rejection::WebSocketUpgradeRejection},
    },
    response::Response,
};
use fourline_api as api;
use fourline_api::{Action, GameId, ServerMessage};
use serde::Deserialize;
use tokio::time::Instant;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    App, Event, Game, LONG_POLL, dispatch_uncancellable, load, load_when, presence, socket::Watcher,
};
use crate::{
    platform::{
        error::{Error, Result},
        http::extract::{Empty, Json, Path, Query},
        ids,
        limits::{self, Address},
    },
    players::{Caller, Sender, sessions},
};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(get_game))
        .routes(routes!(join_game))
        .routes(routes!(act))
        .routes(routes!(open_socket))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Wait {
    /// Wait up to 25 s for a version later than this one.
    after: Option<i64>,
}

/// Read a game, or wait for it to change.
#[utoipa::path(get, path = "/api/games/{id}", tag = "games", params(("id" = String, Path), Wait),
    responses((status = OK, description = "The game.", body = api::Game)))]
async fn get_game(
    State(app): State<App>,
    address: Address,
    Path(id): Path<GameId>,
    Query(Wait { after }): Query<Wait>,
) -> Result<Json<api::Game>> {
    let _permit = after.map(|_| app.limits.sockets.acquire(address)).transpose()?;
    let is_later = |game: &Game| after.is_none_or(|after| game.version > after);
    let game = load_when(&app, &id, Instant::now() + LONG_POLL, is_later).await?;
    Ok(Json(game.view(&app.clock.moment())))
}

/// Take the free seat of an invite.
#[utoipa::path(post, path = "/api/games/{id}/join", tag = "games", security(("token" = [])),
    params(("id" = String, Path)),
    responses((status = OK, description = "The game.", body = api::Game)))]
async fn join_game(
    State(app): State<App>,
    Caller { player, session, .. }: Caller,
    Path(id): Path<GameId>,
    _: Json<Empty>,
) -> Result<Json<api::Game>> {
    app.limits.actions.check(&player.id)?;
    let host_away = presence::is_host_away(&app, &id).await?;
    let game =
        dispatch_uncancellable(&app, id, Event::Join { player, host_away }, Some(session)).await?;
    Ok(Json(game.view(&app.clock.moment())))
}

/// Move, resign, offer or answer a draw, undo, ask for a rematch, or cancel.
///
/// The answer comes once the action is stored. An AI's reply follows as a later version.
#[utoipa::path(post, path = "/api/games/{id}/actions", tag = "games", security(("token" = [])),
    params(("id" = String, Path)), request_body = Action,
    responses((status = OK, description = "The game.", body = api::Game)))]
async fn act(
    State(app): State<App>,
    sender: Sender,
    Path(id): Path<GameId>,
    Json(action): Json<Action>,
) -> Result<Json<api::Game>> {
    if let Err(refusal) = app.limits.actions.check(&sender.player) {
        return sessions::confirm(&app, &sender.session).await.and(Err(refusal));
    }
    let event = Event::Act { player: sender.player, action };
    Ok(Json(
        dispatch_uncancellable(&app, id, event, Some(sender.session))
            .await?
            .view(&app.clock.moment()),
    ))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct SocketOptions {
    /// `false` if the page that opens the socket is hidden.
    visible: Option<bool>,
}

/// Watch a game over a WebSocket, and play in it.
///
/// It sends ServerMessages, and accepts Actions and Signals. Watching needs no token.
#[utoipa::path(get, path = "/api/games/{id}/socket", tag = "games", security((), ("token" = [])),
    params(("id" = String, Path), SocketOptions),
    responses((status = SWITCHING_PROTOCOLS,
        description = "The socket is open. Each message has this form.",
        body = ServerMessage)))]
async fn open_socket(
    State(app): State<App>,
    address: Address,
    caller: Option<Caller>,
    Path(id): Path<GameId>,
    Query(SocketOptions { visible }): Query<SocketOptions>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response> {
    let permit = app.limits.sockets.acquire(address)?;
    let subscription = app.hub.subscribe(&id);
    let game = load(&app, &id).await?;
    // With the default buffers, each socket would take over 100 KB.
    let upgrade = upgrade
        .map_err(|error| Error::NotASocket(error.to_string()))?
        .read_buffer_size(1024)
        .write_buffer_size(0)
        .max_write_buffer_size(4 * limits::BODY_BYTES)
        .max_frame_size(limits::BODY_BYTES)
        .max_message_size(limits::BODY_BYTES);
    let tracked = app.tasks.token();
    let watcher = Watcher {
        app,
        subscription,
        game,
        caller: caller.map(Sender::from),
        visible: visible.unwrap_or(true),
        name: ids::random(),
    };
    Ok(upgrade.on_upgrade(async |socket| {
        watcher.run(socket).await;
        drop((permit, tracked));
    }))
}
