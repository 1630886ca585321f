//! Handlers that fail, so that nothing which they cause may be expected.

use super::expectations::end_of;
use crate::inspect::{sign_of_a_missing_module, sign_of_a_missing_program};
use hookrig_core::engine::mutation::Mutation;
use hookrig_core::expect::{HandlerExpect, HandlerRun, Presence};
use hookrig_core::syntax::either::Either;
use hookrig_core::text::{clip, script_name};
use hookrig_core::trace::{Stage, StepTrace, Trace};
use hookrig_runner::case::Case;

/// From the message for ENXIO, which a hook gets when it opens a socket by a path such as `/dev/stdin`.
const UNOPENED_STREAM: &str = "o such device or address";

/// How one handler failed.
pub struct HandlerProblem {
    /// An index into `Config::handlers`.
    pub handler: usize,
    /// The rest of a sentence about the handler.
    pub cause: String,
    /// For a failure that `strict` cannot see: the handler's name, and what shows that it is fixed.
    expectation: Option<(String, HandlerExpect)>,
}

impl HandlerProblem {
    /// The first problem of each handler that has one in these traces.
    pub fn find<'a>(traces: impl IntoIterator<Item = &'a Trace>) -> Vec<Self> {
        let mut found: Vec<Self> = Vec::new();
        for trace in traces {
            let mut ended = StepTrace::handler_runs(&trace.steps);
            ended.extend_from_slice(&trace.outside_runs);
            for stage in trace.all_stages().into_iter().filter_map(Stage::hook) {
                let Some(handler) = stage.handler.filter(|_| stage.run.is_some()) else {
                    continue;
                };
                if found.iter().any(|known| known.handler == handler) {
                    continue;
                }
                let is_its_own =
                    |own: &&HandlerRun| own.command == stage.label && own.event == stage.event;
                let mut own = ended.iter().filter(is_its_own);
                found.extend(
                    own.clone()
                        .find_map(|ended| Self::of_failure(handler, ended))
                        .or_else(|| own.find_map(|ended| Self::of_swallowed_error(handler, ended))),
                );
            }
        }
        found
    }

    /// The mutations under which these handlers do nothing.
    pub fn silencing(problems: &[Self]) -> impl Iterator<Item = Mutation> {
        problems.iter().map(|own| Mutation::Silence(own.handler))
    }

    /// Makes the case fail until the handler is fixed, where `strict` would not.
    pub(super) fn add_expectation(&self, case: &mut Case) {
        if let Some(expectation) = self.expectation.clone() {
            let hooks = end_of(case).hooks.get_or_insert_default();
            hooks.extend([expectation]);
        }
    }

    fn of_failure(handler: usize, run: &HandlerRun) -> Option<Self> {
        run.failure?;
        let cause = match run.evidence.as_deref().or(run.stderr.trim().lines().last()) {
            Some(last_words) => format!("{run}: {}", clip(last_words, 200)),
            None => run.to_string(),
        };
        Some(Self {
            handler,
            cause,
            expectation: None,
        })
    }

    /// Many hooks catch every error and exit 0, so as not to block. The runtime sees no failure in
    /// that, but a complaint about a missing module, program or stream is no behaviour to expect.
    fn of_swallowed_error(handler: usize, run: &HandlerRun) -> Option<Self> {
        let mut fixed = HandlerExpect::default();
        let on_stderr = sign_of_a_missing_module(&run.stderr)
            .or(sign_of_a_missing_program(&run.stderr))
            .or(run
                .stderr
                .contains(UNOPENED_STREAM)
                .then_some(UNOPENED_STREAM));
        // Words such as ": not found" are too common in what a sound hook tells the model.
        let (text, stream, sign) = match on_stderr {
            Some(sign) => (&run.stderr, &mut fixed.stderr, sign),
            None => (
                &run.stdout,
                &mut fixed.stdout,
                sign_of_a_missing_module(&run.stdout)?,
            ),
        };
        *stream = Some(Either::Long(Presence {
            contains: Vec::new(),
            lacks: vec![sign.into()],
        }));
        let complaint = text.lines().find(|line| line.contains(sign))?;
        Some(Self {
            handler,
            cause: format!("went on after an error: {}", clip(complaint.trim(), 200)),
            expectation: Some((script_name(&run.command).into(), fixed)),
        })
    }
}
