//! `--live`. The tests on real CLIs run when variables such as HOOKRIG_LIVE_CLAUDE name their binaries.

use std::time::{SystemTime, UNIX_EPOCH};

use hookrig_test_macros::needs;
use rstest::rstest;

use crate::support::{Ran, TestDir, checkout, live_binary, one_call};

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
    let dir = TestDir::new();
    dir.write("cli", &format!("#!/bin/sh\n{script}\n"))
        .write("a.case.yaml", &one_call("exit 2", "outcome: denied"));
    dir.hookrig(&[
        "run",
        "--live",
        "cli",
        "--no-sandbox",
        "--session",
        "headless",
    ])
    .exits(code)
    .says(cause)
    .says("moan");
}

#[test]
fn the_binary_is_never_looked_up() {
    TestDir::new()
        .write("a.case.yaml", &one_call("exit 2", "outcome: denied"))
        .hookrig(&["run", "--live", "sh", "--no-sandbox"])
        .exits(2)
        .says("takes the path");
}

/// A CLI that draws a screen, takes a line, and ends.
#[rstest]
#[case::at_the_start(
    "echo 'No such flag'; exit 3",
    "ended before it took a prompt (exit 3)",
    "No such flag"
)]
#[case::a_question_about_no_call(
    r"printf '\033[?2004h\033]7501;state=idle\007❯ '; read line
printf '\033]7501;state=blocked\007Buy more?\n❯ 1. Yes'; read line",
    "Use `--session headless`",
    "| ❯ 1. Yes"
)]
fn a_terminal_that_cannot_be_followed_is_an_error_with_its_screen(
    #[case] script: &str,
    #[case] cause: &str,
    #[case] shown: &str,
) {
    let version = "[ $1 = --version ] && echo '1.0.0 (Claude Code)' && exit";
    TestDir::new()
        .write("cli", &format!("#!/bin/sh\n{version}\n{script}\n"))
        .write("a.case.yaml", &one_call("exit 0", "outcome: allowed"))
        .hookrig(&[
            "run",
            "--live",
            "cli",
            "--no-sandbox",
            "--session",
            "interactive",
        ])
        .exits(1)
        .says("1 errored")
        .says(cause)
        .says(shown);
}

/// The number of the day, unless HOOKRIG_LIVE_SEED repeats another day's sample.
fn seed() -> u64 {
    let today = SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap()
        .as_secs()
        / (24 * 60 * 60);
    std::env::var("HOOKRIG_LIVE_SEED").map_or(today, |seed| seed.parse().unwrap())
}

#[rstest]
#[needs(claude)]
#[case("CLAUDE", "claude-code", 3)]
#[needs(gemini)]
#[case("GEMINI", "gemini-cli", 1)]
#[needs(codex)]
#[case("CODEX", "codex", 3)]
#[needs(copilot)]
#[case("COPILOT", "copilot-cli", 1)]
fn a_sample_of_the_recordings_replays(
    #[case] name: &str,
    #[case] runtime: &str,
    #[case] size: usize,
) {
    let seed = seed();
    println!("to repeat this sample, set HOOKRIG_LIVE_SEED={seed}");
    let dir = TestDir::new();
    let directory = checkout(&format!("cases/{runtime}"));
    let list = [
        "run",
        directory.to_str().unwrap(),
        "--runtime",
        runtime,
        "--list",
        "--format",
        "json",
    ];
    let listed = dir.hookrig(&list).exits(0).json();
    let binary = live_binary(name);
    let mut arguments = vec!["run", "--live", &binary, "--runtime", runtime];
    let mut random = fastrand::Rng::with_seed(seed);
    for session in ["interactive", "headless"] {
        let cases = listed["cases"].as_array().unwrap().iter();
        let sample = random.choose_multiple(cases.filter(|case| case["session"] == session), size);
        assert_eq!(sample.len(), size, "too few {session} recordings");
        for case in sample {
            let [file, name] = ["file", "name"].map(|key| case[key].as_str().unwrap());
            println!("{session}: {file}: {name}");
            arguments.extend([file, "--filter", name]);
        }
    }
    dir.hookrig(&arguments)
        .exits(0)
        .says(" 0 failed, 0 errored");
}

