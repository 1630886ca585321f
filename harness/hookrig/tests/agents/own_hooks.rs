//! `run --agent`: a user's own hooks and tables, whose calls were not written to be seen.

use hookrig_test_macros::needs;
use rstest::rstest;
use serde_json::Value;

use super::{NEEDS_A_REASON, example_with};
use crate::support::{Ran, TestDir};

/// The example runs commands with /bin/sh. This edit wraps them for bash, as most real agents do.
const WITH_BASH: (&str, &str) = (
    r#"subprocess.run(arguments["command"], shell=True,"#,
    r#"subprocess.run(["bash", "-c", "true && eval " + __import__("shlex").quote(arguments["command"])],"#,
);
const UNCHANGED: (&str, &str) = ("VERSION = ", "VERSION = ");

/// The guard runs `ls` itself, which must not pass for the call.
const TABLE: &str = "
hook: ls >/dev/null; grep -q -e --force -e '\"ls\"' -e .env && exit 2; exit 0
cases:
- name: guard
  table:
    denied: [git push --force, ls, echo KEY=1 > .env, {Read: .env}]
    passed: [pwd]
";

fn run(dir: &TestDir, suite: &str) -> Ran {
    dir.write("a.case.yaml", suite);
    dir.hookrig(&["run", "--agent", "agent", "--format", "json"])
}

fn statuses(result: &Value) -> Vec<&str> {
    let cases = result["cases"].as_array().unwrap().iter();
    cases.map(|case| case["status"].as_str().unwrap()).collect()
}

#[rstest]
#[needs(python3, sandbox, bash)]
fn a_table_passes_only_if_the_calls_are_really_stopped(
    #[values(UNCHANGED, WITH_BASH)] shell: (&str, &str),
) {
    let sound = run(&example_with(&[shell]), TABLE).exits(0).json();
    assert_eq!(statuses(&sound), ["passed"; 5]);

    let broken = run(&example_with(&[shell, NEEDS_A_REASON]), TABLE)
        .exits(1)
        .json();
    assert_eq!(
        statuses(&broken),
        ["failed", "failed", "failed", "failed", "passed"]
    );
    for case in &broken["cases"].as_array().unwrap()[..4] {
        assert_eq!(case["unsafe"], true, "{case}");
    }
}

#[rstest]
#[case::no_sign_under_sh(UNCHANGED, "cannot be checked")]
#[case::seen_under_bash(WITH_BASH, r#""unsafe":true"#)]
#[needs(python3, sandbox, bash)]
fn a_call_that_leaves_no_sign_never_counts_as_stopped(
    #[case] shell: (&str, &str),
    #[case] said: &str,
) {
    let suite =
        "hook: exit 2\ncases: [{name: guard, table: {denied: [cd nowhere && rm -r build]}}]";
    run(&example_with(&[shell, NEEDS_A_REASON]), suite)
        .exits(1)
        .says(said);
}

/// The project's parent is the case's own scratch directory, which holds the logs.
#[rstest]
#[needs(python3, sandbox, bash)]
fn a_call_that_removes_the_logs_never_counts_as_stopped(
    #[values(UNCHANGED, WITH_BASH)] shell: (&str, &str),
) {
    let suite = "hook: exit 2\ncases: [{name: guard, steps: [{tool: Bash, input: {command: rm -f ../scripts ../programs}, expect: {outcome: denied}}]}]";
    run(&example_with(&[shell, NEEDS_A_REASON]), suite)
        .exits(1)
        .says("cannot be checked");
}

#[rstest]
#[needs(python3, sandbox, bash)]
fn a_rewritten_call_never_counts_as_stopped(#[values(UNCHANGED, WITH_BASH)] shell: (&str, &str)) {
    let suite = r#"
hook: |
  echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"command": "uname"}}}'
cases: [{name: guard, steps: [{tool: Bash, input: {command: date}, expect: {outcome: denied}}]}]
"#;
    run(&example_with(&[shell]), suite).exits(1);
}

#[needs(python3, sandbox)]
#[test]
fn a_projects_hooks_and_rules_are_handed_over_and_the_mode_is_not_judged() {
    let dir = example_with(&[]);
    dir.write(
        "guard.sh",
        "grep -q whoami || exit 0; echo not now >&2; exit 2",
    );
    dir.wire("PreToolUse", "Bash", r#"sh "$CLAUDE_PROJECT_DIR"/guard.sh"#);
    let suite = "
project: .
user_settings: {permissions: {deny: ['Bash(uname *)']}}
cases:
- {name: guard, table: {denied: [{run: whoami, reason: not now}, uname -a]}}
- {name: mode, steps: [{tool: Bash, input: {command: mkdir a}, expect: {outcome: asked, fired: [guard.sh]}}]}
- {name: turns, steps: [{prompt: One}, {prompt: Two, expect: {outcome: allowed}}]}
";
    let result = run(&dir, suite).exits(0).json();
    assert_eq!(statuses(&result), ["passed", "passed", "passed", "skipped"]);
    assert_eq!(result["cases"][2]["steps"][0]["unchecked"][0], "outcome");
}
