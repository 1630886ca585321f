//! Steps that a handler's matcher, or its `if`, must not select.

use super::expectations::all_steps;
use super::{DraftCase, Generator};
use crate::inspect::{Input, InputKind, probe};
use hookrig_core::engine::mutation::Mutation;
use hookrig_core::engine::protocol::Event;
use hookrig_core::settings::Handler;
use hookrig_core::step::Action;
use hookrig_core::trace::Trace;
use hookrig_runtimes::Adapter;

impl Generator {
    /// A draft whose step starts more handlers once this one's matcher or `if` is dropped.
    pub(super) async fn unselected(
        &self,
        index: usize,
        mutation: Mutation,
    ) -> anyhow::Result<Option<DraftCase>> {
        let runtime = self.setup.runtime();
        // Which handlers start does not depend on what they do, so none has to run.
        let handlers = 0..self.config.handlers.len();
        let silent = self.setup.mutated(handlers.map(Mutation::Silence));
        let mutated = silent.mutated([mutation]);
        for action in actions(runtime, &self.config.handlers[index], mutation) {
            let case = self.case_for(index, &Input::new(runtime, action, InputKind::Ordinary));
            let before = silent.play_case(case.clone()).await?;
            if started(&mutated.play_case(case.clone()).await?) > started(&before) {
                return Ok(Some(DraftCase {
                    mutation,
                    case,
                    alone: None,
                    fault: None,
                }));
            }
        }
        Ok(None)
    }
}

fn started(trace: &Trace) -> usize {
    let steps = all_steps(&trace.steps).into_iter();
    steps.map(|step| step.observed.fired.len()).sum()
}

/// Ordinary actions that would make the handler fire under the mutation.
fn actions(runtime: &dyn Adapter, handler: &Handler, mutation: Mutation) -> Vec<Action> {
    let Some(event) = runtime.event(&handler.event) else {
        return Vec::new();
    };
    let mut wider = Handler {
        filter: None,
        ..handler.clone()
    };
    if matches!(mutation, Mutation::DropFilter(_)) {
        return probe::actions_for(runtime, event, &wider);
    }
    let mut actions = Vec::new();
    for value in unselected_values(runtime, event, handler) {
        wider.matcher = Some(value);
        actions.extend(
            probe::actions_for(runtime, event, &wider)
                .into_iter()
                .next(),
        );
    }
    actions
}

/// The tools, or the values of whatever else it tests, that a handler's matcher does not select.
pub fn unselected_values(runtime: &dyn Adapter, event: &Event, handler: &Handler) -> Vec<String> {
    let mut known = runtime.conventions().matcher_values.iter();
    let values: Vec<&str> = match known.find(|(name, _)| *name == event.name) {
        Some((_, values)) => values.to_vec(),
        None if event.has_tool() => runtime.tools().iter().map(|tool| tool.name).collect(),
        None => vec!["other"],
    };
    let unselected = values
        .into_iter()
        .filter(|value| !probe::selects(runtime, event, handler, value));
    unselected.map(String::from).collect()
}
