//! The two ways to play a case. Both yield a trace.

mod expand;
pub mod live;
pub mod mock;
