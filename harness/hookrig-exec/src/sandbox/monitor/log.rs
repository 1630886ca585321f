//! The refusals that the monitor has recorded in the current case, and the jobs that they belong to.

use std::sync::Mutex;

use crate::scratch_area::locked;
use hookrig_core::trace::Refusal;

/// How many different refusals are kept for one job.
const MOST_PER_JOB: usize = 16;

static LOG: Mutex<Vec<Record>> = Mutex::new(Vec::new());

struct Record {
    refusal: Refusal,
    /// The process groups of the refused process and of its ancestors. Each job leads a group.
    groups: Vec<i32>,
}

pub fn record(refusal: Refusal, groups: Vec<i32>) {
    let mut log = locked(&LOG);
    let of_this_job = || log.iter().filter(|old| old.groups.last() == groups.last());
    if of_this_job().count() < MOST_PER_JOB && !of_this_job().any(|old| old.refusal == refusal) {
        log.push(Record { refusal, groups });
    }
}

/// Forgets what has turned out to be no refusal.
pub fn withdraw(is_withdrawn: impl Fn(&Refusal) -> bool) {
    locked(&LOG).retain(|record| !is_withdrawn(&record.refusal));
}

/// The refusals of the job that leads this group. They stay on record for `all_refusals`.
pub fn take_refusals_of(group: i32) -> Vec<Refusal> {
    let mut refusals = Vec::new();
    for record in locked(&LOG).iter_mut() {
        if record.groups.contains(&group) {
            // A later job may get the same id.
            record.groups.clear();
            refusals.push(record.refusal.clone());
        }
    }
    refusals
}

/// Every refusal so far, those of daemons included.
pub fn all_refusals() -> Vec<Refusal> {
    let log = locked(&LOG);
    log.iter().map(|record| record.refusal.clone()).collect()
}
