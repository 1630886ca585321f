//! How long a process would have taken on an idle machine: its time on a core, and its time asleep.
//!
//! The kernel counts the first. The second is sampled, since no count of it outlives a child.

use std::time::{Duration, Instant};

use rustix::process::Pid;

use crate::family;

/// Most hooks have ended before the first look, and so cost nothing.
const INTERVAL: Duration = Duration::from_millis(40);

pub struct Stopwatch {
    pid: u32,
    last_look: Instant,
    asleep: Duration,
}

impl Stopwatch {
    pub fn start(pid: Pid) -> Self {
        Self {
            pid: pid.as_raw_pid().cast_unsigned(),
            last_look: Instant::now(),
            asleep: Duration::ZERO,
        }
    }

    pub fn until_next_look(&self) -> Duration {
        INTERVAL.saturating_sub(self.last_look.elapsed())
    }

    pub fn look_if_due(&mut self) {
        let elapsed = self.last_look.elapsed();
        if elapsed < INTERVAL {
            return;
        }
        self.last_look += elapsed;
        if family::is_asleep(self.pid) {
            self.asleep += elapsed;
        }
    }

    /// `on_a_core` is the time for which the process and its descendants ran.
    pub fn read(&self, on_a_core: Duration) -> Duration {
        self.asleep + on_a_core
    }

    /// For a process that has not ended.
    pub fn read_now(&self) -> Duration {
        self.read(family::time_on_a_core(self.pid))
    }
}

/// How long the children that this process has waited for ran, with their own children.
pub fn time_of_ended_children() -> Duration {
    // SAFETY: all zeros is a valid `rusage`, and the pointer is to that live value.
    let usage = unsafe {
        let mut usage = std::mem::zeroed::<libc::rusage>();
        libc::getrusage(libc::RUSAGE_CHILDREN, &raw mut usage);
        usage
    };
    duration(usage.ru_utime) + duration(usage.ru_stime)
}

fn duration(time: libc::timeval) -> Duration {
    let seconds = u64::try_from(time.tv_sec).unwrap_or(0);
    Duration::from_secs(seconds) + Duration::from_micros(u64::try_from(time.tv_usec).unwrap_or(0))
}
