//! Putting a placeholder where a text names a directory.

/// Replaces the directory wherever it is a whole path, or the start of one. So with `/app`, neither
/// `web/app`, `https://example.com/app`, `$ROOT/app` nor `/app.bak` changes.
pub fn replace_directory(text: &str, directory: &str, placeholder: &str) -> String {
    let mut replaced = String::with_capacity(text.len());
    let mut done = 0;
    // Every absolute path starts with the root, which is therefore no directory to replace.
    for (start, _) in text
        .match_indices(directory)
        .filter(|_| directory.len() > 1)
    {
        let end = start + directory.len();
        if starts_a_path(&text[..start]) && ends_a_name(&text[end..]) {
            replaced.extend([&text[done..start], placeholder]);
            done = end;
        }
    }
    replaced + &text[done..]
}

fn starts_a_path(before: &str) -> bool {
    // A quote may open the path, or close an earlier part of it, as in "$ROOT"/app.
    let before = before.trim_end_matches(['"', '\'', '`']);
    let parts_words = |c: char| c.is_whitespace() || "=:,;([{<>|&@".contains(c);
    before.is_empty() || before.ends_with(parts_words) || before.ends_with("file://")
// A permission rule spells an absolute path with two slashes.
|| before.ends_with("(/")
}

fn ends_a_name(after: &str) -> bool {
    // A full stop may end a sentence, or go on to an extension.
    let after = after.trim_start_matches('.');
    !after.starts_with(|c: char| c.is_alphanumeric() || "-_+~@%".contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case::alone("/app", "P")]
    #[case::prefixes("cp /app/a '/app/b' --to=/app", "cp P/a 'P/b' --to=P")]
    #[case::sentence("It is in /app.", "It is in P.")]
    #[case::file_url("file:///app/a", "file://P/a")]
    #[case::inside_another("web/app/a /srv/app ./app ~/app", "web/app/a /srv/app ./app ~/app")]
    #[case::in_a_url(
        "https://example.com/app http://app/a",
        "https://example.com/app http://app/a"
    )]
    #[case::after_a_variable(r#"${A}/app "$A"/app $(pwd)/app"#, r#"${A}/app "$A"/app $(pwd)/app"#)]
    #[case::longer_name("/app.bak /apple /app-2 /app~", "/app.bak /apple /app-2 /app~")]
    fn only_a_whole_prefix_is_replaced(#[case] text: &str, #[case] replaced: &str) {
        assert_eq!(replace_directory(text, "/app", "P"), replaced);
    }
}
