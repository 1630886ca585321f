//! The forms that values take in the front matter of a skill or a subagent.

use serde_json::Value;

use hookrig_core::engine::state::Layout;
use hookrig_core::settings::Component;
use hookrig_core::text::{BYTE_ORDER_MARK, plain};

/// The names or rules in a list or a string. Commas and spaces separate them, outside parentheses.
pub fn list(value: &Value) -> Vec<String> {
    let texts = match value {
        Value::Array(items) => items.as_slice(),
        single => std::slice::from_ref(single),
    };
    let mut entries = Vec::new();
    for text in texts.iter().filter_map(Value::as_str) {
        let mut depth = 0;
        let parts = text.split(|c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0 && (c == ',' || c == ' ')
        });
        entries.extend(parts.filter(|part| !part.is_empty()).map(String::from));
    }
    entries
}

/// The entries of a field that is such a list. Empty if the field is absent.
pub fn listed(component: &Component, key: &str) -> Vec<String> {
    let field = component.front_matter.get(key);
    field.map(list).unwrap_or_default()
}

pub fn text<'a>(component: &'a Component, key: &str) -> Option<&'a str> {
    component.front_matter.get(key)?.as_str()
}

pub fn flag(component: &Component, key: &str) -> Option<bool> {
    match plain(component.front_matter.get(key)?)
        .to_lowercase()
        .as_str()
    {
        "true" | "yes" | "on" | "1" => Some(true),
        "false" | "no" | "off" | "0" => Some(false),
        _ => None,
    }
}

/// What follows the front matter of a Markdown file.
pub fn body(text: &str) -> &str {
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    let closed = text
        .strip_prefix("---")
        .and_then(|rest| rest.split_once("\n---"));
    closed.map_or(text, |(_, body)| body).trim()
}

/// A skill's rule or text, with its directories in the place of their placeholders.
pub fn fill_in(text: &str, skill: &Component, layout: &Layout) -> String {
    let mut text = text.replace("${CLAUDE_PROJECT_DIR}", &layout.project.to_string_lossy());
    if skill.file.ends_with("SKILL.md")
        && let Some(directory) = skill.file.parent()
    {
        text = text.replace("${CLAUDE_SKILL_DIR}", &directory.to_string_lossy());
    }
    for name in super::variables::PLUGIN_DIRECTORIES {
        if let Some(directory) = skill.variables.get(name) {
            text = text.replace(&format!("${{{name}}}"), directory);
        }
    }
    text
}
