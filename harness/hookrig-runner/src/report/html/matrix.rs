//! What the template reads of a matrix and of a scorecard.

use serde_json::{Value, json};

use crate::report::matrix::{Matrix, MatrixCell, MatrixRow};
use crate::report::scorecard::{ClauseRows, Scorecard, UNSAFE};
use crate::report::{CaseResult, Report};

pub fn matrix(matrix: &Matrix) -> Value {
    json!({"columns": matrix.columns, "rows": rows(&matrix.rows)})
}

pub fn scorecard(report: &Report, scorecard: &Scorecard) -> Value {
    let scores = scorecard.scores.iter().map(|score| {
        json!({"counts": score, "percent": score.percent(), "failed": score.failed(), "grade": score.grade()})
    });
    let sections = scorecard.sections().into_iter().map(|(heading, clauses)| {
        json!({"heading": heading, "grade": clauses[0].worst(), "clauses": Value::from_iter(clauses.iter().map(clause))})
    });
    json!({
        "method": report.method(),
        "meaning_of_unsafe": UNSAFE,
        "columns": Value::from_iter(scorecard.scores.iter().map(|score| score.agent.as_str())),
        "scores": Value::from_iter(scores),
        "sections": Value::from_iter(sections),
    })
}

fn clause(clause: &ClauseRows) -> Value {
    json!({"id": clause.id, "text": clause.text, "rows": rows(&clause.rows)})
}

fn rows(rows: &[MatrixRow]) -> Value {
    let row = |row: &MatrixRow| json!({"name": row.name, "differs": row.differs, "cells": Value::from_iter(row.cells.iter().map(cell))});
    rows.iter().map(row).collect()
}

fn cell(cell: &MatrixCell) -> Value {
    let failed = cell.case.filter(|_| cell.is_bad());
    json!({"grade": cell.grade, "text": cell.text, "evidence": failed.map(evidence)})
}

/// What differed in a failed case, and what its handlers did.
pub fn evidence(case: &CaseResult) -> Value {
    json!({
        "reason": case.reason,
        "differences": case.differences(),
        "handlers": case.handler_runs(),
        "settings": case.agent_session.as_ref().map(|session| format!("{:#}", session.settings)),
    })
}
