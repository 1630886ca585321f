//! What GitHub needs of SARIF and annotations: paths from the top, whole rules, and sizes.

use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{Ran, TestDir, one_call};

const DEAD_HOOK: &str = r#"{"hooks": {"PreToolUse": [{"matcher": "bash", "hooks": [{"type": "command", "command": "true"}]}]}}"#;

/// A repository with two projects, each of which has a failing case and a dead hook.
fn repository() -> TestDir {
    let dir = TestDir::new();
    dir.write(".git/HEAD", "");
    for project in ["apps/web", "apps/api"] {
        let case = one_call("exit 0", "outcome: denied");
        dir.write(&format!("{project}/a.case.yaml"), &case)
            .write(&format!("{project}/.claude/settings.json"), DEAD_HOOK)
            .write(&format!("{project}/src/main.c"), "");
    }
    dir
}

fn on_github(dir: &TestDir, directory: &str, args: &[&str]) -> Ran {
    let mut command = dir.command(args);
    command.current_dir(dir.path(directory));
    command.env("GITHUB_ACTIONS", "true");
    Ran::of(command.env("GITHUB_WORKSPACE", dir.path("")))
}

fn annotations(ran: &Ran) -> Vec<&str> {
    let lines = ran.stdout.lines();
    lines.filter(|line| line.starts_with("::")).collect()
}

fn results(log: &Value) -> &Vec<Value> {
    log["runs"][0]["results"].as_array().unwrap()
}

fn uris(log: &Value) -> Vec<&Value> {
    let pointer = "/locations/0/physicalLocation/artifactLocation/uri";
    let results = results(log).iter();
    results.map(|one| one.pointer(pointer).unwrap()).collect()
}

#[rstest]
#[case("", &["run", "apps/web"], "apps/web/a.case.yaml")]
#[case("apps/web", &["run"], "apps/web/a.case.yaml")]
#[case("apps/web", &["run", "../api"], "apps/api/a.case.yaml")]
#[case("apps/web", &["lint"], "apps/web/.claude/settings.json")]
#[case("apps/web/src", &["lint"], "apps/web/.claude/settings.json")]
fn paths_start_at_the_top(#[case] directory: &str, #[case] args: &[&str], #[case] path: &str) {
    let dir = repository();
    on_github(&dir, directory, args).says(&format!("::error file={path},line="));
    let log = on_github(&dir, directory, &[args, &["--format", "sarif"]].concat()).json();
    assert_eq!(uris(&log), [path]);
}

#[test]
fn a_checkout_without_git_has_the_workspace_as_its_top() {
    let dir = repository();
    std::fs::remove_dir_all(dir.path(".git")).unwrap();
    on_github(&dir, "apps/web", &["run"]).says("::error file=apps/web/a.case.yaml,");
}

#[test]
fn a_path_through_a_link_to_the_repository_starts_at_the_top() {
    let dir = repository();
    let link = dir.home().join("link");
    std::os::unix::fs::symlink(dir.path(""), &link).unwrap();
    let directory = link.join("apps/web");
    on_github(&dir, "", &["run", directory.to_str().unwrap()])
        .says("::error file=apps/web/a.case.yaml,");
}

#[test]
fn saved_results_keep_their_directories_wherever_they_are_merged() {
    let (dir, elsewhere) = (repository(), TestDir::new());
    for name in ["web", "api"] {
        let saved = on_github(&dir, &format!("apps/{name}"), &["run", "--format", "json"]);
        elsewhere.write(&format!("{name}.json"), &saved.stdout);
    }
    let one = elsewhere.hookrig(&["report", "web.json", "--format", "sarif"]);
    assert_eq!(uris(&one.json()), ["apps/web/a.case.yaml"]);
    let both = elsewhere.hookrig(&["report", "web.json", "api.json", "--format", "sarif"]);
    assert_eq!(
        uris(&both.json()),
        ["apps/web/a.case.yaml", "apps/api/a.case.yaml"]
    );
}

#[test]
fn rules_and_results_have_what_code_scanning_requires() {
    let log = on_github(&repository(), "", &["run", "--format", "sarif"]).json();
    let rules = log["runs"][0]["tool"]["driver"]["rules"]
        .as_array()
        .unwrap();
    for rule in rules {
        for field in ["shortDescription", "fullDescription", "help"] {
            let text = rule[field]["text"].as_str().unwrap();
            assert!((1..=1024).contains(&text.len()), "{rule}");
        }
    }
    assert_eq!(results(&log).len(), 2);
    for result in results(&log) {
        assert!(rules.iter().any(|rule| rule["id"] == result["ruleId"]));
        assert!(result["partialFingerprints"]["hookrig/v1"].is_string());
    }
}

fn finding(severity: &str, message: &str) -> Value {
    json!({"rule": "never-fires", "severity": severity, "file": "a.json", "line": 1, "message": message})
}

fn report_of(findings: &[Value], format: &str) -> Ran {
    let summary = json!({"passed": 0, "failed": 0, "errored": 0, "skipped": 0});
    let saved = json!({"schema": 1, "summary": summary, "cases": [], "findings": findings});
    let dir = TestDir::new();
    dir.write("saved.json", &saved.to_string());
    on_github(&dir, "", &["report", "saved.json", "--format", format])
}

#[test]
fn a_log_keeps_the_most_severe_results_and_counts_the_rest() {
    let mut findings = vec![finding("note", "minor"); 5_002];
    findings.push(finding("error", "grave"));
    let log = report_of(&findings, "sarif")
        .says("Left out the least severe 3 results of 5003")
        .json();
    assert_eq!(results(&log).len(), 5_000);
    assert_eq!(results(&log)[0]["level"], "error");
}

#[test]
fn a_log_of_long_messages_stays_under_ten_megabytes() {
    let findings = vec![finding("error", &"𝄞".repeat(4_100)); 700];
    let ran = report_of(&findings, "sarif").says("Left out").says("𝄞…");
    assert!((8_000_000..10_000_000).contains(&ran.stdout.len()));
}

#[test]
fn a_result_keeps_a_hundred_places_and_counts_the_rest() {
    let place = json!({"file": "a.json", "line": 1, "column": 1, "message": "m", "fix": "f", "fingerprint": "0"});
    let mut widespread = finding("error", "m");
    widespread["places"] = vec![place; 130].into();
    let log = report_of(&[widespread], "sarif")
        .says("30 further places")
        .json();
    let related = results(&log)[0]["relatedLocations"].as_array().unwrap();
    assert_eq!(related.len(), 99);
}

#[test]
fn the_tenth_annotation_of_a_level_counts_those_left_out() {
    let mut findings = vec![finding("error", &"x".repeat(5_000)); 14];
    findings.extend(vec![finding("warning", "m"); 10]);
    let ran = report_of(&findings, "text");
    let annotations = annotations(&ran);
    assert_eq!(annotations.len(), 20);
    assert!(annotations[0].len() < 4_096);
    assert!(annotations[9].starts_with("::error title=hookrig::Left out 5 more errors"));
    assert!(annotations[19].starts_with("::warning file=a.json,"));
}
