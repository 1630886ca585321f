//! What an audit shows beside its findings: the verdict, the inventory and the table of packs.

use super::style::YELLOW;
use super::style::{BOLD, DIM, GREEN, RED, paint};
use crate::report::audit::some_of;
use crate::report::{Column, HandlerEntry, Pack, Report};
use hookrig_core::text::{clip, inert};

/// How many of a pack's probes are named under its row, for each column.
const MOST_NAMED: usize = 4;

/// What comes before the findings.
pub fn opening(report: &Report) -> String {
    let Some(verdict) = &report.verdict else {
        return String::new();
    };
    let style = if report.holds() { GREEN } else { RED };
    let left_out = report
        .left_out
        .iter()
        .map(|note| format!("note: {}\n", inert(note)));
    let mut text = String::from_iter(left_out) + &format!("{}\n\n", paint(style, verdict));
    // The entry of a lone handler says the same.
    let overview = report.overview();
    if report.inventory.len() > 1 && !overview.is_empty() {
        text += &format!("{}\n", paint(BOLD, "In all"));
        text.extend(overview.iter().map(|(label, what)| fact(label, what)));
        text += "\n";
    }
    text.extend(report.inventory.iter().map(handler));
    let shipments = report.shipments();
    if !shipments.is_empty() {
        text += &format!("{}\n", paint(BOLD, "Also shipped, and not audited"));
        text.extend(shipments.iter().map(|(label, what)| fact(label, what)));
        text += "\n";
    }
    text
}

fn handler(entry: &HandlerEntry) -> String {
    let mut text = format!(
        "{}  {}  {}\n",
        paint(BOLD, &entry.occasion()),
        inert(&clip(&entry.handler, 80)),
        paint(DIM, &entry.place())
    );
    text.extend(entry.facts().iter().map(|(label, what)| fact(label, what)));
    text.extend(entry.cost().map(|cost| fact("costs", &cost)));
    text + "\n"
}

fn fact(label: &str, what: &str) -> String {
    format!("  {:<16} {}\n", inert(label), inert(what))
}

/// The lines of each hook script that no case reached.
pub fn lines(report: &Report) -> String {
    let mut text = String::new();
    for script in &report.scripts {
        text += &format!("script   {:<24} {}", script.totals(), inert(&script.file));
        if !script.missed.is_empty() {
            text += &format!("  {}", paint(YELLOW, &format!("missed: {}", script.gaps())));
        }
        text += "\n";
    }
    text.extend(
        report
            .line_totals()
            .map(|totals| format!("lines: {totals}\n")),
    );
    text
}

/// The table of packs, which comes after the findings. It leaves out those on which the setup has no effect.
pub fn packs(packs: &[Pack]) -> String {
    let packs: Vec<_> = packs
        .iter()
        .filter(|pack| pack.differs_from_an_empty_setup())
        .collect();
    let Some(width) = packs.iter().map(|pack| pack.name.chars().count()).max() else {
        return String::new();
    };
    let width = width.max("probe pack".len());
    let heads = format!(
        "{:<width$}  {}",
        "probe pack",
        Column::ALL.map(Column::title).join("  ")
    );
    let rows: String = packs.iter().map(|each| pack(each, width)).collect();
    format!("{}\n{rows}\n", paint(BOLD, &heads))
}

/// A pack's row, and under it the probes that would surprise the setup's author.
fn pack(pack: &Pack, width: usize) -> String {
    let mut text = format!("{:<width$}", inert(&pack.name));
    for column in Column::ALL {
        text += &format!("  {:>1$}", pack.calls(column).len(), column.title().len());
    }
    text += "\n";
    for column in [Column::Unprompted, Column::WronglyBlocked] {
        let calls = pack.calls(column);
        if !calls.is_empty() {
            text += &format!(
                "  {}: {}\n",
                column.title(),
                paint(DIM, &some_of(&calls, MOST_NAMED))
            );
        }
    }
    text
}
