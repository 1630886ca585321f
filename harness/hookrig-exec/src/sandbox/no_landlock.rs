//! What stands for `landlock.rs` on a system that is not Linux.

use std::io;

use super::Limits;

pub fn is_usable(_is_strict: bool) -> bool {
    false
}

pub fn gaps(_has_namespaces: bool) -> Vec<&'static str> {
    Vec::new()
}

pub fn impose(_limits: &Limits) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
