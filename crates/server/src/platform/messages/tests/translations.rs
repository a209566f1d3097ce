//! Each translation has English's messages, with the same arguments, variants and tags.

use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs,
    path::Path,
};

use fluent_syntax::parser::parse_runtime;
use serde_json::Value;

use crate::platform::messages::{language::without_byte_order_mark, scripts};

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

/// The parts that select a variant, at any depth.
fn selectors(parts: &Value) -> Vec<&Value> {
    let mut found = Vec::new();
    for part in parts.as_array().unwrap() {
        if let Some(variants) = part["variants"].as_object() {
            found.push(part);
            found.extend(variants.values().flat_map(selectors));
        }
    }
    found
}

/// The argument of a selector, with each of its keys.
fn keys(selector: &Value) -> impl Iterator<Item = (&str, &str)> {
    let keys = selector["variants"].as_object().unwrap().keys();
    keys.map(|key| (selector["argument"].as_str().unwrap(), key.as_str()))
}

/// The selectors that go by a code, such as a colour, and not by a number. Each is written out as
/// in "$colour [red] *[yellow]".
fn by_code(selectors: &[&Value]) -> BTreeSet<String> {
    let is_code = |key: &str| !PLURAL_FORMS.contains(&key) && key.parse::<u32>().is_err();
    let written = |selector: &&Value| {
        let argument = format!("${}", selector["argument"].as_str().unwrap());
        let star = |key| if selector["default"] == key { "*" } else { "" };
        keys(selector).fold(argument, |text, (_, key)| format!("{text} {}[{key}]", star(key)))
    };
    selectors.iter().filter(|each| keys(each).any(|(_, key)| is_code(key))).map(written).collect()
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
    let [theirs, own] = [english, translation].map(selectors);
    if by_code(&own) != by_code(&theirs) {
        return Some(format!(
            "selects by {:?}, but English by {:?}",
            by_code(&own),
            by_code(&theirs)
        ));
    }
    let [theirs, own] =
        [theirs, own].map(|all| BTreeSet::from_iter(all.into_iter().flat_map(keys)));
    let mut lacking = theirs.difference(&own);
    if let Some((argument, key)) = lacking.find(|(_, key)| !PLURAL_FORMS.contains(key)) {
        return Some(format!("lacks the variant [{key}] of ${argument}"));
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
    let translation = without_byte_order_mark(translation);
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
        let text = fs::read_to_string(file.path());
        let text = text.unwrap_or_else(|_| panic!("save {:?} as UTF-8", file.file_name()));
        for fault in faults(&english, &text) {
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
        (&colours, &select("colour", "[rot] { $n }", "[yellow] B"), "[rot] *[yellow]"),
        (&select("mode", "[bot] A", "[other] B"), "a = { $mode ->\n *[bot] A\n}", "*[other]"),
        (
            &select("n", "[1] A", "[other] B"),
            &select("n", "[one] A", "[other] B"),
            "lacks the variant [1]",
        ),
        (&colours, &select("colour", "[red] A", "[yellow] { $n }"), "but English prints"),
        ("a = { $n }", &select("n", "[eins] { $n }", "[other] { $n }"), "[eins]"),
    ] {
        let found = faults(english, translation);
        assert!(found.len() == 1 && found[0].contains(fault), "{translation}: {found:?}");
    }
    let plurals = select("n", "[one] { $n } move", "[other] { $n } moves");
    assert_eq!(faults(&plurals, "\u{feff}a = { $n }{ unit }\nunit = 手"), [""; 0]);
}
