//! The findings of an earlier result, which no longer count as new.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Context;

use hookrig_exec::disk::read_named;
use hookrig_runner::report::{FindingPlace, Report};

/// The findings of a saved result. Each stands for one finding, so one more of the same is new.
#[derive(Default)]
pub struct Baseline {
    /// The line of each finding that has this key.
    lines: HashMap<BaselineKey, Vec<usize>>,
}

#[derive(PartialEq, Eq, Hash)]
enum BaselineKey {
    Fingerprint(String),
    /// For a result of 0.1.0, whose fingerprints tell neither projects nor events apart. `id` is
    /// such a fingerprint, or the rule where a finding has no places.
    Wording {
        id: String,
        file: String,
        message: String,
    },
}

/// How a result of 0.1.0 knows a finding.
pub(super) struct OldFingerprint {
    pub digest: String,
    /// Whether it is made of a handler's event and command. Any other finding could have moved to
    /// another event unnoticed, so it has to be on the same line still.
    pub names_handler: bool,
}

/// Starts each fingerprint that is not one of 0.1.0.
pub(super) const FINGERPRINT_PREFIX: &str = "2-";

impl Baseline {
    pub fn read(file: &Path) -> anyhow::Result<Self> {
        let name = file.display();
        let text = read_named(file).with_context(|| format!("cannot read the baseline {name}"))?;
        let report: Report = serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .with_context(|| format!("{name} is not a result that --format json printed"))?;
        let mut lines: HashMap<_, Vec<_>> = HashMap::new();
        let mut add = |id: String, file, message, line| {
            let key = if id.starts_with(FINGERPRINT_PREFIX) {
                BaselineKey::Fingerprint(id)
            } else {
                BaselineKey::Wording { id, file, message }
            };
            lines.entry(key).or_default().push(line);
        };
        for finding in report.findings.into_iter().chain(report.known) {
            if finding.places.is_empty() {
                add(finding.rule, finding.file, finding.message, finding.line);
            }
            for place in finding.places {
                add(place.fingerprint, place.file, place.message, place.line);
            }
        }
        Ok(Self { lines })
    }

    /// Whether the baseline has this finding, which it then has once less.
    pub(super) fn take(&mut self, rule: &str, place: &FindingPlace, old: &OldFingerprint) -> bool {
        let wording = |id: &str| BaselineKey::Wording {
            id: id.into(),
            file: place.file.clone(),
            message: place.message.clone(),
        };
        let keys = [
            (BaselineKey::Fingerprint(place.fingerprint.clone()), true),
            (wording(&old.digest), old.names_handler),
            (wording(rule), false),
        ];
        keys.into_iter().any(|(key, may_have_moved)| {
            let Some(lines) = self.lines.get_mut(&key) else {
                return false;
            };
            let fits = |line: &usize| may_have_moved || *line == place.line;
            let index = lines.iter().position(fits);
            index.map(|index| lines.swap_remove(index)).is_some()
        })
    }
}
