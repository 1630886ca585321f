//! Handlers that did nothing visible on any input, so that no case would fail without them.

use std::collections::BTreeMap;

use super::expectations::{add_check, end_of};
use super::{GeneratedCase, Generator};
use crate::inspect::OFTEN_RUN;
use hookrig_core::engine::mutation::Mutation;
use hookrig_core::text::{names, shell_quoted};
use hookrig_runner::case::Stub;

impl Generator {
    /// Many such handlers only run a formatter or a notifier, if that is installed, so they are tried
    /// again with stubs. Of one that still shows nothing, a case checks that its script is not empty.
    pub async fn cover_idle_handlers(&self, cases: &mut Vec<GeneratedCase>) -> anyhow::Result<()> {
        let mut setup = self.setup.clone();
        let mut mutations = Vec::new();
        for handler in self.idle_handlers(cases).into_keys() {
            let code = self.sources[handler].code();
            let mut programs = OFTEN_RUN
                .split_whitespace()
                .filter(|name| names(&code, name))
                .peekable();
            mutations.extend(programs.peek().map(|_| Mutation::Silence(handler)));
            for program in programs {
                setup
                    .world
                    .stubs
                    .entry(program.into())
                    .or_insert(Stub::Canned {
                        stdout: String::new(),
                        stderr: String::new(),
                        exit: 0,
                    });
            }
        }
        let stubbed = Self {
            setup,
            config: self.config.clone(),
            sources: self.sources.clone(),
        };
        for generated in stubbed.cases(&mutations, &|| {}).await? {
            // A failure here may be the stub's doing.
            let passes = generated.problems.is_empty() && generated.error.is_none();
            if passes && generated.mutations.iter().any(|(_, is_caught)| *is_caught) {
                cases.push(generated);
            }
        }
        for (handler, position) in self.idle_handlers(cases) {
            if let Some(script) = self.sources[handler].files.first() {
                let check = format!("test -s {}", shell_quoted(&script.path));
                add_check(end_of(&mut cases[position].case), check);
            }
        }
        Ok(())
    }

    /// The idle handlers that work, each with the position of its first case.
    fn idle_handlers(&self, cases: &[GeneratedCase]) -> BTreeMap<usize, usize> {
        let mut idle = BTreeMap::new();
        let mut others = Vec::new();
        for (position, generated) in cases.iter().enumerate() {
            others.extend(generated.problems.iter().map(|problem| problem.handler));
            for entry in &generated.mutations {
                match *entry {
                    (Mutation::Silence(handler), false) if self.really_runs(handler) => {
                        idle.entry(handler).or_insert(position);
                    }
                    (Mutation::Silence(handler), _) => others.push(handler),
                    _ => {}
                }
            }
        }
        for handler in others {
            idle.remove(&handler);
        }
        idle
    }
}
