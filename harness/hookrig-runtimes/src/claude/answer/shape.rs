//! Whether a handler's stdout is an answer: JSON, an object, and every known field of its type.

use serde_json::{Map, Value};

use super::super::events;
use crate::shared::stdout::{self, Printed, parse, trim};
use hookrig_core::engine::protocol::Event;
use hookrig_core::engine::shape::{Shape, optional as check};

/// The fields of a JSON object.
pub type Fields = Map<String, Value>;

/// A handler's stdout, classified as Claude Code does.
#[derive(Debug, PartialEq)]
pub enum Stdout {
    Empty,
    Text,
    /// It starts and ends like an object, but does not parse.
    Broken(String),
    /// One field of the wrong type voids the whole object.
    Invalid(String),
    /// It asks to be taken as a background run, on its first line.
    Background,
    Json(Fields),
}

pub const UNIVERSAL: &[(&str, Shape)] = &[
    ("continue", Shape::Flag),
    ("suppressOutput", Shape::Flag),
    ("stopReason", Shape::Text),
    ("decision", Shape::OneOf(&["approve", "block"])),
    ("reason", Shape::Text),
    ("systemMessage", Shape::Text),
    ("terminalSequence", Shape::Text),
    ("hookSpecificOutput", Shape::Object),
];

/// `known` holds the events that a `hookEventName` may name.
pub fn classify(stdout: &str, known: &[Event]) -> Stdout {
    let text = trim(stdout);
    match stdout::classify(text) {
        Printed::Nothing => Stdout::Empty,
        Printed::Text => Stdout::Text,
        Printed::Object(fields) if asks_for_background(&fields) => Stdout::Background,
        Printed::Object(fields) => {
            validate(&fields, known).map_or_else(Stdout::Invalid, |()| Stdout::Json(fields))
        }
        Printed::Broken(_) if starts_by_asking_for_background(text) => Stdout::Background,
        Printed::Broken(_) if !text.ends_with('}') || text.lines().all(is_a_log_line) => {
            Stdout::Text
        }
        Printed::Broken(error) => Stdout::Broken(error.to_string()),
    }
}

fn asks_for_background(fields: &Fields) -> bool {
    fields.get("async") == Some(&Value::Bool(true))
}

fn starts_by_asking_for_background(text: &str) -> bool {
    let first_line = text.lines().next().unwrap_or_default();
    parse(first_line).is_ok_and(|fields| asks_for_background(&fields))
}

fn is_a_log_line(line: &str) -> bool {
    parse(line).is_ok_and(|fields| !UNIVERSAL.iter().any(|(name, _)| fields.contains_key(*name)))
}

fn validate(fields: &Fields, known: &[Event]) -> Result<(), String> {
    check(fields, UNIVERSAL)?;
    let Some(Value::Object(specific)) = fields.get("hookSpecificOutput") else {
        return Ok(());
    };
    let name = specific
        .get("hookEventName")
        .ok_or("hookSpecificOutput has no hookEventName")?;
    let row = known
        .iter()
        .find(|event| name == event.name)
        .map(events::row_of);
    // Notification accepts the object, though it reads nothing of it.
    let Some(row) = row.filter(|row| !row.fields.is_empty() || name == "Notification") else {
        return Err(format!(
            "hookEventName {name} is not an event that has a hookSpecificOutput"
        ));
    };
    check(specific, row.fields)?;
    if name != "PermissionRequest" {
        return Ok(());
    }
    let decision = specific.get("decision").and_then(Value::as_object);
    permission(decision.ok_or("hookSpecificOutput has no decision")?)
}

fn permission(decision: &Fields) -> Result<(), String> {
    match decision.get("behavior").and_then(Value::as_str) {
        Some("deny") => check(
            decision,
            &[("message", Shape::Text), ("interrupt", Shape::Flag)],
        ),
        Some("allow") => {
            check(decision, &[("updatedInput", Shape::Object)])?;
            decision
                .get("updatedPermissions")
                .map_or(Ok(()), |updates| super::grants::parse(updates).map(drop))
        }
        _ => Err("decision.behavior must be allow or deny".into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case::lone_half(r#"{"reason": "a\ud800b"}"#, "a\u{fffd}b")]
    #[case::whole_pair(r#"{"reason": "\ud83d\ude00"}"#, "\u{1f600}")]
    #[case::escaped_backslash(r#"{"reason": "\\ud800"}"#, "\\ud800")]
    fn surrogates_parse(#[case] stdout: &str, #[case] reason: &str) {
        assert_eq!(parse(stdout).unwrap()["reason"], reason);
    }

    #[rstest]
    #[case::null_field(r#"{"reason": null}"#, "reason must be a string, not null")]
    #[case::unknown_word(
        r#"{"decision": "deny"}"#,
        r#"decision must be approve or block, not "deny""#
    )]
    #[case::no_event(
        r#"{"hookSpecificOutput": {}}"#,
        "hookSpecificOutput has no hookEventName"
    )]
    fn an_error_is_named(#[case] stdout: &str, #[case] error: &str) {
        assert_eq!(
            classify(stdout, events::shipping()),
            Stdout::Invalid(error.into())
        );
    }
}
