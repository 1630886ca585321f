//! The one door to the machine: every program that hookrig starts, and every file that it opens.
//!
//! docs/safety.md lists what goes through it, and `tests/door.rs` keeps other code from going around.

pub mod arena;
pub mod copy;
pub mod disk;
pub mod family;
pub mod folder;
pub mod http;
pub mod interrupt;
pub mod launcher;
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
