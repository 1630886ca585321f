//! How each clause stands, by the cases that cite it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{CaseResult, Report};
use hookrig_core::spec;
use std::fmt;

/// A clause of the specification, and how its cases came out.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct ClauseResult {
    pub id: String,
    pub area: String,
    pub text: String,
    pub source: String,
    pub status: ClauseStatus,
    /// The cases that cite it, as indexes into `cases`.
    pub cases: Vec<usize>,
}

/// Whether the cases of a clause passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ClauseStatus {
    // Saved results have this name for it.
    #[serde(rename = "holding")]
    Passing,
    Failing,
    /// None of its cases could be played.
    Unchecked,
}

impl fmt::Display for ClauseStatus {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Passing => "passing",
            Self::Failing => "failing",
            Self::Unchecked => "unchecked",
        })
    }
}

/// Every clause of `specs/`.
pub fn of(results: &[CaseResult]) -> Vec<ClauseResult> {
    let mut clauses: Vec<_> = spec::clauses().iter().map(unchecked).collect();
    judge(&mut clauses, results);
    clauses
}

/// Those worth a line: a report on one runtime leaves out what `specs/` says of the others.
pub fn shown(report: &Report) -> Vec<ClauseResult> {
    let is_in_play = |clause: &&ClauseResult| {
        let mut runtimes = report.cases.iter().map(|case| case.runtime);
        !clause.cases.is_empty() || runtimes.any(|runtime| runtime.has_clause(&clause.id))
    };
    report.clauses.iter().filter(is_in_play).cloned().collect()
}

/// Finds each clause's cases among `results`, and sets its status by them.
pub fn judge(clauses: &mut [ClauseResult], results: &[CaseResult]) {
    for clause in clauses {
        clause.cases = (0..results.len())
            .filter(|index| results[*index].cites(&clause.id))
            .collect();
        let citing: Vec<_> = clause.cases.iter().map(|index| &results[*index]).collect();
        clause.status = status_of(&citing);
    }
}

impl Report {
    /// A clause's sentence. A result keeps the clauses that it was made under, which may not be this build's.
    pub fn clause_text(&self, id: &str) -> Option<&str> {
        let own = self.clauses.iter().find(|clause| clause.id == id);
        own.map(|clause| clause.text.as_str())
            .or_else(|| text_of(id))
    }
}

/// The sentence of a clause of this build.
pub fn text_of(id: &str) -> Option<&'static str> {
    let clause = spec::clauses().iter().find(|clause| clause.id == id)?;
    Some(&clause.text)
}

fn unchecked(clause: &spec::Clause) -> ClauseResult {
    ClauseResult {
        id: clause.id.into(),
        area: clause.area.into(),
        text: clause.text.clone(),
        source: clause.source.into(),
        status: ClauseStatus::Unchecked,
        cases: Vec::new(),
    }
}

fn status_of(citing: &[&CaseResult]) -> ClauseStatus {
    if citing
        .iter()
        .any(|case| case.is_bad() || case.failed_as_expected())
    {
        ClauseStatus::Failing
    } else if citing.iter().any(|case| case.passed_outright()) {
        ClauseStatus::Passing
    } else {
        ClauseStatus::Unchecked
    }
}

pub fn totals(clauses: &[ClauseResult]) -> String {
    let mut parts = Vec::new();
    for status in [
        ClauseStatus::Passing,
        ClauseStatus::Failing,
        ClauseStatus::Unchecked,
    ] {
        let alike = clauses.iter().filter(|clause| clause.status == status);
        parts.push(format!("{} {status}", alike.count()));
    }
    format!("clauses: {}", parts.join(", "))
}
