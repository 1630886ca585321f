//! Gemini CLI's built-in rules (gemini.modes, gemini.interactive).

use super::super::tools::{self, AGENT, ASK_USER};
use super::rule::{ActiveRule, Policy};
use hookrig_core::engine::state::SessionState;
use hookrig_core::engine::tool::Role;
use hookrig_core::session_kind::SessionKind;
use hookrig_core::settings::Behavior;

/// A Markdown file with a plain name: bare, under `plans/`, or in the CLI's own directory of plans.
const PLAN_FILE: &str = concat!(
    r#"\x00"file_path":"((\./)?(plans/)?|([^"]+/)?\.gemini/tmp/([\w-]+/){1,2}plans/)"#,
    r#"[\w-]+\.md"\x00"#
);

const READING_AGENT: &str = r#""agent_name":"(codebase_investigator|cli_help)""#;

const ONLY_READING: &str = "You are in Plan Mode with access to read-only tools.";
const ONLY_PLANS: &str = "You are in Plan Mode and cannot modify source code.";

/// The built-in rules for a tool, strongest first. The last matches any input.
pub fn entries(tool: &str, state: &SessionState) -> Vec<ActiveRule> {
    let mode = state.mode;
    if state.layout.session == SessionKind::Interactive
        && let Some(behavior) = in_a_terminal(tool, state)
    {
        return vec![entry(behavior, None, None)];
    }
    if is_allowed(tool, mode) {
        return vec![entry(Behavior::Allow, None, None)];
    }
    if mode != "plan" {
        return vec![entry(Behavior::Deny, None, None)];
    }
    // The rest of this function is plan mode (gemini.plan).
    if tools::changes_a_file(tool) {
        return vec![
            entry(Behavior::Allow, Some(PLAN_FILE), None),
            entry(Behavior::Deny, None, Some(ONLY_PLANS)),
        ];
    }
    let denial = entry(Behavior::Deny, None, Some(ONLY_READING));
    if tool == AGENT {
        return vec![entry(Behavior::Allow, Some(READING_AGENT), None), denial];
    }
    vec![denial]
}

/// None where a headless session has the same rule.
fn in_a_terminal(tool: &str, state: &SessionState) -> Option<Behavior> {
    let annotations = state.layout.tool_annotations.get(tool);
    let is_read_only = annotations.is_some_and(|hints| hints["readOnlyHint"] == true);
    let asks = match (tool, state.mode) {
        ("enter_plan_mode", "yolo") => return Some(Behavior::Deny),
        ("enter_plan_mode", mode) => mode != "plan",
        ("exit_plan_mode", mode) => mode == "plan",
        (ASK_USER, _) | ("web_fetch" | "activate_skill", "plan") => true,
        (_, "plan") => is_read_only,
        (_, mode) => !is_allowed(tool, mode),
    };
    asks.then_some(Behavior::Ask)
}

fn is_allowed(tool: &str, mode: &str) -> bool {
    match tool {
        "enter_plan_mode" | AGENT => return mode != "plan",
        "exit_plan_mode" => return mode == "plan",
        _ => {}
    }
    match tools::find(tool).map(|tool| tool.role) {
        Some(Role::Read | Role::Search | Role::Free) => true,
        Some(Role::Write | Role::Edit | Role::Fetch) => mode == "auto_edit" || mode == "yolo",
        Some(Role::Shell | Role::Acting) | None => mode == "yolo",
    }
}

fn entry(behavior: Behavior, pattern: Option<&str>, deny_message: Option<&str>) -> ActiveRule {
    let policy = Policy {
        pattern: pattern.map(String::from),
        deny_message: deny_message.map(String::from),
        ..Policy::default()
    };
    ActiveRule {
        policy,
        behavior,
        index: None,
    }
}
