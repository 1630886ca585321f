//! The processes that descend from this one: watching them, and ending them.
//!
//! What reads `/proc` finds nothing on other systems, where only process groups are ended.

use std::fs;
use std::time::Duration;

/// Makes a daemon that a hook leaves behind a child of this process, where `sweep` finds it.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    // SAFETY: it sets a flag of this process, and takes no pointer.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1);
    }
}

fn children(pid: u32) -> Vec<u32> {
    let threads = fs::read_dir(format!("/proc/{pid}/task"))
        .into_iter()
        .flatten()
        .flatten();
    let lists =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok());
    lists
        .flat_map(|list| Vec::from_iter(list.split_whitespace().flat_map(str::parse)))
        .collect()
}

/// The process and all of its descendants.
fn tree(pid: u32) -> Vec<u32> {
    let mut all = vec![pid];
    let mut next = 0;
    while let Some(&pid) = all.get(next) {
        all.extend(children(pid));
        next += 1;
    }
    all
}

/// Whether a process that a hook left behind may still be running. Orphans go to the main thread.
pub fn may_have_orphans() -> bool {
    !fs::read(format!("/proc/self/task/{}/children", std::process::id()))
        .is_ok_and(|children| children.is_empty())
}

/// How many descendants are using a core, or waiting for one.
pub fn busy() -> usize {
    let is_busy = |pid: &&u32| {
        let stat = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
        stat.rsplit_once(") ")
            .is_some_and(|(_, fields)| fields.starts_with(['R', 'D']))
    };
    tree(std::process::id())[1..].iter().filter(is_busy).count()
}

/// The longest that the process, or a descendant, has been kept waiting for a core.
pub fn starved(pid: u32) -> Duration {
    let waited = |pid: u32| {
        fs::read_to_string(format!("/proc/{pid}/schedstat"))
            .ok()?
            .split(' ')
            .nth(1)?
            .parse()
            .ok()
    };
    Duration::from_nanos(tree(pid).into_iter().filter_map(waited).max().unwrap_or(0))
}

/// Kills every descendant, and returns whether there was one.
pub fn sweep() -> bool {
    // A killed child's own children become ours. The bound is for one that cannot be killed.
    let generations = (0..100)
        .map(|_| children(std::process::id()))
        .take_while(|left| !left.is_empty());
    generations
        .flatten()
        .map(|pid| end(pid.cast_signed()))
        .count()
        > 0
}

/// Kills a process, or a group if the id is negative, and waits for those that are children of this one.
fn end(id: i32) {
    // SAFETY: neither call is given a pointer to write through.
    unsafe {
        while libc::kill(id, libc::SIGKILL) == 0 && libc::waitpid(id, std::ptr::null_mut(), 0) > 0 {
        }
    }
}

/// A process group, which is killed when this is dropped.
#[derive(Debug)]
pub struct Group(pub u32);

impl Group {
    /// Itself while it has members. Once it has none its id may go to a stranger, so it is let go.
    pub fn if_alive(self) -> Option<Self> {
        // SAFETY: signal 0 only asks whether the group exists.
        if unsafe { libc::kill(-self.0.cast_signed(), 0) } == 0 {
            return Some(self);
        }
        std::mem::forget(self);
        None
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        end(-self.0.cast_signed());
    }
}
