//! The checks on a call's input, which come before any hook.

use serde_json::Value;

use super::ignored::is_ignored;
use super::options;
use super::tools::{self, AGENT, SHELL};
use super::workspace::{self, check_access, real_path};
use hookrig_core::diagnostic::Why;
use hookrig_core::engine::host::FileKind;
use hookrig_core::engine::path::normalize;
use hookrig_core::engine::state::{CallRejection, SessionState, ToolCall};
use hookrig_core::settings::ComponentKind;
use hookrig_core::spec::clause;
use hookrig_core::syntax::js_regex::{RegexFault, regex_test};

/// What a model writes before `...` when it leaves code out.
const OMISSIONS: [&str; 7] = [
    "rest of",
    "rest of code",
    "rest of method",
    "rest of methods",
    "unchanged code",
    "unchanged method",
    "unchanged methods",
];

const BUILT_IN_SKILLS: [&str; 2] = ["skill-creator", "antigravity-support"];
const BUILT_IN_AGENTS: [&str; 3] = ["codebase_investigator", "cli_help", "generalist"];

const TODO_STATUSES: [&str; 5] = [
    "pending",
    "in_progress",
    "completed",
    "cancelled",
    "blocked",
];

/// Validates a call, before any hook receives it.
pub fn admit(call: &ToolCall, state: &SessionState) -> Result<ToolCall, CallRejection> {
    if let Err(cause) = check(call, state) {
        let text = format!("invalid input: {cause}");
        return Err(CallRejection::Invalid(Why::new(
            clause!("gemini.input"),
            text,
        )));
    }
    if call.tool == "read_file" && names_an_ignored_file(call, state) {
        let path = call.text("file_path").unwrap_or_default();
        let text = format!("invalid input: {path} is ignored by configured ignore patterns");
        return Err(CallRejection::Invalid(Why::new(
            clause!("gemini.ignore-files"),
            text,
        )));
    }
    Ok(call.clone())
}

fn check(call: &ToolCall, state: &SessionState) -> Result<(), String> {
    let Some(tool) = tools::find(&call.tool) else {
        return Ok(());
    };
    tool.check(&call.input)?;
    if call
        .text(tool.main)
        .is_some_and(|main| main.trim().is_empty())
    {
        return Err(format!("{} is empty", tool.main));
    }
    let main = call.text(tool.main).unwrap_or_default();
    let directory = real_path(call.text("dir_path").unwrap_or_default(), state);
    match tool.name {
        "read_file" => {
            check_access(&workspace::file_named(main, state), state)?;
            check_line_range(&call.input)
        }
        "write_file" | "replace" => check_change(call, main, state),
        SHELL | "list_directory" => check_access(&directory, state),
        "glob" | "grep_search" => {
            check_access(&directory, state)?;
            check_search(tool.name, main, state.disk.kind(&directory))
        }
        "web_fetch" => check_urls(main),
        "write_todos" => check_todos(&call.input["todos"]),
        "exit_plan_mode" => workspace::plan_named(main, state).map(drop),
        "activate_skill" => check_exists(ComponentKind::Skill, main, state),
        AGENT => {
            let name = call.text("agent_name").unwrap_or_default();
            if options::is_off(state.config, &["experimental", "enableAgents"])
                || options::is_off(state.config, &["agents", "overrides", name, "enabled"])
            {
                return Err(format!("the settings disable the agent `{name}`"));
            }
            check_exists(ComponentKind::Agent, name, state)
        }
        _ => Ok(()),
    }
}

/// Whether the call names an ignored file. For a link, both its own name and its target's count.
fn names_an_ignored_file(call: &ToolCall, state: &SessionState) -> bool {
    let written = call.text("file_path").unwrap_or_default();
    let named = normalize(&state.layout.project.join(written));
    let target = workspace::file_named(written, state);
    is_ignored(&named, state) || (target != named && is_ignored(&target, state))
}

