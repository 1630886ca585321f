//! The key `called`: the calls that stubs got during a step.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::text::abridged;
use super::{KeyDefinition, Observed, Suite};
use crate::syntax::blank;
use crate::text::{count, shell_quoted};

/// By a stub's name, the calls that it gets.
pub type Calls = BTreeMap<String, ExpectedCalls>;

/// A part of the arguments of each call of one stub. `[]` is never.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
#[serde(transparent)]
pub struct ExpectedCalls(#[serde(deserialize_with = "blank::refuse")] Vec<String>);

impl FromIterator<String> for ExpectedCalls {
    fn from_iter<I: IntoIterator<Item = String>>(parts: I) -> Self {
        Self(Vec::from_iter(parts))
    }
}

/// One call of a stub, with its arguments.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct StubCall {
    pub stub: String,
    pub args: Vec<String>,
}

impl StubCall {
    /// A part may span several arguments, with one space between them.
    fn contains(&self, part: &str, suite: Suite) -> bool {
        self.args.join(" ").contains(&suite.expand(part))
    }

    fn as_typed(&self) -> String {
        let words = std::iter::once(&self.stub).chain(&self.args);
        Vec::from_iter(words.map(|word| shell_quoted(word))).join(" ")
    }
}

fn calls_of<'a>(stub: &str, seen: &'a Observed) -> Vec<&'a StubCall> {
    seen.effects
        .called
        .iter()
        .filter(|call| call.stub == stub)
        .collect()
}

/// What is wrong with the calls of one stub.
fn complaint(stub: &str, parts: &[String], seen: &Observed, suite: Suite) -> Option<String> {
    let calls = calls_of(stub, seen);
    if calls.len() != parts.len() {
        return Some(format!(
            "{stub} got {}, not {}",
            count(calls.len(), "call"),
            parts.len()
        ));
    }
    let index = (0..calls.len()).find(|&index| !calls[index].contains(&parts[index], suite))?;
    Some(format!(
        "the arguments of call {} of {stub} do not contain {:?}",
        index + 1,
        parts[index]
    ))
}

/// The key `called`.
pub(super) struct CalledKey;

impl KeyDefinition for CalledKey {
    type Written = Calls;

    fn passes(expected: &Calls, seen: &Observed, suite: Suite) -> bool {
        expected
            .iter()
            .all(|(stub, parts)| complaint(stub, &parts.0, seen, suite).is_none())
    }

    fn blessed(expected: &Calls, seen: &Observed, suite: Suite) -> Option<Calls> {
        let mut blessed = Calls::new();
        for (stub, old_parts) in expected {
            let parts = blessed.entry(stub.clone()).or_default();
            for (index, call) in calls_of(stub, seen).into_iter().enumerate() {
                parts.0.push(match old_parts.0.get(index) {
                    Some(part) if call.contains(part, suite) => part.clone(),
                    _ => suite.contract(&call.args.join(" ")),
                });
            }
        }
        Some(blessed)
    }

    fn detail(expected: &Calls, seen: &Observed, suite: Suite) -> Vec<String> {
        let mut lines = Vec::new();
        for (stub, parts) in expected {
            if let Some(complaint) = complaint(stub, &parts.0, seen, suite) {
                lines.push(complaint);
                let calls = calls_of(stub, seen);
                lines.extend(abridged(
                    calls.iter().map(|call| format!("  $ {}", call.as_typed())),
                ));
            }
        }
        lines
    }

    fn is_negative(expected: &Calls) -> bool {
        expected.values().any(|parts| parts.0.is_empty())
    }

    fn why_invalid(expected: &Calls) -> Option<String> {
        expected.is_empty().then(|| {
            "`called` names no stub. For one that is never called, write `{NAME: []}`".into()
        })
    }
}
