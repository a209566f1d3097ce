//! What surrounds every page.

use askama::Template;
use axum::{
    extract::FromRequestParts,
    http::{StatusCode, request::Parts},
    response::{Html, IntoResponse, Response},
};
use fourline_api::{Player, PlayerId, PlayerKind};

use crate::{
    games::App,
    platform::{
        error::{Error, Result},
        http::{
            assets,
            cookies::{self, SetCookie},
        },
    },
    players::{Caller, TokenHash, sessions},
};

pub struct Frame {
    pub me: Option<Player>,
    /// For links that are sent to other people.
    pub origin: String,
    pub path: String,
    query: Option<String>,
    /// The session cookie again, about once a day, so that it lasts as long as it is used.
    renewed_cookie: Option<SetCookie>,
}

#[derive(Template)]
#[template(path = "failure.html")]
struct Failure<'a> {
    frame: &'a Frame,
    error: &'a Error,
}

impl FromRequestParts<App> for Frame {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Response> {
        let frame = Self {
            me: None,
            origin: app.addresses.origin(&parts.headers),
            path: parts.uri.path().into(),
            query: parts.uri.query().map(Into::into),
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

impl Frame {
    pub fn asset(&self, name: &str) -> String {
        assets::url(name)
    }

    pub fn my_id(&self) -> Option<&PlayerId> {
        self.me.as_ref().map(|me| &me.id)
    }

    pub fn is_signed_in(&self) -> bool {
        self.me.as_ref().is_some_and(|me| me.kind == PlayerKind::Account)
    }

    /// The sign-in page, set to come back to this one.
    pub fn sign_in_link(&self) -> String {
        let here = match &self.query {
            _ if self.path == "/sign-in" || self.path.starts_with("/auth/") => "/".into(),
            Some(query) => format!("{}?{query}", self.path),
            None => self.path.clone(),
        };
        format!(
            "/sign-in?return_to={}",
            String::from_iter(url::form_urlencoded::byte_serialize(here.as_bytes()))
        )
    }

    /// The page, or one that says why there is none.
    pub fn show(&self, page: Result<impl Template>) -> Response {
        let page = page.map_or_else(|error| self.failure(error), |page| render(&page));
        (self.renewed_cookie.clone(), page).into_response()
    }

    pub fn failure(&self, error: Error) -> Response {
        (error.status(), error.headers(), render(&Failure { frame: self, error: &error }))
            .into_response()
    }
}

fn render(page: &impl Template) -> Response {
    page.render().map_or_else(
        |error| {
            tracing::error!(%error, "a page could not be rendered");
            StatusCode::INTERNAL_SERVER_ERROR.into_response()
        },
        |html| Html(html).into_response(),
    )
}
