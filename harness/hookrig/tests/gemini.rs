//! What the mock of Gemini CLI says of itself, which no recording can show.

use hookrig_test_macros::needs;
use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{Ran, TestDir};

/// Plays one shell command that is expected to run.
fn play(mut case: Value, command: &str, format: &str) -> Ran {
    case["name"] = "one call".into();
    case["steps"] = json!([{
        "tool": "run_shell_command",
        "input": {"command": command},
        "expect": {"outcome": "allowed", "tool_mode": "AUTO"},
    }]);
    let suite = json!({"runtime": "gemini-cli", "mode": "yolo", "cases": [case]});
    let dir = TestDir::new();
    dir.write("a.case.json", &suite.to_string());
    dir.hookrig(&["run", "--format", format])
}

fn first_step(ran: &Ran) -> Value {
    ran.json()["cases"][0]["steps"][0].clone()
}

const CHECKER: &str =
    "[[safety_checker]]\ntoolName = \"*\"\nchecker = {type = \"external\", name = \"x\"}";

#[rstest]
#[case(json!({"settings": {"tools": {"sandbox": "docker"}}}), "tools.sandbox")]
#[case(json!({"env": {"GEMINI_SANDBOX": "true"}}), "GEMINI_SANDBOX")]
#[case(json!({"settings": {"security": {"toolSandboxing": true}}}), "security.toolSandboxing")]
#[case(json!({"settings": {"security": {"enableConseca": true}}}), "security.enableConseca")]
#[case(json!({"settings": {"model": {"maxSessionTurns": 0}}}), "model.maxSessionTurns")]
#[case(json!({"files": {"~/.gemini/policies/a.toml": CHECKER}}), "safety_checker")]
fn a_setting_that_is_not_simulated_leaves_the_outcome_unchecked(
    #[case] case: Value,
    #[case] named: &str,
) {
    let ran = play(case, "ls", "text").exits(1);
    ran.says(named).says("1 expectation unchecked");
}

#[rstest]
#[case(json!({"tools": {"sandbox": false}}))]
#[case(json!({"model": {"maxSessionTurns": -1}}))]
fn such_a_setting_that_is_off_changes_nothing(#[case] settings: Value) {
    let ran = play(json!({"settings": settings}), "ls", "json").exits(0);
    assert_eq!(first_step(&ran)["unchecked"], json!([]));
}

#[needs(bash)]
#[test]
fn a_hook_that_asks_for_calls_without_end_is_cut_short() {
    let request = json!({"name": "glob", "args": {"pattern": "*"}});
    let answer = json!({"hookSpecificOutput": {"tailToolCallRequest": request}});
    let case = json!({"hook": {"event": "AfterTool", "command": format!("echo '{answer}'")}});
    assert_eq!(
        first_step(&play(case, "ls", "json"))["unchecked"],
        json!(["outcome"])
    );
}

#[test]
fn deeply_nested_commands_are_judged_to_the_end() {
    let rule = "[[rule]]\ntoolName = \"run_shell_command\"\ncommandPrefix = \"touch\"\ndecision = \"deny\"\npriority = 1";
    let case = json!({"files": {"~/.gemini/policies/a.toml": rule}});
    let command = format!("{}touch a{}", "echo $(".repeat(14), ")".repeat(14));
    assert_eq!(
        first_step(&play(case, &command, "json"))["observed"]["outcome"],
        "denied"
    );
}

#[rstest]
#[case(json!(["--sandbox"]), "--sandbox is not simulated")]
#[case(json!(["--policy"]), "--policy needs a value")]
fn a_flag_that_cannot_be_followed_is_refused(#[case] args: Value, #[case] cause: &str) {
    play(json!({"args": args}), "ls", "text")
        .exits(2)
        .says(cause);
}
