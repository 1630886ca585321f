//! One policy rule: what it matches, and the ones that Gemini CLI is built with.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::super::tools;
use crate::engine::rule::wildcard;
use crate::engine::state::SessionState;
use crate::engine::tool::Role;
use crate::js_regex::regex_test;
use crate::settings::Behavior;

/// A rule's `detail`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Policy {
    pub tool: String,
    /// A regular expression over the input, as JSON with sorted keys.
    pub pattern: Option<String>,
    pub priority: f64,
    pub modes: Vec<String>,
    pub allows_redirects: bool,
    pub allows_substitutions: bool,
}

/// A rule in force.
#[derive(Clone, Debug)]
pub struct Entry {
    pub policy: Policy,
    pub behavior: Behavior,
    /// Into `Config::rules`. A built-in rule has none.
    pub index: Option<usize>,
}

/// The pattern for a command that starts with this whole word or these words.
pub fn prefix_pattern(prefix: &str) -> String {
    let quoted = Value::from(prefix).to_string();
    format!(
        r#""command":{}(?:[\s"]|\\")"#,
        regress::escape(&quoted[..quoted.len() - 1])
    )
}

/// The rules that name a tool in this mode, strongest first. The last is built in, and matches any input.
pub fn entries(tool: &str, state: &SessionState) -> Vec<Entry> {
    let mode = if state.mode == "auto_edit" {
        "autoEdit"
    } else {
        state.mode
    };
    let configured = state.config.rules.iter().enumerate();
    let configured = configured.filter_map(|(index, rule)| {
        Some(Entry {
            policy: Policy::deserialize(&rule.detail).ok()?,
            behavior: rule.behavior,
            index: Some(index),
        })
    });
    let applies = |Entry { policy, .. }: &Entry| {
        let names = if policy.tool == "*" || policy.tool.starts_with("mcp_") {
            wildcard(&policy.tool, tool)
        } else {
            tools::current_name(&policy.tool) == tool
        };
        names && (policy.modes.is_empty() || policy.modes.iter().any(|known| known == mode))
    };
    let mut entries: Vec<_> = configured.filter(applies).collect();
    entries.sort_by(|a, b| b.policy.priority.total_cmp(&a.policy.priority));
    entries.push(Entry {
        policy: Policy::default(),
        behavior: if is_allowed_by_default(tool, state.mode) {
            Behavior::Allow
        } else {
            Behavior::Deny
        },
        index: None,
    });
    entries
}

fn is_allowed_by_default(tool: &str, mode: &str) -> bool {
    match (tool, tools::find(tool).map(|tool| tool.role)) {
        ("enter_plan_mode", _) => mode != "plan",
        ("exit_plan_mode", _) => mode == "plan",
        ("invoke_agent", _) | (_, Some(Role::Read | Role::Search | Role::Free)) => true,
        (_, Some(Role::Write | Role::Edit | Role::Fetch)) => mode == "auto_edit" || mode == "yolo",
        _ => mode == "yolo",
    }
}

/// The strongest rule that matches an input.
pub fn matching<'a>(entries: &'a [Entry], input: &Value) -> &'a Entry {
    let mut sorted = input.clone();
    sorted.sort_all_objects();
    let text = sorted.to_string();
    let matches = |entry: &&Entry| {
        entry
            .policy
            .pattern
            .as_ref()
            .is_none_or(|pattern| regex_test(pattern, &text) == Ok(true))
    };
    entries
        .iter()
        .find(matches)
        .expect("the last rule matches any input")
}
