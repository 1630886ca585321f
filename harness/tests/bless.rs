//! `run --bless`.

use serde_json::json;

use crate::support::{Desk, one_call};

#[test]
fn only_what_differs_is_rewritten() {
    let before = "# Guards.\r\nhook: exit 2   # always\r\ncases:\r\n- name: a\r\n  steps:\r\n  - tool: Bash\r\n    input: {command: ls}\r\n    expect: {outcome: allowed}  # was\r\n\r\n  - say: hi\r\n";
    let desk = Desk::new();
    desk.write("a.case.yaml", before)
        .hookrig(&["run", "--bless"])
        .exits(0);
    assert_eq!(
        desk.read("a.case.yaml"),
        before.replace("allowed", "denied") + "    expect: {outcome: allowed, fired: []}\r\n"
    );
}

#[test]
fn an_observed_case_is_left_alone() {
    let suite = format!(
        "observed: 1.0.0\n{}",
        one_call("exit 2", "outcome: allowed")
    );
    let desk = Desk::new();
    desk.write("a.case.yaml", &suite)
        .hookrig(&["run", "--bless"])
        .exits(1)
        .says("refuses to touch an observed case");
    assert_eq!(desk.read("a.case.yaml"), suite);
}

#[test]
fn a_blessed_file_passes_and_a_second_bless_changes_nothing() {
    let mut rng = fastrand::Rng::with_seed(1);
    let hooks = [
        "exit 2",
        "exit 0",
        r#"echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"command": "echo \"é: #\""}}}'"#,
    ];
    let steps = [
        "{tool: Bash, input: {command: ls}}",
        "say: 'no'",
        "prompt: go",
        "calls: [{tool: Bash, input: {command: make}}]",
        "{tool: Bash, input: {command: ls}, expect: {outcome: asked, by: mode}}",
    ];
    let mut suite = String::from("cases:\n");
    for name in 0..40 {
        suite += &format!(
            "- name: case {name}\n  hook: {}\n  steps:\n",
            json!(rng.choice(hooks))
        );
        (0..rng.usize(1..5))
            .for_each(|_| suite += &format!("  - {}\n", rng.choice(steps).unwrap()));
    }
    let desk = Desk::new();
    desk.write("a.case.yaml", &suite)
        .hookrig(&["run", "--bless"])
        .exits(0);
    let blessed = desk.read("a.case.yaml");
    desk.hookrig(&["run"]).exits(0).says("40 passed");
    desk.hookrig(&["run", "--bless"]).exits(0);
    assert_eq!(desk.read("a.case.yaml"), blessed);
}

#[test]
fn a_json_file_stays_json() {
    let desk = Desk::new();
    desk.write(
        "a.case.json",
        r#"{"cases": [{"name": "a", "steps": [{"say": "hi"}]}]}"#,
    )
    .hookrig(&["run", "--bless"])
    .exits(0);
    let suite: serde_json::Value = serde_json::from_str(&desk.read("a.case.json")).unwrap();
    assert_eq!(
        suite["cases"][0]["steps"][0]["expect"]["outcome"],
        "allowed"
    );
}
