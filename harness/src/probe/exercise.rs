//! Ordinary steps that make one handler fire.

use serde_json::json;

use crate::case::{Action, Call, Step};
use crate::engine::protocol::{Event, LoopPoint, Runtime};
use crate::engine::tool::{Role, Tool};
use crate::runtime::Adapter;
use crate::settings::{ComponentKind, Config, Handler};

/// A call to this runtime's tool for a role.
pub fn call(runtime: &dyn Runtime, role: Role, main: &str) -> Option<Call> {
    let tool = runtime.tools().iter().find(|tool| tool.role == role)?;
    let is_path =
        matches!(role, Role::Read | Role::Write | Role::Edit) && !main.starts_with(['/', '{']);
    let main = match main.strip_prefix("~/") {
        Some(rest) if is_path => format!("{{{{home}}}}/{rest}"),
        _ if is_path => format!("{{{{project}}}}/{main}"),
        _ => main.into(),
    };
    Some(Call {
        tool: tool.name.into(),
        input: tool.sample(Some(&main)),
        ..Call::default()
    })
}

fn selects(runtime: &dyn Runtime, event: &Event, handler: &Handler, value: &str) -> bool {
    runtime
        .matches(
            event,
            handler.matcher.as_deref(),
            &json!({event.subject.unwrap_or_default(): value}),
        )
        .selected
}

/// The words of a matcher, with each wildcard filled in.
fn names_in(handler: &Handler) -> Vec<String> {
    let matcher = handler
        .matcher
        .as_deref()
        .unwrap_or_default()
        .replace(".*", "any")
        .replace(".+", "any")
        .replace(['^', '$', '\\'], "");
    let (head, rest) = matcher.split_once('(').unwrap_or(("", &matcher));
    rest.split(['|', ',', ')'])
        .map(|name| format!("{head}{}", name.trim()))
        .filter(|name| !name.is_empty())
        .collect()
}

/// A call that the handler's `if` matches.
fn filtered(runtime: &dyn Runtime, filter: &str) -> Option<Call> {
    let (name, specifier) = filter
        .strip_suffix(')')
        .and_then(|rest| rest.split_once('('))
        .unwrap_or((filter, "*"));
    let Some(tool) = runtime.tool(name) else {
        return Some(Call {
            tool: name.into(),
            input: json!({}),
            ..Call::default()
        });
    };
    let main = match tool.role {
        _ if specifier == "*" => return Some(sample(tool)),
        Role::Shell => specifier
            .trim_end_matches(":*")
            .trim_end_matches(" *")
            .replace('*', "x"),
        _ => specifier
            .trim_start_matches("./")
            .trim_start_matches('/')
            .replace("**/", "")
            .replace("**", "*")
            .replace('*', "notes"),
    };
    call(runtime, tool.role, &main)
        .filter(|call| call.tool == tool.name)
        .or(Some(Call {
            input: tool.sample(Some(&main)),
            ..sample(tool)
        }))
}

fn sample(tool: &Tool) -> Call {
    Call {
        tool: tool.name.into(),
        input: tool.sample(None),
        ..Call::default()
    }
}

/// One harmless call to each tool that the handler selects, the common ones first.
pub fn ordinary(runtime: &dyn Runtime, event: &Event, handler: &Handler) -> Vec<Call> {
    if let Some(call) = handler
        .filter
        .as_deref()
        .and_then(|filter| filtered(runtime, filter))
    {
        return vec![call];
    }
    let built_in = runtime.tools().iter().filter(|tool| {
        selects(runtime, event, handler, tool.name)
            && !tool.name.to_lowercase().contains("plan_mode")
    });
    let mcp = &runtime.profile().mcp;
    // A matcher that names only a server is tried with one of that server's tools.
    let full = |name: String| match mcp.split(&name) {
        Some(_) => name,
        None => format!("{name}{}tool", mcp.separator),
    };
    let served = names_in(handler)
        .into_iter()
        .filter(|name| mcp.fits(name) && runtime.tool(name).is_none())
        .map(full)
        .filter(|name| selects(runtime, event, handler, name));
    let mut calls: Vec<_> = built_in
        .map(sample)
        .chain(served.map(|tool| Call {
            tool,
            input: json!({}),
            ..Call::default()
        }))
        .take(6)
        .collect();
    for call in calls.iter_mut().filter(|call| {
        event.point == Some(LoopPoint::Permission) && call.input.get("command").is_some()
    }) {
        call.input["command"] = json!("npm run build");
    }
    calls
}

pub fn steps_for(config: &Config, runtime: &dyn Adapter, handler: &Handler) -> Vec<Step> {
    let Some(event) = runtime.event(&handler.event) else {
        return Vec::new();
    };
    let prompt = || Action::Prompt("Add a test for the parser.".into());
    let actions = match event.point {
        Some(LoopPoint::BeforeTool | LoopPoint::Permission) => ordinary(runtime, event, handler)
            .into_iter()
            .map(Action::Call)
            .collect(),
        Some(point @ (LoopPoint::AfterTool | LoopPoint::ToolFailure)) => {
            let result = (point == LoopPoint::ToolFailure).then(|| json!({"error": "Exit code 1"}));
            ordinary(runtime, event, handler)
                .into_iter()
                .map(|call| {
                    Action::Call(Call {
                        approve: true,
                        result: result.clone(),
                        ..call
                    })
                })
                .collect()
        }
        Some(LoopPoint::SessionStart)
            if selects(runtime, event, handler, "startup") && handler.component.is_none() =>
        {
            vec![prompt()]
        }
        Some(LoopPoint::Prompt) => vec![prompt()],
        Some(
            LoopPoint::Stop
            | LoopPoint::BeforeModel
            | LoopPoint::ToolSelection
            | LoopPoint::AfterModel,
        ) => {
            vec![Action::Say("The tests pass.".into())]
        }
        _ => {
            let value = names_in(handler)
                .into_iter()
                .find(|name| selects(runtime, event, handler, name));
            let mut input = event
                .subject
                .zip(value)
                .map_or(json!({}), |(field, value)| json!({field: value}));
            if let Some(call) = ordinary(runtime, event, handler)
                .first()
                .filter(|_| event.has_tool())
            {
                input = json!({"tool_name": call.tool, "tool_input": call.input});
            }
            vec![Action::Event {
                name: event.name.into(),
                input,
            }]
        }
    };
    within_component(
        runtime,
        config,
        handler,
        actions.into_iter().map(Step::new).collect(),
    )
}

/// The handlers of a skill or a subagent run only while that is active.
fn within_component(
    runtime: &dyn Adapter,
    config: &Config,
    handler: &Handler,
    mut steps: Vec<Step>,
) -> Vec<Step> {
    let Some(component) = handler.component.map(|index| &config.components[index]) else {
        return steps;
    };
    let Some(mut start) = runtime.call_for_component(component) else {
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
