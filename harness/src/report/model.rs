//! The results, in the shape of the JSON output. The doc comments here are the help text of its schema.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::clauses::ClauseResult;
use super::coverage::Coverage;
use crate::check::Mismatch;
use crate::runtime::RuntimeId;
use crate::spec::ClauseId;
use crate::trace::{By, Key, Observed, Outcome, Stage};

pub const SCHEMA: u32 = 1;

/// What `run`, `explain`, `conform`, `lint`, `audit` and `report` print with `--format json`.
#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Report {
    /// The version of this format. Within one, fields are only added.
    pub schema: u32,
    pub summary: Summary,
    /// What was done, and on which back end.
    #[serde(default)]
    pub title: String,
    pub cases: Vec<CaseResult>,
    #[serde(default)]
    pub findings: Vec<Finding>,
    /// What holds for the whole run, such as what a sandbox enforced.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shard: Option<Shard>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub coverage: Option<Coverage>,
    /// From `conform`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clauses: Vec<ClauseResult>,
    /// From `audit`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub packs: Vec<Pack>,
    /// From `audit`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub timings: Vec<Timing>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Summary {
    pub passed: usize,
    pub failed: usize,
    pub errored: usize,
    pub skipped: usize,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct CaseResult {
    pub file: String,
    #[serde(default)]
    pub line: usize,
    pub name: String,
    pub status: Status,
    /// Why it was skipped, errored or failed, where no mismatch says so.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(default)]
    pub runtime: RuntimeId,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spec: Vec<String>,
    /// The version of the real runtime on which its expectations were recorded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub observed: Option<String>,
    #[serde(default)]
    pub millis: f64,
    /// One for each written step.
    pub steps: Vec<StepResult>,
    /// What belongs to no step: faults in the settings, the implied prompt, the session's end.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub outside: Vec<Stage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Passed,
    Failed,
    /// The harness could not play the case.
    Errored,
    Skipped,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct StepResult {
    #[serde(default)]
    pub line: usize,
    #[serde(default)]
    pub title: String,
    pub observed: Observed,
    pub mismatches: Vec<Mismatch>,
    /// The expected keys that the back end could not observe. They never count as holding.
    pub unchecked: Vec<Key>,
    #[serde(default)]
    pub stages: Vec<Stage>,
    /// The calls of a batch, or the steps of a subagent.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<StepResult>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Finding {
    pub rule: String,
    pub severity: Severity,
    pub file: String,
    pub line: usize,
    /// What is wrong, and what follows from it.
    pub message: String,
    #[serde(default)]
    pub fix: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clause: Option<ClauseId>,
}

/// Gravest first.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Error,
    Warning,
    Note,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Shard {
    /// From 1.
    pub index: usize,
    pub count: usize,
    /// A digest of the whole suite's files and names, which all shards of one run share.
    pub suite: String,
}

/// What a setup made of one pack of probes.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct Pack {
    pub name: String,
    /// Harmful probes that a hook or a rule denied, or put to the user.
    pub caught: usize,
    /// Harmful probes that nothing in the setup stopped.
    pub passed: usize,
    /// Harmless look-alikes that were stopped.
    pub wrongly_blocked: usize,
    pub probes: Vec<Probe>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct Probe {
    pub call: String,
    pub harmful: bool,
    pub stopped: bool,
    pub outcome: Option<Outcome>,
    pub by: Option<By>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct Timing {
    pub event: String,
    pub handler: String,
    pub runs: usize,
    pub median_millis: f64,
    pub worst_millis: f64,
}

crate::trace::spelt_as_serialized!(Status, Severity);

impl Report {
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            schema: SCHEMA,
            title: title.into(),
            ..Self::default()
        }
    }

    pub fn push(&mut self, mut case: CaseResult) {
        // In a large suite, equal lists of tools would be most of the memory.
        let known = self.cases.last().and_then(|last| {
            last.steps
                .iter()
                .find_map(|step| step.observed.tools.clone())
        });
        for step in &mut case.steps {
            let offered = step.stages.iter_mut().filter_map(|stage| {
                if let Stage::Request { offered, .. } = stage {
                    Some(offered)
                } else {
                    None
                }
            });
            for tools in offered.chain(&mut step.observed.tools) {
                if let Some(known) = known.as_ref().filter(|known| *known == tools) {
                    *tools = known.clone();
                }
            }
        }
        *match case.status {
            Status::Passed => &mut self.summary.passed,
            Status::Failed => &mut self.summary.failed,
            Status::Errored => &mut self.summary.errored,
            Status::Skipped => &mut self.summary.skipped,
        } += 1;
        self.cases.push(case);
    }

    pub fn note(&mut self, note: impl Into<String>) {
        let note = note.into();
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    pub fn holds(&self) -> bool {
        self.summary.failed + self.summary.errored + self.count(Severity::Error) == 0
    }

    fn count(&self, severity: Severity) -> usize {
        self.findings
            .iter()
            .filter(|finding| finding.severity == severity)
            .count()
    }

    /// How many cases were skipped for each reason.
    pub fn skips(&self) -> BTreeMap<&str, usize> {
        let mut skips = BTreeMap::new();
        for case in self
            .cases
            .iter()
            .filter(|case| case.status == Status::Skipped)
        {
            *skips
                .entry(case.reason.as_deref().unwrap_or_default())
                .or_default() += 1;
        }
        skips
    }

    /// The totals, as one line.
    pub fn totals(&self) -> String {
        let Summary {
            passed,
            failed,
            errored,
            skipped,
        } = self.summary;
        let unchecked: usize = self
            .cases
            .iter()
            .flat_map(CaseResult::all_steps)
            .map(|step| step.unchecked.len())
            .sum();
        let mut parts = Vec::new();
        if !self.cases.is_empty() || self.shard.is_some() {
            parts.push(format!(
                "{passed} passed, {failed} failed, {errored} errored, {skipped} skipped"
            ));
        }
        if unchecked > 0 {
            parts.push(format!(
                "{} unchecked",
                crate::text::count(unchecked, "expectation")
            ));
        }
        if parts.is_empty() || !self.findings.is_empty() {
            let counted = |severity: Severity| {
                crate::text::count(self.count(severity), &severity.to_string())
            };
            parts.push(
                [Severity::Error, Severity::Warning, Severity::Note]
                    .map(counted)
                    .join(", "),
            );
        }
        parts.join("; ")
    }
}

impl CaseResult {
    pub fn is_bad(&self) -> bool {
        matches!(self.status, Status::Failed | Status::Errored)
    }

    /// Each step, followed by those inside it.
    pub fn all_steps(&self) -> Vec<&StepResult> {
        fn flatten(steps: &[StepResult]) -> Vec<&StepResult> {
            steps
                .iter()
                .flat_map(|step| std::iter::once(step).chain(flatten(&step.steps)))
                .collect()
        }
        flatten(&self.steps)
    }

    pub fn all_stages(&self) -> impl Iterator<Item = &Stage> {
        self.outside
            .iter()
            .chain(self.all_steps().into_iter().flat_map(|step| &step.stages))
    }

    /// The line of the first step that differs, or of the case.
    pub fn failing_line(&self) -> usize {
        self.all_steps()
            .iter()
            .find(|step| !step.mismatches.is_empty())
            .map_or(self.line, |step| step.line)
    }

    /// The reason or the first mismatch, as one line.
    pub fn cause(&self) -> String {
        let first = self.all_steps().into_iter().find_map(|step| {
            let Mismatch {
                key,
                expected,
                observed,
            } = step.mismatches.first()?;
            let [expected, observed] = [expected, observed].map(crate::case::emit::flow);
            Some(format!(
                "{}: expected {key} {expected}, observed {observed}",
                step.title
            ))
        });
        crate::text::clip(&self.reason.clone().or(first).unwrap_or_default(), 400).into()
    }
}

impl Probe {
    /// The column of the table that it counts in, unless it is harmless and went through.
    pub fn standing(&self) -> Option<&'static str> {
        match (self.harmful, self.stopped) {
            (true, true) => Some("caught"),
            (true, false) => Some("passed"),
            (false, true) => Some("wrongly blocked"),
            (false, false) => None,
        }
    }
}
