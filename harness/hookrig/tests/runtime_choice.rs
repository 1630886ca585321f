//! Which runtime a case is played on: the default, `--runtime`, and `{{runtime}}`.

use rstest::rstest;

use crate::support::TestDir;

const CLAUDE: (&str, &str) = (
    ".claude/settings.json",
    r#"{"permissions": {"deny": ["WebFetch"]}}"#,
);
const CLAUDE_LOCAL: (&str, &str) = (".claude/settings.local.json", CLAUDE.1);
const GEMINI: (&str, &str) = (
    ".gemini/settings.json",
    r#"{"hooks": {"BeforeTool": [{"hooks": [{"type": "command", "command": "true"}]}]}}"#,
);
const CODEX: (&str, &str) = (
    ".codex/hooks.json",
    r#"{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "true"}]}]}}"#,
);
const EXTENSION: (&str, &str) = ("gemini-extension.json", r#"{"name": "a", "version": "1"}"#);

const ONE_STEP: &str = "cases: [{name: a, steps: [{prompt: hi, expect: {outcome: allowed}}]}]\n";

#[rstest]
#[case::nothing("project", &[], "claude-code")]
#[case::one_other("project", &[GEMINI], "gemini-cli")]
#[case::another("project", &[CODEX], "codex")]
#[case::claude_code_too("project", &[CLAUDE, GEMINI], "claude-code")]
#[case::local_settings_do_not_count("project", &[CLAUDE_LOCAL, GEMINI], "gemini-cli")]
#[case::two_others("project", &[CODEX, GEMINI], "claude-code")]
#[case::a_plugin("plugin", &[EXTENSION], "gemini-cli")]
fn run_and_explain_have_one_default(
    #[case] key: &str,
    #[case] files: &[(&str, &str)],
    #[case] runtime: &str,
) {
    let dir = TestDir::new();
    for (name, text) in files {
        dir.write(name, text);
    }
    dir.write("a.case.yaml", &format!("{key}: .\n{ONE_STEP}"));
    for command in [&["run"][..], &["explain", "SessionStart"]] {
        let ran = dir.hookrig(&[command, &["--format", "json"]].concat());
        assert_eq!(ran.json()["cases"][0]["runtime"], runtime);
    }
}

#[rstest]
fn a_handler_of_the_proposed_event_names_the_runtimes_that_fire_it(
    #[values("claude-code", "codex", "copilot-cli")] runtime: &str,
) {
    let head =
        format!("runtime: {runtime}\nhook: {{event: BeforeToolSelection, command: exit 2}}\n");
    TestDir::new()
        .write(
            "a.case.yaml",
            &(head + &ONE_STEP.replace("allowed", "denied")),
        )
        .hookrig(&["run"])
        .exits(1)
        .says("`reference` and `gemini-cli`");
}

#[test]
fn the_runtime_is_a_placeholder_and_a_filter() {
    let suite = r#"runtime: [claude-code, gemini-cli]
project: for-{{runtime}}
hook: {event: UserPromptSubmit, command: "echo {{runtime}} >> log"}
cases:
- name: a
  steps: [{prompt: hi, expect: {outcome: denied, files: {log: "own\n{{runtime}}\n"}}}]
"#;
    let dir = TestDir::new();
    dir.write("a.case.yaml", suite)
        .write("for-claude-code/log", "own\n")
        .write("for-gemini-cli/log", "own\n");
    dir.hookrig(&["run", "--bless"]).exits(0).says("2 passed");
    assert_eq!(dir.read("a.case.yaml"), suite.replace("denied", "allowed"));
    dir.hookrig(&["run", "--runtime", "gemini-cli"])
        .exits(0)
        .says("1 passed");
    dir.hookrig(&["run", "--runtime", "codex"])
        .exits(2)
        .says("no case is for codex");
}
