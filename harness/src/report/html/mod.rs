//! Results as one self-contained page.

use minijinja::value::Serde;
use serde_json::{Value, json};

use super::{CaseResult, Report, StepResult, clauses, story};
use crate::case::emit::flow;
use crate::text::{clip, inert, map_strings};
use crate::trace::Stage;

/// Characters of one stream that the page shows.
const SHOWN: usize = 4000;

pub fn render(report: &Report) -> anyhow::Result<String> {
    let mut cited = if report.clauses.is_empty() {
        clauses::of(&report.cases)
    } else {
        report.clauses.clone()
    };
    cited.retain(|clause| !clause.cases.is_empty());
    let coverage = report.coverage.as_ref().map(|coverage| {
        let items = coverage
            .items()
            .map(|item| json!({"item": item, "standing": item.standing()}));
        json!({"totals": coverage.totals(), "rows": items.collect::<Vec<_>>()})
    });
    let packs = report.packs.iter().map(|pack| {
        let probes = pack
            .probes
            .iter()
            .filter_map(|probe| Some(json!({"call": probe.call, "standing": probe.standing()?})));
        json!({"pack": pack, "probes": probes.collect::<Vec<_>>()})
    });
    let view = json!({
        "title": report.title,
        "totals": report.totals(),
        "holds": report.holds(),
        "summary": report.summary,
        "notes": report.notes,
        "findings": report.findings,
        "packs": packs.collect::<Vec<_>>(),
        "timings": report.timings,
        "coverage": coverage,
        "areas": cited.chunk_by(|a, b| a.area == b.area).collect::<Vec<_>>(),
        "cases": report.cases.iter().map(case).collect::<Vec<_>>(),
    });
    let view = map_strings(&view, &|text| {
        super::github::defuse(
            &clip(text, SHOWN)
                .split('\n')
                .map(inert)
                .collect::<Vec<_>>()
                .join("\n"),
        )
    });
    let mut pages = minijinja::Environment::new();
    // The name's ending is what turns escaping on.
    pages.add_template("page.html", include_str!("page.html"))?;
    pages.add_template("page.css", include_str!("page.css"))?;
    pages.add_template("filter.txt", include_str!("filter.js"))?;
    Ok(pages
        .get_template("page.html")?
        .render(minijinja::Value::from(Serde(&view)))?)
}

fn case(case: &CaseResult) -> Value {
    let outside = (!case.outside.is_empty()).then(|| {
        json!({"title": "Outside the steps", "rows": rows(&case.outside), "advice": story::advice(&case.outside), "mismatches": []})
    });
    let steps: Vec<_> = outside
        .into_iter()
        .chain(case.all_steps().into_iter().map(|each| step(case, each)))
        .collect();
    json!({
        "name": case.name, "place": format!("{}:{}", case.file, case.failing_line()), "status": case.status,
        "reason": case.reason, "spec": case.spec.join(" "), "millis": case.millis.round() as u64, "steps": steps,
    })
}

fn step(case: &CaseResult, step: &StepResult) -> Value {
    let mismatches = step.mismatches.iter();
    let mismatches = mismatches
        .map(|each| json!({"key": each.key, "expected": flow(&each.expected), "observed": flow(&each.observed)}));
    let mut advice = story::advice(&step.stages);
    if advice.is_empty() && !step.mismatches.is_empty() {
        advice.push(story::hint(case, step));
    }
    json!({
        "title": step.title, "outcome": step.observed.outcome, "decision": story::decision(step), "rows": rows(&step.stages),
        "mismatches": mismatches.collect::<Vec<_>>(), "unchecked": step.unchecked, "advice": advice,
        "tools": step.observed.tools.as_ref().map(|tools| tools.join(", ")),
    })
}

/// A hook's bar is as long as its time, up to one second, on a scale that keeps short times visible.
fn rows(stages: &[Stage]) -> Vec<Value> {
    let bar = |millis: f64| (millis.clamp(1.0, 1000.0).sqrt() * 3.16).round();
    story::rows(stages)
        .into_iter()
        .map(|row| json!({"bar": row.millis.map(bar), "row": row}))
        .collect()
}
