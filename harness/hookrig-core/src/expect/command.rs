//! The key `check`: a shell command of the user's that judges the scratch project.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::text::quoted;
use super::{KeyDefinition, Observed, Suite};
use crate::syntax::shell::top_level;
use crate::text::clip;

/// How a `check` command went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct CheckRun {
    pub succeeded: bool,
    /// How it ended, in words.
    pub ending: String,
    /// Its stdout, then its stderr.
    pub output: String,
}

/// A `check` as a script that stops at its first failing line.
///
/// `set -e` alone would go on after `! grep …`, and after `a && b` where `a` fails. So each line is followed by a
/// command that fails as the line did.
pub fn check_script(check: &str) -> String {
    let mut script = String::from("set -e; ");
    let mut copied = 0;
    // The shell reports what does not parse.
    for pair in top_level(check).unwrap_or_default().windows(2) {
        if let Some(line_break) = check[pair[0].end..pair[1].start].find('\n') {
            let line_end = pair[0].end + line_break + 1;
            script.extend([&check[copied..line_end], "(exit $?)\n"]);
            copied = line_end;
        }
    }
    script + &check[copied..]
}

/// The key `check`.
pub(super) struct CheckKey;

impl KeyDefinition for CheckKey {
    type Written = String;

    fn passes(_: &String, seen: &Observed, _: Suite) -> bool {
        seen.effects.check.as_ref().is_some_and(|run| run.succeeded)
    }

    /// No other command can be made up, so it goes on failing.
    fn blessed(command: &String, _: &Observed, _: Suite) -> Option<String> {
        Some(command.clone())
    }

    fn detail(command: &String, seen: &Observed, _: Suite) -> Vec<String> {
        let command = clip(command.trim(), 200);
        let Some(run) = &seen.effects.check else {
            return vec![format!("`{command}` never ran")];
        };
        let mut lines = vec![format!("`{command}` ended with {}", run.ending)];
        if !run.output.is_empty() {
            lines.extend(quoted(&run.output));
        }
        lines
    }

    /// A command may well test that something is absent.
    fn is_negative(_: &String) -> bool {
        true
    }

    fn why_invalid(command: &String) -> Option<String> {
        let is_empty = top_level(command).is_ok_and(|commands| commands.is_empty());
        is_empty.then(|| "`check` has no command".into())
    }
}
