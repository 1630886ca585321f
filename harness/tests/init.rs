//! `init`.

use serde_json::json;

use crate::support::Desk;

#[test]
fn the_starter_passes_exercises_each_handler_and_overwrites_nothing() {
    let group = |matcher: &str, command: &str, filter: &str| json!({"matcher": matcher, "hooks": [{"type": "command", "command": command, "if": filter}]});
    let hooks = json!({
        "PreToolUse": [group("Bash", "grep -q 'rm -rf' && exit 2; exit 0", ""), group("", ": push", "Bash(git push *)"), group("mcp__db__.*", ": db", "")],
        "PostToolUse": [group("Edit|Write", ": format", "Write(*.ts)")],
        "PostToolUseFailure": [group("Bash", ": failed", "")],
        "PermissionRequest": [group("Bash", ": asked", "")],
        "SessionStart": [group("compact", ": resumed", "")],
        "Notification": [group("", ": ring", "")],
        "Stop": [{"hooks": [{"type": "prompt", "prompt": "Is the work done?"}]}],
    });
    let desk = Desk::new();
    desk.write(
        ".claude/settings.json",
        &json!({"hooks": hooks}).to_string(),
    );
    desk.write(
        ".claude/skills/a/SKILL.md",
        "---\nhooks: {PreToolUse: [{hooks: [{type: command, command: ': skill'}]}]}\n---\n",
    );
    desk.hookrig(&["init"]).exits(0);
    desk.hookrig(&["run", "--min-coverage", "100"]).exits(0);
    let written = desk.read("hooks.case.yaml");
    assert!(
        written.starts_with('#') && written.contains("outcome: denied"),
        "{written}"
    );
    desk.hookrig(&["init"]).exits(2).says("never overwritten");
    assert_eq!(desk.read("hooks.case.yaml"), written);
}

#[test]
fn a_gemini_project_gets_its_own_tools() {
    let desk = Desk::new();
    desk.write(
        ".gemini/settings.json",
        r#"{"hooks": {"BeforeTool": [{"matcher": "shell", "hooks": [{"type": "command", "command": "true"}]}]}}"#,
    );
    desk.hookrig(&["init"]).exits(0);
    assert!(
        desk.read("hooks.case.yaml")
            .contains("tool: run_shell_command")
    );
}

#[test]
fn a_transcript_becomes_a_case_with_placeholders() {
    let entry = |role: &str, id: &str, content| {
        json!({"type": role, "cwd": "/Users/dev/app", "message": {"role": role, "id": id, "content": content}})
            .to_string()
            + "\n"
    };
    let reading = |id: &str, path: &str| json!([{"type": "tool_use", "id": id, "name": "Read", "input": {"file_path": path}}]);
    let transcript = [
        entry("user", "", json!("Read the notes")),
        entry(
            "assistant",
            "m1",
            json!([{"type": "text", "text": "Looking."}]),
        ),
        entry("assistant", "m1", reading("t1", "/Users/dev/app/a.txt")),
        entry(
            "user",
            "",
            json!([{"type": "tool_result", "tool_use_id": "t1", "content": "x"}]),
        ),
        entry("assistant", "m1", reading("t2", "/Users/dev/app2/b.txt")),
        entry(
            "assistant",
            "m2",
            json!([{"type": "text", "text": "Read both."}]),
        ),
    ];
    let desk = Desk::new();
    desk.wire("PreToolUse", "Read", "exit 0")
        .write("t.jsonl", &transcript.concat())
        .hookrig(&["init", "--from", "t.jsonl"])
        .exits(0);
    let written = desk.read("transcript.case.yaml");
    assert!(
        [
            "calls:",
            "{{project}}/a.txt",
            "{{home}}/app2/b.txt",
            "say: Read both."
        ]
        .iter()
        .all(|part| written.contains(part)),
        "{written}"
    );
    desk.hookrig(&["run"]).exits(0);
    desk.write("bad.jsonl", "{}\nnot json")
        .hookrig(&["init", "--from", "bad.jsonl", "-o", "b.case.yaml"])
        .exits(2)
        .says("bad.jsonl:2");
}

#[rstest::rstest]
#[case::half_written(br#"{"message": {"role": "assis"#)]
#[case::cut_in_a_character(b"{\"message\": \"\xe6\x97")]
#[case::lone_surrogate(br#"{"message": {"role": "user", "content": "cut \ud83d"}}"#)]
fn a_bad_line_of_a_transcript_gives_a_warning_and_the_rest(#[case] bad: &[u8]) {
    let line =
        |text| format!(r#"{{"cwd": "/app", "message": {{"role": "user", "content": "{text}"}}}}"#);
    let lines = [
        line("see web/app/a and /app/b").into(),
        bad.to_vec(),
        line("last").into(),
    ];
    let desk = Desk::new();
    std::fs::write(desk.path("t.jsonl"), lines.join(&b'\n')).unwrap();
    desk.hookrig(&["init", "--from", "t.jsonl"])
        .exits(0)
        .says("warning: t.jsonl:2: ");
    let written = desk.read("transcript.case.yaml");
    assert!(
        written.contains("see web/app/a and {{project}}/b"),
        "{written}"
    );
    assert!(written.contains("prompt: last"), "{written}");
}
