//! Reading, copying and saving files.

pub mod copy;
pub mod directory;
pub mod disk;
pub mod plan;
pub mod repository;
pub mod revision;
pub mod save;
pub(crate) mod snapshot;
pub mod walk;
pub mod watch;
