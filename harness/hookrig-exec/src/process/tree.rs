//! The processes that descend from this one: watching them, and ending them.
//!
//! What reads `/proc` finds nothing on other systems, where only process groups are ended.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};

/// A bound for the sake of a process that cannot be killed.
const MOST_GENERATIONS: usize = 100;

/// Makes a daemon that a descendant leaves behind a child of this process, where `sweep` finds it.
pub fn adopt_orphans() {
    // It fails only on a kernel too old to run the rest of this program.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
}

/// The directory in /proc of each thread of a process.
fn threads(pid: u32) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(format!("/proc/{pid}/task"))
        .into_iter()
        .flatten();
    entries.flatten().map(|thread| thread.path())
}

fn children(pid: u32) -> Vec<u32> {
    let mut children = Vec::new();
    for thread in threads(pid) {
        let list = fs::read_to_string(thread.join("children")).unwrap_or_default();
        children.extend(list.split_whitespace().flat_map(str::parse::<u32>));
    }
    children
}

/// The process and all of its descendants, parents first.
fn tree(pid: u32) -> Vec<u32> {
    let mut all = vec![pid];
    let mut next = 0;
    while let Some(&pid) = all.get(next) {
        all.extend(children(pid));
        next += 1;
    }
    all
}

/// How many descendants are using a core, or waiting for one.
pub fn busy() -> usize {
    let descendants = tree(std::process::id()).into_iter().skip(1);
    descendants.filter(|pid| is_busy(*pid)).count()
}

/// Whether neither the process nor any descendant wants a core or the disk.
pub fn is_asleep(pid: u32) -> bool {
    // Without /proc nothing seems busy, so all time counts as the process's own.
    !tree(pid).into_iter().any(is_busy)
}

fn is_busy(pid: u32) -> bool {
    threads(pid).any(|thread| status(&thread).starts_with(['R', 'D']))
}

/// The fields of `stat` that follow the program's name. The first is the state.
fn status(directory: &Path) -> String {
    let stat = fs::read_to_string(directory.join("stat")).unwrap_or_default();
    stat.rsplit_once(") ")
        .map_or("", |(_, fields)| fields)
        .into()
}

/// How long the process and its descendants have run, those that have ended included.
pub fn time_on_a_core(pid: u32) -> Duration {
    // Four fields of `stat` count that, in hundredths of a second.
    const FIRST_TIME: usize = 11;
    let mut hundredths = 0;
    for pid in tree(pid) {
        let status = status(Path::new(&format!("/proc/{pid}")));
        let times = status.split(' ').skip(FIRST_TIME).take(4);
        hundredths += times.flat_map(str::parse::<u64>).sum::<u64>();
    }
    Duration::from_millis(10 * hundredths)
}

/// The longest that a thread of the process, or of a descendant, has been kept waiting for a core.
pub fn starved(pid: u32) -> Duration {
    let waits = tree(pid)
        .into_iter()
        .flat_map(threads)
        .filter_map(nanoseconds_waited);
    Duration::from_nanos(waits.max().unwrap_or(0))
}

/// The longest that any process started from this one has been kept waiting for a core.
pub fn starved_descendants() -> Duration {
    let waits = children(std::process::id()).into_iter().map(starved);
    waits.max().unwrap_or_default()
}

fn nanoseconds_waited(thread: PathBuf) -> Option<u64> {
    let counters = fs::read_to_string(thread.join("schedstat")).ok()?;
    counters.split(' ').nth(1)?.parse().ok()
}

/// Kills every descendant, and waits for it to be gone.
pub fn sweep() {
    // A killed child's own children become ours, and are the next generation.
    for _ in 0..MOST_GENERATIONS {
        let children = children(std::process::id());
        let children: Vec<_> = children
            .into_iter()
            .filter_map(|pid| Pid::from_raw(pid.cast_signed()))
            .collect();
        if children.is_empty() {
            return;
        }
        let killed: Vec<_> = children
            .into_iter()
            .filter(|child| kill_process(*child, Signal::KILL).is_ok())
            .collect();
        for child in killed {
            // An error means that somebody else has waited for it.
            let _ = waitpid(Some(child), WaitOptions::empty());
        }
    }
}
