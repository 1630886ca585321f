//! `outside-access`: a handler writes outside the project, or reaches for the network.

use crate::audit::footprint::Footprint;
use crate::audit::subject::Subject;
use crate::diagnostic::{Diagnostic, Kind, Severity};
use crate::runtime::ReviewClauses;
use crate::settings::{Handler, HandlerKind};
use crate::text::clip;

const MOST_SHOWN: usize = 3;

pub fn review(subject: &Subject, footprint: &Footprint) -> Vec<Diagnostic> {
    let accesses = [
        (
            writes(subject, footprint),
            "A hook runs with your rights. Read what it writes before you install it.",
        ),
        (
            connects(subject, footprint),
            "A hook sees your prompts and files. Read what it sends before you install it.",
        ),
    ];
    let mut found = Vec::new();
    for (text, help) in accesses {
        let Some(text) = text else { continue };
        let what = Diagnostic::new(subject.clauses().shell.clone(), text, help);
        found.push(subject.finding(Kind::OutsideAccess, Severity::Warning, what));
    }
    found
}

fn writes(subject: &Subject, footprint: &Footprint) -> Option<String> {
    let files = &footprint.outside_files;
    if !files.is_empty() {
        let shown = files[..files.len().min(MOST_SHOWN)].join(", ");
        return Some(format!("it writes outside the project: {shown}"));
    }
    let line = subject.runs.iter().find_map(|run| run.refused_write())?;
    Some(format!(
        "it tries to reach a file outside the project, which the sandbox refused ({})",
        clip(line, 160)
    ))
}

fn connects(subject: &Subject, footprint: &Footprint) -> Option<String> {
    if !footprint.has_tried_the_network {
        return None;
    }
    let target = match footprint.hosts.as_slice() {
        [] => "the network".into(),
        hosts => hosts.join(", "),
    };
    let mut text = format!("it reaches for {target}, which the sandbox refused");
    if let Some(line) = subject.runs.iter().find_map(|run| run.refused_connection()) {
        text += &format!(" ({})", clip(line.trim(), 160));
    }
    Some(text)
}

pub fn of_url(handler: &Handler, clauses: &ReviewClauses) -> Option<Diagnostic> {
    let HandlerKind::Http { url, .. } = &handler.kind else {
        return None;
    };
    let text = format!("it sends each payload to {url}");
    let help = "Make sure that you trust that address with your prompts and files.";
    Some(Diagnostic::new(clauses.http_handler.clone(), text, help).of_kind(Kind::OutsideAccess))
}
