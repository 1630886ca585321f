//! Patterns in which `*` stands for any text.

/// Whether the whole text fits a pattern in which `*` stands for any run of characters.
pub fn wildcard(pattern: &str, text: &str) -> bool {
    in_sequence(&pattern.split('*').collect::<Vec<_>>(), text)
}

/// Whether the text starts with the first piece, ends with the last, and contains the others in order between them.
pub fn in_sequence(pieces: &[impl AsRef<str>], text: &str) -> bool {
    let (first, middle, last) = match pieces {
        [] => return text.is_empty(),
        [only] => return only.as_ref() == text,
        [first, middle @ .., last] => (first, middle, last),
    };
    let between = text
        .strip_prefix(first.as_ref())
        .and_then(|rest| rest.strip_suffix(last.as_ref()));
    let Some(mut rest) = between else {
        return false;
    };
    for piece in middle {
        match rest.split_once(piece.as_ref()) {
            Some((_, after)) => rest = after,
            None => return false,
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case::exact("git", "git", true)]
    #[case::middle("git * main", "git push origin main", true)]
    #[case::ends_do_not_overlap("ab*ba", "aba", false)]
    #[case::in_order("*b*a*", "ab", false)]
    fn wildcard_matches(#[case] pattern: &str, #[case] text: &str, #[case] matches: bool) {
        assert_eq!(wildcard(pattern, text), matches);
    }
}
