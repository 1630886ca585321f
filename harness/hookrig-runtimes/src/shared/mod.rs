//! What several runtimes have in common. What it means, and what a mistake in it costs, is up to each.

pub mod effects;
pub mod env_file;
pub mod grouped;
pub mod links;
pub mod plugins;
pub mod printed;
pub mod search;
pub mod source;
pub mod stdout;
pub mod variables;
