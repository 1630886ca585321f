//! The monitor on a system that has no seccomp, where nothing is observed.

use std::io;

use crate::sandbox::Restrictions;
use hookrig_core::trace::Refusal;
use hookrig_core::trace::RunActivity;

pub fn start(_restrictions: Restrictions) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn take_refusals_of(_group: i32) -> Vec<Refusal> {
    Vec::new()
}

pub fn all_refusals() -> Vec<Refusal> {
    Vec::new()
}

pub fn take_activity_of(_group: i32) -> Option<RunActivity> {
    None
}

pub fn take_all_activity() -> Vec<RunActivity> {
    Vec::new()
}

pub fn begin_case() {}
