//! An MCP call whose approval depends on what its server says of the tool.

use hookrig_core::diagnostic::Why;
use hookrig_core::engine::state::Decision;
use hookrig_core::expect::PossibleOutcome;
use hookrig_core::settings::Behavior;
use hookrig_core::spec::ClauseId;

/// For a tool of a real server, which the mock does not start, when the case gives no annotations.
pub fn undeclared_annotations(clause: ClauseId) -> Decision {
    let text =
        "it runs unasked if its server calls it read-only. Give its `annotations` under `tools`";
    Decision {
        possible: &[PossibleOutcome::ALLOWED],
        ..Decision::new(Behavior::Ask, Why::new(clause, text))
    }
}
