//! `--live`. The tests on real CLIs run when variables such as HOOKRIG_LIVE_CLAUDE name their binaries.

use hookrig_test_macros::needs;
use rstest::rstest;

use crate::support::{Desk, Ran, live_binary, one_call};

#[rstest]
#[case::wrong(
    "echo 'git version 2'; echo moan >&2",
    2,
    "neither Claude Code nor Gemini CLI"
)]
#[case::crashed(
    "[ $1 = --version ] && echo '1.0.0 (Claude Code)' && exit; echo moan >&2; exit 3",
    1,
    "ended without a result"
)]
fn a_bad_binary_is_reported_with_its_stderr(
    #[case] script: &str,
    #[case] code: i32,
    #[case] cause: &str,
) {
    let desk = Desk::new();
    desk.write("cli", &format!("#!/bin/sh\n{script}\n"))
        .write("a.case.yaml", &one_call("exit 2", "outcome: denied"));
    desk.hookrig(&["run", "--live", "cli", "--no-sandbox"])
        .exits(code)
        .says(cause)
        .says("moan");
}

#[test]
fn the_binary_is_never_looked_up() {
    Desk::new()
        .write("a.case.yaml", &one_call("exit 2", "outcome: denied"))
        .hookrig(&["run", "--live", "sh", "--no-sandbox"])
        .exits(2)
        .says("takes the path");
}

#[rstest]
#[needs(claude)]
#[case("CLAUDE", "claude-code", "1/60")]
#[needs(gemini)]
#[case("GEMINI", "gemini-cli", "1/25")]
#[needs(codex)]
#[case("CODEX", "codex", "1/25")]
#[needs(copilot)]
#[case("COPILOT", "copilot-cli", "1/25")]
fn a_sample_of_the_built_in_cases_passes(
    #[case] name: &str,
    #[case] runtime: &str,
    #[case] shard: &str,
) {
    let binary = live_binary(name);
    Desk::new()
        .hookrig(&[
            "conform",
            "--live",
            &binary,
            "--runtime",
            runtime,
            "--shard",
            shard,
        ])
        .exits(0)
        .says(" 0 failed");
}

#[needs(claude)]
#[test]
fn bless_records_the_real_cli_and_stamps_its_version() {
    let desk = Desk::new();
    let claude = live_binary("CLAUDE");
    desk.write(
        "a.case.yaml",
        &one_call("exit 2", "outcome: allowed, verdict: none"),
    );
    desk.hookrig(&["run", "--live", &claude, "--bless"])
        .exits(0)
        .says("1 expectation unchecked");
    let blessed = desk.read("a.case.yaml");
    assert!(
        blessed.contains("outcome: denied") && blessed.contains("observed: "),
        "{blessed}"
    );
}

#[needs(claude)]
#[test]
fn the_proposal_fails_on_claude_code_and_another_runtime_is_skipped() {
    let claude = live_binary("CLAUDE");
    let trimming = one_call("exit 2", "outcome: unavailable").replace(
        "hook: \"exit 2\"",
        "runtime: reference\nhook: {event: BeforeToolSelection, command: exit 2}",
    );
    let desk = Desk::new();
    desk.write("a.case.yaml", &trimming).write(
        "b.case.yaml",
        "runtime: gemini-cli\ncases: [{name: b, steps: [{say: hi, expect: {outcome: allowed}}]}]",
    );
    desk.hookrig(&["run"]).exits(0);
    desk.hookrig(&["run", "--live", &claude])
        .exits(1)
        .says("+ outcome: allowed")
        .says("it is for gemini-cli");
}

#[needs(claude)]
#[test]
fn generated_cases_are_compared() {
    let claude = live_binary("CLAUDE");
    Desk::new()
        .hookrig(&[
            "conform",
            "--live",
            &claude,
            "--generate",
            "3",
            "--seed",
            "1",
        ])
        .exits(0)
        .says("60 of 60 steps agree");
}

#[needs(claude)]
#[test]
fn a_disagreement_is_shrunk_and_written_out() {
    let desk = Desk::new();
    let claude = live_binary("CLAUDE");
    // A CLI that has drifted: it denies one more thing than the mock knows of.
    desk.write(
        "cli",
        &format!("#!/bin/sh\nexec '{claude}' --disallowed-tools=Glob,Grep \"$@\"\n"),
    );
    desk.hookrig(&[
        "conform",
        "--live",
        "cli",
        "--no-sandbox",
        "--generate",
        "2",
        "--seed",
        "1",
    ])
    .exits(1);
    let file = std::fs::read_dir(desk.path("drift"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    let found = std::fs::read_to_string(&file).unwrap();
    assert!(
        found.matches("tool:").count() == 1
            && found.contains("unavailable")
            && !found.contains("permissions"),
        "{found}"
    );
    desk.hookrig(&["run", file.to_str().unwrap()]).exits(1);
}

/// Codex's own sandbox cannot start inside either of ours, and its commands and patches still have to run.
#[rstest]
#[needs(codex, bubblewrap)]
#[case("bubblewrap")]
#[needs(codex, landlock)]
#[case("landlock")]
fn codex_runs_its_calls_under_each_sandbox(#[case] sandbox: &str) {
    let case = r#"runtime: codex
cases:
- name: a
  steps:
  - tool: apply_patch
    input: {command: "*** Begin Patch\n*** Add File: a.txt\n+MARK\n*** End Patch"}
    expect: {outcome: allowed}
  - {tool: Bash, input: {command: cat a.txt}, expect: {model_sees: {contains: [MARK]}}}
"#;
    let desk = Desk::new();
    desk.write("a.case.yaml", case);
    let mut command = desk.command(&["run", "--live", &live_binary("CODEX")]);
    Ran::of(command.env("HOOKRIG_SANDBOX", sandbox))
        .exits(0)
        .says("1 passed");
}

#[needs(claude)]
#[test]
fn what_only_the_mock_can_script_is_counted_and_does_not_fail() {
    let suite = r#"hook: grep -q git && { echo refused >&2; exit 2; }; exit 0
cases:
- name: rows
  table: {denied: [{run: git push, reason: refused}]}
- name: stdin
  steps: [{tool: Bash, input: {command: ls}, stdin: git, expect: {outcome: denied}}]
- name: answers
  settings: {hooks: {UserPromptSubmit: [{hooks: [{type: http, url: "http://hooks.invalid/a"}]}]}}
  answers: {/a: {decision: block}}
  steps: [{prompt: hi, expect: {outcome: denied}}]
"#;
    Desk::new()
        .write("a.case.yaml", suite)
        .hookrig(&["run", "--live", &live_binary("CLAUDE")])
        .exits(0)
        .says("1 passed, 0 failed, 0 errored, 2 skipped");
}
