//! How Gemini CLI's loop differs in a terminal (gemini.interactive).

use super::profile;
use hookrig_core::engine::protocol::{Flow, LoopRules, SessionLifetime};

pub const LOOP_RULES: LoopRules = LoopRules {
    after_declining: Flow::AwaitPrompt,
    session_lifetime: SessionLifetime::Conversation,
    ..profile::LOOP_RULES
};
