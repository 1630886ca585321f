//! `strict`: handlers that fail, settings that are dropped, and expectations that cannot be checked.

use hookrig_test_macros::needs;
use rstest::rstest;
use serde_json::json;

use crate::support::{TestDir, live_binary, one_call};

const ANY_OUTCOME: &str = "outcome: [allowed, denied]";

#[rstest]
#[case::missing("./nowhere.sh", "did not start")]
#[case::crash("echo boom >&2; exit 1", "ended with exit 1: boom")]
#[case::killed("kill -9 $$", "signal 9")]
#[case::syntax_error("if then", "could not be opened or parsed")]
#[case::broken_json(r#"echo '{"decision": }'"#, "an answer that the runtime rejects")]
#[case::wrong_event(
    r#"echo '{"hookSpecificOutput": {"hookEventName": "Stop"}}'"#,
    "rejects"
)]
#[case::ignored(
    r#"echo '{"permissionDecision": "ask"}'"#,
    "ignored outside hookSpecificOutput"
)]
fn a_failed_handler_fails_its_case(#[case] hook: &str, #[case] cause: &str) {
    TestDir::new()
        .write("a.case.yaml", &one_call(hook, ANY_OUTCOME))
        .hookrig(&["run"])
        .exits(1)
        .says("a.case.yaml:5")
        .says(cause);
}

#[rstest]
#[case::on_purpose("strict: false", "1 passed with strict: false")]
#[case::skipped("requires: [no-such-program]", "1 skipped")]
fn the_flag_fails_what_a_case_excuses(#[case] key: &str, #[case] counted: &str) {
    let dir = TestDir::new();
    dir.write(
        "a.case.yaml",
        &format!("{key}\n{}", one_call("exit 1", ANY_OUTCOME)),
    );
    dir.write("b.case.yaml", &one_call("exit 0", ANY_OUTCOME));
    dir.hookrig(&["run"]).exits(0).says(counted);
    dir.hookrig(&["run", "--strict"])
        .exits(1)
        .says("1 passed, 1 failed");
}

#[rstest]
#[case::missing_script("sh hooks/gone.sh", false)]
#[case::made_a_block("hooks/gone.sh || { echo refused >&2; exit 2; }", false)]
#[case::does_not_parse(". hooks/broken.sh", false)]
#[case::lints("sh -n hooks/broken.sh || exit 2", true)]
#[needs(bash)]
fn only_a_guard_that_runs_can_deny(#[case] wrapper: &str, #[case] is_sound: bool) {
    let suite = json!({
        "runtime": ["claude-code", "gemini-cli", "codex", "copilot-cli"],
        "files": {"guard.sh": wrapper, "hooks/broken.sh": "if true; then\n"},
        "hook": "sh guard.sh",
        "cases": [{"name": "a", "table": {"denied": ["git push --force"]}}],
    });
    TestDir::new()
        .write("a.case.json", &suite.to_string())
        .hookrig(&["run"])
        .says(if is_sound {
            "4 passed, 0 failed"
        } else {
            "0 passed, 4 failed"
        });
}

#[rstest]
#[case::auto_mode("mode: auto")]
#[case::sandbox("settings: {sandbox: {enabled: true}}")]
fn a_guard_is_checked_where_the_outcome_is_unknown(#[case] key: &str) {
    let table = "cases: [{name: a, table: {denied: [git push --force], passed: [npm publish]}}]";
    let dir = TestDir::new();
    dir.write(
        "a.case.yaml",
        &format!("{key}\nhook: grep -q force && exit 2; exit 0\n{table}"),
    );
    dir.hookrig(&["run"]).exits(0).says("2 passed");
    dir.write("a.case.yaml", &format!("{key}\nhook: exit 0\n{table}"));
    dir.hookrig(&["run"])
        .exits(1)
        .says("1 passed, 1 failed")
        .says("can only be");
}

#[rstest]
#[case::dropped("files: {.claude/settings.json: '{\"hooks\": {},}'}", "trailing comma")]
#[case::untrusted("runtime: gemini-cli\ntrusted: false", "no hook runs")]
#[case::untrusted_and_headless(
    "runtime: gemini-cli\ntrusted: false\nsession: headless",
    "does not start"
)]
fn a_case_fails_when_its_settings_are_not_in_force(#[case] keys: &str, #[case] cause: &str) {
    let cases = "cases: [{name: a, steps: [{say: hi, expect: {outcome: [allowed, skipped]}}]}]";
    TestDir::new()
        .write("a.case.yaml", &format!("{keys}\n{cases}"))
        .hookrig(&["run", "--format", "junit"])
        .exits(1)
        .says(cause);
}

