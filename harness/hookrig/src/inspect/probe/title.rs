//! How reports name a call, a prompt or an event.

use super::main_text;
use hookrig_core::engine::protocol::Runtime;
use hookrig_core::step::Action;

pub fn title(runtime: &dyn Runtime, action: &Action) -> String {
    let text = match action {
        Action::Call(call) => match main_text(runtime, call) {
            Some((_, main)) => format!("{} {main}", call.tool),
            None => format!("{} {}", call.tool, call.input),
        },
        Action::Prompt(text) => format!("prompt {text}"),
        Action::Say(text) => format!("reply {text}"),
        Action::Event { name, .. } => format!("event {name}"),
        Action::Batch(_) => "a batch of calls".into(),
    };
    plain_paths(&text)
}

/// The text with the scratch directories named as the user would name the real ones.
pub fn plain_paths(text: &str) -> String {
    text.replace("{{project}}/", "").replace("{{home}}", "~")
}
