//! Results as one self-contained page.

use minijinja::value::Serde;
use serde_json::{Value, json};

use super::clauses::{self, ClauseResult};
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
    let cited = cited_clauses(report);
    json!({
        "title": report.title,
        "totals": report.totals(),
        "passes": report.holds(),
        "summary": report.summary,
        "errors": report.errors,
        "notes": report.notes,
        "caveats": report.caveats(),
        "survivors": report.survivors().map(survivor).collect::<Vec<_>>(),
        "comparisons": report.comparisons.iter().map(|each| comparison(report, each)).collect::<Vec<_>>(),
        "matrix": report.matrix(),
        "findings": report.findings,
        "verdict": report.verdict,
        "inventory": report.inventory.iter().map(handler).collect::<Vec<_>>(),
        "shipments": report.shipments(),
        "packs": report.packs.iter().map(pack).collect::<Vec<_>>(),
        "timings": report.timings,
        "coverage": report.coverage.as_ref().map(coverage),
        "areas": cited.chunk_by(|a, b| a.area == b.area).collect::<Vec<_>>(),
        "cases": report.cases.iter().map(case).collect::<Vec<_>>(),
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

fn case(case: &CaseResult) -> Value {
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
