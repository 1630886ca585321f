//! Calls and events that exercise a handler, for `audit` and `init`.

mod exercise;
mod mined;
pub mod packs;
pub mod spellings;

pub use exercise::{call, ordinary, steps_for};
pub use mined::mined;
