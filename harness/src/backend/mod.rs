//! The two ways to play a case. Both yield a trace.

pub mod live;
pub mod mock;
