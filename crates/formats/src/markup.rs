//! What surrounds a position and is no part of it.

/// Whether a trimmed line is blank, a Markdown fence, or a caption such as `Board:`.
pub fn is_filler(line: &str) -> bool {
    let is_name = |name: &str| name.chars().all(|c| c.is_ascii_alphabetic() || "_ ".contains(c));
    line.is_empty() || is_fence(line) || line.strip_suffix([':', '=']).is_some_and(is_name)
}

/// Whether a line opens or closes a Markdown code block, with no more than a language's name.
pub fn is_fence(line: &str) -> bool {
    let line = line.trim();
    let language = line.trim_start_matches(['`', '~']);
    line.len() - language.len() >= 3 && language.trim().chars().all(|c| c.is_ascii_alphabetic())
}

/// The symbol of the side that a caption such as `O to move:` or `Turn: red` names.
pub fn mover(line: &str) -> Option<char> {
    const LONGEST_CAPTION: usize = 40;
    let line = Some(line)
        .filter(|line| line.len() <= LONGEST_CAPTION && line.contains(['t', 'T']))?
        .to_uppercase();
    if !["TO MOVE", "TO PLAY", "TURN"].iter().any(|phrase| line.contains(phrase)) {
        return None;
    }
    let mut words = line.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation() || c == '’');
    words.find_map(|word| match word.trim_end_matches('\u{fe0f}') {
        "RED" | "YELLOW" | "BLUE" | "BLACK" => word.chars().next(),
        // As in `X's turn`, or in `Turn 5`, which counts moves.
        "S" => None,
        word => word
            .parse()
            .ok()
            .filter(|symbol: &char| !symbol.is_ascii_digit() || line.contains("PLAYER")),
    })
}

/// A line without a terminal's colour codes, or the `>` that quotes it in a mail or a chat.
pub fn plain(line: &str) -> String {
    let line = line.trim_start_matches('\u{feff}');
    let (mut rest, mut plain) = (line.strip_prefix("> ").unwrap_or(line), String::new());
    while let Some((before, code)) = rest.split_once("\x1b[")
        && let Some(after) =
            code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').strip_prefix('m')
    {
        plain.push_str(before);
        rest = after;
    }
    plain + rest
}
