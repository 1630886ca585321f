//! Gemini CLI's policy. A headless session cannot confirm a call, so whatever would ask is denied.

mod built_in;
pub mod files;
mod offer;
pub mod pattern;
mod programs;
pub mod rule;
mod script;
mod shell;
pub mod untrusted;
mod wrappers;

pub use offer::removal;

use self::rule::{ActiveRule, entries, matching};
use super::tools::{AGENT, SHELL};
use hookrig_core::diagnostic::Why;
use hookrig_core::engine::state::{Decision, SessionState, ToolCall};
use hookrig_core::session_kind::SessionKind;
use hookrig_core::settings::Behavior;
use hookrig_core::spec::clause;
use hookrig_core::trace::{By, Verdict};

/// What the policy makes of a call, or of one command inside it.
#[derive(Clone, Debug)]
enum PolicyRuling<'a> {
    /// The rule's own decision applies.
    ByRule(&'a ActiveRule),
    /// An ask rule lets a harmless command through.
    Harmless(&'a ActiveRule, Why),
    /// The call needs a confirmation, though the rule would not have asked.
    Objection(Why),
}

impl PolicyRuling<'_> {
    /// Whether a rule of the user's denies it, which outranks a question about another part of a command.
    fn is_denial(&self) -> bool {
        matches!(self, Self::ByRule(rule) if rule.behavior == Behavior::Deny)
    }

    fn allows(&self) -> bool {
        match self {
            Self::ByRule(entry) => entry.behavior == Behavior::Allow,
            Self::Harmless(..) => true,
            Self::Objection(_) => false,
        }
    }
}

/// Decides a call by the hooks' verdict and the policy.
pub fn decide(call: &ToolCall, verdict: Verdict, state: &SessionState) -> Decision {
    if verdict == Verdict::Ask {
        let why = Why::new(
            clause!("gemini.ask"),
            "a hook asks, whatever the policy says",
        );
        return Decision::new(Behavior::Ask, why);
    }
    let mut names = vec![call.tool.as_str()];
    if call.tool == AGENT {
        names.extend(call.text("agent_name"));
    }
    let entries = entries(&names, state);
    let ruling = match call.tool.as_str() {
        SHELL => shell::judge(&entries, &call.input, state),
        _ => PolicyRuling::ByRule(matching(&entries, &call.input)),
    };
    if ruling.allows() {
        if let Some(why) = files::changes_a_build_file(call, state) {
            return unconfirmed(why, Some(files::BUILD_FILE_MESSAGE), state);
        }
        let objection = files::auto_edit_objection(call, state);
        if let Some(why) = objection.or_else(|| untrusted::objection(call, state)) {
            return unconfirmed(why, None, state);
        }
    }
    match ruling {
        PolicyRuling::ByRule(entry) => by_rule(entry, state),
        PolicyRuling::Harmless(entry, why) => Decision {
            rules: Vec::from_iter(entry.index),
            ..Decision::new(Behavior::Allow, why)
        },
        PolicyRuling::Objection(why) => unconfirmed(why, None, state),
    }
}

fn by_rule(entry: &ActiveRule, state: &SessionState) -> Decision {
    let is_planning = entry.index.is_none() && state.mode == "plan";
    let why = match entry.index {
        Some(index) => {
            let text = format!(
                "{} rule {} matches",
                entry.behavior, state.config.rules[index].text
            );
            Why::new(clause!("gemini.policy"), text)
        }
        None if is_planning => Why::new(
            clause!("gemini.plan"),
            "no rule matches, and plan mode decides",
        ),
        None => {
            let text = format!("no rule matches, and {} mode decides", state.mode);
            Why::new(clause!("gemini.modes"), text)
        }
    };
    let message = entry.policy.deny_message.as_deref();
    let decision = match entry.behavior {
        Behavior::Allow => Decision::new(Behavior::Allow, why),
        Behavior::Ask => unconfirmed(why, message, state),
        // Outside plan mode, the built-in policy denies just what it would ask about at a terminal.
        Behavior::Deny
            if entry.index.is_none()
                && !is_planning
                && state.layout.session == SessionKind::Headless =>
        {
            unconfirmed(why, message, state)
        }
        Behavior::Deny => denial(why, message),
    };
    Decision {
        by: if is_planning { By::Mode } else { By::Rule },
        rules: Vec::from_iter(entry.index),
        ..decision
    }
}

fn unconfirmed(mut why: Why, message: Option<&str>, state: &SessionState) -> Decision {
    if state.layout.session == SessionKind::Interactive {
        return Decision::new(Behavior::Ask, why);
    }
    why.text += "; a headless session cannot ask";
    Decision {
        would_ask: true,
        ..denial(why, message)
    }
}

fn denial(why: Why, message: Option<&str>) -> Decision {
    let told = format!(
        "Tool execution denied by policy. {}",
        message.unwrap_or_default()
    );
    Decision {
        told: Some(told.trim_end().into()),
        ..Decision::new(Behavior::Deny, why)
    }
}