#[rstest]
#[needs(claude)]
#[case("CLAUDE", "claude-code", "touch")]
#[needs(gemini)]
#[case("GEMINI", "gemini-cli", "touch")]
#[needs(codex)]
#[case("CODEX", "codex", "rm -f")]
#[needs(copilot)]
#[case("COPILOT", "copilot-cli", "touch")]
fn the_user_at_a_terminal_declines_goes_on_and_approves(
    #[case] name: &str,
    #[case] runtime: &str,
    #[case] program: &str,
) {
    let case = format!(
        r#"runtime: [{runtime}]
session: interactive
cases:
- name: a
  steps:
  - prompt: A prompt that is long enough to get a title
  - {{tool: Bash, input: {{command: {program} a}}, expect: {{outcome: asked}}}}
  - {{tool: Bash, input: {{command: {program} b && echo MARK}}, user: approve, expect: {{outcome: allowed, model_sees: {{contains: [MARK]}}}}}}
  - {{say: Finished., expect: {{user_sees: {{contains: [Finished.], lacks: [Go on.]}}}}}}
"#
    );
    TestDir::new()
        .write("a.case.yaml", &case)
        .hookrig(&["run", "--live", &live_binary(name)])
        .exits(0)
        .says("1 passed");
}

#[needs(claude, bubblewrap)]
#[test]
fn managed_settings_are_read_from_a_private_etc() {
    let case = "managed_settings: {permissions: {deny: [Bash(ls)]}}
cases: [{name: a, steps: [{tool: Bash, input: {command: ls}, expect: {outcome: denied, by: rule}}]}]";
    TestDir::new()
        .write("a.case.yaml", case)
        .hookrig(&[
            "run",
            "--live",
            &live_binary("CLAUDE"),
            "--session",
            "headless",
        ])
        .exits(0)
        .says("1 passed");
}

#[needs(codex)]
#[test]
fn a_cli_that_does_not_start_is_recorded_and_annotations_reach_it() {
    let suite = "runtime: codex
strict: false
cases:
- name: broken
  files: {~/.codex/config.toml: '[broken'}
  steps: [{prompt: hi, expect: {outcome: skipped}}]
- name: annotated
  tools: [{name: mcp__db__query, annotations: {readOnlyHint: true}}, mcp__db__drop]
  steps:
  - {tool: mcp__db__query, input: {}, expect: {outcome: allowed}}
  - {tool: mcp__db__drop, input: {}, expect: {outcome: asked}}
";
    TestDir::new()
        .write("a.case.yaml", suite)
        .hookrig(&[
            "run",
            "--live",
            &live_binary("CODEX"),
            "--session",
            "headless",
        ])
        .exits(0)
        .says("2 passed");
}

#[needs(claude)]
#[test]
fn bless_records_the_real_cli_and_stamps_its_version() {
    let dir = TestDir::new();
    let claude = live_binary("CLAUDE");
    dir.write(
        "a.case.yaml",
        &one_call("exit 2", "outcome: allowed, verdict: none"),
    );
    dir.hookrig(&[
        "run",
        "--live",
        &claude,
        "--bless",
        "--session",
        "interactive",
    ])
    .exits(0)
    .says("1 expectation unchecked");
    let blessed = dir.read("a.case.yaml");
    assert!(
        blessed.contains("outcome: denied")
            && blessed.contains("observed: ")
            && blessed.contains("session: interactive"),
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
    let dir = TestDir::new();
    dir.write("a.case.yaml", &trimming).write(
        "b.case.yaml",
        "runtime: gemini-cli\ncases: [{name: b, steps: [{say: hi, expect: {outcome: allowed}}]}]",
    );
    dir.hookrig(&["run"]).exits(0);
    dir.hookrig(&["run", "--live", &claude])
        .exits(1)
        .says("+ outcome: allowed")
        .says("it is for gemini-cli");
}

#[needs(claude)]
#[test]
fn generated_cases_are_compared() {
    let claude = live_binary("CLAUDE");
    TestDir::new()
        .hookrig(&[
            "conform",
            "--live",
            &claude,
            "--session",
            "headless",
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
    let dir = TestDir::new();
    let claude = live_binary("CLAUDE");
    // A CLI that has drifted: it denies one more thing than the mock knows of.
    dir.write(
        "cli",
        &format!("#!/bin/sh\nexec '{claude}' --disallowed-tools=Read \"$@\"\n"),
    );
    dir.hookrig(&[
        "conform",
        "--live",
        "cli",
        "--no-sandbox",
        "--session",
        "headless",
        "--generate",
        "2",
        "--seed",
        "1",
    ])
    .exits(1);
    let file = std::fs::read_dir(dir.path("drift"))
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
    dir.hookrig(&["run", file.to_str().unwrap()]).exits(1);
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
    let dir = TestDir::new();
    dir.write("a.case.yaml", case);
    let mut command = dir.command(&["run", "--live", &live_binary("CODEX")]);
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
    TestDir::new()
        .write("a.case.yaml", suite)
        .hookrig(&["run", "--live", &live_binary("CLAUDE")])
        .exits(0)
        .says("1 passed, 0 failed, 0 errored, 2 skipped");
}
