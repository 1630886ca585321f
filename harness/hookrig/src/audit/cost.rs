//! What one call costs in all: the handlers that the session waits for, before and after it.

use super::rules::slow;
use crate::inspect::{InspectedHandler, Setup};
use hookrig_core::engine::protocol::LoopPoint;
use hookrig_core::engine::tool::Role;
use hookrig_runner::report::CallCost;

/// For a shell command, a read and a write, each as far as a handler is started for it.
pub fn of_calls(setup: &Setup, subjects: &[InspectedHandler]) -> Vec<CallCost> {
    let cost = |role| {
        let tool = setup
            .runtime()
            .tools()
            .iter()
            .find(|tool| tool.role == role)?;
        let started = subjects
            .iter()
            .filter(|own| meets_every_call(own) && own.selects(tool.name));
        let millis: Vec<_> = started
            .filter_map(slow::timing)
            .map(|timing| timing.median_millis)
            .collect();
        (!millis.is_empty()).then(|| CallCost {
            tool: tool.name.into(),
            handlers: millis.len(),
            millis: millis.iter().sum(),
        })
    };
    [Role::Shell, Role::Read, Role::Write]
        .into_iter()
        .filter_map(cost)
        .collect()
}

fn meets_every_call(subject: &InspectedHandler) -> bool {
    let is_of_calls = matches!(
        subject.event.point,
        Some(LoopPoint::BeforeTool | LoopPoint::AfterTool)
    );
    let handler = subject.handler;
    is_of_calls && !subject.is_async() && handler.component.is_none() && handler.filter.is_none()
}
