//! A mismatch in words: what was expected, what happened, and whether that lets a refused call run.

use std::fmt;

use serde::Serialize;
use serde_json::Value;

use super::{CaseResult, StepResult};
use crate::case::emit::flow;
use hookrig_core::expect::{HandlerRun, Mismatch};
use hookrig_core::text::{clip, plain, strings};
use hookrig_core::trace::{Key, Outcome};

/// The characters of a value that a sentence quotes.
const QUOTED: usize = 300;

/// One way in which a step was not as expected.
#[derive(Debug, Serialize)]
pub struct Discrepancy {
    pub step: String,
    pub expected: String,
    pub happened: String,
    /// What happened, in the two or three words that fit a cell of a table.
    pub symptom: &'static str,
    /// Further lines, such as those of a file.
    pub detail: Vec<String>,
}

impl fmt::Display for Discrepancy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{}: expected that {}, but {}",
            self.step, self.expected, self.happened
        )
    }
}

/// What a step does. A result keeps that only as the start of the step's title.
#[derive(Clone, Copy, PartialEq)]
enum StepKind {
    Call,
    Prompt,
    Say,
    Other,
}

impl StepResult {
    fn kind(&self) -> StepKind {
        match self.title.split_once("  ") {
            Some(("prompt", _)) => StepKind::Prompt,
            Some(("say", _)) => StepKind::Say,
            Some(("event" | "calls", _)) | None => StepKind::Other,
            Some(_) => StepKind::Call,
        }
    }

    pub(super) fn is_a_call(&self) -> bool {
        self.kind() == StepKind::Call
    }

    /// Whether this mismatch is that of a call which ran, although it was to be stopped or replaced.
    fn is_let_through(&self, mismatch: &Mismatch) -> bool {
        let is_unwanted = match mismatch.key {
            Key::Outcome => !means_it_goes_ahead(&mismatch.expected),
            Key::Input => !self.observed.rewritten,
            _ => false,
        };
        is_unwanted && self.is_a_call() && self.observed.outcome == Some(Outcome::Allowed)
    }
}

impl CaseResult {
    pub fn lets_a_refused_call_run(&self) -> bool {
        let mut steps = self.all_steps().into_iter();
        steps.any(|step| {
            step.mismatches
                .iter()
                .any(|mismatch| step.is_let_through(mismatch))
        })
    }

    /// Every mismatch, with those that let a refused call run first.
    pub fn differences(&self) -> Vec<Discrepancy> {
        let steps = self.all_steps().into_iter();
        let mut all = Vec::from_iter(
            steps.flat_map(|step| step.mismatches.iter().map(move |mismatch| (step, mismatch))),
        );
        all.sort_by_key(|(step, mismatch)| !step.is_let_through(mismatch));
        all.into_iter()
            .map(|(step, mismatch)| describe(step, mismatch))
            .collect()
    }

    /// The run of each handler, once.
    pub fn handler_runs(&self) -> Vec<&HandlerRun> {
        let mut runs = Vec::new();
        for run in self
            .all_steps()
            .into_iter()
            .flat_map(|step| &step.observed.hooks)
        {
            if !runs.contains(&run) {
                runs.push(run);
            }
        }
        runs
    }
}

/// An expected `outcome` is one name, a list of names, or the heading of a table.
fn means_it_goes_ahead(expected: &Value) -> bool {
    let names = strings(expected, &[]);
    names
        .iter()
        .any(|name| matches!(name.as_str(), "allowed" | "approved" | "passed"))
}

fn describe(step: &StepResult, mismatch: &Mismatch) -> Discrepancy {
    let Mismatch {
        expected, observed, ..
    } = mismatch;
    let mut detail = Vec::new();
    let (expected, happened, symptom) = match mismatch.key {
        Key::Outcome => outcome(step, mismatch),
        Key::Fired => (
            starting(expected, "start"),
            starting(observed, "started"),
            handlers_symptom(mismatch),
        ),
        Key::Input if observed.is_null() => (
            format!("the call runs as {}", quote(expected)),
            "it did not run".into(),
            "blocked",
        ),
        Key::Input => (
            format!("the call runs as {}", quote(expected)),
            format!("it ran as {}", quote(observed)),
            "not rewritten",
        ),
        Key::ModelSees => told(step, expected),
        Key::Tools => (
            format!("the request offers {}", quote(expected)),
            format!("it offered {}", quote(observed)),
            "other tools",
        ),
        key => {
            let mut lines = mismatch.detail.iter().cloned();
            let happened = lines
                .next()
                .unwrap_or_else(|| format!("it was {}", quote(observed)));
            detail.extend(lines);
            (
                format!("`{key}` is {}", quote(expected)),
                happened,
                "differs",
            )
        }
    };
    Discrepancy {
        step: step.title.clone(),
        expected,
        happened,
        symptom,
        detail,
    }
}

