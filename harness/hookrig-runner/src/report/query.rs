//! Adding to a report, and what every format asks of one.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{
    CaseResult, Direction, Report, SCHEMA, Status, StepResult, Summary, TestSubject, subject,
};
use crate::case::emit::flow;
use hookrig_core::diagnostic::{Diagnostic, Severity};
use hookrig_core::text::{clip, count};
use hookrig_core::trace::Stage;
use hookrig_runtimes::RuntimeId;

impl Report {
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            schema: SCHEMA,
            title: title.into(),
            subject: TestSubject::of_project(std::path::Path::new(".")),
            created: Some(subject::now()),
            tool_version: Some(env!("CARGO_PKG_VERSION").into()),
            directory: hookrig_exec::repository::current_directory(),
            ..Self::default()
        }
    }

    pub fn push(&mut self, mut case: CaseResult) {
        if let Some(tools) = self.cases.last().and_then(CaseResult::first_tools) {
            case.share_tools(tools);
        }
        match case.status {
            Status::Passed => self.summary.passed += 1,
            Status::Failed => self.summary.failed += 1,
            Status::Errored => self.summary.errored += 1,
            Status::Skipped => self.summary.skipped += 1,
        }
        self.summary.not_strict +=
            usize::from(case.status == Status::Passed && case.opts_out_of_strict());
        self.summary.expected_failures += usize::from(case.failed_as_expected());
        self.cases.push(case);
    }

    pub fn note(&mut self, note: impl Into<String>) {
        let note = note.into();
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Records which version of each of these runtimes the mock follows. Returns their names with those versions.
    pub fn follow(&mut self, runtimes: impl IntoIterator<Item = RuntimeId>) -> String {
        let mut releases = Vec::new();
        for id in runtimes {
            let profile = id.runtime().profile();
            let release = format!("{} {}", profile.title, profile.version);
            self.follows.insert(id.to_string(), profile.version.into());
            if !releases.contains(&release) {
                releases.push(release);
            }
        }
        let releases = releases.join(", ");
        if !releases.is_empty() {
            self.add_background(format!("the mock follows {releases}"));
        }
        releases
    }

    /// Adds a note that is the same on every run of a suite.
    pub fn add_background(&mut self, line: String) {
        if !self.background.contains(&line) {
            self.background.push(line);
        }
    }

    /// For `--verbose`: makes notes of the background, which the terminal otherwise leaves out.
    pub fn show_background(&mut self) {
        for line in std::mem::take(&mut self.background) {
            self.note(line);
        }
    }

    pub fn holds(&self) -> bool {
        self.summary.failed + self.summary.errored + self.count_findings(Severity::Error) == 0
            && self.count_changes(Direction::Looser) == 0
            && self.survivors().next().is_none()
            && self.errors.is_empty()
    }

    /// Whether there are cases, and not one was played. One shard cannot tell that of the others.
    pub fn skipped_everything(&self) -> bool {
        let is_a_part = self.shard.as_ref().is_some_and(|shard| shard.count > 1);
        !self.cases.is_empty() && self.summary.skipped == self.cases.len() && !is_a_part
    }

    /// The cases that failed or errored.
    pub fn bad_cases(&self) -> impl Iterator<Item = &CaseResult> {
        self.cases.iter().filter(|case| case.is_bad())
    }

    /// A line for each reason that cases were skipped for.
    pub fn skips(&self) -> Vec<String> {
        let mut by_reason: BTreeMap<&str, usize> = BTreeMap::new();
        for case in &self.cases {
            if case.status == Status::Skipped {
                let reason = case.reason.as_deref().unwrap_or_default();
                *by_reason.entry(reason).or_default() += 1;
            }
        }
        by_reason
            .into_iter()
            .map(|(reason, cases)| format!("skipped {}: {reason}", count(cases, "case")))
            .collect()
    }

    /// The totals, as one line.
    pub fn totals(&self) -> String {
        if let Some(totals) = self.profile_totals() {
            return totals;
        }
        let mut parts = Vec::new();
        // An empty shard still reports on cases, unless it is a diff's.
        let is_a_shard_of_a_run = self.shard.is_some() && self.comparisons.is_empty();
        if !self.cases.is_empty() || is_a_shard_of_a_run {
            parts.push(self.summary.line());
        }
        for (cases, what) in [
            (self.summary.not_strict, "with strict: false"),
            (self.summary.expected_failures, "with xfail"),
        ] {
            if cases > 0 {
                parts.push(format!("{cases} passed {what}"));
            }
        }
        let steps = self.cases.iter().flat_map(CaseResult::all_steps);
        let unchecked: usize = steps.map(|step| step.unchecked.len()).sum();
        if unchecked > 0 {
            parts.push(format!("{} unchecked", count(unchecked, "expectation")));
        }
        parts.extend(self.mutant_totals());
        parts.extend(self.diff_totals());
        if parts.is_empty() || !self.findings.is_empty() {
            let counts = [Severity::Error, Severity::Warning, Severity::Note]
                .map(|severity| count(self.count_findings(severity), &severity.to_string()));
            parts.push(counts.join(", "));
        }
        parts.join("; ")
    }

    pub(super) fn count_findings(&self, severity: Severity) -> usize {
        self.findings
            .iter()
            .filter(|finding| finding.severity == severity)
            .count()
    }
}

impl Summary {
    fn line(&self) -> String {
        format!(
            "{} passed, {} failed, {} errored, {} skipped",
            self.passed, self.failed, self.errored, self.skipped
        )
    }
}

