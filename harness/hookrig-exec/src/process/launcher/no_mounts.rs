//! What stands for `mounts.rs` on a system without mount namespaces.

use std::io;
use std::path::{Path, PathBuf};

use super::{MountChange, Mounts};

pub fn enter(_scratch: &Path, _wanted: &Mounts) -> io::Result<()> {
    Err(io::Error::other("this system has no mount namespaces"))
}

pub fn leave_other_cases(_scratch: &Path, _is_needed: &dyn Fn(&Path) -> bool) -> io::Result<()> {
    Ok(())
}

pub fn mount_points() -> Vec<PathBuf> {
    Vec::new()
}

pub fn change(_change: &MountChange) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
