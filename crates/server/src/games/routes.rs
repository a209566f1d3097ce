use std::{ops::RangeInclusive, time::Duration};

use axum::{
    extract::{
        State,
        ws::{WebSocketUpgrade, rejection::WebSocketUpgradeRejection},
    },
    response::Response,
};
use fourline_api as api;
use fourline_api::{
    Action, Colour, ColourChoice, GameId, Mode, NewGame, Player, ServerMessage, Sides,
};
use fourline_engine::Level;
use fourline_rules::Shape;
use serde::Deserialize;
use tokio::time::Instant;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Event, Game, Settings, dispatch_detached, load, load_when, presence, socket::Watcher};
use crate::{
    features::{bots, study::permit::check_fair_play},
    platform::{
        clock,
        error::{Error, Result},
        http::extract::{Empty, Json, Path, Query, parse_board, parse_game},
        ids, limits,
        limits::Address,
    },
    players::{Caller, ai},
    site::app::App,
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
    let shape = parse_board(request.board.as_deref())?;
    let move_seconds = request.move_seconds.unwrap_or(Settings::DEFAULT_MOVE_SECONDS);
    if !MOVE_SECONDS.contains(&move_seconds) {
        return Err(Error::BadMoveSeconds { found: move_seconds, allowed: MOVE_SECONDS });
    }

    let colour = match request.colour {
        Some(ColourChoice::Red) => Colour::Red,
        Some(ColourChoice::Yellow) => Colour::Yellow,
        Some(ColourChoice::Random) | None => super::random_colour(),
    };
    let start = starting_point(&app, &player, &request, shape.unwrap_or_default()).await?;
    app.limits.new_games.check(&player.id)?;

    if let Some(name) = request.opponent.strip_prefix("bot:") {
        let game = bots::challenge(&app, (player, colour), name, shape, move_seconds).await?;
        return Ok(Json(game.view(&app.clock.moment())));
    }

    let (mode, opponent) = opponent(&request.opponent, &player)?;
    let (shape, move_seconds) =
        (shape.unwrap_or_default(), (mode == Mode::Friend).then_some(move_seconds));
    let players = Sides::seen_by(colour, Some(player), opponent);
    let settings = Settings { mode, shape, move_seconds };
    let game = Game {
        board: start,
        ..Game::new(ids::random(), settings, players, app.clock.now(), clock::date())
    };
    let game = super::create(&app, game, Vec::new()).await?.ok_or(Error::Unauthorized)?;
    Ok(Json(game.view(&app.clock.moment())))
}

async fn starting_point(
    app: &App,
    player: &Player,
    request: &NewGame,
    shape: Shape,
) -> Result<fourline_rules::Game> {
    let start = parse_game(shape, request.moves.as_deref())?;
    if start.position().ply() == 0 {
        return Ok(start);
    }
    if request.opponent == "friend" || request.opponent.starts_with("bot:") {
        return Err(Error::StartNotAllowed);
    }
    if start.position().outcome().is_some() {
        return Err(Error::StartIsOver);
    }
    // Master's reply in a position of one's own choosing is analysis.
    check_fair_play(app, player).await.map(|()| start)
}

fn opponent(name: &str, host: &Player) -> Result<(Mode, Option<Player>)> {
    match (name, name.parse::<Level>()) {
        ("friend", _) => Ok((Mode::Friend, None)),
        ("local", _) => Ok((Mode::Local, Some(host.clone()))),
        (_, Ok(level)) => Ok((Mode::Ai, Some(ai::player(level)))),
        (_, Err(error)) => Err(Error::BadOpponent(error)),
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
    params(("id" = String, Path)), responses((status = OK, body = api::Game)))]
async fn join_game(
    State(app): State<App>,
    Caller { player, .. }: Caller,
    Path(id): Path<GameId>,
    _: Json<Empty>,
) -> Result<Json<api::Game>> {
    app.limits.actions.check(&player.id)?;
    let host_away = presence::is_host_away(&app, &id).await?;
    answer(app, id, Event::Join { player, host_away }).await
}

/// Move, resign, offer or answer a draw, undo, or ask for a rematch.
///
/// The answer comes once the action is stored. An AI's reply follows as a later version.
#[utoipa::path(post, path = "/api/games/{id}/actions", tag = "games", security(("token" = [])),
    params(("id" = String, Path)), request_body = Action, responses((status = OK, body = api::Game)))]
async fn act(
    State(app): State<App>,
    Caller { player, .. }: Caller,
    Path(id): Path<GameId>,
    Json(action): Json<Action>,
) -> Result<Json<api::Game>> {
    app.limits.actions.check(&player.id)?;
    answer(app, id, Event::Act { player: player.id, action }).await
}

async fn answer(app: App, id: GameId, event: Event) -> Result<Json<api::Game>> {
    Ok(Json(dispatch_detached(&app, id, event).await?.view(&app.clock.moment())))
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
    params(("id" = String, Path), SocketOptions), responses((status = SWITCHING_PROTOCOLS, body = ServerMessage)))]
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
        caller,
        visible: visible.unwrap_or(true),
        name: ids::random(),
    };
    Ok(upgrade.on_upgrade(async |socket| {
        watcher.run(socket).await;
        drop((permit, tracked));
    }))
}
