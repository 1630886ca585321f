//! What was expected against what was observed, as lines with `-` and `+`.

use serde_json::Value;
use similar::{ChangeTag, TextDiff};

use super::style::{DIM, GREEN, RED, paint};
use crate::case::emit::flow;
use crate::check::Mismatch;
use crate::text::clip;
use crate::trace::Key;

/// A value longer than this gets a line for each item, so that the one that differs stands out.
const LONGEST_ON_ONE_LINE: usize = 60;

pub fn diff(mismatch: &Mismatch) -> String {
    let is_long = flow(&mismatch.expected).len() > LONGEST_ON_ONE_LINE
        || flow(&mismatch.observed).len() > LONGEST_ON_ONE_LINE;
    let expected = lines(mismatch.key, &mismatch.expected, is_long);
    let observed = lines(mismatch.key, &mismatch.observed, is_long);

    let mut text = String::new();
    for change in TextDiff::from_lines(&expected, &observed).iter_all_changes() {
        let style = match change.tag() {
            ChangeTag::Delete => RED,
            ChangeTag::Insert => GREEN,
            ChangeTag::Equal => DIM,
        };
        let line = format!("{} {}", change.tag(), clip(change.value().trim_end(), 500));
        text += &format!("  {}\n", paint(style, &line));
    }
    text
}

fn lines(key: Key, value: &Value, is_long: bool) -> String {
    match value {
        Value::Null => format!("{key}: (nothing)\n"),
        Value::Array(items) if is_long => items
            .iter()
            .map(|item| format!("{key}: {}\n", flow(item)))
            .collect(),
        Value::Object(fields) if is_long => fields
            .iter()
            .map(|(name, field)| format!("{key}.{name}: {}\n", flow(field)))
            .collect(),
        _ => format!("{key}: {}\n", flow(value)),
    }
}