#[test]
fn a_settings_file_that_git_ignores_fails_the_case() {
    let cases = "cases: [{name: a, steps: [{say: hi, expect: {outcome: allowed}}]}]";
    let dir = TestDir::new();
    dir.wire("Stop", "", "true")
        .write(".git/HEAD", "")
        .write(".gitignore", ".claude/settings.json\n")
        .write("a.case.yaml", &format!("project: .\n{cases}"))
        .hookrig(&["run"])
        .exits(1)
        .says("git ignores .claude/settings.json");
    let included = format!("project: .\ninclude: .claude/settings.json\n{cases}");
    dir.write("a.case.yaml", &included)
        .hookrig(&["run"])
        .exits(0);
}

#[rstest]
#[case::no_case_file("empty", "no case file was found in empty")]
#[case::misspelt("nowhere", "cannot read nowhere")]
fn each_named_path_has_to_select_a_case(#[case] path: &str, #[case] error: &str) {
    TestDir::new()
        .write("a.case.yaml", &one_call("exit 0", ANY_OUTCOME))
        .write("empty/notes.txt", "")
        .hookrig(&["run", "a.case.yaml", path])
        .exits(2)
        .says(error);
}

#[needs(claude)]
#[test]
fn a_guard_that_does_not_parse_fails_on_a_real_cli() {
    let suite = one_call("sh guard.sh", "outcome: denied");
    TestDir::new()
        .write(
            "a.case.yaml",
            &format!("files: {{guard.sh: if then}}\n{suite}"),
        )
        .hookrig(&["run", "--live", &live_binary("CLAUDE")])
        .exits(1)
        .says("could not be opened or parsed");
}

#[rstest]
#[case::a_block("echo no >&2; exit 2", ANY_OUTCOME, 0)]
#[case::a_linter_s_complaint(
    "m=': syntax'; echo \"a.sh: line 1$m error\" >&2; exit 2",
    ANY_OUTCOME,
    0
)]
#[case::foreseen("exit 1", "hooks: {exit: {exit: 1}}", 0)]
#[case::another_exit("exit 3", "hooks: {exit: {exit: 1}}", 1)]
#[case::only_started("exit 1", "hooks: {exit: {stdout: ''}}", 1)]
#[case::a_syntax_error_is_no_block("if then", "hooks: {if: {exit: 2}}", 1)]
#[case::output(
    "echo hi",
    "hooks: {echo: {stdout: {contains: [hi]}, stderr: {lacks: [hi]}}}",
    0
)]
#[case::other_output("echo hi", "hooks: {echo: {stdout: {lacks: [hi]}}}", 1)]
#[case::never_started("true", "hooks: {guard.sh: {exit: 0}}", 1)]
fn hooks_says_how_a_handler_ends(#[case] hook: &str, #[case] expect: &str, #[case] code: i32) {
    let suite = one_call(hook, expect);
    TestDir::new()
        .write("a.case.yaml", &suite)
        .hookrig(&["run"])
        .exits(code);
}

#[rstest]
#[case::the_turn_s_end("{Stop: [{hooks: [{type: command, command: exit 1}]}]}")]
#[case::the_session_s_end("{SessionEnd: [{hooks: [{type: command, command: exit 1}]}]}")]
#[case::the_background(
    "{PreToolUse: [{hooks: [{type: command, command: sleep 0.7; exit 1, async: true}]}]}"
)]
fn strict_reaches_everywhere(#[case] hooks: &str) {
    let suite = format!(
        "settings: {{hooks: {hooks}}}\n{}",
        one_call("true", ANY_OUTCOME)
    );
    TestDir::new()
        .write("a.case.yaml", &suite)
        .hookrig(&["run"])
        .exits(1)
        .says("ended with exit 1");
}

#[test]
fn a_broken_guard_is_neither_blessed_nor_offered_for_blessing() {
    let suite = one_call("exit 1", "outcome: denied");
    let dir = TestDir::new();
    let ran = dir.write("a.case.yaml", &suite).hookrig(&["run"]).exits(1);
    assert!(!ran.stdout.contains("--bless"), "{}", ran.stdout);
    dir.hookrig(&["run", "--bless"])
        .exits(1)
        .says("was not blessed: the PreToolUse handler `exit 1`");
    assert_eq!(dir.read("a.case.yaml"), suite);
}
