//! The processes that descend from this one: watching them, and ending them.
//!
//! What reads `/proc` finds nothing on other systems, where only process groups are ended.

use std::fs;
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

fn children(pid: u32) -> Vec<u32> {
    let Ok(threads) = fs::read_dir(format!("/proc/{pid}/task")) else {
        return Vec::new();
    };
    let mut children = Vec::new();
    for thread in threads.flatten() {
        let list = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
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

fn is_busy(pid: u32) -> bool {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
    // The state follows the program's name, which is in parentheses.
    stat.rsplit_once(") ")
        .is_some_and(|(_, fields)| fields.starts_with(['R', 'D']))
}

/// The longest that the process, or a descendant, has been kept waiting for a core.
pub fn starved(pid: u32) -> Duration {
    let waits = tree(pid).into_iter().filter_map(nanoseconds_waited);
    Duration::from_nanos(waits.max().unwrap_or(0))
}

fn nanoseconds_waited(pid: u32) -> Option<u64> {
    let counters = fs::read_to_string(format!("/proc/{pid}/schedstat")).ok()?;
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
