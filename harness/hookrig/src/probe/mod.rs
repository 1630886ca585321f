//! Calls and events that exercise a handler, for `audit`, `init` and `diff`. All of them are data.

mod exercise;
mod mined;
mod of_rule;
pub mod packs;
pub mod spellings;
mod title;

pub use exercise::{
    actions_for, body, call, call_for_pattern, call_to, main_text, reaching, selects, set_body,
    within, within_component,
};
pub use mined::{file_for, mined, sought_words};
pub use of_rule::calls_for_pattern;
pub use title::{plain_paths, title};
