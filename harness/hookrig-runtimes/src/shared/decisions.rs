//! Shorthands for the decisions of a permission flow.

use hookrig_core::diagnostic::Why;
use hookrig_core::engine::state::Decision;
use hookrig_core::settings::Behavior;
use hookrig_core::spec::ClauseId;

pub fn allow(clause: ClauseId, text: impl Into<String>) -> Decision {
    Decision::new(Behavior::Allow, Why::new(clause, text))
}

pub fn ask(clause: ClauseId, text: impl Into<String>) -> Decision {
    Decision::new(Behavior::Ask, Why::new(clause, text))
}
