//! Checks that every request passes, and headers that every response carries.

use std::net::IpAddr;

use axum::{
    Router,
    extract::Request,
    http::{HeaderMap, HeaderName, HeaderValue, header},
    response::{IntoResponse, Response},
};
use hyper::body::Incoming;
use tower_service::Service;

use super::{
    extract::{Client, bearer_token, is_navigation},
    language, observe,
};
use crate::platform::{
    Platform,
    error::{Error, Result},
    limits::Address,
};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data:; manifest-src 'self'; base-uri 'none'; form-action 'self'; \
    frame-ancestors 'none'; frame-src 'self'; connect-src 'self'";

static HEADERS: [(HeaderName, HeaderValue); 4] = [
    (header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY)),
    (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
    // A game's address is its key, so it must not leak to other sites.
    (header::REFERRER_POLICY, HeaderValue::from_static("same-origin")),
    (header::CACHE_CONTROL, HeaderValue::from_static("no-store")),
];

/// Passes a request on if it is allowed, and adds the security headers that the answer lacks.
///
/// The listener calls this itself. As a layer of the router, it would be cloned and boxed for each
/// request.
pub async fn guard(
    platform: &Platform,
    router: &Router,
    peer: IpAddr,
    mut request: Request<Incoming>,
) -> Response {
    let address = platform.addresses.client(peer, request.headers()).into();
    request.extensions_mut().insert(Client { peer, address });
    let headers = request.headers();
    let page_language = language::of_page(headers);
    let is_page = is_navigation(headers) && !request.uri().path().starts_with("/api/");
    let page_policy = is_page.then(|| policy_with_sockets(platform, headers)).flatten();

    let mut response = match admit(platform, address, &request) {
        Ok(()) => router.clone().call(request).await.into_response(),
        // A whole page would cost too much for a caller who is being refused.
        Err(error) if is_page => {
            let words = error.wording(language::preferred(headers)).to_string();
            observe::refused((error.status(), error.headers(), words).into_response())
        }
        Err(error) => observe::refused(error.into_response()),
    };
    if let Some((error, language)) = response.extensions().get::<Error>().zip(page_language) {
        response = error.response_for_script(language);
    }
    if let Some(policy) = page_policy {
        response.headers_mut().entry(header::CONTENT_SECURITY_POLICY).or_insert(policy);
    }
    for (name, value) in &HEADERS {
        response.headers_mut().entry(name).or_insert_with(|| value.clone());
    }
    response
}

/// Before iOS 15.4, Safari does not count the site's own sockets as `'self'`.
fn policy_with_sockets(platform: &Platform, headers: &HeaderMap) -> Option<HeaderValue> {
    let origin = platform.addresses.own_origin(headers).replacen("http", "ws", 1);
    let is_plain = origin.bytes().all(|c| c.is_ascii_alphanumeric() || b".-:/".contains(&c));
    format!("{POLICY} {origin}").parse().ok().filter(|_| is_plain)
}

fn admit(platform: &Platform, address: Address, request: &Request<Incoming>) -> Result<()> {
    platform.limits.check_request(address, request.uri().path())?;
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
