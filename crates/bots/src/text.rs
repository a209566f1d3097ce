//! Text that a bot or its author chose, made safe to show.

/// Drops colour codes, and spells out every other character that would steer a terminal or turn
/// the text around. Line ends and tabs stay.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in console::strip_ansi_codes(text).replace("\r\n", "\n").chars() {
        let turns_text = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match character {
            '\n' | '\r' => safe.push('\n'),
            '\t' => safe.push('\t'),
            _ if character.is_control() || turns_text => safe.extend(character.escape_default()),
            _ => safe.push(character),
        }
    }
    safe
}

/// As [`printable`], on one line.
pub fn one_line(text: &str) -> String {
    printable(text).replace(['\n', '\t'], " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_that_steers_a_terminal_is_left() {
        assert_eq!(printable("\x1b[31mrøde\x1b[0m\x1b[2J\r\n\ta\rb"), "røde\n\ta\nb");
        assert_eq!(one_line("a\x07\x08\n\u{202e}"), r"a\u{7}\u{8} \u{202e}");
        assert!(!printable("\x1b]0;title\x07\x1b\u{9b}").contains(char::is_control));
    }
}
