//! Edits to JSON that leave the rest of its text as it is: layout, escapes and line endings.

use std::ops::Range;

use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};
use serde_json::Value;

use crate::inspect::target::LoadedTarget;
use hookrig_core::diagnostic::Place;
use hookrig_core::settings::{Document, Node};
use hookrig_core::syntax::edit::Edit;

/// The value at a place, parsed by itself.
struct Fragment {
    /// Its offset in the file.
    start: usize,
    text: String,
    document: Document,
}

impl Fragment {
    /// None unless the place is in a JSON file.
    fn at(setup: &LoadedTarget, place: &Place) -> Option<Self> {
        if place.file.extension()? != "json" {
            return None;
        }
        let bytes = place.span.as_ref()?.value.clone();
        let text = setup.text(&place.file)?.get(bytes.clone())?.to_owned();
        Some(Self {
            start: bytes.start,
            document: Document::any_json(&place.file, &text)?,
            text,
        })
    }
}

/// Turns edits to a string's value into edits to the file. The string is the value at this place,
/// one of its fields, or one of its `args`.
pub fn edit_string_in(
    setup: &LoadedTarget,
    place: &Place,
    string: &str,
    edits: &[Edit],
) -> Option<Vec<Edit>> {
    let fragment = Fragment::at(setup, place)?;
    let root = fragment.document.root();
    let mut candidates = vec![root];
    // A description could repeat the command, so the likely fields come first.
    candidates.extend(root.get("command"));
    candidates.extend(root.list("args"));
    candidates.extend(root.fields().map(|(_, node)| node));
    let node = candidates.into_iter().find(|node| node.value == string)?;
    let bytes = value_bytes(node)?;
    let start = fragment.start + bytes.start;
    let literal = &fragment.text[bytes];

    let mut in_the_file = Vec::new();
    for edit in edits {
        let from = start + offset_in_literal(literal, string.get(..edit.start)?)?;
        let to = start + offset_in_literal(literal, string.get(..edit.end)?)?;
        let quoted = Value::from(edit.text.as_str()).to_string();
        in_the_file.push(Edit::replace(from..to, &quoted[1..quoted.len() - 1]));
    }
    Some(in_the_file)
}

fn value_bytes(node: Node) -> Option<Range<usize>> {
    Some(node.place().span?.value)
}

/// Where in a string's literal this start of its value ends.
fn offset_in_literal(literal: &str, start_of_value: &str) -> Option<usize> {
    let mut offset = '"'.len_utf8();
    for character in start_of_value.chars() {
        let rest = literal.get(offset..)?;
        offset += if rest.starts_with("\\u") {
            r"\u0000".len() * character.len_utf16()
        } else if rest.starts_with('\\') {
            r"\n".len()
        } else {
            character.len_utf8()
        };
    }
    Some(offset)
}

/// Adds a last field to the object at this place, laid out like the field before it.
pub fn add_field(setup: &LoadedTarget, place: &Place, key: &str, value: &str) -> Option<Edit> {
    let Fragment {
        start,
        text,
        document,
    } = Fragment::at(setup, place)?;
    let root = document.root();
    if root.get(key).is_some() {
        return None;
    }
    let spans = root.fields().filter_map(|(_, node)| node.place().span);
    let last = spans.max_by_key(|span| span.value.end)?;
    let last_key = last.key?;
    let before = &text[..last_key.start];
    let indent = &before[before.trim_end().len()..];
    let colon = &text[last_key.end..last.value.start];
    let field = format!(",{indent}\"{key}\"{colon}{}", Value::from(value));
    Some(Edit::insert(start + last.value.end, field))
}

/// Deletes each comma that follows a value and comes last in its object or list.
pub fn delete_trailing_commas(text: &str) -> Vec<Edit> {
    let json = text.trim_start_matches('\u{feff}');
    let start = text.len() - json.len();
    let mut scanner = Scanner::new(json, &ScannerOptions::default());
    let mut edits = Vec::new();
    let mut follows_a_value = false;
    let mut comma = None;
    while let Ok(Some(token)) = scanner.scan() {
        match token {
            Token::CommentLine(_) | Token::CommentBlock(_) => continue,
            Token::CloseBrace | Token::CloseBracket => edits.extend(comma.take()),
            Token::Comma if follows_a_value => {
                comma = Some(Edit::delete(
                    start + scanner.token_start()..start + scanner.token_end(),
                ));
            }
            _ => comma = None,
        }
        follows_a_value = !matches!(
            token,
            Token::OpenBrace | Token::OpenBracket | Token::Comma | Token::Colon
        );
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::*;
    use hookrig_core::syntax::edit::apply;
    use rstest::rstest;

    #[rstest]
    #[case::nested("{\"a\": [1, 2,],\r\n}", "{\"a\": [1, 2]\r\n}")]
    #[case::in_a_string(r#"{"a": ",}\",]"}"#, r#"{"a": ",}\",]"}"#)]
    #[case::before_a_comment("\u{feff}[1, // a,]\n]", "\u{feff}[1 // a,]\n]")]
    #[case::after_no_value("[1,,]", "[1,,]")]
    fn trailing_commas_go(#[case] text: &str, #[case] fixed: &str) {
        assert_eq!(apply(text, delete_trailing_commas(text)), fixed);
    }

    #[test]
    fn escapes_take_their_own_room() {
        let literal = r#""\ud83d\ude00é\/\u00e9x""#;
        assert_eq!(offset_in_literal(literal, "😀é/é"), literal.find('x'));
    }
}
