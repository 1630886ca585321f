//! The shape that a file must have. Codex reads each file as a whole, so one error discards all of
//! it.

use crate::codex::events::EVENTS;
use crate::shared::grouped::HOOKS_SHAPE;
use crate::shared::keys::KeyFindings;
use crate::shared::settings::SettingsError;
use hookrig_core::engine::shape::{Shape, Shapes};
use hookrig_core::settings::{Node, Scope};
use hookrig_core::text::clip;

pub const GROUP: Shapes = &[("matcher", Shape::Text), ("hooks", Shape::List)];

pub const COMMAND: Shapes = &[
    ("type", Shape::Text),
    ("command", Shape::Text),
    ("commandWindows", Shape::Text),
    ("command_windows", Shape::Text),
    ("timeout", Shape::Whole(0)),
    ("async", Shape::Flag),
    ("statusMessage", Shape::Text),
    ("onFailure", ON_FAILURE),
    ("additionalContextLimit", Shape::Whole(0)),
];

pub const MCP_TOOL: Shapes = &[
    ("type", Shape::Text),
    ("server", Shape::Text),
    ("tool", Shape::Text),
    ("input", Shape::Object),
    ("timeout", Shape::Whole(0)),
    ("statusMessage", Shape::Text),
    ("onFailure", ON_FAILURE),
];

const ON_FAILURE: Shape = Shape::OneOf(&["continue", "block"]);

pub fn check_file(root: Node) -> Result<(), SettingsError> {
    const FILE: Shapes = &[("hooks", Shape::Object), ("description", Shape::Text)];
    check_object(root, "the file", FILE)?;
    for (key, node) in root.fields() {
        if FILE.iter().any(|(known, _)| *known == key) {
            continue;
        }
        let help = match key {
            _ if EVENTS.iter().any(|event| event.name == key) => HOOKS_SHAPE,
            "permissions" => "Remove it, and write such rules in .codex/rules/NAME.rules.",
            _ => "Remove it.",
        };
        let cause = format!(
            "it has a key `{}`, and Codex takes only `hooks` and `description`",
            clip(key, 60)
        );
        return Err(SettingsError::at(node, cause, help));
    }
    root.get("hooks").map_or(Ok(()), check_events)
}

/// `keys` has the types of the settings, which are checked first.
pub fn check_config(root: Node, scope: Scope, keys: &KeyFindings) -> Result<(), SettingsError> {
    if let Some((node, cause)) = keys.mistyped.first() {
        return Err(SettingsError::at(
            *node,
            cause,
            "Fix that value, or leave it out.",
        ));
    }
    if let Some(profile) = root.get("profile").filter(|_| scope == Scope::User) {
        let help = "Remove it, and choose the profile with --profile.";
        return Err(SettingsError::at(
            profile,
            "it has a top-level `profile`",
            help,
        ));
    }
    root.get("hooks").map_or(Ok(()), check_events)
}

/// Checks the groups and handlers of each known event. Codex never looks inside an unknown event.
fn check_events(events: Node) -> Result<(), SettingsError> {
    let shapes: Vec<_> = EVENTS
        .iter()
        .map(|event| (event.name, Shape::List))
        .collect();
    check_object(events, "hooks", &shapes)?;
    for group in EVENTS.iter().flat_map(|event| events.list(event.name)) {
        check_object(group, "a group", GROUP)?;
        group.list("hooks").try_for_each(check_handler)?;
    }
    Ok(())
}

fn check_handler(handler: Node) -> Result<(), SettingsError> {
    let (shapes, required): (Shapes, &[&str]) = match handler.text("type") {
        Some("command") => (COMMAND, &["command"]),
        Some("mcp_tool") => (MCP_TOOL, &["server", "tool"]),
        Some("prompt" | "agent") => return Ok(()),
        Some(other) => {
            let cause = format!("Codex has no handler of type `{}`", clip(other, 60));
            let help = r#"Write "type": "command". A command can post its stdin with curl."#;
            return Err(SettingsError::at(handler, cause, help));
        }
        None => {
            let help = r#"Write {"type": "command", "command": "…"}."#;
            return Err(SettingsError::at(handler, "a handler has no type", help));
        }
    };
    check_object(handler, "a handler", shapes)?;
    match required.iter().find(|name| handler.text(name).is_none()) {
        Some(name) => Err(SettingsError::at(
            handler,
            format!("a handler has no `{name}`"),
            "Add it.",
        )),
        None => Ok(()),
    }
}

/// Checks the fields that Codex knows. `what` names the object.
fn check_object(object: Node, what: &str, shapes: &[(&str, Shape)]) -> Result<(), SettingsError> {
    if !object.value.is_object() {
        let cause = format!("{what} is not an object");
        return Err(SettingsError::at(object, cause, HOOKS_SHAPE));
    }
    for (name, shape) in shapes {
        let Some(field) = object.get(name) else {
            continue;
        };
        if object.repeats(name) {
            let cause = format!("`{name}` is given twice");
            return Err(SettingsError::at(field, cause, "Join the two."));
        }
        check_field(name, field, *shape)?;
    }
    Ok(())
}

fn check_field(name: &str, field: Node, shape: Shape) -> Result<(), SettingsError> {
    // Null counts as an absent field, unless the field has a default instead.
    if field.value.is_null() && !matches!(shape, Shape::Flag | Shape::List | Shape::Object) {
        return Ok(());
    }
    let error = |cause| SettingsError::at(field, cause, "Fix that value, or leave it out.");
    shape.check(name, field.value).map_err(error)?;
    if matches!(shape, Shape::Whole(_)) && !field.value.is_u64() {
        return Err(error(format!("{name} must have no decimal point")));
    }
    Ok(())
}
