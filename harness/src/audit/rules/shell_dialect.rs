//! `shell-dialect`: a command or a script means something else under `sh` than under bash.
//!
//! The same inputs are played under both shells. Where `sh` is bash, they never differ.

use super::missed_spelling::respell;
use crate::audit::bait;
use crate::audit::input::Input;
use crate::audit::run::Run;
use crate::audit::setup::Setup;
use crate::audit::source::SourceFile;
use crate::audit::subject::Subject;
use crate::case::Stub;
use crate::diagnostic::{Diagnostic, Kind, Severity};
use crate::engine::protocol::{Identity, Job};
use crate::engine::state::{Layout, SessionState};
use crate::exec::disk::Fenced;
use crate::exec::process::locate;
use crate::probe::spellings;
use crate::text::{names, shell_quoted};
use crate::trace::{End, Verdict};

/// What has to be the same under both shells. The texts need not be, since they may hold a time.
#[derive(PartialEq)]
struct Behaviour {
    end: End,
    verdict: Verdict,
    is_misread: bool,
    has_stdout: bool,
    has_stderr: bool,
    /// The `echo` of `sh` prints `-e` instead of obeying it.
    shows_a_flag: bool,
}

pub async fn review(subject: &Subject<'_>) -> anyhow::Result<Option<Diagnostic>> {
    let Some(with_bash) = under_bash(subject) else {
        return Ok(None);
    };
    let inputs = inputs(subject);
    let as_it_is = subject.run(&inputs).await?;
    for bash in subject.run_in(&with_bash, &inputs).await?.runs {
        let Some(sh) = as_it_is
            .iter()
            .find(|run| run.input.action == bash.input.action)
        else {
            continue;
        };
        // Two shells may fail in different ways for want of the same file.
        let both_fail = sh.has_failed() && bash.has_failed();
        if both_fail || behaviour(sh) == behaviour(&bash) {
            continue;
        }
        // Alone and afresh, in case the handler remembers earlier calls or answers by chance.
        let alone = std::slice::from_ref(&bash.input);
        let sh_again = subject.run(alone).await?;
        let bash_again = subject.run_in(&with_bash, alone).await?.runs;
        if is_repeated(sh, &sh_again) && is_repeated(&bash, &bash_again) {
            return Ok(Some(finding(subject, sh, &bash)));
        }
    }
    Ok(None)
}

fn is_repeated(run: &Run, again: &[Run]) -> bool {
    again
        .first()
        .is_some_and(|again| behaviour(again) == behaviour(run))
}

fn inputs(subject: &Subject) -> Vec<Input> {
    let is_working = !subject.stopped().is_empty();
    let mut inputs = bait::telling(subject, if is_working { 3 } else { 10 });
    let awkward = respell(subject, spellings::awkward).into_iter();
    inputs.extend(awkward.take(3).map(|own| own.input));
    inputs
}

/// The setup in which bash runs all that `sh` would. None if `sh` has nothing to get wrong.
fn under_bash(subject: &Subject) -> Option<Setup> {
    let bash = locate("bash")?;
    let mut setup = subject.setup.clone();
    let mut has_sh_script = false;
    for file in subject.source.files.iter().filter(|file| is_for_sh(file)) {
        has_sh_script = true;
        let name = file
            .path
            .replace("{{project}}/", "")
            .replace("{{home}}", "~");
        // The old first line stays behind as a comment.
        let text = format!("#!{}\n{}", bash.display(), file.text);
        setup.world.files.insert(name, text.into());
    }
    let label = subject.handler.label();
    let has_own_logic = label.contains([';', '|', '&', '<', '(', '[', '`', '\n', '\\'])
        || label.starts_with("echo ")
        || label.starts_with("source ");
    let leans_on_sh =
        has_sh_script || names(&label, "sh") || (has_own_logic && is_run_by_sh(subject));
    if !leans_on_sh {
        return None;
    }
    let stub = format!(
        "#!/bin/sh\nexec {} \"$@\"\n",
        shell_quoted(&bash.to_string_lossy())
    );
    setup.world.stubs.insert("sh".into(), Stub::Script(stub));
    setup.options.tampering.shell = Some(bash.to_string_lossy().into());
    Some(setup)
}

/// A script without a `#!` line is run by the shell that calls it.
fn is_for_sh(file: &SourceFile) -> bool {
    match file
        .text
        .lines()
        .next()
        .and_then(|line| line.strip_prefix("#!"))
    {
        Some(interpreter) => names(interpreter, "sh"),
        None => file.path.ends_with(".sh"),
    }
}

fn is_run_by_sh(subject: &Subject) -> bool {
    let layout = Layout::default();
    let disk = Fenced(&layout.project);
    let state = SessionState::at_the_start(&layout, subject.config, &disk);
    let job = subject
        .runtime()
        .job(subject.event, subject.handler, &Identity::default(), &state);
    matches!(job, Job::Process { launch, .. } if names(&launch.program, "sh"))
}

fn behaviour(run: &Run) -> Behaviour {
    let output = run.output();
    let mut lines = output.stdout.lines().chain(output.stderr.lines());
    Behaviour {
        end: output.end.clone(),
        verdict: run.verdict(),
        is_misread: run.warning(Kind::IgnoredOutput).is_some(),
        has_stdout: !output.stdout.trim().is_empty(),
        has_stderr: !output.stderr.trim().is_empty(),
        shows_a_flag: lines.any(|line| line.starts_with("-e ")),
    }
}

fn finding(subject: &Subject, sh: &Run, bash: &Run) -> Diagnostic {
    let text = format!(
        "on `{}` it {} under sh, which runs it{}, but {} under bash",
        sh.input.title,
        describe(sh),
        sh.quoted(),
        describe(bash)
    );
    let help = "Put it in a script that starts with #!/usr/bin/env bash, and do not start that with `sh`. In plain sh, write printf '%s' for echo.";
    let severity = if sh.verdict() == bash.verdict() {
        Severity::Warning
    } else {
        Severity::Error
    };
    let what = Diagnostic::new(subject.clauses().shell.clone(), text, help)
        .sharing_cause("written for bash, and run by sh");
    subject.finding(Kind::ShellDialect, severity, what)
}

fn describe(run: &Run) -> String {
    let behaviour = behaviour(run);
    match behaviour.verdict {
        _ if behaviour.is_misread => "prints an answer that cannot be read".into(),
        _ if behaviour.shows_a_flag => "prints the `-e` of an echo".into(),
        Verdict::None if behaviour.has_stderr => {
            format!("ends with {} and a message", behaviour.end)
        }
        Verdict::None if behaviour.has_stdout => {
            format!("ends with {} and some output", behaviour.end)
        }
        Verdict::None => format!("ends with {} in silence", behaviour.end),
        verdict => format!("answers {verdict}"),
    }
}
