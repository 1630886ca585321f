//! Where a session runs and how it stands: what a runtime needs to judge a call.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::conversation::Message;
use super::host::Disk;
use super::progress::{NO_PROGRESS, Progress};
use crate::diagnostic::Why;
use crate::session_kind::SessionKind;
use crate::settings::{Behavior, Config, Rule};
use crate::trace::{By, PossibleOutcome};

/// The directories and circumstances of a session. Paths are absolute and free of links.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub project: PathBuf,
    pub home: PathBuf,
    /// The session's `TMPDIR`.
    pub tmp: PathBuf,
    /// The managed settings file, when there is one.
    pub managed: Option<PathBuf>,
    /// The plugin under test.
    pub plugin: Option<PathBuf>,
    /// The plugins that are loaded beside it.
    pub other_plugins: Vec<PathBuf>,
    /// The file of the marketplace that those come from, if the case names one.
    pub marketplace: Option<PathBuf>,
    /// Present when the settings are the user's own, and not a case's.
    pub machine: Option<UserMachine>,
    /// Settings given on the command line, which is how the `hook:` shorthand arrives.
    pub flags: Option<Value>,
    /// Further flags of the command line: a case's `args`.
    pub args: Vec<String>,
    pub untrusted: bool,
    pub session: SessionKind,
    /// The annotations that MCP servers give their tools, such as `readOnlyHint`, by the tool's full name.
    pub tool_annotations: BTreeMap<String, Value>,
    /// The environment that the runtime itself was started with.
    pub env: BTreeMap<String, String>,
}

/// How a session relates to the real machine whose settings it has.
#[derive(Clone, Debug, Default)]
pub struct UserMachine {
    /// Each scratch directory, with the real one that it is a copy of.
    pub copies: Vec<(String, String)>,
    /// A directory of the home such as `~/.claude`, and where a variable has moved it.
    pub moved: Option<(String, PathBuf)>,
}

impl Layout {
    pub fn plugins(&self) -> impl Iterator<Item = &PathBuf> {
        self.plugin.iter().chain(&self.other_plugins)
    }

    /// The text with the real paths in the place of their copies, as the real CLI would have it.
    pub fn on_the_machine(&self, text: &str) -> String {
        let copies = self.machine.iter().flat_map(|machine| &machine.copies);
        copies.fold(text.into(), |text, (copy, real)| text.replace(copy, real))
    }

    /// For a runtime whose terminal asks for trust before it starts, which the user then gives.
    pub fn stays_untrusted(&self) -> bool {
        self.untrusted && self.session == SessionKind::Headless
    }

    /// A path in the project, or under `~/` in the home.
    pub fn place(&self, name: &str) -> PathBuf {
        if let Some(UserMachine {
            moved: Some((usual, moved)),
            ..
        }) = &self.machine
            && let Ok(inside) = Path::new(name).strip_prefix(usual)
        {
            return moved.iter().chain(inside).collect();
        }
        name.strip_prefix("~/")
            .map_or_else(|| self.project.join(name), |name| self.home.join(name))
    }
}

/// A session at one moment.
#[derive(Clone, Copy)]
pub struct SessionState<'a> {
    pub layout: &'a Layout,
    pub config: &'a Config,
    pub disk: &'a dyn Disk,
    /// Where `cd` has led.
    pub cwd: &'a Path,
    pub mode: &'a str,
    /// The skills and subagents whose rules are in force, as indexes into `Config::components`.
    pub active: &'a [usize],
    pub progress: &'a Progress,
    /// How many agents there are above the one that is running.
    pub depth: usize,
    /// The shell commands that have been allowed so far. The mock has run none of them.
    pub commands_run: &'a [String],
    /// The session's id.
    pub session: &'a str,
    /// The kind of the subagent that is running, if one is.
    pub agent: Option<&'a str>,
    pub conversation: &'a [Message],
}

