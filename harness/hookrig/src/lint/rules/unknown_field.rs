//! `unknown-field`: a command whose one `jq` reads a field that the payload does not have.
//!
//! The value is always null, so a guard passes every call. This is the part of the rule that is
//! certain from the text. `audit` tries scripts in any language.
//!
//! ```json
//! {"type": "command", "command": "jq -r .tool_input.path | xargs prettier --write"}
//! ```

use serde_json::{Value, json};

use crate::inspect::fields::meant_by;
use crate::lint::handler::LintedHandler;
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::engine::protocol::{EventData, Identity};
use hookrig_core::engine::tool::Tool;
use hookrig_core::syntax::shell::{Command, Join};
use hookrig_core::text::is_listed;

pub fn review(linted: &LintedHandler) -> Option<Diagnostic> {
    let path = path_read_by_jq(linted)?;
    let fields: Vec<_> = path.split('.').skip(1).collect();
    let meant = meant_path(linted, &fields)?;
    let diagnostic = Diagnostic::new(
        linted.conventions().clauses.payload.clone(),
        format!(
            "it reads {path}, which no payload of this {} handler has, so it is always null",
            linted.event.name
        ),
        format!("Read {meant}."),
    );
    Some(linted.finding(RuleId::UnknownField, Severity::Error, diagnostic))
}

/// The filter of the command's only `jq`, if that reads stdin and the filter is a plain path.
fn path_read_by_jq(linted: &LintedHandler) -> Option<String> {
    let statements = linted.parsed.as_ref()?.walk();
    let mut calls = statements.iter().filter(|statement| {
        let program = statement.command().and_then(|one| one.words.first());
        program.is_some_and(|program| program.raw == "jq")
    });
    // A second one may read the right field when the first finds nothing.
    let (Some(call), None) = (calls.next(), calls.next()) else {
        return None;
    };
    let is_redirected = call
        .redirects()
        .iter()
        .any(|one| !one.operator.contains('>'));
    if call.join == Join::Pipe || is_redirected {
        return None;
    }
    plain_path(call.command()?)
}

fn plain_path(jq: &Command) -> Option<String> {
    let words = jq.words[1..].iter();
    let operands: Vec<_> = words
        .filter(|word| !is_listed("-r -e -c -j -re -er --raw-output", &word.raw))
        .collect();
    let [filter] = operands[..] else { return None };
    let filter = filter.literal()?;
    let (path, default) = filter.split_once("//").unwrap_or((&filter, "empty"));
    let path = path.trim();
    let is_plain = path.starts_with('.')
        && path
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "._".contains(c));
    (is_plain && ["empty", "\"\""].contains(&default.trim())).then(|| path.to_owned())
}

/// The path that has the value, if this one surely does not.
fn meant_path(linted: &LintedHandler, fields: &[&str]) -> Option<String> {
    let payload = sample_payload(linted);
    let has = |field: &str| payload.get(field).is_some();
    let tools = selected_tools(linted);
    match fields {
        ["tool_input", field, ..] if has("tool_input") => {
            let mut meant = meant_by(field).filter_map(|real| real.strip_prefix("/tool_input/"));
            let main = meant.find(|name| tools.iter().any(|tool| tool.main == *name))?;
            (!tools.iter().any(|tool| tool.knows(field))).then(|| format!(".tool_input.{main}"))
        }
        [field, ..] if has(field) => None,
        [field] if has("tool_input") && tools.iter().any(|tool| tool.main == *field) => {
            Some(format!(".tool_input.{field}"))
        }
        // The sample of any other event may lack fields that are sent.
        [field, rest @ ..] if linted.event.point.is_some() || linted.event.has_tool() => {
            let meant = meant_by(field)
                .map(|real| &real[1..])
                .find(|real| has(real))?;
            Some(format!(".{}", [&[meant], rest].concat().join(".")))
        }
        _ => None,
    }
}

fn sample_payload(linted: &LintedHandler) -> Value {
    let setup = linted.setup;
    let data = EventData::Scripted(&json!({}));
    let who = Identity::default();
    setup
        .runtime
        .payload(linted.event, &data, &who, &setup.state())
}

/// Empty unless the matcher selects only tools whose whole input is known.
fn selected_tools(linted: &LintedHandler) -> Vec<&'static Tool> {
    let runtime = linted.setup.runtime;
    let matcher = linted.handler.matcher.as_deref().unwrap_or_default();
    let only_names = matcher
        .chars()
        .all(|c| c.is_alphanumeric() || "_|".contains(c));
    if !linted.event.has_tool() || !only_names || matcher.contains("mcp") {
        return Vec::new();
    }
    let tools = runtime.tools().iter();
    let selected: Vec<_> = tools
        .filter(|tool| linted.selection(tool.name).selected)
        .collect();
    if selected.iter().any(|tool| tool.required.is_empty()) {
        return Vec::new();
    }
    selected
}
