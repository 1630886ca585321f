//! `proposed-event`: a handler of an event that only the reference runtime fires.
//!
//! It passes its cases, and does nothing in a real session.
//!
//! ```json
//! {"BeforeToolSelection": [{"hooks": [{"type": "command", "command": "./trim.sh"}]}]}
//! ```

use crate::lint::handler::LintedHandler;
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::spec::clause;
use hookrig_runtimes::PROPOSAL;

pub fn review(linted: &LintedHandler) -> Option<Diagnostic> {
    if !linted.event.proposed {
        return None;
    }
    let help = "Do not rely on it in a real session.";
    let diagnostic = Diagnostic::new(clause!("selection.not-shipped"), PROPOSAL, help);
    Some(linted.finding(RuleId::ProposedEvent, Severity::Note, diagnostic))
}
