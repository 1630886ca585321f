//! Blessing: bringing the expectations in case files into line with what was observed.
//!
//! As cases are played, `Blessings` notes what each should now expect. At the end each file is locked and read
//! again, those changes are merged into what it contains by then, and its text is edited until it reads so.

mod editor;
mod layout;
mod merge;
mod rewrite;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, bail};

use self::merge::{Merged, Revision};
use crate::case::{self, Case, Step};
use crate::report::{Report, story};
use crate::suite::failures;
use hookrig_core::expect::{self, Suite};
use hookrig_core::session_kind::SessionKind;
use hookrig_core::text::count;
use hookrig_core::trace::{Key, Stage, StepTrace, Trace};
use hookrig_exec::save::{lock, write_atomically};

/// How often a file may change between being read and being written, before it is left alone.
const ATTEMPTS: usize = 5;

/// Which steps get their expectations written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlessMode {
    /// `--bless`: every step.
    All,
    /// `--fill`: the steps that expect nothing.
    Fill,
}

/// Brings the expectations of all the case's steps into line with its trace.
pub fn steps(case: &mut Case, traces: &[StepTrace]) {
    update(
        &mut case.steps,
        traces,
        BlessMode::All,
        Suite::new(&case.suite, &case.runtime),
    );
}

fn update(steps: &mut [Step], traces: &[StepTrace], mode: BlessMode, suite: Suite) {
    for (step, trace) in steps.iter_mut().zip(traces) {
        if mode == BlessMode::All || step.expect.is_none() {
            step.expect = expect::blessed(step.expect.as_deref(), &trace.observed, suite);
        }
        update(step.inner_mut(), &trace.inner, mode, suite);
    }
}

/// What `strict` fails the case on. Whatever was observed may be its doing, and so is not recorded.
fn strict_failure(case: &Case, trace: &Trace) -> Option<String> {
    let dropped = trace.outside.iter().find_map(Stage::dropped_settings);
    let failure = failures(case, trace).first().map(ToString::to_string);
    dropped
        .map(story::placed)
        .or(failure)
        .filter(|_| case.strict)
}

fn has_seen_any(traces: &[StepTrace]) -> bool {
    traces.iter().any(|trace| {
        let unseen = &trace.observed.unobservable;
        !unseen.contains(&Key::Outcome) || !unseen.contains(&Key::Fired)
    })
}

/// What one run has to write.
pub struct Blessings {
    mode: BlessMode,
    /// The version of the real CLI that plays the cases.
    version: Option<String>,
    /// The kind of session in which a case that names none is played.
    session: SessionKind,
    revisions: BTreeMap<Arc<Path>, Vec<Revision>>,
    /// The file and entry of each case that `strict` fails. Its other runtimes cannot speak for it.
    broken: BTreeSet<(Arc<Path>, usize)>,
    /// Why something that differs was left alone.
    notes: Vec<String>,
}

impl Blessings {
    pub fn new(mode: BlessMode, version: Option<&str>, session: SessionKind) -> Self {
        Self {
            mode,
            version: version.map(String::from),
            session,
            revisions: BTreeMap::new(),
            broken: BTreeSet::new(),
            notes: Vec::new(),
        }
    }

    /// Gives a played case the expectations that its file is to get.
    pub fn record(&mut self, case: &mut Case, trace: &Trace) {
        let is_on_record = case.observed.is_some() && self.version.is_none();
        if case.xfail.is_some() || case.table.is_some() || is_on_record {
            return;
        }
        if let Some(cause) = strict_failure(case, trace) {
            self.broken.insert((case.file.clone(), case.entry));
            return self
                .notes
                .push(format!("`{}` was not blessed: {cause}", case.name));
        }
        if self.version.is_some() && !has_seen_any(&trace.steps) && case.end.is_none() {
            return self.notes.push(format!(
                "`{}` was not blessed: a real CLI shows nothing of its steps",
                case.name
            ));
        }
        let mut new = case.clone();
        let suite = Suite::new(&case.suite, &case.runtime);
        update(&mut new.steps, &trace.steps, self.mode, suite);
        if let Some(end) = &mut new.end
            && self.mode == BlessMode::All
        {
            *end.expect = end.expect.updated(&trace.end, suite);
        }
        // One version cannot speak for a list of runtimes, nor for the steps that were not recorded now.
        if self.mode == BlessMode::All && case.listed.len() < 2 {
            new.observed.clone_from(&self.version);
            // A recording that names no session, and that the CLI confirms, is left as it is.
            if self.version.is_some() && new != *case {
                new.session = Some(case.session_or(self.session));
            }
        }
        // Under a list, a runtime that is content with the old expectation has a say too.
        if new == *case && case.listed.is_empty() {
            return;
        }
        let revision = Revision {
            old: case.clone(),
            new: new.clone(),
        };
        self.revisions
            .entry(case.file.clone())
            .or_default()
            .push(revision);
        *case = new;
    }

