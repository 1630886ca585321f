//! Whether a handler failed, as `strict` and `hooks` count it.

mod broken_script;
mod home_script;
mod own_code;

pub use broken_script::mark_broken_script;
pub use home_script::missing_home_script;

use super::answer::Interpretation;
use crate::diagnostic::RuleId;
use crate::expect::{Exit, Failure, HandlerRun};
use crate::trace::{End, Output};

/// The statuses with which a shell says that it could not start a program.
const CANNOT_START: [i32; 2] = [126, 127];

/// Records one run of a handler. `read` is what the runtime read in its output.
pub fn handler_run(
    event: &str,
    command: String,
    output: &Output,
    read: &Interpretation,
) -> HandlerRun {
    // A denial that stands has done its job, whatever else of the answer is lost.
    let ignored = read
        .warnings
        .iter()
        .find(|warning| warning.kind == Some(RuleId::IgnoredOutput))
        .filter(|_| !read.answer.denies());
    let failure = match output.end {
        End::Failed(_) => Some(Failure::NotStarted),
        End::Timeout => Some(Failure::Timeout),
        End::Exit(code) if CANNOT_START.contains(&code) && read.failure.is_some() => {
            Some(Failure::NotStarted)
        }
        End::Signal(_) => Some(Failure::Error),
        End::Background => None,
        End::Exit(_) | End::Status(_) => read.failure.or(ignored.map(|_| Failure::Ignored)),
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
        evidence: ignored
            .filter(|_| matches!(failure, Some(Failure::Ignored | Failure::Rejected)))
            .map(|warning| warning.why.text.clone()),
    }
}
