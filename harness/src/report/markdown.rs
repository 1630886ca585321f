//! Results as Markdown, for a job summary or a repository. It holds no times, so that it diffs well.

use std::collections::BTreeMap;

use super::{Report, Status, clauses};
use crate::text::{clip, count, inert};

pub fn render(report: &Report) -> String {
    let mut page = format!("# {}\n\n**{}**\n", escape(&report.title), report.totals());
    let skips = report
        .skips()
        .into_iter()
        .map(|(why, skipped)| format!("skipped {}: {why}", count(skipped, "case")));
    let totals = (!report.clauses.is_empty()).then(|| clauses::totals(&report.clauses));
    let remarks: String = totals
        .into_iter()
        .chain(skips)
        .chain(report.notes.clone())
        .map(|note| format!("- {}\n", escape(&note)))
        .collect();
    if !remarks.is_empty() {
        page += &format!("\n{remarks}");
    }

    let failed = report
        .cases
        .iter()
        .filter(|case| case.is_bad())
        .map(|case| {
            let advice = case
                .all_steps()
                .into_iter()
                .filter(|step| !step.mismatches.is_empty())
                .flat_map(|step| super::story::advice(&step.stages));
            let help = super::story::advice(&case.outside)
                .into_iter()
                .chain(advice)
                .next()
                .unwrap_or_default();
            [
                case.name.clone(),
                format!("{}:{}", case.file, case.failing_line()),
                case.cause(),
                help,
            ]
        });
    page += &table(
        "Cases that did not hold",
        ["Case", "Place", "What differed", "Help"],
        failed,
    );

    let findings = report.findings.iter().map(|found| {
        let place = format!("{}:{}", found.file, found.line);
        [
            found.severity.to_string(),
            found.rule.clone(),
            place,
            found.message.clone(),
            found.fix.clone(),
        ]
    });
    page += &table(
        "Findings",
        ["Severity", "Rule", "Place", "Cause", "Fix"],
        findings,
    );

    let packs = report.packs.iter();
    let packs = packs.map(|pack| {
        [
            pack.name.clone(),
            pack.caught.to_string(),
            pack.passed.to_string(),
            pack.wrongly_blocked.to_string(),
        ]
    });
    page += &table(
        "What the setup stops",
        ["Probe pack", "Caught", "Passed", "Wrongly blocked"],
        packs,
    );

    if let Some(coverage) = &report.coverage {
        let items = coverage.items();
        let items = items.map(|item| {
            [
                item.kind.to_string(),
                clip(&item.text, 120).into(),
                format!("{}:{}", item.file, item.line),
                item.standing(),
            ]
        });
        page += &table("Coverage", ["Kind", "What", "Place", "Exercised"], items);
        page += &format!("\n{}\n", coverage.totals());
    }

    for area in report.clauses.chunk_by(|a, b| a.area == b.area) {
        let rows = area.iter().map(|clause| {
            [
                clause.id.clone(),
                clause.status.to_string(),
                citing(report, &clause.cases),
            ]
        });
        page += &table(
            &escape(&area[0].area),
            ["Clause", "Status", "Cases that passed, by file"],
            rows,
        );
    }

    let unchecked = report.cases.iter().filter_map(|case| {
        let keys: std::collections::BTreeSet<_> = case
            .all_steps()
            .iter()
            .flat_map(|step| &step.unchecked)
            .map(ToString::to_string)
            .collect();
        (!keys.is_empty()).then(|| {
            [
                case.name.clone(),
                case.file.clone(),
                Vec::from_iter(keys).join(", "),
            ]
        })
    });
    page + &table(
        "Checks that could not be observed",
        ["Case", "File", "Keys"],
        unchecked,
    )
}

fn citing(report: &Report, cases: &[usize]) -> String {
    let mut files: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
    for case in cases.iter().filter_map(|case| report.cases.get(*case)) {
        let (passed, all) = files
            .entry(
                case.file
                    .trim_start_matches("cases/")
                    .trim_end_matches(".case.yaml"),
            )
            .or_default();
        (*passed, *all) = (
            *passed + usize::from(case.status == Status::Passed),
            *all + 1,
        );
    }
    files
        .iter()
        .map(|(file, (passed, all))| format!("{file} {passed}/{all}"))
        .collect::<Vec<_>>()
        .join(", ")
}

fn table<const N: usize>(
    title: &str,
    heads: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> String {
    let rows: String = rows
        .map(|row| format!("| {} |\n", row.map(|cell| escape(&cell)).join(" | ")))
        .collect();
    if rows.is_empty() {
        rows
    } else {
        format!(
            "\n## {title}\n\n| {} |\n|{}\n{rows}",
            heads.join(" | "),
            "---|".repeat(N)
        )
    }
}

/// Text that renders as itself, inside a table or out of one, and makes no link or mention.
fn escape(text: &str) -> String {
    let escape = |c: char| match c {
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        '&' => "&amp;".into(),
        '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '#' | '!' | '~' | '$' | '@' => format!("\\{c}"),
        _ => String::from(c),
    };
    inert(text)
        .chars()
        .map(escape)
        .collect::<String>()
        .replace("://", "\\://")
        .replace("www.", "www\\.")
}
