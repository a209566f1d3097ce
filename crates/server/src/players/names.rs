//! Players' names: any script, but visible, short, and never the site's own.

use std::sync::LazyLock;

use fourline_engine::Level;
use rand::seq::IndexedRandom;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::platform::{
    error::{Error, Result},
    messages::Language,
};

/// What is shown in place of the name of a player who has deleted their account.
pub const DELETED: &str = "Deleted player";

const MOST_CHARACTERS: usize = 32;
/// Stops a tower of accents from covering its neighbours, and still fits a family emoji.
const MOST_CODE_POINTS_IN_A_CHARACTER: usize = 10;

/// What the site calls its own players in one language.
struct SiteNames {
    /// As it is written, because in small letters it can be a person's name.
    ai: String,
    /// The outline of the label for a house bot.
    house_bot: String,
    /// The outlines of the levels' names, and of a deleted player's.
    players: Vec<String>,
}

static SITE_NAMES: LazyLock<Vec<SiteNames>> = LazyLock::new(|| {
    let in_language = |language: &'static Language| {
        let levels =
            Level::ALL.iter().map(|level| language.t("player-ai").with("level", level.name()));
        let players = levels.chain([language.t("player-deleted")]);
        SiteNames {
            ai: language.t("seat-ai").to_string(),
            house_bot: outline(&language.t("bots-house").to_string()),
            players: players.map(|name| outline(&name.to_string())).collect(),
        }
    };
    Language::offered().iter().map(in_language).collect()
});

pub fn generate(language: &'static Language) -> String {
    let [adjective, animal] = ["guest-adjectives", "guest-animals"]
        .map(|list| words(language, list).choose(&mut rand::rng()).expect("not empty").clone());
    guest_name(language, &adjective, &animal)
}

fn words(language: &'static Language, list: &'static str) -> Vec<String> {
    language.t(list).to_string().split(',').map(|word| word.trim().into()).collect()
}

fn guest_name(language: &'static Language, adjective: &str, animal: &str) -> String {
    language.t("guest-name").with("adjective", adjective).with("animal", animal).to_string()
}

/// Tidies a player's name as it was typed, or says why it cannot be used.
pub fn check(typed: &str) -> Result<String> {
    let name = tidy(typed)?;
    if is_reserved(&name) { Err(Error::NameReserved) } else { Ok(name) }
}

/// As [`check`], for a name that only its owner sees, and so cannot pass for anyone's.
pub fn tidy(typed: &str) -> Result<String> {
    tidy_up_to(typed, MOST_CHARACTERS)
}

pub fn tidy_up_to(typed: &str, most: usize) -> Result<String> {
    let name: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
    if name.graphemes(true).count() > most {
        return Err(Error::NameTooLong { most });
    }
    if name.chars().any(|c| c.is_control() || overrides_direction(c)) {
        return Err(Error::NameHasControls);
    }
    if name.graphemes(true).any(|c| c.chars().count() > MOST_CODE_POINTS_IN_A_CHARACTER) {
        return Err(Error::NameHasTooManyMarks);
    }
    if key(&name).is_empty() {
        return Err(Error::NameInvisible);
    }
    Ok(name)
}

/// What is left of a name without its letter case, its Unicode form, its invisible characters and
/// the difference between letters that look alike.
pub fn key(name: &str) -> String {
    let visible = name.nfkc().filter(|&c| !is_invisible(c)).collect::<String>();
    let spaced = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    // Going through capitals folds the letters that have two small forms, such as ß and ς.
    let folded = spaced.to_lowercase().to_uppercase().to_lowercase();
    unicode_security::skeleton(&folded).flat_map(char::to_lowercase).collect()
}

/// A name's letters and digits, with look-alikes made the same. They are found both before and after
/// the case is folded, as capitals and small letters resemble different things.
fn outline(name: &str) -> String {
    let name =
        key(&unicode_security::skeleton(&name.nfkc().collect::<String>()).collect::<String>());
    name.chars().filter(|c| c.is_alphanumeric()).collect::<String>().replace('i', "l")
}

