//! The Agent tool: which subagent a call starts, and what comes back from it.

use serde_json::json;

use super::super::agents::{self, AgentDefinition};
use super::super::permission::judgement::specifiers;
use super::super::{model, tools, variables};
use super::response::{blocks, failure, is_mcp};
use super::worktree;
use hookrig_core::engine::protocol::{Agent, Effect, NotSimulated, overlay};
use hookrig_core::engine::state::{SessionState, ToolCall};
use hookrig_core::settings::Behavior;
use hookrig_core::spec::clause;
use hookrig_core::trace::Key;

pub fn start(call: &ToolCall, state: &SessionState) -> Effect {
    let name = call.text("subagent_type").unwrap_or("general-purpose");
    let agent = match startable(name, state) {
        Ok(agent) => agent,
        Err(error) => return failure(error),
    };
    let prompt = call.text("prompt").unwrap_or_default();
    let waits = call.input["run_in_background"] == false
        || variables::is_set_on("CLAUDE_CODE_DISABLE_BACKGROUND_TASKS", state);
    let mut response = if waits {
        json!({"status": "completed"})
    } else {
        json!({"isAsync": true, "status": "async_launched", "description": call.input["description"]})
    };
    response["prompt"] = json!(prompt);
    response["resolvedModel"] = json!(model::name(state));
    let mut effect = Effect {
        response,
        subagent: Some(agent.as_subagent(prompt, state)),
        ..Effect::default()
    };
    // The tool drops this field where subagents can only run in the foreground, as they do here and
    // under `--live`, and keeps it elsewhere.
    if call.input["run_in_background"] == false {
        let what = "whether the tool keeps `run_in_background: false`";
        let clause = clause!("loop.subagent");
        effect.not_simulated = Some(NotSimulated::new(clause, what, &[Key::Input]));
    }
    if call.text("isolation").or(agent.field("isolation")) == Some("worktree") {
        return worktree::create(&format!("agent-{}", agent.name()), effect, state);
    }
    effect
}

/// The agent that a call starts, or the error that the call ends with.
fn startable<'a>(name: &str, state: &SessionState<'a>) -> Result<AgentDefinition<'a>, String> {
    let agent = agents::find(name, state.config);
    let name = agent.map_or(name, |agent| agent.name());
    if specifiers("Agent", Behavior::Deny, state).any(|(_, denied)| denied == name) {
        return Err(format!(
            "Agent type '{name}' has been denied by a permission rule."
        ));
    }
    if let Some(error) = agents::barred_by_main(name, state) {
        return Err(error);
    }
    let agent = agent.ok_or_else(|| format!("Agent type '{name}' not found."))?;
    let listed = agent.tools().only.unwrap_or_default();
    let is_a_tool = |name: &String| is_mcp(name) || tools::find(name).is_some();
    if !listed.is_empty() && !listed.iter().any(is_a_tool) {
        return Err(format!("Agent '{name}' would be spawned with zero tools."));
    }
    Ok(agent)
}

/// Completes the effect of an Agent call with what the subagent said.
pub fn subagent_result(agent: &Agent, said: &str, mut effect: Effect) -> Effect {
    let mut response = json!({"agentId": agent.id});
    if effect.response["status"] == "completed" {
        let report = json!({
            "agentType": agent.kind, "content": blocks(said), "totalDurationMs": 1,
            "totalTokens": 2, "usage": {"input_tokens": 1, "output_tokens": 1},
        });
        response = overlay(response, &report);
    }
    // Fields that the case scripts, or that the call has already set, take precedence.
    if effect.response.is_object() {
        effect.response = overlay(response, &effect.response);
    }
    if effect.told.is_null() {
        effect.told = blocks(said);
    }
    effect
}
