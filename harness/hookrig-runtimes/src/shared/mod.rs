//! What several runtimes have in common. What it means, and what a mistake in it costs, is up to each.

pub mod env_file;
pub mod grouped;
pub mod links;
pub mod printed;
pub mod source;
pub mod stdout;
pub mod variables;
