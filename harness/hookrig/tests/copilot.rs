//! What the commands say of hooks that are carried over to Copilot CLI.

use rstest::rstest;
use serde_json::json;

use crate::support::{Ran, TestDir};

fn lint(dir: &TestDir) -> Ran {
    dir.hookrig(&["lint", "--runtime", "copilot-cli", "--format", "json"])
}

fn rules(ran: &Ran) -> Vec<String> {
    let report = ran.json();
    let findings = report["findings"].as_array().unwrap().iter();
    findings
        .map(|finding| finding["rule"].as_str().unwrap().into())
        .collect()
}

/// A project that is set up for Claude Code alone.
fn claude_project(event: &str, matcher: &str, script: &str) -> TestDir {
    let dir = TestDir::new();
    dir.write("guard.sh", &format!("#!/bin/sh\n{script}\n"))
        .wire(event, matcher, r#""$CLAUDE_PROJECT_DIR"/guard.sh"#);
    dir
}

#[rstest]
#[case::file_path("PreToolUse", "Read|Edit", "jq -r .tool_input.file_path", &["unknown-field"])]
#[case::both_names("PreToolUse", "Read", "jq -r '.tool_input.file_path // .tool_input.path'", &[])]
#[case::no_file_tool("PreToolUse", "Bash", "jq -r .tool_input.file_path", &[])]
#[case::tool_response("PostToolUse", "Bash", "jq -r .tool_response", &["unknown-field"])]
#[case::other_dialect("preToolUse", "bash", "jq -r .tool_input.command", &["unknown-field"])]
#[case::empty_matcher("PreToolUse", "", "", &["file-ignored"])]
#[case::empty_matcher_on_stop("Stop", "", "", &[])]
#[case::mcp_name("PreToolUse", "mcp__db__.*", "", &["never-fires"])]
#[case::both_mcp_names("PreToolUse", "mcp__db__.*|db-.*", "", &[])]
#[case::claude_name_under_plain_event("preToolUse", "Write", "", &["never-fires"])]
#[case::tool_of_online_sessions("PreToolUse", "WebFetch", "", &[])]
#[case::missing_event("ConfigChange", "*", "", &["never-fires"])]
fn lint_says_what_becomes_of_a_claude_code_project(
    #[case] event: &str,
    #[case] matcher: &str,
    #[case] script: &str,
    #[case] expected: &[&str],
) {
    let dir = claude_project(event, matcher, script);
    assert_eq!(rules(&lint(&dir)), expected);
}

#[test]
fn lint_says_that_deny_rules_stop_nothing() {
    let dir = TestDir::new();
    dir.write(
        ".claude/settings.json",
        r#"{"permissions": {"deny": ["Read(.env)"]}}"#,
    );
    assert_eq!(rules(&lint(&dir)), ["ineffective-rule"]);
}

#[test]
fn lint_looks_for_a_script_in_the_handlers_own_directory() {
    let dir = TestDir::new();
    let hooks = json!({"hooks": {"preToolUse": [{"bash": "./guard.sh", "cwd": "scripts"}]}});
    dir.write(".github/hooks/guard.json", &hooks.to_string())
        .write("scripts/guard.sh", "exit 0\n");
    assert!(rules(&lint(&dir)).is_empty());
}

#[rstest]
#[case::file_path(
    "PreToolUse",
    r#"! grep -q '"file_path"'"#,
    "sends to PreToolUse as path"
)]
#[case::late_exit(
    "PostToolUse",
    "echo no >&2; exit 2",
    "exit 2 blocks nothing on PostToolUse"
)]
#[case::stderr("PreToolUse", "echo no >&2; exit 2", "stderr does not reach the model")]
#[case::block(
    "PreToolUse",
    r#"echo '{"decision": "block"}'"#,
    "`decision` is not read"
)]
#[case::nested_context(
    "PostToolUse",
    r#"echo '{"hookSpecificOutput": {"additionalContext": "x"}}'"#,
    "hookSpecificOutput.additionalContext is not read"
)]
#[case::rewrite(
    "PreToolUse",
    r#"echo '{"hookSpecificOutput": {"updatedInput": {"file_path": "b"}}}'"#,
    "its rewrite makes the call invalid"
)]
fn explain_names_the_cause_of_a_silent_failure(
    #[case] event: &str,
    #[case] script: &str,
    #[case] cause: &str,
) {
    claude_project(event, "Read", script)
        .hookrig(&["explain", "--runtime", "copilot-cli", "view", ".env"])
        .says(cause);
}

#[test]
fn a_flag_that_is_not_simulated_is_refused() {
    let case = "runtime: copilot-cli\ncases:\n- {name: a, args: [--autopilot], steps: [{say: a, expect: {outcome: allowed}}]}\n";
    TestDir::new()
        .write("a.case.yaml", case)
        .hookrig(&["run"])
        .exits(2)
        .says("--autopilot is not simulated");
}

#[test]
fn a_table_is_translated() {
    let cases = "runtime: copilot-cli
mode: bypassPermissions
args: ['--deny-tool=shell(git push),read(.env),write(*.lock),db(drop)']
cases:
- name: rules
  table:
    denied: [git push, {Read: .env}, {Write: a.lock}, {Edit: a.lock}, {tool: mcp__db__drop, input: {}}]
    allowed: [git status, {Read: a.lock}, {Glob: '*.md'}]
";
    TestDir::new()
        .write("a.case.yaml", cases)
        .hookrig(&["run"])
        .exits(0)
        .says("8 passed");
}

#[test]
fn init_reads_a_sessions_log_of_events() {
    let call = json!({"name": "view", "arguments": {"path": "/old/project/notes.txt"}});
    let log = [
        json!({"type": "session.start", "data": {"context": {"cwd": "/old/project"}}}),
        json!({"type": "user.message", "data": {"content": "Read my notes."}}),
        json!({"type": "assistant.message", "data": {"content": "", "toolRequests": [call]}}),
    ];
    let dir = TestDir::new();
    dir.write(
        ".github/hooks/a.json",
        r#"{"hooks": {"preToolUse": [{"bash": "exit 2"}]}}"#,
    )
    .write(
        "events.jsonl",
        &log.map(|entry| entry.to_string()).join("\n"),
    );
    dir.hookrig(&["init", "--from", "events.jsonl"]).exits(0);
    let written = dir.read("transcript.case.yaml");
    assert!(written.contains("{{project}}/notes.txt"), "{written}");
    assert!(written.contains("outcome: denied"), "{written}");
}
