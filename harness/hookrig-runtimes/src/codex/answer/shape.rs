//! The fields that each event's answer may have. Any other field, or another type, voids it.

use serde_json::{Map, Value};

use super::AnswerError;
use crate::codex::events::{EVENTS, Family};
use hookrig_core::engine::protocol::Event;
use hookrig_core::engine::shape::{Shape, Shapes};
use hookrig_core::text::clip;

pub const SPECIFIC: &str = "hookSpecificOutput";

const MESSAGE: Shapes = &[("systemMessage", Shape::Text)];
const COMMON: Shapes = &[
    ("systemMessage", Shape::Text),
    ("continue", Shape::Flag),
    ("stopReason", Shape::Text),
    ("suppressOutput", Shape::Flag),
];
const BLOCK: Shapes = &[
    ("decision", Shape::OneOf(&["block"])),
    ("reason", Shape::Text),
];
const APPROVE_OR_BLOCK: Shapes = &[
    ("decision", Shape::OneOf(&["block", "approve"])),
    ("reason", Shape::Text),
];
const PERMISSION_DECISION: Shapes = &[
    ("behavior", Shape::OneOf(&["allow", "deny"])),
    ("message", Shape::Text),
    ("interrupt", Shape::Flag),
    ("updatedInput", Shape::Anything),
    ("updatedPermissions", Shape::Anything),
];

fn top_level(family: Family) -> Vec<(&'static str, Shape)> {
    let mut shapes = match family {
        Family::BeforeTool => [COMMON, APPROVE_OR_BLOCK].concat(),
        Family::AfterTool | Family::Prompt | Family::Stop => [COMMON, BLOCK].concat(),
        Family::Interrupt => MESSAGE.to_vec(),
        _ => COMMON.to_vec(),
    };
    if !specific(family).is_empty() {
        shapes.push((SPECIFIC, Shape::Object));
    }
    shapes
}

/// The fields of `hookSpecificOutput`. Empty for an event that has none.
fn specific(family: Family) -> Shapes {
    const NAME: (&str, Shape) = ("hookEventName", Shape::Text);
    const CONTEXT: (&str, Shape) = ("additionalContext", Shape::Text);
    match family {
        Family::BeforeTool => &[
            NAME,
            (
                "permissionDecision",
                Shape::OneOf(&["deny", "allow", "ask"]),
            ),
            ("permissionDecisionReason", Shape::Text),
            ("updatedInput", Shape::Anything),
            CONTEXT,
        ],
        Family::Permission => &[NAME, ("decision", Shape::Object)],
        Family::AfterTool => &[NAME, CONTEXT, ("updatedMCPToolOutput", Shape::Anything)],
        Family::Prompt | Family::SessionStart | Family::SubagentStart => &[NAME, CONTEXT],
        _ => &[],
    }
}

pub fn parse(event: &Event, stdout: &str) -> Result<Value, AnswerError> {
    let family = Family::of(event);
    let answer = match serde_json::from_str::<Map<String, Value>>(stdout) {
        Ok(fields) => Value::Object(fields),
        Err(error) => return Err(not_an_object(family, &error)),
    };
    check(&answer, &top_level(family), event)?;
    let inner = &answer[SPECIFIC];
    if !inner.is_null() {
        check(inner, specific(family), event)?;
        check_event_name(&inner["hookEventName"], event)?;
    }
    let decision = &inner["decision"];
    if !decision.is_null() {
        check(decision, PERMISSION_DECISION, event)?;
        if decision["behavior"].is_null() {
            let help = r#"Add "behavior": "allow" or "deny"."#;
            return Err(AnswerError::new("its decision has no behavior", help));
        }
    }
    Ok(answer)
}

fn not_an_object(family: Family, error: &serde_json::Error) -> AnswerError {
    let help = if family.takes_plain_text() {
        "Codex takes whatever starts with { or [ for JSON. Start plain text with another character."
    } else {
        "Print one JSON object and nothing else. Send logs to stderr."
    };
    AnswerError::new(format!("stdout is not one JSON object ({error})"), help)
}

fn check(object: &Value, shapes: &[(&str, Shape)], event: &Event) -> Result<(), AnswerError> {
    for (name, value) in object.as_object().into_iter().flatten() {
        let Some((_, shape)) = shapes.iter().find(|(known, _)| known == name) else {
            return Err(unknown_field(name, shapes, event));
        };
        // Null stands for an absent field, except for a flag, which has a default instead.
        if value.is_null() && !matches!(shape, Shape::Flag) {
            continue;
        }
        shape
            .check(name, value)
            .map_err(|cause| AnswerError::new(cause, "Fix that field, or leave it out."))?;
    }
    Ok(())
}

fn unknown_field(name: &str, shapes: &[(&str, Shape)], event: &Event) -> AnswerError {
    let holds = |shapes: &[(&str, Shape)]| shapes.iter().any(|(known, _)| *known == name);
    let help = if holds(shapes_inside(shapes, event)) {
        format!(
            r#"Print {{"{SPECIFIC}": {{"hookEventName": "{}", "{name}": …}}}}."#,
            event.name
        )
    } else {
        let known: Vec<_> = shapes.iter().map(|(known, _)| *known).collect();
        format!("Leave it out. The fields there are: {}.", known.join(", "))
    };
    let cause = format!("{} has no field `{}` there", event.name, clip(name, 60));
    AnswerError::new(cause, help)
}

/// The fields of `hookSpecificOutput`, if that is one of these.
fn shapes_inside(shapes: &[(&str, Shape)], event: &Event) -> Shapes {
    if shapes.iter().any(|(name, _)| *name == SPECIFIC) {
        return specific(Family::of(event));
    }
    &[]
}

/// Observed: the name of any event whose answer Codex reads will do.
fn check_event_name(named: &Value, event: &Event) -> Result<(), AnswerError> {
    let mut answering = EVENTS
        .iter()
        .filter(|other| Family::of(other).reads_answers());
    if answering.any(|other| named == other.name) {
        return Ok(());
    }
    let cause = match named {
        Value::Null => format!("{SPECIFIC} has no hookEventName"),
        other => format!("hookEventName is {}", clip(&other.to_string(), 60)),
    };
    let help = format!(r#"Put "hookEventName": "{}" in it."#, event.name);
    Err(AnswerError::new(cause, help))
}
