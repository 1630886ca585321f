//! What stands for `namespaces.rs` on a system that has none.

use std::io;
use std::os::fd::OwnedFd;

use crate::sandbox::Mount;

pub fn new_network() -> io::Result<OwnedFd> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn enter(
    _mounts: &[Mount],
    _hides_processes: bool,
    _network: Option<OwnedFd>,
) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
