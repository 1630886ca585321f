//! `never-fires`: a handler that the runtime refuses to run, or whose `if` cannot match.
//!
//! The runtime says nothing, so the handler looks as if it were at work.
//!
//! ```json
//! {"Stop": [{"hooks": [{"type": "command", "if": "Bash(git *)", "command": "./check.sh"}]}]}
//! ```

use crate::inspect::target::Home;
use crate::lint::fix;
use crate::lint::handler::LintedHandler;
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::engine::protocol::Job;
use hookrig_core::syntax::edit::Edit;

pub fn refused(linted: &LintedHandler) -> Option<Diagnostic> {
    let (cause, help) = match linted.job() {
        Job::Refused(cause) => (
            cause,
            "Change its type or its event, or lift the restriction.",
        ),
        // A file by itself may well be a plugin's.
        Job::OnlyInPlugins(cause) if linted.setup.target.home != Home::Unknown => {
            (cause, "Write a path that counts from the project.")
        }
        _ => return None,
    };
    let diagnostic = Diagnostic::new(
        linted.conventions().clauses.cannot_start.clone(),
        format!("the runtime never runs it: {cause}"),
        help,
    );
    Some(linted.finding(RuleId::NeverFires, Severity::Error, diagnostic))
}

pub fn filtered_out(linted: &LintedHandler) -> Option<Diagnostic> {
    let runtime = linted.setup.runtime;
    let diagnostic = runtime.review_filter(linted.event, linted.handler)?;
    let finding = linted.finding(RuleId::NeverFires, Severity::Error, diagnostic);

    // Only a tool's letter case is certain to fix.
    let filter = linted.handler.filter.as_deref()?;
    let name = filter.split('(').next()?;
    let mut tools = runtime.tools().iter().map(|tool| tool.name);
    let Some(meant) = tools.find(|tool| *tool != name && tool.eq_ignore_ascii_case(name)) else {
        return Some(finding);
    };
    let change = fix::StringEdits {
        string: filter,
        edits: vec![Edit::replace(0..name.len(), meant)],
    };
    Some(fix::offer_string(finding, linted, &change))
}
