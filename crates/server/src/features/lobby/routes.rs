use std::{sync::Arc, time::Duration};

use axum::{
    Extension,
    extract::State,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use fourline_api as api;
use fourline_api::{Colour, Player, PlayerKind, QueueRequest, Status};
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{matcher::Lobby, queue};
use crate::{
    features::{accounts::SignIn, ranked},
    games::{self, App, Game, LONG_POLL},
    platform::{
        error::{Error, Result},
        http::extract::Json,
        ids,
        limits::Address,
        store::Outcome,
    },
    players::Caller,
};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(join_queue, leave_queue))
}

/// Wait for an opponent.
///
/// Your place survives 5 s between calls, but is paired only while a call is open. Asking again
/// returns a pairing that is still running and that you have not moved in.
#[utoipa::path(post, path = "/api/queue", tag = "lobby", security(("token" = [])),
    request_body = QueueRequest,
    responses((status = OK, description = "The game.", body = api::Game),
        (status = NO_CONTENT, description = "Nobody came in 25 s.")))]
async fn join_queue(
    State(app): State<App>,
    Extension(lobby): Extension<Arc<Lobby>>,
    Extension(sign_in): Extension<Arc<SignIn>>,
    address: Address,
    Caller { player, .. }: Caller,
    Json(request): Json<QueueRequest>,
) -> Result<Response> {
    if player.kind == PlayerKind::Bot {
        return Err(Error::PeopleOnly);
    }
    app.limits.actions.check(&player.id)?;
    let _permit = app.limits.sockets.acquire(address)?;
    // The wait has a task of its own, so that it can tidy up after a caller who hangs up.
    let done = app.stopping.child_token();
    let _hang_up = done.clone().drop_guard();
    let task = app.tasks.clone().spawn(async move {
        let game = wait(&app, &lobby, &sign_in, &player, request, done).await?;
        Ok(answer(&app, game))
    });
    task.await.map_err(|_| Error::Busy)?
}

/// Stop waiting.
#[utoipa::path(delete, path = "/api/queue", tag = "lobby", security(("token" = [])),
    responses((status = NO_CONTENT, description = "Done."),
        (status = OK, body = api::Game, description = "You were already paired.")))]
async fn leave_queue(State(app): State<App>, Caller { player, .. }: Caller) -> Result<Response> {
    app.limits.actions.check(&player.id)?;
    app.store.must_write([queue::leave(&player.id)]).await?;
    app.waiting.wake(&player.id);
    let game = last_game(&app, &player).await?;
    Ok(answer(&app, game.filter(|game| awaits(game, &player))))
}

fn answer(app: &App, game: Option<Arc<Game>>) -> Response {
    match game {
        Some(game) => Json(game.view(&app.clock.moment())).into_response(),
        None => StatusCode::NO_CONTENT.into_response(),
    }
}

async fn wait(
    app: &App,
    lobby: &Lobby,
    sign_in: &SignIn,
    player: &Player,
    request: QueueRequest,
    done: CancellationToken,
) -> Result<Option<Arc<Game>>> {
    let last = last_game(app, player).await?;
    if let Some(game) = last.as_ref().filter(|game| awaits(game, player)) {
        return existing_pairing(game.clone(), request);
    }
    if request.ranked {
        // The refusal may be for a ranked game that another call was paired into a moment ago.
        if let Err(refusal) = ranked::check_eligible(&app.store, sign_in, player).await {
            let paired = last_game(app, player).await?.filter(|game| awaits(game, player));
            return existing_pairing(paired.ok_or(refusal)?, request);
        }
    }

    app.limits.new_games.check(&player.id)?;
    let (call, last_id) = (ids::random::<String>(), last.as_ref().map(|game| &game.id));
    let entered = app.store.write(queue::enter(app, &call, &player.id, request, last_id)).await;
    if let Ok(Outcome::Stored) = entered {
        lobby.open(&call, &player.id, done.clone());
        let has_answer =
            || async { Ok((!queue::is_waiting(&app.store, &player.id).await?).then_some(())) };
        // After a failure, the call ends as if nobody had come.
        app.waiting.until(&player.id, Instant::now() + LONG_POLL, &done, has_answer).await.ok();
    }
    // A call left behind would be paired with nobody on the line, so this keeps trying.
    while app.store.must_write(queue::hang_up(&call, &player.id, app.clock.now())).await.is_err()
        && !app.stopping.is_cancelled()
    {
        done.cancel();
        sleep(Duration::from_secs(1)).await;
    }
    lobby.close(&call);
    // A conflict means that another call was paired meanwhile, whose game is read next.
    let (Outcome::Stored | Outcome::Conflict) = entered?;
    match last_game(app, player).await?.filter(|game| Some(&game.id) != last_id) {
        Some(game) if game.terms.counts_for(&ranked::POOL) != request.ranked => {
            Err(Error::OtherQueue)
        }
        game => Ok(game),
    }
}

/// An unranked game must not pass for a ranked one. A ranked one is returned to either queue, as
/// its rating is at stake.
fn existing_pairing(game: Arc<Game>, request: QueueRequest) -> Result<Option<Arc<Game>>> {
    if request.ranked && !game.terms.counts_for(&ranked::POOL) {
        return Err(Error::InRandomMatch);
    }
    Ok(Some(game))
}

async fn last_game(app: &App, player: &Player) -> Result<Option<Arc<Game>>> {
    match queue::last_game(&app.store, &player.id).await? {
        Some(id) => games::load(app, &id).await.map(Some),
        None => Ok(None),
    }
}

/// Whether a game is running and the player has yet to move in it.
fn awaits(game: &Game, player: &Player) -> bool {
    let first_move = usize::from(game.seat_of(&player.id) == Some(Colour::Yellow));
    game.status == Status::Playing && game.ply() <= first_move
}
