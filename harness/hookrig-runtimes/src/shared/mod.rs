//! Formats and helpers that several runtimes share. Each runtime decides what a format means, and
//! what an error in it does.

pub mod decisions;
pub mod effects;
pub mod env_file;
pub mod events;
pub mod grouped;
pub mod keys;
pub mod mcp;
pub mod mistakes;
pub mod plugins;
pub mod printed;
pub mod search;
pub mod settings;
pub mod source;
pub mod stdout;
pub mod typed;
mod value_type;
pub mod variables;
pub mod words;
