//! Settings: one parser with spans, and the configuration that a runtime makes of it.

mod document;
mod model;
mod shorthand;
mod unsimulated;

pub use document::{Dialect, Document, Node, Unreadable, is_a_comment};
pub use model::*;
pub use shorthand::Hook;
pub use unsimulated::{Reach, Unsimulated};

use serde_json::Value;

/// Lays settings over others: objects field by field, and lists end to end.
pub fn merge(base: &mut Value, over: &Value) {
    match (base, over) {
        (Value::Object(base), Value::Object(over)) => over
            .iter()
            .for_each(|(key, value)| merge(base.entry(key).or_insert(Value::Null), value)),
        (Value::Array(base), Value::Array(over)) => base.extend_from_slice(over),
        (base, over) => over.clone_into(base),
    }
}
