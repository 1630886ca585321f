//! A played case against its expectations.

use super::Played;
use super::failures::failures;
use crate::case::{Case, END_TITLE};
use crate::report::{CaseResult, Status, StepResult};
use crate::scratch::Secrets;
use hookrig_core::expect::{Expect, Key, Suite};
use hookrig_core::step::Step;
use hookrig_core::trace::{StepTrace, Trace};

#[derive(Default)]
struct Tally {
    held: usize,
    failed: usize,
    unchecked: usize,
}

pub fn judge(played: Played) -> CaseResult {
    let case = &played.case;
    let mut result = CaseResult {
        file: case.file.to_string_lossy().into(),
        line: case.line,
        name: case.name.clone(),
        status: Status::Passed,
        reason: None,
        runtime: case.runtime,
        in_matrix: !case.listed.is_empty(),
        table: case.table.as_deref().map(String::from),
        strict: case.strict,
        spec: case.spec.clone(),
        observed: case.observed.clone(),
        millis: (played.millis * 10.0).round() / 10.0,
        steps: Vec::new(),
        outside: Vec::new(),
        failures: Vec::new(),
    };
    match played.trace {
        Ok(trace) => compare(case, trace, &mut result),
        Err((status, reason)) => {
            result.status = status;
            result.reason = Some(reason);
        }
    }
    result
}

fn compare(case: &Case, trace: Trace, result: &mut CaseResult) {
    result.failures = failures(case, &trace);
    let mut judge = Judge {
        case,
        suite: Suite::new(&case.suite, &case.runtime),
        secrets: Secrets::of(&case.world),
        tally: Tally::default(),
    };
    result.outside = trace.outside;
    result.steps = judge.steps(&case.steps, trace.steps);
    let is_strict_unchecked = case.strict && trace.end.unobservable.contains(&Key::Hooks);
    if let Some(end) = &case.end {
        let trace = StepTrace {
            observed: trace.end,
            ..StepTrace::default()
        };
        result
            .steps
            .push(judge.step(end.line, END_TITLE.into(), Some(&end.expect), trace));
    }
    if is_strict_unchecked
        && let Some(last) = result.steps.last_mut()
        && !last.unchecked.contains(&Key::Hooks)
    {
        last.unchecked.push(Key::Hooks);
    }

    let mut tally = judge.tally;
    let failure = result.failures.first().filter(|_| case.strict);
    tally.failed += usize::from(failure.is_some());
    let (status, reason) = verdict(case, &tally);
    result.status = status;
    result.reason = reason.or(failure.map(|failure| format!("the case is strict, and {failure}")));
}

fn verdict(case: &Case, tally: &Tally) -> (Status, Option<String>) {
    if tally.held + tally.failed + tally.unchecked == 0 {
        let reason = "it expects nothing. Run it with --bless to fill in what happens";
        return (Status::Failed, Some(reason.into()));
    }
    if tally.held + tally.failed == 0 {
        return (
            Status::Skipped,
            Some("nothing that it expects can be observed".into()),
        );
    }
    match (tally.failed, &case.xfail) {
        (0, None) => (Status::Passed, None),
        (0, Some(why)) => (
            Status::Failed,
            Some(format!("it passes now, so remove `xfail: {why}`")),
        ),
        (_, Some(why)) => (Status::Passed, Some(format!("fails as expected: {why}"))),
        (_, None) => (Status::Failed, None),
    }
}

struct Judge<'a> {
    case: &'a Case,
    suite: Suite<'a>,
    secrets: Secrets,
    tally: Tally,
}

impl Judge<'_> {
    fn steps(&mut self, steps: &[Step], traces: Vec<StepTrace>) -> Vec<StepResult> {
        let mut results = Vec::with_capacity(steps.len());
        for (step, mut trace) in steps.iter().zip(traces) {
            let inner = std::mem::take(&mut trace.inner);
            let mut result = self.step(
                step.line,
                self.case.title_of(step),
                step.expect.as_deref(),
                trace,
            );
            result.steps = self.steps(step.inner(), inner);
            results.push(result);
        }
        results
    }

    fn step(
        &mut self,
        line: usize,
        title: String,
        expect: Option<&Expect>,
        mut trace: StepTrace,
    ) -> StepResult {
        let checked =
            expect.map(|expect| self.secrets.compare(expect, &trace.observed, self.suite));
        let checked = checked.unwrap_or_default();
        self.tally.held += checked.held;
        self.tally.failed += checked.mismatches.len();
        self.tally.unchecked += checked.unchecked.len();
        trace.stages.shrink_to_fit();
        StepResult {
            line,
            title,
            observed: trace.observed.clipped(),
            mismatches: checked.mismatches,
            unchecked: checked.unchecked,
            stages: trace.stages,
            steps: Vec::new(),
        }
    }
}
