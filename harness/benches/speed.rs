//! Measures hookrig against its speed targets, side by side in one run: `cargo bench`.
//!
//! `hook-gym` on PATH, and a Claude Code binary in HOOKRIG_LIVE_CLAUDE, each add a row.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

const HOOKRIG: &str = env!("CARGO_BIN_EXE_hookrig");
const CASES: usize = 500;
const LIVE_CASES: usize = 20;
const ROUNDS: usize = 9;
const STEP: &str = "  - {tool: Bash, input: {command: ls}, expect: {outcome: allowed}}\n";

#[derive(Clone, Copy)]
struct Cost {
    seconds: f64,
    megabytes: f64,
}

struct Run {
    folder: PathBuf,
    words: Vec<String>,
}

impl Run {
    fn new(folder: &Path, words: &[&str]) -> Self {
        Self {
            folder: folder.into(),
            words: words.iter().map(ToString::to_string).collect(),
        }
    }

    fn once(&self) -> Cost {
        let started = Instant::now();
        let pid = Command::new(&self.words[0])
            .args(&self.words[1..])
            .current_dir(&self.folder)
            .stdout(Stdio::null())
            .spawn()
            .map(|child| child.id());
        // SAFETY: both pointers are to live values, and all zeros is a valid `rusage`.
        let (status, usage) = unsafe {
            let (mut status, mut usage) = (0, std::mem::zeroed::<libc::rusage>());
            libc::wait4(
                pid.expect("it starts").cast_signed(),
                &raw mut status,
                0,
                &raw mut usage,
            );
            (status, usage)
        };
        assert_eq!(status, 0, "{:?} failed", self.words);
        let unit = if cfg!(target_os = "macos") { 1e6 } else { 1e3 };
        Cost {
            seconds: started.elapsed().as_secs_f64(),
            megabytes: usage.ru_maxrss as f64 / unit,
        }
    }
}

/// The median of each. They take turns, so that a change in the machine's load meets both.
fn compare(runs: [&Run; 2], rounds: usize) -> [Cost; 2] {
    let rounds: Vec<_> = (0..rounds).map(|_| runs.map(Run::once)).collect();
    [0, 1].map(|side| {
        let mut costs: Vec<_> = rounds.iter().map(|round| round[side]).collect();
        costs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        costs[costs.len() / 2]
    })
}

fn write(path: PathBuf, text: &str) {
    fs::create_dir_all(path.parent().expect("it has a folder"))
        .and_then(|()| fs::write(path, text))
        .expect("it can be written");
}

/// A project with the trivial hook, and a suite for it.
fn project(folder: PathBuf, matcher: &str, cases: usize, steps: usize) -> Run {
    let settings = serde_json::json!({"hooks": {"PreToolUse": [{"matcher": matcher, "hooks": [{"type": "command", "command": "sh hook.sh"}]}]}});
    write(folder.join(".claude/settings.json"), &settings.to_string());
    write(folder.join("hook.sh"), "read -r line; exit 0\n");
    let suite: String = (0..cases)
        .map(|case| format!("- name: case {case}\n  steps:\n{}", STEP.repeat(steps)))
        .collect();
    write(
        folder.join("tests/a.case.yaml"),
        &format!("runtime: claude-code\nproject: ..\ncases:\n{suite}"),
    );
    Run::new(&folder, &[HOOKRIG, "run", "tests/a.case.yaml"])
}

fn row(name: &str, [a, b]: [f64; 2], target: &str, holds: impl Fn(f64) -> bool) {
    let verdict = if holds(a / b) { "yes" } else { "NO" };
    println!(
        "| {name} | {:.1} ms | {:.1} ms | {:.2} | {target} | {verdict} |",
        a * 1e3,
        b * 1e3,
        a / b
    );
}

fn main() {
    let root = tempfile::tempdir().expect("a temporary folder");
    let (at, cores) = (
        |name: &str| root.path().join(name),
        std::thread::available_parallelism().map_or(1, usize::from),
    );
    let seconds = |runs: [&Run; 2], rounds| compare(runs, rounds).map(|cost| cost.seconds);
    println!("| A against B | A | B | A / B | Target | Holds |\n|---|---|---|---|---|---|");

    let plain = project(at("plain"), "Bash", CASES, 1);
    let floor = Run::new(
        &plain.folder,
        &[
            "sh",
            "-c",
            &format!("seq {CASES} | xargs -P {cores} -I _ sh -c 'sh hook.sh'"),
        ],
    );
    row(
        "500 cases against the floor",
        seconds([&plain, &floor], ROUNDS),
        "at most 1.5",
        |ratio| ratio <= 1.5,
    );

    let peer = Run::new(
        &plain.folder,
        &[
            "hook-gym",
            "--hooks",
            ".claude/settings.json",
            "--cases",
            "gym",
            "run",
        ],
    );
    if Command::new("hook-gym").arg("--help").output().is_ok() {
        let case = |case| {
            format!(
                "- {{name: case {case}, hook_event: PreToolUse, expect: allowed, event_json: {{tool_name: Bash, tool_input: {{command: ls}}}}}}\n"
            )
        };
        write(
            plain.folder.join("gym/a.yaml"),
            &format!("cases:\n{}", (0..CASES).map(case).collect::<String>()),
        );
        row(
            "hook-gym against the same cases",
            seconds([&peer, &plain], ROUNDS),
            "at least 2",
            |ratio| ratio >= 2.0,
        );
    }
    if let Ok(claude) = std::env::var("HOOKRIG_LIVE_CLAUDE") {
        let live = Run::new(
            &plain.folder,
            &[
                HOOKRIG,
                "run",
                "tests",
                "--live",
                &claude,
                "--shard",
                &format!("1/{}", CASES / LIVE_CASES),
            ],
        );
        let [live, mock] = seconds([&live, &plain], 3);
        row(
            "a live case against a mock one",
            [live / LIVE_CASES as f64, mock / CASES as f64],
            "at least 100",
            |ratio| ratio >= 100.0,
        );
    }

    let [many, few] = compare(
        [
            &project(at("many"), "Write", 50_000, 1),
            &project(at("few"), "Write", 5_000, 1),
        ],
        3,
    );
    let name = format!("50,000 cases ({:.0} MB) against 5,000", many.megabytes);
    row(
        &name,
        [many.seconds, few.seconds],
        "at most 11, under 300 MB",
        |ratio| ratio <= 11.0 && many.megabytes < 300.0,
    );
    let (long, short) = (
        project(at("long"), "Bash", 1, 10_000),
        project(at("short"), "Bash", 1, 1_000),
    );
    row(
        "10,000 steps against 1,000",
        seconds([&long, &short], 3),
        "at most 11",
        |ratio| ratio <= 11.0,
    );

    let large = project(at("large"), "Bash", CASES, 1);
    (0..20_000).for_each(|file| {
        write(
            large.folder.join(format!("src{}/{file}.txt", file % 20)),
            "x",
        )
    });
    row(
        "a project of 20,000 files against one of none",
        seconds([&large, &plain], ROUNDS),
        "at most 1.2",
        |ratio| ratio <= 1.2,
    );

    let explain = Run::new(&plain.folder, &[HOOKRIG, "explain", "Bash", "ls"]);
    let spawn = Run::new(&plain.folder, &["sh", "-c", "sh hook.sh < /dev/null"]);
    row(
        "`explain` against one spawn",
        seconds([&explain, &spawn], 101),
        "at most 5",
        |ratio| ratio <= 5.0,
    );
}
