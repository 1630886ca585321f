//! Timing two commands side by side, and printing the row.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

pub const HOOKRIG: &str = env!("CARGO_BIN_EXE_hookrig");
pub const ROUNDS: usize = 9;

/// All that either side inherits. hookrig keeps the rest from hooks, so one such as cargo's
/// `LD_LIBRARY_PATH` would slow the floor alone.
const VARIABLES: [&str; 3] = ["PATH", "HOME", "TMPDIR"];

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    /// The peak resident size.
    pub megabytes: f64,
}

pub struct Run {
    directory: PathBuf,
    words: Vec<String>,
}

/// A bound on A / B.
#[derive(Clone, Copy)]
pub enum Target {
    AtMost(f64),
    AtLeast(f64),
}

impl Run {
    pub fn new(directory: &Path, words: &[&str]) -> Self {
        Self {
            directory: directory.into(),
            words: words.iter().map(ToString::to_string).collect(),
        }
    }

    /// The least that any harness could do: start this shell command so many times, on every core.
    pub fn floor(directory: &Path, command: &str, times: usize) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let script = format!("seq {times} | xargs -P {cores} -I @ sh -c '{command}'");
        Self::new(directory, &["sh", "-c", &script])
    }

    pub fn once(&self) -> Cost {
        let started = Instant::now();
        let pid = Command::new(&self.words[0])
            .args(&self.words[1..])
            .current_dir(&self.directory)
            .env_clear()
            .envs(std::env::vars().filter(|(name, _)| VARIABLES.contains(&name.as_str())))
            .stdout(Stdio::null())
            .spawn()
            .map(|child| child.id().cast_signed())
            .expect("it starts");
        let mut status = 0;
        // SAFETY: both pointers are to live values, and all zeros is a valid `rusage`.
        let usage = unsafe {
            let mut usage = std::mem::zeroed::<libc::rusage>();
            libc::wait4(pid, &raw mut status, 0, &raw mut usage);
            usage
        };
        assert_eq!(status, 0, "{:?} failed", self.words);
        let in_a_megabyte = if cfg!(target_os = "macos") { 1e6 } else { 1e3 };
        Cost {
            seconds: started.elapsed().as_secs_f64(),
            megabytes: usage.ru_maxrss as f64 / in_a_megabyte,
        }
    }
}

/// The median of each. They take turns, so that a change in the machine's load meets both.
pub fn compare(runs: [&Run; 2], rounds: usize) -> [Cost; 2] {
    let rounds: Vec<_> = (0..rounds).map(|_| runs.map(Run::once)).collect();
    [0, 1].map(|side| {
        let mut costs: Vec<_> = rounds.iter().map(|round| round[side]).collect();
        costs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        costs[costs.len() / 2]
    })
}

pub fn seconds(runs: [&Run; 2], rounds: usize) -> [f64; 2] {
    compare(runs, rounds).map(|cost| cost.seconds)
}

pub fn row(name: &str, [a, b]: [f64; 2], target: Target) {
    let ratio = a / b;
    let (bound, holds) = match target {
        Target::AtMost(most) => (format!("at most {most}"), ratio <= most),
        Target::AtLeast(least) => (format!("at least {least}"), ratio >= least),
    };
    let (a, b) = (a * 1e3, b * 1e3);
    let holds = verdict(holds);
    println!("| {name} | {a:.1} ms | {b:.1} ms | {ratio:.2} | {bound} | {holds} |");
}

/// A row for a bound on one figure.
pub fn absolute_row(name: &str, figure: &str, target: &str, holds: bool) {
    println!("| {name} | {figure} | | | {target} | {} |", verdict(holds));
}

fn verdict(holds: bool) -> &'static str {
    if holds { "yes" } else { "NO" }
}

pub fn write(path: PathBuf, text: &str) {
    fs::create_dir_all(path.parent().expect("it has a directory"))
        .and_then(|()| fs::write(path, text))
        .expect("it can be written");
}
