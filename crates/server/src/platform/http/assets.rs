//! Scripts, styles and pictures, embedded in the binary.

use std::{collections::HashMap, sync::LazyLock};

use axum::{
    Router,
    http::header,
    response::{IntoResponse, Redirect},
    routing::get,
};
use rust_embed::Embed;
use sha2::{Digest, Sha256};

use super::{comments, extract::Path};
use crate::platform::{
    error::{Error, Missing, Result},
    messages::Language,
};

#[derive(Embed)]
#[folder = "assets"]
struct Assets;

/// Changes whenever any asset does, so browsers may keep them for good.
static VERSION: LazyLock<String> = LazyLock::new(|| {
    let files = Assets::iter().filter_map(|name| Assets::get(&name));
    let all = files.fold(Sha256::new(), |all, file| all.chain_update(file.metadata.sha256_hash()));
    hex::encode(&all.finalize()[..5])
});

/// For each language, under its asset's name, a script with the messages that scripts name.
static MESSAGE_SCRIPTS: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
    let scripts = Assets::iter().filter(|name| name.starts_with("scripts/"));
    let files = scripts.filter_map(|name| Assets::get(&name));
    let source: String =
        files.map(|file| String::from_utf8_lossy(&file.data).into_owned()).collect();
    let script = |language: &Language| (messages_name(language), language.script_for(&source));
    Language::all().iter().map(script).collect()
});

pub fn messages_name(language: &Language) -> String {
    format!("messages/{}.js", language.tag)
}

pub fn url(name: &str) -> String {
    format!("/assets/{}/{name}", *VERSION)
}

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/assets/{version}/{*name}", get(asset))
        .route("/favicon.ico", get(async || Redirect::temporary(&url("images/icon.png"))))
}

async fn asset(Path((version, name)): Path<(String, String)>) -> Result<impl IntoResponse> {
    let (kind, data) = match Assets::get(&name) {
        Some(file) if name.ends_with(".js") || name.ends_with(".css") => {
            let code = comments::strip(&String::from_utf8_lossy(&file.data));
            (file.metadata.mimetype().to_owned(), code.into_bytes().into())
        }
        Some(file) => (file.metadata.mimetype().to_owned(), file.data),
        None => {
            let script = MESSAGE_SCRIPTS.get(&name).ok_or(Error::NotFound(Missing::File))?;
            ("text/javascript; charset=utf-8".into(), script.as_bytes().into())
        }
    };
    // During an upgrade, a page from one server may ask another for a version that it lacks.
    let caching =
        if version == *VERSION { "public, max-age=31536000, immutable" } else { "no-store" };
    Ok(([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, caching.into())], data))
}
