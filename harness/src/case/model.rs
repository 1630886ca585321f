//! A case as the back ends and the checker see it, with its file's defaults applied.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::Value;

use super::{Expect, Stub};
use crate::runtime::RuntimeId;
use crate::settings::Scope;

/// Strings in a case still hold `{{project}}`, `{{home}}` and `{{suite}}`.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    /// The case file, as it is shown to the user.
    pub file: Arc<Path>,
    /// The absolute folder of the case file.
    pub suite: Arc<Path>,
    pub line: usize,
    pub name: String,
    pub spec: Vec<String>,
    pub runtime: RuntimeId,
    pub observed: Option<String>,
    pub requires: Vec<String>,
    pub xfail: Option<String>,
    /// Shared between neighbouring cases that have the same one.
    pub world: Arc<World>,
    pub steps: Vec<Step>,
}

impl Case {
    /// A case that no file holds, whose `{{suite}}` is the given folder.
    pub fn new(
        name: &str,
        runtime: RuntimeId,
        suite: &Path,
        world: World,
        steps: Vec<Step>,
    ) -> Self {
        let (file, suite, name, world) = (
            Path::new("").into(),
            suite.into(),
            name.into(),
            world.into(),
        );
        let (spec, requires) = (Vec::new(), Vec::new());
        Self {
            file,
            suite,
            line: 0,
            name,
            spec,
            runtime,
            observed: None,
            requires,
            xfail: None,
            world,
            steps,
        }
    }
}

/// Everything that is in place before the first step. Paths of the caller's files are absolute.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct World {
    pub settings: BTreeMap<Scope, Settings>,
    pub hook: Option<Hook>,
    pub project: Option<PathBuf>,
    pub include: Vec<String>,
    /// A folder of the caller's, or one in the scratch folders, which starts with a placeholder.
    pub plugin: Option<PathBuf>,
    pub files: BTreeMap<String, Arc<str>>,
    pub links: BTreeMap<String, String>,
    pub setup: Option<String>,
    /// By the program's name, which is never a path.
    pub stubs: BTreeMap<String, Stub>,
    /// Folders to put first on `PATH`, as they are written.
    pub path: Vec<String>,
    /// The names of the caller's variables that hooks get.
    pub inherit: Vec<String>,
    pub prepare: Option<Arc<Prepare>>,
    pub mode: Option<String>,
    pub untrusted: bool,
    pub env: BTreeMap<String, String>,
    pub tools: Option<Vec<String>>,
    pub answers: Answers,
}

/// A shell command that runs once for a case file. Every case starts from what it left.
#[derive(Clone, Debug, PartialEq)]
pub struct Prepare {
    pub command: String,
    /// What is in place when it runs: the file's defaults, and nothing of any one case.
    pub world: World,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Settings {
    Inline(Value),
    File(PathBuf),
}

/// The `hook:` shorthand. Without an event it is the runtime's event before a tool call.
#[derive(Clone, Debug, Default, PartialEq, serde::Deserialize, schemars::JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Hook {
    pub event: Option<String>,
    pub matcher: Option<String>,
    #[serde(rename = "if")]
    pub filter: Option<String>,
    pub command: String,
    /// In the runtime's own unit.
    pub timeout: Option<f64>,
}

/// What prompt, agent and MCP handlers answer, by a substring of the prompt or of `server/tool`.
pub type Answers = BTreeMap<String, Value>;

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub line: usize,
    pub action: Action,
    /// These outrank the case's.
    pub answers: Answers,
    pub expect: Option<Box<Expect>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Prompt(String),
    Say(String),
    Call(Call),
    /// Each of these steps is a `Call`.
    Batch(Vec<Step>),
    Event {
        name: String,
        input: Value,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Call {
    pub tool: String,
    pub input: Value,
    /// `user: approve`.
    pub approve: bool,
    pub result: Option<Value>,
    /// A subagent's steps.
    pub steps: Vec<Step>,
}

impl Step {
    /// A step that no file holds.
    pub fn new(action: Action) -> Self {
        Self {
            line: 0,
            action,
            answers: Answers::new(),
            expect: None,
        }
    }

    pub fn call(tool: &str, input: Value) -> Self {
        Self::new(Action::Call(Call {
            tool: tool.into(),
            input,
            ..Call::default()
        }))
    }

    pub fn inner_mut(&mut self) -> &mut [Step] {
        match &mut self.action {
            Action::Batch(calls) => calls,
            Action::Call(call) => &mut call.steps,
            _ => &mut [],
        }
    }

    /// The calls of a batch, or the steps of a subagent.
    pub fn inner(&self) -> &[Step] {
        match &self.action {
            Action::Batch(calls) => calls,
            Action::Call(call) => &call.steps,
            _ => &[],
        }
    }
}

/// Every call among these steps, those of batches and subagents included.
pub fn calls(steps: &[Step]) -> Vec<&Call> {
    let mut found = Vec::new();
    for step in steps {
        if let Action::Call(call) = &step.action {
            found.push(call);
        }
        found.extend(calls(step.inner()));
    }
    found
}