impl CaseResult {
    pub fn is_bad(&self) -> bool {
        matches!(self.status, Status::Failed | Status::Errored)
    }

    /// Whether it passed only thanks to `xfail` or `--known-failing`.
    pub fn failed_as_expected(&self) -> bool {
        let has_failed = self.first_differing_step().is_some() || self.strict_failure().is_some();
        self.status == Status::Passed && (has_failed || self.known_failing)
    }

    /// Whether it passed because what it expects did happen.
    pub fn passed_outright(&self) -> bool {
        self.status == Status::Passed && !self.failed_as_expected()
    }

    /// The first failure of a handler, if that makes the case fail.
    pub fn strict_failure(&self) -> Option<&super::HandlerFailure> {
        self.failures.first().filter(|_| self.is_strict())
    }

    /// The first settings file that the runtime dropped, if that makes the case fail.
    pub fn dropped_settings(&self) -> Option<&Diagnostic> {
        let dropped = self.outside.iter().find_map(Stage::dropped_settings);
        dropped.filter(|_| self.is_strict())
    }

    /// The steps that made it fail: those that differ or whose handler failed, or else those that are unchecked.
    pub fn failing_steps(&self) -> Vec<&StepResult> {
        let failed_at = self.strict_failure().map(|failure| failure.line);
        let mut steps = self.all_steps();
        if self.first_differing_step().is_some() || failed_at.is_some() {
            steps.retain(|step| !step.mismatches.is_empty() || Some(step.line) == failed_at);
        } else {
            steps.retain(|step| self.is_bad() && !step.unchecked.is_empty());
        }
        steps
    }

    /// Its name, with its agent or its runtime if it is played on several.
    pub fn title(&self) -> String {
        match &self.agent {
            Some(agent) if !self.in_matrix => format!("{} [{agent}]", self.name),
            Some(agent) => format!("{} [{}, {agent}]", self.name, self.runtime),
            None if self.in_matrix => format!("{} [{}]", self.name, self.runtime),
            None => self.name.clone(),
        }
    }

    /// What is wrong with each effect that differs, as lines with the diff, the calls or the output.
    pub fn detail(&self) -> Vec<&str> {
        let mismatches = self
            .all_steps()
            .into_iter()
            .flat_map(|step| &step.mismatches);
        mismatches
            .flat_map(|mismatch| &mismatch.detail)
            .map(String::as_str)
            .collect()
    }

    /// `cause`, and under it `detail`.
    pub fn cause_in_full(&self) -> String {
        let mut text = self.cause();
        for line in self.detail() {
            text += "\n";
            text += line;
        }
        text
    }

    /// A case for several runtimes names clauses of each, and speaks only for the one that played it.
    pub fn cites(&self, clause: &str) -> bool {
        self.spec.iter().any(|cited| cited == clause)
            && (!self.in_matrix || self.runtime.has_clause(clause))
    }

    /// Each step, followed by those inside it.
    pub fn all_steps(&self) -> Vec<&StepResult> {
        let mut all = Vec::new();
        flatten(&self.steps, &mut all);
        all
    }

    pub fn all_stages(&self) -> impl Iterator<Item = &Stage> {
        let in_steps = self.all_steps().into_iter().flat_map(|step| &step.stages);
        self.outside.iter().chain(in_steps)
    }

    fn first_differing_step(&self) -> Option<&StepResult> {
        let mut steps = self.all_steps().into_iter();
        steps.find(|step| !step.mismatches.is_empty())
    }

    /// The line of the first step that differs or otherwise made it fail, or of the case.
    pub fn failing_line(&self) -> usize {
        let step = self
            .first_differing_step()
            .or_else(|| self.failing_steps().first().copied());
        step.map_or(self.line, |step| step.line)
    }

    /// The file and `failing_line`.
    pub fn place(&self) -> String {
        format!("{}:{}", self.file, self.failing_line())
    }

    /// The first mismatch and the reason, as one line.
    pub fn cause(&self) -> String {
        let mismatch = self.first_mismatch().filter(|_| self.is_bad());
        let parts = mismatch.iter().chain(&self.reason);
        Vec::from_iter(parts.map(|part| clip(part, 400))).join("; ")
    }

    fn first_mismatch(&self) -> Option<String> {
        if self.agent_session.is_some() {
            return self.differences().first().map(ToString::to_string);
        }
        let step = self.first_differing_step()?;
        let mismatch = step.mismatches.first()?;
        if let Some(first) = mismatch.detail.first() {
            return Some(format!("{}: {}: {first}", step.title, mismatch.key));
        }
        Some(format!(
            "{}: expected {} {}, observed {}",
            step.title,
            mismatch.key,
            flow(&mismatch.expected),
            flow(&mismatch.observed)
        ))
    }

    fn first_tools(&self) -> Option<&Arc<[String]>> {
        self.steps
            .iter()
            .find_map(|step| step.observed.tools.as_ref())
    }

    /// Points every equal list of tools at `known`. In a large suite, copies would be most of the
    /// memory.
    fn share_tools(&mut self, known: &Arc<[String]>) {
        for step in &mut self.steps {
            if let Some(tools) = &mut step.observed.tools
                && tools == known
            {
                *tools = known.clone();
            }
            for stage in &mut step.stages {
                if let Stage::Request { offered, .. } = stage
                    && offered == known
                {
                    *offered = known.clone();
                }
            }
        }
    }
}

fn flatten<'a>(steps: &'a [StepResult], all: &mut Vec<&'a StepResult>) {
    for step in steps {
        all.push(step);
        flatten(&step.steps, all);
    }
}
