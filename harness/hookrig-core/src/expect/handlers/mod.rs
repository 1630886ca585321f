//! The keys on the handlers of a step: `fired` says which start, and `hooks` how they end.

use std::collections::BTreeMap;
use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::text::quoted;
use super::{Expect, KeyDefinition, Observed, Presence, Suite};
use crate::syntax::blank;
use crate::syntax::either::Either;
use crate::text::{clip, script_name};

mod exit;
mod pairing;

pub use exit::Exit;

/// By a part of its command, what a handler does.
pub type ExpectedHandlers = BTreeMap<String, HandlerExpect>;

/// The exact text of a handler's stdout or stderr, or parts that it has and lacks.
type Stream = Either<String, Presence>;

/// How a handler is expected to end, and what it is expected to print.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(
    deny_unknown_fields,
    expecting = "a mapping with `exit`, `stdout` or `stderr`"
)]
pub struct HandlerExpect {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(default, deserialize_with = "blank::refuse_optional")]
    #[schemars(required)]
    pub exit: Option<Exit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(default, deserialize_with = "blank::refuse_optional")]
    #[schemars(required)]
    pub stdout: Option<Stream>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(default, deserialize_with = "blank::refuse_optional")]
    #[schemars(required)]
    pub stderr: Option<Stream>,
}

/// One run of a handler.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct HandlerRun {
    pub event: String,
    /// Its command and arguments, URL, `server/tool` or prompt.
    pub command: String,
    /// Absent when it could not be started, or was still running.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub exit: Option<Exit>,
    /// How it ended, in words.
    pub ending: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub stdout: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub stderr: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub failure: Option<Failure>,
    /// What shows the failure, where the ending does not: the interpreter's complaint, or why the answer is not read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub evidence: Option<String>,
}

/// The ways in which a handler fails.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Failure {
    NotStarted,
    /// Its own code could not be opened, parsed or started, and it ended as a handler does to block.
    BrokenScript,
    Timeout,
    /// It ended in a way that the runtime counts as an error.
    Error,
    /// It printed an answer that the runtime rejects.
    Rejected,
    /// It answered in a way that the runtime silently ignores.
    Ignored,
}

impl HandlerRun {
    pub fn edit_text(&mut self, edit: &dyn Fn(&mut String)) {
        for text in [
            &mut self.command,
            &mut self.ending,
            &mut self.stdout,
            &mut self.stderr,
        ] {
            edit(text);
        }
        self.evidence.iter_mut().for_each(edit);
    }
}

impl fmt::Display for HandlerRun {
    /// What became of it, as the end of a sentence.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ending = &self.ending;
        match self.failure {
            Some(Failure::NotStarted) => write!(f, "did not start ({ending})"),
            Some(Failure::BrokenScript) => write!(f, "could not be opened or parsed ({ending})"),
            Some(Failure::Timeout) => write!(f, "timed out"),
            Some(Failure::Rejected) => write!(f, "printed an answer that the runtime rejects"),
            Some(Failure::Ignored) => write!(f, "gave an answer that the runtime ignores"),
            Some(Failure::Error) | None => write!(f, "ended with {ending}"),
        }
    }
}

impl HandlerExpect {
    /// What is wrong with one run, each as a line followed by the output that shows it.
    fn complaints(&self, name: &str, run: &HandlerRun, suite: Suite) -> Vec<String> {
        let mut lines = Vec::new();
        let is_unstarted = run.failure == Some(Failure::NotStarted);
        match self.exit {
            Some(exit) if run.exit != Some(exit) => {
                lines.push(format!("{name} {run}, not `exit: {exit}`"))
            }
            None if is_unstarted => lines.push(format!("{name} {run}")),
            _ => {}
        }
        let streams = [
            ("stdout", &self.stdout, &run.stdout),
            ("stderr", &self.stderr, &run.stderr),
        ];
        for (stream, expected, text) in streams {
            let Some(expected) = expected else { continue };
            let complaints = match expected {
                Either::Short(exact) if suite.expand(exact) == *text => continue,
                Either::Short(exact) => vec![inexact(&suite.expand(exact), text)],
                Either::Long(parts) => parts.complaints(text, suite),
            };
            if !complaints.is_empty() {
                lines.push(format!(
                    "the {stream} of {name} {}",
                    complaints.join(", and ")
                ));
                lines.extend(quoted(text));
            }
        }
        lines
    }

    fn why_invalid(&self, name: &str) -> Option<String> {
        if *self == Self::default() {
            return Some(format!(
                "`hooks` says nothing of {name}. Give its `exit`, `stdout` or `stderr`, or list it under `fired`"
            ));
        }
        let streams = [("stdout", &self.stdout), ("stderr", &self.stderr)];
        streams.into_iter().find_map(|(stream, expected)| {
            let Some(Either::Long(parts)) = expected else {
                return None;
            };
            parts.why_invalid(&format!("`{stream}` of {name}"))
        })
    }

    fn fits(&self, run: &HandlerRun, suite: Suite) -> bool {
        self.complaints("", run, suite).is_empty()
    }

