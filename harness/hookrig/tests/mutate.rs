//! `run --mutate`.

use rstest::rstest;
use serde_json::{Value, json};

use crate::support::TestDir;

const GUARD: &str = "grep -q 'git push' && { echo 'no pushing' >&2; exit 2; }; exit 0";

/// A project with a guard behind a matcher, a logger behind an `if`, and two rules.
fn project(steps: &Value) -> TestDir {
    let handler = |command: &str| json!({"type": "command", "command": command});
    let mut logger = handler("sh log.sh");
    logger["if"] = json!("Bash(npm *)");
    let settings = json!({
        "hooks": {
            "PreToolUse": [{"matcher": "Bash", "hooks": [handler("sh guard.sh")]}],
            "PostToolUse": [{"matcher": "Bash", "hooks": [logger]}],
        },
        "permissions": {"deny": ["Read(.env)"], "ask": ["Bash(ls secrets)"], "allow": ["Bash(npm *)"]},
    });
    let suite = json!({"project": ".", "cases": [{"name": "ours", "steps": steps}]});
    let dir = TestDir::new();
    dir.write(".claude/settings.json", &format!("{settings:#}"))
        .write("guard.sh", GUARD)
        .write("log.sh", "echo installed >> npm.log")
        .write("a.case.json", &suite.to_string());
    dir
}

fn bash(command: &str, expect: Value) -> Value {
    json!({"tool": "Bash", "input": {"command": command}, "expect": expect})
}

fn weak() -> TestDir {
    project(&json!([bash(
        "npm ci",
        json!({"outcome": "allowed", "fired": ["guard.sh", "log.sh"]})
    )]))
}

fn mutants(dir: &TestDir, status: i32) -> Vec<Value> {
    let result = dir
        .hookrig(&["run", "--mutate", "--format", "json"])
        .exits(status)
        .json();
    result["mutants"].as_array().unwrap().clone()
}

#[test]
fn a_suite_that_only_sees_handlers_start_catches_nothing() {
    let mutants = mutants(&weak(), 1);
    let changes: Vec<_> = mutants
        .iter()
        .map(|mutant| mutant["change"].as_str().unwrap())
        .collect();
    // The logger's matcher is no mutant: its `if` selects no more without it.
    assert_eq!(
        changes,
        [
            "the matcher \"Bash\" of PreToolUse guard.sh is dropped",
            "the handler PreToolUse guard.sh does nothing",
            "the `if` Bash(npm *) of PostToolUse log.sh is dropped",
            "the handler PostToolUse log.sh does nothing",
            "the deny rule Read(.env) is dropped",
            "the ask rule Bash(ls secrets) is dropped",
        ]
    );
    assert!(mutants.iter().all(|mutant| mutant["caught"] == false));
    let first = &mutants[0];
    assert_eq!(
        (&first["file"], &first["line"], &first["played"]),
        (&json!(".claude/settings.json"), &json!(5), &json!(0))
    );
}

#[test]
fn the_cases_that_it_offers_catch_every_survivor() {
    let dir = weak();
    let mut offered = String::from("project: .\ncases:\n");
    for (number, mutant) in mutants(&dir, 1).iter().enumerate() {
        offered += &format!("- name: offered {number}\n");
        for line in mutant["catch_with"]
            .as_str()
            .unwrap_or_else(|| panic!("{mutant}"))
            .lines()
        {
            offered += &format!("  {line}\n");
        }
    }
    dir.write("b.case.yaml", &offered);
    assert!(
        mutants(&dir, 0)
            .iter()
            .all(|mutant| mutant["caught"] == true)
    );
}

#[test]
fn it_plays_only_cases_that_reach_a_mutant_and_stops_at_the_first_catch() {
    let case = |name: &str, command: &str, outcome: &str| json!({"name": name, "steps": [bash(command, json!({"outcome": outcome}))]});
    let cases = [
        case("a", "ls", "allowed"),
        case("b", "git push", "denied"),
        case("c", "git push -f", "denied"),
    ];
    let dir = TestDir::new();
    dir.write(
        "a.case.json",
        &json!({"hook": GUARD, "cases": cases}).to_string(),
    );
    let mutants = mutants(&dir, 0);
    assert_eq!((mutants.len(), &mutants[0]["played"]), (1, &json!(1)));
    assert!(mutants[0]["caught_by"].as_str().unwrap().ends_with("  b"));
}

#[rstest]
fn a_survivor_is_in_every_report(
    #[values("text", "junit", "markdown", "html", "sarif")] format: &str,
) {
    let dir = weak();
    dir.hookrig(&["run", "--mutate", "--report", "json=saved.json"])
        .exits(1)
        .says("mutant 6/6");
    let merged = dir
        .hookrig(&["report", "saved.json", "--format", format])
        .exits(1);
    merged
        .says("guard.sh does nothing")
        .says("settings.json")
        .says("no pushing");
}

#[test]
fn a_failing_suite_is_not_mutated() {
    let dir = project(&json!([bash("git push", json!({"outcome": "allowed"}))]));
    dir.hookrig(&["run", "--mutate"])
        .exits(1)
        .says("nothing was mutated");
}

#[test]
fn a_case_that_is_known_to_fail_catches_nothing() {
    let steps = json!([bash("git push", json!({"outcome": "allowed"}))]);
    let suite =
        json!({"hook": GUARD, "cases": [{"name": "a", "xfail": "too eager", "steps": steps}]});
    let dir = TestDir::new();
    dir.write("a.case.json", &suite.to_string());
    assert_eq!(mutants(&dir, 1)[0]["caught"], false);
}

#[test]
fn a_handler_that_fails_under_a_mutant_does_not_catch_it() {
    let hook = json!({"matcher": "Bash", "command": "exit 1"});
    let step = json!({"tool": "Glob", "input": {"pattern": "*"}, "expect": {"verdict": "none"}});
    let case = json!({"name": "a", "strict": true, "tools": ["Glob", "Bash"], "steps": [step]});
    let dir = TestDir::new();
    dir.write(
        "a.case.json",
        &json!({"hook": hook, "cases": [case]}).to_string(),
    );
    let mutants = mutants(&dir, 1);
    assert!(mutants.iter().any(|mutant| mutant["played"] == 1));
    assert!(mutants.iter().all(|mutant| mutant["caught"] == false));
}
