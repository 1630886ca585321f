//! What was expected against what was observed, as lines with `-` and `+`.

use serde_json::Value;
use similar::{ChangeTag, TextDiff};

use super::style::{BOLD, DIM, GREEN, NORMAL, RED, YELLOW, paint};
use crate::case::emit::flow;
use crate::report::Blessed;
use hookrig_core::expect::Mismatch;
use hookrig_core::text::{clip, inert};
use hookrig_core::trace::Key;

/// A value longer than this gets a line for each item, so that the one that differs stands out.
const LONGEST_ON_ONE_LINE: usize = 60;

pub fn diff(mismatch: &Mismatch) -> String {
    if mismatch.detail.is_empty() {
        return values(mismatch.key, &mismatch.expected, &mismatch.observed);
    }
    let mut text = String::new();
    for line in &mismatch.detail {
        // Every line starts with the key, so that none can pass for a line of hookrig's own.
        let style = match line.chars().next() {
            Some('-') => RED,
            Some('+') => GREEN,
            _ => NORMAL,
        };
        text += &format!(
            "  {} {}\n",
            paint(DIM, &format!("{}:", mismatch.key)),
            paint(style, line)
        );
    }
    text
}

/// Each expectation that bless wrote, under its step.
pub fn blessed(changes: &[Blessed]) -> String {
    let mut text = String::new();
    for of_step in changes
        .chunk_by(|a, b| (&a.file, a.line, &a.case, &a.step) == (&b.file, b.line, &b.case, &b.step))
    {
        let Blessed {
            file,
            line,
            case,
            step,
            ..
        } = &of_step[0];
        text += &format!(
            "{}  {}:{line}  {}\n",
            paint(YELLOW, "BLESS"),
            inert(file),
            paint(BOLD, case)
        );
        text += &format!("  {}\n", inert(step));
        for change in of_step {
            text += &values(change.key, &change.old, &change.new);
        }
        text.push('\n');
    }
    text
}

fn values(key: Key, expected: &Value, observed: &Value) -> String {
    let is_long =
        flow(expected).len() > LONGEST_ON_ONE_LINE || flow(observed).len() > LONGEST_ON_ONE_LINE;
    // Only bless can have a key that was not there.
    let expected = if expected.is_null() {
        String::new()
    } else {
        lines(key, expected, is_long)
    };
    let observed = lines(key, observed, is_long);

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
