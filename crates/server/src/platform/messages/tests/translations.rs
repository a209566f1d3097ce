//! Each translation has English's messages, with the same arguments, variants and tags.

use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs,
    path::Path,
};

use fluent_syntax::parser::parse_runtime;
use serde_json::Value;

use crate::platform::messages::scripts;

/// Each language has its own choice of these.
const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// A variant's key for each argument that selects one.
type Choice<'a> = BTreeMap<&'a str, &'a str>;

/// What a message gives for one choice of its variants.
#[derive(Default)]
struct Reading<'a> {
    text: String,
    printed: BTreeSet<&'a str>,
    needed: BTreeSet<&'a str>,
}

impl<'a> Reading<'a> {
    fn of(message: &'a Value, choice: &Choice) -> Self {
        let mut reading = Self::default();
        reading.add(message, choice);
        reading
    }

    fn add(&mut self, parts: &'a Value, choice: &Choice) {
        for part in parts.as_array().unwrap() {
            let Some(argument) = part["argument"].as_str() else {
                self.text += part.as_str().unwrap();
                continue;
            };
            self.needed.insert(argument);
            if let Some(variants) = part.get("variants") {
                let default = &variants[part["default"].as_str().unwrap()];
                self.add(variants.get(choice[argument]).unwrap_or(default), choice);
            } else {
                self.printed.insert(argument);
                self.text += argument;
            }
        }
    }

    /// Its tags in any order, and with each `<code>` what it holds.
    fn tags(&self) -> Vec<&str> {
        let tags = self.text.split('<').skip(1).map(|piece| match piece.split_once('>') {
            Some((tag, _)) if tag != "code" => tag,
            _ => piece,
        });
        let mut tags: Vec<_> = tags.collect();
        tags.sort();
        tags
    }
}

/// Each argument that selects a variant, with each of its keys.
fn keys(parts: &Value) -> BTreeSet<(&str, &str)> {
    let mut found = BTreeSet::new();
    for part in parts.as_array().unwrap() {
        for (key, variant) in part["variants"].as_object().into_iter().flatten() {
            found.insert((part["argument"].as_str().unwrap(), key.as_str()));
            found.extend(keys(variant));
        }
    }
    found
}

/// Every way to choose among these keys. The empty key stands for any other value.
fn choices<'a>(keys: &BTreeSet<(&'a str, &'a str)>) -> BTreeSet<Choice<'a>> {
    let mut all = BTreeSet::from([keys.iter().map(|(argument, _)| (*argument, "")).collect()]);
    for &(argument, key) in keys {
        for mut choice in all.clone() {
            Choice::insert(&mut choice, argument, key);
            all.insert(choice);
        }
    }
    all
}

fn difference(english: &Value, translation: &Value) -> Option<String> {
    let (theirs, own) = (keys(english), keys(translation));
    let is_code = |(_, key): &&(&str, &str)| !PLURAL_FORMS.contains(key);
    if let Some((argument, key)) = theirs.difference(&own).find(is_code) {
        return Some(format!("lacks the variant [{key}] of ${argument}"));
    }
    let mut added = own.difference(&theirs).filter(is_code);
    if let Some((argument, key)) = added.find(|(_, key)| key.parse::<u32>().is_err()) {
        return Some(format!("has a variant [{key}] of ${argument}, which English does not"));
    }
    choices(&(&theirs | &own)).iter().find_map(|choice| {
        let (theirs, own) = (Reading::of(english, choice), Reading::of(translation, choice));
        let fault = if own.printed != theirs.printed {
            format!("prints {:?}, but English prints {:?}", own.printed, theirs.printed)
        } else if let Some(argument) = own.needed.difference(&theirs.needed).next() {
            format!("selects on ${argument}, which it is not given")
        } else if own.tags() != theirs.tags() {
            format!("has the tags {:?}, but English has {:?}", own.tags(), theirs.tags())
        } else {
            return None;
        };
        Some(format!("{fault}, in “{}”", own.text))
    })
}

fn faults(english: &str, translation: &str) -> Vec<String> {
    if let Err((_, errors)) = parse_runtime(translation) {
        let line = |offset| translation[..offset].matches('\n').count() + 1;
        return errors
            .iter()
            .map(|error| format!("line {}: {error}", line(error.pos.start)))
            .collect();
    }
    let [theirs, own] =
        [english, translation].map(|source| scripts::compile(source, |text| text.into(), |_| true));
    let mut faults = Vec::new();
    for (id, message) in &theirs {
        let fault = own.get(id).map_or(Some("is missing".into()), |own| difference(message, own));
        faults.extend(fault.map(|fault| format!("{id} {fault}")));
    }
    // A translation may add messages for its own to refer to, such as another form of a colour.
    let unused =
        own.keys().filter(|id| !theirs.contains_key(*id) && !super::refers_to(translation, id));
    faults.extend(unused.map(|id| format!("{id} is unused")));
    faults
}

#[test]
fn every_translation_matches_english() {
    let folder = Path::new(&env::var("CARGO_MANIFEST_DIR").unwrap()).join("assets/locales");
    let english = fs::read_to_string(folder.join("en.ftl")).unwrap();
    let mut all = String::new();
    for file in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        for fault in faults(&english, &fs::read_to_string(file.path()).unwrap()) {
            all += &format!("{}: {fault}\n", file.file_name().display());
        }
    }
    assert!(all.is_empty(), "\n{all}");
}

#[test]
fn each_kind_of_fault_is_found() {
    let select = |argument: &str, first: &str, default: &str| {
        format!("a = {{ ${argument} ->\n  {first}\n *{default}\n}}")
    };
    let colours = select("colour", "[red] { $n } red", "[yellow] yellow");
    for (english, translation, fault) in [
        ("a = A\nb = B", "a = A", "b is missing"),
        ("a = A", "a = A\nb = B", "b is unused"),
        ("a = A", "\na = { A", "line 2"),
        ("a = { $name }", "a = { $nom }", "prints {\"nom\"}"),
        ("a = { b }\nb = { $n }", "a = A\nb = { $n }", "a prints {}"),
        ("a = <a href=\"/x\">A</a>", "a = <a href=\"/y\">A</a>", "has the tags"),
        ("a = <code>board</code>", "a = <code>Brett</code>", "has the tags"),
        ("a = A", &select("n", "[one] A", "[other] A"), "selects on $n"),
        ("a = { $n }", &select("n", "[one] 1", "[other] { $n }"), "prints {}"),
        (&colours, &select("colour", "[rot] { $n }", "[yellow] B"), "lacks the variant [red]"),
        (&colours, &select("colour", "[red] A", "[yellow] { $n }"), "but English prints"),
        ("a = { $n }", &select("n", "[eins] { $n }", "[other] { $n }"), "a variant [eins]"),
    ] {
        let found = faults(english, translation);
        assert!(found.len() == 1 && found[0].contains(fault), "{translation}: {found:?}");
    }
    let plurals = select("n", "[one] { $n } move", "[other] { $n } moves");
    assert_eq!(faults(&plurals, "a = { $n }{ unit }\nunit = 手"), [""; 0]);
}
