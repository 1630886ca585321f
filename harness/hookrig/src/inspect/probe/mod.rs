//! Calls and events that exercise a handler, for `audit`, `init` and `diff`. All of them are data.

mod keywords;
mod of_rule;
mod ordinary;
pub mod packs;
mod patterns;
pub mod spellings;
mod title;
mod translate;

pub use keywords::{file_for, is_worth_sending, keywords, subjects_for};
pub use of_rule::{calls_for_pattern, calls_for_rule};
pub use ordinary::{
    actions_for, body, call, call_to, main_text, reaching, selects, set_body, within,
};
pub use patterns::TextPattern;
pub use title::{plain_paths, title};
pub use translate::translate;
