//! Which language a request is answered in.

use std::{convert::Infallible, time::Duration};

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, HeaderName, header, request::Parts},
};

use super::cookies::{self, SetCookie};
use crate::platform::{Platform, messages::Language};

/// Names the language of the page whose script sent a request.
const PAGE_HEADER: &str = "fourline-language";
/// The language that was picked from the menu.
const PICKED_COOKIE: &str = "fourline_language";
/// The language of the last address that named one. It lasts until the browser is closed, so that a
/// link to `/de/` also gives a game in German.
const VISITED_COOKIE: &str = "fourline_visit_language";
/// Browsers keep no cookie for longer.
const PICK_LIFETIME: Duration = Duration::from_secs(400 * 24 * 60 * 60);

/// An extension of a request whose address names its language, as `/de/rules` does.
#[derive(Clone, Copy)]
pub struct InAddress(pub &'static Language);

impl<S: Send + Sync> FromRequestParts<S> for &'static Language {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let named = parts.extensions.get().map(|InAddress(language)| *language);
        Ok(named.or_else(|| of_page(&parts.headers)).unwrap_or_else(|| preferred(&parts.headers)))
    }
}

/// The language of the page whose script sent this request, if one did.
pub fn of_page(headers: &HeaderMap) -> Option<&'static Language> {
    Language::find(headers.get(PAGE_HEADER)?.to_str().ok()?)
}

/// The visitor's pick, or else the language of the address that they came by, or else the browser's.
pub fn preferred(headers: &HeaderMap) -> &'static Language {
    let stored = |name| Language::find(&cookies::get(headers, name)?);
    let accepted = || first_accepted(headers.get(header::ACCEPT_LANGUAGE)?.to_str().ok()?);
    let found = stored(PICKED_COOKIE).or_else(|| stored(VISITED_COOKIE)).or_else(accepted);
    found.unwrap_or_else(Language::english)
}

/// Tells a cache that ignores `no-store` what a page's language depends on.
pub fn page_headers(language: &Language) -> [(HeaderName, &str); 2] {
    let causes = "accept-language, cookie, fourline-language";
    [(header::CONTENT_LANGUAGE, &language.tag), (header::VARY, causes)]
}

pub fn remember_pick(platform: &Platform, language: &Language) -> SetCookie {
    cookies::set(platform, PICKED_COOKIE, &language.tag, PICK_LIFETIME)
}

pub fn remember_visit(platform: &Platform, language: &Language) -> SetCookie {
    cookies::set_until_closed(platform, VISITED_COOKIE, &language.tag)
}

/// The most wanted language of an `Accept-Language` list that there is a catalogue for.
fn first_accepted(list: &str) -> Option<&'static Language> {
    let weighted = list.split(',').filter_map(|entry| {
        let (tag, weight) = entry.split_once(';').unwrap_or((entry, "q=1"));
        let weight: f32 = weight.split_once('=')?.1.trim().parse().ok()?;
        Some((Language::closest(tag.trim())?, weight)).filter(|_| weight > 0.0)
    });
    // Of equals, `max_by` takes the last.
    weighted.rev().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(language, _)| language)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_most_wanted_language_that_we_have_is_taken() {
        for (list, tag) in [
            ("de-AT,de;q=0.9,en;q=0.8", Some("de")),
            ("PT-ao", Some("pt")),
            ("es-419", Some("es")),
            ("zh-Hans-CN", Some("zh")),
            ("tlh, ko-KR, ja", Some("ko")),
            ("en;q=0.3, fr-CA ; q=0.8", Some("fr")),
            ("en-GB,fr", Some("en")),
            ("ja;q=0, tlh", None),
            ("*, de;q=many,,;", None),
        ] {
            assert_eq!(super::first_accepted(list).map(|found| &*found.tag), tag, "{list}");
        }
    }
}
