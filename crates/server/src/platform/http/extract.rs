//! Reading requests, with refusals in the API's own format.

use axum::http::HeaderValue;
use axum::{
    body::{Bytes, to_bytes},
    extract::{self, FromRequest, FromRequestParts, Request},
    http::{HeaderMap, header, request::Parts},
    response::{IntoResponse, Response},
};
use fourline_rules::{Game, Shape};
use http_body_util::LengthLimitError;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::platform::{
    error::{Error, Missing, Result},
    limits::{self, Address},
};

/// Who sent a request.
#[derive(Clone, Copy)]
pub struct Client {
    /// The other end of the connection, which may be a proxy.
    pub peer: std::net::IpAddr,
    pub address: Address,
}

/// A JSON body, whatever its declared type. No body at all reads as `{}`.
pub struct Json<T>(pub T);

/// The same, with a higher limit on its size.
pub struct LargeJson<T>(pub T);

#[derive(Deserialize)]
pub struct Empty {}

pub struct Path<T>(pub T);

pub struct Query<T>(pub T);

/// The `return_to` of a query: a place on this site, `/` if it names none.
pub struct ReturnTo(pub String);

pub fn parse_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii();
    let text = match text.first() {
        None => b"{}",
        Some(b'{') => text,
        Some(_) => return Err(Error::NotAnObject),
    };
    serde_json::from_slice(text).map_err(|error| Error::Malformed(error.to_string()))
}

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Json<T> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        parse_json(&read_body(request, limits::BODY_BYTES).await?).map(Self)
    }
}

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for LargeJson<T> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        parse_json(&read_body(request, limits::LARGE_BODY_BYTES).await?).map(Self)
    }
}

async fn read_body(request: Request, limit: usize) -> Result<Bytes> {
    let body = tokio::time::timeout(limits::BODY_TIME, to_bytes(request.into_body(), limit));
    body.await.map_err(|_| Error::TooSlow)?.map_err(|error| match error.into_inner() {
        cause if cause.is::<LengthLimitError>() => Error::TooLarge { bytes: limit },
        cause => Error::Malformed(cause.to_string()),
    })
}

impl<T: Serialize> IntoResponse for Json<T> {
    fn into_response(self) -> Response {
        // Room for a game, so that the usual answer is written without growing.
        let mut body = Vec::with_capacity(1024);
        serde_json::to_writer(&mut body, &self.0).expect("answers are plain data");
        let mut response = Response::new(body.into());
        response
            .headers_mut()
            .insert(header::CONTENT_TYPE, HeaderValue::from_static("application/json"));
        response
    }
}

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Path<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let path = extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0)).map_err(|_| Error::NotFound(Missing::Address))
    }
}

impl<T: DeserializeOwned, S: Send + Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let query = extract::Query::try_from_uri(&parts.uri);
        query.map(|query| Self(query.0)).map_err(|error| Error::Malformed(error.to_string()))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for ReturnTo {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let mut query =
            url::form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes());
        let path = query.find(|(key, _)| key == "return_to").map_or("/".into(), |(_, path)| path);
        // Browsers read a backslash as a slash and skip tabs, either of which could make "//host".
        let is_plain =
            path.len() < 2000 && path.bytes().all(|c| c.is_ascii_graphic() && c != b'\\');
        if is_plain && path.starts_with('/') && !path.starts_with("//") {
            Ok(Self(path.into()))
        } else {
            Err(Error::BadReturnAddress)
        }
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Address {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        Ok(parts.extensions.get::<Client>().expect("the listener names each client").address)
    }
}

pub fn parse_board(text: Option<&str>) -> Result<Option<Shape>> {
    Ok(text.map(str::parse::<Shape>).transpose()?)
}

pub fn parse_game(shape: Shape, moves: Option<&str>) -> Result<Game> {
    Ok(Game::parse(shape, moves.unwrap_or_default())?)
}

pub fn bearer_token(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// Whether a browser is opening a page, and not fetching something for one.
pub fn is_navigation(headers: &HeaderMap) -> bool {
    headers.get(header::ACCEPT).is_some_and(|kinds| kinds.as_bytes().starts_with(b"text/html"))
}