    /// Whether it says that the handler fails as it did.
    fn foresees(&self, run: &HandlerRun) -> bool {
        if self.exit.is_none() || self.exit != run.exit {
            return false;
        }
        let has_words = |stream: &Option<Stream>| match stream {
            Some(Either::Short(exact)) => !exact.is_empty(),
            Some(Either::Long(parts)) => !parts.contains.is_empty(),
            None => false,
        };
        // These end with the status of a sound handler, so `exit` alone says nothing of them.
        match run.failure {
            Some(Failure::Rejected) if self.exit == Some(Exit::Code(0)) => has_words(&self.stdout),
            Some(Failure::Ignored) => has_words(&self.stdout) || has_words(&self.stderr),
            Some(Failure::BrokenScript) => has_words(&self.stderr),
            _ => true,
        }
    }

    fn blessed(&self, run: &HandlerRun, suite: Suite) -> Self {
        let sorted = |expected: &Option<Stream>, text: &str| {
            Some(match expected.as_ref()? {
                Either::Short(exact) if suite.expand(exact) == text => Either::Short(exact.clone()),
                Either::Short(_) => Either::Short(suite.contract(text)),
                Either::Long(parts) => {
                    Either::Long(parts.sorted(|part| text.contains(&suite.expand(part))))
                }
            })
        };
        Self {
            exit: self.exit.and(run.exit),
            stdout: sorted(&self.stdout, &run.stdout),
            stderr: sorted(&self.stderr, &run.stderr),
        }
    }
}

/// How a stream differs from its exact text, as the end of a sentence about it.
fn inexact(expected: &str, observed: &str) -> String {
    let expected_text = clip(expected, 200);
    if expected.trim_end() == observed.trim_end() {
        // The quoted output would look just as expected.
        return format!("is {:?}, not {expected_text:?}", clip(observed, 200));
    }
    format!("is not {expected_text:?}")
}

impl Expect {
    /// Whether its `hooks` expects this failure, which `strict` then lets pass.
    pub fn foresees(&self, run: &HandlerRun, suite: Suite) -> bool {
        let mut handlers = self.hooks.iter().flatten();
        handlers.any(|(part, handler)| {
            run.command.contains(&suite.expand(part)) && handler.foresees(run)
        })
    }
}

fn runs_of<'a>(part: &str, seen: &'a Observed, suite: Suite) -> Vec<&'a HandlerRun> {
    let part = suite.expand(part);
    seen.hooks
        .iter()
        .filter(|run| run.command.contains(&part))
        .collect()
}

/// The key `hooks`.
pub(super) struct HooksKey;

impl KeyDefinition for HooksKey {
    type Written = ExpectedHandlers;

    fn passes(expected: &ExpectedHandlers, seen: &Observed, suite: Suite) -> bool {
        Self::detail(expected, seen, suite).is_empty()
    }

    fn blessed(
        expected: &ExpectedHandlers,
        seen: &Observed,
        suite: Suite,
    ) -> Option<ExpectedHandlers> {
        let mut blessed = ExpectedHandlers::new();
        for (part, handler) in expected {
            let runs = runs_of(part, seen, suite);
            let Some(first) = runs.first() else { continue };
            let updated = handler.blessed(first, suite);
            // Runs that differ among themselves have no one description, so the old one goes on failing.
            let is_true_of_all = runs.iter().all(|run| updated.fits(run, suite));
            blessed.insert(
                part.clone(),
                if is_true_of_all {
                    updated
                } else {
                    handler.clone()
                },
            );
        }
        (!blessed.is_empty()).then_some(blessed)
    }

    fn detail(expected: &ExpectedHandlers, seen: &Observed, suite: Suite) -> Vec<String> {
        let mut lines = Vec::new();
        for (part, handler) in expected {
            let runs = runs_of(part, seen, suite);
            if runs.is_empty() {
                lines.push(format!("no handler with {part:?} in its command started"));
                lines.extend(
                    seen.hooks
                        .iter()
                        .map(|run| format!("  started: {}", clip(&run.command, 200))),
                );
            }
            if let Some(run) = runs.iter().find(|run| !handler.fits(run, suite)) {
                lines.extend(handler.complaints(part, run, suite));
            }
        }
        lines
    }

    fn why_invalid(expected: &ExpectedHandlers) -> Option<String> {
        let mut handlers = expected.iter();
        if let Some(cause) = handlers.find_map(|(part, handler)| handler.why_invalid(part)) {
            return Some(cause);
        }
        expected.is_empty().then(|| {
            "`hooks` names no handler. For a step that starts none, write `fired: []`".into()
        })
    }
}

/// The key `fired`.
pub(super) struct FiredKey;

impl KeyDefinition for FiredKey {
    type Written = Vec<String>;

    fn passes(expected: &Vec<String>, seen: &Observed, suite: Suite) -> bool {
        let parts: Vec<_> = expected.iter().map(|part| suite.expand(part)).collect();
        pairing::pair_off(&parts, &seen.fired)
    }

    fn blessed(_: &Vec<String>, seen: &Observed, suite: Suite) -> Option<Vec<String>> {
        Self::filled(seen, suite)
    }

    fn is_negative(expected: &Vec<String>) -> bool {
        expected.is_empty()
    }

    fn filled(seen: &Observed, suite: Suite) -> Option<Vec<String>> {
        Some(
            seen.fired
                .iter()
                .map(|label| suite.contract(script_name(label)))
                .collect(),
        )
    }
}
