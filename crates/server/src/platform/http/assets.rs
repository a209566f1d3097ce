//! Scripts, styles and pictures, embedded in the binary.

use std::sync::LazyLock;

use axum::{
    Router,
    http::header,
    response::{IntoResponse, Redirect},
    routing::get,
};
use rust_embed::Embed;
use sha2::{Digest, Sha256};

use super::extract::Path;
use crate::platform::error::{Error, Missing, Result};

#[derive(Embed)]
#[folder = "assets"]
struct Assets;

/// Changes whenever any asset does, so browsers may keep them for good.
static VERSION: LazyLock<String> = LazyLock::new(|| {
    let files = Assets::iter().filter_map(|name| Assets::get(&name));
    let all = files.fold(Sha256::new(), |all, file| all.chain_update(file.metadata.sha256_hash()));
    hex::encode(&all.finalize()[..5])
});

pub fn url(name: &str) -> String {
    format!("/assets/{}/{name}", *VERSION)
}

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/assets/{version}/{*name}", get(asset))
        .route("/favicon.ico", get(async || Redirect::temporary(&url("images/icon.png"))))
}

async fn asset(Path((version, name)): Path<(String, String)>) -> Result<impl IntoResponse> {
    let file = Assets::get(&name).ok_or(Error::NotFound(Missing::File))?;
    // During an upgrade, a page from one server may ask another for a version that it lacks.
    let caching =
        if version == *VERSION { "public, max-age=31536000, immutable" } else { "no-store" };
    let kind = file.metadata.mimetype().to_owned();
    Ok(([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, caching.into())], file.data))
}
