//! The registry of runtimes. Each folder here holds all that is true of one runtime only. Pure.

mod adapter;
mod conventions;
mod id;
mod printed;
mod source;
mod syntax;
pub mod variables;

mod claude;
mod codex;
mod copilot;
mod gemini;

pub use adapter::{
    Adapter, Advice, DriftGrammar, Imported, Importer, Installation, Marketplaces, Mistake, Porting,
};
pub use conventions::{Conventions, ReviewClauses, TimeUnit};
pub use id::{PROPOSAL, is_proposed};

// Where several runtimes fit a project or a transcript, the earlier one is taken.
id::registry! {
    /// Claude Code plus the proposed BeforeToolSelection event.
    #[default]
    Reference => claude::REFERENCE,
    ClaudeCode => claude::CLAUDE_CODE,
    GeminiCli => gemini::Gemini,
    Codex => codex::Codex,
    CopilotCli => copilot::Copilot,
}
