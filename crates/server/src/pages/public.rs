//! The pages that search engines may list. Each also has an address in every language.

use super::Frame;
use crate::platform::messages::{Language, Message};

/// Each page's path, and the id of its description.
pub const PUBLIC_PAGES: [(&str, &str); 13] = [
    ("/", "site-preview"),
    ("/rules", "description-rules"),
    ("/strategy", "description-strategy"),
    ("/puzzles", "description-puzzles"),
    ("/analysis", "analysis-preview"),
    ("/review", "description-review"),
    ("/watch", "description-watch"),
    ("/leaderboard", "description-leaderboard"),
    ("/bots", "description-bots"),
    ("/workshop", "description-workshop"),
    ("/events", "description-events"),
    ("/join", "description-join"),
    ("/privacy", "description-privacy"),
];

/// An address on this site, with a language put in it if it is a public page's.
pub fn in_language(language: &Language, address: &str) -> String {
    let path = address.split(['?', '#']).next().unwrap_or_default();
    if description(path).is_some() { format!("/{}{address}", language.tag) } else { address.into() }
}

/// A page's `hreflang` values, each with its path. The plain path follows the visitor's language.
pub fn alternates(path: &str) -> Vec<(&'static str, String)> {
    let named = Language::offered().iter().map(|each| (&*each.tag, in_language(each, path)));
    named.chain([("x-default", path.into())]).collect()
}

fn description(path: &str) -> Option<&'static str> {
    PUBLIC_PAGES.iter().find(|(public, _)| *public == path).map(|(_, id)| *id)
}

impl Frame {
    pub fn description(&self) -> Message {
        self.t(description(&self.path).unwrap_or("site-preview"))
    }

    /// None for a private page, or for one whose query makes it another, as a position does.
    pub fn alternates(&self) -> Vec<(&'static str, String)> {
        if description(&self.return_to).is_some() && self.return_to == self.path {
            alternates(&self.path)
        } else {
            Vec::new()
        }
    }

    /// A link from this page, which names a language if this page's own address does.
    pub fn link(&self, address: &str) -> String {
        if self.is_language_in_address {
            in_language(self.language, address)
        } else {
            address.into()
        }
    }
}
