//! Calls and events that exercise a handler, for `audit`, `init` and `diff`. All of them are data.

mod examples;
#[allow(dead_code, reason = "audit uses the rest next")]
mod exercise;
mod mined;
pub mod packs;
pub mod spellings;

#[allow(unused_imports, reason = "audit uses the rest next")]
pub use exercise::{
    actions_for, body, call, call_for_pattern, call_to, main_text, ordinary, reaching, selects,
    set_body, steps_for, within_component,
};
#[allow(unused_imports, reason = "audit uses the rest next")]
pub use mined::{file_for, mined, sought_words};
