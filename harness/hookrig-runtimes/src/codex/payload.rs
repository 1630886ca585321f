//! The JSON that Codex sends to a handler.

use serde_json::{Value, json};

use super::events::Family;
use super::mode::Mode;
use super::{MODEL, tools, transcript};
use hookrig_core::engine::protocol::{Event, EventData, Identity, overlay};
use hookrig_core::engine::state::{SessionState, ToolCall};

/// The id of a subagent, a request or a nested call. The mock has no need to tell those apart.
const ANY_ID: &str = "00000000-0000-7000-8000-000000000001";

pub fn payload(event: &Event, data: &EventData, who: &Identity, state: &SessionState) -> Value {
    let own = match data {
        EventData::Prompt(prompt) => json!({"prompt": prompt}),
        EventData::Call { call, .. } if Family::of(event) == Family::Permission => {
            permission_request(call, state)
        }
        EventData::Call { call, id } => tool_use(call, id, None, state),
        EventData::Result { call, id, effect } => tool_use(call, id, Some(&effect.response), state),
        EventData::Stop { said, again, .. } => {
            json!({"stop_hook_active": again, "last_assistant_message": said})
        }
        EventData::Scripted(input) => overlay(usual_fields(event, who, state), input),
        _ => usual_fields(event, who, state),
    };
    overlay(common_fields(event, who, state), &own)
}

fn common_fields(event: &Event, who: &Identity, state: &SessionState) -> Value {
    let family = Family::of(event);
    let mut fields = json!({"session_id": who.session});
    if !matches!(family, Family::SessionStart | Family::SessionEnd) {
        fields["turn_id"] = json!(who.prompt.as_deref().unwrap_or(ANY_ID));
    }
    fields["transcript_path"] = json!(transcript::path(who, state.layout).to_string_lossy());
    fields["cwd"] = json!(state.layout.project.to_string_lossy());
    fields["hook_event_name"] = json!(event.name);
    if family != Family::SessionEnd {
        fields["model"] = json!(MODEL);
    }
    if family.reads_answers() && family != Family::Compaction {
        fields["permission_mode"] = json!(Mode::named(state.mode).in_payloads());
    }
    fields
}

/// The event's own fields, where nothing that is going on gives them other values.
fn usual_fields(event: &Event, who: &Identity, state: &SessionState) -> Value {
    let request = json!({
        "kind": "sampling",
        "request_id": ANY_ID,
        "attempt_number": 1,
        "thread_id": who.session,
    });
    let agent = json!({"agent_id": ANY_ID, "agent_type": "default"});
    let stop = json!({"stop_hook_active": false, "last_assistant_message": "Done."});
    match event.name {
        "SessionStart" => json!({"source": "startup"}),
        "SessionEnd" => json!({"reason": "other"}),
        "PreCompact" | "PostCompact" => json!({"trigger": "auto"}),
        "PreModelRequest" => request,
        "PostModelRequest" => overlay(request, &finished_request()),
        "Stop" => stop,
        "SubagentStart" => agent,
        "SubagentStop" => {
            let mut fields = overlay(stop, &agent);
            let path = transcript::path(who, state.layout);
            fields["agent_transcript_path"] = json!(path.to_string_lossy());
            fields
        }
        _ => json!({}),
    }
}

fn finished_request() -> Value {
    json!({
        "status": "completed",
        "error": null,
        "token_usage": {
            "input_tokens": 1,
            "cached_input_tokens": 0,
            "cache_write_input_tokens": 0,
            "output_tokens": 1,
            "reasoning_output_tokens": 0,
            "total_tokens": 2,
        },
        "response_id": "scripted",
    })
}

fn permission_request(call: &ToolCall, state: &SessionState) -> Value {
    let mut fields = json!({"tool_name": call.tool, "tool_input": tools::shown_input(call)});
    if call.tool == tools::SHELL {
        fields["cwd"] = json!(tools::workdir(call, state).to_string_lossy());
        if let Some(justification) = call.text("justification") {
            fields["tool_input"]["description"] = json!(justification);
        }
    }
    fields
}

fn tool_use(call: &ToolCall, id: &str, response: Option<&Value>, state: &SessionState) -> Value {
    let mut fields = json!({
        "cwd": tools::workdir(call, state).to_string_lossy(),
        "tool_name": call.tool,
        "tool_input": tools::shown_input(call),
    });
    if let Some(response) = response {
        fields["tool_response"] = response.clone();
    }
    fields["tool_use_id"] = json!(id);
    if tools::came_through_the_shell(call) {
        fields["tool_use_id"] = json!(ANY_ID);
        fields["parent_tool_use_id"] = json!(id);
        fields["workspace_cwd"] = json!(state.layout.project.to_string_lossy());
    }
    if call.tool == tools::PATCH {
        fields["tool_target_is_remote"] = json!(false);
    }
    fields
}
