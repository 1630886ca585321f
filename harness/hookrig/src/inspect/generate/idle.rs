//! Handlers that did nothing visible on any input, so that no case would fail without them.

use std::collections::BTreeMap;

use super::expectations::{add_check, end_of};
use super::{GeneratedCase, Generator};
use hookrig_core::engine::mutation::Mutation;
use hookrig_core::text::shell_quoted;

impl Generator {
    /// For each of them, a case checks that its script is not empty.
    pub fn cover_idle_handlers(&self, cases: &mut [GeneratedCase]) {
        for (handler, position) in self.idle_handlers(cases) {
            if let Some(script) = self.sources[handler].files.first() {
                let check = format!("test -s {}", shell_quoted(&script.path));
                add_check(end_of(&mut cases[position].case), check);
            }
        }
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
