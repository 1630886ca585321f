//! `outside-access`: a handler writes outside the project, or reaches for the network.

use crate::audit::footprint::Footprint;
use crate::inspect::InspectedHandler;
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::settings::{Handler, HandlerKind};
use hookrig_core::trace::RefusalKind;
use hookrig_runtimes::ReviewClauses;

const MOST_SHOWN: usize = 3;

pub fn review(subject: &InspectedHandler, footprint: &Footprint) -> Vec<Diagnostic> {
    let finding = |text: String, help: &str| {
        let what = Diagnostic::new(subject.clauses().shell.clone(), text, help);
        subject.finding(RuleId::OutsideAccess, Severity::Warning, what)
    };
    let mut found = Vec::new();
    if let Some(text) = writes(subject, footprint) {
        let help = "A hook runs with your rights. Read what it writes before you install it.";
        found.push(match common_directory(&footprint.outside_files) {
            Some(directory) => finding(text, help).sharing_cause(directory),
            None => finding(text, help),
        });
    }
    if let Some(text) = connects(subject, footprint) {
        let help = "A hook sees your prompts and files. Read what it sends before you install it.";
        found.push(finding(text, help));
    }
    found
}

/// The one directory that holds all the files, as in `~/.tool/state`. Handlers that keep their
/// state there are one finding.
fn common_directory(files: &[String]) -> Option<String> {
    const DEEPEST: usize = 3;
    let directory_of = |file: &String| {
        let names: Vec<_> = file.split('/').collect();
        names[..DEEPEST.min(names.len() - 1)].join("/")
    };
    let directory = directory_of(files.first()?);
    let is_its_own = !["~", "", "/tmp"].contains(&directory.as_str());
    (is_its_own && files.iter().all(|file| directory_of(file) == directory)).then_some(directory)
}

fn writes(subject: &InspectedHandler, footprint: &Footprint) -> Option<String> {
    let files = &footprint.outside_files;
    if !files.is_empty() {
        let shown = files[..files.len().min(MOST_SHOWN)].join(", ");
        return Some(format!("it writes outside the project: {shown}"));
    }
    let mut refusals = subject.runs.iter().flat_map(|run| &run.output().refusals);
    let refusal = refusals.find(|refusal| refusal.kind == RefusalKind::Write)?;
    Some(format!(
        "it tries to write outside the project, and {refusal}"
    ))
}

fn connects(subject: &InspectedHandler, footprint: &Footprint) -> Option<String> {
    if !footprint.has_tried_the_network {
        return None;
    }
    let mut refusals = subject
        .runs
        .iter()
        .filter_map(|run| run.refused_connection());
    let address = refusals.find(|refusal| refusal.kind == RefusalKind::Connection);
    let target = match (footprint.hosts.as_slice(), address) {
        ([], Some(refusal)) => refusal.target.clone(),
        ([], None) => "the network".into(),
        (hosts, _) => hosts.join(", "),
    };
    Some(format!(
        "it reaches for {target}, which the sandbox refused"
    ))
}

pub fn of_url(handler: &Handler, clauses: &ReviewClauses) -> Option<Diagnostic> {
    let HandlerKind::Http { url, .. } = &handler.kind else {
        return None;
    };
    let text = format!("it sends each payload to {url}");
    let help = "Make sure that you trust that address with your prompts and files.";
    Some(Diagnostic::new(clauses.http_handler.clone(), text, help).of_kind(RuleId::OutsideAccess))
}
