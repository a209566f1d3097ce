//! The page in which one bot runs. The browser gives it an origin of its own, so it has no cookie,
//! storage or other page within reach, and its policy allows no request at all. The workshop hands
//! it Python's files.

use std::sync::LazyLock;

use axum::{
    http::header,
    response::{Html, IntoResponse},
};
use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};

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
