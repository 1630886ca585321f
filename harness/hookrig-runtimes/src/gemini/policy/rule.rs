//! One policy rule, and which of them decides a call (gemini.policy).

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::super::mcp::McpTool;
use super::super::{options, tools};
use super::{built_in, pattern};
use hookrig_core::diagnostic::Place;
use hookrig_core::engine::state::SessionState;
use hookrig_core::session_kind::SessionKind;
use hookrig_core::settings::{Behavior, Rule};

/// The priority, within its tier, of a rule that an "always allow" answer saved.
const ALWAYS_ALLOW: u32 = 950;

/// Where a rule comes from. Any rule of a later tier outranks every rule of an earlier one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Tier {
    #[default]
    BuiltIn,
    Extension,
    User,
    Admin,
    /// A setting that keeps a tool from being registered, so that no rule can bring it back.
    Registry,
}

/// The conditions and options of a policy rule, which are stored as its `detail`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Policy {
    pub tool: String,
    /// The MCP server that the tool must come from. `*` is any.
    pub server: Option<String>,
    pub subagent: Option<String>,
    pub annotations: Map<String, Value>,
    /// A regular expression over the input. A rule without one is about the whole tool.
    pub pattern: Option<String>,
    /// The `commandRegex` that `pattern` was made of, as written.
    pub command_regex: Option<String>,
    pub tier: Tier,
    pub priority: u32,
    /// The modes in which the rule applies, as a case names them. An empty list means all.
    pub modes: Vec<String>,
    /// The only kind of session in which it counts.
    pub session: Option<SessionKind>,
    pub allows_redirects: bool,
    pub allows_substitutions: bool,
    pub deny_message: Option<String>,
}

/// A rule in force.
#[derive(Clone, Debug)]
pub struct ActiveRule {
    pub policy: Policy,
    pub behavior: Behavior,
    /// The rule's index in `Config::rules`. A built-in rule has none.
    pub index: Option<usize>,
}

impl ActiveRule {
    pub fn has_pattern(&self) -> bool {
        self.policy.pattern.is_some()
    }
}

/// The rules that apply to a tool, strongest first. The last is built in, and matches any input.
/// `names` has the tool's name, and then any other name by which a rule can match the call.
pub fn entries(names: &[&str], state: &SessionState) -> Vec<ActiveRule> {
    let mut entries = Vec::new();
    for (index, rule) in state.config.rules.iter().enumerate() {
        if let Ok(policy) = Policy::deserialize(&rule.detail)
            && policy.is_in_force(state)
            && names.iter().any(|name| policy.names(name, state))
        {
            entries.push(ActiveRule {
                policy,
                behavior: rule.behavior,
                index: Some(index),
            });
        }
    }
    // The sort is stable: of two rules with the same rank, the one that was loaded first decides.
    entries.sort_by_key(|entry| std::cmp::Reverse((entry.policy.tier, entry.policy.priority)));
    entries.extend(built_in::entries(tools::current_name(names[0]), state));
    entries
}

/// The strongest rule that matches an input.
pub fn matching<'a>(entries: &'a [ActiveRule], input: &Value) -> &'a ActiveRule {
    let subject = pattern::subject(input);
    let matches = |entry: &&ActiveRule| match &entry.policy.pattern {
        Some(pattern) => pattern::is_match(pattern, &subject),
        None => true,
    };
    entries
        .iter()
        .find(matches)
        .expect("the last rule matches any input")
}

impl Policy {
    pub fn into_rule(self, behavior: Behavior, text: String, place: Place) -> Rule {
        Rule {
            behavior,
            text,
            detail: json!(self),
            place,
            ..Rule::default()
        }
    }

    fn is_in_force(&self, state: &SessionState) -> bool {
        // The CLI recognises a saved approval by its priority alone, so a denial at 950 is dropped
        // too.
        let is_dropped = self.priority == ALWAYS_ALLOW
            && options::is_on(state.config, &["security", "disableAlwaysAllow"]);
        let is_for_this_mode =
            self.modes.is_empty() || self.modes.iter().any(|mode| mode == state.mode);
        let is_for_this_agent = self.subagent.is_none() || self.subagent.as_deref() == state.agent;
        let is_for_this_session = self.session.is_none_or(|kind| kind == state.layout.session);
        !is_dropped && is_for_this_session && is_for_this_mode && is_for_this_agent
    }

    /// Whether the rule is about this tool (gemini.policy-tool).
    fn names(&self, tool: &str, state: &SessionState) -> bool {
        let Some(mcp) = McpTool::of(tool, state.config) else {
            // A built-in tool has no server and no annotations.
            return self.server.is_none()
                && self.annotations.is_empty()
                && (self.tool == "*"
                    || tools::current_name(&self.tool) == tools::current_name(tool));
        };
        let spellings = ["*", "mcp_*", &format!("mcp_{}_*", mcp.server), tool];
        // The registry also knows a tool by its name on the server.
        let is_named = spellings.contains(&self.tool.as_str())
            || (self.tier == Tier::Registry && self.tool == mcp.name);
        let server = self.server.as_deref().unwrap_or("*");
        let declared = state
            .layout
            .tool_annotations
            .get(tool)
            .unwrap_or(&Value::Null);
        let is_annotated = self
            .annotations
            .iter()
            .all(|(key, value)| match key.as_str() {
                // The CLI adds this one.
                "_serverName" => value == mcp.server,
                _ => declared[key] == *value,
            });
        is_named && (server == "*" || server == mcp.server) && is_annotated
    }
}
