//! The JSON that Claude Code sends to a handler.

use serde_json::{Value, json};

use super::events::{Common, row_of};
use super::{MODEL, suggestions, transcript};
use crate::engine::protocol::{Event, EventData, Identity, LoopPoint, overlay};
use crate::engine::state::{SessionState, ToolCall};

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
    if let Some(agent) = &who.agent {
        payload["agent_id"] = json!(agent.id);
        payload["agent_type"] = json!(agent.kind);
    }
    if row.common == Common::Model {
        payload["effort"] = json!({"level": super::EFFORT});
        payload["model"] = json!(MODEL);
        payload["context_window"] = json!({"context_window_size": 1_000_000});
    }
    payload["hook_event_name"] = json!(event.name);
    overlay(payload, &own_fields(event, data, who, state))
}

fn own_fields(event: &Event, data: &EventData, who: &Identity, state: &SessionState) -> Value {
    match data {
        EventData::SessionStart { resumed } => {
            json!({"source": if *resumed { "resume" } else { "startup" }})
        }
        EventData::Prompt(prompt) => json!({"prompt": prompt}),
        EventData::Request {
            prompt,
            tools,
            messages,
            ..
        } => json!({
            "prompt": prompt,
            "available_tools": tools,
            "llm_request": {
                "messages": transcript::request_messages(messages),
                "config": {"model": MODEL, "max_tokens": 128_000},
            },
        }),
        EventData::Call { call, .. } if event.point == Some(LoopPoint::Permission) => {
            let offered = suggestions::for_call(call, state)
                .map(|offered| json!({"permission_suggestions": offered}));
            about(call, offered.unwrap_or_default())
        }
        EventData::Call { call, id } => about(call, json!({"tool_use_id": id})),
        EventData::Result { call, id, effect } => match &effect.error {
            None => about(
                call,
                json!({"tool_response": effect.response, "tool_use_id": id, "duration_ms": 1}),
            ),
            Some(error) => about(
                call,
                json!({"tool_use_id": id, "error": error, "is_interrupt": false, "duration_ms": 1}),
            ),
        },
        EventData::Batch(finished) => {
            let calls = finished.iter().map(|done| {
                let ToolCall { tool, input } = &done.call;
                json!({"tool_name": tool, "tool_input": input, "tool_use_id": done.id, "tool_response": done.told})
            });
            json!({"tool_calls": calls.collect::<Vec<_>>()})
        }
        EventData::Stop { said, again, .. } => {
            let mut fields = json!({"stop_hook_active": again});
            if who.agent.is_some() {
                fields["agent_transcript_path"] =
                    json!(transcript::path(who, state.layout).to_string_lossy());
            }
            overlay(
                fields,
                &json!({"last_assistant_message": said, "background_tasks": [], "session_crons": []}),
            )
        }
        EventData::SubagentStart => json!({}),
        EventData::CwdChanged { from } => {
            json!({"old_cwd": from.to_string_lossy(), "new_cwd": state.cwd.to_string_lossy()})
        }
        EventData::SessionEnd => json!({"reason": "other"}),
        EventData::Scripted(input) => overlay(
            serde_json::from_str(row_of(event).sample).unwrap_or_default(),
            input,
        ),
    }
}

fn about(call: &ToolCall, fields: Value) -> Value {
    let mut payload = overlay(
        json!({"tool_name": call.tool, "tool_input": call.input}),
        &fields,
    );
    if let Some((server, _)) = call
        .tool
        .strip_prefix("mcp__")
        .and_then(|name| name.split_once("__"))
    {
        payload["mcp_server"] = json!({"name": server, "source": "dynamic"});
    }
    payload
}