    /// Writes each file, and tells the report what changed. Returns why some could not be written.
    pub fn write(self, report: &mut Report) -> Vec<String> {
        let mut refusals = Vec::new();
        self.notes.into_iter().for_each(|note| report.note(note));
        for (file, mut revisions) in self.revisions {
            revisions.retain(|revision| !self.broken.contains(&(file.clone(), revision.old.entry)));
            match write_file(&file, &revisions) {
                Ok(merged) => {
                    if merged.cases > 0 {
                        report.note(format!(
                            "blessed {} in {}",
                            count(merged.cases, "case"),
                            file.display()
                        ));
                    }
                    report.blessed.extend(merged.changes);
                    merged
                        .left_alone
                        .into_iter()
                        .for_each(|note| report.note(note));
                    refusals.extend(merged.refused);
                }
                Err(error) => refusals.push(format!(
                    "cannot bless {}: {error:#}. The file is unchanged",
                    file.display()
                )),
            }
        }
        report.errors.extend_from_slice(&refusals);
        if self.version.is_none() && report.bad_cases().any(|case| case.observed.is_some()) {
            report.note(
                "--bless refuses to touch an observed case. Only --live --bless rewrites one",
            );
        }
        if report.bad_cases().any(|case| case.table.is_some()) {
            report.note("--bless never changes a row of a table");
        }
        refusals
    }
}

fn write_file(file: &Path, revisions: &[Revision]) -> anyhow::Result<Merged> {
    // Other runs wait here. An editor does not, so the file is also compared just before it is replaced.
    let _lock = lock(file).context("it cannot be locked")?;
    for _ in 0..ATTEMPTS {
        let (text, suite) = case::read(file)?;
        let current = case::parse(&text, file, &suite)?;
        let mut wanted = current.clone();
        let merged = merge::merge(&mut wanted, revisions);
        if merged.cases == 0 {
            return Ok(merged);
        }
        let edited = rewrite::rewrite(&text, current, &wanted)?;
        if case::read(file)?.0 == text {
            write_atomically(file, edited.as_bytes()).context("it cannot be written")?;
            return Ok(merged);
        }
    }
    bail!("it keeps changing")
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::suite::fixtures::{Mishap, played};

    /// The expectation that a bare step gets, and the notes.
    fn bless(mishap: Mishap) -> (serde_json::Value, Vec<String>) {
        let mut played = played("", mishap);
        played.case.steps[0].expect = None;
        let mut blessings = Blessings::new(BlessMode::All, None, SessionKind::default());
        blessings.record(&mut played.case, &played.trace.unwrap());
        (
            serde_json::json!(played.case.steps[0].expect),
            blessings.notes,
        )
    }

    #[rstest]
    #[case(Mishap::Crash, "`guard.sh` ended with exit 1")]
    #[case(Mishap::DroppedSettings, "a trailing comma")]
    fn nothing_is_recorded_of_a_broken_setup(#[case] mishap: Mishap, #[case] named: &str) {
        let (expect, notes) = bless(mishap);
        assert!(expect.is_null());
        assert!(notes[0].contains(named), "{notes:?}");
    }

    #[test]
    fn only_known_values_are_recorded() {
        assert_eq!(bless(Mishap::None).0["outcome"], "allowed");
        let (expect, _) = bless(Mishap::UnknownOutcome);
        assert_eq!(expect, serde_json::json!({"fired": ["guard.sh"]}));
    }
}
