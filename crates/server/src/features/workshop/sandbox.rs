//! The page in which one bot runs. The browser gives it an origin of its own, so it has no cookie,
//! storage or other page within reach, and its policy allows no request at all. The workshop hands
//! it Python's files.

use std::{collections::BTreeMap, sync::LazyLock};

use axum::{
    http::header,
    response::{Html, IntoResponse},
};
use base64::{Engine, prelude::BASE64_STANDARD};
use fourline_rules::Shape;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{code::routes::MOST_CODE_BYTES, packages::routes::url};
use crate::pages::{Frame, board::layout};

const SCRIPT: &str = include_str!("../../../assets/sandbox/frame.js");

/// A worker from a `data:` address inherits this. It imports Pyodide from `blob:` addresses.
static POLICY: LazyLock<String> = LazyLock::new(|| {
    // A browser hashes a script after it has made its line ends alike.
    let hash = BASE64_STANDARD.encode(Sha256::digest(SCRIPT.replace("\r\n", "\n")));
    format!(
        "sandbox allow-scripts; default-src 'none'; \
         script-src 'sha256-{hash}' blob: 'wasm-unsafe-eval'; worker-src data:; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
    )
});

pub async fn page() -> impl IntoResponse {
    let page = format!("<!doctype html><meta charset=\"utf-8\"><script>{SCRIPT}</script>");
    ([(header::CONTENT_SECURITY_POLICY, POLICY.as_str())], Html(page))
}

/// The part of `setup.js` that any page needs to run bots on these boards.
pub fn setup(frame: &Frame, shapes: &[Shape]) -> Value {
    let layouts = shapes.iter().map(|&shape| (shape.to_string(), layout(shape)));
    json!({
        "host": fourline_bots::HOST,
        "pyodide": url("pyodide/"),
        "sandbox": frame.asset("sandbox/"),
        "layouts": BTreeMap::from_iter(layouts),
        "mostCodeBytes": MOST_CODE_BYTES,
    })
}
