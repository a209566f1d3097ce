//! Scripts, styles and pictures, embedded in the binary.

use std::{borrow::Cow, collections::HashMap, sync::LazyLock};

use axum::{
    Router,
    http::header,
    response::{IntoResponse, Redirect},
    routing::get,
};
use rust_embed::{Embed, EmbeddedFile};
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

struct Served {
    kind: String,
    data: Cow<'static, [u8]>,
}

/// Each kind of page, with the folders of `scripts` that it uses. All use those outside any folder.
const PAGE_KINDS: [(&str, &[&str]); 6] = [
    ("game", &["game"]),
    ("study", &["study", "lesson"]),
    // A game's page adds these once the coach is switched on.
    ("coach", &["coach", "lesson"]),
    ("workshop", &["workshop"]),
    // A person's game opens in the event's own document.
    ("event", &["event", "game"]),
    ("bot_event", &["event", "workshop"]),
];

/// Each asset as it is sent, by its name. For each language and kind of page, there is also a script
/// with the messages that its scripts need.
static SERVED: LazyLock<HashMap<String, Served>> = LazyLock::new(|| {
    let (mut served, mut scripts) = (HashMap::new(), HashMap::<String, String>::new());
    for name in Assets::iter() {
        let Some(EmbeddedFile { mut data, metadata }) = Assets::get(&name) else { continue };
        if let Some(path) = name.strip_prefix("scripts/") {
            let folder = path.split_once('/').map_or("", |(folder, _)| folder);
            *scripts.entry(folder.into()).or_default() += &String::from_utf8_lossy(&data);
        }
        if name.ends_with(".js") || name.ends_with(".css") {
            data = comments::strip(&String::from_utf8_lossy(&data)).into_bytes().into();
        }
        served.insert(name.into(), Served { kind: metadata.mimetype().into(), data });
    }
    for (page, folders) in PAGE_KINDS {
        let used: String =
            [""].iter().chain(folders).flat_map(|&key| scripts.get(key).cloned()).collect();
        for language in Language::all() {
            let kind = "text/javascript; charset=utf-8".into();
            let data = language.script_for(&used).into_bytes().into();
            served.insert(messages_name(language, page), Served { kind, data });
        }
    }
    served
});

pub fn messages_name(language: &Language, page: &str) -> String {
    format!("messages/{page}.{}.js", language.tag)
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
    let Served { kind, data } = SERVED.get(&name).ok_or(Error::NotFound(Missing::File))?;
    // During an upgrade, a page from one server may ask another for a version that it lacks.
    let caching =
        if version == *VERSION { "public, max-age=31536000, immutable" } else { "no-store" };
    Ok(([(header::CONTENT_TYPE, kind.as_str()), (header::CACHE_CONTROL, caching)], &**data))
}
