//! Refusing a key that has no value. YAML reads it as null, which would pass for a key that is left out, or an empty list.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// For `deserialize_with`.
pub fn refuse<'de, T: Deserialize<'de>, D: Deserializer<'de>>(value: D) -> Result<T, D::Error> {
    Option::deserialize(value)?
        .ok_or_else(|| D::Error::custom("a key is blank here. Give it a value, or take it out"))
}

/// For `deserialize_with`, beside `default`, on a key that may be left out.
pub fn refuse_optional<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    value: D,
) -> Result<Option<T>, D::Error> {
    refuse(value).map(Some)
}
