//! The public pages' addresses in each language, and the route that the menu of languages sends to.

use axum::{
    Router,
    extract::{Request, State},
    http::{StatusCode, uri::PathAndQuery},
    response::{AppendHeaders, IntoResponse, Redirect, Response},
    routing::{any, get, post},
};
use tower_service::Service;

use crate::{
    games::App,
    pages::public::{PUBLIC_PAGES, in_language},
    platform::{
        error::{Error, Missing, Result},
        http::{
            cookies::SetCookie,
            extract::{Path, is_navigation},
            language::{self, InAddress},
        },
        messages::Language,
    },
};

/// Each public page of `pages` is served under each language's tag.
pub fn routes(pages: &Router) -> Router<App> {
    let mut router = Router::new().route("/language/{tag}", post(pick));
    for language in Language::offered() {
        let pages = pages.clone();
        let serve = any(move |State(app), request| serve(app, pages.clone(), language, request));
        for (path, _) in PUBLIC_PAGES {
            router = router.route(&in_language(language, path), serve.clone());
        }
        let redirect = get(async move |State(app), request| redirect(&app, language, &request));
        for rest in ["", "/{*rest}"] {
            router = router.route(&format!("/{}{rest}", language.tag), redirect.clone());
        }
    }
    router
}

async fn serve(
    app: App,
    mut pages: Router,
    language: &'static Language,
    mut request: Request,
) -> Response {
    let Ok(plain) = without_tag(language, &request).parse() else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let visit = visit_cookie(&app, language, &request);
    *request.uri_mut() = plain;
    request.extensions_mut().insert(InAddress(language));
    (visit, pages.call(request).await).into_response()
}

/// Any other address loses its language, which the cookie then holds. So `/de/game/ID` works too.
fn redirect(app: &App, language: &Language, request: &Request) -> Response {
    // Two slashes would lead to another site, and browsers read a backslash as a slash.
    let address = format!("/{}", without_tag(language, request).trim_start_matches(['/', '\\']));
    let redirect = Redirect::temporary(&in_language(language, &address));
    (visit_cookie(app, language, request), redirect).into_response()
}

/// The path and the query of a request that was routed by this language's tag.
fn without_tag<'a>(language: &Language, request: &'a Request) -> &'a str {
    let address = request.uri().path_and_query().map_or("", PathAndQuery::as_str);
    address.get("/".len() + language.tag.len()..).unwrap_or_default()
}

/// It is appended, because the page may renew the session's cookie too.
fn visit_cookie(
    app: &App,
    language: &Language,
    request: &Request,
) -> Option<AppendHeaders<SetCookie>> {
    is_navigation(request.headers()).then(|| AppendHeaders(language::remember_visit(app, language)))
}

async fn pick(State(app): State<App>, Path(tag): Path<String>) -> Result<impl IntoResponse> {
    let picked = Language::offered().iter().find(|language| language.tag == tag);
    let picked = picked.ok_or(Error::NotFound(Missing::Page))?;
    Ok((StatusCode::NO_CONTENT, language::remember_pick(&app, picked)))
}
