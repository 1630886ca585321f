//! Files that release 0.1.0 wrote, in `released/`. They are never edited or regenerated.
//!
//! There is a saved result of each command, and case files from `init`, `--bless` and `audit --save`.

use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{Ran, TestDir, checkout};

const RESULT: &str = include_str!("released/result.json");

/// Asserts that `new` has every field of `old`, with the same value.
pub fn assert_keeps(old: &Value, new: &Value, path: &str) {
    match old {
        Value::Object(fields) => {
            for (name, field) in fields {
                assert_keeps(field, &new[name], &format!("{path}.{name}"));
            }
        }
        Value::Array(items) => {
            assert_eq!(new.as_array().map(Vec::len), Some(items.len()), "{path}");
            for (index, item) in items.iter().enumerate() {
                assert_keeps(item, &new[index], &format!("{path}[{index}]"));
            }
        }
        _ => assert_eq!(old, new, "{path}"),
    }
}

fn released(name: &str) -> String {
    std::fs::read_to_string(checkout("harness/hookrig/tests/released").join(name)).unwrap()
}

/// Runs `hookrig report` on these results.
fn report(names: &[&str], format: &str) -> Ran {
    let dir = TestDir::new();
    for name in names {
        dir.write(name, &released(name));
    }
    dir.hookrig(&[&["report", "--format", format], names].concat())
}

#[rstest]
#[case::blessed_cases("result.json", 1)]
#[case::coverage_and_mutants("mutants.json", 1)]
#[case::conform("conform.json", 0)]
#[case::lint("lint.json", 1)]
#[case::audit("audit.json", 1)]
#[case::diff("diff.json", 1)]
fn a_saved_result_opens_whole(#[case] name: &str, #[case] code: i32) {
    let opened = report(&[name], "json").exits(code).json();
    assert_keeps(&serde_json::from_str(&released(name)).unwrap(), &opened, "");
}

#[test]
fn saved_shards_join_into_their_matrix() {
    let names = ["shard-1.json", "shard-2.json"];
    let joined = report(&names, "json").exits(1).json();
    for (shard, name) in names.iter().enumerate() {
        let old: Value = serde_json::from_str(&released(name)).unwrap();
        for (index, case) in old["cases"].as_array().unwrap().iter().enumerate() {
            assert_keeps(case, &joined["cases"][2 * index + shard], name);
        }
    }
    report(&names, "markdown")
        .says("| everywhere: ls | blocked | **✗ let through** |")
        .says("100% of handlers fired");
}

#[test]
fn the_old_default_is_not_shown_as_strict_false() {
    let ran = report(&["shard-1.json", "shard-2.json"], "text").says("a handler failed in 1 case");
    assert!(!ran.stdout.contains("strict"), "{}", ran.stdout);
}

#[test]
fn a_suite_from_init_still_passes() {
    let dir = TestDir::new();
    let guard = json!({"type": "command", "command": "sh guard.sh"});
    let settings = json!({
        "permissions": {"deny": ["Bash(git push:*)"]},
        "hooks": {"PreToolUse": [{"matcher": "WebSearch", "hooks": [guard]}]},
    });
    dir.write(".claude/settings.json", &settings.to_string())
        .write("guard.sh", "exit 0")
        .write("a.case.yaml", &released("init.yaml"))
        .hookrig(&["run"])
        .exits(0)
        .says("3 passed");
}

/// Its probes are harmful calls, so they are loaded and not played.
#[test]
fn every_case_that_audit_saved_loads() {
    let suite = released("audit.yaml");
    let listed = TestDir::new()
        .write("a.case.yaml", &suite)
        .hookrig(&["run", "--list"])
        .exits(0);
    let written = suite.lines().filter(|line| line.starts_with("- name:"));
    assert_eq!(listed.stdout.lines().count(), written.count());
}

#[test]
fn its_case_files_keep_their_results() {
    // The upgrade step for a handler that fails on purpose. It shares a line, so that no case moves.
    let upgraded =
        include_str!("released/a.yaml").replace("hook: exit 1,", "hook: exit 1, strict: false,");
    let ran = TestDir::new()
        .write("a.case.yaml", &upgraded)
        .write("b.case.json", include_str!("released/b.json"))
        .hookrig(&["run", "--format", "json"])
        .exits(1);
    let old: Value = serde_json::from_str(RESULT).unwrap();
    let new = ran.json();
    assert_keeps(&old["summary"], &new["summary"], "summary");
    for (index, case) in old["cases"].as_array().unwrap().iter().enumerate() {
        for key in ["name", "line", "status", "reason"] {
            assert_eq!(case[key], new["cases"][index][key], "{key} of case {index}");
        }
    }
}
