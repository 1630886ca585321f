//! The changes that `diff` found, grouped by their causes.

use super::style::{BOLD, CYAN, DIM, RED, YELLOW, paint};
use super::{MOST_SHOWN, and_more};
use crate::report::changes::ChangeGroup;
use crate::report::{Remark, Report};
use hookrig_core::text::inert;

pub fn changes(report: &Report, verbose: bool) -> String {
    let mut text = String::new();
    for comparison in &report.comparisons {
        let groups = report.change_groups(comparison);
        let has_lines = !groups.is_empty() || !comparison.differing.is_empty();
        if has_lines && report.comparisons.len() > 1 {
            text += &format!("{}\n\n", paint(BOLD, &comparison.title));
        }
        for each in &groups {
            text += &group(each, verbose);
        }
        text += &notes("otherwise different", &comparison.differing);
        // The warnings at the end give each reason once.
        if verbose {
            text += &notes("not compared", &comparison.uncompared);
        }
    }
    text
}

fn group(group: &ChangeGroup, verbose: bool) -> String {
    let style = if group.is_looser() { RED } else { CYAN };
    let mut text = paint(style, &group.heading());
    // A real CLI does not tell what decided, so the case is all that there is to go by.
    if group.first.new_cause.text.is_empty() {
        text += &format!("  {}", paint(DIM, &group.first.source));
    }
    text.push('\n');
    let shown = if verbose { usize::MAX } else { MOST_SHOWN };
    for call in group.calls.iter().take(shown) {
        text += &format!("    {}\n", inert(call));
    }
    if group.calls.len() > shown {
        text += &format!("    {}", and_more(group.calls.len() - shown));
    }
    text + &format!("  - {}\n  + {}\n\n", inert(&group.old), inert(&group.new))
}

fn notes(heading: &str, notes: &[Remark]) -> String {
    if notes.is_empty() {
        return String::new();
    }
    let mut text = paint(YELLOW, heading) + "\n";
    for note in notes {
        text += &format!("    {}  {}\n", inert(&note.call), paint(DIM, &note.reason));
    }
    text + "\n"
}
