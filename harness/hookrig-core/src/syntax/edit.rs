//! Changing some bytes of a text, and leaving all the others as they are.

use std::ops::Range;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The text to put in the place of some bytes of a file.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Edit {
    /// The offset of the first byte that is replaced.
    pub start: usize,
    /// The offset after the last. It equals `start` when the text is only inserted.
    pub end: usize,
    pub text: String,
}

impl Edit {
    pub fn replace(bytes: Range<usize>, text: impl Into<String>) -> Self {
        Self {
            start: bytes.start,
            end: bytes.end,
            text: text.into(),
        }
    }

    pub fn insert(offset: usize, text: impl Into<String>) -> Self {
        Self::replace(offset..offset, text)
    }

    pub fn delete(bytes: Range<usize>) -> Self {
        Self::replace(bytes, "")
    }
}

/// The text after the edits, whose offsets all count from the text as it is given.
///
/// Insertions at one offset keep their order, and an edit that is repeated is made once. An edit that overlaps
/// an earlier one in the text, or does not fit the text, is left out: a caller that can meet those reads the
/// result again, and asks for what is still missing.
pub fn apply(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|edit| (edit.start, edit.end));
    edits.dedup();
    let mut edited = String::with_capacity(text.len());
    let mut copied = 0;
    for edit in edits {
        if edit.start < copied || text.get(edit.start..edit.end).is_none() {
            continue;
        }
        edited.push_str(&text[copied..edit.start]);
        edited.push_str(&edit.text);
        copied = edit.end;
    }
    edited + &text[copied..]
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case::any_order(vec![Edit::delete(3..4), Edit::replace(0..1, "xy")], "xybcé")]
    #[case::insertions_keep_their_order(vec![Edit::insert(1, "2"), Edit::insert(1, "1")], "a21bcdé")]
    #[case::an_insertion_before_a_replacement(vec![Edit::delete(1..2), Edit::insert(1, "x")], "axcdé")]
    #[case::a_repeat(vec![Edit::insert(0, "x"), Edit::insert(0, "x")], "xabcdé")]
    #[case::an_overlap(vec![Edit::replace(0..2, "x"), Edit::replace(1..3, "y")], "xcdé")]
    #[case::inside_a_character(vec![Edit::delete(4..5)], "abcdé")]
    #[case::past_the_end(vec![Edit::insert(9, "x")], "abcdé")]
    fn edits_apply(#[case] edits: Vec<Edit>, #[case] edited: &str) {
        assert_eq!(apply("abcdé", edits), edited);
    }
}
