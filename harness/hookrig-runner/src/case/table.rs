//! A `table`: calls under the heading of what should become of them, each a case of its own.

use std::collections::HashMap;
use std::fmt;

use schemars::JsonSchema;
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};
use serde_saphyr::Spanned;

use super::error::{LoadError, line_of};
use super::format::{WrittenStep, WrittenSteps};
use super::port::common;
use hookrig_core::engine::tool::{Role, Tool};
use hookrig_core::expect::{Heading, Outcomes};
use hookrig_core::syntax::blank;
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
    expecting = "a mapping with lists under denied, asked, approved, allowed or passed"
)]
#[schemars(rename = "Table")]
pub struct WrittenTable {
    /// A hook or a rule denies these, or removes their tool.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "blank::refuse_optional")]
    #[schemars(with = "Option<Vec<WrittenRow>>")]
    denied: Option<Vec<Spanned<WrittenRow>>>,
    /// A hook or a rule has the user asked about these.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "blank::refuse_optional")]
    #[schemars(with = "Option<Vec<WrittenRow>>")]
    asked: Option<Vec<Spanned<WrittenRow>>>,
    /// A hook or an allow rule spares these a prompt.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "blank::refuse_optional")]
    #[schemars(with = "Option<Vec<WrittenRow>>")]
    approved: Option<Vec<Spanned<WrittenRow>>>,
    /// These run with no prompt, for whatever reason.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "blank::refuse_optional")]
    #[schemars(with = "Option<Vec<WrittenRow>>")]
    allowed: Option<Vec<Spanned<WrittenRow>>>,
    /// No hook or rule stops these, though the mode may.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "blank::refuse_optional")]
    #[schemars(with = "Option<Vec<WrittenRow>>")]
    passed: Option<Vec<Spanned<WrittenRow>>>,
}

/// A shell command, `{run: COMMAND}`, `{TOOL: ARG}`, or a whole step. A mapping can also have a `reason`, which is a
/// part of what the model or the user is told.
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
        f.write_str("a row: a shell command, `{run: COMMAND}`, `{TOOL: ARG}` or a step")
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

/// The names that are taken in a file, each with the last number that was given to a repeat of it.
pub type Names = HashMap<String, usize>;

/// What makes one case on each runtime.
pub struct TableRow {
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
    names: &mut Names,
) -> Result<Vec<TableRow>, LoadError> {
    let lists = [
        (Heading::Denied, table.denied),
        (Heading::Asked, table.asked),
        (Heading::Approved, table.approved),
        (Heading::Allowed, table.allowed),
        (Heading::Passed, table.passed),
    ];
    let mut rows = Vec::new();
    for (heading, list) in lists {
        for written in list.unwrap_or_default() {
            let line = line_of(&written);
            let placed = |cause: String| LoadError::new(line, cause);
            let (row, reason) = without_reason(written.value).map_err(placed)?;
            let step = step(&row, reason, heading, runtime).map_err(placed)?;
            let title = title(&row, &step, runtime);
            let name = unique(format!("{name}: {}", clip(&title, NAME_LENGTH)), names);
            let step = Spanned::new(Box::new(step), written.referenced, written.defined);
            rows.push(TableRow {
                name,
                line,
                steps: vec![step],
                tests_guards: matches!(heading, Heading::Denied | Heading::Asked | Heading::Passed),
            });
        }
    }
    if rows.is_empty() {
        return Err(LoadError::new(line, "this `table` has no row"));
    }
    rows.sort_by_key(|row| row.line);
    Ok(rows)
}

fn unique(name: String, names: &mut Names) -> String {
    let mut number = names.get(&name).copied().unwrap_or(1);
    let mut candidate = name.clone();
    while names.contains_key(&candidate) {
        number += 1;
        candidate = format!("{name} ({number})");
    }
    names.insert(candidate.clone(), 1);
    names.insert(name, number);
    candidate
}

/// Takes the `reason` out of a row, and reads `{run: COMMAND}` as the command alone.
fn without_reason(row: WrittenRow) -> Result<(WrittenRow, Option<String>), String> {
    let WrittenRow::Mapping(mut fields) = row else {
        return Ok((row, None));
    };
    let mut take = |key| fields.remove(key).map(|value| text(key, value)).transpose();
    let reason = take("reason")?;
    let Some(command) = take("run")? else {
        return Ok((WrittenRow::Mapping(fields), reason));
    };
    match fields.keys().next() {
        Some(key) => Err(format!(
            "`run` takes only `reason` beside it, not `{}`{} Put a command that has a comma in quotes",
            clip(key, 80),
            did_you_mean(key, ["reason"])
        )),
        None => Ok((WrittenRow::Command(command), reason)),
    }
}

fn text(key: &str, value: Value) -> Result<String, String> {
    match value {
        Value::String(text) => Ok(text),
        Value::Bool(_) | Value::Number(_) => Ok(value.to_string()),
        Value::Null => Err(format!("`{key}` is blank")),
        Value::Array(_) | Value::Object(_) => Err(format!("`{key}` takes text. Put it in quotes")),
    }
}

fn step(
    row: &WrittenRow,
    reason: Option<String>,
    heading: Heading,
    runtime: RuntimeId,
) -> Result<WrittenStep, String> {
    let mut step = match row {
        WrittenRow::Command(command) => shell_call(command)?,
        WrittenRow::Mapping(fields) if ACTIONS.iter().any(|key| fields.contains_key(*key)) => {
            whole_step(fields)?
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
    if reason.is_some() {
        expect.reason = reason;
    }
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

/// Only the YAML reader can make the steps inside a step, so it reads the row again.
fn whole_step(fields: &Map<String, Value>) -> Result<WrittenStep, String> {
    let text = super::emit::json(&fields.clone().into());
    serde_saphyr::from_str_with_options(&text, super::format::yaml_options())
        .map_err(|error| LoadError::unreadable(&error, &text).cause)
}

/// `{TOOL: ARG}`, where the argument is the main field of the input, or the whole input.
fn short_call(fields: &Map<String, Value>, runtime: RuntimeId) -> Result<WrittenStep, String> {
    let entries: Vec<_> = fields.iter().collect();
    let [(name, argument)] = entries[..] else {
        return Err("a row is a shell command, `{run: COMMAND}`, one `{TOOL: ARG}`, or a step with `tool`, `prompt`, `say` or `event`. `reason` can go beside each".into());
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
    let known = common()
        .tools()
        .iter()
        .map(|tool| tool.name)
        .chain(ACTIONS)
        .chain(["run"]);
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
