//! What a back end saw while it played a case: what happened, kept apart from why.
//!
//! In a finished trace the scratch directories are placeholders again.

mod activity;
mod edit;
mod output;
mod refusal;
mod touched;
mod wiring;

pub use activity::RunActivity;
pub use output::{End, Output};
pub use refusal::{Refusal, RefusalKind};
pub use touched::Touched;
pub use wiring::{WiredHandler, WiredRule, Wiring};

pub use crate::diagnostic::Why;
pub use crate::expect::{By, Key, Observed, Outcome, PossibleOutcome, ToolMode, Verdict};

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::diagnostic::{Diagnostic, Place, RuleId, Severity};
use crate::engine::state::ToolCall;
use crate::expect::HandlerRun;
use crate::settings::Behavior;

/// Everything that a back end recorded of one case.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    /// One for each written step.
    pub steps: Vec<StepTrace>,
    /// What belongs to no step: errors in the settings, the implied prompt, the session's end.
    pub outside: Vec<Stage>,
    /// The runs of handlers there, as `Observed::hooks` has those of a step.
    pub outside_runs: Vec<HandlerRun>,
    /// What the case's own `expect` is checked against.
    pub end: Observed,
    /// What was configured, whether or not a step reached it. Empty on a live CLI.
    pub wiring: Wiring,
    /// Whether a real CLI played the case.
    pub is_live: bool,
    /// Present if an adapter's agent played the case.
    pub agent_session: Option<AgentSession>,
    /// The mode in which the session started. Empty on a live CLI.
    pub mode: String,
    /// Whether an event fired that no shipping runtime has.
    pub used_proposal: bool,
    /// Filled in only when the caller asked for hooks to be watched.
    pub touched: Touched,
    /// On request, the text of each file that the case wrote, or None if it removed that. A name is
    /// as `files` takes it, or starts with `$TMPDIR/`.
    pub changes: std::collections::BTreeMap<String, Option<String>>,
}

/// What an adapter's agent was handed for one case, and how it ended.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct AgentSession {
    /// The hooks and rules, without hookrig's markers.
    pub settings: serde_json::Value,
    /// How its process ended, in words.
    pub ending: String,
    /// The end of what it printed. No verdict depends on this.
    pub output: String,
}

/// What a back end recorded of one step.
#[derive(Clone, Debug, Default)]
pub struct StepTrace {
    pub observed: Observed,
    pub stages: Vec<Stage>,
    /// One for each of `Step::inner`.
    pub inner: Vec<StepTrace>,
}

/// Shows each of these as a case file writes it.
#[macro_export]
macro_rules! display_as_serialized {
    ($($name:ty),*) => {$(
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                serde::Serialize::serialize(self, f)
            }
        }
    )*};
}
pub use display_as_serialized;
display_as_serialized!(Key, Outcome, By, Verdict, ToolMode, Behavior, Severity);

/// One thing that led to an outcome, in the order in which it happened.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "stage", rename_all = "snake_case")]
pub enum Stage {
    /// A request went to the model.
    Request {
        offered: Arc<[String]>,
        removed: Vec<Removal>,
    },
    /// A handler of an event that fired was considered.
    Hook(Box<HookStage>),
    /// The rules and the mode had their say.
    Permission {
        behavior: Behavior,
        why: Why,
        /// The permission rules that decided, as indexes into `Wiring::rules`.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        rules: Vec<usize>,
    },
    /// Any other turn that the loop took.
    Note(Why),
    /// Something that the user probably did not intend.
    Warning(Diagnostic),
}

impl Stage {
    pub fn hook(&self) -> Option<&HookStage> {
        if let Self::Hook(hook) = self {
            Some(hook)
        } else {
            None
        }
    }

    /// The warning, if it is of a settings file that the runtime drops or does not start with.
    pub fn dropped_settings(&self) -> Option<&Diagnostic> {
        self.warning()
            .filter(|warning| warning.kind == Some(RuleId::FileIgnored))
    }

    pub fn warning(&self) -> Option<&Diagnostic> {
        if let Self::Warning(warning) = self {
            Some(warning)
        } else {
            None
        }
    }
}

impl Trace {
    /// Those of every step at any depth, and those outside the steps.
    pub fn all_stages(&self) -> Vec<&Stage> {
        self.steps
            .iter()
            .flat_map(StepTrace::all_stages)
            .chain(&self.outside)
            .collect()
    }
}

impl StepTrace {
    /// Those of these steps at any depth. A batch repeats those of its calls.
    pub fn handler_runs(steps: &[Self]) -> Vec<HandlerRun> {
        let mut runs = Vec::new();
        for step in steps {
            runs.extend_from_slice(&step.observed.hooks);
            runs.extend(Self::handler_runs(&step.inner));
        }
        runs
    }

    pub fn all_stages(&self) -> Vec<&Stage> {
        self.stages
            .iter()
            .chain(self.inner.iter().flat_map(Self::all_stages))
            .collect()
    }
}

/// A tool that exists but was not offered.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Removal {
    pub tool: String,
    /// A `hook` that trimmed the list, a `rule` or the `mode`.
    pub by: By,
    pub why: Why,
    /// Indexes into `Wiring::rules`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<usize>,
}

/// A handler that was considered for an event, and its run if it had one.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct HookStage {
    pub event: String,
    /// Its command and arguments, URL, `server/tool` or prompt.
    pub label: String,
    /// An index into `Wiring::handlers`. Absent on a live CLI.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub handler: Option<usize>,
    /// The checks before the spawn, up to the first that failed.
    pub gates: Vec<Gate>,
    /// Absent when it never ran.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<HookRun>,
}

/// One check that a handler has to pass before it starts.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Gate {
    pub kind: GateKind,
    /// The matcher or the `if` rule, as written.
    pub test: String,
    pub passed: bool,
    pub why: Why,
}

/// What a gate checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum GateKind {
    Matcher,
    If,
    /// It repeats another handler.
    Repeat,
    /// It has no scripted answer.
    Unscripted,
    /// An earlier handler's answer ended the chain.
    Unreached,
}

/// A handler's input and output, and what the runtime made of them.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct HookRun {
    /// Kept only when the caller asked for payloads.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stdin: Option<String>,
    /// The tool call that the payload describes, whatever the runtime names its fields. Kept with `stdin`.
    #[serde(skip)]
    pub call: Option<ToolCall>,
    /// Long output is clipped here, after the runtime has read all of it.
    #[serde(flatten)]
    pub output: Output,
    pub verdict: Verdict,
    /// How the runtime read the output. Absent on a live CLI.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reading: Option<Why>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<Diagnostic>,
}
