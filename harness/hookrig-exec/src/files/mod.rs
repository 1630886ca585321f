//! Reading, copying and saving files.

pub mod copy;
pub mod disk;
pub mod folder;
pub mod plan;
pub mod repository;
pub mod revision;
pub mod save;
pub mod walk;
pub mod watch;
