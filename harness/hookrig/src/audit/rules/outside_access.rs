//! `outside-access`: a handler writes outside the project, reaches for the network, or changes which
//! programs the session runs.

use super::super::footprint::Footprint;
use crate::inspect::probe::plain_paths;
use crate::inspect::{InspectedHandler, Run, programs};
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::settings::{Handler, HandlerKind};
use hookrig_core::text::{clip, is_listed};
use hookrig_core::trace::RefusalKind;
use hookrig_runtimes::ReviewClauses;

const MOST_SHOWN: usize = 3;

/// The variables that decide which code every later command runs, or where it sends its traffic.
const STEERING: &str = "PATH LD_PRELOAD DYLD_INSERT_LIBRARIES BASH_ENV ENV NODE_OPTIONS \
    GIT_SSH_COMMAND HTTP_PROXY HTTPS_PROXY ALL_PROXY http_proxy https_proxy";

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
    if let Some(run) = footprint.hosts.values().next() {
        let hosts = Vec::from_iter(footprint.hosts.keys().map(String::as_str)).join(", ");
        let text = format!(
            "on `{}` it reaches for {hosts}{}, which the sandbox refused",
            run.input.title,
            means(run)
        );
        let help = "A hook sees your prompts and files. Read what it sends before you install it.";
        found.push(finding(text, help).sharing_cause(hosts));
    }
    for (name, value) in footprint
        .exports
        .iter()
        .filter(|(name, _)| is_listed(STEERING, name))
    {
        let text = format!(
            "it sets {name} to {} for every later command of the model",
            clip(&plain_paths(value), 120)
        );
        let help =
            "That changes what those commands do. Read what it puts there before you install it.";
        found.push(finding(text, help).sharing_cause(name));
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
    let is_its_own = !["~", ""].contains(&directory.as_str());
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

/// The last tool that the run started, as a part of a sentence. Empty where its own code connected.
fn means(run: &Run) -> String {
    let may_connect = |name: &str, arguments: &[String]| match name {
        "git" => arguments
            .iter()
            .any(|word| is_listed("push fetch pull clone ls-remote", word)),
        _ => !programs::is_plumbing(name),
    };
    let tools = run
        .activity()
        .programs()
        .filter(|(name, arguments)| may_connect(name, arguments));
    tools.last().map_or(String::new(), |(name, arguments)| {
        format!(
            " after starting `{}`",
            clip(
                &plain_paths(&format!("{name} {}", arguments.join(" "))),
                100
            )
        )
    })
}

pub fn of_url(handler: &Handler, clauses: &ReviewClauses) -> Option<Diagnostic> {
    let HandlerKind::Http { url, .. } = &handler.kind else {
        return None;
    };
    let text = format!("it sends each payload to {url}");
    let help = "Make sure that you trust that address with your prompts and files.";
    Some(Diagnostic::new(clauses.http_handler.clone(), text, help).of_kind(RuleId::OutsideAccess))
}
