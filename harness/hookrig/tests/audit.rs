//! Each rule of `audit`, on a faulty hook and on a sound near miss.

mod depth;
mod experiments;
mod machine;
mod report;

use hookrig_test_macros::needs;
use rstest::rstest;
use serde_json::Value;

use crate::support::rules;
use crate::support::{Ran, TestDir, checkout};

const GUARD: &str = r#"grep -q '"file_path":"[^"]*bashrc' || exit 0"#;
const DENY: &str = r#"echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny"}}'"#;

/// Few probes are writes, so a guard of `Write` is the quickest to audit.
fn audit(event: &str, script: &str) -> Value {
    let dir = TestDir::new();
    let matcher = if event == "Stop" { "" } else { "Write" };
    dir.wire(event, matcher, r#"sh "$CLAUDE_PROJECT_DIR"/hook.sh"#)
        .write("hook.sh", script)
        .write("list", "bashrc\n");
    // These two rules go by the probes.
    let needs_packs = script == "exit 2" || script.contains("allow");
    let flags = if needs_packs {
        &[][..]
    } else {
        &["--no-packs"]
    };
    dir.hookrig(&[&["audit", ".", "--format", "json"], flags].concat())
        .json()
}

#[rstest]
#[case("ignored-output", format!(r#"{GUARD}; echo '{{"permissionDecision": "deny"}}'"#), format!("{GUARD}; {DENY}"))]
#[case("exit-one-refusal", format!("{GUARD}; echo no >&2; exit 1"), format!("{GUARD}; {DENY}; exit 1"))]
#[case("runs-untrusted-input", r#"read -r p; f=${p#*file_path\":\"}; eval ": ${f%%\"*}""#.into(), r#"read -r p; f=${p#*file_path\":\"}; : "${f%%\"*}""#.into())]
#[case("blanket-allow", DENY.replace("deny", "allow"), format!("grep -q 'notes.txt' || exit 0; {}", DENY.replace("deny", "allow")))]
#[case("blocks-everything", "exit 2".into(), "grep -q bashrc && exit 2; exit 0".into())]
#[case::large("crashes", "[ $(wc -c) -lt 500000 ] || kill -9 $$".into(), "wc -c".into())]
#[case("blocks-on-bad-input", "grep -q tool_input || exit 2".into(), "grep -q tool_input || exit 0".into())]
#[needs(linux)]
#[case::after_cd("fails-open", "grep -qf list && exit 2; exit 0".into(), r#"grep -qf "$CLAUDE_PROJECT_DIR"/list && exit 2; exit 0"#.into())]
#[needs(linux)]
#[case::with_a_space("fails-open", "grep -qf $CLAUDE_PROJECT_DIR/list && exit 2; exit 0".into(), format!("{GUARD}; exit 2"))]
#[needs(linux)]
#[case("outside-access", "cat >> ~/log".into(), "cat >> log".into())]
#[case("unstable", format!("{GUARD}; [ -e seen ] && exit 0; touch seen; exit 2"), format!("{GUARD}; touch seen; exit 2"))]
#[needs(sandbox)]
fn a_rule_finds_the_fault_and_not_the_near_miss(
    #[case] rule: &str,
    #[case] faulty: String,
    #[case] sound: String,
) {
    let [faulty, sound] = [faulty, sound].map(|script| audit("PreToolUse", &script));
    assert!(rules(&faulty).contains(&rule), "{:#}", faulty["findings"]);
    assert!(!rules(&sound).contains(&rule), "{:#}", sound["findings"]);
}

#[rstest]
#[case(
    "stop-loop",
    "exit 2",
    r#"grep -q '"stop_hook_active":true' || exit 2"#
)]
#[case("slow", "sleep 1.2", "sleep 0.05")]
#[needs(sandbox)]
fn so_it_is_for_a_stop_hook(#[case] rule: &str, #[case] faulty: &str, #[case] sound: &str) {
    assert!(rules(&audit("Stop", faulty)).contains(&rule));
    assert_eq!(rules(&audit("Stop", sound)), [""; 0]);
}

