//! Gemini CLI.

use crate::engine::protocol::Runtime;

pub fn runtime() -> &'static dyn Runtime {
    todo!()
}
