//! Gemini CLI's built-in tools, and the checks on a call before any hook sees it.

use std::path::Path;

use crate::diagnostic::Why;
use crate::engine::path::resolve;
use crate::engine::shape::Shape::{Flag, List, Number, Text, Texts};
use crate::engine::state::{Refusal, SessionState, ToolCall};
use crate::engine::tool::Role::{Acting, Edit, Fetch, Free, Read, Search, Shell, Write};
use crate::engine::tool::Tool;
use crate::js_regex::{RegexFault, regex_test};
use crate::spec::clause;

pub const SHELL: &str = "run_shell_command";

#[rustfmt::skip]
pub const TOOLS: &[Tool] = &[
    Tool {
        name: SHELL, role: Shell, main: "command", required: &[("command", Text)],
        optional: &[("description", Text), ("dir_path", Text), ("is_background", Flag)], example: r#"{"command": "ls"}"#,
    },
    Tool {
        name: "read_file", role: Read, main: "file_path", required: &[("file_path", Text)],
        optional: &[("start_line", Number), ("end_line", Number)], example: r#"{"file_path": "notes.txt"}"#,
    },
    Tool {
        name: "write_file", role: Write, main: "file_path", required: &[("file_path", Text), ("content", Text)], optional: &[],
        example: r#"{"file_path": "notes.txt", "content": "hello\n"}"#,
    },
    Tool {
        name: "replace", role: Edit, main: "file_path", optional: &[("allow_multiple", Flag)],
        required: &[("file_path", Text), ("instruction", Text), ("old_string", Text), ("new_string", Text)],
        example: r#"{"file_path": "notes.txt", "instruction": "Say goodbye", "old_string": "hello", "new_string": "goodbye"}"#,
    },
    Tool {
        name: "list_directory", role: Search, main: "dir_path", required: &[("dir_path", Text)], optional: &[("ignore", Texts)],
        example: r#"{"dir_path": "."}"#,
    },
    Tool {
        name: "glob", role: Search, main: "pattern", required: &[("pattern", Text)], optional: &[("dir_path", Text)],
        example: r#"{"pattern": "*.txt"}"#,
    },
    Tool {
        name: "grep_search", role: Search, main: "pattern", required: &[("pattern", Text)], optional: &[("dir_path", Text)],
        example: r#"{"pattern": "hello"}"#,
    },
    Tool { main: "prompt", required: &[("prompt", Text)], example: r#"{"prompt": "Summarise https://example.com/"}"#, ..Tool::open("web_fetch", Fetch) },
    Tool { main: "query", required: &[("query", Text)], example: r#"{"query": "rust release notes"}"#, ..Tool::open("google_web_search", Free) },
    Tool { required: &[("todos", List)], example: r#"{"todos": []}"#, ..Tool::open("write_todos", Acting) },
    Tool { main: "name", required: &[("name", Text)], example: r#"{"name": "review"}"#, ..Tool::open("activate_skill", Acting) },
    Tool {
        main: "prompt", required: &[("agent_name", Text), ("prompt", Text)],
        example: r#"{"agent_name": "cli_help", "prompt": "How do hooks work?"}"#, ..Tool::open("invoke_agent", Acting)
    },
    Tool::open("update_topic", Free), Tool::open("enter_plan_mode", Free), Tool::open("exit_plan_mode", Acting),
    Tool::open("list_background_processes", Acting), Tool::open("read_background_output", Acting),
];

pub fn find(name: &str) -> Option<&'static Tool> {
    TOOLS.iter().find(|tool| tool.name == name)
}

pub fn current_name(name: &str) -> &str {
    if name == "search_file_content" {
        "grep_search"
    } else {
        name
    }
}

/// Settings can also name a tool by its class.
pub fn named_in_settings(name: &str) -> &str {
    match name {
        "ShellTool" => SHELL,
        "ReadFileTool" => "read_file",
        "WriteFileTool" => "write_file",
        "EditTool" => "replace",
        "LSTool" => "list_directory",
        "GlobTool" => "glob",
        "GrepTool" => "grep_search",
        "WebFetchTool" => "web_fetch",
        "WebSearchTool" => "google_web_search",
        _ => current_name(name),
    }
}

pub fn admit(call: &ToolCall, state: &SessionState) -> Result<ToolCall, Refusal> {
    let checked = find(&call.tool).map_or(Ok(()), |tool| {
        tool.check(&call.input)
            .and_then(|()| makes_sense(tool, call, state))
    });
    checked.map(|()| call.clone()).map_err(|fault| {
        Refusal::Invalid(Why::new(
            clause!("gemini.input"),
            format!("invalid input: {fault}"),
        ))
    })
}

fn makes_sense(tool: &Tool, call: &ToolCall, state: &SessionState) -> Result<(), String> {
    let main = call.text(tool.main);
    if main.is_some_and(|main| main.trim().is_empty()) {
        return Err(format!("{} is empty", tool.main));
    }
    if tool.name == "grep_search"
        && let Err(RegexFault::Invalid(cause)) = regex_test(main.unwrap_or_default(), "")
    {
        return Err(format!("the pattern is invalid ({cause})"));
    }
    // While planning, a relative path is taken to name a plan, and is left to the policy.
    if state.mode == "plan" && tool.changes_a_file() {
        return main
            .filter(|path| path.starts_with('/') || path.starts_with("../"))
            .map_or(Ok(()), |path| {
                Err(format!("{path} is not in the plans folder"))
            });
    }
    let paths = ["file_path", "dir_path"]
        .into_iter()
        .filter_map(|field| call.text(field));
    paths
        .into_iter()
        .try_for_each(|path| reachable(path, state))
}

fn reachable(path: &str, state: &SessionState) -> Result<(), String> {
    let (real, own) = (
        resolve(&state.cwd.join(path), state.disk),
        state.layout.home.join(".gemini/tmp/project"),
    );
    let inside = [&state.layout.project, &own]
        .into_iter()
        .chain(&state.config.directories)
        .find_map(|folder| real.strip_prefix(folder).ok());
    let inside = inside.ok_or_else(|| format!("{path} is outside the workspace"))?;
    if is_blocked(inside) {
        Err(format!("{path} is a path that tools may not touch"))
    } else {
        Ok(())
    }
}

fn is_blocked(path: &Path) -> bool {
    path.iter()
        .map(|part| part.to_string_lossy().to_lowercase())
        .any(|part| {
            let is_secret = part
                .strip_prefix(".env.")
                .is_some_and(|kind| !["example", "sample", "template", "dist"].contains(&kind));
            is_secret || [".git", ".env", "node_modules"].contains(&part.as_str())
        })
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
