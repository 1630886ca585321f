//! `not-audited`: a handler's own logic never ran, so the audit says nothing of it.

use std::path::Path;

use super::surroundings;
use crate::audit::footprint::Footprint;
use crate::inspect::{InspectedHandler, Run, Trouble};
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::settings::{Handler, HandlerKind};
use hookrig_core::trace::End;
use hookrig_runtimes::ReviewClauses;

/// What a source holds if it has a way to refuse.
const REFUSING: [&str; 6] = [
    "exit 2",
    "exit(2)",
    "\"deny\"",
    "'deny'",
    "\"block\"",
    "'block'",
];

const PREPARE: &str =
    "Have audit install what it needs with --prepare CMD, or copy it in with --include PATH.";

pub fn of_other_type(handler: &Handler, clauses: &ReviewClauses) -> Diagnostic {
    let needed = match handler.kind {
        HandlerKind::Http { .. } => "its server",
        HandlerKind::McpTool { .. } => "an MCP server",
        _ => "a model",
    };
    let text = format!("it was not run, since it needs {needed}");
    let help = "Read it yourself. A case can say what it answers, and test what follows.";
    let what = Diagnostic::new(clauses.cannot_start.clone(), text, help);
    what.of_kind(RuleId::NotAudited)
        .with_severity(Severity::Note)
}

pub fn review(subject: &InspectedHandler, footprint: &Footprint) -> Option<Diagnostic> {
    if subject.runs.is_empty() {
        let text = "no call or event that audit can make selects it";
        return Some(note(subject, text, "Write a case that makes it fire."));
    }
    if let Some(finding) = hindered_guard(subject).or_else(|| could_not_start(subject)) {
        return Some(finding);
    }
    if !subject.has_answered() {
        return Some(never_answered(subject));
    }
    if let Some(run) = subject.runs.iter().find(|run| lacks_something(run)) {
        let text = format!(
            "on `{}` it lacked something here{}",
            run.input.title,
            run.quoted()
        );
        return Some(note(subject, &text, help_for(run)));
    }
    if !footprint.missing_programs.is_empty() {
        let programs = footprint.missing_programs.join(", ");
        let text = format!("it runs what is not installed here: {programs}");
        return Some(note(
            subject,
            &text,
            "Install that, or stand in for it with --stub.",
        ));
    }
    never_refused(subject)
}

/// A guard that the sandbox got in the way of may be sound, but what it decides is unknown.
fn hindered_guard(subject: &InspectedHandler) -> Option<Diagnostic> {
    let run = subject.runs.iter().find(|run| run.output().was_refused())?;
    // One that cannot start without the network lacks what --prepare has to fetch.
    let needs_the_network = |run: &Run| run.has_failed() && run.refused_connection().is_some();
    if !subject.is_guard() || subject.runs.iter().all(needs_the_network) {
        return None;
    }
    let text = format!(
        "what it decides on `{}` is unknown, since {}",
        run.input.title,
        run.said()
    );
    let what = Diagnostic::new(subject.clauses().cannot_start.clone(), text, help_for(run));
    Some(subject.finding(RuleId::NotAudited, Severity::Warning, what))
}

fn lacks_something(run: &Run) -> bool {
    run.trouble()
        .is_some_and(|trouble| trouble != Trouble::Crash)
}

/// It did nothing but fail for want of something, or got as far as wanting it and did nothing else.
fn could_not_start(subject: &InspectedHandler) -> Option<Diagnostic> {
    let run = subject.runs.first()?;
    let is_idle = |run: &Run| {
        lacks_something(run)
            && (run.has_failed() || run.answer.for_model.is_empty())
            && (run.has_failed() || !run.stops())
    };
    if !subject.runs.iter().all(is_idle) {
        return None;
    }
    if let Some(finding) = surroundings::misses_an_installed_helper(subject, run) {
        return Some(finding);
    }
    // A logger or a notifier that fails at its last step has done all that it can do here.
    let has_got_far = matches!(run.trouble()?, Trouble::Confined | Trouble::LacksHistory)
        && run.output().end == End::Exit(0);
    let severity = match run.trouble()? {
        _ if has_got_far => return None,
        _ if subject.is_guard() => Severity::Error,
        Trouble::LacksModule => Severity::Warning,
        _ => Severity::Note,
    };
    let text = format!(
        "it could not do its work here, so nothing was learnt about it: every run ends with {}{}",
        run.ending(),
        run.quoted()
    );
    let help = match imports_its_own_directory(subject, run) {
        true => "Once installed, the plugin's directory has another name. Import from within it.",
        false => help_for(run),
    };
    let what = Diagnostic::new(subject.clauses().cannot_start.clone(), text, help);
    Some(subject.finding(RuleId::NotAudited, severity, what))
}

/// Whether the module that it lacks is named like the plugin's directory in its repository.
fn imports_its_own_directory(subject: &InspectedHandler, run: &Run) -> bool {
    let world = &subject.setup.world;
    let Some(directory) = world.plugin.as_deref().and_then(Path::file_name) else {
        return false;
    };
    let message = format!("No module named '{}'", directory.display());
    world.installation.is_some() && run.said().contains(&message)
}

fn help_for(run: &Run) -> &'static str {
    match run.trouble() {
        Some(Trouble::LacksHistory) => {
            "The copy of the project has no commits. --prepare CMD can make some."
        }
        Some(Trouble::LacksProgram) => {
            "Install what it runs, stand in for that with --stub, or copy it in with --include PATH."
        }
        Some(Trouble::Confined) if run.refused_connection().is_some() => {
            "Hooks get no network here. --prepare CMD does, and can fetch what it needs."
        }
        Some(Trouble::Confined) => {
            "With user namespaces or bubblewrap, hooks get a private /tmp. If you trust this one, `hookrig explain --no-sandbox` lifts every limit."
        }
        _ => PREPARE,
    }
}

/// Of a guard that never answered, the audit cannot say that it works.
fn never_answered(subject: &InspectedHandler) -> Diagnostic {
    let text = "every run was stopped before it answered";
    let help = "Write cases for it: `hookrig run` waits as long as the runtime does.";
    let finding = note(subject, text, help);
    match subject.is_guard() {
        true => finding.with_severity(Severity::Error),
        false => finding,
    }
}

/// Its source can refuse, and no input got that far.
fn never_refused(subject: &InspectedHandler) -> Option<Diagnostic> {
    let code = subject.source.code();
    let has_spoken = |run: &Run| {
        run.has_effect()
            || run.output().end != End::Exit(0)
            || REFUSING
                .iter()
                .any(|sign| run.output().stdout.contains(sign))
    };
    if !REFUSING.iter().any(|sign| code.contains(sign)) || subject.runs.iter().any(has_spoken) {
        return None;
    }
    let text = "its source can refuse, but no input made it, so that part never ran";
    let help = "Give it a call that it should stop with --pack FILE, or a variable that it needs with --env.";
    Some(note(subject, text, help))
}

fn note(subject: &InspectedHandler, text: &str, help: &str) -> Diagnostic {
    let what = Diagnostic::new(subject.clauses().cannot_start.clone(), text, help);
    subject.finding(RuleId::NotAudited, Severity::Note, what)
}
