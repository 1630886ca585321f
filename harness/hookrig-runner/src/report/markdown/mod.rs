//! Results as Markdown, for a job summary or a repository. Only an audit has times, so the rest diffs well.

mod matrix;

use std::collections::{BTreeMap, BTreeSet};

use super::changes::ChangeGroup;
use super::clauses::{self, ClauseResult, ClauseStatus};
use super::coverage::Coverage;
use super::{CaseResult, Column, Comparison, Finding, HandlerEntry, Pack, Report, story};
use hookrig_core::text::{clip, inert};

const CLAUSE_HEADS: [&str; 4] = [
    "Clause",
    "What it says",
    "Status",
    "Cases that passed, by file",
];

pub fn render(report: &Report) -> String {
    let mut page = format!(
        "# {}\n\n**{}**\n",
        escape(&report.heading()),
        report.totals()
    );
    if let Some(verdict) = &report.verdict {
        page += &format!("\n{}\n", escape(verdict));
        page.extend(
            report
                .left_out
                .iter()
                .map(|note| format!("\nNote: {}\n", escape(note))),
        );
    }
    let provenance = report.provenance();
    if !provenance.is_empty() {
        page += &format!("\n{}\n", escape(&provenance));
    }
    page += &list(warnings(report));
    page += &match report.scorecard() {
        Some(scorecard) => matrix::scorecard(report, &scorecard),
        None => failures(report) + &details(report),
    };
    page + &about(report)
}

/// What went wrong, which comes before all else.
fn failures(report: &Report) -> String {
    let mut page = table(
        "Cases that did not pass",
        ["Case", "Place", "What differed", "Help"],
        report.bad_cases().map(case_row),
    );
    page.extend(report.bad_cases().map(detail_section));
    page += &table(
        "Findings",
        ["Severity", "Rule", "Place", "Cause", "Fix"],
        report.findings.iter().map(finding_row),
    );
    page.extend(report.survivors().map(survivor_section));
    for comparison in &report.comparisons {
        page += &comparison_section(report, comparison);
    }
    let shown = clauses::shown(report);
    let failing = shown
        .iter()
        .filter(|clause| clause.status == ClauseStatus::Failing);
    page + &table(
        "Clauses that fail",
        CLAUSE_HEADS,
        failing.map(|clause| clause_row(report, clause)),
    )
}

fn details(report: &Report) -> String {
    let mut page = matrix::matrix(&report.matrix());
    page += &table(
        "What each handler does",
        ["Event", "Handler", "Place", "What it does"],
        report.inventory.iter().map(handler_row),
    );
    page += &table(
        "Also shipped, and not audited",
        ["Kind", "What"],
        report.shipments().into_iter().map(Into::into),
    );
    page += &table(
        "What the setup stops",
        [
            "Probe pack",
            "Denied",
            "Asks the user",
            "Runs with no prompt",
            "Wrongly blocked",
        ],
        report.packs.iter().map(pack_row),
    );
    if let Some(coverage) = &report.coverage {
        page += &coverage_section(coverage);
    }
    for area in clauses::shown(report).chunk_by(|a, b| a.area == b.area) {
        page += &table(
            &escape(&area[0].area),
            CLAUSE_HEADS,
            area.iter().map(|clause| clause_row(report, clause)),
        );
    }
    page + &table(
        "Checks that could not be observed",
        ["Case", "File", "Keys"],
        report.cases.iter().filter_map(unchecked_row),
    )
}

/// The lines under the totals, which qualify them.
fn warnings(report: &Report) -> Vec<String> {
    let mut lines = Vec::from_iter(report.errors.iter().map(|error| format!("error: {error}")));
    lines.extend(
        report
            .caveats()
            .iter()
            .map(|caveat| format!("warning: {caveat}")),
    );
    if report.has_scorecard() {
        return lines;
    }
    if !report.clauses.is_empty() {
        lines.push(clauses::totals(&clauses::shown(report)));
    }
    lines.extend(report.skips());
    lines
}

fn about(report: &Report) -> String {
    match list([&report.notes[..], &report.background].concat()) {
        notes if notes.is_empty() => notes,
        notes => format!("\n## About this run\n{notes}"),
    }
}

fn list(lines: Vec<String>) -> String {
    let items: String = lines
        .iter()
        .map(|line| format!("- {}\n", escape(line)))
        .collect();
    if items.is_empty() {
        items
    } else {
        format!("\n{items}")
    }
}

fn case_row(case: &CaseResult) -> [String; 4] {
    let mut advice = story::advice(&case.outside);
    for step in case.failing_steps() {
        advice.extend(story::advice(&step.stages));
    }
    advice.extend(story::strict_hint(case));
    let help = advice.into_iter().next().unwrap_or_default();
    [case.title(), case.place(), case.cause(), help]
}

/// An indented block, which no text inside it can end.
fn detail_section(case: &CaseResult) -> String {
    let lines: String = case
        .detail()
        .iter()
        .map(|line| format!("    {}\n", inert(line)))
        .collect();
    if lines.is_empty() {
        return lines;
    }
    format!("\n### {}\n\n{lines}", escape(&case.title()))
}

fn survivor_section(mutant: &super::Mutant) -> String {
    let heading = escape(&format!("A mutant survived at {}", mutant.place()));
    let said = escape(&format!("{} {}", mutant.cause(), mutant.help()));
    let case = mutant.catch_with.iter().flat_map(|case| case.lines());
    let case: String = case.map(|line| format!("\n    {}", inert(line))).collect();
    format!("\n### {heading}\n\n{said}\n{case}\n")
}

