//! What differs between runtimes: payloads out, answers in, tools, modes and settings. Pure.

pub mod claude;
pub mod gemini;
mod printed;
pub mod variables;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::engine::protocol::Runtime;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, clap::ValueEnum,
)]
#[serde(rename_all = "kebab-case")]
pub enum RuntimeId {
    /// Claude Code plus the proposed BeforeToolSelection event.
    #[default]
    Reference,
    ClaudeCode,
    GeminiCli,
}

impl RuntimeId {
    pub fn runtime(self) -> &'static dyn Runtime {
        match self {
            Self::Reference => &claude::REFERENCE,
            Self::ClaudeCode => &claude::CLAUDE_CODE,
            Self::GeminiCli => &gemini::Gemini,
        }
    }
}

impl std::fmt::Display for RuntimeId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}

/// Whether the event exists only in the reference runtime.
pub fn is_proposed(event: &str) -> bool {
    claude::REFERENCE
        .event(event)
        .is_some_and(|event| event.proposed)
}
