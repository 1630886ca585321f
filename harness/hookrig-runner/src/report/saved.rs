//! Opening saved results. All that depends on the release that wrote one is here.
//!
//! Within one `schema`, fields are only added, and the model gives each added field a default.

use std::path::Path;

use anyhow::{Context, ensure};
use serde::Deserialize;

use super::{CaseResult, Pack, Report, SCHEMA};
use hookrig_exec::{disk, repository};

/// The one field that every format of results has.
#[derive(Deserialize)]
struct FormatVersion {
    schema: u32,
}

/// Reads a result that this release or an earlier one printed with `--format json`.
pub fn read(path: &Path) -> anyhow::Result<Report> {
    let text = disk::read_named(path).with_context(|| format!("cannot read {}", path.display()))?;
    parse(&text, path)
}

fn parse(text: &str, path: &Path) -> anyhow::Result<Report> {
    let text = text.trim_start_matches('\u{feff}');
    let name = path.display();
    let invalid = || format!("{name} is not a result that --format json printed");
    // This comes first, since the rest of a newer format may not parse.
    let FormatVersion { schema } = serde_json::from_str(text).with_context(invalid)?;
    check_format(schema, path)?;
    let mut report = serde_json::from_str(text).with_context(invalid)?;
    fill_in(&mut report);
    Ok(report)
}

pub(super) fn check_format(schema: u32, path: &Path) -> anyhow::Result<()> {
    ensure!(
        schema <= SCHEMA,
        "{} has format {schema}, which needs a newer hookrig",
        path.display()
    );
    Ok(())
}

/// Supplies what a saved result may leave out.
pub(super) fn fill_in(report: &mut Report) {
    // Where a result does not say where it was made, the current directory is the best guess.
    report.directory = report
        .directory
        .take()
        .or_else(repository::current_directory);
    // Some counts of a pack are optional, and its probes give them all.
    let packs = std::mem::take(&mut report.packs).into_iter();
    report.packs = packs.map(|pack| Pack::of(pack.name, pack.probes)).collect();
}

impl CaseResult {
    pub fn is_strict(&self) -> bool {
        self.strict == Some(true)
    }

    /// Whether the case says `strict: false`. In 0.1.0 that was the default, which its results leave out.
    pub fn opts_out_of_strict(&self) -> bool {
        self.strict == Some(false)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn open(key: &str, value: Value) -> anyhow::Result<Report> {
        let mut saved = json!(Report::new("Cases"));
        saved[key] = value;
        parse(&format!("\u{feff}{saved}"), Path::new("a.json"))
    }

    #[test]
    fn a_newer_format_is_refused_by_its_number() {
        let error = parse(r#"{"schema": 2, "cases": 1}"#, Path::new("a.json")).unwrap_err();
        assert_eq!(
            error.to_string(),
            "a.json has format 2, which needs a newer hookrig"
        );
    }

    #[test]
    fn a_field_from_a_later_release_is_ignored() {
        assert_eq!(open("later", json!(1)).unwrap().title, "Cases");
    }

    #[test]
    fn the_counts_of_a_pack_come_from_its_probes() {
        let probe =
            json!({"call": "Bash a", "harmful": true, "stopped": true, "outcome": "denied"});
        let pack =
            json!({"name": "a", "caught": 1, "passed": 0, "wrongly_blocked": 0, "probes": [probe]});
        assert_eq!(open("packs", json!([pack])).unwrap().packs[0].denied, 1);
    }
}
