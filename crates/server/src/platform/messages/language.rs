use std::{borrow::Cow, collections::HashSet, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use rust_embed::Embed;

use super::{
    pseudo,
    scripts::{self, Transform},
};

/// One file for each language, named by its tag.
#[derive(Embed)]
#[folder = "assets/locales"]
struct Catalogues;

const ENGLISH: &str = concat!(
    include_str!("../../../assets/locales/en.ftl"),
    include_str!("../../../assets/report/en.ftl"),
);

/// English comes first, and the pseudo-language last.
static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let translations = Catalogues::iter().filter_map(|name| {
        let tag = name.strip_suffix(".ftl").filter(|tag| *tag != "en")?;
        let source = String::from_utf8(Catalogues::get(&name)?.data.into()).expect("UTF-8");
        Some(Language::new(tag, without_byte_order_mark(&source), |text| text.into()))
    });
    let mut all = vec![Language::new("en", ENGLISH, |text| text.into())];
    all.extend(translations);
    all.push(Language::new(pseudo::TAG, ENGLISH, pseudo::lengthen));
    all
});

/// Some editors on Windows start a file with one.
pub(super) fn without_byte_order_mark(source: &str) -> &str {
    source.trim_start_matches('\u{feff}')
}

/// One language's catalogue.
pub struct Language {
    /// As in `lang` and `Accept-Language`.
    pub tag: String,
    pub(super) source: String,
    transform: Transform,
    bundle: FluentBundle<FluentResource>,
}

impl Language {
    fn new(tag: &str, source: &str, transform: Transform) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("a language tag")]);
        let resource = FluentResource::try_new(source.into()).map_err(|(_, errors)| errors);
        bundle.add_resource(resource.expect("a catalogue parses")).expect("no id comes twice");
        bundle.set_transform(Some(transform));
        // Only names need to be kept from turning the text around them, and `Name` does that.
        bundle.set_use_isolating(false);
        Self { tag: tag.into(), source: source.into(), transform, bundle }
    }

    pub fn all() -> &'static [Self] {
        &LANGUAGES
    }

    /// Those that visitors are offered: all but the pseudo-language.
    pub fn offered() -> &'static [Self] {
        &LANGUAGES[..LANGUAGES.len() - 1]
    }

    pub fn english() -> &'static Self {
        &LANGUAGES[0]
    }

    pub fn find(tag: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.tag.eq_ignore_ascii_case(tag))
    }

    /// The language for a tag that may be more exact than ours, as "de" is for "de-AT".
    pub fn closest(tag: &str) -> Option<&'static Self> {
        std::iter::successors(Some(tag), |tag| Some(tag.rsplit_once('-')?.0)).find_map(Self::find)
    }

    /// A script that adds to `MESSAGES` the messages whose ids are quoted in some JavaScript.
    pub fn script_for(&self, javascript: &str) -> String {
        let quoted: HashSet<_> = javascript.split('"').collect();
        let messages = scripts::compile(&self.source, self.transform, |id| quoted.contains(id));
        let messages = serde_json::Value::from(messages);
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
