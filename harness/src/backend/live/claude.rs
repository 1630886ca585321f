//! Driving Claude Code headless, and the Messages API that it talks.

use std::time::Duration;

use serde_json::{Value, json};

use super::Stage;
use super::child::Child;
use super::director::{Reply, Request};
use super::server::Wire;
use crate::case::calls;
use crate::engine::protocol::overlay;
use crate::text::strings;
use crate::trace::{By, Outcome, ToolMode};

const DECLINED: &str = "The user declined.";

/// The prompt races PermissionRequest hooks, so where there are some it is answered as slowly as a person would.
const THINKING: Duration = Duration::from_millis(1500);

/// The tools that exist unless the case lists its own, beside any other that it calls.
const USUAL: [&str; 10] = [
    "Agent",
    "Bash",
    "Edit",
    "Glob",
    "Grep",
    "NotebookEdit",
    "Read",
    "WebFetch",
    "WebSearch",
    "Write",
];

pub(super) async fn drive(stage: &Stage<'_>) -> anyhow::Result<()> {
    let layout = &stage.scratch.layout;
    let trust = json!({"projects": {layout.project.to_string_lossy(): {"hasTrustDialogAccepted": !layout.untrusted}}});
    stage.scratch.put("~/.claude.json", &trust.to_string())?;
    let url = stage.server.url();
    let mut env = vec![
        ("ANTHROPIC_BASE_URL", url.as_str()),
        ("ANTHROPIC_API_KEY", "dummy"),
        ("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1"),
        ("ENABLE_TOOL_SEARCH", "false"),
        // Without it, bypassPermissions mode refuses to start as root.
        ("IS_SANDBOX", "1"),
    ];
    let tmp = layout.tmp.to_string_lossy();
    env.push(("CLAUDE_CODE_TMPDIR", &tmp));
    // A subagent in the background would race its parent for the steps.
    let delegates = calls(&stage.case.steps)
        .iter()
        .any(|call| stage.cli.runtime.runtime().tool_name(&call.tool) == "Agent");
    env.extend(delegates.then_some(("CLAUDE_CODE_DISABLE_BACKGROUND_TASKS", "1")));

    let mut cli = stage.spawn(arguments(stage)?, &env)?;
    let mut playing = next_turn(stage, &mut cli);
    while let Some(message) = cli.next().await? {
        match message["type"].as_str().unwrap_or_default() {
            "control_request" => answer_prompt(stage, &message, &mut cli),
            "user" => results(stage, &message),
            "result" => {
                if let Some(seen) = stage.director.lock().call(
                    message["deferred_tool_use"]["id"]
                        .as_str()
                        .unwrap_or_default(),
                ) {
                    seen.outcome = Some(Outcome::Deferred);
                }
                playing = next_turn(stage, &mut cli);
            }
            _ => {}
        }
    }
    if playing {
        return Err(cli.failure("ended without a result").await);
    }
    for mut ran in stage.spied("ran") {
        if let Some(seen) = stage
            .director
            .lock()
            .call(ran["tool_use_id"].as_str().unwrap_or_default())
        {
            seen.input = Some(ran["tool_input"].take());
        }
    }
    Ok(())
}

