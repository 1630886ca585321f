//! The two ways to play a case. Both yield a trace.

mod effects;
mod expand;
pub mod live;
pub mod mock;
