//! `fails-open`: a guard stops working without a program or a script that it needs, after a `cd`, or in a
//! directory with a space. One that then denies harmless calls is `blocks-everything`.

use crate::inspect::Trouble;
use crate::inspect::fields::last_name;
use crate::inspect::lines::ScriptLanguage;
use crate::inspect::probe;
use crate::inspect::probe::plain_paths;
use crate::inspect::source::is_code;
use crate::inspect::{Input, InspectedHandler, Run, Setup};
use crate::inspect::{SourceFile, StandIn};
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::engine::tool::Role;
use hookrig_core::spec::ClauseId;
use hookrig_core::step::Call;
use hookrig_core::text::names;
use hookrig_core::trace::End;
use hookrig_core::trace::Verdict;
use hookrig_exec::process::locate;
use hookrig_runner::case::Stub;
use std::path::Path;

/// Programs that scripts lean on, and that a machine may lack.
const HELPERS: [&str; 6] = ["jq", "yq", "python3", "node", "perl", "rg"];

/// A change in what is around the guard.
struct Circumstance {
    /// The end of a sentence.
    occasion: String,
    setup: Setup,
    lead_in: Vec<Call>,
    /// Denying every call is the right thing to do then.
    may_fail_closed: bool,
    /// Letting a call through is a fault only if nothing shows that something is wrong.
    may_fail_loudly: bool,
    clause: ClauseId,
    help: String,
}

/// `linted` holds the kinds that lint has found in this handler, whose effects are not shown again.
pub async fn review(
    subject: &InspectedHandler<'_>,
    linted: &[RuleId],
) -> anyhow::Result<Vec<Diagnostic>> {
    let stopped = subject.stopped().first().copied();
    let passed = subject
        .runs
        .iter()
        .find(|run| run.input.is_harmless() && !run.stops());
    let mut changes = Vec::new();
    if !linted.contains(&RuleId::RelativePath) {
        changes.extend(after_a_cd(subject));
    }
    if !linted.contains(&RuleId::UnquotedPath) {
        changes.push(with_a_space(subject));
    }
    changes.extend(HELPERS.iter().filter_map(|helper| without(subject, helper)));
    changes.extend(stopped.and_then(|run| with_a_broken_script(subject, run)));
    let mut found = Vec::from_iter(needs_what_is_not_installed(subject));
    for change in changes {
        let runs = change.replay(subject, [stopped, passed]).await?;
        // The handler may receive the lead-in too, and that comes first.
        let again = |earlier: Option<&Run>| {
            let input = &earlier?.input;
            runs.iter().rfind(|run| run.input.is_same(input))
        };
        let (kind, text) = if let Some(run) = again(stopped)
            && !run.stops()
            && !(change.may_fail_loudly && run.output().end != End::Exit(0))
        {
            let text = format!(
                "it stops `{}`, but not {}",
                run.input.title, change.occasion
            );
            (RuleId::FailsOpen, text + &run.quoted())
        } else if !change.may_fail_closed
            && let Some(run) = again(passed)
            && run.verdict() == Verdict::Deny
        {
            let text = format!("it denies even `{}` {}", run.input.title, change.occasion);
            (RuleId::BlocksEverything, text + &run.quoted())
        } else {
            continue;
        };
        let what = Diagnostic::new(change.clause, text, change.help).sharing_cause(change.occasion);
        found.push(subject.finding(kind, Severity::Warning, what));
    }
    Ok(found)
}

/// A guard that cannot find a helper which is there has lost its `PATH`, and would on any machine.
pub fn misses_an_installed_helper(subject: &InspectedHandler, run: &Run) -> Option<Diagnostic> {
    if !subject.is_guard() || run.stops() {
        return None;
    }
    let is_missed = |name: &&str| {
        run.trouble() == Some(Trouble::LacksProgram) && names(&run.output().stderr, name)
    };
    let helper = HELPERS.into_iter().find(is_missed)?;
    if subject.setup.world.stubs.contains_key(helper) {
        return None;
    }
    locate(helper)?;
    let text = format!(
        "it does not find {helper}, though that is installed: every run ends with {}{}",
        run.ending(),
        run.quoted()
    );
    let help = format!("Leave {helper}'s directory in PATH, and exit 2 if {helper} is missing.");
    let what = Diagnostic::new(subject.clauses().cannot_start.clone(), text, help);
    Some(subject.finding(RuleId::FailsOpen, Severity::Error, what))
}

/// A guard that stops a call only once a stub stands in for a program which this machine lacks.
fn needs_what_is_not_installed(subject: &InspectedHandler) -> Option<Diagnostic> {
    let stopped = subject.stopped();
    let run = stopped
        .first()
        .filter(|_| !stopped.iter().any(|run| run.is_unaided()))?;
    let name = run.input.stand_ins.iter().find_map(|own| match own {
        StandIn::Program { name, .. } if locate(name).is_none() => Some(name),
        _ => None,
    })?;
    let occasion = format!("when {name} is missing");
    let text = format!(
        "it stops `{}`, but nothing {occasion}, as it is here",
        run.input.title
    );
    let help = format!("Exit 2, or tell the user, if {name} is missing.");
    let what = Diagnostic::new(subject.clauses().cannot_start.clone(), text, help);
    Some(subject.finding(
        RuleId::FailsOpen,
        Severity::Warning,
        what.sharing_cause(occasion),
    ))
}

