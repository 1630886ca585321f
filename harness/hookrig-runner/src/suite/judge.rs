//! A played case against its expectations.

use super::Played;
use super::failures::failures;
use super::status::{KeyCounts, status};
use crate::case::{Case, END_TITLE};
use crate::report::{CaseResult, Status, StepResult};
use crate::scratch::Secrets;
use hookrig_core::expect::{Expect, Key, Suite};
use hookrig_core::step::Step;
use hookrig_core::trace::{StepTrace, Trace};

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
        strict: Some(case.strict),
        spec: case.spec.clone(),
        observed: case.observed.clone(),
        millis: (played.millis * 10.0).round() / 10.0,
        steps: Vec::new(),
        outside: Vec::new(),
        failures: Vec::new(),
        agent: None,
        is_unsafe: false,
        known_failing: false,
        seen_twice: false,
        agent_session: None,
    };
    match played.trace {
        Ok(trace) => compare(case, trace, &mut result),
        Err((status, reason)) => {
            result.status = status;
            result.reason = Some(reason);
        }
    }
    if case.must_run && result.status == Status::Skipped {
        result.status = Status::Failed;
        result.reason = result
            .reason
            .map(|why| format!("--strict allows no skip: {why}"));
    }
    result
}

fn compare(case: &Case, trace: Trace, result: &mut CaseResult) {
    result.failures = failures(case, &trace);
    let mut judge = StepChecker {
        case,
        suite: Suite::new(&case.suite, &case.runtime),
        secrets: Secrets::of(&case.world),
        keys: KeyCounts::default(),
    };
    result.outside = trace.outside;
    result.steps = judge.steps(&case.steps, trace.steps);
    // On a real CLI a handler can end unseen. That is counted, as one unchecked key.
    let is_strict_unchecked =
        trace.is_live && case.watches_handlers && !trace.end.is_known(Key::Hooks);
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

    (result.status, result.reason) = status(case, result, &judge.keys, trace.is_live);
    result.is_unsafe = result.lets_a_refused_call_run();
    result.agent_session = trace.agent_session.filter(|_| result.is_bad());
}

struct StepChecker<'a> {
    case: &'a Case,
    suite: Suite<'a>,
    secrets: Secrets,
    keys: KeyCounts,
}

impl StepChecker<'_> {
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
        self.keys.passed += checked.passed;
        self.keys.failed += checked.mismatches.len();
        self.keys.unchecked += checked.unchecked.len();
        trace.stages.shrink_to_fit();
        if !trace.observed.is_known(Key::Outcome) {
            // These are only what the session went on with.
            let seen = &mut trace.observed;
            (seen.outcome, seen.by, seen.held_back_by) = (None, None, None);
        }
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
