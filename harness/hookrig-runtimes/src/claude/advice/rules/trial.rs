//! Trying one call on the permission flow, under a few chosen rules and nothing else.

use std::path::Path;

use crate::claude::{permission, tools};
use hookrig_core::engine::host::EmptyDisk;
use hookrig_core::engine::state::{Decision, Layout, SessionState, ToolCall};
use hookrig_core::settings::{Behavior, Config, Rule};
use hookrig_core::trace::Verdict;

/// The directories of the imagined session in which witnesses are tried.
pub const PROJECT: &str = "/project";
pub const HOME: &str = "/home/user";

/// A call that a rule was meant for.
#[derive(Clone)]
pub struct Witness {
    pub tool: String,
    /// The call's command, path or URL.
    pub subject: String,
}

impl Witness {
    pub fn new(tool: &str, subject: impl Into<String>) -> Self {
        Self {
            tool: tool.into(),
            subject: subject.into(),
        }
    }

    fn call(&self) -> ToolCall {
        let input = match tools::find(&self.tool) {
            Some(tool) => tool.sample(Some(&self.subject)),
            None => serde_json::json!({}),
        };
        ToolCall {
            tool: self.tool.clone(),
            input,
        }
    }
}

impl std::fmt::Display for Witness {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let subject = Path::new(&self.subject);
        if let Ok(inside) = subject.strip_prefix(PROJECT) {
            return write!(f, "`{}`", inside.display());
        }
        match subject.strip_prefix(HOME) {
            Ok(inside) => write!(f, "`~/{}`", inside.display()),
            Err(_) => write!(f, "`{}`", self.subject),
        }
    }
}

/// Whether the rule, by itself, decides the call.
pub fn matches(rule: &Rule, witness: &Witness) -> bool {
    // An allow rule can match and still not decide, as when the call needs no rule.
    let spans_commands = witness.subject.contains(['&', '|', ';']);
    let behavior = match rule.behavior {
        Behavior::Allow if spans_commands => Behavior::Allow,
        _ => Behavior::Deny,
    };
    let alone = Rule {
        behavior,
        ..rule.clone()
    };
    deciding_rule(&[&alone], witness).is_some()
}

/// The one of these rules that decides the call, if any does.
pub fn deciding_rule<'a>(rules: &[&'a Rule], witness: &Witness) -> Option<&'a Rule> {
    let decision = decide(rules, &witness.call());
    let mut deciding = decision.rules.iter().map(|index| rules[*index]);
    deciding.find(|rule| rule.behavior == decision.behavior)
}

/// Whether the rule, as a handler's `if`, lets the handler run.
pub fn selects(rule: &str, witness: &Witness) -> bool {
    let layout = layout();
    let config = Config::default();
    let state = SessionState::at_the_start(&layout, &config, &EmptyDisk);
    permission::filter::filter(rule, &witness.call(), &state).selected
}

fn decide(rules: &[&Rule], call: &ToolCall) -> Decision {
    let in_force = rules.iter().map(|rule| Rule {
        component: None,
        ..(*rule).clone()
    });
    let config = Config {
        rules: in_force.collect(),
        ..Config::default()
    };
    let layout = layout();
    let state = SessionState::at_the_start(&layout, &config, &EmptyDisk);
    permission::before_hooks(call, &state)
        .unwrap_or_else(|| permission::decide(call, Verdict::None, &state))
}

fn layout() -> Layout {
    Layout {
        project: PROJECT.into(),
        home: HOME.into(),
        tmp: "/tmp".into(),
        ..Layout::default()
    }
}
