use std::{sync::Arc, time::Duration};

use axum::{Extension, extract::State, response::Response};
use fourline_api as api;
use fourline_api::{GameId, Pasted, Status};
use fourline_engine::internal::{Prospect, advice, prospects};
use fourline_formats::Options;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    feed::Feed,
    permit::SolverPermit,
    positions::{self, Found, PositionQuery},
    reviews::{self, Reviews, Subject},
    views,
};
use crate::{
    games::{self, App},
    platform::{
        error::{Error, Result},
        http::extract::{Empty, Json, LargeJson, Path, Query, parse_board},
        limits::Address,
    },
};

const ANALYSIS_TIME: Duration = Duration::from_secs(3);
const HINT_TIME: Duration = Duration::from_millis(1500);

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(get_position, read_position))
        .routes(routes!(analyse))
        .routes(routes!(review))
        .routes(routes!(review_moves))
        .routes(routes!(review_last_move))
        .routes(routes!(hint))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct StreamOption {
    /// Send a line of JSON with the whole answer so far, each time that it grows.
    #[serde(default)]
    stream: bool,
}

/// What is legal after some moves, and who has won.
#[utoipa::path(get, path = "/api/position", tag = "study", params(PositionQuery),
    responses((status = OK, description = "The position.", body = api::Position)))]
async fn get_position(
    State(app): State<App>,
    address: Address,
    Query(query): Query<PositionQuery>,
) -> Result<Json<api::Position>> {
    Ok(Json(views::position(&query.game(&app, address).await?)))
}

/// Read a pasted position.
///
/// For a gamestate, a grid or another board, the answer has one order of moves that leads to it.
#[utoipa::path(post, path = "/api/position", tag = "study", request_body = Pasted,
    responses((status = OK, description = "The position.", body = api::PastedPosition)))]
async fn read_position(
    _permit: SolverPermit,
    LargeJson(Pasted { text, board, zero_based }): LargeJson<Pasted>,
) -> Result<Json<api::PastedPosition>> {
    let default_board = parse_board(board.as_deref())?.unwrap_or_default();
    let options = Options { default_board, zero_based, ..Options::default() };
    let Found { game, has_order } = positions::read(text, options).await?;
    Ok(Json(api::PastedPosition { position: views::position(&game), has_order }))
}

/// What each column leads to with perfect play.
///
/// It needs no token. What is not proven within 3 s is null, and has an `estimate`.
#[utoipa::path(get, path = "/api/analysis", tag = "study", params(PositionQuery, StreamOption),
    responses((status = OK,
        description = "The answer. With `stream=true`, a line for each state on the way to it.",
        content((api::Analysis = "application/json"), (api::Analysis = "application/x-ndjson")))))]
async fn analyse(
    State(app): State<App>,
    address: Address,
    Query(query): Query<PositionQuery>,
    Query(StreamOption { stream }): Query<StreamOption>,
    permit: SolverPermit,
) -> Result<Response> {
    let game = query.game(&app, address).await?;
    let (shared, requester) = (app.clone(), permit.requester.clone());
    let feed = Feed::start(&app, |source| async move {
        let work = shared.scheduler.search(
            &requester,
            game.position().shape(),
            ANALYSIS_TIME,
            move |solver, stop| {
                let publish = |partial: &[Prospect]| {
                    let facts = partial.iter().flat_map(|column| [column.outcome, column.score]);
                    source.publish(facts.flatten().count(), views::analysis(&game, partial, false));
                };
                Ok(views::analysis(
                    &game,
                    &prospects(solver, game.position(), stop, publish)?,
                    true,
                ))
            },
        );
        work.await
    });
    feed.respond(stream, permit).await
}

/// Judge each move of a finished game.
///
/// It needs no token. On boards other than 7×6, what is not proven within 3 s is `unproven`, and has
/// an `estimate`.
#[utoipa::path(get, path = "/api/games/{id}/review", tag = "study",
    params(("id" = String, Path), StreamOption),
    responses((status = OK,
        description = "The answer. With `stream=true`, a line for each state on the way to it.",
        content((api::Review = "application/json"), (api::Review = "application/x-ndjson")))))]
async fn review(
    State(app): State<App>,
    Extension(under_way): Extension<Arc<Reviews>>,
    Path(id): Path<GameId>,
    Query(StreamOption { stream }): Query<StreamOption>,
    permit: SolverPermit,
) -> Result<Response> {
    let game = games::load(&app, &id).await?;
    if game.status != Status::Finished {
        return Err(Error::ReviewTooEarly);
    }
    let subject =
        Subject { game: game.board.clone(), start_ply: game.terms.start_ply(), is_pasted: false };
    reviews::follow(&app, &under_way, &permit.requester, subject).respond(stream, permit).await
}

/// Judge each move of any game, finished or not.
///
/// It needs no token. A board that does not show the order of its moves is refused.
#[utoipa::path(get, path = "/api/review", tag = "study", params(PositionQuery, StreamOption),
    responses((status = OK,
        description = "The answer. With `stream=true`, a line for each state on the way to it.",
        content((api::Review = "application/json"), (api::Review = "application/x-ndjson")))))]
async fn review_moves(
    State(app): State<App>,
    Extension(under_way): Extension<Arc<Reviews>>,
    address: Address,
    Query(query): Query<PositionQuery>,
    Query(StreamOption { stream }): Query<StreamOption>,
    permit: SolverPermit,
) -> Result<Response> {
    let game = query.game_to_review(&app, address).await?;
    let subject = Subject { game, start_ply: 0, is_pasted: true };
    reviews::follow(&app, &under_way, &permit.requester, subject).respond(stream, permit).await
}

/// Judge only the last of some moves, as the coach does.
///
/// It needs no token. On boards other than 7×6, it has 1.5 s.
#[utoipa::path(get, path = "/api/review/last-move", tag = "study", params(PositionQuery),
    responses((status = OK, description = "The move.", body = api::ReviewedMove)))]
async fn review_last_move(
    State(app): State<App>,
    address: Address,
    Query(query): Query<PositionQuery>,
    permit: SolverPermit,
) -> Result<Json<api::ReviewedMove>> {
    let game = query.game_to_review(&app, address).await?;
    Ok(Json(reviews::of_last_move(&app, &permit.requester, &game).await?))
}

/// Suggest your next move against the AI.
#[utoipa::path(post, path = "/api/games/{id}/hint", tag = "study", security(("token" = [])),
    params(("id" = String, Path)),
    responses((status = OK, description = "The move to play.", body = api::Prospect)))]
async fn hint(
    State(app): State<App>,
    Path(id): Path<GameId>,
    permit: SolverPermit,
    _: Json<Empty>,
) -> Result<Json<api::Prospect>> {
    let player = permit.player.as_ref().ok_or(Error::Unauthorized)?;
    let game = games::load(&app, &id).await?;
    match game.seat_of(&player.id) {
        None => return Err(Error::NotAPlayer),
        _ if game.is_online() || game.is_same_device() => {
            return Err(Error::NoHints);
        }
        seat if seat != game.turn() => return Err(Error::NotYourTurn),
        Some(_) => {}
    }
    let position = *game.board.position();
    let best = app.scheduler.search(
        &permit.requester,
        position.shape(),
        HINT_TIME,
        move |solver, stop| advice(solver, &position, stop),
    );
    Ok(Json(views::prospect(&position, &best.await?.ok_or(Error::Busy)?)))
}
