//! Results as one self-contained page.

mod matrix;

use minijinja::value::Serde;
use serde_json::{Value, json};

use super::clauses::{self, ClauseResult, ClauseStatus};
use super::coverage::Coverage;
use super::{
    CaseResult, Column, Comparison, Format, HandlerEntry, Pack, Report, StepResult, story,
};
use crate::case::emit::flow;
use hookrig_core::expect::Mismatch;
use hookrig_core::text::{clip, inert, map_strings};
use hookrig_core::trace::Stage;

/// Characters of one stream that the page shows.
const SHOWN: usize = 4000;

pub fn render(report: &Report) -> anyhow::Result<String> {
    let view = map_strings(&view(report), &harmless);
    let mut pages = minijinja::Environment::new();
    // The name's ending is what turns escaping on.
    pages.add_template("page.html", include_str!("page.html"))?;
    pages.add_template("cases.html", include_str!("cases.html"))?;
    pages.add_template("matrix.html", include_str!("matrix.html"))?;
    pages.add_template("lines.html", include_str!("lines.html"))?;
    pages.add_template("page.css", include_str!("page.css"))?;
    pages.add_template("filter.txt", include_str!("filter.js"))?;
    let page = pages.get_template("page.html")?;
    Ok(page.render(minijinja::Value::from(Serde(&view)))?)
}

/// The template escapes markup. This is for a page that is printed to a terminal or a CI log.
fn harmless(text: &str) -> String {
    let text = clip(text, SHOWN);
    let lines: Vec<_> = text.split('\n').map(inert).collect();
    Format::Html.defuse(&lines.join("\n"))
}

/// What the template reads.
fn view(report: &Report) -> Value {
    let scorecard = report.scorecard();
    let cited = if scorecard.is_some() {
        Vec::new()
    } else {
        cited_clauses(report)
    };
    let (failing, other_clauses): (Vec<_>, Vec<_>) = cited
        .into_iter()
        .partition(|clause| clause.status == ClauseStatus::Failing);
    // A scorecard has its cases inside it.
    let mut cases = Vec::from_iter(report.cases.iter().filter(|_| scorecard.is_none()));
    cases.sort_by_key(|case| {
        (
            !case.is_bad(),
            !(case.is_bad() && case.lets_a_refused_call_run()),
        )
    });
    let (bad_cases, other_cases) = cases.split_at(cases.partition_point(|case| case.is_bad()));
    let cards =
        |cases: &[&CaseResult]| Value::from_iter(cases.iter().map(|each| case(report, each)));
    json!({
        "title": report.heading(),
        "provenance": report.provenance(),
        "scorecard": scorecard.as_ref().map(|scorecard| matrix::scorecard(report, scorecard)),
        "totals": report.totals(),
        "passes": report.holds(),
        "summary": report.summary,
        "errors": report.errors,
        "notes": Vec::from_iter(report.notes.iter().chain(&report.background)),
        "caveats": report.caveats(),
        "survivors": report.survivors().map(survivor).collect::<Vec<_>>(),
        "comparisons": report.comparisons.iter().map(|each| comparison(report, each)).collect::<Vec<_>>(),
        "matrix": matrix::matrix(&report.matrix()),
        "findings": report.findings,
        "sentences": Value::from_iter(report.findings.iter().flat_map(|finding| &finding.clause).map(|id| (id.as_str(), report.clause_text(id.as_str())))),
        "verdict": report.verdict,
        "inventory": report.inventory.iter().map(handler).collect::<Vec<_>>(),
        "shipments": report.shipments(),
        "packs": report.packs.iter().map(pack).collect::<Vec<_>>(),
        "timings": report.timings,
        "lines": super::lines::view(report),
        "coverage": report.coverage.as_ref().map(coverage),
        "failing_clauses": failing,
        "areas": other_clauses.chunk_by(|a, b| a.area == b.area).collect::<Vec<_>>(),
        "bad_cases": cards(bad_cases),
        "other_cases": cards(other_cases),
    })
}

fn survivor(mutant: &super::Mutant) -> Value {
    json!({"place": mutant.place(), "cause": mutant.cause(), "help": mutant.help(), "case": mutant.catch_with})
}

