//! `model_sees: {lacks}` after a call whose real output the mock did not produce.

use crate::engine::host::Host;
use crate::engine::protocol::{Job, NotSimulated, OutputOrigin, UnknownOutput};
use crate::engine::session::Session;
use crate::engine::source::with_scripts;
use crate::settings::Handler;
use crate::step::Step;
use crate::text::clip;
use crate::trace::Key;

impl<H: Host> Session<'_, H> {
    /// Makes `model_sees` unknown if it lacks a text only because output is missing.
    pub(in crate::engine::session) fn mark_lacks_unknown(
        &mut self,
        step: &Step,
        outputs: &[UnknownOutput],
    ) {
        let Some(expected) = step
            .expect
            .as_ref()
            .and_then(|expect| expect.model_sees.as_ref())
        else {
            return;
        };
        let is_seen = |part: &String| any_contains(&self.step.observed.model_sees, part);
        if expected.lacks.iter().any(is_seen) {
            return;
        }
        let mut parts = expected.lacks.iter();
        let Some(part) =
            parts.find(|part| outputs.iter().any(|output| self.may_contain(output, part)))
        else {
            return;
        };
        let clause = self.runtime.profile().clauses.call_result.clone();
        let what = format!("the call's output, which may hold {:?},", clip(part, 60));
        let help = "Give the step a `result`, put the file that it reads under `files`, or play the case with --live.";
        let gap = NotSimulated::new(clause, &what, &[Key::ModelSees]).with_help(help);
        self.mark_unknown_because(&gap.keys, gap.warning);
    }

    fn may_contain(&self, output: &UnknownOutput, part: &str) -> bool {
        any_contains(&output.sources, part)
            || match output.origin {
                OutputOrigin::Sources => false,
                OutputOrigin::Program => {
                    !self.is_said_by_a_hook(part) && !self.is_written_in_the_settings(part)
                }
                OutputOrigin::UnseenData => !self.is_said_by_a_hook(part),
            }
    }

    fn is_said_by_a_hook(&self, part: &str) -> bool {
        let stages = self.step.all_stages().into_iter();
        let mut runs = stages.filter_map(|stage| stage.hook()?.run.as_ref());
        runs.any(|run| run.output.stdout.contains(part) || run.output.stderr.contains(part))
    }

    /// Whether this text is in a rule's message, or in the source of a handler that did not say it.
    fn is_written_in_the_settings(&self, part: &str) -> bool {
        let mut handlers = self.config.handlers.iter();
        let mut rules = self.config.rules.iter();
        rules.any(|rule| rule.detail.to_string().contains(part))
            || handlers.any(|handler| self.source_of(handler).contains(part))
    }

    fn source_of(&self, handler: &Handler) -> String {
        let state = self.state();
        let event = self.runtime.event(&handler.event);
        let job = event.map(|event| self.runtime.job(event, handler, &self.agent.who, &state));
        let Some(Job::Process { launch, .. }) = job else {
            return handler.label();
        };
        let words = std::iter::once(&launch.program).chain(&launch.args);
        words
            .map(|word| with_scripts(word, &launch.cwd, &launch.env, &state))
            .collect()
    }
}

fn any_contains(texts: &[String], part: &str) -> bool {
    texts.iter().any(|text| text.contains(part))
}