fn arguments(stage: &Stage) -> anyhow::Result<Vec<String>> {
    let (world, layout) = (&stage.case.world, &stage.scratch.layout);
    let mode = world
        .mode
        .as_deref()
        .or(stage.config.mode.as_deref())
        .unwrap_or("default");
    let mut flags = overlay(
        json!({"hooks": {}}),
        layout.flags.as_ref().unwrap_or(&Value::Null),
    );
    if mode != "auto" {
        // Plan mode would borrow auto mode's classifier, which needs a server.
        flags["permissions"] = json!({"disableAutoMode": "disable"});
    }
    for event in ["PostToolUse", "PostToolUseFailure"]
        .into_iter()
        .filter(|_| stage.watches_inputs())
    {
        let own = flags["hooks"][event].take();
        flags["hooks"][event] = own
            .as_array()
            .into_iter()
            .flatten()
            .cloned()
            .chain([stage.spy("ran")[0].take()])
            .collect();
    }
    stage
        .scratch
        .write(&stage.log("flags.json"), &flags.to_string(), false)?;

    let called = calls(&stage.case.steps)
        .into_iter()
        .map(|call| call.tool.clone());
    let mut tools = world
        .tools
        .clone()
        .unwrap_or_else(|| USUAL.map(String::from).into_iter().chain(called).collect());
    tools.sort();
    tools.dedup();
    tools.retain(|tool| stage.cli.runtime.runtime().tool(tool).is_some());
    let server = |name: &String| {
        (
            name.clone(),
            json!({"type": "http", "url": format!("{}/mcp/{name}", stage.server.url())}),
        )
    };
    let servers: Value = stage.director.lock().servers.keys().map(server).collect();

    let fixed = "-p --verbose --input-format stream-json --output-format stream-json --include-hook-events --permission-prompt-tool stdio --strict-mcp-config";
    let mut arguments: Vec<String> = fixed.split(' ').map(String::from).collect();
    let mut add = |flag: &str, value: &str| arguments.extend([flag.into(), value.into()]);
    add("--tools", &tools.join(","));
    add("--settings", &stage.log("flags.json").to_string_lossy());
    add("--mcp-config", &json!({"mcpServers": servers}).to_string());
    layout
        .plugin
        .iter()
        .for_each(|plugin| add("--plugin-dir", &plugin.to_string_lossy()));
    // With neither, the CLI picks a mode by itself.
    if world.mode.is_some() || stage.config.mode.is_none() {
        add("--permission-mode", mode);
    }
    Ok(arguments)
}

/// Whether there was one.
fn next_turn(stage: &Stage, cli: &mut Child) -> bool {
    let prompt = stage.director.lock().next_prompt();
    cli.send(
        prompt
            .as_ref()
            .map(|text| json!({"type": "user", "message": {"role": "user", "content": text}})),
        Duration::ZERO,
    );
    prompt.is_some()
}

fn answer_prompt(stage: &Stage, message: &Value, cli: &mut Child) {
    let (request, mut director) = (&message["request"], stage.director.lock());
    let id = request["tool_use_id"].as_str().unwrap_or_default();
    let response = if director.approves(id) {
        json!({"behavior": "allow", "updatedInput": request["input"]})
    } else {
        json!({"behavior": "deny", "message": DECLINED})
    };
    director
        .call(id)
        .into_iter()
        .for_each(|seen| seen.input = Some(request["input"].clone()));
    let races = stage
        .config
        .handlers
        .iter()
        .any(|handler| handler.event == "PermissionRequest");
    let response =
        json!({"subtype": "success", "request_id": message["request_id"], "response": response});
    cli.send(
        Some(json!({"type": "control_response", "response": response})),
        if races { THINKING } else { Duration::ZERO },
    );
}

fn results(stage: &Stage, message: &Value) {
    for result in message["message"]["content"]
        .as_array()
        .into_iter()
        .flatten()
    {
        // The next prompt ends a deferred call with an error.
        if let Some(seen) = stage
            .director
            .lock()
            .call(result["tool_use_id"].as_str().unwrap_or_default())
            .filter(|seen| seen.outcome.is_none())
        {
            (seen.outcome, seen.by) = classify(
                result,
                &message["tool_result_meta"][0]["permission_decision"],
            );
        }
    }
}

