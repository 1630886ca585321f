//! Whether a handler failed, as `strict` and `hooks` count it.

use crate::expect::{Exit, Failure, HandlerRun};
use crate::text::script_name;
use crate::trace::{End, Output};

/// The statuses with which a shell says that it could not start a program.
const CANNOT_START: [i32; 2] = [126, 127];

/// What interpreters print when they cannot open or parse a script. They then exit 2, as a handler does to block.
const INTERPRETER_SIGNS: [&str; 6] = [
    "can't open file",
    ": cannot open ",
    ": Can't open ",
    ": Syntax error",
    ": syntax error",
    ": Failed to spawn",
];

/// `by_runtime` is the failure that the runtime found in reading the output. The rest is alike on every runtime.
pub fn handler_run(
    event: &str,
    command: String,
    output: &Output,
    by_runtime: Option<Failure>,
) -> HandlerRun {
    let failure = match output.end {
        End::Failed(_) => Some(Failure::NotStarted),
        End::Timeout => Some(Failure::Timeout),
        End::Exit(code) if CANNOT_START.contains(&code) && by_runtime.is_some() => {
            Some(Failure::NotStarted)
        }
        End::Exit(2) if is_broken_script(&command, &output.stderr) => Some(Failure::BrokenScript),
        End::Signal(_) => Some(Failure::Error),
        End::Background => None,
        End::Exit(_) | End::Status(_) => by_runtime,
    };
    let exit = match output.end {
        End::Exit(code) => u16::try_from(code).ok().map(Exit::Code),
        End::Signal(signal) => u16::try_from(128 + signal).ok().map(Exit::Code),
        End::Status(status) => Some(Exit::Code(status)),
        End::Timeout => Some(Exit::Timeout),
        End::Failed(_) | End::Background => None,
    };
    let ending = match output.end {
        End::Background => "no exit status yet".into(),
        _ => output.end.to_string(),
    };
    HandlerRun {
        event: event.into(),
        command,
        exit,
        ending,
        stdout: output.stdout.clone(),
        stderr: output.stderr.clone(),
        failure,
    }
}

/// A linter that a handler runs says the same things of other files, so the complaint has to be about the handler.
fn is_broken_script(command: &str, stderr: &str) -> bool {
    let mut complaints = stderr
        .lines()
        .filter(|line| INTERPRETER_SIGNS.iter().any(|sign| line.contains(sign)));
    complaints.any(|line| line.contains(script_name(command)) || is_about_the_command_line(line))
}

/// A shell that was given its script with `-c` puts its own name where a file's would stand.
fn is_about_the_command_line(complaint: &str) -> bool {
    let speaker = complaint.split(':').next().unwrap_or_default();
    matches!(speaker.rsplit('/').next(), Some("sh" | "bash" | "dash"))
}
