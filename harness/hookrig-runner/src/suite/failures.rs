//! The handlers that failed in a case, and that no `hooks` expects to.

use crate::case::Case;
use crate::report::HandlerFailure;
use hookrig_core::expect::{Expect, HandlerRun, Suite};
use hookrig_core::step::{Action, Step};
use hookrig_core::text::clip;
use hookrig_core::trace::{StepTrace, Trace};

/// Characters of a failed handler's last words that are kept.
const LAST_WORDS: usize = 300;

pub fn failures(case: &Case, trace: &Trace) -> Vec<HandlerFailure> {
    let mut search = FailureSearch {
        suite: Suite::new(&case.suite, &case.runtime),
        in_force: case.end.iter().map(|end| &*end.expect).collect(),
        found: Vec::new(),
    };
    search.steps(&case.steps, &trace.steps);
    // What belongs to no step, such as the turn's implied end, may be foreseen by any.
    let steps = hookrig_core::step::flattened(&case.steps);
    search
        .in_force
        .extend(steps.iter().filter_map(|step| step.expect.as_deref()));
    search.runs(&trace.outside_runs, case.line);
    search.found
}

struct FailureSearch<'a> {
    suite: Suite<'a>,
    /// The expectations that can foresee a failure here.
    in_force: Vec<&'a Expect>,
    found: Vec<HandlerFailure>,
}

impl<'a> FailureSearch<'a> {
    fn steps(&mut self, steps: &'a [Step], traces: &[StepTrace]) {
        for (step, trace) in steps.iter().zip(traces) {
            let outer = self.in_force.len();
            self.in_force.extend(step.expect.as_deref());
            self.steps(step.inner(), &trace.inner);
            let mut runs = trace.observed.hooks.clone();
            if matches!(step.action, Action::Batch(_)) {
                // A batch repeats the runs of its calls. Live, those have none, and their expectations count here.
                runs.retain(|run| {
                    !trace
                        .inner
                        .iter()
                        .any(|call| call.observed.hooks.contains(run))
                });
                self.in_force.extend(
                    step.inner()
                        .iter()
                        .filter_map(|call| call.expect.as_deref()),
                );
            }
            self.runs(&runs, step.line);
            self.in_force.truncate(outer);
        }
    }

    fn runs(&mut self, runs: &[HandlerRun], line: usize) {
        for run in runs {
            let Some(kind) = run.failure else { continue };
            if self
                .in_force
                .iter()
                .any(|expect| expect.foresees(run, self.suite))
            {
                continue;
            }
            let last_line = run.stderr.trim().lines().last();
            let last_words = run.evidence.as_deref().or(last_line).unwrap_or_default();
            let failure = HandlerFailure {
                line,
                event: run.event.clone(),
                command: run.command.clone(),
                kind,
                cause: run.to_string(),
                stderr: clip(last_words, LAST_WORDS).into(),
            };
            // A Stop hook may fail the same way a hundred times over.
            if self.found.last() != Some(&failure) {
                self.found.push(failure);
            }
        }
    }
}
