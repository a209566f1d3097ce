use std::{borrow::Cow, collections::HashSet, sync::LazyLock};

use axum::http::{HeaderMap, header};
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use super::{
    pseudo,
    scripts::{self, Transform},
};

pub(super) const ENGLISH: &str = concat!(
    include_str!("../../../assets/locales/en.ftl"),
    include_str!("../../../assets/report/en.ftl"),
);

/// The first is the default.
static LANGUAGES: LazyLock<[Language; 2]> = LazyLock::new(|| {
    [
        Language::new("en", ENGLISH, |text| text.into()),
        Language::new(pseudo::TAG, ENGLISH, pseudo::lengthen),
    ]
});

/// One language's catalogue.
pub struct Language {
    /// As in `lang` and `Accept-Language`.
    pub tag: &'static str,
    source: &'static str,
    transform: Transform,
    bundle: FluentBundle<FluentResource>,
}

impl Language {
    fn new(tag: &'static str, source: &'static str, transform: Transform) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("a language tag")]);
        let resource = FluentResource::try_new(source.into()).map_err(|(_, errors)| errors);
        bundle.add_resource(resource.expect("a catalogue parses")).expect("no id comes twice");
        bundle.set_transform(Some(transform));
        // Only names need to be kept from turning the text around them, and `Name` does that.
        bundle.set_use_isolating(false);
        Self { tag, source, transform, bundle }
    }

    pub fn all() -> &'static [Self] {
        &*LANGUAGES
    }

    pub fn english() -> &'static Self {
        &LANGUAGES[0]
    }

    pub fn find(tag: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.tag.eq_ignore_ascii_case(tag))
    }

    /// The first of the browser's languages that there is a catalogue for.
    pub fn preferred(headers: &HeaderMap) -> &'static Self {
        let list = headers.get(header::ACCEPT_LANGUAGE).and_then(|list| list.to_str().ok());
        let mut tags = list.unwrap_or_default().split([',', ';']).map(str::trim);
        // "de-AT" is served by "de".
        tags.find_map(|tag| Self::find(tag).or_else(|| Self::find(tag.split_once('-')?.0)))
            .unwrap_or_else(Self::english)
    }

    /// A script that adds to `MESSAGES` the messages whose ids are quoted in some JavaScript.
    pub fn script_for(&self, javascript: &str) -> String {
        let quoted: HashSet<_> = javascript.split('"').collect();
        let messages = scripts::compile(self.source, self.transform, |id| quoted.contains(id));
        // With no `<` in it, it can also be put inside a page.
        format!("globalThis.MESSAGES = Object.assign(globalThis.MESSAGES || {{}}, {messages});")
            .replace('<', "\\u003c")
    }

    /// A missing message or argument stops a debug build, and so fails the tests.
    pub(super) fn format(&self, id: &str, arguments: &FluentArgs) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text = pattern
            .map(|pattern| self.bundle.format_pattern(pattern, Some(arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "the message {id} failed: {errors:?}");
        text.map_or_else(|| id.into(), Cow::into_owned)
    }
}
