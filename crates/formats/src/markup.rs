//! Lines that surround a position and hold none.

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
