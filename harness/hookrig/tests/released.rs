//! Files that release 0.1.0 wrote, in `released/`: a blessed case file in each syntax, and their saved result.

use serde_json::Value;

use crate::support::Desk;

const RESULT: &str = include_str!("released/result.json");

/// Asserts that `new` has every field of `old`, with the same value.
fn assert_keeps(old: &Value, new: &Value, path: &str) {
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

#[test]
fn a_saved_result_opens_whole() {
    let opened = Desk::new().write("result.json", RESULT).hookrig(&[
        "report",
        "result.json",
        "--format",
        "json",
    ]);
    assert_keeps(&serde_json::from_str(RESULT).unwrap(), &opened.json(), "");
}

#[test]
fn its_case_files_keep_their_results() {
    // The upgrade step for a handler that fails on purpose. It shares a line, so that no case moves.
    let upgraded =
        include_str!("released/a.yaml").replace("hook: exit 1,", "hook: exit 1, strict: false,");
    let ran = Desk::new()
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
