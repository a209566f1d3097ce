//! The comments in the starter's code and the hints' code, in the page's language.

use crate::platform::messages::Language;

/// The English of each of these is, to the letter, a comment in the code or a text that it prints.
const COMMENTS: [&str; 23] = [
    "starter-about",
    "starter-cells",
    "starter-calculate-move",
    "starter-board",
    "starter-length",
    "starter-win",
    "starter-print-win",
    "starter-print-block",
    "starter-print-note",
    "starter-block",
    "starter-your-ideas",
    "starter-open-columns",
    "starter-landing",
    "starter-after",
    "starter-winning-columns",
    "starter-would-win",
    "starter-safe-columns",
    "starter-two-threats",
    "starter-magic-seven",
    "starter-score",
    "starter-guess",
    "starter-parity",
    "starter-lines",
];

pub fn translate(code: &str, language: &'static Language) -> String {
    COMMENTS.iter().fold(code.into(), |code, id| {
        code.replace(&Language::english().t(id).to_string(), &language.t(id).to_string())
    })
}
