//! `run`, `explain` and `conform`: expectations, exit status and options.

use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{TestDir, one_call};

const REWRITE: &str = r#"echo '{"systemMessage": "for the user", "hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": {"command": "pwd"}, "additionalContext": "for the model"}}'"#;

#[rstest]
#[case::outcome("outcome", json!(["asked", "allowed"]), json!("denied"))]
#[case::verdict("verdict", json!("allow"), json!("none"))]
#[case::input("input", json!({"command": "pwd"}), json!({"command": "ls"}))]
#[case::fired("fired", json!(["updatedInput"]), json!([]))]
#[case::model_sees("model_sees", json!({"contains": ["for the model"]}), json!({"contains": ["for the user"]}))]
#[case::model_lacks("model_sees", json!({"lacks": ["for the user"]}), json!({"lacks": ["for the model"]}))]
#[case::user_sees("user_sees", json!({"contains": ["for the user"]}), json!({"contains": ["for the model"]}))]
#[case::some_tools("tools", json!({"contains": ["Bash"]}), json!({"lacks": ["Bash"]}))]
#[case::all_tools("tools", json!(["Read", "Bash"]), json!(["Bash"]))]
#[case::tool_mode("tool_mode", json!("AUTO"), json!("ANY"))]
fn each_key_fails_when_it_is_wrong(#[case] key: &str, #[case] right: Value, #[case] wrong: Value) {
    let case = |name: &str, value| json!({"name": name, "steps": [{"tool": "Bash", "input": {"command": "ls"}, "expect": {key: value}}]});
    let suite = json!({"hook": REWRITE, "tools": ["Bash", "Read"], "cases": [case("right", right), case("wrong", wrong)]});
    let result = TestDir::new()
        .write("a.case.json", &suite.to_string())
        .hookrig(&["run", "--format", "json"])
        .exits(1)
        .json();
    assert_eq!(
        result["summary"],
        json!({"passed": 1, "failed": 1, "errored": 0, "skipped": 0})
    );
    assert_eq!(result["cases"][1]["steps"][0]["mismatches"][0]["key"], key);
}

#[test]
fn by_fails_when_it_is_wrong() {
    TestDir::new()
        .write("a.case.yaml", &one_call("exit 2", "by: rule"))
        .hookrig(&["run"])
        .exits(1)
        .says("- by: rule")
        .says("+ by: hook");
}

#[test]
fn a_failure_says_where_what_and_why() {
    let ran = TestDir::new()
        .write(
            "a.case.yaml",
            &one_call("echo refusing >&2; exit 1", "outcome: denied"),
        )
        .hookrig(&["run"])
        .exits(1);
    let ran = ran
        .says("FAIL  a.case.yaml:5")
        .says("stderr: refusing")
        .says("exit.other-is-no-decision")
        .says("exit 1 does not block");
    assert!(!ran.stdout.contains('\x1b'));
}

#[rstest]
#[case::no_file("", &[], "no case file")]
#[case::filtered_out("cases: [{name: a, steps: [{say: hi, expect: {outcome: allowed}}]}]", &["--filter", "zzz"], "--filter")]
#[case::all_skipped("cases: [{name: a, requires: [no-such-program], steps: [{say: hi}]}]", &[], "needs no-such-program")]
fn nothing_to_run_is_bad_usage(#[case] suite: &str, #[case] flags: &[&str], #[case] cause: &str) {
    let dir = TestDir::new();
    dir.write(
        if suite.is_empty() {
            "notes.txt"
        } else {
            "a.case.yaml"
        },
        suite,
    );
    dir.hookrig(&[&["run"], flags].concat())
        .exits(2)
        .says(cause);
}

#[test]
fn a_case_that_expects_nothing_fails() {
    TestDir::new()
        .write("a.case.yaml", "cases: [{name: a, steps: [{say: hi}]}]")
        .hookrig(&["run"])
        .exits(1)
        .says("--bless");
}

#[rstest]
#[case::still_fails("outcome: denied", 0)]
#[case::passes_now("outcome: allowed", 1)]
fn xfail_fails_once_the_case_passes(#[case] expect: &str, #[case] code: i32) {
    TestDir::new()
        .write(
            "a.case.yaml",
            &format!("xfail: known\n{}", one_call("exit 0", expect)),
        )
        .hookrig(&["run"])
        .exits(code);
}

