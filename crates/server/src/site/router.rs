//! The routes of all features, under what they share.

use axum::{
    Extension, Router, middleware,
    routing::{any, get},
};
use tower_http::compression::CompressionLayer;
use utoipa_axum::router::OpenApiRouter;

use super::{
    config::Config,
    home, languages, manifest, openapi, operations,
    privacy::{self, PrivacyUrl},
    profile, rules, sitemap,
};
use crate::{
    games::App,
    pages::frame::show_errors_as_pages,
    platform::{
        error::{Error, Missing},
        http::{assets, observe},
    },
    players,
};

pub fn router(app: &App, config: &Config, api: OpenApiRouter<App>, pages: Router<App>) -> Router {
    let api = api
        .merge(players::routes::routes().with_state(app.players.clone()))
        .merge(operations::routes(config));
    let (api, document) = api.split_for_parts();
    let pages = Router::new()
        .route("/", get(home::page))
        .route("/privacy", get(privacy::page))
        .layer(Extension(PrivacyUrl(config.privacy_url.clone())))
        .route("/player/{who}", get(profile::page))
        .route("/rules", get(rules::page))
        .merge(pages)
        .fallback(async || Error::NotFound(Missing::Page))
        .method_not_allowed_fallback(async || Error::WrongMethod)
        .layer(middleware::from_fn_with_state(app.clone(), show_errors_as_pages));
    // Games are too small to gain from compression.
    let compressed = languages::routes(&pages.clone().with_state(app.clone()))
        .merge(pages)
        .route("/manifest/{tag}", get(manifest::manifest))
        .merge(sitemap::routes())
        .merge(assets::routes())
        .merge(openapi::routes(document))
        .layer(CompressionLayer::new());
    api.route("/api/{*rest}", any(async || Error::NotFound(Missing::Route)))
        .merge(compressed)
        .method_not_allowed_fallback(async || Error::WrongMethod)
        .layer(middleware::from_fn(observe::record))
        .with_state(app.clone())
}
