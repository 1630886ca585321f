//! The JSON that Claude Code sends to a handler (payload.fields).

use serde_json::{Value, json};

use super::events::{Common, row_of};
use super::{PROFILE, agents, model, suggestions, transcript};
use hookrig_core::engine::conversation::Message;
use hookrig_core::engine::protocol::{
    Effect, Event, EventData, Finished, Identity, LoopPoint, overlay,
};
use hookrig_core::engine::state::{SessionState, ToolCall};
use hookrig_core::session_kind::SessionKind;

pub fn payload(event: &Event, data: &EventData, who: &Identity, state: &SessionState) -> Value {
    let row = row_of(event);
    let mut payload = json!({
        "session_id": who.session,
        "transcript_path": transcript::session_path(who, state.layout).to_string_lossy(),
        "cwd": state.cwd.to_string_lossy(),
    });
    if let Some(prompt) = &who.prompt {
        payload["prompt_id"] = json!(prompt);
    }
    if row.common >= Common::Mode {
        payload["permission_mode"] = json!(state.mode);
    }
    // loop.subagent, and selection.subagents
    if let Some(agent) = &who.agent {
        payload["agent_id"] = json!(agent.id);
        payload["agent_type"] = json!(agent.kind);
    } else if let Some(main) = agents::main(state.config) {
        payload["agent_type"] = json!(main.name());
    }
    if row.common == Common::Model {
        payload["effort"] = json!({"level": model::effort(state)});
        payload["model"] = json!(model::name(state));
        payload["context_window"] = json!({"context_window_size": 1_000_000});
    }
    payload["hook_event_name"] = json!(event.name);
    overlay(payload, &own_fields(event, data, who, state))
}

fn own_fields(event: &Event, data: &EventData, who: &Identity, state: &SessionState) -> Value {
    match data {
        EventData::SessionStart { resumed: true } => json!({"source": "resume"}),
        EventData::SessionStart { resumed: false } => json!({"source": "startup"}),
        EventData::Prompt(prompt) => json!({"prompt": prompt}),
        EventData::Request {
            prompt,
            tools,
            messages,
            ..
        } => of_request(prompt, tools, messages, state),
        EventData::Call { call, .. } if event.point == Some(LoopPoint::Permission) => {
            match suggestions::for_call(call, state) {
                Some(offered) => about(call, &json!({"permission_suggestions": offered})),
                None => about(call, &json!({})),
            }
        }
        EventData::Call { call, id } => about(call, &json!({"tool_use_id": id})),
        EventData::Result { call, id, effect } => about(call, &of_result(id, effect)),
        EventData::Batch(finished) => {
            json!({"tool_calls": finished.iter().map(of_finished).collect::<Value>()})
        }
        EventData::Stop { said, again, .. } => of_stop(said, *again, who, state),
        EventData::SubagentStart => json!({}),
        EventData::CwdChanged { from } => {
            json!({"old_cwd": from.to_string_lossy(), "new_cwd": state.cwd.to_string_lossy()})
        }
        EventData::SessionEnd => match state.layout.session {
            SessionKind::Interactive => json!({"reason": "prompt_input_exit"}),
            SessionKind::Headless => json!({"reason": "other"}),
        },
        EventData::Scripted(input) => {
            let sample = serde_json::from_str(row_of(event).sample).unwrap_or_default();
            overlay(sample, input)
        }
    }
}

/// selection.payload
fn of_request(prompt: &str, tools: &[String], messages: &[Message], state: &SessionState) -> Value {
    json!({
        "prompt": prompt,
        "available_tools": tools,
        "llm_request": {
            "messages": transcript::request_messages(messages),
            "config": {"model": model::name(state), "max_tokens": 128_000},
        },
    })
}

fn of_result(id: &str, effect: &Effect) -> Value {
    match &effect.error {
        None => json!({"tool_response": effect.response, "tool_use_id": id, "duration_ms": 1}),
        Some(error) => {
            json!({"tool_use_id": id, "error": error, "is_interrupt": false, "duration_ms": 1})
        }
    }
}

fn of_finished(finished: &Finished) -> Value {
    json!({
        "tool_name": finished.call.tool,
        "tool_input": finished.call.input,
        "tool_use_id": finished.id,
        "tool_response": finished.told,
    })
}

fn of_stop(said: &str, again: bool, who: &Identity, state: &SessionState) -> Value {
    let mut fields = json!({"stop_hook_active": again});
    if who.agent.is_some() {
        let own_transcript = transcript::path(who, state.layout);
        fields["agent_transcript_path"] = json!(own_transcript.to_string_lossy());
    }
    fields["last_assistant_message"] = json!(said);
    fields["background_tasks"] = json!([]);
    fields["session_crons"] = json!([]);
    fields
}

fn about(call: &ToolCall, fields: &Value) -> Value {
    let mut payload = overlay(
        json!({"tool_name": call.tool, "tool_input": call.input}),
        fields,
    );
    if let Some((server, _)) = PROFILE.mcp.split(&call.tool) {
        payload["mcp_server"] = json!({"name": server, "source": "dynamic"});
    }
    payload
}
