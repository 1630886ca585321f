//! `shell-dialect`: a command or a script means something else under `sh` than under bash.
//!
//! The same inputs are played under both shells. Where `sh` is bash, they never differ.

use super::contrast::{self, RunDifference, describe};
use crate::inspect::{InspectedHandler, Setup, SourceFile};
use hookrig_core::diagnostic::{Diagnostic, RuleId};
use hookrig_core::engine::protocol::{Identity, Job};
use hookrig_core::engine::state::{Layout, SessionState};
use hookrig_core::text::{names, shell_quoted};
use hookrig_exec::disk::Fenced;
use hookrig_exec::process::locate;
use hookrig_runner::case::Stub;

pub async fn review(subject: &InspectedHandler<'_>) -> anyhow::Result<Option<Diagnostic>> {
    let Some(with_bash) = under_bash(subject) else {
        return Ok(None);
    };
    let difference = contrast::find(subject, &with_bash).await?;
    Ok(difference.map(|difference| finding(subject, &difference)))
}

/// The setup in which bash runs all that `sh` would. None if `sh` has nothing to get wrong.
fn under_bash(subject: &InspectedHandler) -> Option<Setup> {
    let bash = locate("bash")?;
    let mut setup = subject.setup.clone();
    let mut has_sh_script = false;
    let label = subject.handler.label();
    for file in &subject.source.files {
        if !is_for_sh(file) || is_given_to_bash(file, &label) {
            continue;
        }
        has_sh_script = true;
        let name = file
            .path
            .replace("{{project}}/", "")
            .replace("{{home}}", "~");
        // The old first line stays behind as a comment.
        let text = format!("#!{}\n{}", bash.display(), file.text);
        setup.world.files.insert(name, text.into());
    }
    let has_own_logic = label.contains([';', '|', '&', '<', '(', '[', '`', '\n', '\\'])
        || label.starts_with("echo ")
        || label.starts_with("source ");
    let mut words = label.split([' ', ';', '|', '&', '(', '"', '\'']);
    let starts_sh = words.any(|word| word == "sh" || word.ends_with("/sh"));
    let leans_on_sh = has_sh_script || starts_sh || (has_own_logic && is_run_by_sh(subject));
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

/// Whether the whole command is `bash FILE`.
fn is_given_to_bash(file: &SourceFile, command: &str) -> bool {
    let name = file.path.rsplit('/').next().unwrap_or_default();
    let words: Vec<_> = command.split_whitespace().collect();
    matches!(words[..], ["bash", script] if script.trim_end_matches('"').ends_with(name))
}

fn is_run_by_sh(subject: &InspectedHandler) -> bool {
    let layout = Layout::default();
    let disk = Fenced(&layout.project);
    let state = SessionState::at_the_start(&layout, subject.config, &disk);
    let job = subject
        .runtime()
        .job(subject.event, subject.handler, &Identity::default(), &state);
    matches!(job, Job::Process { launch, .. } if names(&launch.program, "sh"))
}

fn finding(subject: &InspectedHandler, difference: &RunDifference) -> Diagnostic {
    let sh = &difference.as_it_is;
    let bash = &difference.otherwise;
    let text = format!(
        "on `{}` it {} under sh, which runs it{}, but {} under bash",
        sh.input.title,
        describe(sh),
        sh.quoted(),
        describe(bash)
    );
    let help = "Put it in a script that starts with #!/usr/bin/env bash, and do not start that with `sh`. In plain sh, write printf '%s' for echo.";
    let what = Diagnostic::new(subject.clauses().shell.clone(), text, help)
        .sharing_cause("written for bash, and run by sh");
    subject.finding(RuleId::ShellDialect, difference.severity(), what)
}
