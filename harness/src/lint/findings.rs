//! From the diagnostics of `lint` and `audit` to the findings of a report.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::diagnostic::{Diagnostic, Excerpt, Kind};
use crate::exec::disk::shown;
use crate::report::Finding;
use crate::target::Target;

/// In the order of their places, each once, and without those of the kinds that are switched off.
pub fn findings(diagnostics: Vec<Diagnostic>, targets: &[Target], off: &[Kind]) -> Vec<Finding> {
    let mut sources: HashMap<PathBuf, String> = HashMap::new();
    let mut findings = Vec::new();
    for diagnostic in diagnostics {
        let (Some(kind), Some(place)) = (diagnostic.kind, diagnostic.place) else {
            continue;
        };
        if off.contains(&kind) {
            continue;
        }
        let source = sources
            .entry(place.file.clone())
            .or_insert_with(|| source(&place.file, targets));
        findings.push(Finding {
            rule: kind.id(),
            severity: diagnostic.severity,
            file: shown(&place.file),
            line: place.line,
            message: sentence(&diagnostic.why.text),
            fix: diagnostic.help,
            clause: Some(diagnostic.why.clause),
            edits: diagnostic.edits,
            excerpt: Excerpt::of(source, &place),
        });
    }
    findings.sort_by(|a, b| order(a).cmp(&order(b)));
    findings.dedup_by(|a, b| order(a) == order(b) && a.edits == b.edits);
    findings
}

/// Read as the targets read it, so that a link in an audited folder shows nothing from outside it.
fn source(file: &Path, targets: &[Target]) -> String {
    let text = targets
        .iter()
        .find_map(|target| target.disk().read(file).ok());
    text.unwrap_or_default()
}

fn order(finding: &Finding) -> impl Ord {
    (
        &finding.file,
        finding.line,
        finding.severity,
        &finding.rule,
        &finding.message,
    )
}

fn sentence(text: &str) -> String {
    let text = text.trim_end_matches('.');
    if text.ends_with('?') {
        text.into()
    } else {
        format!("{text}.")
    }
}
