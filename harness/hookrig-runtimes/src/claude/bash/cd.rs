//! Commands that change directory: when they make a script ask, and where they leave the shell
//! (bash.cd).

use std::path::{Path, PathBuf};

use super::super::permission::files;
use super::super::permission::judgement::Judgement;
use super::arguments::positional;
use super::plain::{PlainCommand, PlainScript};
use super::{exact_only, read_only, spellings, wrappers};
use hookrig_core::engine::host::FileKind;
use hookrig_core::engine::state::SessionState;
use hookrig_core::spec::clause;
use hookrig_core::syntax::shell::{self, Join, Script, Statement};

/// What Claude Code knows of the directory in which a script's commands run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CwdTracking {
    Unchanged,
    /// All commands run in the target of a leading `cd`.
    Followed,
    Uncertain,
}

/// The command's words from `cd`, `pushd` or `popd` on, if it is one of those.
pub fn as_cd_command(argv: &[String]) -> Option<&[String]> {
    let inner = &argv[wrappers::transparent(argv)..];
    match inner.first()?.as_str() {
        "cd" | "pushd" | "popd" => Some(inner),
        _ => None,
    }
}

/// The target of a `cd` or a `pushd`. `cd -` and `popd` have none.
pub fn target(words: &[String]) -> Option<&str> {
    if words[0] == "popd" || words.last().is_some_and(|last| last == "-") {
        return None;
    }
    Some(positional(words).first().unwrap_or(&"~"))
}

/// The shell's working directory after this command, if it was `from` and the command succeeds.
pub fn after(argv: &[String], from: &Path, state: &SessionState) -> PathBuf {
    match as_cd_command(argv).and_then(target) {
        Some(directory) => files::absolute_from(from, directory, state),
        None => from.into(),
    }
}

/// Why the script's `cd` commands make it ask. This check comes before the commands are judged one
/// by one.
pub fn objection(plain: &PlainScript, state: &SessionState) -> Option<Judgement> {
    let counted = moves(plain).filter(|simple| !names_the_cwd(simple, state));
    let text = if counted.count() > 1 {
        "it changes directory more than once"
    } else if runs_git_elsewhere(plain, state) {
        "git could run another repository's hooks after a cd"
    } else {
        return None;
    };
    Some(Judgement::asks(clause!("bash.cd"), text))
}

/// Whether the script both runs git and changes directory, in either order: `git status && cd src`
/// counts too.
pub fn runs_git_elsewhere(plain: &PlainScript, state: &SessionState) -> bool {
    runs_git(plain) && moves(plain).any(|simple| !stays_in_cwd(simple, state))
}

pub fn runs_git(plain: &PlainScript) -> bool {
    plain
        .commands
        .iter()
        .map(PlainCommand::inner)
        .any(|argv| argv[0] == "git" || wrappers::run_by_xargs(argv) == Some("git"))
}

/// Works out what Claude Code knows of the directory in which the script's commands run.
pub fn directory(source: &str, plain: &PlainScript, state: &SessionState) -> CwdTracking {
    // Observed: in a script with a pipe, even a `cd` that names the working directory counts.
    let counted: Vec<_> = moves(plain)
        .filter(|simple| plain.piped || !names_the_cwd(simple, state))
        .collect();
    if counted.is_empty() {
        return CwdTracking::Unchanged;
    }
    if counted.len() == 1 && starts_with_a_clear_cd(plain) && is_one_chain(source, plain) {
        return CwdTracking::Followed;
    }
    // Observed: a word that starts with `=`, as in `echo "== a =="`, keeps it from counting as
    // read-only here.
    let mut words = plain.commands.iter().flat_map(|simple| &simple.argv);
    let only_reads = exact_only::cause(plain).is_none()
        && read_only::changes_nothing(plain, state)
        && !words.any(|word| word.starts_with('='));
    if only_reads && counted.iter().all(|simple| stays_in_cwd(simple, state)) {
        return CwdTracking::Unchanged;
    }
    CwdTracking::Uncertain
}

/// The same for an opaque script, in which no `cd` is followed.
pub fn directory_when_opaque(script: Option<&Script>) -> CwdTracking {
    let mut commands = script.into_iter().flat_map(Script::commands);
    if commands.any(|command| as_cd_command(&spellings::words(command)).is_some()) {
        return CwdTracking::Uncertain;
    }
    CwdTracking::Unchanged
}

fn moves<'p, 'a>(plain: &'p PlainScript<'a>) -> impl Iterator<Item = &'p PlainCommand<'a>> {
    plain
        .commands
        .iter()
        .filter(|simple| as_cd_command(&simple.argv).is_some())
}

/// Whether the command is exactly `cd` and the working directory's path. Claude Code drops such a
/// command.
fn names_the_cwd(simple: &PlainCommand, state: &SessionState) -> bool {
    simple.command.text() == format!("cd {}", state.cwd.display())
}

/// Whether the command's target is the working directory, in any spelling that has no `..`.
fn stays_in_cwd(simple: &PlainCommand, state: &SessionState) -> bool {
    as_cd_command(&simple.argv)
        .and_then(target)
        .is_some_and(|directory| {
            !climbs(directory) && files::absolute(directory, state) == state.cwd
        })
}

fn climbs(directory: &str) -> bool {
    directory.split('/').any(|name| name == "..")
}

/// Whether the script starts with a `cd` whose target is certain. A bare name is not, as the shell
/// may look for it along `CDPATH`.
fn starts_with_a_clear_cd(plain: &PlainScript) -> bool {
    let first = &plain.commands[0];
    let [program, directory] = &first.argv[..] else {
        return false;
    };
    let is_clear = directory == "." || directory.starts_with('/') || directory.starts_with("./");
    program == "cd" && is_clear && !climbs(directory) && first.command.redirects.is_empty()
}

/// Whether only `&&` joins the commands. Observed: a `;` or a `&` counts even in quotes, or in
/// `2>&1`.
fn is_one_chain(source: &str, plain: &PlainScript) -> bool {
    let without_ands = source.replace("&&", "");
    !plain.piped && !source.contains("||") && !without_ands.contains([';', '&', '\n'])
}

/// The shell's working directory after the command has run, if it has changed.
pub fn moves_to(source: &str, state: &SessionState) -> Option<PathBuf> {
    if !source.contains("cd") && !source.contains("pushd") {
        return None;
    }
    let script = shell::parse(source).ok()?;
    let mut cwd = state.cwd.to_path_buf();
    for pipeline in script
        .statements
        .chunk_by(|_, next| next.join == Join::Pipe)
    {
        let next = after(&words_run_in_session_shell(pipeline, state), &cwd, state);
        if state.disk.kind(&next) == Some(FileKind::Directory) {
            cwd = next;
        }
    }
    // A shell that has left the working directories is put back.
    if !files::is_working(&cwd, state) {
        cwd = state.layout.project.clone();
    }
    if cwd == state.cwd { None } else { Some(cwd) }
}

/// The words of a command that runs in the session's own shell, and none for any other. Commands
/// are taken to succeed, so one after `||` does not run.
fn words_run_in_session_shell(pipeline: &[Statement], state: &SessionState) -> Vec<String> {
    let command = match pipeline {
        [only] if !only.background && only.join != Join::Or => only.command(),
        _ => None,
    };
    let home = state.layout.home.to_string_lossy();
    let project = state.layout.project.to_string_lossy();
    let words = command.map(spellings::words).unwrap_or_default();
    words
        .iter()
        .map(|word| word.replace("$HOME", &home))
        .map(|word| word.replace("$CLAUDE_PROJECT_DIR", &project))
        .collect()
}
