//! Checks that every request passes, and headers that every response carries.

use std::sync::Arc;

use axum::{
    extract::{Request, State},
    http::{HeaderMap, HeaderValue, header},
    middleware::Next,
    response::{IntoResponse, Response},
};

use super::extract::bearer_token;
use crate::platform::{
    Platform,
    error::{Error, Result},
    limits::Address,
};

const HEADERS: &[(&str, &str)] = &[
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
         connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; \
         frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    // A game's address is its key, so it must not leak to other sites.
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub async fn guard(
    State(platform): State<Arc<Platform>>,
    address: Address,
    request: Request,
    next: Next,
) -> Response {
    let mut response = match admit(&platform, address, &request) {
        Ok(()) => next.run(request).await,
        Err(error) => error.into_response(),
    };
    for &(name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn admit(platform: &Platform, address: Address, request: &Request) -> Result<()> {
    platform.limits.requests.check(&address)?;
    let headers = request.headers();
    let can_act = !request.method().is_safe() || headers.contains_key(header::UPGRADE);
    // A browser adds a cookie to another site's request by itself, but never a bearer token.
    if can_act && bearer_token(headers).is_none() && is_cross_site(platform, headers) {
        return Err(Error::CrossSite);
    }
    Ok(())
}

fn is_cross_site(platform: &Platform, headers: &HeaderMap) -> bool {
    let text = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    match (text("sec-fetch-site"), text("origin")) {
        (Some(relation), _) => !matches!(relation, "same-origin" | "none"),
        // Browsers send no Sec-Fetch-Site over plain HTTP, nor always for a socket.
        (None, Some(origin)) => {
            let host = origin.split_once("://").map(|(_, host)| host);
            let is_own_host =
                host.zip(text("host")).is_some_and(|(a, b)| a.eq_ignore_ascii_case(b));
            !is_own_host && platform.addresses.public.as_deref() != Some(origin)
        }
        (None, None) => false,
    }
}