fn classify(result: &Value, decision: &Value) -> (Option<Outcome>, Option<By>) {
    let text = result["content"].to_string();
    let says =
        |parts: &[&str]| result["is_error"] == true && parts.iter().any(|part| text.contains(part));
    let outcome = match () {
        () if decision["decision"] == "accept" => Outcome::Allowed,
        () if says(&[DECLINED]) => Outcome::Asked,
        () if says(&["deferred this call, but another"]) => Outcome::Skipped,
        () if says(&["No such tool available"]) => Outcome::Unavailable,
        () if decision["decision"] == "reject"
            || says(&["denied by your permission settings", "deny rule"]) =>
        {
            Outcome::Denied
        }
        () if says(&["tool_use_error"]) => Outcome::Invalid,
        () if result["is_error"] != true => Outcome::Allowed,
        () => return (None, None),
    };
    let by = if decision["source"] == "hook" {
        By::Hook
    } else if decision["reason_type"] == "mode" {
        By::Mode
    } else {
        By::Rule
    };
    (Some(outcome), (outcome == Outcome::Denied).then_some(by))
}

pub struct Messages;

/// The tool through which an agent handler gives its answer.
const VERDICT_TOOL: &str = "StructuredOutput";

fn offers_verdict_tool(body: &Value) -> bool {
    body["tools"]
        .as_array()
        .into_iter()
        .flatten()
        .any(|tool| tool["name"] == VERDICT_TOOL)
}

impl Wire for Messages {
    fn read(&self, path: &str, body: &Value) -> Option<Request> {
        let messages = body["messages"]
            .as_array()
            .filter(|_| path.ends_with("/messages"))?;
        let fresh = messages
            .iter()
            .rposition(|message| message["role"] == "assistant")
            .map_or(0, |last| last + 1);
        let blocks = messages
            .iter()
            .filter_map(|message| message["content"].as_array())
            .flatten();
        let tools = body["tools"].as_array().into_iter().flatten();
        let texts = |message: &Value| strings(message, &["content", "text"]);
        Some(Request {
            tools: tools
                .filter_map(|tool| tool["name"].as_str())
                .map(String::from)
                .collect(),
            mode: ToolMode::Auto,
            fresh: messages[fresh..].iter().flat_map(texts).collect(),
            opening: texts(messages.first()?).join("\n"),
            ids: blocks
                .filter_map(|block| block["id"].as_str())
                .map(String::from)
                .collect(),
            for_a_hook: offers_verdict_tool(body)
                || body["output_config"]["format"]["schema"]["properties"]["ok"].is_object(),
        })
    }

    fn write(&self, reply: Reply, body: &Value) -> String {
        let using = |id: &str, name: &str, input: String| {
            (
                json!({"type": "tool_use", "id": id, "name": name, "input": {}}),
                json!({"type": "input_json_delta", "partial_json": input}),
            )
        };
        let (blocks, stop_reason) = match reply {
            Reply::Say(text) if offers_verdict_tool(body) => {
                (vec![using("toolu_verdict", VERDICT_TOOL, text)], "tool_use")
            }
            Reply::Say(text) => (
                vec![(
                    json!({"type": "text", "text": ""}),
                    json!({"type": "text_delta", "text": text}),
                )],
                "end_turn",
            ),
            Reply::Calls(calls) => (
                calls
                    .iter()
                    .map(|(id, call)| using(id, &call.tool, call.input.to_string()))
                    .collect(),
                "tool_use",
            ),
        };
        let usage = json!({"input_tokens": 1, "output_tokens": 1});
        let message = json!({"id": format!("msg_{:x}", fastrand::u64(..)), "type": "message", "role": "assistant", "content": [], "model": body["model"], "usage": usage});
        let mut events = vec![json!({"type": "message_start", "message": message})];
        for (index, (start, delta)) in blocks.into_iter().enumerate() {
            events.push(
                json!({"type": "content_block_start", "index": index, "content_block": start}),
            );
            events.push(json!({"type": "content_block_delta", "index": index, "delta": delta}));
            events.push(json!({"type": "content_block_stop", "index": index}));
        }
        events.push(
            json!({"type": "message_delta", "delta": {"stop_reason": stop_reason}, "usage": usage}),
        );
        events.push(json!({"type": "message_stop"}));
        events
            .iter()
            .map(|event| {
                format!(
                    "event: {}\ndata: {event}\n\n",
                    event["type"].as_str().unwrap_or_default()
                )
            })
            .collect()
    }
}