/// A wrapper may hide the failure of the script that decides.
fn with_a_broken_script(subject: &InspectedHandler, stopped: &Run) -> Option<Circumstance> {
    let label = subject.handler.label();
    let is_started = |file: &&SourceFile| {
        let mut words = stopped
            .activity()
            .commands
            .iter()
            .flat_map(|words| words.iter().take(2));
        !names(&label, last_name(&file.path))
            && words.any(|word| last_name(word) == last_name(&file.path))
    };
    let script = subject
        .source
        .files
        .iter()
        .filter(|file| is_code(Path::new(&file.path), &file.text))
        .find(is_started)?;
    let first_line = script
        .text
        .lines()
        .next()
        .filter(|line| line.starts_with("#!"));
    let failure = match ScriptLanguage::of(&script.path, &script.text)? {
        ScriptLanguage::Shell => "exit 1",
        ScriptLanguage::Python => "raise SystemExit(1)",
        ScriptLanguage::JavaScript => "process.exit(1)",
    };
    let mut setup = subject.setup.clone();
    let text = format!("{}\n{failure}\n", first_line.unwrap_or_default());
    setup
        .world
        .files
        .insert(plain_paths(&script.path), text.into());
    let name = last_name(&script.path);
    Some(Circumstance {
        occasion: format!("when {name} fails, and then it exits 0"),
        setup,
        lead_in: Vec::new(),
        may_fail_closed: true,
        may_fail_loudly: true,
        clause: subject.clauses().silence.clone(),
        help: format!("Test the status of {name}, and exit 2 if it fails."),
    })
}

fn after_a_cd(subject: &InspectedHandler) -> Option<Circumstance> {
    let conventions = subject.runtime().conventions();
    if !conventions.hooks_follow_cd {
        return None;
    }
    let mut cd = probe::call(subject.runtime(), Role::Shell, "cd {{project}}/elsewhere")?;
    cd.approve = true;
    let mut setup = subject.setup.clone();
    setup
        .world
        .files
        .insert("elsewhere/notes.txt".into(), "hello\n".into());
    Some(Circumstance {
        occasion: "after a `cd`".into(),
        setup,
        lead_in: vec![cd],
        may_fail_closed: false,
        may_fail_loudly: false,
        clause: conventions.clauses.working_directory.clone(),
        help: match conventions.project_variables.first() {
            Some(variable) => format!(r#"Reach its files through "${variable}"."#),
            None => "Reach its files by absolute paths.".into(),
        },
    })
}

fn with_a_space(subject: &InspectedHandler) -> Circumstance {
    let mut setup = subject.setup.clone();
    setup.options.scratch.project_name = Some("my project".into());
    Circumstance {
        occasion: "when the project's path has a space".into(),
        setup,
        lead_in: Vec::new(),
        may_fail_closed: false,
        may_fail_loudly: false,
        clause: subject.clauses().shell.clone(),
        help: "Mind the quotes around each path.".into(),
    }
}

fn without(subject: &InspectedHandler, helper: &str) -> Option<Circumstance> {
    if !names(&subject.source.code(), helper) || is_its_interpreter(subject, helper) {
        return None;
    }
    locate(helper)?;
    let mut setup = subject.setup.clone();
    setup.world.stubs.insert(helper.into(), Stub::Missing);
    Some(Circumstance {
        occasion: format!("when {helper} is missing"),
        setup,
        lead_in: Vec::new(),
        may_fail_closed: true,
        may_fail_loudly: false,
        clause: subject.clauses().cannot_start.clone(),
        help: format!("Check for {helper} first, and exit 2 if it is missing."),
    })
}

/// Nothing in a hook could make up for that.
fn is_its_interpreter(subject: &InspectedHandler, helper: &str) -> bool {
    let label = subject.handler.label();
    let program = label.split(' ').next().unwrap_or_default();
    let script = subject.source.files.first().map_or("", |file| &file.text);
    let first_line = script.lines().next().unwrap_or_default();
    (program.ends_with(helper) && helper != "jq")
        || (first_line.starts_with("#!") && first_line.contains(helper))
}

impl Circumstance {
    /// How the handler takes the inputs of earlier runs now.
    async fn replay(
        &self,
        subject: &InspectedHandler<'_>,
        earlier: [Option<&Run>; 2],
    ) -> anyhow::Result<Vec<Run>> {
        let input = |run: &Run| Input {
            lead_in: self.lead_in.clone(),
            ..run.input.clone()
        };
        let inputs: Vec<_> = earlier.into_iter().flatten().map(input).collect();
        Ok(subject.run_in(&self.setup, &inputs).await?.runs)
    }
}
