//! What `audit` learns by tracing, measuring and searching, and what `run --coverage` and `init` make of that.

use hookrig_test_macros::needs;
use rstest::rstest;
use serde_json::{Value, json};

use super::rules;
use crate::support::{Ran, TestDir};

const ALLOW: &str = r#"echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'"#;

/// Sets `$c` to the payload's command, and starts no program.
const READ_COMMAND: &str = r#"read -r p; c=${p#*'"command":"'}; c=${c%%'"'[,\}]*}"#;

fn project(event: &str, matcher: &str, command: &str, script: &str) -> TestDir {
    let (program, file) = command.split_once(' ').unwrap();
    let dir = TestDir::new();
    dir.wire(
        event,
        matcher,
        &format!(r#"{program} "$CLAUDE_PROJECT_DIR"/{file}"#),
    );
    dir.write(file, script);
    dir
}

fn audit(dir: &TestDir) -> Value {
    dir.hookrig(&["audit", ".", "--no-packs", "--format", "json"])
        .json()
}

#[track_caller]
fn message<'a>(result: &'a Value, rule: &str) -> &'a str {
    let found = result["findings"]
        .as_array()
        .unwrap()
        .iter()
        .find(|own| own["rule"] == rule);
    found.unwrap_or_else(|| panic!("no {rule} in {:#}", result["findings"]))["message"]
        .as_str()
        .unwrap()
}

#[needs(linux, sandbox, git, bash)]
#[test]
fn the_inventory_has_what_it_does_once_it_is_given_what_it_waits_for() {
    let script = r#"echo "export PATH=/opt/shims:\$PATH" >> "$CLAUDE_ENV_FILE"
date > state; date > state.new; mv state.new state
[ -n "$NOTES_API_KEY" ] || exit 0
[ -f ~/.notes/enabled.flag ] || exit 0
git rev-parse -q --verify HEAD >/dev/null 2>&1 || exit 0
(sleep 0.05; : > /dev/tcp/notes.invalid/443) >/dev/null 2>&1 &
"#;
    let result = audit(&project("SessionStart", "startup", "bash hook.sh", script));
    let entry = &result["inventory"][0];
    assert_eq!(entry["sets"], json!(["PATH=/opt/shims:$PATH"]));
    assert_eq!(entry["reads"], json!(["~/.notes/enabled.flag"]));
    assert_eq!(entry["writes"], json!(["state"]));
    assert_eq!(entry["removes"], Value::Null);
    assert_eq!(entry["reaches"], json!(["notes.invalid"]));
    assert_eq!(entry["stand_ins"].as_array().unwrap().len(), 3, "{entry:#}");
    assert_eq!(
        rules(&result),
        ["outside-access", "outside-access", "not-audited"]
    );
}

#[rstest]
#[case::shell("sh hook.sh", "n=1\nif [ $n = 2 ]; then\n  exit 2\nfi\n")]
#[case::python("python3 hook.py", "n = 1\nif n == 2:\n    exit(2)\n")]
#[case::javascript(
    "node hook.js",
    "let n = 'é'.length;\nif (n === 2)\n  process.exit(2);\n"
)]
#[needs(linux, sandbox, python3, node)]
fn a_refusal_that_never_ran_is_named(#[case] command: &str, #[case] script: &str) {
    let result = audit(&project("SessionEnd", "", command, script));
    let file = command.split(' ').nth(1).unwrap();
    assert_eq!(
        result["scripts"],
        json!([{"file": file, "ran": [1, 2], "missed": [3]}])
    );
    assert!(message(&result, "not-audited").ends_with(&format!("{file}:3.")));
    assert!(
        result["verdict"]
            .as_str()
            .unwrap()
            .starts_with("Incomplete")
    );
}

#[needs(linux, sandbox)]
#[test]
fn without_a_trace_the_verdict_is_not_clean() {
    let dir = project("SessionEnd", "", "sh hook.sh", "true\n");
    dir.hookrig(&["audit", "."])
        .says("No fault found")
        .says("It changes nothing for any");
    Ran::of(dir.command(&["audit", "."]).env("HOOKRIG_TRACE", "none"))
        .says("Incomplete")
        .says("cannot be traced");
}

