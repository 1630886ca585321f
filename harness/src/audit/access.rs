//! What a handler touches beyond the project, as far as the sandbox can tell.

use super::Subject;
use super::failures::said;
use crate::case::{Action, Step};
use crate::diagnostic::{Diagnostic, Kind, Place, Severity};
use crate::probe;
use crate::runtime::ReviewClauses;
use crate::settings::{Handler, HandlerKind};
use crate::text::clip;
use crate::trace::HookRun;

const REFUSED_WRITE: [&str; 3] = ["Read-only file system", "read-only file system", "EROFS"];
const REFUSED_CONNECTION: [&str; 8] = [
    "Network is unreachable",
    "Could not resolve",
    "Failed to connect",
    "Connection refused",
    "name resolution",
    "EAI_AGAIN",
    "ENETUNREACH",
    "ECONNREFUSED",
];

/// Where interpreters and package managers keep caches, whatever they run.
const CACHES: [&str; 5] = [
    "/.cache/",
    "/.npm/",
    "__pycache__",
    "node-compile-cache",
    "/.bun/",
];

fn refusal<'a>(run: &'a HookRun, signs: &[&str]) -> Option<&'a str> {
    run.output
        .stderr
        .lines()
        .find(|line| signs.iter().any(|sign| line.contains(sign)))
}

/// Landlock refuses a write as the file's owner would, which only a path tells from a script without its execute bit.
fn refused_write(run: &HookRun) -> Option<&str> {
    refusal(run, &REFUSED_WRITE).or_else(|| {
        refusal(run, &["Permission denied", "EACCES"]).filter(|line| {
            !line.contains("{{")
                && line.contains('/')
                && run.output.end != crate::trace::End::Exit(126)
        })
    })
}

/// Whether it failed only because of the sandbox.
pub fn was_confined(run: &HookRun) -> bool {
    refused_write(run)
        .or(refusal(run, &REFUSED_CONNECTION))
        .is_some()
}

pub async fn review(subject: &Subject<'_>) -> anyhow::Result<Vec<Diagnostic>> {
    let mut bench = subject.bench.clone();
    bench.options.watch = true;
    let mut steps = probe::steps_for(subject.config, bench.runtime(), subject.handler);
    steps.truncate(if subject.is_quick() { 3 } else { 1 });
    // Many guards keep a log of what they stop.
    steps.extend(
        subject
            .stopped()
            .map(|tried| Step::new(Action::Call(tried.call.clone()))),
    );
    let (touched, runs) = (bench.play(steps).await?.touched, subject.all_runs());
    let written: Vec<_> = touched
        .files
        .iter()
        .filter(|file| !CACHES.iter().any(|cache| file.contains(cache)))
        .take(3)
        .map(String::as_str)
        .collect();
    let writes = match runs.iter().find_map(|run| refused_write(run)) {
        _ if !written.is_empty() => Some(format!(
            "it writes outside the project: {}",
            written.join(", ")
        )),
        refused => refused.map(|line| {
            format!(
                "it tries to reach a file outside the project, which the sandbox refused ({})",
                clip(line, 160)
            )
        }),
    };
    let connects = match runs
        .iter()
        .find(|run| refusal(run, &REFUSED_CONNECTION).is_some())
    {
        Some(run) => Some(format!(
            "it reaches for the network, which the sandbox refused ({})",
            clip(said(run), 160)
        )),
        None => touched
            .network
            .then(|| "it reaches for the network, which the sandbox refused".into()),
    };
    let finding = |text| {
        subject.finding(
            Kind::OutsideAccess,
            Severity::Warning,
            Diagnostic::new(
                subject.clauses().shell.clone(),
                text,
                "A hook runs with your rights. Read what it writes or sends before you install it.",
            ),
        )
    };
    Ok(writes.into_iter().chain(connects).map(finding).collect())
}

pub fn of_url(handler: &Handler, place: &Place, clauses: &ReviewClauses) -> Option<Diagnostic> {
    let HandlerKind::Http { url, .. } = &handler.kind else {
        return None;
    };
    let warning = Diagnostic::new(
        clauses.http_handler.clone(),
        format!("it sends each payload to {url}"),
        "Make sure that you trust that address with your prompts and files.",
    );
    Some(warning.of_kind(Kind::OutsideAccess).at(place.clone()))
}
