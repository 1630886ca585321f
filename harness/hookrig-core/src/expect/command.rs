//! The key `check`: a shell command of the user's that judges the scratch project.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::text::quoted;
use super::{Definition, Observed, Suite};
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

pub(super) struct CheckKey;

impl Definition for CheckKey {
    type Written = String;

    fn holds(_: &String, seen: &Observed, _: Suite) -> bool {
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

    fn fault(command: &String) -> Option<String> {
        command
            .trim()
            .is_empty()
            .then(|| "`check` has no command".into())
    }
}