fn is_reserved(name: &str) -> bool {
    let is_any = |text: &str, words: &[&str]| words.iter().any(|word| outline(word) == text);
    let bare = outline(name);
    let words: Vec<_> = name.split(|c: char| !c.is_alphanumeric()).collect();
    let is_ai = Level::ALL.iter().map(|level| level.name()).chain(["fourline"]).any(|level| {
        let level = outline(level);
        let is_only_level = bare.trim_end_matches(char::is_numeric) == level;
        let orders = ["ai", "bot"]
            .map(outline)
            .map(|kind| [format!("{level}{kind}"), format!("{kind}{level}")]);
        // Each run of whole words, so that a name such as "Hard Ailsa" is allowed.
        let mut runs =
            (1..=3).flat_map(|length| words.windows(length)).map(|run| outline(&run.concat()));
        is_only_level || runs.any(|run| orders.as_flattened().contains(&run))
    });
    let is_sites = |site: &SiteNames| {
        words.contains(&&*site.ai)
            || bare.starts_with(&site.house_bot)
            || site.players.contains(&bare)
    };
    is_ai
        || matches!(name, "A.I." | "ai")
        || is_any(&bare, &["computer", "the ai"])
        || SITE_NAMES.iter().any(is_sites)
}

fn overrides_direction(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Joiners, fillers and selectors. Some scripts and emoji need them, so names may hold them.
fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
        | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}' | '\u{2800}'
        | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}'
        | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn names_in_any_script_are_kept() {
        for name in [
            "Zoë",
            "李小龙",
            "می‌خواهم",
            "👨‍👩‍👧‍👦",
            "<b>x</b>",
            "a_b-c",
            "Al",
            "Ai",
            "Ki",
            "Hardy",
            "Hard Ailsa",
        ] {
            assert_eq!(check(name).unwrap(), name);
        }
        assert_eq!(check("  Zoe\u{308} \t Smith\n").unwrap(), "Zoë Smith");
    }

    #[test]
    fn unusable_names_are_refused() {
        let (long, tower) = ("x".repeat(33), format!("x{}", "\u{301}".repeat(30)));
        for name in ["", "  ", "\u{200b}\u{3164}", "a\0b", "\u{202e}evil", &long, &tower] {
            assert_eq!(check(name).unwrap_err().code(), "bad_name", "{name:?}");
        }
    }

    #[test]
    fn nobody_passes_for_the_site() {
        for name in [
            "AI",
            "AI.",
            "The Hard AI 2",
            "Master",
            "Hard AI",
            "hard_ai",
            "Hard Al",
            "Нard АI",
            "ＥＡＳＹ",
            "AI (normal)",
            "N0rmal bot",
            "housebot-master",
            "House Bot",
            "Haus-Bot Meister",
            "Meister KI",
            "IA",
            "Deleted player",
            "ha\u{200b}rd",
        ] {
            assert_eq!(check(name).unwrap_err().code(), "name_reserved", "{name}");
        }
    }

    #[test]
    fn nobody_passes_for_the_site_in_another_language() {
        for language in Language::offered() {
            let master = language.t("player-ai").with("level", "master").to_string();
            for name in [master.to_uppercase(), master, language.t("player-deleted").to_string()] {
                assert_eq!(check(&name).unwrap_err().code(), "name_reserved", "{name}");
            }
        }
    }

    #[test]
    fn each_language_has_many_names_for_guests_and_all_are_allowed() {
        for language in Language::offered() {
            let [adjectives, animals] =
                ["guest-adjectives", "guest-animals"].map(|list| words(language, list));
            for list in [&adjectives, &animals] {
                let different: HashSet<_> = list.iter().filter(|word| !word.is_empty()).collect();
                assert!(different.len() == list.len() && list.len() >= 25, "{list:?}");
            }
            let longest =
                |list: &[String]| list.iter().max_by_key(|word| word.len()).unwrap().clone();
            let pairs = adjectives.iter().map(|each| (each.clone(), longest(&animals)));
            for (adjective, animal) in
                pairs.chain(animals.iter().map(|each| (longest(&adjectives), each.clone())))
            {
                // An account's name may get a number too.
                let name = guest_name(language, &adjective, &animal) + " 9999";
                assert_eq!(check(&name).ok(), Some(name));
            }
        }
    }

    #[test]
    fn case_and_form_do_not_make_a_different_name() {
        for (one, other) in [
            ("Alice", "aLICE"),
            ("Zoë", "ZOE\u{308}"),
            ("Ａｂｃ", "abc"),
            ("Straße", "STRASSE"),
            ("ΟΔΟΣ", "οδοσ"),
            ("pаul", "paul"),
            ("bo\u{200d}b", "bob"),
        ] {
            assert_eq!(key(one), key(other), "{one}");
        }
        assert_ne!(key("René"), key("Rene"));
    }
}
