//! Reading requests, with refusals in the API's own format.

use std::net::SocketAddr;

use axum::{
    body::Bytes,
    extract::{self, ConnectInfo, FromRequest, FromRequestParts, Request},
    http::{HeaderMap, StatusCode, header, request::Parts},
    response::{IntoResponse, Response},
};
use cookie::Cookie;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    app::App,
    error::{Error, Result},
    limits::{self, Address},
};

/// A JSON body, whatever its declared type. No body at all reads as `{}`.
pub struct Json<T>(pub T);

#[derive(Deserialize)]
pub struct Empty {}

pub struct Path<T>(pub T);

pub struct Query<T>(pub T);

pub fn parse_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii();
    let refuse =
        |cause| Error::malformed("malformed", format!("The JSON cannot be read: {cause}."));
    match text.first() {
        None => serde_json::from_slice(b"{}").map_err(|error| refuse(error.to_string())),
        Some(b'{') => serde_json::from_slice(text).map_err(|error| refuse(error.to_string())),
        Some(_) => Err(refuse("it must be an object, in braces".into())),
    }
}

impl<T: DeserializeOwned> FromRequest<App> for Json<T> {
    type Rejection = Error;

    async fn from_request(request: Request, app: &App) -> Result<Self> {
        let bytes =
            Bytes::from_request(request, app).await.map_err(|error| match error.status() {
                status @ StatusCode::PAYLOAD_TOO_LARGE => {
                    let message =
                        format!("A request can have at most {} bytes.", limits::BODY_BYTES);
                    Error::new(status, "too_large", message)
                }
                _ => Error::malformed("malformed", error),
            })?;
        parse_json(&bytes).map(Self)
    }
}

impl<T: Serialize> IntoResponse for Json<T> {
    fn into_response(self) -> Response {
        axum::Json(self.0).into_response()
    }
}

impl<T: DeserializeOwned + Send> FromRequestParts<App> for Path<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let path = extract::Path::from_request_parts(parts, app).await;
        path.map(|path| Self(path.0)).map_err(|_| Error::not_found("address"))
    }
}

impl<T: DeserializeOwned> FromRequestParts<App> for Query<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self> {
        let query = extract::Query::try_from_uri(&parts.uri);
        query.map(|query| Self(query.0)).map_err(|error| Error::malformed("malformed", error))
    }
}

impl FromRequestParts<App> for Address {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self> {
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
        Ok(peer.expect("the listener records each peer").ip().into())
    }
}

pub fn bearer_token(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// Other programs on the same host may have set cookies that are not ASCII, so those are skipped.
pub fn cookie(headers: &HeaderMap, name: &str) -> Option<String> {
    let lines = headers.get_all(header::COOKIE).iter();
    lines
        .flat_map(|line| Cookie::split_parse(String::from_utf8_lossy(line.as_bytes())))
        .flatten()
        .find(|cookie| cookie.name() == name)
        .map(|cookie| cookie.value().into())
}