fn comparison(report: &Report, comparison: &Comparison) -> Value {
    let mut groups = Vec::new();
    for group in report.change_groups(comparison) {
        groups.push(
            json!({"heading": group.heading(), "is_looser": group.is_looser(), "group": group}),
        );
    }
    json!({"title": comparison.title, "groups": groups, "differing": comparison.differing})
}

fn cited_clauses(report: &Report) -> Vec<ClauseResult> {
    let mut cited = if report.clauses.is_empty() {
        clauses::of(&report.cases)
    } else {
        report.clauses.clone()
    };
    cited.retain(|clause| !clause.cases.is_empty());
    cited
}

fn coverage(coverage: &Coverage) -> Value {
    let rows: Vec<_> = coverage
        .items()
        .map(|item| json!({"item": item, "exercised": item.exercised()}))
        .collect();
    json!({"totals": coverage.totals(), "rows": rows})
}

fn handler(entry: &HandlerEntry) -> Value {
    json!({
        "occasion": entry.occasion(),
        "handler": entry.handler,
        "place": entry.place(),
        "facts": entry.facts(),
        "cost": entry.cost(),
    })
}

fn pack(pack: &Pack) -> Value {
    let columns =
        Column::ALL.map(|column| json!({"title": column.title(), "calls": pack.calls(column)}));
    json!({"name": pack.name, "columns": columns})
}

/// The clauses that a failed case cites, and those that explain its failing steps, each with its sentence.
fn explaining_clauses(report: &Report, case: &CaseResult) -> Value {
    let mut ids = case.spec.clone();
    for row in case
        .failing_steps()
        .iter()
        .flat_map(|step| story::rows(&step.stages))
    {
        if !ids.contains(&row.clause) {
            ids.push(row.clause);
        }
    }
    let known = ids
        .iter()
        .filter_map(|id| Some(json!({"id": id, "text": report.clause_text(id)?})));
    known.collect()
}

fn case(report: &Report, case: &CaseResult) -> Value {
    let mut steps = Vec::new();
    if !case.outside.is_empty() {
        steps.push(json!({
            "title": "Outside the steps",
            "rows": rows(&case.outside),
            "advice": story::advice(&case.outside),
            "mismatches": [],
        }));
    }
    for each in case.all_steps() {
        steps.push(step(case, each));
    }
    json!({
        "name": case.title(),
        "place": case.place(),
        "status": case.status,
        "reason": case.reason,
        "spec": case.spec.join(" "),
        "millis": case.millis.round() as u64,
        "is_unsafe": case.is_bad() && case.lets_a_refused_call_run(),
        "clauses": case.is_bad().then(|| explaining_clauses(report, case)),
        "session": case.agent_session.is_some().then(|| matrix::evidence(case)),
        "steps": steps,
    })
}

fn step(case: &CaseResult, step: &StepResult) -> Value {
    json!({
        "title": step.title,
        "outcome": step.observed.outcome,
        "decision": story::decision(step),
        "rows": rows(&step.stages),
        "mismatches": step.mismatches.iter().map(mismatch).collect::<Vec<_>>(),
        "unchecked": step.unchecked,
        "advice": story::advice_or_hint(case, step),
        "tools": step.observed.tools.as_ref().map(|tools| tools.join(", ")),
    })
}

fn mismatch(mismatch: &Mismatch) -> Value {
    json!({
        "key": mismatch.key,
        "detail": mismatch.detail.join("\n"),
        "expected": flow(&mismatch.expected),
        "observed": flow(&mismatch.observed),
    })
}

fn rows(stages: &[Stage]) -> Vec<Value> {
    story::rows(stages)
        .into_iter()
        .map(|row| json!({"bar": row.millis.map(bar_percent), "row": row}))
        .collect()
}

/// A hook's bar is full at one second. The square root keeps short times visible.
fn bar_percent(millis: f64) -> f64 {
    let seconds = millis.clamp(1.0, 1000.0) / 1000.0;
    (100.0 * seconds.sqrt()).round()
}
