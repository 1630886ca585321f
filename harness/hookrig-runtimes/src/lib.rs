//! The agents that hookrig predicts. Each has a directory that holds all that is true of it alone.
//!
//! A runtime is an [`Adapter`], found by its [`RuntimeId`]. It gives the engine its settings, hooks and permission
//! rules, and tells [`live`] how to drive its real CLI. Like the engine, this crate touches no file, process or socket.

#![forbid(unsafe_code)]

mod adapter;
mod conventions;
mod id;
mod known_settings;
pub mod live;
pub mod shared;

mod claude;
mod codex;
mod copilot;
mod gemini;

pub use adapter::{
    Adapter, Advice, DriftGrammar, Imported, Importer, Installation, Listing, Marketplaces,
    Mistake, Porting, SettingsFile,
};
pub use conventions::{Conventions, ReviewClauses, TimeUnit};
pub use id::{PROPOSAL, PROPOSAL_HELP, is_proposed};
pub use known_settings::{KnownSettings, SettingEffect, setting_values};

// Where several runtimes fit a project or a transcript, the earlier one is taken.
id::registry! {
    /// Claude Code plus the proposed BeforeToolSelection event.
    #[default]
    Reference => claude::Claude::reference,
    ClaudeCode => claude::Claude::new,
    GeminiCli => gemini::Gemini::new,
    Codex => codex::Codex::new,
    CopilotCli => copilot::Copilot::new,
}
