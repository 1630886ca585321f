//! `prepare`, `stubs`, `path` and `inherit`: what a case gives its hooks.

use std::net::TcpListener;

use hookrig_test_macros::needs;
use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{Ran, TestDir};

/// Three cases with these defaults, each of which passes if its hook exits 2.
fn suite(dir: &TestDir, mut defaults: Value) -> &TestDir {
    defaults["steps"] =
        json!([{"tool": "Bash", "input": {"command": "ls"}, "expect": {"outcome": "denied"}}]);
    defaults["cases"] = json!([{"name": "a"}, {"name": "b", "files": {"own": ""}}, {"name": "c", "env": {"OWN": "1"}}]);
    dir.write("p/a.case.json", &defaults.to_string())
}

#[rstest]
fn prepare_runs_once_and_every_case_starts_from_what_it_left(#[values("", "off")] mounts: &str) {
    let dir = TestDir::new();
    let count = dir.home().join("count");
    let prepare = format!(
        "echo x >> {}; cat src/a given > ~/built; echo changed > given; mkdir many; cd many; touch $(seq 99)",
        count.display()
    );
    let hook = r#"[ "$(cat ~/built given)" = "12changed" ] && rm ~/built many/7 && exit 2; exit 0"#;
    dir.write("p/src/a", "1");
    suite(
        &dir,
        json!({"project": ".", "files": {"given": "2"}, "prepare": prepare, "hook": hook}),
    );
    // Unconfined, so that it can count its runs.
    Ran::of(
        dir.command(&["run", "--no-sandbox"])
            .env("HOOKRIG_MOUNTS", mounts),
    )
    .exits(0);
    assert_eq!(std::fs::read_to_string(count).unwrap(), "x\n");
    assert!(!dir.path("p/many").exists());
}

#[test]
fn a_prepare_that_fails_errors_every_case() {
    let dir = TestDir::new();
    suite(
        &dir,
        json!({"prepare": "echo no registry >&2; exit 3", "hook": "exit 2"}),
    );
    dir.hookrig(&["run"])
        .exits(1)
        .says("3 errored")
        .says("`prepare` failed (exit 3): no registry");
}

#[rstest]
#[needs(bubblewrap, bash)]
#[case("bubblewrap")]
#[needs(landlock, bash)]
#[case("landlock")]
fn a_confined_prepare_gets_the_network_only_if_allowed(#[case] sandbox: &str) {
    let dir = TestDir::new();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let connect = format!(
        "bash -c ': > /dev/tcp/127.0.0.1/{}'",
        listener.local_addr().unwrap().port()
    );
    let prepare = format!("touch {{{{suite}}}}/canary; {connect} && touch fetched");
    suite(
        &dir,
        json!({"prepare": prepare, "hook": "[ -f fetched ] && exit 2"}),
    );
    let run = |flags: &[&str]| {
        Ran::of(
            dir.command(&["run", "--sandbox"])
                .args(flags)
                .env("HOOKRIG_SANDBOX", sandbox),
        )
    };
    run(&[]).exits(1).says("--allow-prepare");
    run(&["--allow-prepare"]).exits(0);
    assert!(!dir.path("p/canary").exists());
}

#[rstest]
#[case::beside_the_case_file(json!({"path": ["bin"]}))]
#[case::in_the_project(json!({"project": ".", "path": ["bin"]}))]
#[case::by_a_placeholder(json!({"path": ["{{suite}}/bin"]}))]
fn a_directory_of_path_comes_first(#[case] mut defaults: Value) {
    let dir = TestDir::new();
    dir.write("p/bin/cat", "#!/bin/sh\nexit 2\n");
    defaults["hook"] = json!("cat");
    suite(&dir, defaults).hookrig(&["run"]).exits(0);
}

#[rstest]
#[case(json!({"path": ["bni"]}), "`path` names bni")]
#[case(json!({"inherit": ["HOME"]}), "always a scratch directory")]
fn what_cannot_be_given_is_named(#[case] defaults: Value, #[case] cause: &str) {
    suite(&TestDir::new(), defaults)
        .hookrig(&["run"])
        .exits(1)
        .says(cause);
}

#[test]
fn only_the_variables_under_inherit_are_passed_on() {
    let dir = TestDir::new();
    suite(
        &dir,
        json!({"inherit": ["A", "UNSET"], "hook": r#"[ "$A$B" = 1 ] && exit 2"#}),
    );
    Ran::of(dir.command(&["run"]).env("A", "1").env("B", "2")).exits(0);
}

#[test]
fn a_stub_outranks_the_path_that_the_settings_give() {
    let settings = json!({"env": {"PATH": "/usr/bin:/bin"}});
    let defaults = json!({"settings": settings, "stubs": {"cat": {"exit": 2}}, "hook": "cat"});
    suite(&TestDir::new(), defaults).hookrig(&["run"]).exits(0);
}

#[test]
fn a_missing_program_is_missing_for_hooks_alone() {
    let hook = "command -v cat || { grep -q x made && exit 2; }";
    let defaults =
        json!({"stubs": {"cat": "missing"}, "setup": "echo x | cat > made", "hook": hook});
    suite(&TestDir::new(), defaults).hookrig(&["run"]).exits(0);
}
