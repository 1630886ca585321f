//! The findings of an earlier result, which no longer count as new.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Context;

use hookrig_exec::disk::read_named;
use hookrig_runner::report::{FindingPlace, Report};

/// How often the result had each finding. One more of the same is new.
#[derive(Default)]
pub struct Baseline {
    counts: HashMap<Key, usize>,
}

#[derive(PartialEq, Eq, Hash)]
enum Key {
    Fingerprint(String),
    /// For a result from before findings had places.
    Wording {
        rule: String,
        file: String,
        message: String,
    },
}

impl Baseline {
    pub fn read(file: &Path) -> anyhow::Result<Self> {
        let name = file.display();
        let text = read_named(file).with_context(|| format!("cannot read the baseline {name}"))?;
        let report: Report = serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .with_context(|| format!("{name} is not a result that --format json printed"))?;
        let mut counts = HashMap::new();
        for finding in report.findings.into_iter().chain(report.known) {
            if finding.places.is_empty() {
                let key = Key::Wording {
                    rule: finding.rule,
                    file: finding.file,
                    message: finding.message,
                };
                *counts.entry(key).or_default() += 1;
            }
            for place in finding.places {
                *counts
                    .entry(Key::Fingerprint(place.fingerprint))
                    .or_default() += 1;
            }
        }
        Ok(Self { counts })
    }

    /// Whether the baseline has this finding, which it then has once less.
    pub(super) fn take(&mut self, rule: &str, place: &FindingPlace) -> bool {
        let wording = Key::Wording {
            rule: rule.into(),
            file: place.file.clone(),
            message: place.message.clone(),
        };
        for key in [Key::Fingerprint(place.fingerprint.clone()), wording] {
            if let Some(count @ 1..) = self.counts.get_mut(&key) {
                *count -= 1;
                return true;
            }
        }
        false
    }
}