fn quote(value: &Value) -> String {
    clip(&flow(value), QUOTED).into()
}

fn outcome(step: &StepResult, mismatch: &Mismatch) -> (String, String, &'static str) {
    let [yes, no] = match step.kind() {
        StepKind::Prompt => [
            "the prompt reaches the model",
            "the prompt is kept from the model",
        ],
        StepKind::Say => ["the turn ends", "the turn goes on"],
        StepKind::Call | StepKind::Other => ["the call runs", "the call does not run"],
    };
    let expected = match plain(&mismatch.expected).as_str() {
        "skipped" => "the turn ends before this step",
        "unavailable" => "the tool is not offered, and the call does not run",
        _ if means_it_goes_ahead(&mismatch.expected) => yes,
        _ => no,
    };
    let is_stopped_as_expected = !means_it_goes_ahead(&mismatch.expected);
    let (happened, symptom) = match (step.kind(), step.observed.outcome) {
        (_, None) => ("no hook and no rule stopped it", "not stopped"),
        (_, Some(Outcome::Skipped)) => ("the agent ended before this step", "ended early"),
        (StepKind::Prompt | StepKind::Say, _) if mismatch.expected == "skipped" => {
            ("it went on", "went on")
        }
        (StepKind::Prompt, Some(Outcome::Allowed)) => ("it reached the model", "prompt sent"),
        (StepKind::Prompt, _) => ("it was kept from the model", "blocked"),
        (StepKind::Say, Some(Outcome::Allowed)) => ("it ended", "turn ended"),
        (StepKind::Say, _) => ("it went on", "went on"),
        (_, Some(Outcome::Allowed)) => ("it ran", "let through"),
        (_, Some(Outcome::Unavailable)) => ("its tool was not offered", "blocked"),
        _ if is_stopped_as_expected => ("it was stopped in another way", "differs"),
        _ => ("it did not run", "blocked"),
    };
    (expected.into(), happened.into(), symptom)
}

fn starting(handlers: &Value, verb: &str) -> String {
    let handlers = strings(handlers, &[]);
    let third_person = if verb == "start" && handlers.len() < 2 {
        "s"
    } else {
        ""
    };
    if handlers.is_empty() {
        return format!("no handler {verb}{third_person}");
    }
    let quoted = Vec::from_iter(
        handlers
            .iter()
            .map(|handler| format!("`{}`", clip(handler, QUOTED))),
    );
    format!("{} {verb}{third_person}", quoted.join(" and "))
}

fn handlers_symptom(mismatch: &Mismatch) -> &'static str {
    let [expected, observed] =
        [&mismatch.expected, &mismatch.observed].map(|list| strings(list, &[]).len());
    match observed.cmp(&expected) {
        std::cmp::Ordering::Less => "hook not run",
        std::cmp::Ordering::Equal => "other hook run",
        std::cmp::Ordering::Greater => "extra hook run",
    }
}

fn told(step: &StepResult, expected: &Value) -> (String, String, &'static str) {
    let said = step.observed.model_sees.join(" ");
    let unwanted = strings(expected, &["lacks"])
        .into_iter()
        .find(|part| said.contains(part));
    if let Some(part) = unwanted {
        return (
            format!("the model is not told {part:?}"),
            "it was".into(),
            "model told",
        );
    }
    let missing = strings(expected, &["contains"])
        .into_iter()
        .find(|part| !said.contains(part));
    let happened = match said.trim() {
        // A prompt comes with pages of the agent's own reminders.
        _ if !step.is_a_call() => "it was not".into(),
        "" => "it was told nothing".into(),
        said => format!("it was told only {:?}", clip(said, QUOTED)),
    };
    (
        format!("the model is told {:?}", missing.unwrap_or_default()),
        happened,
        "model not told",
    )
}
