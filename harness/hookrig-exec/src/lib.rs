//! All that hookrig does to the machine: starting programs, opening files, making requests, and the sandbox.
//!
//! This is the only crate with unsafe code. `clippy.toml` keeps the others from doing these things themselves.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

pub mod arena;
pub mod copy;
pub mod disk;
pub mod family;
pub mod folder;
pub mod http;
pub mod interrupt;
pub mod launcher;
pub mod monitor;
pub mod notice;
pub mod plan;
pub mod process;
pub mod relay;
pub mod repository;
pub mod revision;
pub mod sandbox;
pub mod save;
pub mod streams;
pub mod walk;
