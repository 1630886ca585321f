//! A `table`: calls under the heading of what should become of them, each a case of its own.

use std::collections::HashSet;
use std::fmt;

use schemars::JsonSchema;
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};
use serde_saphyr::Spanned;

use super::fault::{Fault, line_of};
use super::format::{WrittenStep, WrittenSteps};
use super::port::common;
use hookrig_core::engine::tool::{Role, Tool};
use hookrig_core::expect::{Heading, Outcomes};
use hookrig_core::text::{clip, did_you_mean};
use hookrig_runtimes::RuntimeId;

/// Characters of a row that go into its case's name.
const NAME_LENGTH: usize = 200;

/// The keys that make a mapping a whole step.
const ACTIONS: [&str; 5] = ["tool", "prompt", "say", "event", "calls"];

/// Each row is a case of its own.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(
    deny_unknown_fields,
    expecting = "a mapping with lists under denied, asked, allowed or passed"
)]
#[schemars(rename = "Table")]
pub struct WrittenTable {
    #[schemars(with = "Option<Vec<WrittenRow>>")]
    denied: Option<Vec<Spanned<WrittenRow>>>,
    #[schemars(with = "Option<Vec<WrittenRow>>")]
    asked: Option<Vec<Spanned<WrittenRow>>>,
    #[schemars(with = "Option<Vec<WrittenRow>>")]
    allowed: Option<Vec<Spanned<WrittenRow>>>,
    /// No hook or rule stops these, though the mode may ask.
    #[schemars(with = "Option<Vec<WrittenRow>>")]
    passed: Option<Vec<Spanned<WrittenRow>>>,
}

/// A shell command, `{TOOL: ARG}`, or a whole step.
#[derive(Clone, JsonSchema)]
#[schemars(rename = "Row", untagged)]
enum WrittenRow {
    Command(String),
    Mapping(Map<String, Value>),
}

impl<'de> Deserialize<'de> for WrittenRow {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(RowVisitor)
    }
}

struct RowVisitor;