#[test]
fn a_setup_that_fails_is_an_error_and_not_a_failure() {
    let suite = format!(
        "setup: echo broke >&2; false\n{}",
        one_call("exit 0", "outcome: allowed")
    );
    TestDir::new()
        .write("a.case.yaml", &suite)
        .hookrig(&["run"])
        .exits(1)
        .says("broke")
        .says("1 errored");
}

#[test]
fn output_keeps_the_order_of_the_file() {
    let case = |name: &str| json!({"name": name, "hook": format!("sleep {name}"), "steps": [{"tool": "Bash", "input": {"command": "ls"}, "expect": {"outcome": "denied"}}]});
    let ran = TestDir::new()
        .write(
            "a.case.json",
            &json!({"cases": [case("0.3"), case("0")]}).to_string(),
        )
        .hookrig(&["run", "--jobs", "2"]);
    let names: Vec<_> = ran
        .stdout
        .lines()
        .filter(|line| line.starts_with("FAIL"))
        .filter_map(|line| line.split(' ').next_back())
        .collect();
    assert_eq!(names, ["0.3", "0"]);
}

#[test]
fn the_hooks_of_an_event_run_at_the_same_time() {
    let meet = |own: &str, other: &str| json!({"type": "command", "timeout": 20, "command": format!("touch {own}; until [ -e {other} ]; do sleep 0.01; done; exit 2")});
    let settings = json!({"hooks": {"PreToolUse": [{"hooks": [meet("a", "b"), meet("b", "a")]}]}});
    let dir = TestDir::new();
    dir.write(
        "a.case.yaml",
        &format!(
            "settings: {settings}\n{}",
            one_call("exit 0", "outcome: denied")
        ),
    );
    assert!(
        !dir.hookrig(&["run", "--verbose"])
            .exits(0)
            .stdout
            .contains("timed out")
    );
}

#[test]
fn explain_keeps_never_ran_apart_from_approved() {
    let dir = TestDir::new();
    dir.wire("PreToolUse", "Write", "exit 2");
    dir.hookrig(&["explain", "Bash", "ls"])
        .exits(0)
        .says("never ran")
        .says("allowed (no hook ran)");
    dir.hookrig(&["explain", "Write", "a.txt"])
        .exits(0)
        .says("stdin: {")
        .says("denied by hook");
    dir.hookrig(&["explain", "Bsah", "ls"])
        .exits(2)
        .says("Did you mean `Bash`?");
}

#[test]
fn conform_runs_the_built_in_cases_from_any_directory() {
    let result = TestDir::new()
        .hookrig(&["conform", "--filter", "reference/", "--format", "json"])
        .exits(0)
        .json();
    let status = |id: &str| {
        result["clauses"]
            .as_array()
            .unwrap()
            .iter()
            .find(|clause| clause["id"] == id)
            .unwrap()["status"]
            .clone()
    };
    assert_eq!(
        [status("selection.answer"), status("gemini.ask")],
        ["holding", "unchecked"]
    );
}

#[test]
fn watch_runs_again_after_a_change() {
    use std::io::BufRead;
    let dir = TestDir::new();
    dir.write("a.case.yaml", &one_call("exit 0", "outcome: denied"));
    let mut child = dir
        .command(&["run", "--watch"])
        .stdout(std::process::Stdio::piped())
        .stderr(std::process::Stdio::null())
        .spawn()
        .unwrap();
    let mut totals = std::io::BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap)
        .filter(|line| line.contains(" passed, "));
    let first = totals.next().unwrap();
    dir.write("a.case.yaml", &one_call("exit 2", "outcome: denied"));
    let second = totals.next().unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!([&first[..8], &second[..8]], ["0 passed", "1 passed"]);
}

#[test]
fn schemas_and_completions_are_printed() {
    let dir = TestDir::new();
    assert!(dir.hookrig(&["schema"]).exits(0).json()["properties"]["steps"].is_object());
    dir.hookrig(&["completions", "bash"])
        .exits(0)
        .says("--bless");
}
