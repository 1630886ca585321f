//! The steps of a case: what the user and the model do, and what is expected of each.
//!
//! They stand apart from `case`, which knows the runtimes, so that the engine and the runtimes can play them.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::expect::Expect;

/// What prompt, agent, MCP and HTTP handlers answer, by a substring of the prompt, of `server/tool` or of the URL.
pub type Answers = BTreeMap<String, Value>;

/// One thing that the user or the model does, and what is expected of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub line: usize,
    pub action: Action,
    /// These outrank the case's.
    pub answers: Answers,
    /// What its handlers get in place of the payload.
    pub stdin: Option<String>,
    pub expect: Option<Box<Expect>>,
}

/// What the user or the model does in a step.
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

/// A tool call that a step scripts.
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

impl Call {
    /// Whether its `result` makes it fail.
    pub fn fails(&self) -> bool {
        let result = self.result.as_ref();
        result.is_some_and(|result| result.get("error").is_some())
    }
}

impl Step {
    /// A step that no file contains.
    pub fn new(action: Action) -> Self {
        Self {
            line: 0,
            action,
            answers: Answers::new(),
            stdin: None,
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

/// These steps, each followed by those inside it.
pub fn flattened(steps: &[Step]) -> Vec<&Step> {
    let mut found = Vec::new();
    for step in steps {
        found.push(step);
        found.extend(flattened(step.inner()));
    }
    found
}
