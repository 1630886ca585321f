//! Why a tool is not offered: a setting leaves it out, or no input could get it past the policy.

use super::super::mcp::McpTool;
use super::super::options::{self, is_off};
use super::super::tools::{self, COMPLETE_TASK};
use super::rule::{ActiveRule, Tier, entries};
use hookrig_core::diagnostic::Why;
use hookrig_core::engine::state::SessionState;
use hookrig_core::settings::{Behavior, Config};
use hookrig_core::spec::clause;
use hookrig_core::trace::{By, Removal};

pub fn removal(tool: &str, state: &SessionState) -> Option<Removal> {
    let removed = |by, why, rule: Option<usize>| Removal {
        tool: tool.into(),
        by,
        why,
        rules: Vec::from_iter(rule),
    };
    if tool == COMPLETE_TASK {
        let why = Why::new(clause!("gemini.subagent"), "only a subagent has it");
        return state.agent.is_none().then(|| removed(By::Mode, why, None));
    }
    if let Some(why) = left_out(tool, state.config) {
        return Some(removed(By::Rule, why, None));
    }
    let is_out_of_place = match tool {
        "enter_plan_mode" => state.mode == "plan",
        "exit_plan_mode" => state.mode != "plan",
        _ => false,
    };
    let entries = entries(&[tool], state);
    let deciding = entries.iter().find(|entry| affects_offer(entry, tool))?;
    if deciding.behavior != Behavior::Deny && !is_out_of_place {
        return None;
    }
    match deciding.index {
        Some(index) if !is_out_of_place => {
            let clause = match deciding.policy.tier {
                Tier::Registry => clause!("gemini.tool-settings"),
                _ => clause!("gemini.policy"),
            };
            let text = format!("deny rule {} removes it", state.config.rules[index].text);
            Some(removed(By::Rule, Why::new(clause, text), Some(index)))
        }
        _ => {
            let text = format!(
                "{} mode does not offer it in {} sessions",
                state.mode, state.layout.session
            );
            Some(removed(
                By::Mode,
                Why::new(clause!("gemini.modes"), text),
                None,
            ))
        }
    }
}

fn affects_offer(entry: &ActiveRule, tool: &str) -> bool {
    // Observed: a rule under a tool's former name denies its calls, but leaves it on offer.
    let uses_a_former_name = entry.policy.tool != tool
        && entry.policy.tier != Tier::Registry
        && tools::current_name(&entry.policy.tool) == tool;
    let denies_only_some_input = entry.has_pattern() && entry.behavior == Behavior::Deny;
    !uses_a_former_name && !denies_only_some_input && entry.policy.subagent.is_none()
}

/// The setting that keeps a tool from being registered.
fn left_out(tool: &str, config: &Config) -> Option<Why> {
    if let Some(mcp) = McpTool::of(tool, config) {
        let text = format!("{} leaves it out", mcp.hidden_by(config)?);
        return Some(Why::new(clause!("gemini.mcp"), text));
    }
    let switch: &[&str] = match tool {
        "enter_plan_mode" | "exit_plan_mode" => &["general", "plan", "enabled"],
        "update_topic" => &["general", "topicUpdateNarration"],
        "write_todos" => &["useWriteTodos"],
        _ => &[],
    };
    let text = if is_off(config, switch) {
        format!("{} is off", switch.join("."))
    } else if !is_core_tool(tool, config) {
        "tools.core does not list it".into()
    } else {
        return None;
    };
    Some(Why::new(clause!("gemini.tool-settings"), text))
}

fn is_core_tool(tool: &str, config: &Config) -> bool {
    let Some(listed) = options::list(config, &["tools", "core"]) else {
        return true;
    };
    let mut names = listed.iter().filter_map(|entry| entry.split('(').next());
    names.any(|name| tools::name_of_class(name) == tool)
}
