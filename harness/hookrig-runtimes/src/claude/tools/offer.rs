//! Which of the built-in tools exist, in this session and for this agent.

use super::super::{agents, variables};
use hookrig_core::engine::state::SessionState;

/// How many layers of subagents there can be, unless a variable says otherwise.
const LAYERS: usize = 3;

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
