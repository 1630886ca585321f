//! `not-audited`: some or all of a handler's logic never ran, or was not seen to.

use std::path::Path;

use super::surroundings;
use crate::inspect::StandIn;
use crate::inspect::fields::last_name;
use crate::inspect::{InspectedHandler, Run, Trouble};
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::settings::{Handler, HandlerKind};
use hookrig_core::text::{clip, script_name};
use hookrig_core::trace::End;
use hookrig_core::trace::Verdict;
use hookrig_runtimes::ReviewClauses;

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

pub fn review(subject: &InspectedHandler) -> Option<Diagnostic> {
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
    only_fails(subject)
        .or_else(|| untraced(subject))
        .or_else(|| lacked_something(subject))
        .or_else(|| missed_lines(subject))
        .or_else(|| unmeasured(subject))
}

/// For a handler whose lines have all run, though not all on this machine as it is.
pub fn only_with_stand_ins(subject: &InspectedHandler, stand_ins: &[String]) -> Option<Diagnostic> {
    let text = format!(
        "some of its lines ran only given {}, so what they do with the real thing was not seen",
        stand_ins.join("; ")
    );
    let finding = note(
        subject,
        &text,
        "Give it the real thing with --prepare, --env or --include.",
    );
    (!stand_ins.is_empty()).then(|| finding.sharing_cause("stand-ins"))
}

/// Whether a guard ends with one failing status on every input, harmless or not, and a complaint that
/// starts with its own name. That is how a program says that it cannot start, and is no refusal.
pub fn fails_alike_on_everything(subject: &InspectedHandler) -> bool {
    let Some(first) = subject
        .runs
        .first()
        .filter(|_| subject.is_guard() && subject.handler.filter.is_none())
    else {
        return false;
    };
    let is_alike = |run: &Run| {
        run.output().end == first.output().end
            && run.verdict() == Verdict::None
            && run.trouble().is_none()
    };
    matches!(first.output().end, End::Exit(1..))
        && first
            .said()
            .starts_with(&format!("{}: ", script_name(&subject.handler.label())))
        && subject.runs.iter().all(is_alike)
}

fn only_fails(subject: &InspectedHandler) -> Option<Diagnostic> {
    let run = subject
        .runs
        .first()
        .filter(|_| fails_alike_on_everything(subject))?;
    let text = format!(
        "it decided nothing: on every input, harmless or not, it ends with {}{}",
        run.ending(),
        run.quoted()
    );
    let help = "Run it by hand, and see whether it can start here. If it means to refuse every call, exit 2.";
    Some(note(subject, &text, help).with_severity(Severity::Error))
}

fn untraced(subject: &InspectedHandler) -> Option<Diagnostic> {
    let text =
        "hooks cannot be traced on this machine, so what it runs, writes and sends was not seen";
    let help = "Audit it on Linux, where seccomp is allowed.";
    (!subject.is_traced()).then(|| note(subject, text, help).sharing_cause("no trace"))
}

/// A program that a stub has stood in for is no longer lacked.
fn lacked_something(subject: &InspectedHandler) -> Option<Diagnostic> {
    let is_stubbed = |name: &String| {
        let mut stand_ins = subject.runs.iter().flat_map(|run| &run.input.stand_ins);
        stand_ins.any(|own| matches!(own, StandIn::Program { name: stub, .. } if stub == name))
    };
    let run = subject.runs.iter().find(|run| {
        matches!(
            run.trouble(),
            Some(Trouble::LacksModule | Trouble::LacksProgram)
        ) && !run.diagnosis.lacked.as_ref().is_some_and(is_stubbed)
    })?;
    let text = format!(
        "on `{}` it lacked something here{}",
        run.input.title,
        run.quoted()
    );
    Some(for_want_of(run, note(subject, &text, help_for(run))))
}

/// Handlers that lack the same thing are one finding.
fn for_want_of(run: &Run, finding: Diagnostic) -> Diagnostic {
    match &run.diagnosis.lacked {
        Some(name) => finding.sharing_cause(name),
        None => finding,
    }
}

fn missed_lines(subject: &InspectedHandler) -> Option<Diagnostic> {
    let gaps = subject.coverage.borrow().decisive_gaps();
    let places = gaps.iter().map(|script| match script.file.as_str() {
        "" => "a part of its command".into(),
        file => format!("{}:{}", last_name(file), clip(&script.gaps(), 60)),
    });
    let places = Vec::from_iter(places).join("; ");
    let text = format!("no input reached these lines, which decide, send or write: {places}");
    let help = "Read them yourself, or give it a call that reaches them with --pack FILE, or what it waits for with --env or --prepare.";
    (!gaps.is_empty() && subject.is_measured)
        .then(|| note(subject, &text, help).sharing_cause("missed lines"))
}

/// Its logic is in a language that cannot be measured, or it is a guard that leaves all to a silent program.
fn unmeasured(subject: &InspectedHandler) -> Option<Diagnostic> {
    let mut hidden = Vec::from_iter(subject.unmeasured_files().into_iter().map(last_name));
    if subject.is_guard()
        && !subject.runs.iter().any(Run::has_effect)
        && subject.source.files.is_empty()
    {
        hidden.extend(
            subject
                .tools_started()
                .into_iter()
                .filter(|name| *name != "git"),
        );
    }
    if hidden.is_empty() && !subject.is_measured {
        hidden.push("its command");
    }
    let text = format!(
        "which lines of {} ran could not be measured, so it may do more than was seen",
        hidden.join(", ")
    );
    let help = "Read it yourself. Lines are measured in sh, bash, Python and plain JavaScript.";
    (!hidden.is_empty()).then(|| note(subject, &text, help).sharing_cause("no lines"))
}

/// A guard that the sandbox got in the way of may be sound, but what it decides is unknown.
fn hindered_guard(subject: &InspectedHandler) -> Option<Diagnostic> {
    let run = subject
        .runs
        .iter()
        .find(|run| run.is_unaided() && run.output().was_refused())?;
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
    // A stub for the program that decides shows nothing. One that lets the script go on to act does.
    let adds_nothing = |run: &Run| {
        !run.is_unaided() && !run.has_effect() && (subject.is_guard() || !run.reached_new_lines)
    };
    if !subject
        .runs
        .iter()
        .all(|run| is_idle(run) || adds_nothing(run))
        || !is_idle(run)
    {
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
    Some(for_want_of(
        run,
        subject.finding(RuleId::NotAudited, severity, what),
    ))
}

/// Whether the module that it lacks is named like the plugin's directory in its repository.
fn imports_its_own_directory(subject: &InspectedHandler, run: &Run) -> bool {
    let world = &subject.setup.world;
    let Some(directory) = world.plugin.as_deref().and_then(Path::file_name) else {
        return false;
    };
    world.installation.is_some() && run.diagnosis.lacked.as_deref() == directory.to_str()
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

fn note(subject: &InspectedHandler, text: &str, help: &str) -> Diagnostic {
    let what = Diagnostic::new(subject.clauses().cannot_start.clone(), text, help);
    subject.finding(RuleId::NotAudited, Severity::Note, what)
}
