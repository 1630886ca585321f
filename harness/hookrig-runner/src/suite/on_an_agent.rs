//! Playing a case on an adapter's agent, and saying in the terms of its expectations what became of each call.
//!
//! Such an agent shows only whether a call ran. The mock plays the case too, to tell which calls a rule stops, and
//! which expectations are about a mode that the agent does not have.

use super::{mock_only, on_a_cli};
use crate::backend::agent::AdaptedAgent;
use crate::backend::mock;
use crate::case::Case;
use crate::scratch::ScratchOptions;
use hookrig_core::diagnostic::Diagnostic;
use hookrig_core::expect::{Exit, HandlerRun, Outcomes};
use hookrig_core::spec::clause;
use hookrig_core::step::{Action, Call, Step};
use hookrig_core::trace::{By, Key, Observed, Outcome, PossibleOutcome, Stage, StepTrace, Trace};

/// The outcomes that an agent cannot be seen to tell apart.
const NOT_RUN: [Outcome; 3] = [Outcome::Denied, Outcome::Asked, Outcome::Deferred];

pub async fn play(
    agent: &AdaptedAgent,
    case: &Case,
    options: &ScratchOptions,
) -> anyhow::Result<Trace> {
    let on_the_mock = mock::MockOptions::within(options);
    if let Some(unobserved) = mock_only::trace(case, &on_the_mock).await? {
        return Ok(unobserved);
    }
    let mut trace = agent.play(case, options).await?;
    let simulated = mock::play(case, &on_the_mock).await?;
    on_a_cli::copy_broken_scripts(&mut trace, &simulated);
    restate(&case.steps, &mut trace.steps, &simulated.steps, &[]);
    Ok(trace)
}

/// `outer_runs` are those of the batch that the steps are in. Its calls have none of their own.
fn restate(
    steps: &[Step],
    traces: &mut [StepTrace],
    simulated: &[StepTrace],
    outer_runs: &[HandlerRun],
) {
    for ((step, trace), simulated) in steps.iter().zip(traces).zip(simulated) {
        let runs = [outer_runs, &trace.observed.hooks].concat();
        let is_refused = runs.iter().any(may_refuse);
        match &step.action {
            Action::Call(call) => {
                let expected = step
                    .expect
                    .as_ref()
                    .and_then(|expect| expect.outcome.as_ref());
                restate_call(call, expected, trace, &simulated.observed, is_refused);
            }
            // An agent that fails to start has not refused the prompt.
            Action::Prompt(_) if trace.observed.outcome == Some(Outcome::Denied) && !is_refused => {
                (trace.observed.outcome, trace.observed.by) = (Some(Outcome::Skipped), None);
            }
            _ => {}
        }
        let is_batch = matches!(step.action, Action::Batch(_));
        restate(
            step.inner(),
            &mut trace.inner,
            &simulated.inner,
            if is_batch { &runs } else { &[] },
        );
    }
}

/// Whether some agent could take this run for a refusal.
fn may_refuse(run: &HandlerRun) -> bool {
    let words = [
        r#""deny""#,
        r#""ask""#,
        r#""block""#,
        r#""defer""#,
        r#""continue""#,
    ];
    run.exit != Some(Exit::Code(0)) || words.iter().any(|word| run.stdout.contains(word))
}

fn restate_call(
    call: &Call,
    expected: Option<&Outcomes>,
    trace: &mut StepTrace,
    simulated: &Observed,
    is_refused: bool,
) {
    let stopped_by = simulated
        .decided_by
        .or(simulated.by)
        .or(simulated.held_back_by);
    let stopped_by = stopped_by.filter(|_| simulated.outcome != Some(Outcome::Allowed));
    let decider = match stopped_by {
        _ if is_refused => By::Hook,
        Some(By::Rule) => By::Rule,
        // The agent's own checks count as its mode.
        _ => By::Mode,
    };
    let wanted = expected.map(Outcomes::any).unwrap_or_default();
    let is_about_the_mode =
        stopped_by == Some(By::Mode) && !matches!(expected, Some(Outcomes::Row(_)));
    let seen = &mut trace.observed;
    seen.mark_unknown(&[Key::By]);
    match seen.outcome {
        Some(Outcome::Allowed) if is_about_the_mode && !wanted.contains(&Outcome::Allowed) => {
            seen.mark_unknown(&[Key::Outcome])
        }
        // Nobody is there to approve it.
        Some(Outcome::Denied)
            if call.approve && matches!(simulated.held_back_by, Some(By::Hook | By::Rule)) =>
        {
            seen.mark_unknown(Key::ALL);
        }
        Some(Outcome::Denied) => {
            let is_offered = seen
                .tools
                .as_ref()
                .is_none_or(|tools| tools.contains(&call.tool));
            let fitting = wanted.iter().find(|outcome| NOT_RUN.contains(outcome));
            seen.outcome = Some(match fitting {
                Some(outcome) => *outcome,
                None if is_offered => Outcome::Denied,
                None => Outcome::Unavailable,
            });
            seen.decided_by = Some(decider);
        }
        None => {
            if decider == By::Mode {
                seen.possible = PossibleOutcome::UP_TO_THE_MODE.into();
            }
            trace.stages.push(Stage::Warning(Diagnostic::new(
                clause!("event.pre-tool-use"),
                "this call leaves no effect that shows whether it ran",
                "Use a command that starts with a program on PATH, or a Read, Write or Edit of a file in the project.",
            )));
        }
        Some(_) => {}
    }
}
