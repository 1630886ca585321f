//! How a handler ended, as `hooks` writes it: a number, or `timeout`.

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{self, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const TIMEOUT: &str = "timeout";

/// A handler's exit status, or its timeout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// An exit status, 128 plus a signal as a shell reports it, or the status of an HTTP response.
    Code(u16),
    Timeout,
}

impl fmt::Display for Exit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Code(code) => code.fmt(f),
            Self::Timeout => f.write_str(TIMEOUT),
        }
    }
}

impl Serialize for Exit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Code(code) => serializer.serialize_u16(*code),
            Self::Timeout => serializer.serialize_str(TIMEOUT),
        }
    }
}

impl<'de> Deserialize<'de> for Exit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ExitVisitor)
    }
}

struct ExitVisitor;

impl Visitor<'_> for ExitVisitor {
    type Value = Exit;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an exit status or `timeout`")
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Exit, E> {
        let code = u16::try_from(number)
            .map_err(|_| E::invalid_value(Unexpected::Unsigned(number), &self))?;
        Ok(Exit::Code(code))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Exit, E> {
        let code = u16::try_from(number)
            .map_err(|_| E::invalid_value(Unexpected::Signed(number), &self))?;
        Ok(Exit::Code(code))
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<Exit, E> {
        if word != TIMEOUT {
            return Err(E::invalid_value(Unexpected::Str(word), &self));
        }
        Ok(Exit::Timeout)
    }
}

impl JsonSchema for Exit {
    fn schema_name() -> Cow<'static, str> {
        "Exit".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"anyOf": [{"type": "integer", "minimum": 0}, {"const": TIMEOUT}]})
    }
}
