//! Small text services for messages: neutralising, shortening and suggesting.

use std::borrow::Cow;

/// The text with every control and direction-changing character spelt out, so that it cannot
/// steer a terminal. Line breaks are spelt out too: split on them first to keep them.
pub fn inert(text: &str) -> Cow<'_, str> {
    let steers = |c: char| {
        c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    if !text.contains(steers) {
        return Cow::Borrowed(text);
    }
    let mut spelt = String::with_capacity(text.len() + 8);
    for c in text.chars() {
        if steers(c) {
            spelt.extend(c.escape_default());
        } else {
            spelt.push(c);
        }
    }
    Cow::Owned(spelt)
}

/// At most `most` characters, with an ellipsis where the rest was.
pub fn clip(text: &str, most: usize) -> Cow<'_, str> {
    match text.char_indices().nth(most) {
        Some((end, _)) => Cow::Owned(format!("{}…", &text[..end])),
        None => Cow::Borrowed(text),
    }
}

/// The known name that `typed` most likely misspells.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = clip(typed, 100).to_lowercase();
    let tolerated = (typed.len() / 3).max(1);
    known
        .into_iter()
        .map(|name| (strsim::damerau_levenshtein(&typed, &name.to_lowercase()), name))
        .filter(|(distance, _)| *distance <= tolerated)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, name)| name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case::plain("déjà vu", "déjà vu")]
    #[case::colour("\x1b[31mred", "\\u{1b}[31mred")]
    #[case::line_break("a\r\nb", "a\\r\\nb")]
    #[case::direction("a\u{202e}b", "a\\u{202e}b")]
    fn inert_spells_out_what_steers(#[case] text: &str, #[case] shown: &str) {
        assert_eq!(inert(text), shown);
    }

    #[rstest]
    #[case::swapped("outocme", Some("outcome"))]
    #[case::other_case("FIRED", Some("fired"))]
    #[case::unrelated("banana", None)]
    fn nearest_finds_a_misspelling(#[case] typed: &str, #[case] meant: Option<&str>) {
        assert_eq!(nearest(typed, ["outcome", "fired"]), meant);
    }
}
