//! The harness outlasts whatever it tests.

use std::fs;
use std::process::Stdio;
use std::time::Duration;

use rstest::rstest;
use serde_json::json;

use crate::support::{BINARY, Ran, TestDir, one_call};

fn is_alive(pid: &str) -> bool {
    Ran::of(std::process::Command::new("sh").args(["-c", &format!("kill -0 {pid}")])).code
        == Some(0)
}

#[rstest]
#[case::floods_stdout("head -c 200000000 /dev/zero; exit 2", "denied")]
#[case::floods_for_ever("yes >&2", "allowed")]
#[case::ignores_sigterm("trap '' TERM; sleep 60", "allowed")]
#[case::holds_its_pipes("sleep 60 & exit 2", "denied")]
#[case::dies("kill -9 $$", "allowed")]
#[case::deletes_its_directories(r#"rm -rf "$CLAUDE_PROJECT_DIR" "$HOME"; exit 2"#, "denied")]
#[case::locks_its_directories("mkdir -p a/b; chmod 0 a/b a .; exit 2", "denied")]
#[case::reads_the_terminal("read -r line < /dev/tty; exit 0", "allowed")]
#[case::prints_invalid_utf8(r"printf '\377\376' >&2; exit 2", "denied")]
fn a_hostile_hook_gives_a_result_and_harms_no_other_case(
    #[case] command: &str,
    #[case] outcome: &str,
) {
    let step = |outcome: &str| json!([{"tool": "Bash", "input": {"command": "ls"}, "expect": {"outcome": outcome}}]);
    let timeout = if outcome == "denied" { 60 } else { 1 };
    let hostile = json!({"name": "hostile", "strict": false, "hook": {"command": command, "timeout": timeout}, "steps": step(outcome)});
    let dir = TestDir::new();
    dir.write(
        "a.case.json",
        &json!({"cases": [hostile, {"name": "sound", "hook": "exit 2", "steps": step("denied")}]})
            .to_string(),
    );
    dir.hookrig(&["run"]).exits(0).says("2 passed");
    assert_eq!(fs::read_dir(dir.tmp()).unwrap().count(), 0);
}

#[test]
fn a_hook_need_not_read_a_large_payload() {
    let step = json!({"tool": "Write", "input": {"file_path": "a", "content": "x".repeat(10 << 20)}, "expect": {"outcome": "denied"}});
    TestDir::new()
        .write(
            "a.case.json",
            &json!({"hook": "exit 2", "cases": [{"name": "a", "steps": [step]}]}).to_string(),
        )
        .hookrig(&["run"])
        .exits(0);
}

#[hookrig_test_macros::needs(linux)]
#[test]
fn a_daemon_does_not_outlive_the_run() {
    let dir = TestDir::new();
    let hook = "setsid sh -c 'echo $$ > {{suite}}/pid; exec sleep 60' >/dev/null 2>&1 & until [ -s {{suite}}/pid ]; do sleep 0.01; done";
    dir.write("a.case.yaml", &one_call(hook, "outcome: allowed"))
        .hookrig(&["run", "--no-sandbox"])
        .exits(0);
    assert!(!is_alive(&dir.read("pid")));
}

#[test]
fn an_interrupt_leaves_no_process_no_directory_and_no_half_blessed_file() {
    let (dir, suite) = (
        TestDir::new(),
        one_call("echo $$ > {{suite}}/pid; exec sleep 60", "outcome: denied"),
    );
    let mut child = dir
        .write("a.case.yaml", &suite)
        .command(&["run", "--bless", "--no-sandbox"])
        .spawn()
        .unwrap();
    while fs::read(dir.path("pid")).unwrap_or_default().is_empty() {
        std::thread::sleep(Duration::from_millis(10));
    }
    Ran::of(
        dir.program("sh")
            .args(["-c", &format!("kill -INT {}", child.id())]),
    )
    .exits(0);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    // Without /proc, a supervisor kills its hooks once it sees that hookrig has gone.
    let tries = if crate::support::is_on_linux() {
        0
    } else {
        500
    };
    for _ in (0..tries).take_while(|_| is_alive(&dir.read("pid"))) {
        std::thread::sleep(Duration::from_millis(10));
    }
    assert!(!is_alive(&dir.read("pid")));
    assert_eq!(
        (
            fs::read_dir(dir.tmp()).unwrap().count(),
            dir.read("a.case.yaml")
        ),
        (0, suite)
    );
}

#[test]
fn a_suite_runs_with_few_open_files() {
    let cases: Vec<_> = (0..150)
        .map(|name| json!({"name": name.to_string()}))
        .collect();
    let suite = json!({"hook": "sleep 0.1; exit 2", "steps": [{"tool": "Bash", "input": {"command": "ls"}, "expect": {"outcome": "denied"}}], "cases": cases});
    let dir = TestDir::new();
    dir.write("a.case.json", &suite.to_string());
    Ran::of(
        dir.program("sh")
            .args(["-c", r#"ulimit -n 256; exec "$0" run --jobs 150"#, BINARY]),
    )
    .exits(0)
    .says("150 passed");
}

#[test]
fn a_closed_stdout_is_an_error_message() {
    let (dir, (reader, writer)) = (TestDir::new(), std::io::pipe().unwrap());
    drop(reader);
    dir.write("a.case.yaml", &one_call("exit 0", "outcome: allowed"));
    Ran::of(dir.command(&["run"]).stdout(Stdio::from(writer)))
        .exits(2)
        .says("cannot write to stdout");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error_message() {
    let dir = TestDir::new();
    dir.write("a.case.yaml", &one_call("exit 0", "outcome: allowed"));
    Ran::of(
        dir.command(&["run"])
            .stdout(fs::File::create("/dev/full").unwrap()),
    )
    .exits(2)
    .says("No space left");
}

#[test]
fn a_runaway_matcher_hangs_neither_run_nor_lint() {
    let dir = TestDir::new();
    dir.wire("PreToolUse", "^(.*)*(.*)*(.*)*X$", "exit 2");
    dir.write(
        "a.case.yaml",
        "project: .\ncases: [{name: a, steps: [{tool: mcp__memory__read_the_graph, expect: {outcome: denied}}]}]",
    );
    dir.hookrig(&["run"]).exits(1).says("went past the limits");
    dir.hookrig(&["lint"]).says("went past the limits");
}
