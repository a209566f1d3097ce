//! The web app manifest, with which the site can sit on a phone's home screen.

use axum::{http::header, response::IntoResponse};
use serde_json::json;

use crate::platform::{
    error::{Error, Missing, Result},
    http::{assets, extract::Path},
    messages::Language,
};

/// The colour of a page in the light theme.
const BACKGROUND: &str = "#f6f1e7";

/// Its address names the language, because browsers fetch it without cookies.
pub async fn manifest(Path(tag): Path<String>) -> Result<impl IntoResponse> {
    let language = Language::find(&tag).ok_or(Error::NotFound(Missing::File))?;
    let icon = |name: &str, size: u32, purpose: &str| {
        json!({
            "src": assets::url(&format!("images/{name}.png")),
            "sizes": format!("{size}x{size}"),
            "type": "image/png",
            "purpose": purpose,
        })
    };
    let manifest = json!({
        "id": "/",
        "name": "Fourline",
        "short_name": "Fourline",
        "description": language.t("site-preview").to_string(),
        "lang": language.tag,
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": BACKGROUND,
        "theme_color": BACKGROUND,
        "icons": [
            icon("icon", 192, "any"),
            icon("icon-large", 512, "any"),
            icon("icon-maskable", 512, "maskable"),
        ],
    });
    Ok(([(header::CONTENT_TYPE, "application/manifest+json")], manifest.to_string()))
}
