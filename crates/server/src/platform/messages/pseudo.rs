//! A pseudo-language, made from English. None of its letters is ASCII, so a word that is not in the
//! catalogue stands out. Its words are 40% longer, as German's often are.

use std::borrow::Cow;

/// The tag that browsers and Android use for such a language.
pub const TAG: &str = "en-XA";

const SMALL: &str = "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýž";
const CAPITALS: &str = "ÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";

/// Leaves tags alone, even one that a placeable has cut in two.
pub fn lengthen(text: &str) -> Cow<'_, str> {
    let mut is_in_tag = text.matches(['<', '>']).next() == Some(">");
    let (mut longer, mut letters) = (String::new(), 0);
    for symbol in text.chars() {
        is_in_tag = symbol == '<' || (is_in_tag && symbol != '>');
        if is_in_tag || !symbol.is_ascii_alphabetic() {
            longer.push(symbol);
            continue;
        }
        let alphabet = if symbol.is_ascii_lowercase() { SMALL } else { CAPITALS };
        let letter = alphabet.chars().nth(usize::from(symbol.to_ascii_lowercase() as u8 - b'a'));
        letters += 1;
        // Every second letter comes twice, which with spaces and stops makes about 40% more.
        longer.extend(std::iter::repeat_n(letter, 1 + letters % 2).flatten());
    }
    longer.into()
}
