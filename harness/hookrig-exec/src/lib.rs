//! All that hookrig does to the machine: starting programs, opening files, making requests, and the sandbox.
//!
//! This is the only crate with unsafe code. `clippy.toml` keeps the others from doing these things themselves.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod files;
mod net;
pub mod notice;
pub mod process;
pub mod sandbox;
pub mod scratch_area;

pub use files::{copy, directory, disk, plan, repository, revision, save, walk, watch};
pub use net::{http, relay};
