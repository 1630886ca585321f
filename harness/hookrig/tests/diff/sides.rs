//! One setup on two runtimes, and on two versions.

use hookrig_test_macros::needs;
use rstest::rstest;

use super::{change, diff, guarded};
use crate::support::{TestDir, live_binary, one_call};

#[needs(sandbox)]
#[test]
fn a_guard_that_reads_file_path_stops_nothing_on_copilot() {
    let dir = TestDir::new();
    let command = r#"if grep -q '"file_path":"[^"]*\.env"'; then echo no >&2; exit 2; fi"#;
    dir.write(
        ".claude/settings.json",
        &guarded("Read", command).to_string(),
    );
    let args = ["--runtime", "claude-code", "--runtime", "copilot-cli"];
    let result = diff(&dir, &args).exits(1).json();
    assert_eq!(change(&result, "Read .env"), "denied allowed looser");
}

#[needs(sandbox, claude)]
#[test]
fn a_version_does_not_differ_from_itself_and_plays_no_probe() {
    let dir = TestDir::new();
    dir.write("a.case.yaml", &one_call("exit 2", "outcome: denied"));
    let binary = live_binary("CLAUDE");
    let result = diff(&dir, &["--live", &binary, "--live", &binary])
        .exits(0)
        .json();
    assert_eq!(result["changes"], serde_json::json!([]));
    assert_eq!(result["comparisons"][0]["unchanged"], 1);
}

#[needs(sandbox, claude)]
#[test]
fn a_shard_of_a_diff_counts_steps_and_no_cases() {
    let dir = TestDir::new();
    dir.write("a.case.yaml", &one_call("exit 2", "outcome: denied"));
    let binary = live_binary("CLAUDE");
    let sides = ["--live", &binary, "--live", &binary];
    let rest = ["--shard", "1/2", "--report", "markdown=page.md"];
    diff(&dir, &[&sides[..], &rest].concat()).exits(0);
    let page = dir.read("page.md");
    assert!(page.contains("1 unchanged"), "{page}");
    assert!(!page.contains("passed"), "{page}");
}

#[rstest]
#[case::transcript(&["--live", "a", "--live", "b", "--from", "t.jsonl"], "--from cannot go with --live")]
#[case::one_version(&["--live", "a"], "two versions")]
#[needs(sandbox)]
#[case::nothing(&[], "diff compares two things")]
#[needs(sandbox)]
#[case::no_such_side(&["absent"], "cannot read absent")]
#[needs(sandbox)]
#[case::no_settings(&[".", "."], "has settings")]
#[needs(sandbox)]
#[case::no_repository(&["git:HEAD"], "in no git repository")]
fn bad_usage_is_named(#[case] args: &[&str], #[case] said: &str) {
    diff(&TestDir::new(), args).exits(2).says(said);
}
