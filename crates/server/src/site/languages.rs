//! The public pages' addresses in each language, and the route that the menu of languages sends to.

use axum::{
    Router,
    extract::{Request, State},
    http::{StatusCode, uri::PathAndQuery},
    response::{AppendHeaders, IntoResponse, Redirect, Response},
    routing::{get, post},
};
use tower_service::Service;

use crate::{
    games::App,
    pages::public::{PUBLIC_PAGES, in_language, without_language},
    platform::{
        error::{Error, Missing, Result},
        http::{
            extract::{Path, ReturnTo, is_navigation},
            language::{self, InAddress},
        },
        messages::Language,
    },
};

pub fn picking() -> Router<App> {
    Router::new().route("/language/{tag}", post(pick))
}

/// Serves each public page of `pages` under each language's tag.
pub fn addresses(pages: &Router) -> Router<App> {
    let mut router = Router::new();
    for language in Language::offered() {
        let pages = pages.clone();
        let serve = get(move |State(app), request| serve(app, pages.clone(), language, request));
        for (path, _) in PUBLIC_PAGES {
            router = router.route(&in_language(language, path), serve.clone());
        }
        let home = Redirect::permanent(&in_language(language, "/"));
        router = router.route(&format!("/{}", language.tag), get(async || home));
    }
    router
}

async fn serve(
    app: App,
    mut pages: Router,
    language: &'static Language,
    mut request: Request,
) -> Response {
    let address = request.uri().path_and_query().map_or("/", PathAndQuery::as_str);
    let Ok(plain) = without_language(address).parse() else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    // It is appended, because the page may renew the session's cookie too.
    let visit = is_navigation(request.headers())
        .then(|| AppendHeaders(language::remember_visit(&app, language)));
    *request.uri_mut() = plain;
    request.extensions_mut().insert(InAddress(language));
    (visit, pages.call(request).await).into_response()
}

/// A public page comes back under its language's address, so that it works without cookies too.
async fn pick(
    State(app): State<App>,
    Path(tag): Path<String>,
    ReturnTo(address): ReturnTo,
) -> Result<impl IntoResponse> {
    let picked = Language::offered().iter().find(|language| language.tag == tag);
    let picked = picked.ok_or(Error::NotFound(Missing::Page))?;
    let address = in_language(picked, without_language(&address));
    Ok((language::remember_pick(&app, picked), Redirect::to(&address)))
}
