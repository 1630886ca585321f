//! `--known-failing`: the cases that an agent's author expects to fail.

use std::path::Path;

use anyhow::{Context, bail};

use hookrig_core::text::{BYTE_ORDER_MARK, did_you_mean};
use hookrig_exec::disk::read_named;
use hookrig_runner::case::Case;
use hookrig_runner::report::{CaseResult, Status};

/// The names of cases, from a file that has one on each line.
#[derive(Default)]
pub struct KnownFailing {
    file: String,
    names: Vec<String>,
}

impl KnownFailing {
    /// Blank lines are skipped, and so are those that start with `#`. Any other has to name one of `cases`.
    pub fn read(path: &Path, cases: &[Case]) -> anyhow::Result<Self> {
        let file = path.display().to_string();
        let text = read_named(path).with_context(|| format!("cannot read {file}"))?;
        let mut names = Vec::new();
        for (line, number) in text.trim_start_matches(BYTE_ORDER_MARK).lines().zip(1..) {
            let name = line.trim();
            if name.is_empty() || name.starts_with('#') {
                continue;
            }
            if !cases.iter().any(|case| case.name == name) {
                let meant = did_you_mean(name, cases.iter().map(|case| case.name.as_str()));
                bail!("{file}:{number}: the core profile has no case `{name}`{meant}");
            }
            names.push(name.to_owned());
        }
        Ok(Self { file, names })
    }

    /// A listed case passes if it has failed, and fails if it has passed.
    pub fn apply_to(&self, result: &mut CaseResult) {
        if !self.names.contains(&result.name) {
            return;
        }
        match result.status {
            Status::Failed | Status::Errored => {
                result.status = Status::Passed;
                result.known_failing = true;
            }
            Status::Passed => {
                result.status = Status::Failed;
                result.reason = Some(format!("it passes now, so take it out of {}", self.file));
            }
            Status::Skipped => {}
        }
    }
}
