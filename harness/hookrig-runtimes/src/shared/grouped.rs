//! The grouped `hooks` object: each event has a list of groups, each a matcher and its handlers.

use serde_json::{Value, json};

use hookrig_core::settings::Hook;
use hookrig_core::settings::{Handler, Node};

/// The help text for hooks that are nested wrongly.
pub const HOOKS_SHAPE: &str = r#"Write "hooks": {"EVENT": [{"matcher": "…", "hooks": [{"type": "command", "command": "…"}]}]}."#;

/// Builds the settings that define this one hook.
pub fn settings_for(hook: &Hook, default_event: &str) -> Value {
    let event = hook.event.as_deref().unwrap_or(default_event);
    let mut handler = json!({"type": "command", "command": hook.command});
    if let Some(filter) = &hook.filter {
        handler["if"] = json!(filter);
    }
    if let Some(timeout) = hook.timeout {
        handler["timeout"] = json!(timeout);
    }
    let mut group = json!({"hooks": [handler]});
    if let Some(matcher) = &hook.matcher {
        group["matcher"] = json!(matcher);
    }
    json!({"hooks": {event: [group]}})
}

/// The template for a group's handlers: a copy of `template` with the event and the group's matcher.
pub fn common_to(group: Node, event: &str, template: &Handler) -> Handler {
    Handler {
        event: event.into(),
        matcher: group.text("matcher").map(String::from),
        matcher_place: group.get("matcher").map(Node::place),
        ..template.clone()
    }
}
