//! Codes that people read from a screen and type.

use unicode_normalization::UnicodeNormalization;

use crate::platform::ids;

/// Without the look-alikes 0, O and Q; 1, I and L; 2 and Z; 5 and S; 8 and B; U and V. With no
/// vowel, a code seldom spells a word.
const SYMBOLS: &[u8] = b"34679CDFGHJKMNPRTWXY";
const JOIN_LENGTH: usize = 6;
const RECOVERY_LENGTH: usize = 8;

pub fn for_joining() -> String {
    ids::derived_text(&ids::token(), SYMBOLS, JOIN_LENGTH)
}

pub fn for_recovery(secret: &str) -> String {
    ids::derived_text(secret, SYMBOLS, RECOVERY_LENGTH)
}

pub fn is_for_recovery(code: &str) -> bool {
    code.len() == RECOVERY_LENGTH
}

/// A code as it is stored, from one in any letter case and with any spaces or dashes.
pub fn tidy(typed: &str) -> String {
    let symbols = typed.nfkc().filter(|symbol| symbol.is_alphanumeric());
    symbols.flat_map(char::to_uppercase).take(RECOVERY_LENGTH + 1).collect()
}
