//! The values of inherited variables reach hooks, and no output or case file.

use std::fs;

use serde_json::json;

use crate::support::{Ran, TestDir};

const TOKEN: &str = "canary/secret 1";

fn hookrig(dir: &TestDir, token: &str, args: &[&str]) -> Ran {
    let ran = Ran::of(dir.command(args).env("TOKEN", token));
    assert!(!format!("{ran:?}").contains("canary"), "{ran:?}");
    for entry in fs::read_dir(dir.path("")).unwrap() {
        let text = fs::read_to_string(entry.unwrap().path()).unwrap_or_default();
        assert!(!text.contains("canary"), "{text}");
    }
    ran
}

#[test]
fn no_report_holds_a_value_and_a_blessed_case_passes_with_another() {
    let dir = TestDir::new();
    let hook = r#"curl "Bearer $TOKEN"; echo "no $TOKEN" >&2; exit 2"#;
    let expect = json!({"outcome": "denied", "called": {"curl": []}});
    let steps = json!([{"tool": "Bash", "input": {"command": "ls"}, "expect": expect}]);
    let suite = json!({"inherit": ["TOKEN"], "stubs": {"curl": {}}, "hook": hook, "cases": [{"name": "a", "steps": steps}]});
    dir.write("a.case.json", &format!("{suite:#}"));
    let reports = ["html", "json", "junit", "markdown", "sarif"]
        .map(|name| format!("--report={name}={name}"));
    let mut args = vec!["run", "--verbose"];
    args.extend(reports.iter().map(String::as_str));
    hookrig(&dir, TOKEN, &args)
        .exits(1)
        .says("Bearer {{env.TOKEN}}");
    hookrig(&dir, TOKEN, &["run", "--bless"]);
    hookrig(&dir, "another-canary", &["run"]).exits(0);
}

#[test]
fn init_writes_no_value() {
    let dir = TestDir::new();
    dir.wire("Stop", "", r#"curl -H "Bearer $TOKEN""#);
    hookrig(&dir, TOKEN, &["init", "--env", "TOKEN", "--stub", "curl"]).exits(0);
    hookrig(&dir, "another-canary", &["run"]).exits(0);
}

#[test]
fn an_error_holds_no_value() {
    let dir = TestDir::new();
    dir.wire("Stop", "", "true");
    let args = [
        "explain",
        "Stop",
        "--env",
        "TOKEN",
        "--prepare",
        "echo $TOKEN >&2; false",
    ];
    hookrig(&dir, TOKEN, &args).exits(2).says("{{env.TOKEN}}");
}

#[test]
fn a_hook_that_leaks_a_value_fails_the_case_that_forbids_it() {
    let dir = TestDir::new();
    let expect = "outcome: denied, model_sees: {lacks: [secret]}";
    let suite = crate::support::one_call("echo $TOKEN >&2; exit 2", expect);
    dir.write("a.case.yaml", &format!("inherit: [TOKEN]\n{suite}"));
    hookrig(&dir, TOKEN, &["run"]).exits(1).says("model_sees");
}
