//! The rows about playing cases.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::measure::Target::{AtLeast, AtMost};
use crate::measure::{HOOKRIG, ROUNDS, Run, absolute_row, compare, row, seconds, write};

const CASES: usize = 500;
const GUARD: &str = "sh hook.sh";
const GUARD_SCRIPT: &str = "read -r line; exit 0\n";
const STEP: &str = "  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed}}\n";

fn group(matcher: &str, command: &str) -> Value {
    json!([{"matcher": matcher, "hooks": [{"type": "command", "command": command}]}])
}

/// Writes a suite of equal cases, and returns the run of it.
fn suite(directory: &Path, defaults: &str, cases: usize, steps: &str) -> Run {
    let cases: String = (0..cases)
        .map(|case| format!("- name: case {case}\n  steps:\n{steps}"))
        .collect();
    let text = format!("runtime: claude-code\n{defaults}\ncases:\n{cases}");
    write(directory.join("tests/a.case.yaml"), &text);
    Run::new(directory, &[HOOKRIG, "run", "tests/a.case.yaml"])
}

/// A project with the trivial guard, and a suite for it.
fn project(directory: &Path, matcher: &str, cases: usize, steps: usize) -> Run {
    let settings = json!({"hooks": {"PreToolUse": group(matcher, GUARD)}});
    write(
        directory.join(".claude/settings.json"),
        &settings.to_string(),
    );
    write(directory.join("hook.sh"), GUARD_SCRIPT);
    suite(directory, "project: ..", cases, &STEP.repeat(steps))
}

pub fn hook_from_node_modules(directory: &Path) {
    const FEW_CASES: usize = 40;
    const HOOK: &str = "node node_modules/guard/main.js";
    let filler = "x".repeat(10_000);
    for file in 0..20_000 {
        let path = format!("node_modules/package{}/{file}.js", file % 500);
        write(directory.join(path), &filler);
    }
    write(
        directory.join("node_modules/guard/main.js"),
        "process.exit(0)",
    );
    write(directory.join(".gitignore"), "node_modules\n");
    let cases = suite(
        directory,
        &format!("project: ..\nhook: {HOOK}"),
        FEW_CASES,
        STEP,
    );
    let floor = Run::floor(directory, HOOK, FEW_CASES);
    let name = "40 cases with 200 MB of `node_modules` against their hook";
    row(name, seconds([&cases, &floor], 5), AtMost(2.0));
}

pub fn against_hook_gym(directory: &Path) {
    if Command::new("hook-gym").arg("--help").output().is_err() {
        return;
    }
    let ours = project(directory, "Bash", CASES, 1);
    let call = json!({"tool_name": "Bash", "tool_input": {"command": "ls"}});
    let cases: Vec<_> = (0..CASES)
        .map(|case| json!({"name": format!("case {case}"), "hook_event": "PreToolUse", "expect": "allowed", "event_json": call}))
        .collect();
    write(
        directory.join("gym/a.yaml"),
        &json!({"cases": cases}).to_string(),
    );
    let words = [
        "hook-gym",
        "--hooks",
        ".claude/settings.json",
        "--cases",
        "gym",
        "run",
    ];
    let peer = Run::new(directory, &words);
    let name = "hook-gym against the same cases";
    row(name, seconds([&peer, &ours], ROUNDS), AtLeast(2.0));
}

pub fn against_a_live_cli(directory: &Path) {
    const LIVE_CASES: usize = 20;
    let Ok(claude) = std::env::var("HOOKRIG_LIVE_CLAUDE") else {
        return;
    };
    let mock = project(directory, "Bash", CASES, 1);
    let shard = format!("1/{}", CASES / LIVE_CASES);
    let live = Run::new(
        directory,
        &[
            HOOKRIG, "run", "tests", "--live", &claude, "--shard", &shard,
        ],
    );
    let [live, mock] = seconds([&live, &mock], 3);
    let each = [live / LIVE_CASES as f64, mock / CASES as f64];
    row("A live case against a mock one", each, AtLeast(100.0));
}

/// Their matcher selects nothing, so that no process hides how the harness itself scales.
pub fn many_cases(directory: &Path) {
    let many = project(&directory.join("many"), "Write", 50_000, 1);
    let few = project(&directory.join("few"), "Write", 5_000, 1);
    let [many, few] = compare([&many, &few], 3);
    row(
        "50,000 cases against 5,000",
        [many.seconds, few.seconds],
        AtMost(11.0),
    );
    let memory = format!("{:.0} MB", many.megabytes);
    absolute_row(
        "Their memory",
        &memory,
        "under 300 MB",
        many.megabytes < 300.0,
    );
}

/// The rows differ only in their content, so they share one title.
pub fn many_rows(directory: &Path) {
    let listing = |rows: usize| {
        let write_step =
            |row| format!("    - {{tool: Write, input: {{file_path: a.txt, content: x{row}}}}}\n");
        let table: String = (0..rows).map(write_step).collect();
        let file = format!("{rows}.case.yaml");
        let text = format!("cases:\n- name: guard\n  table:\n    passed:\n{table}");
        write(directory.join(&file), &text);
        Run::new(directory, &[HOOKRIG, "run", "--list", &file])
    };
    let name = "Loading 20,000 rows of one title against 2,000";
    let times = seconds([&listing(20_000), &listing(2_000)], 3);
    row(name, times, AtMost(11.0));
}

pub fn many_steps(directory: &Path) {
    let long = project(&directory.join("long"), "Bash", 1, 10_000);
    let short = project(&directory.join("short"), "Bash", 1, 1_000);
    let name = "One case of 10,000 steps against 1,000";
    row(name, seconds([&long, &short], 3), AtMost(11.0));
}

pub fn large_project(directory: &Path) {
    let plain = project(&directory.join("plain"), "Bash", CASES, 1);
    let large = project(&directory.join("large"), "Bash", CASES, 1);
    for file in 0..20_000 {
        write(
            directory.join(format!("large/src{}/{file}.txt", file % 20)),
            "x",
        );
    }
    let name = "A project of 20,000 files against one of none";
    row(name, seconds([&large, &plain], ROUNDS), AtMost(1.2));
}

pub fn explain(directory: &Path) {
    project(directory, "Bash", 1, 1);
    let explain = Run::new(directory, &[HOOKRIG, "explain", "Bash", "ls"]);
    let spawn = Run::new(directory, &["sh", "-c", "sh hook.sh < /dev/null"]);
    row(
        "`explain` against one spawn",
        seconds([&explain, &spawn], 101),
        AtMost(5.0),
    );
}
