//! Syntax that several runtimes share. What it means, and what a fault in it costs, is up to each.

pub mod grouped;
pub mod stdout;
