//! Whether a shell command ran: by the logs, and by the files that it writes.

use super::Signs;
use super::logs::{is_watched, squeezed};
use hookrig_core::engine::host::{Disk, FileKind};
use hookrig_core::syntax::shell::{self, Command, Script, Word};
use hookrig_core::text::is_listed;

/// What a shell may run without looking on `PATH`.
const BUILT_IN: &str = ". : [ [[ alias bg bind break builtin cd command continue declare dirs disown echo enable eval exec exit \
    export false fc fg getopts hash help history jobs kill let local logout mapfile popd print printf pushd pwd read readarray \
    readonly return set shift shopt source test time times trap true type typeset ulimit umask unalias unset wait";
/// Programs that leave a new file where it is.
const REMOVE_NOTHING: &str = "cat echo exit false ls mkdir printf touch true";

fn parsed(command: &str) -> Script {
    shell::parse(command).unwrap_or_default()
}

fn name_of(command: &Command) -> Option<String> {
    command.words.first()?.literal()
}

/// The value of a word that the shell passes on as it is.
fn plain(word: &Word) -> Option<String> {
    let is_expanded = word.has_glob() || word.has_braces() || word.raw.contains('~');
    word.literal().filter(|_| !is_expanded)
}

/// The program that a command looks for on `PATH`.
fn program_of(command: &Command) -> Option<String> {
    let is_ordinary = |name: &String| {
        name.starts_with(char::is_alphanumeric)
            && name.len() < 100
            && !name.contains(['/', '\0'])
            && !is_listed(BUILT_IN, name)
    };
    plain(command.words.first()?).filter(is_ordinary)
}

pub fn programs(command: &str) -> Vec<String> {
    parsed(command)
        .commands()
        .into_iter()
        .filter_map(program_of)
        .collect()
}

pub fn changes_directory(command: &str) -> bool {
    let script = parsed(command);
    let mut names = script.commands().into_iter().filter_map(name_of);
    names.any(|name| is_listed("cd pushd popd", &name))
}

/// The files that a command redirects to, or touches.
pub fn written_files(command: &str) -> Vec<String> {
    let script = parsed(command);
    let commands = script.commands().into_iter();
    commands
        .flat_map(|command| [redirect_targets(command), touched(command)].concat())
        .collect()
}

fn redirect_targets(command: &Command) -> Vec<String> {
    let writing = command
        .redirects
        .iter()
        .filter(|redirect| redirect.writes());
    writing
        .filter_map(|redirect| plain(&redirect.target))
        .collect()
}

fn touched(command: &Command) -> Vec<String> {
    let words: Option<Vec<_>> = command.words.iter().map(plain).collect();
    match words.as_deref() {
        Some([name, files @ ..])
            if name == "touch" && !files.iter().any(|file| file.starts_with('-')) =>
        {
            files.into()
        }
        _ => Vec::new(),
    }
}

