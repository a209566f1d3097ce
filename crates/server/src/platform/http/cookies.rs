use std::time::Duration;

use axum::http::{HeaderMap, HeaderName, header};
use cookie::{Cookie, CookieBuilder, SameSite};

use crate::platform::Platform;

pub type SetCookie = [(HeaderName, String); 1];

/// Other programs on the same host may have set cookies that are not ASCII, so those are skipped.
pub fn get(headers: &HeaderMap, name: &str) -> Option<String> {
    let lines = headers.get_all(header::COOKIE).iter();
    lines
        .flat_map(|line| Cookie::split_parse(String::from_utf8_lossy(line.as_bytes())))
        .flatten()
        .find(|cookie| cookie.name() == name && !cookie.value().is_empty())
        .map(|cookie| cookie.value().into())
}

pub fn set(platform: &Platform, name: &str, value: &str, lifetime: Duration) -> SetCookie {
    let cookie = build(platform, name, value).max_age(lifetime.try_into().unwrap_or_default());
    [(header::SET_COOKIE, cookie.to_string())]
}

pub fn set_until_closed(platform: &Platform, name: &str, value: &str) -> SetCookie {
    [(header::SET_COOKIE, build(platform, name, value).to_string())]
}

/// It is `Secure` only behind HTTPS, so that it works on a LAN.
fn build<'a>(platform: &Platform, name: &'a str, value: &'a str) -> CookieBuilder<'a> {
    Cookie::build((name, value))
        .path("/")
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(platform.addresses.is_https())
}
