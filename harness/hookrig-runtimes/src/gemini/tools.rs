//! Gemini CLI's built-in tools, and their names (gemini.tool-names).

use hookrig_core::engine::shape::Shape::{Flag, List, Number, Text, Texts, Whole};
use hookrig_core::engine::tool::Role::{Acting, Edit, Fetch, Free, Read, Search, Shell, Write};
use hookrig_core::engine::tool::Tool;

pub const SHELL: &str = "run_shell_command";
pub const AGENT: &str = "invoke_agent";
pub const ASK_USER: &str = "ask_user";
/// The tool with which a subagent returns its result.
pub const COMPLETE_TASK: &str = "complete_task";

pub const TOOLS: &[Tool] = &[
    Tool {
        main: "command",
        required: &[("command", Text)],
        optional: &[
            ("description", Text),
            ("dir_path", Text),
            ("is_background", Flag),
        ],
        example: r#"{"command": "ls"}"#,
        ..Tool::open(SHELL, Shell)
    },
    Tool {
        main: "file_path",
        required: &[("file_path", Text)],
        optional: &[("start_line", Whole(1)), ("end_line", Whole(1))],
        example: r#"{"file_path": "notes.txt"}"#,
        ..Tool::open("read_file", Read)
    },
    Tool {
        main: "file_path",
        required: &[("file_path", Text), ("content", Text)],
        example: r#"{"file_path": "notes.txt", "content": "hello\n"}"#,
        ..Tool::open("write_file", Write)
    },
    Tool {
        main: "file_path",
        required: &[
            ("file_path", Text),
            ("instruction", Text),
            ("old_string", Text),
            ("new_string", Text),
        ],
        optional: &[("allow_multiple", Flag)],
        example: r#"{"file_path": "notes.txt", "instruction": "Say goodbye",
            "old_string": "hello", "new_string": "goodbye"}"#,
        ..Tool::open("replace", Edit)
    },
    Tool {
        main: "dir_path",
        required: &[("dir_path", Text)],
        optional: &[("ignore", Texts)],
        example: r#"{"dir_path": "."}"#,
        ..Tool::open("list_directory", Search)
    },
    Tool {
        main: "pattern",
        required: &[("pattern", Text)],
        optional: &[("dir_path", Text)],
        example: r#"{"pattern": "*.txt"}"#,
        ..Tool::open("glob", Search)
    },
    Tool {
        main: "pattern",
        required: &[("pattern", Text)],
        optional: &[
            ("dir_path", Text),
            ("max_matches_per_file", Whole(1)),
            ("total_max_matches", Whole(1)),
        ],
        example: r#"{"pattern": "hello"}"#,
        ..Tool::open("grep_search", Search)
    },
    Tool {
        main: "prompt",
        required: &[("prompt", Text)],
        example: r#"{"prompt": "Summarise https://example.com/"}"#,
        ..Tool::open("web_fetch", Fetch)
    },
    Tool {
        main: "query",
        required: &[("query", Text)],
        example: r#"{"query": "rust release notes"}"#,
        ..Tool::open("google_web_search", Free)
    },
    Tool {
        required: &[("todos", List)],
        example: r#"{"todos": []}"#,
        ..Tool::open("write_todos", Acting)
    },
    Tool {
        main: "name",
        required: &[("name", Text)],
        example: r#"{"name": "skill-creator"}"#,
        ..Tool::open("activate_skill", Acting)
    },
    Tool {
        main: "prompt",
        required: &[("agent_name", Text), ("prompt", Text)],
        example: r#"{"agent_name": "cli_help", "prompt": "How do hooks work?"}"#,
        ..Tool::open(AGENT, Acting)
    },
    Tool {
        required: &[("strategic_intent", Text)],
        example: r#"{"strategic_intent": "Read the notes"}"#,
        ..Tool::open("update_topic", Free)
    },
    Tool::open(COMPLETE_TASK, Free),
    Tool::open(ASK_USER, Acting),
    Tool::open("enter_plan_mode", Free),
    Tool {
        main: "plan_filename",
        required: &[("plan_filename", Text)],
        example: r#"{"plan_filename": "plan.md"}"#,
        ..Tool::open("exit_plan_mode", Acting)
    },
    Tool::open("list_background_processes", Acting),
    Tool {
        required: &[("pid", Number)],
        example: r#"{"pid": 1}"#,
        ..Tool::open("read_background_output", Acting)
    },
];

pub fn find(name: &str) -> Option<&'static Tool> {
    TOOLS.iter().find(|tool| tool.name == current_name(name))
}

pub fn changes_a_file(name: &str) -> bool {
    find(name).is_some_and(Tool::changes_a_file)
}

pub fn current_name(name: &str) -> &str {
    match name {
        "search_file_content" => "grep_search",
        _ => name,
    }
}

/// The tool that a class name such as `ShellTool` means. The settings that remove a tool accept
/// these names, and the policy does not.
pub fn name_of_class(name: &str) -> &str {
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
        "WriteTodosTool" => "write_todos",
        _ => current_name(name),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_example_is_valid() {
        for tool in TOOLS {
            assert_eq!(tool.check(&tool.sample(None)), Ok(()), "{}", tool.name);
        }
    }
}