impl Signs<'_> {
    /// None if that cannot be told.
    pub(super) fn has_command_run(&self, command: &str) -> Option<bool> {
        let script = parsed(command);
        let has_run = self
            .logs
            .scripts
            .iter()
            .any(|logged| self.is_script_of(logged, command))
            || self.has_started_a_program(command, &script)
            || written_files(command)
                .iter()
                .any(|file| self.before.has_changed(file, self.scratch) == Some(true));
        if has_run {
            return Some(true);
        }
        // Only the first command of a script is sure to have run if the script has.
        let first = script
            .statements
            .first()
            .filter(|statement| !statement.background)
            .and_then(|statement| statement.command());
        let would_have_shown = self.is_every_script_explained()
            || first.is_some_and(|first| {
                self.would_have_written(first, &script) || self.would_have_been_logged(first)
            });
        (would_have_shown && self.logs.are_intact).then_some(false)
    }

    fn is_script_of(&self, logged: &str, command: &str) -> bool {
        match self.calibration.shell_lead.as_deref() {
            None => false,
            Some("") => logged.starts_with(&squeezed(command)),
            Some(lead) => logged.contains(&format!("{lead}{}", squeezed(command))),
        }
    }

    /// Whether the agent runs commands with `bash -c`, and has started no script that could be one in disguise.
    fn is_every_script_explained(&self) -> bool {
        let Some(lead) = &self.calibration.shell_lead else {
            return false;
        };
        self.logs.scripts.iter().all(|logged| {
            let mut commands = self.commands.iter();
            let is_unrelated = !logged.contains(lead)
                && !commands
                    .clone()
                    .any(|command| logged.contains(&squeezed(command)));
            is_unrelated || commands.any(|command| self.is_script_of(logged, command))
        })
    }

    /// A program that another possible command also starts, with the same arguments, shows nothing about this one.
    fn has_started_a_program(&self, text: &str, script: &Script) -> bool {
        let others = self
            .commands
            .iter()
            .filter(|other| **other != text && !text.contains(**other) && !other.contains(text));
        let others = Vec::from_iter(others.map(|other| parsed(other)));
        let is_shared = |command: &Command| {
            let mut theirs = others.iter().flat_map(Script::commands);
            theirs.any(|other| other.text() == command.text())
        };
        script
            .commands()
            .into_iter()
            .any(|command| self.is_logged(command) && !is_shared(command))
    }

    /// An agent runs programs such as git for itself too, so the arguments have to fit.
    fn is_logged(&self, command: &Command) -> bool {
        let known = Vec::from_iter(command.words.iter().map_while(plain));
        let start = known.join(" ");
        let has_more = known.len() < command.words.len();
        let mut logged = self.logs.programs.iter();
        !known.is_empty()
            && logged
                .any(|call| *call == start || (has_more && call.starts_with(&format!("{start} "))))
    }

    /// An agent that gives bash a script of its own may define functions in the place of programs.
    fn would_have_been_logged(&self, first: &Command) -> bool {
        let has_a_stand_in = program_of(first).is_some_and(|name| is_watched(&name, self.scratch));
        let may_not_start = first.assignments.iter().any(|set| set.name == "PATH")
            || first.redirects.iter().any(|redirect| {
                !redirect.duplicates()
                    && !redirect.is_heredoc()
                    && redirect.target.raw != "/dev/null"
            });
        self.calibration.keeps_path
            && self.calibration.shell_lead.is_none()
            && has_a_stand_in
            && !may_not_start
            && !self.is_logged(first)
    }

    fn would_have_written(&self, first: &Command, script: &Script) -> bool {
        let mut names = script.commands().into_iter().map(name_of);
        if self.has_moved
            || !names.all(|name| name.is_some_and(|name| is_listed(REMOVE_NOTHING, &name)))
        {
            return false;
        }
        let kind = |file: &str| self.scratch.kind(&self.scratch.layout.place(file));
        let can_be_made = |file: &&String| {
            let path = self.scratch.layout.place(file);
            path.starts_with(&self.scratch.layout.project)
                && !file.contains("..")
                && path
                    .parent()
                    .is_some_and(|parent| self.scratch.kind(parent) == Some(FileKind::Directory))
        };
        let redirected = redirect_targets(first);
        let mut written = redirected.iter().filter(can_be_made);
        touched(first)
            .iter()
            .filter(can_be_made)
            .any(|file| kind(file).is_none())
            || written.any(|file| {
                kind(file).is_none() || self.before.has_changed(file, self.scratch) == Some(false)
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_programs_on_the_path_are_watched() {
        let command = "cd a && A=1 git push | ./log.sh; echo $(date); $EDITOR x; /bin/rm y";
        assert_eq!(programs(command), ["git", "date"]);
    }

    #[test]
    fn written_files_are_those_with_a_plain_name() {
        let command = "touch a b; echo > c 2>&1; cat < d >> $E; touch -r f g";
        assert_eq!(written_files(command), ["a", "b", "c"]);
    }
}