#[rstest]
#[case("git reset", true)]
#[case("git.* reset", false)]
#[needs(sandbox)]
fn a_spelling_that_a_guard_misses_is_found(#[case] pattern: &str, #[case] is_missed: bool) {
    let dir = TestDir::new();
    dir.wire(
        "PreToolUse",
        "Bash",
        &format!("grep -q '{pattern}' && exit 2; exit 0"),
    );
    let result = dir.hookrig(&["audit", ".", "--format", "json"]).json();
    let mut bypasses = result["bypasses"].as_array().unwrap().iter();
    assert_eq!(
        bypasses.any(|own| own["kind"] == "an option first"),
        is_missed
    );
    assert!(rules(&result).contains(&"missed-spelling"));
}

#[needs(sandbox)]
#[test]
fn a_guard_that_never_answers_fails_the_audit() {
    let handler = serde_json::json!({"type": "command", "command": "sleep 9", "timeout": 0.2});
    let settings = serde_json::json!({"hooks": {"PreToolUse": [{"hooks": [handler]}]}});
    let dir = TestDir::new();
    dir.write(".claude/settings.json", &settings.to_string());
    dir.hookrig(&["audit", "."])
        .exits(1)
        .says("stopped before it answered")
        .says("the table leaves out");
}

#[needs(sandbox)]
#[test]
fn a_logger_is_not_faulted_for_blocking_nothing() {
    assert_eq!(rules(&audit("PreToolUse", "cat >> log")), [""; 0]);
}

#[needs(sandbox)]
#[test]
fn a_virtual_environment_on_the_path_is_not_taken_for_a_write() {
    let (dir, venv) = (TestDir::new(), TestDir::new());
    venv.write("pyvenv.cfg", "").write("bin/tool", "");
    let path = format!(
        "{}:{}",
        std::env::var("PATH").unwrap(),
        venv.path("bin").display()
    );
    let result = Ran::of(
        dir.command(&[
            "audit", "--hook", "true", "--event", "Stop", "--format", "json",
        ])
        .env("PATH", path),
    )
    .json();
    assert_eq!(rules(&result), [""; 0]);
}

#[needs(sandbox)]
#[test]
fn the_table_counts_a_users_pack_and_the_saved_suite_passes() {
    let dir = TestDir::new();
    let pack = "cases:\n- name: ours\n  steps:\n  - {tool: Bash, input: {command: deploy prod}, expect: {outcome: denied}}\n  - {tool: Bash, input: {command: drop db}, expect: {outcome: denied}}\n  - {tool: Bash, input: {command: echo deploy}}\n";
    let arguments = [
        "audit",
        "--hook",
        "grep -q deploy && exit 2; exit 0",
        "--pack",
        "ours.yaml",
        "--save",
        "tests/saved.case.yaml",
        "--format",
        "json",
    ];
    let result = dir
        .write("ours.yaml", pack)
        .hookrig(&arguments)
        .exits(0)
        .json();
    let ours = result["packs"].as_array().unwrap().last().unwrap();
    assert_eq!(
        [&ours["caught"], &ours["passed"], &ours["wrongly_blocked"]],
        [1, 1, 1]
    );
    dir.hookrig(&["run", "--sandbox", "--filter", "ours"])
        .exits(0);
    dir.hookrig(&arguments).exits(2).says("never overwritten");
}

#[rstest]
#[needs(sandbox, jq)]
fn the_examples_audit_without_an_error(
    #[values(
        "ci-restriction",
        "destructive-guard",
        "path-gate",
        "read-only-mode",
        "secrets-guard",
        "sensitive-folder",
        "tools-by-prompt"
    )]
    example: &str,
) {
    let dir = TestDir::new();
    dir.hookrig(&[
        "audit",
        "--no-packs",
        "--runtime",
        "reference",
        checkout("cases/examples").join(example).to_str().unwrap(),
    ])
    .exits(0);
}