fn check_line_range(input: &Value) -> Result<(), String> {
    match (input["start_line"].as_f64(), input["end_line"].as_f64()) {
        (Some(start), Some(end)) if start > end => Err("start_line is past end_line".into()),
        _ => Ok(()),
    }
}

fn check_change(call: &ToolCall, path: &str, state: &SessionState) -> Result<(), String> {
    let file = workspace::file_to_change(path, state)?;
    check_access(&file, state)?;
    if call.tool == "write_file" && state.disk.kind(&file) == Some(FileKind::Directory) {
        return Err(format!("{path} is a directory"));
    }
    let old = omissions(call.text("old_string").unwrap_or_default());
    let new = call.text("content").or(call.text("new_string"));
    match omissions(new.unwrap_or_default())
        .iter()
        .find(|said| !old.contains(said))
    {
        Some(said) => Err(format!(
            "the new text has an omission placeholder: {said} ..."
        )),
        None => Ok(()),
    }
}

/// Finds the placeholders for omitted code: the phrase of each line such as `// rest of code ...`
/// or `(unchanged methods ...)`.
fn omissions(text: &str) -> Vec<String> {
    let mut found = Vec::new();
    for line in text.lines() {
        let line = line.trim();
        let line = line.strip_prefix("//").unwrap_or(line).trim();
        let bracketed = line
            .strip_prefix('(')
            .and_then(|rest| rest.strip_suffix(')'));
        let Some((phrase, rest)) = bracketed.unwrap_or(line).split_once("...") else {
            continue;
        };
        let phrase = Vec::from_iter(phrase.split_whitespace())
            .join(" ")
            .to_lowercase();
        if OMISSIONS.contains(&phrase.as_str()) && rest.trim().chars().all(|c| c == '.') {
            found.push(phrase);
        }
    }
    found
}

fn check_search(tool: &str, pattern: &str, directory: Option<FileKind>) -> Result<(), String> {
    if directory.is_none() {
        return Err("dir_path does not exist".into());
    }
    // `grep_search` takes a file only where ripgrep is installed, so the mock lets that through.
    if tool == "glob" && directory != Some(FileKind::Directory) {
        return Err("dir_path is not a directory".into());
    }
    if tool == "grep_search"
        && let Err(RegexFault::Invalid(cause)) = regex_test(pattern, "")
    {
        return Err(format!("the pattern is invalid ({cause})"));
    }
    Ok(())
}

fn check_urls(prompt: &str) -> Result<(), String> {
    let words = prompt.split_whitespace();
    let addresses: Vec<_> = words.filter(|word| word.contains("://")).collect();
    if addresses.is_empty() {
        return Err("the prompt contains no URL".into());
    }
    for address in addresses {
        if !url::Url::parse(address).is_ok_and(|url| ["http", "https"].contains(&url.scheme())) {
            return Err(format!("{address} is not an http or https URL"));
        }
    }
    Ok(())
}

fn check_todos(todos: &Value) -> Result<(), String> {
    let todos = todos.as_array().map(Vec::as_slice).unwrap_or_default();
    for todo in todos {
        let has_status = TODO_STATUSES.iter().any(|status| todo["status"] == *status);
        if !has_status || !todo["description"].is_string() {
            let statuses = TODO_STATUSES.join(", ");
            return Err(format!(
                "a todo needs a description, and a status among {statuses}"
            ));
        }
    }
    if todos
        .iter()
        .filter(|todo| todo["status"] == "in_progress")
        .count()
        > 1
    {
        return Err("more than one todo is in progress".into());
    }
    Ok(())
}

fn check_exists(kind: ComponentKind, name: &str, state: &SessionState) -> Result<(), String> {
    let mut known = match kind {
        ComponentKind::Skill => BUILT_IN_SKILLS.to_vec(),
        ComponentKind::Agent => BUILT_IN_AGENTS.to_vec(),
    };
    for component in &state.config.components {
        if component.kind == kind {
            known.push(&component.name);
        }
    }
    if known.contains(&name) {
        return Ok(());
    }
    Err(format!(
        "`{name}` is not found. There are: {}",
        known.join(", ")
    ))
}
