//! A handler's `if`: one rule, tested against the call before anything is spawned.

use super::super::{bash, tools};
use super::{files, path_rules, syntax};
use hookrig_core::engine::state::{Selection, SessionState, ToolCall};
use hookrig_core::engine::tool::Role;
use hookrig_core::spec::{ClauseId, clause};
use hookrig_core::syntax::wildcard::wildcard;

pub fn filter(text: &str, call: &ToolCall, state: &SessionState) -> Selection {
    let rule = syntax::parse(text);
    if rule.tool != call.tool {
        return Selection::new(
            false,
            clause!("if.tool"),
            format!("is not about {}", call.tool),
        );
    }
    let Some(specifier) = rule.specifier else {
        return Selection::new(true, clause!("if.tool"), "matched");
    };
    let Some(tool) = tools::find(&call.tool) else {
        return never(call);
    };
    let Some(subject) = call.text(tool.main) else {
        return never(call);
    };
    match tool.role {
        Role::Shell => bash::filter(&specifier, subject, state),
        Role::Read | Role::Write | Role::Edit => tested(
            path_rules::selects(&specifier, &files::absolute(subject, state), state),
            clause!("if.path"),
        ),
        Role::Search => tested(wildcard(&specifier, subject), clause!("if.tool")),
        Role::Fetch | Role::Acting | Role::Free => never(call),
    }
}

/// Whether a specifier can match any call to this tool.
pub fn takes_a_specifier(tool: &str) -> bool {
    tools::find(tool)
        .is_some_and(|tool| !matches!(tool.role, Role::Fetch | Role::Acting | Role::Free))
}

pub fn tested(selected: bool, clause: ClauseId) -> Selection {
    Selection::new(
        selected,
        clause,
        if selected { "matched" } else { "did not match" },
    )
}

fn never(call: &ToolCall) -> Selection {
    Selection::new(
        false,
        clause!("if.tool"),
        format!("never matches: `if` reads no specifier for {}", call.tool),
    )
}
