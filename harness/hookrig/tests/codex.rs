//! What the commands say of hooks and rules that are carried over to Codex.

use hookrig_test_macros::needs;
use rstest::rstest;
use serde_json::{Value, json};

use crate::support::TestDir;

fn project(matcher: &str, handler: Value) -> TestDir {
    let dir = TestDir::new();
    let group = json!({"matcher": matcher, "hooks": [handler]});
    let hooks = json!({"hooks": {"PreToolUse": [group]}});
    dir.write(".codex/hooks.json", &hooks.to_string());
    dir
}

fn command(line: &str) -> Value {
    json!({"type": "command", "command": line})
}

fn lint_rules(dir: &TestDir) -> Vec<String> {
    let report = dir.hookrig(&["lint", "--format", "json"]).json();
    let findings = report["findings"].as_array().unwrap().iter();
    findings
        .map(|finding| finding["rule"].as_str().unwrap().into())
        .collect()
}

#[rstest]
#[case::sound("Bash|Edit", command("true"), &[])]
#[case::rust_regex("(?i)bash", command("true"), &[])]
#[case::look_ahead("^(?!Edit)", command("true"), &["never-fires"])]
#[case::read("Read", command("true"), &["never-fires"])]
#[case::mcp_dash("mcp__my-db__.*", command("true"), &["never-fires"])]
#[case::file_path("Edit|Write", command("jq .tool_input.file_path"), &["unknown-field"])]
#[case::knows_patches("Edit", command("jq .tool_input.file_path # or apply_patch"), &[])]
#[case::project_variable("Bash", command("\"$CLAUDE_PROJECT_DIR\"/a.sh"), &["unknown-variable"])]
#[case::filter("Bash", json!({"type": "command", "command": "true", "if": "Bash(ls)"}), &["unknown-key"])]
#[case::http("Bash", json!({"type": "http", "url": "http://localhost"}), &["file-ignored"])]
#[case::prompt("Bash", json!({"type": "prompt", "prompt": "Safe?"}), &["never-fires"])]
fn lint_finds_what_codex_passes_over(
    #[case] matcher: &str,
    #[case] handler: Value,
    #[case] rules: &[&str],
) {
    assert_eq!(lint_rules(&project(matcher, handler)), rules);
}

#[rstest]
#[case::sound(r#"prefix_rule(pattern=["git", "push"], decision="forbidden")"#, &[])]
#[case::one_string(r#"prefix_rule(pattern=["git push"], decision="forbidden")"#, &["ineffective-rule"])]
#[case::wildcard(r#"prefix_rule(pattern=["git", "*"], decision="prompt")"#, &["ineffective-rule"])]
#[case::exception("prefix_rule([\"git\"], \"prompt\")\nprefix_rule([\"git\", \"log\"])", &["ineffective-rule"])]
#[case::deny(r#"prefix_rule(pattern=["git"], decision="deny")"#, &["file-ignored"])]
fn lint_finds_rules_that_do_nothing(#[case] text: &str, #[case] rules: &[&str]) {
    let dir = TestDir::new();
    dir.write(".codex/rules/a.rules", text);
    assert_eq!(lint_rules(&dir), rules);
}

#[rstest]
#[needs(bash)]
#[case::silent_exit("exit 2", "exit 2 does not block with nothing on stderr")]
#[needs(bash)]
#[case::unknown_field(
    r#"echo '{"decision":"block","reason":"no","ok":false}'"#,
    "no field `ok`"
)]
#[needs(bash)]
#[case::file_path(
    r#"grep -q '"file_path":".env"' && exit 2; exit 0"#,
    "sends an edit as a patch"
)]
fn explain_says_why_a_guard_lets_a_patch_through(#[case] line: &str, #[case] cause: &str) {
    project("Write", command(line))
        .hookrig(&["explain", "apply_patch", ".env"])
        .says("allowed")
        .says(cause);
}

#[rstest]
#[case::starlark(".codex/rules/a.rules", "[prefix_rule([name]) for name in [\"ls\"]]")]
#[case::recursion(".codex/rules/a.rules", "def again():\n    again()\nagain()")]
#[case::profile(".codex/config.toml", "default_permissions = \":workspace\"")]
fn what_is_not_simulated_is_unchecked(#[case] file: &str, #[case] text: &str) {
    let step =
        json!({"tool": "Bash", "input": {"command": "ls"}, "expect": {"outcome": "allowed"}});
    let case = json!({"name": "a", "files": {file: text}, "steps": [step]});
    TestDir::new()
        .write(
            "a.case.json",
            &json!({"runtime": "codex", "cases": [case]}).to_string(),
        )
        .hookrig(&["run"])
        .says("1 expectation unchecked");
}

#[needs(bash)]
#[test]
fn a_table_is_translated_into_patches() {
    let case = "runtime: codex
hook: \"grep -q 'File: .*env' || exit 0; echo no >&2; exit 2\"
cases:
- name: a
  table:
    denied: [{Write: .env}, {Edit: .env}, {Read: .env}]
    allowed: [ls, {Write: a.txt}, {Edit: a.txt}]
";
    TestDir::new()
        .write("a.case.yaml", case)
        .hookrig(&["run"])
        .exits(0)
        .says("5 passed")
        .says("no equivalent of this call of Read");
}
