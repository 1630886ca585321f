//! Handlers that fail: `strict`, `--strict`, `hooks`, and the warning without them.

use rstest::rstest;

use crate::support::{Desk, one_call};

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
fn a_failure_warns_and_fails_a_strict_case(#[case] hook: &str, #[case] cause: &str) {
    let desk = Desk::new();
    desk.write("a.case.yaml", &one_call(hook, ANY_OUTCOME));
    desk.hookrig(&["run"])
        .exits(0)
        .says("warning: a handler failed in 1 case")
        .says(cause);
    desk.hookrig(&["run", "--strict"])
        .exits(1)
        .says("a.case.yaml:5")
        .says(cause);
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
#[case::only_started("exit 1", "hooks: {exit: {}}", 1)]
#[case::a_syntax_error_is_no_block("if then", "hooks: {if: {exit: 2}}", 1)]
#[case::output(
    "echo hi",
    "hooks: {echo: {stdout: {contains: [hi]}, stderr: {lacks: [hi]}}}",
    0
)]
#[case::other_output("echo hi", "hooks: {echo: {stdout: {lacks: [hi]}}}", 1)]
#[case::never_started("true", "hooks: {guard.sh: {}}", 1)]
fn hooks_says_how_a_handler_ends(#[case] hook: &str, #[case] expect: &str, #[case] code: i32) {
    let suite = format!("strict: true\n{}", one_call(hook, expect));
    Desk::new()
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
        "strict: true\nsettings: {{hooks: {hooks}}}\n{}",
        one_call("true", ANY_OUTCOME)
    );
    Desk::new()
        .write("a.case.yaml", &suite)
        .hookrig(&["run"])
        .exits(1)
        .says("ended with exit 1");
}

#[test]
fn a_broken_guard_is_neither_blessed_nor_offered_for_blessing() {
    let suite = one_call("exit 1", "outcome: denied");
    let desk = Desk::new();
    let ran = desk.write("a.case.yaml", &suite).hookrig(&["run"]).exits(1);
    assert!(!ran.stdout.contains("--bless"), "{}", ran.stdout);
    desk.hookrig(&["run", "--bless", "--strict"])
        .exits(1)
        .says("was not blessed");
    assert_eq!(desk.read("a.case.yaml"), suite);
}
