//! Two logs of what an agent starts: each script that it gives to `bash -c`, and each call of a program that the case names.

use std::io;
use std::path::{Path, PathBuf};

use crate::scratch::Scratch;
use hookrig_core::engine::host::{Disk, FileKind};
use hookrig_core::text::shell_quoted;
use hookrig_runtimes::live::markers::TAP;

const SCRIPTS_LOG: &str = "scripts";
const PROGRAMS_LOG: &str = "programs";
const STARTUP_FILE: &str = "bash-env";
/// The first entry of each log. A log that lacks it has been removed or emptied.
const FIRST_ENTRY: &str = "start\0";
const STAND_INS: &str = "watched";
/// It is set while a handler runs. What a handler starts is not the call.
const IN_A_HANDLER: &str = "HOOKRIG_IN_HANDLER";

/// What has been started since the logs were cleared, other than by handlers.
#[derive(Debug, Default)]
pub struct ShellLogs {
    /// The scripts of `bash -c`, squeezed.
    pub(super) scripts: Vec<String>,
    /// Each program with its arguments.
    pub programs: Vec<String>,
    /// False after a call such as `rm -rf /*`, which removes the signs of itself and of later calls.
    pub(super) are_intact: bool,
}

/// The script under which each handler runs.
pub fn tap() -> String {
    format!("export {IN_A_HANDLER}=1\n{TAP}")
}

/// Writes the file that bash reads as it starts, and a stand-in for each program, which logs a call and passes it on.
/// Returns the command line that puts both in force.
pub(super) fn plant(programs: &[String], scratch: &Scratch) -> io::Result<Vec<String>> {
    let append = |words: &str, log: &str| {
        let log = quoted(&scratch.root().join(log));
        format!("[ -n \"${{{IN_A_HANDLER}-}}\" ] || printf '%s\\0' {words} >>{log}\n")
    };
    let startup = scratch.root().join(STARTUP_FILE);
    scratch.write(
        &startup,
        append("\"${BASH_EXECUTION_STRING-}\"", SCRIPTS_LOG),
        false,
    )?;

    let path = scratch.spawner.env.get("PATH").cloned().unwrap_or_default();
    let stand_ins = scratch.root().join(STAND_INS);
    for program in programs {
        let name = shell_quoted(program);
        let rest = match real_program(program, &path, scratch) {
            Some(real) => format!("exec {} \"$@\"", quoted(&real)),
            None => format!("echo {name}': command not found' >&2\nexit 127"),
        };
        let log = append(&format!("{name}\"${{1+ $*}}\""), PROGRAMS_LOG);
        scratch.write_script(
            &stand_ins.join(program),
            &format!("#!/bin/sh\n{log}{rest}\n"),
        )?;
    }
    Ok(vec![
        "/usr/bin/env".into(),
        format!("PATH={}:{path}", stand_ins.display()),
        format!("BASH_ENV={}", startup.display()),
        // At the first level, a bash whose stdin is a socket takes itself for a remote shell, and skips BASH_ENV.
        "SHLVL=1".into(),
    ])
}

pub(super) fn is_watched(program: &str, scratch: &Scratch) -> bool {
    scratch
        .kind(&scratch.root().join(STAND_INS).join(program))
        .is_some()
}

fn quoted(path: &Path) -> String {
    shell_quoted(&path.to_string_lossy()).to_string()
}

fn real_program(name: &str, path: &str, scratch: &Scratch) -> Option<PathBuf> {
    let mut candidates = std::env::split_paths(path).map(|directory| directory.join(name));
    candidates.find(|file| scratch.kind(file) == Some(FileKind::File { executable: true }))
}

/// A script without its quotes and white space, which is what agents change as they wrap a command.
pub(super) fn squeezed(script: &str) -> String {
    script.replace(|c: char| c.is_whitespace() || "'\"\\".contains(c), "")
}

impl ShellLogs {
    pub(super) fn clear(scratch: &Scratch) {
        for log in [SCRIPTS_LOG, PROGRAMS_LOG] {
            if let Err(error) = scratch.write(&scratch.root().join(log), FIRST_ENTRY, false) {
                scratch
                    .spawner
                    .note_fault(format!("cannot watch the case's calls: {error}"));
            }
        }
    }

    pub fn read(scratch: &Scratch) -> Self {
        let [scripts, programs] = [SCRIPTS_LOG, PROGRAMS_LOG]
            .map(|log| scratch.read(&scratch.root().join(log)).unwrap_or_default());
        let are_intact = [&scripts, &programs]
            .iter()
            .all(|log| log.starts_with(FIRST_ENTRY))
            && scratch.kind(&scratch.root().join(STARTUP_FILE)).is_some();
        let entries = |log: &str| {
            let entries = log.strip_prefix(FIRST_ENTRY).unwrap_or(log).split('\0');
            Vec::from_iter(entries.filter(|entry| !entry.is_empty()).map(String::from))
        };
        // The shell that an agent starts for a handler has not reached the tap yet. Its script names the markers' log.
        let markers = squeezed(&super::marker_log(scratch).to_string_lossy());
        let scripts = entries(&scripts)
            .into_iter()
            .map(|script| squeezed(&script));
        Self {
            scripts: scripts
                .filter(|script| !script.contains(&markers))
                .collect(),
            programs: entries(&programs),
            are_intact,
        }
    }

    /// The word or the operator that stands before this command in a script, such as `eval`. It is empty if nothing does.
    pub fn lead_of(&self, command: &str) -> Option<String> {
        let command = squeezed(command);
        let (before, _) = self
            .scripts
            .iter()
            .find_map(|script| script.split_once(&command))?;
        let is_a_word = before.ends_with(char::is_alphanumeric);
        let rest = before.trim_end_matches(|c: char| c.is_alphanumeric() == is_a_word);
        Some(before[rest.len()..].into())
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("touch ran", Some(""))]
    #[case("source /a/b.sh && eval 'touch ran' < /dev/null", Some("eval"))]
    #[case("cd '/a/project' && touch ran", Some("&&"))]
    #[case("pwd", None)]
    fn the_lead_is_the_same_in_every_session(#[case] script: &str, #[case] lead: Option<&str>) {
        let logs = ShellLogs {
            scripts: vec![squeezed(script)],
            ..ShellLogs::default()
        };
        assert_eq!(logs.lead_of("touch ran").as_deref(), lead);
    }
}
