//! Why a run went wrong, from its trace and the shape of its stderr. No wording of a message is relied on.

use std::path::Path;

use super::fields::last_name;
use super::input::Input;
use super::source::is_code;
use super::stand_in::StandIn;
use hookrig_core::text::{names, script_name};
use hookrig_core::trace::{End, HookRun, Output, RunActivity};

/// The exit status of git when it cannot go on.
const GIT_FATAL: i32 = 128;

/// Why a run went wrong. Only a crash is surely the handler's fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The sandbox refused it something.
    Confined,
    /// It imports a package, or sources a file, that is not there.
    LacksModule,
    /// It runs a program or a script that is not there.
    LacksProgram,
    /// It needs commits, and the scratch repository has none.
    LacksHistory,
    Crash,
}

/// What is known of how one run went wrong. All is empty for one that did not.
#[derive(Clone, Default)]
pub struct Diagnosis {
    /// What it lacks shows at any exit status, since scripts often swallow that. A crash does not.
    pub trouble: Option<Trouble>,
    /// The name of the module, the script or the program that it lacked.
    pub lacked: Option<String>,
    /// Whether a shell, an interpreter or a tool complained, whatever came of it.
    pub shows_an_error: bool,
}

impl Diagnosis {
    pub fn of(run: &HookRun, input: &Input, command: &str) -> Self {
        let output = &run.output;
        let untraced = RunActivity::default();
        let activity = output.activity.as_deref().unwrap_or(&untraced);
        let shows_an_error = output
            .stderr
            .lines()
            .any(|line| is_a_complaint(line, activity, command));
        let lacked = lacked(output, activity, shows_an_error);
        let has_commits = input
            .stand_ins
            .iter()
            .any(|own| matches!(own, StandIn::Repository { .. }));
        let trouble = match output.end {
            _ if output.was_refused() => Some(Trouble::Confined),
            _ if let Some((trouble, _)) = lacked => Some(trouble),
            End::Failed(_) | End::Exit(126 | 127) => Some(Trouble::LacksProgram),
            _ if !has_commits && has_git_failed(output, activity) => Some(Trouble::LacksHistory),
            End::Signal(_) | End::Exit(129..) => Some(Trouble::Crash),
            End::Exit(1..) if shows_an_error => Some(Trouble::Crash),
            _ => None,
        };
        Self {
            trouble,
            lacked: lacked.map(|(_, name)| name.into()),
            shows_an_error,
        }
    }
}

/// Scripts look for much that they can do without. What a run then names is what it missed.
fn lacked<'a>(
    output: &Output,
    activity: &'a RunActivity,
    shows_an_error: bool,
) -> Option<(Trouble, &'a str)> {
    // A refusal that advises another program is no complaint about that program.
    let is_a_refusal = output.end == End::Exit(2) && !shows_an_error;
    let is_named = |name: &&str| !is_a_refusal && names(&output.stderr, last_name(name));
    // A script may catch a failed import, and tell the user of it in a well-formed answer.
    let is_quoted = |name: &&str| output.stdout.contains(&format!("'{name}'"));
    let mut modules = activity.missing_modules.iter().map(String::as_str);
    let files = activity.missing_files.iter().map(String::as_str);
    let mut scripts = files.filter(|file| is_code(Path::new(file), ""));
    let module = modules.find(|name| is_named(name) || is_quoted(name));
    let module = module.or_else(|| {
        scripts
            .find(is_named)
            .filter(|_| output.end != End::Exit(127))
    });
    let program = || activity.missing_programs().find(is_named);
    module
        .map(|name| (Trouble::LacksModule, name))
        .or_else(|| Some((Trouble::LacksProgram, program()?)))
}

/// Tools start a complaint with their own name, and interpreters name a script and a line of it.
fn is_a_complaint(line: &str, activity: &RunActivity, command: &str) -> bool {
    let speaker = line
        .split_once(": ")
        .map_or("", |(before, _)| last_name(before));
    let paths = || activity.commands.iter().filter_map(|words| words.first());
    let is_a_tool = speaker == "sh"
        || speaker == "bash"
        || paths().any(|path| !path.starts_with("{{") && last_name(path) == speaker);
    let arguments = activity
        .commands
        .iter()
        .flat_map(|words| words.iter().take(2));
    let own = arguments
        .chain(activity.ran.keys())
        .map(|path| last_name(path));
    let mut scripts = own
        .filter(|name| is_code(Path::new(name), ""))
        .chain([script_name(command)]);
    is_a_tool || scripts.any(|script| names_a_line_of(line, script))
}

/// As in `guard.sh: 3:`, `guard.sh: line 3:`, `guard.py", line 3` and `guard.js:3`.
fn names_a_line_of(line: &str, script: &str) -> bool {
    let after = line.split_once(script).map_or("", |(_, after)| after);
    let number = after
        .trim_start_matches([':', '"', ',', ' '])
        .trim_start_matches("line ");
    number.len() < after.len() && number.starts_with(|c: char| c.is_ascii_digit())
}

/// git is the exception to the rule: it starts a complaint with its kind.
fn has_git_failed(output: &Output, activity: &RunActivity) -> bool {
    let mut kinds = output
        .stderr
        .lines()
        .filter_map(|line| line.split_once(": "));
    let has_complained = kinds.any(|(kind, _)| ["fatal", "usage"].contains(&kind));
    let has_failed = End::Exit(GIT_FATAL) == output.end;
    match activity.process {
        Some(_) => activity.has_started("git") && (has_failed || has_complained),
        None => has_failed || (has_complained && output.stderr.contains("git ")),
    }
}
