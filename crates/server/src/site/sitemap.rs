//! What search engines read to find the public pages.

use askama::Template;
use axum::{
    Router,
    extract::State,
    http::{HeaderMap, header},
    response::IntoResponse,
    routing::get,
};

use crate::{
    games::App,
    pages::public::{PUBLIC_PAGES, alternates},
};

#[derive(Template)]
#[template(path = "sitemap.xml")]
struct Sitemap {
    origin: String,
}

pub fn routes() -> Router<App> {
    Router::new().route("/sitemap.xml", get(sitemap)).route("/robots.txt", get(robots))
}

async fn sitemap(State(app): State<App>, headers: HeaderMap) -> impl IntoResponse {
    let sitemap = Sitemap { origin: app.addresses.origin(&headers) };
    ([(header::CONTENT_TYPE, "application/xml; charset=utf-8")], sitemap.to_string())
}

async fn robots(State(app): State<App>, headers: HeaderMap) -> String {
    let origin = app.addresses.origin(&headers);
    format!("User-agent: *\nDisallow: /api/\n\nSitemap: {origin}/sitemap.xml\n")
}
