//! How Copilot CLI differs in a terminal (copilot.interactive).

use super::profile;
use hookrig_core::engine::answer::Answer;
use hookrig_core::engine::protocol::{EndTiming, Flow, LoopRules, PromptRules, SessionLifetime};
use hookrig_core::trace::Verdict;

pub const LOOP_RULES: LoopRules = LoopRules {
    after_declining: Flow::AwaitPrompt,
    prompt: PromptRules {
        asks_within_chain: true,
        ..PromptRules::STANDARD
    },
    session_lifetime: SessionLifetime::Conversation,
    session_end: EndTiming::AfterLastStep,
    skill_rules_last: SessionLifetime::Conversation,
    ..profile::LOOP_RULES
};

/// Shows the reason of a preToolUse answer to the user. The model gets a question only if it is declined.
pub fn show_reason(answer: &mut Answer) {
    if answer.verdict() != Verdict::Ask {
        return answer.for_user.extend(answer.reason.clone());
    }
    let question = answer.for_model.pop().unwrap_or_default();
    answer.reason = Some(format!(
        "Denied by user via preToolUse hook prompt: {question}"
    ));
    answer.for_user.push(question);
}
