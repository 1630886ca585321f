//! The strings inside a JSON value.

use serde_json::Value;

/// The value with each of its strings replaced.
pub fn map_strings(value: &Value, replace: &dyn Fn(&str) -> String) -> Value {
    match value {
        Value::String(text) => Value::String(replace(text)),
        Value::Array(items) => items
            .iter()
            .map(|item| map_strings(item, replace))
            .collect(),
        Value::Object(fields) => fields
            .iter()
            .map(|(key, value)| (replace(key), map_strings(value, replace)))
            .collect(),
        other => other.clone(),
    }
}

/// The strings of a value that are reached through these keys alone.
pub fn strings(value: &Value, keys: &[&str]) -> Vec<String> {
    match value {
        Value::String(text) => vec![text.clone()],
        Value::Array(items) => items.iter().flat_map(|item| strings(item, keys)).collect(),
        _ => keys
            .iter()
            .filter_map(|key| value.get(key))
            .flat_map(|inner| strings(inner, keys))
            .collect(),
    }
}

/// A string as it is, and any other value as JSON.
pub fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}
