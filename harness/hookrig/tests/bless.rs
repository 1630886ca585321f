//! `run --bless`.

use serde_json::json;

use crate::support::{TestDir, one_call};

#[test]
fn only_what_differs_is_rewritten() {
    let before = "# Guards.\r\nhook: exit 2   # always\r\ncases:\r\n- name: a\r\n  steps:\r\n  - tool: Bash\r\n    input: {command: ls}\r\n    expect: {outcome: allowed}  # was\r\n\r\n  - say: hi\r\n";
    let dir = TestDir::new();
    dir.write("a.case.yaml", before)
        .hookrig(&["run", "--bless"])
        .exits(0);
    assert_eq!(
        dir.read("a.case.yaml"),
        before.replace("allowed", "denied") + "    expect: {outcome: allowed, fired: []}\r\n"
    );
}

#[test]
fn an_observed_case_is_left_alone() {
    let suite = format!(
        "observed: 1.0.0\n{}",
        one_call("exit 2", "outcome: allowed")
    );
    let dir = TestDir::new();
    dir.write("a.case.yaml", &suite)
        .hookrig(&["run", "--bless"])
        .exits(1)
        .says("refuses to touch an observed case");
    assert_eq!(dir.read("a.case.yaml"), suite);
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
    let dir = TestDir::new();
    dir.write("a.case.yaml", &suite)
        .hookrig(&["run", "--bless"])
        .exits(0);
    let blessed = dir.read("a.case.yaml");
    dir.hookrig(&["run"]).exits(0).says("40 passed");
    dir.hookrig(&["run", "--bless"]).exits(0);
    assert_eq!(dir.read("a.case.yaml"), blessed);
}

#[test]
fn a_json_file_stays_json() {
    let dir = TestDir::new();
    dir.write(
        "a.case.json",
        r#"{"cases": [{"name": "a", "steps": [{"say": "hi"}]}]}"#,
    )
    .hookrig(&["run", "--bless"])
    .exits(0);
    let suite: serde_json::Value = serde_json::from_str(&dir.read("a.case.json")).unwrap();
    assert_eq!(
        suite["cases"][0]["steps"][0]["expect"]["outcome"],
        "allowed"
    );
}

#[test]
fn each_change_is_printed_and_fill_leaves_expectations_alone() {
    let suite = one_call("exit 2", "outcome: allowed") + "  - say: hi\n";
    let dir = TestDir::new();
    dir.write("a.case.yaml", &suite)
        .hookrig(&["run", "--fill"])
        .exits(1)
        .says("say  hi\n  + outcome: allowed");
    assert!(dir.read("a.case.yaml").starts_with(&suite));
    dir.hookrig(&["run", "--bless"])
        .exits(0)
        .says("a.case.yaml:5")
        .says("- outcome: allowed\n  + outcome: denied");
}

#[test]
fn an_edit_saved_during_the_run_is_merged_by_step() {
    let dir = TestDir::new();
    let hook = format!(
        "cp {} {}; exit 2",
        dir.path("edited").display(),
        dir.path("a.case.yaml").display()
    );
    let suite = |steps: &str| format!("hook: {hook}\ncases:\n- name: a\n  steps:\n{steps}");
    let ls = "  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed}}\n";
    let make = "  - {tool: Bash, input: {command: make}, expect: {outcome: allowed}}\n";
    let edited = suite(&format!(
        "  - prompt: new # mine\n{ls}{}",
        make.replace("allowed", "asked")
    ));
    dir.write("edited", &edited)
        .write("a.case.yaml", &suite(&format!("{ls}{make}")));
    dir.hookrig(&["run", "--bless", "--no-sandbox"])
        .says("a step was edited during the run");
    assert_eq!(dir.read("a.case.yaml"), edited.replace("allowed", "denied"));
}

#[test]
fn shards_that_bless_at_once_keep_each_other_s_work() {
    let cases: String = (0..4)
        .map(|name| format!("- {{name: n{name}, steps: [say: hi]}}\n"))
        .collect();
    let dir = TestDir::new();
    dir.write("a.case.yaml", &format!("cases:\n{cases}"));
    std::thread::scope(|scope| {
        for shard in ["1/4", "2/4", "3/4", "4/4"] {
            let dir = &dir;
            scope.spawn(move || dir.hookrig(&["run", "--bless", "--shard", shard]).exits(0));
        }
    });
    dir.hookrig(&["run"]).exits(0).says("4 passed");
}

#[test]
fn a_refused_file_stops_neither_the_others_nor_the_reports() {
    let dir = TestDir::new();
    let breaks_itself = format!("echo '[' > {}", dir.path("a.case.yaml").display());
    dir.write("a.case.yaml", &one_call(&breaks_itself, "outcome: denied"))
        .write("b.case.yaml", &one_call("exit 2", "outcome: allowed"))
        .hookrig(&[
            "run",
            "--bless",
            "--no-sandbox",
            "--report",
            "json=out.json",
        ])
        .exits(2)
        .says("cannot bless a.case.yaml");
    assert_eq!(dir.read("a.case.yaml"), "[\n");
    assert!(dir.read("b.case.yaml").contains("denied"));
    assert!(
        dir.read("out.json")
            .contains("blessed 1 case in b.case.yaml")
    );
}

#[test]
fn effects_are_blessed_too() {
    let expect =
        "files: {log: old, gone: {contains: [x]}}, called: {gh: []}, hooks: {gh: {exit: 2}}";
    let dir = TestDir::new();
    dir.write(
        "a.case.yaml",
        &format!(
            "stubs: {{gh: {{}}}}\n{}",
            one_call("gh pr list; echo new > log", expect)
        ),
    );
    dir.hookrig(&["run", "--bless"]).exits(0);
    let blessed = r#"files: {log: "new\n", gone: {exists: false}}, called: {gh: [pr list]}, hooks: {gh: {exit: 0}}"#;
    assert!(
        dir.read("a.case.yaml").contains(blessed),
        "{}",
        dir.read("a.case.yaml")
    );
}