impl<'a> SessionState<'a> {
    /// A session in the default mode, before its first step.
    pub fn at_the_start(layout: &'a Layout, config: &'a Config, disk: &'a dyn Disk) -> Self {
        Self {
            layout,
            config,
            disk,
            cwd: &layout.project,
            mode: "default",
            active: &[],
            progress: &NO_PROGRESS,
            depth: 0,
            commands_run: &[],
            session: "",
            agent: None,
            conversation: &[],
        }
    }

    /// The project, or the worktree of it that the session has entered.
    pub fn checkout(&self) -> &'a Path {
        match &self.progress.worktree {
            Some(worktree) => &worktree.directory,
            None => &self.layout.project,
        }
    }

    pub fn is_scratch(&self, path: &Path) -> bool {
        let roots = [&self.layout.project, &self.layout.home, &self.layout.tmp];
        roots.iter().any(|root| path.starts_with(root))
    }

    /// The text of a file, if it lies in the scratch directories. The mock shows a hook no other.
    pub fn scratch_text(&self, path: impl AsRef<Path>) -> Option<String> {
        let path = self.cwd.join(path);
        if !self.is_scratch(&path) {
            return None;
        }
        self.disk.read(&path).ok()
    }

    /// The permission rules in force with this behavior, each with its index in `Config::rules`.
    pub fn rules(&self, behavior: Behavior) -> impl Iterator<Item = (usize, &'a Rule)> + use<'a> {
        let active = self.active;
        let dropped = &self.progress.dropped_rules;
        self.config
            .rules
            .iter()
            .enumerate()
            .filter(move |(index, rule)| {
                rule.behavior == behavior
                    && !dropped.contains(index)
                    && rule.component.is_none_or(|owner| active.contains(&owner))
            })
    }
}

/// A call to a tool, by the runtime's name for the tool.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ToolCall {
    pub tool: String,
    pub input: Value,
}

impl ToolCall {
    /// A string field of the input.
    pub fn text(&self, field: &str) -> Option<&str> {
        self.input.get(field)?.as_str()
    }
}

/// What the rules and the mode make of a call.
#[derive(Clone, Debug)]
pub struct Decision {
    pub behavior: Behavior,
    /// The source of a denial.
    pub by: By,
    pub why: Why,
    /// The rules that decided, as indexes into `Config::rules`.
    pub rules: Vec<usize>,
    /// What the real runtime may decide, where that cannot be predicted. `behavior` is then only
    /// what the session goes on with. Empty for a decision that is certain.
    pub possible: &'static [PossibleOutcome],
    /// It is a denial only because nobody can be asked: at a terminal the user would be.
    pub would_ask: bool,
    /// What the model is told of a denial, where the runtime's own words are known.
    pub told: Option<String>,
}

/// Whether a matcher or an `if` rule lets a handler run.
#[derive(Clone, Debug)]
pub struct Selection {
    pub selected: bool,
    /// The handler runs, and of its verdicts and rewrites only a denial counts.
    pub may_only_deny: bool,
    /// The test could not be finished, so the real runtime may run the handler after all.
    pub is_unknown: bool,
    pub why: Why,
}

/// Why a call is rejected before any hook receives it.
#[derive(Clone, Debug)]
pub enum CallRejection {
    Invalid(Why),
    Denied(Decision),
}

impl Decision {
    pub fn new(behavior: Behavior, why: Why) -> Self {
        Self {
            behavior,
            by: By::Rule,
            why,
            rules: Vec::new(),
            possible: &[],
            would_ask: false,
            told: None,
        }
    }
}

impl Selection {
    pub fn new(selected: bool, clause: crate::spec::ClauseId, text: impl Into<String>) -> Self {
        Self {
            selected,
            may_only_deny: false,
            is_unknown: false,
            why: Why::new(clause, text),
        }
    }

    /// The selection of a test that gives None where it cannot be finished.
    pub fn maybe(selected: Option<bool>, clause: crate::spec::ClauseId, text: String) -> Self {
        Self {
            is_unknown: selected.is_none(),
            ..Self::new(selected == Some(true), clause, text)
        }
    }
}
