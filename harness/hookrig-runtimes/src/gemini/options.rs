//! The merged settings, as they are consulted while a session runs.

use serde_json::Value;

use crate::shared::settings::setting;
use hookrig_core::settings::Config;

/// Reads a boolean setting. It may be written as text, which is how a variable gives one
/// (gemini.settings).
pub fn flag(config: &Config, keys: &[&str]) -> Option<bool> {
    match setting(config, keys) {
        Value::Bool(flag) => Some(*flag),
        Value::String(text) => text.to_lowercase().parse().ok(),
        _ => None,
    }
}

pub fn is_on(config: &Config, keys: &[&str]) -> bool {
    flag(config, keys) == Some(true)
}

pub fn is_off(config: &Config, keys: &[&str]) -> bool {
    flag(config, keys) == Some(false)
}

/// Reads a number, which may also be written as text.
pub fn number(value: &Value) -> Option<f64> {
    value
        .as_f64()
        .or_else(|| value.as_str()?.trim().parse().ok())
}

/// The strings of a list. None if it is not set, which differs from an empty list.
pub fn list<'a>(config: &'a Config, keys: &[&str]) -> Option<Vec<&'a str>> {
    let items = setting(config, keys).as_array()?;
    Some(items.iter().filter_map(Value::as_str).collect())
}
