//! A case as the back ends and the checker see it, with its file's defaults applied.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::Value;

use super::Stub;
use hookrig_core::expect::Expect;
use hookrig_core::session_kind::SessionKind;
use hookrig_core::settings::{Hook, Scope};
use hookrig_core::step::{Action, Answers, Step, flattened};
use hookrig_core::text::{clip, count};
use hookrig_runtimes::{Installation, RuntimeId};

/// What reports call the check of a case's own `expect`.
pub const END_TITLE: &str = "the end of the session";

/// One case on one runtime. Strings in a case still contain `{{project}}`, `{{home}}`, `{{suite}}` and `{{runtime}}`.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    /// The case file, as it is shown to the user.
    pub file: Arc<Path>,
    /// The absolute directory of the case file.
    pub suite: Arc<Path>,
    /// Its index in the file's `cases`, which it shares with the other rows and runtimes of that entry.
    pub entry: usize,
    pub line: usize,
    pub name: String,
    pub spec: Vec<String>,
    pub runtime: RuntimeId,
    pub observed: Option<String>,
    /// As it is written. `session_or` gives the kind that it is played in.
    pub session: Option<SessionKind>,
    pub requires: Vec<String>,
    pub xfail: Option<String>,
    /// Whether a failed handler, a dropped settings file or an unchecked expectation makes it fail.
    pub strict: bool,
    /// Whether it says `strict: true` itself. Each step then waits for its background handlers, and a real
    /// CLI runs every handler under a wrapper. Hooks can notice both, so neither is a default.
    pub watches_handlers: bool,
    /// Whether it fails where it would be skipped, as under `run --strict`.
    pub must_run: bool,
    /// The name of the table that it is a row of.
    pub table: Option<Arc<str>>,
    /// Whether it is a row whose heading is about hooks and rules alone, whatever the mode.
    pub tests_guards: bool,
    /// The runtimes of its entry, if those are written as a list.
    pub listed: Vec<RuntimeId>,
    /// Why it cannot be played on this runtime.
    pub skip: Option<String>,
    /// Shared between neighbouring cases that have the same one.
    pub world: Arc<World>,
    pub steps: Vec<Step>,
    pub end: Option<CaseEnd>,
}

/// A case's own `expect`, which is about the whole session and is checked once that is over.
#[derive(Clone, Debug, PartialEq)]
pub struct CaseEnd {
    pub line: usize,
    pub expect: Box<Expect>,
}

impl Case {
    /// A case that no file contains, whose `{{suite}}` is the given directory.
    pub fn new(
        name: &str,
        runtime: RuntimeId,
        suite: &Path,
        world: World,
        steps: Vec<Step>,
    ) -> Self {
        Self {
            file: Path::new("").into(),
            suite: suite.into(),
            entry: 0,
            line: 0,
            name: name.into(),
            spec: Vec::new(),
            runtime,
            observed: None,
            session: None,
            requires: Vec::new(),
            xfail: None,
            strict: false,
            watches_handlers: false,
            must_run: false,
            table: None,
            tests_guards: false,
            listed: Vec::new(),
            skip: None,
            world: world.into(),
            steps,
            end: None,
        }
    }

    /// The kind of session that it is played in. A recording that names none was made headless.
    pub fn session_or(&self, default: SessionKind) -> SessionKind {
        let recorded = self.observed.as_ref().map(|_| SessionKind::Headless);
        self.session.or(recorded).unwrap_or(default)
    }

    /// The mode that it names. A row about guards that names none gets one that offers their tools.
    pub fn mode_in(&self, session: SessionKind) -> Option<&str> {
        let for_guards = self.runtime.mode_for_guards(session);
        self.world
            .mode
            .as_deref()
            .or(for_guards.filter(|_| self.tests_guards))
    }

    /// Whether a back end has to record how every handler ends and what it leaves, and so wait for those in the background.
    pub fn needs_effects(&self) -> bool {
        let steps = flattened(&self.steps);
        let mut expects = steps.iter().filter_map(|step| step.expect.as_deref());
        self.watches_handlers || self.end.is_some() || expects.any(Expect::needs_effects)
    }

