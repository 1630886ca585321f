//! From the diagnostics of `lint` and `audit` to the findings of a report.
//!
//! One cause is one finding, with all its places. Errors come first.

mod baseline;
mod ignores;
mod sources;

pub use baseline::Baseline;
pub use ignores::Ignores;

use std::collections::HashMap;

use self::baseline::{FINGERPRINT_PREFIX, OldFingerprint};
use self::sources::Sources;
use crate::inspect::target::Target;
use hookrig_core::diagnostic::{Diagnostic, Place, RuleId, Severity};
use hookrig_core::text::digest;
use hookrig_exec::disk::shown;
use hookrig_runner::report::{FileEdit, Finding, FindingPlace};

/// Rules that `lint` checks by reading and `audit` by running. What both find is one fault.
const FOUND_BOTH_WAYS: [RuleId; 3] = [
    RuleId::ShellDialect,
    RuleId::UnknownField,
    RuleId::TimeoutUnit,
];

/// A diagnostic that has a rule and a place.
struct Occurrence {
    kind: RuleId,
    place: Place,
    diagnostic: Diagnostic,
}

pub struct Findings {
    pub new: Vec<Finding>,
    /// Those that the baseline has too.
    pub known: Vec<Finding>,
}

pub fn collect(
    diagnostics: Vec<Diagnostic>,
    targets: &[Target],
    mut baseline: Baseline,
) -> Findings {
    let mut sources = Sources::new(targets);
    let mut new = Causes::default();
    let mut known = Causes::default();
    for occurrence in distinct(diagnostics) {
        let place = occurrence.reported_place(&mut sources);
        let old = occurrence.old_fingerprint(&mut sources);
        if baseline.take(&occurrence.kind.id(), &place, &old) {
            known.add(occurrence, place, &mut sources);
        } else {
            new.add(occurrence, place, &mut sources);
        }
    }
    Findings {
        new: new.findings,
        known: known.findings,
    }
}

/// Each once, the gravest first, and otherwise in the order of their places.
fn distinct(diagnostics: Vec<Diagnostic>) -> Vec<Occurrence> {
    // From the last, so that of two accounts of a fault the one from a run is kept.
    let diagnostics = diagnostics.into_iter().rev();
    let mut all: Vec<_> = diagnostics.filter_map(Occurrence::of).collect();
    all.sort_by(|a, b| a.order().cmp(&b.order()));
    let mut seen = std::collections::HashSet::new();
    all.retain(|one| {
        let account = (!FOUND_BOTH_WAYS.contains(&one.kind)).then(|| one.message());
        let place = (one.place.file.clone(), one.place.line, one.place.column);
        seen.insert((one.kind, place, account))
    });
    all
}

impl Occurrence {
    fn of(mut diagnostic: Diagnostic) -> Option<Self> {
        Some(Self {
            kind: diagnostic.kind?,
            place: diagnostic.place.take()?,
            diagnostic,
        })
    }

    fn order(&self) -> impl Ord {
        let Place {
            file, line, column, ..
        } = &self.place;
        (self.diagnostic.severity, file, line, column, self.kind)
    }

    fn message(&self) -> String {
        let text = self.diagnostic.why.text.trim_end_matches('.');
        if text.ends_with('?') {
            return text.into();
        }
        format!("{text}.")
    }

    /// Unless a diagnostic names its cause, it shares one only with those that say the same.
    fn cause(&self) -> (RuleId, Severity, String) {
        let Diagnostic { why, help, .. } = &self.diagnostic;
        let cause = match &self.diagnostic.cause {
            Some(cause) => cause.clone(),
            None => format!("{}\n{help}", why.text),
        };
        (self.kind, self.diagnostic.severity, cause)
    }

    fn old_fingerprint(&self, sources: &mut Sources) -> OldFingerprint {
        let (identity, names_handler) = sources.old_identity(&self.place);
        let text = format!("{}\n{}\n{identity}", self.kind, self.diagnostic.severity);
        OldFingerprint {
            digest: digest(text.bytes()),
            names_handler,
        }
    }

    fn reported_place(&self, sources: &mut Sources) -> FindingPlace {
        let identity = [
            self.kind.id(),
            self.diagnostic.severity.to_string(),
            // Each runtime has clauses of its own.
            self.diagnostic.why.clause.as_str().to_owned(),
            sources.identity(&self.place),
            sources.stable_wording(&self.message(), &self.place),
        ];
        FindingPlace {
            file: shown(&self.place.file),
            line: self.place.line,
            column: self.place.column,
            message: self.message(),
            fix: self.diagnostic.help.clone(),
            fingerprint: FINGERPRINT_PREFIX.to_owned() + &digest(identity.join("\n").bytes()),
        }
    }
}

/// Findings in the order in which their causes first came.
#[derive(Default)]
struct Causes {
    findings: Vec<Finding>,
    indexes: HashMap<(RuleId, Severity, String), usize>,
}

impl Causes {
    fn add(&mut self, occurrence: Occurrence, place: FindingPlace, sources: &mut Sources) {
        let next = self.findings.len();
        let index = *self.indexes.entry(occurrence.cause()).or_insert(next);
        let diagnostic = occurrence.diagnostic;
        if index == next {
            self.findings.push(Finding {
                rule: occurrence.kind.id(),
                severity: diagnostic.severity,
                file: place.file.clone(),
                line: place.line,
                message: place.message.clone(),
                fix: place.fix.clone(),
                clause: Some(diagnostic.why.clause),
                places: Vec::new(),
                edits: Vec::new(),
                unsafe_edits: Vec::new(),
                activates: Vec::new(),
                excerpt: sources.excerpt(&occurrence.place),
            });
        }
        let finding = &mut self.findings[index];
        let edits = diagnostic.edits.into_iter().map(|edit| FileEdit {
            file: place.file.clone(),
            edit,
        });
        if diagnostic.edit_risks.is_empty() {
            finding.edits.extend(edits);
        } else {
            finding.unsafe_edits.extend(edits);
            finding.activates.extend(diagnostic.edit_risks);
        }
        finding.places.push(place);
    }
}
