//! What Claude Code does to a call before any hook sees it: checking its input and filling it in.

mod table;

pub use table::TOOLS;

use serde_json::Value;

use super::permission::{self, files};
use crate::diagnostic::Why;
use crate::engine::shape::Shape;
use crate::engine::state::{Decision, Refusal, SessionState, ToolCall};
use crate::engine::tool::{Role, Tool};
use crate::settings::Behavior;
use crate::spec::clause;
use crate::trace::By;

pub fn find(name: &str) -> Option<&'static Tool> {
    TOOLS.iter().find(|tool| tool.name == name)
}

pub fn current_name(name: &str) -> &str {
    match name {
        "Task" => "Agent",
        "KillShell" => "TaskStop",
        _ => name,
    }
}

pub fn admit(call: &ToolCall, state: &SessionState) -> Result<ToolCall, Refusal> {
    let Some(tool) = find(&call.tool) else {
        return Ok(call.clone());
    };
    let mut call = call.clone();
    let checked = check(tool, &mut call).and_then(|()| makes_sense(tool, &call));
    checked.map_err(|fault| {
        Refusal::Invalid(Why::new(
            clause!("loop.invalid"),
            format!("invalid input: {fault}"),
        ))
    })?;
    if let Some(rest) = call
        .text("command")
        .filter(|_| tool.role == Role::Shell)
        .and_then(|command| command.strip_prefix(&format!("cd {} && ", state.cwd.display())))
    {
        call.input["command"] = rest.into();
    }
    if tool.name == "Edit" && call.input.get("replace_all").is_none() {
        call.input["replace_all"] = false.into();
    }
    if let Some(path) = call
        .text(tool.main)
        .filter(|_| tool.role == Role::Read || tool.changes_a_file())
    {
        call.input[tool.main] = files::absolute(path, state).to_string_lossy().into();
    }
    permission::before_hooks(&call, state)
        .map_or(Ok(call), |decision| Err(Refusal::Denied(decision)))
}

pub fn readmit(call: &ToolCall) -> Result<ToolCall, Refusal> {
    let checked = find(&call.tool).map_or(Ok(()), |tool| check(tool, &mut call.clone()));
    let mut call = call.clone();
    if let (Some(tool), Some(input)) = (
        find(&call.tool).filter(|tool| tool.role == Role::Shell),
        call.input.as_object_mut(),
    ) {
        input.retain(|name, _| tool.knows(name));
    }
    checked.map(|()| call).map_err(|fault| {
        let why = Why::new(
            clause!("input.invalid"),
            format!("the rewritten input is invalid: {fault}"),
        );
        Refusal::Denied(Decision {
            by: By::Hook,
            ..Decision::new(Behavior::Deny, why)
        })
    })
}

/// Models quote numbers and flags, which most fields forgive.
fn check(tool: &Tool, call: &mut ToolCall) -> Result<(), String> {
    for (name, shape) in tool
        .optional
        .iter()
        .filter(|(_, shape)| !matches!(shape, Shape::Text))
    {
        let unquoted = call
            .text(name)
            .and_then(|text| serde_json::from_str::<Value>(text).ok());
        if let Some(value) = unquoted.filter(|value| shape.fits(value)) {
            call.input[*name] = value;
        }
    }
    tool.check(&call.input)
}

fn makes_sense(tool: &Tool, call: &ToolCall) -> Result<(), String> {
    let is_strict = !matches!(tool.role, Role::Acting | Role::Free) || tool.name == "WebSearch";
    if let Some(name) = call
        .input
        .as_object()
        .and_then(|input| input.keys().find(|name| is_strict && !tool.knows(name)))
    {
        return Err(format!("{name} is not one of its fields"));
    }
    match call.tool.as_str() {
        "Glob"
            if call.text("pattern").is_some_and(|pattern| {
                pattern.split('/').any(|part| part == "..") && !pattern.starts_with('/')
            }) =>
        {
            Err("a relative pattern cannot hold `..`".into())
        }
        "Edit" if call.input["old_string"] == call.input["new_string"] => {
            Err("old_string and new_string are the same".into())
        }
        "WebSearch"
            if call
                .text("query")
                .is_some_and(|query| query.chars().count() < 2) =>
        {
            Err("the query is too short".into())
        }
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_example_is_valid() {
        TOOLS
            .iter()
            .for_each(|tool| assert_eq!(tool.check(&tool.sample(None)), Ok(()), "{}", tool.name));
    }
}
