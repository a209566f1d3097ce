mod translations;

use std::{collections::BTreeSet, fs, path::Path};

use super::{Language, Name, pseudo, scripts};

fn all_ids() -> BTreeSet<String> {
    let messages = scripts::compile(&Language::english().source, |text| text.into(), |_| true);
    messages.keys().cloned().collect()
}

fn refers_to(catalogue: &str, id: &str) -> bool {
    catalogue.replace(' ', "").contains(&format!("{{{id}}}"))
}

fn read_all(path: &Path) -> String {
    match fs::read_dir(path) {
        _ if path.file_stem().is_some_and(|name| name == "tests") => String::new(),
        Ok(entries) => entries.map(|entry| read_all(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

fn sources() -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = ["src", "templates", "assets/scripts", "assets/report"];
    folders.map(|folder| read_all(&root.join(folder))).concat()
}

#[test]
fn every_message_is_used() {
    let sources = sources();
    let is_used = |id: &String| {
        sources.contains(&format!("\"{id}\"")) || refers_to(&Language::english().source, id)
    };
    let unused: Vec<_> = all_ids().into_iter().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

/// Any quoted text counts that looks like an id, and starts with the same word as one that exists.
#[test]
fn every_message_that_is_named_exists() {
    let (sources, ids) = (sources(), all_ids());
    let prefixes: BTreeSet<_> = ids.iter().filter_map(|id| Some(id.split_once('-')?.0)).collect();
    let is_id = |text: &&str| {
        text.split_once('-').is_some_and(|(prefix, _)| prefixes.contains(prefix))
            && text.bytes().all(|c| c.is_ascii_lowercase() || c == b'-')
    };
    // An attribute's value, as in id="game-over", is not a message.
    let sources = sources.replace("=\"", "=\" ");
    let named: BTreeSet<_> = sources.split('"').filter(is_id).collect();
    assert!(named.len() > 50, "the ids were not found");
    let missing: Vec<_> = named.into_iter().filter(|id| !ids.contains(*id)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn numbers_choose_plurals_and_names_stay_text() {
    let wait = |seconds: i32| Language::english().t("error-too-fast").with("seconds", seconds);
    assert!(wait(1).to_string().ends_with(" 1 second."));
    assert!(wait(2).to_string().ends_with(" 2 seconds."));

    let offline = Language::english().t("error-bot-offline").with("name", Name("<b>".into()));
    assert_eq!(offline.html().0, "<bdi>&#60;b&#62;</bdi> is offline or busy.");
    assert_eq!(offline.to_string(), "\u{2068}<b>\u{2069} is offline or busy.");
}

#[test]
fn the_pseudo_language_is_longer_and_keeps_tags() {
    assert_eq!(pseudo::lengthen("<a href=\"/x\">Play</a>"), "<a href=\"/x\">ÞÞĺááý</a>");
    assert_eq!(pseudo::lengthen("\" class=\"x\">on"), "\" class=\"x\">óóñ");
    let sentence = "Before each move, check whether your opponent could win.";
    assert!(pseudo::lengthen(sentence).chars().count() * 10 >= sentence.len() * 14);
}