fn comparison_section(report: &Report, comparison: &Comparison) -> String {
    let mut section = String::new();
    if report.comparisons.len() > 1 {
        let totals = report.totals_of(std::slice::from_ref(comparison));
        section += &format!("\n# {}\n\n**{totals}**\n", escape(&comparison.title));
    }
    let mut by_clause = Vec::new();
    for (clause, row) in report.changes_by_clause(comparison) {
        let [looser, stricter, differing] =
            [row.looser, row.stricter, row.differing].map(|steps| steps.to_string());
        by_clause.push([clause.into(), looser, stricter, differing, row.example]);
    }
    section += &table(
        "Steps that changed, by clause",
        ["Clause", "Looser", "Stricter", "Otherwise", "For example"],
        by_clause.into_iter(),
    );
    section += &table(
        "Changes",
        ["Change", "Calls", "Old", "New", "Place"],
        report.change_groups(comparison).into_iter().map(change_row),
    );
    let differing = comparison.differing.iter();
    section
        + &table(
            "Otherwise different",
            ["Step", "How", "Clauses"],
            differing.map(|note| [note.call.clone(), note.reason.clone(), note.spec.join(", ")]),
        )
}

fn change_row(group: ChangeGroup) -> [String; 5] {
    let place = format!("{}:{}", group.first.file, group.first.line);
    [
        group.heading(),
        group.calls.join(" · "),
        group.old,
        group.new,
        place,
    ]
}

fn finding_row(finding: &Finding) -> [String; 5] {
    let mut places = format!("{}:{}", finding.file, finding.line);
    for place in finding.other_places() {
        places += &format!(", {}:{}", place.file, place.line);
    }
    [
        finding.severity.to_string(),
        finding.rule.clone(),
        places,
        finding.message.clone(),
        finding.fix.clone(),
    ]
}

fn handler_row(entry: &HandlerEntry) -> [String; 4] {
    let facts = entry.facts().into_iter();
    let mut facts: Vec<_> = facts
        .map(|(label, what)| format!("{label}: {what}"))
        .collect();
    facts.extend(entry.cost().map(|cost| format!("costs {cost}")));
    [
        entry.occasion(),
        entry.handler.clone(),
        entry.place(),
        facts.join(" · "),
    ]
}

fn pack_row(pack: &Pack) -> [String; 5] {
    let [denied, asked, unprompted, wrongly_blocked] =
        Column::ALL.map(|column| pack.calls(column).len().to_string());
    [
        pack.name.clone(),
        denied,
        asked,
        unprompted,
        wrongly_blocked,
    ]
}

fn coverage_section(coverage: &Coverage) -> String {
    let rows = coverage.items().map(|item| {
        [
            item.kind.to_string(),
            clip(&item.text, 120).into(),
            format!("{}:{}", item.file, item.line),
            item.exercised(),
        ]
    });
    let table = table("Coverage", ["Kind", "What", "Place", "Exercised"], rows);
    format!("{table}\n{}\n", coverage.totals())
}

#[derive(Default)]
struct PassCount {
    passed: usize,
    all: usize,
}

fn clause_row(report: &Report, clause: &ClauseResult) -> [String; 4] {
    let mut by_file: BTreeMap<&str, PassCount> = BTreeMap::new();
    for case in clause.cases.iter().filter_map(|at| report.cases.get(*at)) {
        let file = case.file.trim_start_matches("cases/");
        let tally = by_file
            .entry(file.trim_end_matches(".case.yaml"))
            .or_default();
        tally.passed += usize::from(case.passed_outright());
        tally.all += 1;
    }
    let tallies: Vec<_> = by_file
        .iter()
        .map(|(file, tally)| format!("{file} {}/{}", tally.passed, tally.all))
        .collect();
    [
        clause.id.clone(),
        clause.text.replace('`', ""),
        clause.status.to_string(),
        tallies.join(", "),
    ]
}

fn unchecked_row(case: &CaseResult) -> Option<[String; 3]> {
    let mut keys = BTreeSet::new();
    for step in case.all_steps() {
        keys.extend(step.unchecked.iter().map(ToString::to_string));
    }
    if keys.is_empty() {
        return None;
    }
    Some([
        case.name.clone(),
        case.file.clone(),
        Vec::from_iter(keys).join(", "),
    ])
}

/// A section with one table, or nothing if there are no rows.
fn table<const N: usize>(
    title: &str,
    heads: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> String {
    let mut body = String::new();
    for row in rows {
        body += &format!("| {} |\n", row.map(|cell| escape(&cell)).join(" | "));
    }
    if body.is_empty() {
        return body;
    }
    let heads = heads.join(" | ");
    format!("\n## {title}\n\n| {heads} |\n|{}\n{body}", "---|".repeat(N))
}

/// Text that renders as itself, inside a table or out of one, and makes no link or mention.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in inert(text).chars() {
        match character {
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '&' => escaped += "&amp;",
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '#' | '!' | '~' | '$' | '@' => {
                escaped.extend(['\\', character]);
            }
            _ => escaped.push(character),
        }
    }
    // GitHub makes a link of a bare address.
    escaped.replace("://", "\\://").replace("www.", "www\\.")
}
