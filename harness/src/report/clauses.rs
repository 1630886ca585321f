//! How each clause stands, by the cases that cite it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{CaseResult, Status};
use crate::spec;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct ClauseResult {
    pub id: String,
    pub area: String,
    pub text: String,
    pub source: String,
    pub status: Standing,
    /// The cases that cite it, as indexes into `cases`.
    pub cases: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Holding,
    Failing,
    /// None of its cases could be played.
    Unchecked,
}

crate::trace::spelt_as_serialized!(Standing);

pub fn of(results: &[CaseResult]) -> Vec<ClauseResult> {
    let result = |clause: &spec::Clause| {
        let cases: Vec<_> = (0..results.len())
            .filter(|case| results[*case].spec.iter().any(|id| id == clause.id))
            .collect();
        let status = if cases.iter().any(|case| results[*case].is_bad()) {
            Standing::Failing
        } else if cases
            .iter()
            .any(|case| results[*case].status == Status::Passed)
        {
            Standing::Holding
        } else {
            Standing::Unchecked
        };
        let (id, area, source) = (clause.id.into(), clause.area.into(), clause.source.into());
        ClauseResult {
            id,
            area,
            text: clause.text.clone(),
            source,
            status,
            cases,
        }
    };
    spec::clauses().iter().map(result).collect()
}

pub fn totals(clauses: &[ClauseResult]) -> String {
    let count = |status| {
        format!(
            "{} {status}",
            clauses
                .iter()
                .filter(|clause| clause.status == status)
                .count()
        )
    };
    format!(
        "clauses: {}",
        [Standing::Holding, Standing::Failing, Standing::Unchecked]
            .map(count)
            .join(", ")
    )
}
