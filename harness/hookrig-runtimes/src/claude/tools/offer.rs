//! Which of the built-in tools exist, in this session and for this agent.

use super::super::permission::judgement::whole_tool_rule;
use super::super::settings::args;
use super::super::{agents, variables};
use crate::claude::permission::NEVER_PROMPTS;
use hookrig_core::diagnostic::Why;
use hookrig_core::engine::state::SessionState;
use hookrig_core::settings::Behavior;
use hookrig_core::spec::clause;

/// How many layers of subagents there can be, unless a variable says otherwise.
const LAYERS: usize = 3;

/// The tools whose work the model does with Bash, unless the session asks for them.
pub const SEARCH_TOOLS: [&str; 2] = ["Glob", "Grep"];

pub fn exists(tool: &str, state: &SessionState) -> bool {
    if !is_switched_on(tool, state) {
        return false;
    }
    if state.depth > 0 {
        return is_for_subagents(tool, state);
    }
    // The main agent's `tools` limit only itself, and not its subagents (agent.main).
    agents::main(state.config).is_none_or(|main| main.tools().contains(tool))
}

/// Whether the settings and variables leave a tool switched on (loop.tools).
fn is_switched_on(tool: &str, state: &SessionState) -> bool {
    match tool {
        "TodoWrite" => variables::is_set_off("CLAUDE_CODE_ENABLE_TASKS", state),
        "TaskCreate" | "TaskGet" | "TaskList" | "TaskUpdate" => {
            !variables::is_set_off("CLAUDE_CODE_ENABLE_TASKS", state)
        }
        "CronCreate" | "CronDelete" | "CronList" => {
            !variables::is_set_on("CLAUDE_CODE_DISABLE_CRON", state)
        }
        "AskUserQuestion" | "EnterPlanMode" | "ExitPlanMode" => {
            !state.config.other.contains_key(NEVER_PROMPTS)
        }
        "Workflow" => state.config.other.get("disableWorkflows") != Some(&true.into()),
        _ => true,
    }
}

/// Whether a subagent can have this tool (loop.subagent).
fn is_for_subagents(tool: &str, state: &SessionState) -> bool {
    match tool {
        "AskUserQuestion" | "EndConversation" | "EnterPlanMode" | "ScheduleWakeup"
        | "TaskOutput" | "Workflow" => false,
        "ExitPlanMode" => state.mode == "plan",
        "Agent" => {
            let layers = variables::number("CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH", state);
            state.depth < layers.unwrap_or(LAYERS)
        }
        _ => true,
    }
}

pub fn left_out_by_default(tool: &str, state: &SessionState) -> Option<Why> {
    if !SEARCH_TOOLS.contains(&tool) {
        return None;
    }
    let agent = match state.agent {
        Some(name) => agents::find(name, state.config),
        None => agents::main(state.config),
    };
    let is_agents_only_way = agent.is_some_and(|agent| {
        let tools = agent.tools();
        tools.only.is_some() && tools.contains(tool) && !tools.contains("Bash")
    });
    let is_asked_for =
        args::parse(&state.layout.args).is_ok_and(|args| args.allows_any(&SEARCH_TOOLS));
    if is_agents_only_way
        || is_asked_for
        || whole_tool_rule("Bash", Behavior::Deny, state).is_some()
    {
        return None;
    }
    let text = "the model searches with Bash instead, as in `grep -r`, so guard and test that. A case gets this tool by listing it under `tools`";
    Some(Why::new(clause!("loop.search-tools"), text))
}