    /// What reports call one of its steps.
    pub fn title_of(&self, step: &Step) -> String {
        let (kind, text) = match &step.action {
            Action::Prompt(text) => ("prompt", text.clone()),
            Action::Say(text) => ("say", text.clone()),
            Action::Event { name, .. } => ("event", name.clone()),
            Action::Batch(calls) => ("calls", count(calls.len(), "call")),
            Action::Call(call) => {
                let tool = self.runtime.runtime().tool(&call.tool);
                let main = tool.and_then(|tool| call.input[tool.main].as_str());
                (
                    call.tool.as_str(),
                    main.map_or_else(|| call.input.to_string(), String::from),
                )
            }
        };
        format!("{kind}  {}", clip(&text, 200))
    }
}

/// Everything that is in place before the first step. Paths of the caller's files are absolute.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct World {
    pub settings: BTreeMap<Scope, Settings>,
    pub hook: Option<Hook>,
    pub project: Option<PathBuf>,
    pub include: Vec<String>,
    /// A directory of the caller's, or one in the scratch directories, which starts with a placeholder.
    pub plugin: Option<PathBuf>,
    /// The plugins that are loaded beside it, where `plugin` is a list.
    pub other_plugins: Vec<PathBuf>,
    /// `--user`: it also has the user's own and the managed settings, from the real machine.
    pub user: bool,
    /// Where `audit` puts the plugin. A case's keeps its directory's name, as under the real CLI's flag.
    pub installation: Option<Installation>,
    pub files: BTreeMap<String, Arc<str>>,
    pub links: BTreeMap<String, String>,
    pub setup: Option<String>,
    /// By the program's name, which is never a path.
    pub stubs: BTreeMap<String, Stub>,
    /// Directories to put first on `PATH`, as they are written.
    pub path: Vec<String>,
    /// The names of the caller's variables that hooks get.
    pub inherit: Vec<String>,
    pub prepare: Option<Arc<Prepare>>,
    pub mode: Option<String>,
    /// Further flags of the real CLI.
    pub args: Vec<String>,
    pub untrusted: bool,
    pub env: BTreeMap<String, String>,
    pub tools: Option<Vec<String>>,
    /// The annotations of the MCP tools among `tools`, by name.
    pub tool_annotations: BTreeMap<String, Value>,
    /// Only the handlers of these events start.
    pub events: Option<Vec<String>>,
    pub answers: Answers,
}

impl World {
    pub fn plugins(&self) -> impl Iterator<Item = &PathBuf> {
        self.plugin.iter().chain(&self.other_plugins)
    }

    /// Each further plugin, and where the scratch directories have it. A number keeps equal names apart.
    pub fn other_plugin_directories(&self) -> impl Iterator<Item = (&PathBuf, String)> {
        self.other_plugins
            .iter()
            .zip(2..)
            .map(|(plugin, number)| match plugin.file_name() {
                Some(name) if plugin.is_absolute() => {
                    (plugin, format!("~/plugins-{number}/{}", name.display()))
                }
                _ => (plugin, plugin.to_string_lossy().into()),
            })
    }

    /// Where the scratch directories have the plugin. A real directory is copied into the home, and any other
    /// is there already.
    pub fn plugin_directory(&self) -> Option<String> {
        let plugin = self.plugin.as_ref()?;
        if !plugin.is_absolute() {
            return Some(plugin.to_string_lossy().into());
        }
        if let Some(installation) = &self.installation {
            return Some(installation.directory.clone());
        }
        let name = plugin.file_name().unwrap_or_default();
        Some(format!("~/plugins/{}", name.display()))
    }
}

/// A shell command that runs once for a case file. Every case starts from what it left.
#[derive(Clone, Debug, PartialEq)]
pub struct Prepare {
    pub command: String,
    /// What is in place when it runs: the file's defaults, and nothing of any one case.
    pub world: World,
}

/// A case's settings for one scope: inline, or the path of a file.
#[derive(Clone, Debug, PartialEq)]
pub enum Settings {
    Inline(Value),
    File(PathBuf),
}
