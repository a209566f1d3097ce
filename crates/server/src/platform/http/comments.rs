//! Scripts and styles are served as they are written, but without the lines that are only comments.
//! They would add a fifth to a first visit's bytes.

/// Empties the comment lines and drops indentation. Line numbers stay the same, for stack traces.
/// It does not parse, so no line inside a string may start as a comment does.
pub fn strip(source: &str) -> String {
    let mut is_in_block = false;
    let lines = source.lines().map(str::trim_start).map(|line| {
        if !is_in_block && !line.starts_with("/*") {
            return if line.starts_with("//") { "" } else { line };
        }
        let after_comment = line.split_once("*/").map(|(_, code)| code);
        is_in_block = after_comment.is_none();
        after_comment.unwrap_or_default()
    });
    lines.collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_comments_at_the_start_of_a_line_go() {
        let source =
            "// a\n/**\n * b\n */\n  /** @type {C} */ (c).d = 'http://e';\n* { f: 1 } /* g */";
        assert_eq!(super::strip(source), "\n\n\n\n (c).d = 'http://e';\n* { f: 1 } /* g */");
    }
}