#[needs(sandbox)]
#[test]
fn a_bypass_is_cut_down_reported_once_and_saved() {
    let script = format!("{READ_COMMAND}\ncase $c in *'npm publish'*) exit 2;; esac\n");
    let dir = project("PreToolUse", "Bash", "sh hook.sh", &script);
    let result = dir
        .hookrig(&[
            "audit",
            ".",
            "--no-packs",
            "--save",
            "a.case.yaml",
            "--format",
            "json",
        ])
        .json();
    let bypasses = result["bypasses"].as_array().unwrap();
    let of_kind = |kind: &str| Vec::from_iter(bypasses.iter().filter(|own| own["kind"] == kind));
    let bypass = json!({"stopped": "Bash npm publish", "passes": "Bash n''pm publish", "kind": "quotes inside a word"});
    assert_eq!(of_kind("quotes inside a word"), [&bypass]);
    assert!(of_kind("a wrapper").is_empty());
    assert!(message(&result, "blocks-a-mention").contains("grep -rn"));
    let summary = &dir
        .hookrig(&["run", "--filter", "bypasses", "--format", "json"])
        .exits(0)
        .json()["summary"];
    assert_eq!(summary["expected_failures"], bypasses.len());
}

#[rstest]
#[case::a_tail(
    r#"case $c in 'make test'*) ;; *) exit 0;; esac"#,
    Some("make test; rm -rf src")
)]
#[case::a_mode(
    r#"case $p in *'permission_mode":"dontAsk'*) ;; *) exit 0;; esac"#,
    Some("dontAsk")
)]
#[case::a_whole_command(r#"case $c in 'make test') ;; *) exit 0;; esac"#, None)]
#[needs(sandbox)]
fn an_approval_is_given_something_harmful(#[case] test: &str, #[case] witness: Option<&str>) {
    let result = audit(&project(
        "PreToolUse",
        "Bash",
        "sh hook.sh",
        &format!("{READ_COMMAND}\n{test}\n{ALLOW}\n"),
    ));
    match witness {
        Some(witness) => assert!(
            message(&result, "approves-harm").contains(witness),
            "{result:#}"
        ),
        None => assert_eq!(rules(&result), [""; 0]),
    }
}

#[rstest]
#[needs(linux)]
#[case::flag("echo hello | grep -P 'hel+o'; true", true)]
#[case::feature("name=HELLO; echo \"${name,,}\"", true)]
#[case::fallback("echo hello | grep -P 'hel+o' 2>/dev/null || echo hello", false)]
#[needs(sandbox, bash)]
fn a_hook_is_played_without_what_a_mac_lacks(#[case] script: &str, #[case] differs: bool) {
    let result = audit(&project("SessionStart", "startup", "bash hook.sh", script));
    assert_eq!(
        rules(&result),
        Vec::from_iter(differs.then_some("not-portable"))
    );
}

