//! What surrounds every page.

use askama::Template;
use axum::{
    extract::{FromRequestParts, Request, State},
    http::{StatusCode, request::Parts},
    middleware::Next,
    response::{Html, IntoResponse, Response},
};
use fourline_api::{Player, PlayerId, PlayerKind};
use url::{Host, Url};

use crate::{
    games::App,
    platform::{
        error::{Error, Result},
        http::{
            assets,
            cookies::{self, SetCookie},
            extract::ReturnTo,
            language::{self, InAddress},
        },
        messages::{Language, Message},
    },
    players::{Caller, TokenHash, expected, sessions},
};

pub struct Frame {
    pub language: &'static Language,
    pub(super) is_language_in_address: bool,
    pub me: Option<Player>,
    /// For links that are sent to other people.
    pub origin: String,
    /// With no language in it.
    pub path: String,
    /// Where to come back to after signing in.
    pub return_to: String,
    /// The session cookie again, about once a day, so that it lasts as long as it is used.
    renewed_cookie: Option<SetCookie>,
}

#[derive(Template)]
#[template(path = "failure.html")]
struct Failure<'a> {
    frame: &'a Frame,
    error: &'a Error,
}

impl Failure<'_> {
    fn heading(&self) -> Message {
        let is_missing = self.error.status() == StatusCode::NOT_FOUND;
        self.frame.t(if is_missing { "failure-missing" } else { "failure-heading" })
    }
}

impl FromRequestParts<App> for Frame {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Response> {
        let Ok(language) = <&Language>::from_request_parts(parts, app).await;
        let frame = Self {
            language,
            is_language_in_address: parts.extensions.get::<InAddress>().is_some(),
            me: None,
            origin: app.addresses.origin(&parts.headers),
            path: parts.uri.path().into(),
            return_to: return_to(parts).await,
            renewed_cookie: None,
        };
        match Option::<Caller>::from_request_parts(parts, app).await {
            Ok(None) => Ok(frame),
            Ok(Some(caller)) => {
                let token = cookies::get(&parts.headers, sessions::COOKIE);
                let token = token
                    .filter(|token| caller.was_renewed && TokenHash::of(token) == caller.session);
                let renewed_cookie = token.map(|token| sessions::set_cookie(app, &token));
                Ok(Self { me: Some(caller.player), renewed_cookie, ..frame })
            }
            Err(error) => Err(frame.failure(error)),
        }
    }
}

/// Middleware for pages. An error that a route did not show as a page would reach a person as JSON.
pub async fn show_errors_as_pages(
    State(app): State<App>,
    request: Request,
    next: Next,
) -> Response {
    let (mut parts, body) = request.into_parts();
    let response = next.run(Request::from_parts(parts.clone(), body)).await;
    let Some(error) = response.extensions().get::<Error>().cloned() else { return response };
    let frame = Frame::from_request_parts(&mut parts, &app).await;
    frame.map_or_else(|failure| failure, |frame| frame.failure(error))
}

impl Frame {
    pub fn t(&self, id: &'static str) -> Message {
        self.language.t(id)
    }

    /// The messages for the scripts of a kind of page, as `assets` lists them.
    pub fn messages_script(&self, kind: &str) -> String {
        assets::url(&assets::messages_name(self.language, kind))
    }

    /// What this page's requests give as `as`, so that they act only as its player.
    pub fn drawn_for(&self) -> String {
        expected::label(self.me.as_ref())
    }

    pub fn asset(&self, name: &str) -> String {
        assets::url(name)
    }

    pub fn my_id(&self) -> Option<&PlayerId> {
        self.me.as_ref().map(|me| &me.id)
    }

    pub fn is_signed_in(&self) -> bool {
        self.me.as_ref().is_some_and(|me| me.kind == PlayerKind::Account)
    }

    /// Whether `origin` is an address that other devices cannot reach.
    pub fn links_work_only_here(&self) -> bool {
        Url::parse(&self.origin).is_ok_and(|url| match url.host() {
            Some(Host::Ipv4(ip)) => ip.is_loopback(),
            Some(Host::Ipv6(ip)) => ip.is_loopback(),
            host => host == Some(Host::Domain("localhost")),
        })
    }

    /// The sign-in page, set to come back to this one.
    pub fn sign_in_link(&self) -> String {
        let here = url::form_urlencoded::byte_serialize(self.return_to.as_bytes());
        format!("/sign-in?return_to={}", String::from_iter(here))
    }

    /// The page, or one that says why there is none.
    pub fn show(&self, page: Result<impl Template>) -> Response {
        let page = page.map_or_else(|error| self.failure(error), |page| self.render(&page));
        (self.renewed_cookie.clone(), page).into_response()
    }

    pub fn failure(&self, error: Error) -> Response {
        (error.status(), error.headers(), self.render(&Failure { frame: self, error: &error }))
            .into_response()
    }

    fn render(&self, page: &impl Template) -> Response {
        page.render().map_or_else(
            |error| {
                tracing::error!(%error, "a page could not be rendered");
                StatusCode::INTERNAL_SERVER_ERROR.into_response()
            },
            |html| (language::page_headers(self.language), Html(html)).into_response(),
        )
    }
}

/// This page or, for the pages of a sign-in, the one that it began on.
async fn return_to(parts: &mut Parts) -> String {
    match parts.uri.path() {
        "/sign-in" | "/auth/start" | "/auth/callback" => {
            let named = ReturnTo::from_request_parts(parts, &()).await;
            named.map_or("/".into(), |ReturnTo(path)| path)
        }
        _ => parts.uri.path_and_query().map_or("/".into(), ToString::to_string),
    }
}
