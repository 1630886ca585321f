//! Playing a case on a real CLI, and finding there what `strict` fails on.
//!
//! A CLI does not tell of a settings file that it drops, nor of a handler that fails. The wrapper that would
//! see a failure changes the handler's streams, so it stays out of the session that is judged. The mock plays
//! the case too, and only if a handler fails there is the case played once more, under the wrapper.

use super::{failures, mock_only};
use crate::backend::{live, mock};
use crate::case::Case;
use crate::scratch;
use hookrig_core::expect::{Failure, HandlerRun};
use hookrig_core::trace::{GateKind, Stage, StepTrace, Trace};

pub async fn play(
    cli: &live::Cli,
    case: &Case,
    options: &scratch::ScratchOptions,
) -> anyhow::Result<Trace> {
    let on_the_mock = mock::MockOptions::within(options);
    if let Some(unobserved) = mock_only::trace(case, &on_the_mock).await? {
        return Ok(unobserved);
    }
    let mut trace = cli.play(case, options).await?;
    trace.is_live = true;
    if !case.strict {
        return Ok(trace);
    }
    let simulated = mock::play(case, &on_the_mock).await?;
    let dropped = simulated
        .outside
        .iter()
        .filter(|stage| stage.dropped_settings().is_some());
    trace.outside.extend(dropped.cloned());
    zip_steps(&mut trace.steps, &simulated.steps, &copy_unscripted);
    copy_broken_scripts(&mut trace, &simulated);
    if failures(case, &trace).is_empty() && !failures(case, &simulated).is_empty() {
        let watching = Case {
            watches_handlers: true,
            ..case.clone()
        };
        let watched = cli.play(&watching, options).await?;
        zip_steps(&mut trace.steps, &watched.steps, &|step, watched| {
            step.observed.hooks.clone_from(&watched.observed.hooks);
        });
        trace.outside_runs = watched.outside_runs;
        copy_broken_scripts(&mut trace, &simulated);
    }
    Ok(trace)
}

/// Only the mock looks at a handler's own code. A handler that it found broken is so on the CLI if it ends alike.
pub(super) fn copy_broken_scripts(trace: &mut Trace, simulated: &Trace) {
    let mut broken = StepTrace::handler_runs(&simulated.steps);
    broken.extend_from_slice(&simulated.outside_runs);
    broken.retain(|run| run.failure == Some(Failure::BrokenScript));
    let mark = |runs: &mut [HandlerRun]| {
        for run in runs {
            let ends_alike =
                |other: &&HandlerRun| other.command == run.command && other.exit == run.exit;
            if let Some(other) = broken.iter().find(ends_alike) {
                run.failure = other.failure;
                run.evidence.clone_from(&other.evidence);
            }
        }
    };
    zip_steps(&mut trace.steps, &simulated.steps, &|step, _| {
        mark(&mut step.observed.hooks)
    });
    mark(&mut trace.outside_runs);
}

/// An answer that the case does not script is a gap in the case, and not in what a CLI shows.
fn copy_unscripted(step: &mut StepTrace, simulated: &StepTrace) {
    let mut gates = simulated
        .stages
        .iter()
        .filter_map(Stage::hook)
        .flat_map(|hook| &hook.gates);
    if let Some(gate) = gates.find(|gate| gate.kind == GateKind::Unscripted) {
        let is_about_it = |stage: &&Stage| {
            stage
                .warning()
                .is_some_and(|warning| warning.why.clause == gate.why.clause)
        };
        step.stages
            .extend(simulated.stages.iter().filter(is_about_it).cloned());
    }
}

fn zip_steps(
    steps: &mut [StepTrace],
    others: &[StepTrace],
    each: &dyn Fn(&mut StepTrace, &StepTrace),
) {
    for (step, other) in steps.iter_mut().zip(others) {
        each(step, other);
        zip_steps(&mut step.inner, &other.inner, each);
    }
}
