//! What stands for `landlock.rs` on a system that is not Linux.

use std::io;

use super::Confinement;

pub fn is_usable() -> bool {
    false
}

pub fn confines_unix_sockets() -> bool {
    false
}

pub fn gaps() -> Vec<&'static str> {
    Vec::new()
}

pub fn enter(_confinement: &Confinement) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn complete_bubblewrap() -> io::Result<()> {
    Ok(())
}
