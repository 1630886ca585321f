//! Compares one step's expectations with what was observed. Pure.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::case::Expect;
use crate::trace::{Key, Observed};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Mismatch {
    pub key: Key,
    pub expected: Value,
    pub observed: Value,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Checked {
    pub mismatches: Vec<Mismatch>,
    /// The keys that were expected but that the back end could not observe.
    pub unchecked: Vec<Key>,
    /// How many keys held.
    pub held: usize,
}

pub fn step(_expect: &Expect, _observed: &Observed) -> Checked {
    todo!()
}
