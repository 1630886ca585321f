//! How Codex differs in a terminal (codex.interactive).

use super::profile;
use hookrig_core::engine::protocol::{FixedEvent, Flow, LoopRules, PromptRules};

pub const LOOP_RULES: LoopRules = LoopRules {
    after_declining: Flow::AwaitPrompt,
    prompt: PromptRules {
        on_declining: Some(FixedEvent {
            name: "Interrupt",
            fields: &[],
        }),
        ..PromptRules::STANDARD
    },
    ..profile::LOOP_RULES
};