impl<'de> Visitor<'de> for RowVisitor {
    type Value = WrittenRow;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a row: a shell command, `{TOOL: ARG}` or a step")
    }

    fn visit_str<E: de::Error>(self, command: &str) -> Result<WrittenRow, E> {
        Ok(WrittenRow::Command(command.into()))
    }

    /// `true` and `false` are programs too.
    fn visit_bool<E: de::Error>(self, word: bool) -> Result<WrittenRow, E> {
        Ok(WrittenRow::Command(word.to_string()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mapping: A) -> Result<WrittenRow, A::Error> {
        Map::deserialize(MapAccessDeserializer::new(mapping)).map(WrittenRow::Mapping)
    }
}

/// What makes one case on each runtime.
pub struct Row {
    pub name: String,
    pub line: usize,
    pub steps: WrittenSteps,
    /// Whether its heading is about hooks and rules alone, whatever the mode.
    pub tests_guards: bool,
}

/// In the order of the file. `names` are those that are taken.
pub fn rows(
    table: WrittenTable,
    name: &str,
    line: usize,
    runtime: RuntimeId,
    names: &mut HashSet<String>,
) -> Result<Vec<Row>, Fault> {
    let lists = [
        (Heading::Denied, table.denied),
        (Heading::Asked, table.asked),
        (Heading::Allowed, table.allowed),
        (Heading::Passed, table.passed),
    ];
    let mut rows = Vec::new();
    for (heading, list) in lists {
        for written in list.unwrap_or_default() {
            let line = line_of(&written);
            let step = step(&written.value, line, heading, runtime)
                .map_err(|cause| Fault::new(line, cause))?;
            let title = title(&written.value, &step, runtime);
            let name = unique(format!("{name}: {}", clip(&title, NAME_LENGTH)), names);
            let step = Spanned::new(Box::new(step), written.referenced, written.defined);
            rows.push(Row {
                name,
                line,
                steps: vec![step],
                tests_guards: matches!(heading, Heading::Denied | Heading::Passed),
            });
        }
    }
    if rows.is_empty() {
        return Err(Fault::new(line, "this `table` has no row"));
    }
    rows.sort_by_key(|row| row.line);
    Ok(rows)
}

fn unique(name: String, names: &mut HashSet<String>) -> String {
    let mut candidate = name.clone();
    let mut number = 1;
    while !names.insert(candidate.clone()) {
        number += 1;
        candidate = format!("{name} ({number})");
    }
    candidate
}

fn step(
    row: &WrittenRow,
    line: usize,
    heading: Heading,
    runtime: RuntimeId,
) -> Result<WrittenStep, String> {
    let mut step = match row {
        WrittenRow::Command(command) => shell_call(command)?,
        WrittenRow::Mapping(fields) if ACTIONS.iter().any(|key| fields.contains_key(*key)) => {
            whole_step(fields, line)?
        }
        WrittenRow::Mapping(fields) => short_call(fields, runtime)?,
    };
    if let Some(tool) = &step.tool {
        check_tool(tool, runtime)?;
    }
    let expect = step.expect.get_or_insert_default();
    if expect.outcome.is_some() {
        return Err(
            "a row's outcome is the heading that it stands under. Take out `outcome`".into(),
        );
    }
    expect.outcome = Some(Outcomes::Row(heading));
    Ok(step)
}

fn shell_call(command: &str) -> Result<WrittenStep, String> {
    if command.trim().is_empty() {
        return Err("this row is empty".into());
    }
    let shell = common()
        .tools()
        .iter()
        .find(|tool| tool.role == Role::Shell);
    let shell = shell.ok_or("there is no shell tool")?;
    Ok(call(shell.name, shell.sample(Some(command))))
}

/// Only the YAML reader can give the steps inside a step their lines, so it reads the row again, on the row's line.
fn whole_step(fields: &Map<String, Value>, line: usize) -> Result<WrittenStep, String> {
    let text = "\n".repeat(line.saturating_sub(1)) + &super::emit::json(&fields.clone().into());
    serde_saphyr::from_str_with_options(&text, super::format::yaml_options())
        .map_err(|error| Fault::unreadable(&error, &text).cause)
}

/// `{TOOL: ARG}`, where the argument is the main field of the input, or the whole input.
fn short_call(fields: &Map<String, Value>, runtime: RuntimeId) -> Result<WrittenStep, String> {
    let entries: Vec<_> = fields.iter().collect();
    let [(name, argument)] = entries[..] else {
        return Err("a row is a shell command, one `{TOOL: ARG}`, or a step with `tool`, `prompt`, `say` or `event`".into());
    };
    if name.contains(char::is_whitespace) {
        return Err(format!(
            "YAML reads this row as the key `{}` and a value. Put the command in quotes",
            clip(name, 80)
        ));
    }
    check_tool(name, runtime)?;
    let tool = find_tool(name, runtime);
    let input = match (argument, tool) {
        (Value::Object(_), _) => argument.clone(),
        (Value::String(text), _)
            if let Ok(whole @ Value::Object(_)) = serde_json::from_str(text) =>
        {
            whole
        }
        (Value::String(main), Some(tool)) if !tool.main.is_empty() => tool.sample(Some(main)),
        (Value::Null, Some(tool)) => tool.sample(None),
        (Value::Null, None) => Map::new().into(),
        (_, Some(tool)) if !tool.main.is_empty() => {
            return Err(format!(
                "{name} takes its {} as text, or its whole input as a mapping",
                tool.main
            ));
        }
        _ => return Err(format!("{name} takes its whole input, as a mapping")),
    };
    Ok(call(name, input))
}

fn call(tool: &str, input: Value) -> WrittenStep {
    WrittenStep {
        tool: Some(tool.into()),
        input: input.as_object().cloned().map(Box::new),
        ..WrittenStep::default()
    }
}

/// A row may also name a tool that only the case's runtime has.
fn find_tool(name: &str, runtime: RuntimeId) -> Option<&'static Tool> {
    common().tool(name).or(runtime.runtime().tool(name))
}

fn check_tool(name: &str, runtime: RuntimeId) -> Result<(), String> {
    let is_mcp = [common(), runtime.runtime()]
        .iter()
        .any(|runtime| runtime.profile().mcp.split(name).is_some());
    if is_mcp || find_tool(name, runtime).is_some() {
        return Ok(());
    }
    let known = common().tools().iter().map(|tool| tool.name).chain(ACTIONS);
    Err(format!(
        "this row names no tool: `{}`{}",
        clip(name, 80),
        did_you_mean(name, known)
    ))
}

fn title(row: &WrittenRow, step: &WrittenStep, runtime: RuntimeId) -> String {
    if let WrittenRow::Command(command) = row {
        return command.trim().into();
    }
    let input = Value::from(step.input.as_deref().cloned().unwrap_or_default());
    if let Some(name) = &step.tool {
        let main = find_tool(name, runtime).and_then(|tool| input[tool.main].as_str());
        return format!(
            "{name} {}",
            main.map_or_else(|| input.to_string(), String::from)
        );
    }
    let texts = [
        ("prompt", &step.prompt),
        ("say", &step.say),
        ("event", &step.event),
    ];
    let mut titles = texts
        .iter()
        .filter_map(|(kind, text)| Some(format!("{kind} {}", text.as_ref()?.trim())));
    titles.next().unwrap_or("calls".into())
}
