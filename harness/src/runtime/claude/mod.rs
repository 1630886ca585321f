//! Claude Code, and the reference runtime that adds BeforeToolSelection to it.

pub mod bash;
pub mod permission;
pub mod settings;
pub mod tools;
