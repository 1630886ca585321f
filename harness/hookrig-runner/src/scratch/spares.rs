//! The directories of cases that have ended, restored for the next case of the same template.

use std::sync::{Arc, Mutex};

use super::template::Template;
use super::tree::Instance;
use crate::suite::pace;
use hookrig_exec::process;
use hookrig_exec::scratch_area::{Root, locked};

/// The most recently used is last.
static SPARES: Mutex<Vec<Spare>> = Mutex::new(Vec::new());

/// A root that holds a copy of a template.
pub struct Spare {
    pub root: Root,
    pub project: Instance,
    pub home: Instance,
    /// It has to outlive the root, where it may be mounted.
    pub template: Arc<Template>,
}

/// One whose project has a directory of this name.
pub fn take(template: &Arc<Template>, project_name: &str) -> Option<Spare> {
    let fits = |spare: &Spare| {
        Arc::ptr_eq(&spare.template, template) && spare.project.path.ends_with(project_name)
    };
    let mut spares = locked(&SPARES);
    let index = spares.iter().rposition(fits)?;
    Some(spares.remove(index))
}

pub fn keep(spare: Spare) {
    // Each may hold a process, and two open files.
    let most = (2 * pace::cores()).min(process::capacity() / 2).max(1);
    let mut spares = locked(&SPARES);
    spares.push(spare);
    let oldest = (spares.len() > most).then(|| spares.remove(0));
    // Removing its files must not hold other cases up.
    drop(spares);
    drop(oldest);
}

pub fn forget_all() {
    locked(&SPARES).clear();
}
