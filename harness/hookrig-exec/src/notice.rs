//! What the user has to know about this machine, said once in a run.

use std::collections::BTreeSet;
use std::io::Write;
use std::sync::{Mutex, PoisonError};

use hookrig_core::text::inert;

static SAID: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

/// It goes to stderr, since stdout may hold a report.
pub fn say_once(text: &str) {
    let mut said = SAID.lock().unwrap_or_else(PoisonError::into_inner);
    if said.insert(text.into()) {
        // With stderr closed there is nobody to tell.
        let _ = writeln!(std::io::stderr(), "note: {}", inert(text));
    }
}
