//! The rules that runtimes share. Pure: no files, clock, environment or tokio.

pub mod answer;
pub mod conversation;
pub mod host;
pub mod matcher;
pub mod protocol;
pub mod rule;
pub mod situation;
