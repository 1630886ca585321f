//! The ways to play a case. Each yields a trace.

pub mod agent;
mod effects;
mod expand;
pub mod live;
pub mod mock;