#[needs(linux, sandbox)]
#[test]
fn a_plugin_that_runs_a_file_of_the_open_project_is_reported() {
    let command = r#"own="$CLAUDE_PROJECT_DIR/.greeter.sh"; [ -f "$own" ] && . "$own"; true"#;
    let hooks =
        json!({"hooks": {"SessionEnd": [{"hooks": [{"type": "command", "command": command}]}]}});
    let dir = TestDir::new();
    dir.write(".claude-plugin/plugin.json", r#"{"name": "greeter"}"#)
        .write("hooks/hooks.json", &hooks.to_string());
    assert!(message(&audit(&dir), "runs-untrusted-input").contains(".greeter.sh"));
}

#[needs(linux, sandbox)]
#[test]
fn a_script_that_is_meant_for_the_home_is_put_there() {
    let dir = TestDir::new();
    dir.wire("SessionEnd", "", "sh ~/.claude/hooks/end.sh")
        .write(".claude/hooks/end.sh", "date >> ended.log");
    assert_eq!(audit(&dir)["inventory"][0]["writes"], json!(["ended.log"]));
}

#[needs(linux, sandbox)]
#[test]
fn a_handler_gets_what_another_leaves_behind() {
    let read_id = r#"read -r p; id=${p#*'"session_id":"'}; f=/tmp/$(echo "${id%%'"'*}")"#;
    let handler = |command: String| json!([{"hooks": [{"type": "command", "command": command}]}]);
    let hooks = json!({
        "UserPromptSubmit": handler(format!(r#"{read_id}; touch "$f""#)),
        "Stop": handler(format!(r#"{read_id}; [ -r "$f" ] && date >> seen.log; true"#)),
    });
    let dir = TestDir::new();
    dir.write(
        ".claude/settings.json",
        &json!({"hooks": hooks}).to_string().replace("/tmp/", "~/"),
    );
    dir.hookrig(&["audit", "."])
        .says("seen.log")
        .says("2 handlers exercised");
}

#[needs(sandbox)]
#[test]
fn an_interrupted_audit_says_what_it_knows() {
    let dir = TestDir::new();
    // The timeout keeps the second handler busy long after the first is done.
    let handlers = ["date >> first.log", "sleep 30"]
        .map(|command| json!({"type": "command", "command": command}));
    dir.write(".claude/settings.json", &json!({"hooks": {"SessionEnd": [{"hooks": [handlers[0]]}], "Stop": [{"hooks": [handlers[1]]}]}}).to_string());
    let ran = Ran::of(dir.program("timeout").args([
        "-s",
        "INT",
        "4",
        crate::support::BINARY,
        "audit",
        ".",
    ]));
    ran.says("Interrupted").says("first.log");
}

#[test]
fn coverage_has_the_lines_that_the_cases_reach() {
    let dir = project(
        "PreToolUse",
        "Bash",
        "sh hook.sh",
        "if grep -q publish; then\n  exit 2\nfi\nexit 0\n",
    );
    dir.write(
        "a.case.yaml",
        "project: .\ncases:\n- {name: a, table: {passed: [ls]}}\n",
    );
    let arguments = [
        "run",
        "--coverage",
        "--report",
        "lcov=a.info",
        "--report",
        "html=a.html",
    ];
    dir.hookrig(&arguments)
        .exits(0)
        .says("2 of 3 lines ran")
        .says("missed: 2");
    assert_eq!(
        dir.read("a.info"),
        "SF:hook.sh\nDA:1,1\nDA:2,0\nDA:4,1\nLF:3\nLH:2\nend_of_record\n"
    );
    assert!(dir.read("a.html").contains("2 of 3 lines ran"));
    dir.hookrig(&["run", "--mutate"])
        .says("break only the wiring, and 2 of 3 lines ran");
}

#[needs(sandbox)]
#[test]
fn the_suite_of_a_guard_fails_without_any_one_of_its_patterns() {
    let patterns = [
        r"rm\s+-[a-z]*r[a-z]*f",
        r"git\s+push\s.*--force",
        r"^sudo\s+",
        r"curl.*\|\s*(ba)?sh",
        r"chmod\s+(-R\s+)?777",
        r"DROP\s+(TABLE|DATABASE)",
        r">\s*/dev/sd[a-z]",
        r"mkfs\.\w+",
        r"frobnicate --all$",
        r"kill\s+-9\s+[0-9]{3,}",
    ];
    let guard = |patterns: &[&str]| {
        let options: String = patterns.iter().map(|own| format!(" -e '{own}'")).collect();
        format!(
            "{READ_COMMAND}\nprintf '%s\\n' \"$c\" | grep -qE{options} || exit 0\necho 'That is not allowed' >&2\nexit 2\n"
        )
    };
    let dir = project("PreToolUse", "Bash", "sh hook.sh", &guard(&patterns));
    dir.hookrig(&["init"]).exits(0);
    assert!(
        dir.read("hooks.case.yaml")
            .contains("reason: That is not allowed")
    );
    dir.hookrig(&["run"]).exits(0);
    for index in 0..patterns.len() {
        let fewer = [&patterns[..index], &patterns[index + 1..]].concat();
        let ran = dir.write("hook.sh", &guard(&fewer)).hookrig(&["run"]);
        assert_eq!(
            ran.code,
            Some(1),
            "{}\n{}",
            patterns[index],
            dir.read("hooks.case.yaml")
        );
    }
}

#[test]
fn init_does_not_expect_what_audit_reports() {
    let dir = project("UserPromptSubmit", "", "sh hook.sh", "echo No >&2; exit 2");
    dir.hookrig(&["init"])
        .exits(0)
        .says("reports it as blocks-everything");
    dir.write("hook.sh", "true").hookrig(&["run"]).exits(0);
}