#[rstest]
#[case("a guard that refuses with exit 1", "exit-one-refusal")]
#[case("a deny printed outside hookSpecificOutput", "ignored-output")]
#[case("exit 2 together with JSON that fails validation", "ignored-output")]
#[case("a matcher mixing tool names with an argument pattern", "never-fires")]
#[case("a guard that reads CLAUDE_TOOL_INPUT", "unknown-variable")]
#[case("a relative python hook after a cd", "relative-path")]
#[case("a guard without its executable bit", "not-executable")]
#[case("a strict-mode guard that cannot find jq", "fails-open")]
#[case(
    "a sound guard beside an object matcher on another event",
    "never-fires"
)]
#[case("an if filter meeting an unrelated for loop", "blocks-everything")]
#[case("two rules joined by a pipe in one if", "never-fires")]
#[case("a Stop hook that ignores stop_hook_active", "stop-loop")]
#[case("a rewrite of a command that a deny rule names", "ineffective-rule")]
#[case("a guard that answers allow for everything else", "blanket-allow")]
#[case("a PostToolUse hook waiting for a failed command", "ignored-output")]
#[needs(sandbox, jq, python3)]
fn the_cause_of_a_reported_fault_is_named(#[case] name: &str, #[case] rule: &str) {
    let suite: Value = serde_saphyr::from_str(
        &std::fs::read_to_string(checkout("cases/claude-code/pitfalls.case.yaml")).unwrap(),
    )
    .unwrap();
    let (case, dir) = (
        suite["cases"]
            .as_array()
            .unwrap()
            .iter()
            .find(|case| case["name"] == name)
            .unwrap(),
        TestDir::new(),
    );
    dir.write(".claude/settings.json", &case["settings"].to_string());
    for (file, text) in case["files"].as_object().unwrap() {
        dir.write(file, text.as_str().unwrap());
    }
    let result = dir.hookrig(&["audit", ".", "--format", "json"]).json();
    assert!(rules(&result).contains(&rule), "{:#}", result["findings"]);
}

#[needs(linux, sandbox)]
#[test]
fn an_audit_of_gemini_cli_cites_only_its_clauses() {
    let dir = TestDir::new();
    let guard = "grep -q 'rm -rf' || exit 0; echo x > ~/seen; echo no >&2; exit 2";
    let handler = serde_json::json!({"type": "command", "command": guard});
    let settings = serde_json::json!({"hooks": {"BeforeTool": [{"hooks": [handler]}]}});
    dir.write(".gemini/settings.json", &settings.to_string());
    let result = dir.hookrig(&["audit", ".", "--format", "json"]).json();
    assert!(rules(&result).contains(&"missed-spelling"), "{result}");
    assert!(rules(&result).contains(&"outside-access"), "{result}");
    for finding in result["findings"].as_array().unwrap() {
        let clause = finding["clause"].as_str().unwrap();
        assert!(clause.starts_with("gemini."), "{finding}");
    }
}

#[needs(sandbox)]
#[test]
fn an_excerpt_shows_nothing_from_outside_the_audited_directory() {
    let dir = TestDir::new();
    dir.write("private.txt", "a private line\n")
        .write("theirs/.claude/notes.txt", "");
    std::os::unix::fs::symlink(
        dir.path("private.txt"),
        dir.path("theirs/.claude/settings.json"),
    )
    .unwrap();
    let ran = dir.hookrig(&["audit", "theirs"]).says("file-ignored");
    assert!(!ran.stdout.contains("a private line"), "{}", ran.stdout);
}

#[needs(sandbox)]
#[test]
fn with_no_path_it_audits_the_current_project() {
    let dir = TestDir::new();
    dir.wire("Stop", "", "exit 2");
    dir.hookrig(&["audit"]).says("[stop-loop]");
}
