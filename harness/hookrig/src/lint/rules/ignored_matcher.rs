//! `ineffective-setting`: a matcher on an event that has nothing for it to test.
//!
//! Its handlers run every time, where their author expects them to run for some prompts or tools.
//!
//! ```json
//! {"UserPromptSubmit": [{"matcher": "deploy", "hooks": [{"type": "command", "command": "exit 2"}]}]}
//! ```

use crate::lint::handler::LintedHandler;
use hookrig_core::diagnostic::{Diagnostic, RuleId};
use hookrig_core::text::clip;

/// Ways to say "every time", which is what happens.
const EVERYTHING: [&str; 5] = ["", "*", ".*", "**", ".+"];

pub fn review(linted: &LintedHandler) -> Option<Diagnostic> {
    let matcher = linted.handler.matcher.as_deref()?;
    let event = linted.event.name;
    if linted.event.subject.is_some() || EVERYTHING.contains(&matcher) || matcher == event {
        return None;
    }
    let selection = linted.selection("");
    if !selection.selected {
        return None;
    }
    let text = format!(
        "the matcher {:?} is ignored on {event}, so its handlers run every time",
        clip(matcher, 80)
    );
    let help = "Remove the matcher, and test the payload in the hook.";
    let diagnostic = Diagnostic::new(selection.why.clause, text, help)
        .of_kind(RuleId::IneffectiveSetting)
        .sharing_cause(format!("a matcher on {event}"));
    Some(diagnostic.at(linted.handler.matcher_place.clone()?))
}
