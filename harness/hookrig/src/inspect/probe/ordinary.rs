//! Ordinary steps that make one handler fire.

use serde_json::{Value, json};

use super::calls_for_pattern;
use hookrig_core::engine::protocol::{Event, LoopPoint, Runtime};
use hookrig_core::engine::tool::{Role, Tool};
use hookrig_core::settings::{Component, ComponentKind, Handler};
use hookrig_core::step::{Action, Call, Step};
use hookrig_runtimes::Adapter;

/// How many tools a handler that selects many is tried with.
const MOST_TOOLS: usize = 6;

/// The fields in which the tools that change a file take its new text.
const BODY_FIELDS: [&str; 5] = [
    "content",
    "new_string",
    "new_source",
    "file_text",
    "new_str",
];

/// A call to this runtime's tool for a role. A relative path is one in the project.
pub fn call(runtime: &dyn Runtime, role: Role, main: &str) -> Option<Call> {
    let tool = runtime.tools().iter().find(|tool| tool.role == role)?;
    Some(call_to(tool, main))
}

pub fn call_to(tool: &Tool, main: &str) -> Call {
    let takes_a_path = matches!(tool.role, Role::Read | Role::Write | Role::Edit);
    let main = if !takes_a_path || main.starts_with(['/', '{']) {
        main.into()
    } else if let Some(in_home) = main.strip_prefix("~/") {
        format!("{{{{home}}}}/{in_home}")
    } else {
        format!("{{{{project}}}}/{main}")
    };
    named(tool.name, tool.sample(Some(&main)))
}

pub(super) fn named(tool: &str, input: Value) -> Call {
    Call {
        tool: tool.into(),
        input,
        ..Call::default()
    }
}

/// The role of a call's tool, and its command, path or address.
pub fn main_text<'a>(runtime: &dyn Runtime, call: &'a Call) -> Option<(Role, &'a str)> {
    let tool = runtime.tool(&call.tool)?;
    Some((tool.role, tool.subject(&call.input)?))
}

/// The text that a call puts in a file.
pub fn body(call: &Call) -> Option<&str> {
    BODY_FIELDS
        .iter()
        .find_map(|field| call.input[field].as_str())
}

/// Does nothing to a call that puts no text in a file.
pub fn set_body(call: &mut Call, text: &str) {
    for field in BODY_FIELDS {
        if let Some(body) = call.input.get_mut(field) {
            *body = text.into();
        }
    }
}

/// Whether the handler's matcher selects this tool, or this value of whatever else it tests.
pub fn selects(runtime: &dyn Runtime, event: &Event, handler: &Handler, value: &str) -> bool {
    let payload = json!({event.subject.unwrap_or_default(): value});
    let selection = runtime.matches(event, handler.matcher.as_deref(), &payload);
    selection.selected
}

/// The words of a matcher, with each wildcard filled in.
fn names_in(handler: &Handler) -> Vec<String> {
    let matcher = handler.matcher.as_deref().unwrap_or_default();
    let matcher = matcher
        .replace(".*", "any")
        .replace(".+", "any")
        .replace("(?:", "(")
        .replace(['^', '$', '\\'], "");
    let (head, rest) = matcher.split_once('(').unwrap_or(("", &matcher));
    rest.split(['|', ',', ')'])
        .map(|name| format!("{head}{}", name.trim()))
        .filter(|name| !name.is_empty())
        .collect()
}

/// One harmless call to each tool that the handler selects, the common ones first.
pub fn ordinary(runtime: &dyn Runtime, event: &Event, handler: &Handler) -> Vec<Call> {
    if let Some(filter) = &handler.filter {
        return Vec::from_iter(calls_for_pattern(runtime, filter).into_iter().next());
    }
    let mut calls = Vec::new();
    for tool in runtime.tools() {
        if !selects(runtime, event, handler, tool.name) {
            continue;
        }
        // The sample command is read-only, so nobody would be asked about it.
        if tool.role == Role::Shell && event.point == Some(LoopPoint::Permission) {
            calls.push(call_to(tool, "./example-task"));
            // The project's rules may allow its own scripts.
            calls.push(call_to(tool, "touch notes.txt"));
        } else {
            calls.push(named(tool.name, tool.sample(None)));
        }
    }
    calls.extend(mcp_calls(runtime, event, handler));
    calls.truncate(MOST_TOOLS);
    calls
}

