//! Which statements of a handler's scripts have run. The runner's `mock/measure/` does the measuring.

mod decisive;
mod grammar;
mod of_cases;
mod script;
mod shell;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use self::decisive::Decisiveness;
use super::probe::TextPattern;
use super::source::HandlerSource;
use hookrig_core::trace::RunActivity;
use hookrig_runner::backend::mock::MarkedScript;
use hookrig_runner::report::ScriptLines;

pub use of_cases::measure_cases;
pub use script::{ParsedScript, ScriptLanguage};

/// How many statements before a missed one may hold the test that kept it from running.
const NEAR: usize = 3;

/// Some scripts, and the statements of them that have run so far.
#[derive(Clone, Default)]
pub struct LineCoverage {
    /// By their paths.
    scripts: BTreeMap<String, ScriptCoverage>,
}

#[derive(Clone)]
struct ScriptCoverage {
    script: Arc<ParsedScript>,
    /// One for each statement.
    has_run: Vec<bool>,
}

impl LineCoverage {
    /// A command of one statement is left alone: the shell would no longer give way to its program.
    pub fn of(command: &str, source: &HandlerSource) -> Self {
        let mut coverage = Self::default();
        coverage.adopt("", command);
        coverage.scripts.retain(|_, own| own.has_run.len() > 1);
        for file in &source.files {
            coverage.adopt(&file.path, &file.text);
        }
        coverage
    }

    /// Measures this file too from now on, if it is a script that can be measured.
    pub fn adopt(&mut self, path: &str, text: &str) {
        if !self.scripts.contains_key(path)
            && let Some(script) = ParsedScript::new(path, text)
        {
            let has_run = vec![false; script.statements.len()];
            let script = script.into();
            self.scripts
                .insert(path.into(), ScriptCoverage { script, has_run });
        }
    }

    pub fn marked_scripts(&self) -> Vec<MarkedScript> {
        let scripts = self.scripts.values();
        scripts
            .filter_map(|own| own.script.marked.clone())
            .collect()
    }

    /// Notes what a run has reached. Returns whether any of that is new.
    pub fn record(&mut self, activity: &RunActivity) -> bool {
        let mut is_new = false;
        for (path, stretches) in &activity.ran {
            let Some(ScriptCoverage { script, has_run }) = self.scripts.get_mut(path) else {
                continue;
            };
            for bytes in stretches {
                let first = script
                    .statements
                    .partition_point(|own| own.head.end <= bytes.start);
                let end = script
                    .statements
                    .partition_point(|own| own.head.start < bytes.end);
                for has_run in has_run.iter_mut().take(end).skip(first) {
                    is_new |= !std::mem::replace(has_run, true);
                }
            }
        }
        is_new
    }

    /// Takes over what another handler has reached of the files that they share.
    pub fn learn_from(&mut self, other: &Self) {
        for (path, own) in self.scripts.iter_mut().filter(|(path, _)| !path.is_empty()) {
            let theirs = other.scripts.get(path).map(|own| &own.has_run);
            for (has_run, theirs) in own.has_run.iter_mut().zip(theirs.into_iter().flatten()) {
                *has_run |= theirs;
            }
        }
    }

    /// The same, and takes over the other's further files too.
    pub fn merge(&mut self, other: &Self) {
        self.learn_from(other);
        for (path, own) in other.scripts.iter().filter(|(path, _)| !path.is_empty()) {
            self.scripts
                .entry(path.clone())
                .or_insert_with(|| own.clone());
        }
    }

    /// The scripts of which something has run. A handler may name others that it never starts.
    fn started(&self) -> impl Iterator<Item = &ScriptCoverage> {
        self.scripts
            .values()
            .filter(|own| own.has_run.contains(&true))
    }

    pub fn started_scripts(&self) -> impl Iterator<Item = &ParsedScript> {
        self.started().map(|own| &*own.script)
    }

    /// Whether it knows of the file, and has seen it run unless there is nothing in it to run.
    pub fn has_measured(&self, path: &str) -> bool {
        let own = self.scripts.get(path);
        own.is_some_and(|own| own.has_run.is_empty() || own.has_run.contains(&true))
    }

    /// Whether there is a statement that some other input or surroundings might reach.
    pub fn has_gaps(&self) -> bool {
        self.started().any(|own| own.gaps().next().is_some())
    }

    /// For each place where the runs turned away from some statements, the literals that are tested there.
    pub fn literals_before_gaps(&self) -> Vec<Vec<&TextPattern>> {
        let mut groups = Vec::new();
        for own in self.started() {
            let statements = &own.script.statements;
            for index in own.gaps().filter(|index| *index > 0) {
                let before = own.has_run[..index].iter().rev().take(NEAR);
                // With none of those, only the pattern of a `case` arm is left.
                let start = match before.take_while(|has_run| **has_run).count() {
                    0 => statements[index - 1].head.end,
                    count => statements[index - count].head.start,
                };
                let literals = own.script.literals_in(start..statements[index].head.start);
                groups.push(literals.collect());
            }
        }
        groups
    }

    /// For each script that has any, the missed lines that decide, send or write.
    pub fn decisive_gaps(&self) -> Vec<ScriptLines> {
        let mut scripts = self.lines_where(true);
        scripts.retain(|script| !script.missed.is_empty());
        scripts
    }

    /// The lines of each file. Their names still have placeholders.
    pub fn lines(&self) -> Vec<ScriptLines> {
        let mut scripts = self.lines_where(false);
        scripts.retain(|script| !script.file.is_empty());
        scripts
    }

    fn lines_where(&self, only_decisive_gaps: bool) -> Vec<ScriptLines> {
        let decisiveness = Decisiveness::of(self.scripts.values().map(|own| &own.script));
        let lines_of = |own: &ScriptCoverage| {
            let (script, statements) = (&own.script, &own.script.statements);
            let mut ran = BTreeSet::new();
            let mut missed = BTreeSet::new();
            for (statement, has_run) in statements.iter().zip(&own.has_run) {
                if *has_run { &mut ran } else { &mut missed }.insert(statement.line);
            }
            let gaps = own.gaps().map(|index| &statements[index]);
            let gaps = gaps.filter(|own| {
                let text = script.text_of(own);
                // An `exit 1` of its own may be a refusal that does not block. After `||` it only gives up.
                let may_refuse = own.operator.is_none() && text.starts_with("exit 1");
                may_refuse || decisiveness.holds_for(script.language, text)
            });
            let decisive: BTreeSet<_> = gaps.map(|own| own.line).collect();
            let ran = &ran - &decisive;
            ScriptLines {
                file: script.path.clone(),
                missed: if only_decisive_gaps {
                    decisive
                } else {
                    &missed - &ran
                },
                ran,
            }
        };
        self.started().map(lines_of).collect()
    }
}

impl ScriptCoverage {
    /// The missed statements, without error handlers and the functions that were never called.
    /// A library's function may be meant for another handler. If it is for this one, its call is a gap.
    fn gaps(&self) -> impl Iterator<Item = usize> {
        let statements = || self.script.statements.iter().zip(&self.has_run);
        let called = statements().filter(|(_, has_run)| **has_run);
        let called: BTreeSet<_> = called.map(|(own, _)| &own.scope.function).collect();
        statements()
            .enumerate()
            .filter_map(move |(index, (own, has_run))| {
                let is_reachable =
                    own.scope.function.is_none() || called.contains(&own.scope.function);
                (!has_run && is_reachable && !own.scope.handles_errors).then_some(index)
            })
    }
}
