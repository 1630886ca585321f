//! The fixed facts about a runtime that matter outside the session loop.

use super::{DriftGrammar, Importer, Porting, RuntimeId};
use crate::shared::keys::KeyTable;
use hookrig_core::spec::ClauseId;
use std::sync::LazyLock;

/// How a runtime is recognised, configured, translated to and reviewed.
#[derive(Debug)]
pub struct Conventions {
    /// The real CLI that the runtime is, or extends.
    pub product: RuntimeId,
    pub porting: &'static Porting,
    pub drift_grammar: &'static DriftGrammar,
    /// None if its transcripts cannot be made into cases.
    pub transcript_importer: Option<Importer>,
    /// Directories of a project, any of which shows that it is set up for this runtime.
    pub project_signs: &'static [&'static str],
    pub plugins: Option<Plugins>,
    /// All the settings, files and variables that the CLI reads.
    pub keys: &'static LazyLock<KeyTable>,
    /// The file of managed settings on Linux, and on macOS. The administrator's other files lie beside it.
    pub managed_settings: [&'static str; 2],
    /// The variable that moves the user's directory, and the path from its value to that directory.
    pub directory_variable: (&'static str, &'static str),
    /// What the runtime itself keeps in the home, or gives to hooks there.
    pub state_directories: &'static [&'static str],
    /// The variables that give hooks the project's path, the usual one first.
    pub project_variables: &'static [&'static str],
    /// Whether the runtime replaces `$NAME` with a quoted path before the shell sees the command.
    pub quotes_variables: bool,
    /// Whether a `cd` by the model moves the directory in which hooks start.
    pub hooks_follow_cd: bool,
    /// Whether a handler can have an `if` rule.
    pub has_filters: bool,
    pub timeout_unit: TimeUnit,
    /// A mode that offers the shell and the editing tools, where a headless session's default mode does not.
    pub headless_mode_for_guards: Option<&'static str>,
    /// The events whose matcher tests a field that has few values, each with those values.
    pub matcher_values: &'static [(&'static str, &'static [&'static str])],
    pub clauses: ReviewClauses,
}

/// How a plugin is laid out. Paths count from its root.
#[derive(Debug)]
pub struct Plugins {
    pub manifest: &'static str,
    pub hooks_file: &'static str,
    pub root_variable: &'static str,
    /// Every variable that gives a plugin's handlers a directory.
    pub variables: &'static [&'static str],
}

/// The unit of a handler's timeout in the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeUnit {
    Seconds,
    Milliseconds,
}

/// The clause that lint and audit cite on each subject.
#[derive(Debug)]
pub struct ReviewClauses {
    pub cannot_start: ClauseId,
    /// A key comes twice in one object of the settings.
    pub repeated_key: ClauseId,
    pub payload: ClauseId,
    pub variables: ClauseId,
    pub shell: ClauseId,
    /// What a handler's stdin, stdout and stderr are.
    pub streams: ClauseId,
    pub working_directory: ClauseId,
    pub timeout: ClauseId,
    pub matcher: ClauseId,
    /// A handler exits 0 and prints nothing.
    pub silence: ClauseId,
    /// A handler fails with an exit code that does not block.
    pub failing_exit: ClauseId,
    pub blocking_exit: ClauseId,
    /// A handler's approval spares the user a prompt.
    pub hook_approval: ClauseId,
    pub hook_denial: ClauseId,
    pub rewritten_input: ClauseId,
    pub http_handler: ClauseId,
    /// A handler runs because its `if` cannot tell. None where there is no such `if`.
    pub undecided_filter: Option<ClauseId>,
}

impl Conventions {
    /// Whether the runtime puts the path of a directory in this variable.
    pub fn is_directory_variable(&self, name: &str) -> bool {
        let of_plugins = self.plugins.as_ref().map(|plugins| plugins.variables);
        self.project_variables.contains(&name) || of_plugins.unwrap_or_default().contains(&name)
    }
}
