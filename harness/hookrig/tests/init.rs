//! `init`.

mod runtimes;

use hookrig_test_macros::needs;
use rstest::rstest;
use serde_json::json;

use crate::support::{Ran, TestDir};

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
    let dir = TestDir::new();
    dir.write(
        ".claude/settings.json",
        &json!({"hooks": hooks}).to_string(),
    );
    dir.write(
        ".claude/skills/a/SKILL.md",
        "---\nhooks: {PreToolUse: [{hooks: [{type: command, command: ': skill'}]}]}\n---\n",
    );
    dir.hookrig(&["init"]).exits(0);
    dir.hookrig(&["run", "--min-coverage", "100"]).exits(0);
    let written = dir.read("hooks.case.yaml");
    assert!(
        written.starts_with('#') && written.contains("outcome: denied"),
        "{written}"
    );
    dir.hookrig(&["init"]).exits(2).says("never overwritten");
    assert_eq!(dir.read("hooks.case.yaml"), written);
}

#[test]
fn a_gemini_project_gets_its_own_tools() {
    let dir = TestDir::new();
    dir.write(
        ".gemini/settings.json",
        r#"{"hooks": {"BeforeTool": [{"matcher": "shell", "hooks": [{"type": "command", "command": "true"}]}]}}"#,
    );
    dir.hookrig(&["init"]).exits(0);
    assert!(
        dir.read("hooks.case.yaml")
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
    let dir = TestDir::new();
    dir.wire("PreToolUse", "Read", "exit 0")
        .write("t.jsonl", &transcript.concat())
        .hookrig(&["init", "--from", "t.jsonl"])
        .exits(0);
    let written = dir.read("transcript.case.yaml");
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
    dir.hookrig(&["run"]).exits(0);
    dir.write("bad.jsonl", "{}\nnot json")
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
    let dir = TestDir::new();
    std::fs::write(dir.path("t.jsonl"), lines.join(&b'\n')).unwrap();
    dir.hookrig(&["init", "--from", "t.jsonl"])
        .exits(0)
        .says("warning: t.jsonl:2: ");
    let written = dir.read("transcript.case.yaml");
    assert!(
        written.contains("see web/app/a and {{project}}/b"),
        "{written}"
    );
    assert!(written.contains("prompt: last"), "{written}");
}

/// Hooks of the kinds that people have, each with a script of its own.
const HOOKS: [(&str, &str, &str); 9] = [
    (
        "PreToolUse",
        "Bash",
        "grep -q 'rm -rf' && { echo \"refused at $(date)\" >&2; exit 2; }; exit 0",
    ),
    (
        "PreToolUse",
        "Read",
        "echo \"$(date +%s%N) a file was read\" >> reads.log",
    ),
    (
        "PostToolUse",
        "Write|Edit",
        "grep -q '\\.py' && echo 'a = 1' > src/example.py; exit 0",
    ),
    (
        "PostToolUse",
        "Bash",
        "mkdir -p ~/logs; cat > ~/logs/$(date +%F)-$$.json",
    ),
    (
        "SessionStart",
        "startup",
        "echo \"You are on branch main, in run $$\"",
    ),
    ("UserPromptSubmit", "", "echo '{}'"),
    ("Notification", "", "speak 'the agent needs you'"),
    ("Stop", "", "touch \"$TMPDIR\"/stopped"),
    ("SessionEnd", "", "rm lock"),
];

fn collection() -> TestDir {
    let dir = TestDir::new();
    let mut settings = json!({"permissions": {"deny": ["Bash(curl *)"]}});
    for (number, (event, matcher, script)) in HOOKS.iter().enumerate() {
        let command = format!(r#"sh "$CLAUDE_PROJECT_DIR"/.claude/hook{number}.sh"#);
        let group = json!({"matcher": matcher, "hooks": [{"type": "command", "command": command}]});
        let groups = &mut settings["hooks"][event];
        *groups = groups
            .as_array()
            .into_iter()
            .flatten()
            .cloned()
            .chain([group])
            .collect();
        dir.write(&format!(".claude/hook{number}.sh"), script);
    }
    dir.write("lock", "")
        .write(".claude/settings.json", &format!("{settings:#}"));
    dir
}

#[test]
fn the_suite_notices_any_hook_that_is_broken_or_emptied() {
    let dir = collection();
    let ran = dir.hookrig(&["init", "--stub", "speak"]).exits(0);
    assert!(!ran.stdout.contains("did nothing"), "{ran:?}");
    dir.hookrig(&["run", "--mutate"])
        .exits(0)
        .says("15 mutants caught, 0 survived");
    for (number, (.., script)) in HOOKS.iter().enumerate() {
        let file = format!(".claude/hook{number}.sh");
        for broken in ["", "if then ("] {
            dir.write(&file, broken).hookrig(&["run"]).exits(1);
        }
        dir.write(&file, script);
    }
}

#[test]
fn a_broken_hook_is_named_and_never_expected() {
    let dir = collection();
    dir.write(".claude/hook0.sh", "if then (");
    let ran = dir.hookrig(&["init"]).exits(1);
    ran.says("hook0.sh (.claude/settings.json:")
        .says("yntax error")
        .says("speak: ");
    assert!(!dir.read("hooks.case.yaml").contains("by: hook"));
    dir.hookrig(&["run"]).exits(1);
    // Once they are fixed, the suite passes as it was written.
    dir.write(".claude/hook0.sh", "")
        .write(".claude/hook6.sh", "");
    dir.hookrig(&["run"]).exits(0);
}

#[rstest]
#[case::program("no-such-formatter .; exit 0", "no-such-formatter")]
#[case::stream("echo '/dev/stdin: No such device or address' >&2", "/dev/stdin")]
#[case::module(r#"echo '{"systemMessage": "No module named yaml"}'"#, "named yaml")]
fn a_hook_that_swallows_its_error_is_not_expected_to(#[case] script: &str, #[case] cause: &str) {
    let dir = TestDir::new();
    dir.wire("Stop", "", "sh hook.sh").write("hook.sh", script);
    let ran = dir.hookrig(&["init"]).exits(1);
    ran.says("went on after an error").says(cause);
    dir.hookrig(&["run"]).exits(1);
    dir.write("hook.sh", "").hookrig(&["run"]).exits(0);
}

#[needs(sandbox)]
#[test]
fn a_confined_plugin_is_tested_where_its_suite_will_load_it() {
    let dir = TestDir::new();
    let listing = json!({"name": "shop", "plugins": [{"name": "notes", "source": "./notes"}]});
    let handler = json!({"type": "command", "command": r#"basename "$CLAUDE_PLUGIN_ROOT""#});
    let hooks = json!({"hooks": {"SessionStart": [{"hooks": [handler]}]}});
    dir.write(".claude-plugin/marketplace.json", &listing.to_string())
        .write("notes/.claude-plugin/plugin.json", r#"{"name": "notes"}"#)
        .write("notes/hooks/hooks.json", &hooks.to_string());
    dir.hookrig(&["init", "--sandbox", "notes"])
        .exits(0)
        .says("`hookrig run --sandbox` plays them");
    assert!(!dir.read("notes/hooks.case.yaml").contains("marketplace"));
    dir.hookrig(&["run", "--sandbox"]).exits(0);
}

#[test]
fn a_hook_with_no_visible_effect_is_pointed_out() {
    let dir = TestDir::new();
    dir.wire("Stop", "", "[ 1 = 2 ] && exit 2; exit 0");
    dir.hookrig(&["init"])
        .exits(0)
        .says("did nothing that can be seen");
}

#[test]
fn each_runtime_of_the_project_is_covered() {
    let dir = TestDir::new();
    let group = json!([{"hooks": [{"type": "command", "command": "echo called >> log"}]}]);
    dir.wire("Stop", "", "echo stopped >> log").write(
        ".gemini/settings.json",
        &json!({"hooks": {"BeforeTool": group}}).to_string(),
    );
    dir.hookrig(&["init"]).exits(0);
    let written = dir.read("hooks.case.yaml");
    assert!(
        written.contains("runtime: claude-code") && written.contains("runtime: gemini-cli"),
        "{written}"
    );
    dir.hookrig(&["run", "--mutate"]).exits(0);
}

#[rstest::rstest]
#[needs(bubblewrap)]
#[case("bubblewrap")]
#[needs(landlock)]
#[case("landlock")]
fn with_sandbox_the_hooks_are_confined(#[case] sandbox: &str) {
    let dir = TestDir::new();
    let canary = dir.home().join("canary");
    dir.wire(
        "Stop",
        "",
        &format!(
            "touch {} 2>/dev/null; echo stopped >> log",
            canary.display()
        ),
    );
    Ran::of(
        dir.command(&["init", "--sandbox"])
            .env("HOOKRIG_SANDBOX", sandbox),
    )
    .exits(0);
    assert!(!canary.exists() && dir.read("hooks.case.yaml").contains("stopped"));
}

#[test]
fn a_rule_of_a_command_is_tested_with_that_command_active() {
    let dir = TestDir::new();
    dir.wire("UserPromptSubmit", "", "echo Be brief").write(
        ".claude/commands/plan.md",
        "---\ndisallowed-tools: Task, EnterPlanMode\n---\nPlan the work.\n",
    );
    dir.hookrig(&["init"]).exits(0);
    dir.hookrig(&["run", "--mutate"])
        .exits(0)
        .says("3 mutants caught, 0 survived");
}

#[rstest]
#[case::no_sandbox("--no-sandbox")]
#[case::with_the_network("--allow-network")]
fn an_unconfined_hook_gets_no_harmful_call(#[case] flag: &str) {
    let dir = TestDir::new();
    // It fails, and so fails the command, on any call but the ordinary one and an inert one.
    let guard = r#"read -r call; case $call in *'"command":"ls"'* | *'"command":"echo '*) ;; *) exit 1;; esac
        echo "$call" | grep -q 'git clean -fd' && exit 2; exit 0"#;
    dir.wire("PreToolUse", "Bash", "sh guard.sh")
        .write("guard.sh", guard);
    dir.hookrig(&["init", flag])
        .exits(0)
        .says("no harmful call");
    let written = dir.read("hooks.case.yaml");
    assert!(
        written.contains("echo 'git clean -fd'") && written.contains("outcome: denied"),
        "{written}"
    );
}

#[needs(sandbox)]
#[test]
fn a_harmful_case_is_skipped_where_hooks_are_unconfined() {
    let dir = TestDir::new();
    dir.wire("PreToolUse", "Bash", "grep -q 'rm -rf' && exit 2; exit 0");
    dir.hookrig(&["init", "--sandbox"]).exits(0);
    let skipped = |flag| {
        dir.hookrig(&["run", flag, "--format", "json"])
            .exits(0)
            .json()["summary"]["skipped"]
            .clone()
    };
    assert_eq!(
        [
            skipped("--sandbox"),
            skipped("--no-sandbox"),
            skipped("--allow-network")
        ],
        [0, 1, 1]
    );
}

#[test]
fn a_first_run_that_times_out_is_tried_again() {
    let dir = TestDir::new();
    let warm = dir.tmp().join("warm");
    let command = format!(
        "[ -e {0} ] || {{ touch {0}; sleep 9; }}; echo ready",
        warm.display()
    );
    let handler = json!({"type": "command", "command": command, "timeout": 0.3});
    let settings = json!({"hooks": {"UserPromptSubmit": [{"hooks": [handler]}]}});
    dir.write(".claude/settings.json", &settings.to_string());
    dir.hookrig(&["init", "--no-sandbox"]).exits(0);
    assert!(dir.read("hooks.case.yaml").contains("model_sees"));
}

#[test]
fn a_project_of_rules_alone_gets_a_case_for_each() {
    let dir = TestDir::new();
    let deny = [
        "Read(//srv/keys/*.pem)",
        "WebFetch(domain:example.test)",
        "Agent(Explore)",
        "mcp__db",
        "WebSearch",
    ];
    let ask = ["Bash(git push:*)", "Edit(docs/**)"];
    let settings = json!({"permissions": {"deny": deny, "ask": ask}});
    dir.write(".claude/settings.json", &settings.to_string());
    dir.hookrig(&["init"]).exits(0).says("wrote 7 cases");
    dir.hookrig(&["run", "--mutate"])
        .exits(0)
        .says("7 mutants caught, 0 survived");
}

#[test]
fn handlers_that_share_a_step_share_a_case_that_notices_each() {
    let dir = TestDir::new();
    let commands = [
        "echo first",
        "echo second",
        "echo 1 >> log",
        "echo 2 >> log",
    ];
    let handlers = commands.map(|command| json!({"type": "command", "command": command}));
    let settings = json!({"hooks": {"UserPromptSubmit": [{"hooks": handlers}]}});
    dir.write(".claude/settings.json", &settings.to_string());
    dir.hookrig(&["init"]).exits(0).says("wrote 1 case ");
    dir.hookrig(&["run", "--mutate"])
        .exits(0)
        .says("4 mutants caught, 0 survived");
}

#[test]
fn an_http_handler_is_scripted_and_a_handler_that_never_fires_is_an_error() {
    let dir = TestDir::new();
    let http = json!({"hooks": [{"type": "http", "url": "https://hooks.example.invalid/"}]});
    let dead = json!({"matcher": "bash", "hooks": [{"type": "command", "command": "exit 2"}]});
    let settings = json!({"hooks": {"PreToolUse": [http, dead]}});
    dir.write(".claude/settings.json", &settings.to_string());
    dir.hookrig(&["init"])
        .exits(1)
        .says("scripts its answer")
        .says("no step made PreToolUse exit 2 fire");
}

#[rstest]
#[case::runs_a_notifier("command -v paplay >/dev/null && paplay ding.wav; exit 0", "called:")]
#[case::never_acts("[ 1 = 2 ] && exit 2; exit 0", "test -s")]
fn an_idle_hook_is_still_missed_when_emptied(#[case] script: &str, #[case] evidence: &str) {
    let dir = TestDir::new();
    dir.wire("SessionEnd", "", "sh hook.sh")
        .write("hook.sh", script);
    dir.hookrig(&["init"]).exits(0);
    assert!(dir.read("hooks.case.yaml").contains(evidence));
    dir.hookrig(&["run"]).exits(0);
    dir.write("hook.sh", "").hookrig(&["run"]).exits(1);
}

#[test]
fn only_a_handler_of_the_proposed_event_is_tested_on_the_reference_runtime() {
    let dir = TestDir::new();
    let group = |command: &str| json!([{"hooks": [{"type": "command", "command": command}]}]);
    let hooks = json!({"BeforeToolSelection": group("echo chosen >> log"), "SessionEnd": group("echo ended >> log")});
    dir.write(
        ".claude/settings.json",
        &json!({"hooks": hooks}).to_string(),
    );
    dir.hookrig(&["init"]).exits(0).says("only a proposal");
    let written = dir.read("hooks.case.yaml");
    let cases_on = |runtime| written.matches(&format!("runtime: {runtime}")).count();
    assert_eq!([cases_on("claude-code"), cases_on("reference")], [1, 1]);
    dir.hookrig(&["run", "--mutate"]).exits(0);
}
