//! Claude Code's built-in tools.

use hookrig_core::engine::shape::Shape::{Flag, List, Number, OneOf, Text, Texts, Url};
use hookrig_core::engine::tool::Role::{Acting, Edit, Fetch, Free, Read, Search, Shell, Write};
use hookrig_core::engine::tool::Tool;

#[rustfmt::skip]
pub const TOOLS: &[Tool] = &[
    Tool {
        name: "Bash", role: Shell, main: "command", required: &[("command", Text)],
        optional: &[("timeout", Number), ("timeout_ms", Number), ("description", Text), ("run_in_background", Flag), ("dangerouslyDisableSandbox", Flag)],
        example: r#"{"command": "ls"}"#,
    },
    Tool {
        name: "Read", role: Read, main: "file_path", required: &[("file_path", Text)],
        optional: &[("offset", Number), ("limit", Number), ("pages", Text), ("description", Text), ("allow_large", Flag)],
        example: r#"{"file_path": "notes.txt"}"#,
    },
    Tool {
        name: "Write", role: Write, main: "file_path", required: &[("file_path", Text), ("content", Text)],
        optional: &[("description", Text)],
        example: r#"{"file_path": "notes.txt", "content": "hello\n"}"#,
    },
    Tool {
        name: "Edit", role: Edit, main: "file_path",
        required: &[("file_path", Text), ("old_string", Text), ("new_string", Text)], optional: &[("replace_all", Flag), ("description", Text)],
        example: r#"{"file_path": "notes.txt", "old_string": "hello", "new_string": "goodbye"}"#,
    },
    Tool {
        name: "Glob", role: Search, main: "pattern", required: &[("pattern", Text)], optional: &[("path", Text)],
        example: r#"{"pattern": "*.txt"}"#,
    },
    Tool {
        name: "Grep", role: Search, main: "pattern", required: &[("pattern", Text)],
        optional: &[
            ("path", Text), ("glob", Text), ("type", Text), ("output_mode", OneOf(&["content", "files_with_matches", "count"])),
            ("-A", Number), ("-B", Number), ("-C", Number), ("context", Number), ("head_limit", Number), ("offset", Number),
            ("-n", Flag), ("-i", Flag), ("-o", Flag), ("multiline", Flag),
        ],
        example: r#"{"pattern": "hello"}"#,
    },
    Tool {
        name: "NotebookEdit", role: Edit, main: "notebook_path", required: &[("notebook_path", Text), ("new_source", Text)],
        optional: &[("cell_id", Text), ("cell_type", OneOf(&["code", "markdown"])), ("edit_mode", OneOf(&["replace", "insert", "delete"]))],
        example: r#"{"notebook_path": "notes.ipynb", "new_source": "1 + 1", "cell_type": "code", "edit_mode": "insert"}"#,
    },
    Tool {
        name: "WebFetch", role: Fetch, main: "url", required: &[("url", Url), ("prompt", Text)], optional: &[("offset", Number)],
        example: r#"{"url": "https://example.com/", "prompt": "Summarise the page"}"#,
    },
    Tool {
        name: "WebSearch", role: Acting, main: "query", required: &[("query", Text)],
        optional: &[("allowed_domains", Texts), ("blocked_domains", Texts)], example: r#"{"query": "rust release notes"}"#,
    },
    Tool {
        name: "Agent", role: Free, main: "prompt", required: &[("description", Text), ("prompt", Text)],
        optional: &[("subagent_type", Text), ("model", OneOf(&["sonnet", "opus", "haiku", "fable"])), ("run_in_background", Flag), ("isolation", OneOf(&["worktree", "remote"]))],
        example: r#"{"description": "Look around", "prompt": "List the files"}"#,
    },
    Tool { main: "skill", required: &[("skill", Text)], example: r#"{"skill": "simplify"}"#, ..Tool::open("Skill", Acting) },
    Tool { main: "command", required: &[("description", Text)], example: r#"{"description": "Watch", "command": "ls", "timeout_ms": 1000}"#, ..Tool::open("Monitor", Acting) },
    Tool { required: &[("todos", List)], example: r#"{"todos": []}"#, ..Tool::open("TodoWrite", Free) },
    Tool { main: "subject", required: &[("subject", Text), ("description", Text)], example: r#"{"subject": "Test", "description": "Run the tests"}"#, ..Tool::open("TaskCreate", Free) },
    Tool { main: "taskId", required: &[("taskId", Text)], example: r#"{"taskId": "1"}"#, ..Tool::open("TaskGet", Free) },
    Tool {
        name: "TaskUpdate", role: Free, main: "taskId", required: &[("taskId", Text)],
        optional: &[("status", OneOf(&["pending", "in_progress", "completed", "deleted"]))], example: r#"{"taskId": "1"}"#,
    },
    Tool {
        required: &[("questions", List)],
        example: r#"{"questions": [{"question": "Which one?", "header": "Choice", "multiSelect": false,
            "options": [{"label": "A", "description": "The first"}, {"label": "B", "description": "The second"}]}]}"#,
        ..Tool::open("AskUserQuestion", Acting)
    },
    Tool { main: "plan", ..Tool::open("ExitPlanMode", Acting) },
    Tool { main: "name", ..Tool::open("EnterWorktree", Free) },
    Tool { main: "action", required: &[("action", OneOf(&["keep", "remove"]))], example: r#"{"action": "keep"}"#, ..Tool::open("ExitWorktree", Free) },
    Tool::open("Artifact", Acting), Tool::open("ShareOnboardingGuide", Acting),
    Tool::open("Workflow", Acting),
    Tool::open("CronCreate", Free), Tool::open("CronDelete", Free), Tool::open("CronList", Free),
    Tool::open("EndConversation", Free), Tool::open("EnterPlanMode", Free),
    Tool::open("ListMcpResourcesTool", Free), Tool::open("LSP", Free), Tool::open("PushNotification", Free),
    Tool::open("ReadMcpResourceTool", Free), Tool::open("RemoteTrigger", Free), Tool::open("ScheduleWakeup", Free),
    Tool::open("SendMessage", Free), Tool::open("TaskList", Free), Tool::open("TaskOutput", Free),
    Tool::open("TaskStop", Free), Tool::open("ToolSearch", Free),
];
