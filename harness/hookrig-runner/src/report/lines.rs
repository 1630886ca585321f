//! Which lines of each hook script ran, and the same as an lcov file.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Report;
use hookrig_core::text::{count, inert};
use serde_json::json;

/// The lines of one hook script on which a statement starts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ScriptLines {
    pub file: String,
    pub ran: BTreeSet<usize>,
    /// A line that ran only in part is here, if the rest of it decides, sends or writes.
    pub missed: BTreeSet<usize>,
}

impl ScriptLines {
    /// Such as `7 of 9 lines ran`.
    pub fn totals(&self) -> String {
        share(self.ran.len(), self.missed.len())
    }

    /// The missed lines, as in `4, 9-15`. A range holds no line that ran.
    pub fn gaps(&self) -> String {
        let missed = Vec::from_iter(self.missed.iter().copied());
        let ranges = missed.chunk_by(|a, b| self.ran.range(a..b).next().is_none());
        let range = |lines: &[usize]| match lines {
            [first, .., last] => format!("{first}-{last}"),
            _ => lines[0].to_string(),
        };
        Vec::from_iter(ranges.map(range)).join(", ")
    }
}

fn share(ran: usize, missed: usize) -> String {
    format!("{ran} of {} ran", count(ran + missed, "line"))
}

impl Report {
    /// A line of a script that is there already counts as run if it ran in either.
    pub fn add_script(&mut self, script: ScriptLines) {
        let found = self
            .scripts
            .binary_search_by(|known| known.file.cmp(&script.file));
        match found {
            Ok(index) => {
                let known = &mut self.scripts[index];
                known.ran.extend(script.ran);
                known.missed = &(&known.missed | &script.missed) - &known.ran;
            }
            Err(index) => self.scripts.insert(index, script),
        }
    }

    /// None if no script was measured.
    pub fn line_totals(&self) -> Option<String> {
        let ran = self.scripts.iter().map(|script| script.ran.len()).sum();
        let missed = self.scripts.iter().map(|script| script.missed.len()).sum();
        let scripts = count(self.scripts.len(), "hook script");
        (!self.scripts.is_empty()).then(|| format!("{} in {scripts}", share(ran, missed)))
    }
}

/// What the HTML template reads. None if no script was measured.
pub fn view(report: &Report) -> Option<serde_json::Value> {
    let row =
        |own: &ScriptLines| json!({"file": own.file, "totals": own.totals(), "gaps": own.gaps()});
    let rows: Vec<_> = report.scripts.iter().map(row).collect();
    Some(json!({"totals": report.line_totals()?, "rows": rows}))
}

/// The tracefile that `genhtml` and coverage services read. A line that ran counts once.
pub fn lcov(report: &Report) -> String {
    let mut text = String::new();
    for script in &report.scripts {
        text += &format!("SF:{}\n", inert(&report.path_from_top(&script.file)));
        let mut lines: BTreeMap<_, _> = script.missed.iter().map(|line| (line, 0)).collect();
        lines.extend(script.ran.iter().map(|line| (line, 1)));
        text.extend(
            lines
                .iter()
                .map(|(line, hits)| format!("DA:{line},{hits}\n")),
        );
        text += &format!(
            "LF:{}\nLH:{}\nend_of_record\n",
            lines.len(),
            script.ran.len()
        );
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn script(ran: &[usize], missed: &[usize]) -> ScriptLines {
        ScriptLines {
            file: "a.sh".into(),
            ran: ran.iter().copied().collect(),
            missed: missed.iter().copied().collect(),
        }
    }

    #[test]
    fn a_gap_ends_at_a_line_that_ran() {
        assert_eq!(script(&[1, 5], &[2, 4, 6, 9, 10]).gaps(), "2-4, 6-10");
    }

    #[test]
    fn two_shards_make_one_record() {
        let mut report = Report::new("Cases");
        report.add_script(script(&[1, 2], &[3, 4]));
        report.add_script(script(&[1, 3], &[2, 4]));
        // The path counts from the top of the repository that the test runs in.
        let record = "a.sh\nDA:1,1\nDA:2,1\nDA:3,1\nDA:4,0\nLF:4\nLH:3\nend_of_record\n";
        let written = lcov(&report);
        assert!(
            written.ends_with(record) && written.matches("SF:").count() == 1,
            "{written}"
        );
    }
}
