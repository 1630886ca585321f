//! How long a process would have taken on an idle machine: its time on a core, and its time asleep.
//!
//! The kernel counts the first. The second is sampled, since no count of it outlives a child.

use std::time::{Duration, Instant};

use rustix::process::Pid;

use crate::process;

/// Most hooks have ended before the first look, and so cost nothing.
const INTERVAL: Duration = Duration::from_millis(40);

/// `/proc` counts processor time in steps of this length.
pub const RESOLUTION: Duration = Duration::from_millis(10);

/// The clock of one process and its descendants, which stops while they wait for a core.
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
        if self.last_look.elapsed() >= INTERVAL {
            self.look();
        }
    }

    fn look(&mut self) {
        let elapsed = self.last_look.elapsed();
        self.last_look += elapsed;
        // Processes are read one by one, so a parent can seem to wait for a child that has just ended.
        if (0..2).all(|_| process::tree::is_asleep(self.pid)) {
            self.asleep += elapsed;
        }
    }

    /// How much of the time since its start the process has spent waiting for a core.
    pub fn time_waiting(&mut self, elapsed: Duration) -> Duration {
        self.look();
        // Threads that run side by side use more time than passes. For those the kernel's own count
        // of waits is nearer, but that forgets a child which has ended.
        let unaccounted = elapsed.saturating_sub(self.read_now());
        unaccounted.max(process::tree::starved(self.pid))
    }

    /// `on_a_core` is the time for which the process and its descendants ran.
    pub fn read(&self, on_a_core: Duration) -> Duration {
        self.asleep + on_a_core
    }

    /// For a process that has not ended.
    pub fn read_now(&self) -> Duration {
        self.read(process::tree::time_on_a_core(self.pid))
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
