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

/// A script of messages. It is made when it is first asked for, as most sites use few languages.
type Messages = LazyLock<Served, Box<dyn FnOnce() -> Served + Send>>;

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

/// Styles that pages load together. As one file, they need fewer requests and compress better.
const JOINED_STYLES: [&str; 2] = ["site+masthead+board", "game+icons"];

/// Each file as it is sent, by its name.
static FILES: LazyLock<HashMap<String, Served>> = LazyLock::new(|| {
    let files = Assets::iter().filter_map(|name| {
        let EmbeddedFile { mut data, metadata } = Assets::get(&name)?;
        if name.ends_with(".js") || name.ends_with(".css") {
            data = comments::strip(&String::from_utf8_lossy(&data)).into_bytes().into();
        }
        Some((name.into(), Served { kind: metadata.mimetype().into(), data }))
    });
    let mut files: HashMap<String, Served> = files.collect();
    for names in JOINED_STYLES {
        let sheets = names.split('+').map(|name| &*files[&format!("styles/{name}.css")].data);
        let data = sheets.collect::<Vec<_>>().join(&b'\n').into();
        files.insert(format!("styles/{names}.css"), Served { kind: "text/css".into(), data });
    }
    files
});

/// For each language and kind of page, the messages that the page's scripts need.
static MESSAGES: LazyLock<HashMap<String, Messages>> = LazyLock::new(|| {
    let mut scripts = HashMap::new();
    for (page, folders) in PAGE_KINDS {
        for language in Language::all() {
            let make = move || Served {
                kind: "text/javascript; charset=utf-8".into(),
                data: language.script_for(&scripts_in(folders)).into_bytes().into(),
            };
            scripts.insert(messages_name(language, page), Messages::new(Box::new(make)));
        }
    }
    scripts
});

/// The text of the shared scripts, and of those in these folders.
fn scripts_in(folders: &[&str]) -> String {
    let is_used =
        |path: &str| path.split_once('/').is_none_or(|(folder, _)| folders.contains(&folder));
    let used = FILES.iter().filter(|(name, _)| name.strip_prefix("scripts/").is_some_and(is_used));
    used.map(|(_, file)| String::from_utf8_lossy(&file.data)).collect()
}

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
    let found = FILES.get(&name).or_else(|| MESSAGES.get(&name).map(LazyLock::force));
    let Served { kind, data } = found.ok_or(Error::NotFound(Missing::File))?;
    // During an upgrade, a page from one server may ask another for a version that it lacks.
    let caching =
        if version == *VERSION { "public, max-age=31536000, immutable" } else { "no-store" };
    Ok(([(header::CONTENT_TYPE, kind.as_str()), (header::CACHE_CONTROL, caching)], &**data))
}
