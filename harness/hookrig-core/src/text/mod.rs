//! Making text fit for a message: harmless, short and well worded.

mod command;
mod encoding;
mod examples;
mod json;
mod path;
mod suggest;

pub use command::{names, script_name, shell_quoted};
pub use encoding::{BYTE_ORDER_MARK, Encoding};
pub use examples::{examples, examples_of_regex};
pub use json::{map_strings, plain, strings};
pub use path::replace_directory;
pub use suggest::{did_you_mean, nearest};

use std::borrow::Cow;

/// The text with every control and direction-changing character escaped, so that it cannot
/// steer a terminal. Line breaks are escaped too: split on them first to keep them.
pub fn inert(text: &str) -> Cow<'_, str> {
    let steers = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    if !text.contains(steers) {
        return Cow::Borrowed(text);
    }
    let mut escaped = String::with_capacity(text.len() + 8);
    for c in text.chars() {
        if steers(c) {
            escaped.extend(c.escape_default());
        } else {
            escaped.push(c);
        }
    }
    Cow::Owned(escaped)
}

/// At most `most` characters, with an ellipsis where the rest was.
pub fn clip(text: &str, most: usize) -> Cow<'_, str> {
    match text.char_indices().nth(most) {
        Some((end, _)) => Cow::Owned(format!("{}…", &text[..end])),
        None => Cow::Borrowed(text),
    }
}

/// A count with its noun, such as `1 case` or `2 cases`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// FNV-1a, in hex. Unlike the standard hasher, it is the same in every build.
pub fn digest(bytes: impl IntoIterator<Item = u8>) -> String {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for byte in bytes {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    }
    format!("{hash:016x}")
}

/// Whether a list of words, written with spaces between them, has this one.
pub fn is_listed(list: &str, word: &str) -> bool {
    // The search for a part is many times faster, and rules out nearly every word.
    !word.is_empty() && list.contains(word) && list.split_whitespace().any(|listed| listed == word)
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
}
