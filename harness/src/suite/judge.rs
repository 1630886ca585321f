//! A played case against its expectations.

use super::Played;
use crate::case::{Action, Case, Step};
use crate::check;
use crate::report::{CaseResult, Status, StepResult};
use crate::text::clip;
use crate::trace::StepTrace;

#[derive(Default)]
struct Tally {
    held: usize,
    failed: usize,
    unchecked: usize,
}

pub fn judge(
    Played {
        case,
        trace,
        millis,
    }: Played,
) -> CaseResult {
    let (mut steps, mut outside) = (Vec::new(), Vec::new());
    let (status, reason) = match trace {
        Err((status, reason)) => (status, Some(reason)),
        Ok(trace) => {
            let mut tally = Tally::default();
            (steps, outside) = (
                results(&case, &case.steps, trace.steps, &mut tally),
                trace.outside,
            );
            verdict(&case, &tally)
        }
    };
    let Case {
        file,
        line,
        name,
        spec,
        runtime,
        observed,
        ..
    } = case;
    let (file, millis) = (
        file.to_string_lossy().into(),
        (millis * 10.0).round() / 10.0,
    );
    CaseResult {
        file,
        line,
        name,
        status,
        reason,
        runtime,
        spec,
        observed,
        millis,
        steps,
        outside,
    }
}

fn verdict(case: &Case, tally: &Tally) -> (Status, Option<String>) {
    match (tally, &case.xfail) {
        (
            Tally {
                held: 0,
                failed: 0,
                unchecked: 0,
            },
            _,
        ) => (
            Status::Failed,
            Some("it expects nothing. Run it with --bless to fill in what happens".into()),
        ),
        (
            Tally {
                held: 0, failed: 0, ..
            },
            _,
        ) => (
            Status::Skipped,
            Some("nothing that it expects can be observed".into()),
        ),
        (Tally { failed: 0, .. }, None) => (Status::Passed, None),
        (Tally { failed: 0, .. }, Some(why)) => (
            Status::Failed,
            Some(format!("it passes now, so remove `xfail: {why}`")),
        ),
        (_, Some(why)) => (Status::Passed, Some(format!("fails as expected: {why}"))),
        (_, None) => (Status::Failed, None),
    }
}

fn results(
    case: &Case,
    steps: &[Step],
    traces: Vec<StepTrace>,
    tally: &mut Tally,
) -> Vec<StepResult> {
    let result = |(
        step,
        StepTrace {
            observed,
            mut stages,
            inner,
        },
    ): (&Step, StepTrace)| {
        let checked = step
            .expect
            .as_ref()
            .map(|expect| check::step(expect, &observed, &case.suite.to_string_lossy()));
        let check::Checked {
            mismatches,
            unchecked,
            held,
        } = checked.unwrap_or_default();
        tally.held += held;
        tally.failed += mismatches.len();
        tally.unchecked += unchecked.len();
        stages.shrink_to_fit();
        let steps = results(case, step.inner(), inner, tally);
        StepResult {
            line: step.line,
            title: title(case, step),
            observed,
            mismatches,
            unchecked,
            stages,
            steps,
        }
    };
    steps.iter().zip(traces).map(result).collect()
}

pub fn title(case: &Case, step: &Step) -> String {
    let (kind, text) = match &step.action {
        Action::Prompt(text) => ("prompt", text.clone()),
        Action::Say(text) => ("say", text.clone()),
        Action::Event { name, .. } => ("event", name.clone()),
        Action::Batch(calls) => ("calls", crate::text::count(calls.len(), "call")),
        Action::Call(call) => {
            let main = case
                .runtime
                .runtime()
                .tool(&call.tool)
                .and_then(|tool| call.input[tool.main].as_str());
            (
                call.tool.as_str(),
                main.map_or_else(|| call.input.to_string(), String::from),
            )
        }
    };
    format!("{kind}  {}", clip(&text, 200))
}

/// Brings the case's expectations in line with its trace. Returns whether anything changed.
pub fn bless(case: &mut Case, traces: &[StepTrace]) -> bool {
    fn update(steps: &mut [Step], traces: &[StepTrace], suite: &str) -> bool {
        let mut changed = false;
        for (step, trace) in steps.iter_mut().zip(traces) {
            let expect = check::blessed(step.expect.as_deref(), &trace.observed, suite);
            changed |= std::mem::replace(&mut step.expect, expect) != step.expect;
            changed |= update(step.inner_mut(), &trace.inner, suite);
        }
        changed
    }
    update(&mut case.steps, traces, &case.suite.to_string_lossy())
}