fn mcp_calls(runtime: &dyn Runtime, event: &Event, handler: &Handler) -> Vec<Call> {
    let mcp = &runtime.profile().mcp;
    let mut calls = Vec::new();
    for mut name in names_in(handler) {
        if !mcp.fits(&name) || runtime.tool(&name).is_some() {
            continue;
        }
        // A matcher that names only a server is tried with one of that server's tools.
        if mcp.split(&name).is_none() {
            name = format!("{name}{}tool", mcp.separator);
        }
        if selects(runtime, event, handler, &name) {
            calls.push(named(&name, json!({})));
        }
    }
    calls
}

/// Things to do, each of which makes the handler fire once its skill or subagent is active.
pub fn actions_for(runtime: &dyn Runtime, event: &Event, handler: &Handler) -> Vec<Action> {
    let prompt = Action::Prompt("Add a test for the parser.".into());
    let fires_at_startup = handler.component.is_none()
        && event.point == Some(LoopPoint::SessionStart)
        && selects(runtime, event, handler, "startup");
    let calls = || {
        let calls = ordinary(runtime, event, handler).into_iter();
        calls
            .map(|call| Action::Call(reaching(event, call)))
            .collect()
    };
    match event.point {
        Some(LoopPoint::SessionStart) if fires_at_startup => vec![prompt],
        Some(LoopPoint::Prompt) => vec![prompt],
        _ if event.decides_calls() => calls(),
        Some(LoopPoint::Permission | LoopPoint::AfterTool | LoopPoint::ToolFailure) => calls(),
        Some(
            LoopPoint::Stop
            | LoopPoint::BeforeModel
            | LoopPoint::ToolSelection
            | LoopPoint::AfterModel,
        ) => vec![Action::Say("The tests pass.".into())],
        _ => vec![scripted(runtime, event, handler)],
    }
}

/// The call, made to get as far as this event: approved by the user, and failing if need be.
pub fn reaching(event: &Event, mut call: Call) -> Call {
    if event.point == Some(LoopPoint::ToolFailure) {
        let error = call.result.take().unwrap_or(json!("Exit code 1"));
        call.result = Some(json!({"error": error}));
    }
    call.approve |= matches!(
        event.point,
        Some(LoopPoint::AfterTool | LoopPoint::ToolFailure)
    );
    call
}

/// The event itself, with a value that the matcher selects.
fn scripted(runtime: &dyn Runtime, event: &Event, handler: &Handler) -> Action {
    let mut input = json!({});
    let mut names = names_in(handler).into_iter();
    if event.has_tool()
        && let Some(call) = ordinary(runtime, event, handler).first()
    {
        input = event.call_fields(&call.tool, &call.input);
    } else if let Some(field) = event.subject
        && let Some(value) =
            names.find(|name| name != "*" && selects(runtime, event, handler, name))
    {
        input[field] = value.into();
    }
    Action::Event {
        name: event.name.into(),
        input,
    }
}

/// The steps, with a skill or a subagent active if one is given.
pub fn within(
    runtime: &dyn Adapter,
    component: Option<&Component>,
    mut steps: Vec<Step>,
) -> Vec<Step> {
    let start = component.and_then(|component| runtime.call_for_component(component));
    let Some((component, mut start)) = component.zip(start) else {
        return steps;
    };
    start.approve = true;
    match component.kind {
        ComponentKind::Skill => {
            steps.insert(0, Step::new(Action::Call(start)));
            steps
        }
        ComponentKind::Agent => {
            steps.retain(|step| !matches!(step.action, Action::Prompt(_)));
            vec![Step::new(Action::Call(Call { steps, ..start }))]
        }
    }
}
