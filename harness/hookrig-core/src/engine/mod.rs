//! The rules that runtimes share. Pure: no files, clock, environment or tokio.

pub mod answer;
pub mod conversation;
pub mod failure;
pub mod host;
pub mod mutation;
pub mod path;
pub mod progress;
pub mod protocol;
pub mod session;
pub mod shape;
pub mod source;
pub mod state;
pub mod tool;
