//! Building a payload or a response out of two.

use serde_json::{Map, Value};

/// `base` with the fields of `extra` laid over it.
pub fn overlay(mut base: Value, extra: &Value) -> Value {
    if let (Some(base), Some(extra)) = (base.as_object_mut(), extra.as_object()) {
        base.extend(Map::clone(extra));
    }
    base
}
