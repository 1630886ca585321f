//! Gemini CLI.

use crate::engine::protocol::Runtime;

pub fn runtime() -> &'static dyn Runtime {
    todo!()
}
pub const MODEL: &str = "gemini-2.5-pro";
