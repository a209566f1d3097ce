//! The routes of all features, under what they share.

use axum::{
    Router,
    extract::{DefaultBodyLimit, State},
    middleware,
    routing::{any, get},
};
use tower_http::compression::CompressionLayer;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{app::App, openapi, pages};
use crate::{
    features::{accounts, bots, lobby, puzzles, study},
    games,
    platform::{
        error::{Error, Missing, Result},
        http::{assets, extract, guard, observe},
        limits,
        store::sql,
    },
    players,
};

pub fn router(app: &App) -> Router {
    let (api, document) = OpenApiRouter::new()
        .routes(routes!(health))
        .merge(players::routes::routes())
        .merge(games::routes::routes())
        .routes(routes!(crate::features::play::create::create_game))
        .merge(accounts::routes::routes())
        .merge(lobby::routes::routes())
        .merge(bots::routes::routes())
        .merge(study::routes::routes())
        .merge(puzzles::routes::routes())
        .split_for_parts();
    let document = openapi::complete(document);
    let wrong_method = async || Error::WrongMethod;
    // Games are too small to gain from compression.
    let compressed = pages::routes()
        .merge(assets::routes())
        .merge(accounts::openid::routes())
        .route("/api/openapi.json", get(async move || extract::Json(document)))
        .layer(CompressionLayer::new());
    api.route("/api/{*rest}", any(async || Error::NotFound(Missing::Route)))
        .merge(bots::aigaming::routes())
        .route("/metrics", get(observe::metrics))
        .merge(compressed)
        .method_not_allowed_fallback(wrong_method)
        .layer(DefaultBodyLimit::max(limits::BODY_BYTES))
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .layer(middleware::from_fn(observe::record))
        .with_state(app.clone())
}

/// Whether this server can serve.
#[utoipa::path(get, path = "/healthz", tag = "operations", responses((status = OK, body = String)))]
async fn health(State(app): State<App>) -> Result<&'static str> {
    app.store.rows(sql!("SELECT ended_at FROM outage")).await?;
    Ok("ok\n")
}
