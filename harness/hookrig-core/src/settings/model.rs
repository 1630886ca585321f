//! The configuration in force in a session, in terms that every runtime shares.

use crate::diagnostic::{Diagnostic, Place};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// The settings in force in a session. What is left after the runtime has dropped whatever it would drop.
#[derive(Clone, Debug, Default)]
pub struct Config {
    /// In the order in which the runtime lists them, repeats included.
    pub handlers: Vec<Handler>,
    pub rules: Vec<Rule>,
    /// The mode that the settings ask for.
    pub mode: Option<String>,
    /// An error keeps the runtime from starting at all.
    pub refuses_to_start: bool,
    /// The modes that the settings forbid.
    pub barred_modes: Vec<&'static str>,
    /// The modes in which the settings keep the runtime from starting.
    pub fatal_modes: Vec<&'static str>,
    /// Further directories that count as the working directory.
    pub directories: Vec<PathBuf>,
    /// Variables that the settings give to hooks.
    pub env: BTreeMap<String, String>,
    /// The skills and subagents that exist, beyond the built-in ones.
    pub components: Vec<Component>,
    /// The directory of each plugin that is loaded.
    pub plugins: Vec<PathBuf>,
    /// The code of plugins that runs inside the CLI.
    pub mods: Vec<Mod>,
    /// The merged value of the other settings, for the runtime to consult.
    pub other: Map<String, Value>,
    /// What can change an outcome, and is not simulated.
    pub unsimulated: Vec<super::Unsimulated>,
    /// Each thing that was dropped or switched off, and why.
    pub faults: Vec<Diagnostic>,
    /// What the runtime accepts, though it has no effect.
    pub remarks: Vec<Diagnostic>,
}

/// A plugin's module: code that runs inside the CLI, and so never on the mock.
#[derive(Clone, Debug)]
pub struct Mod {
    /// The file, as its plugin names it.
    pub name: String,
    /// The directory of its plugin.
    pub plugin: PathBuf,
    pub place: Place,
    /// The events that it hooks. `*` stands for those that cannot be read from its source.
    pub events: Vec<String>,
    pub power: ModPower,
    /// The tools whose calls it can decide. `*` stands for all.
    pub tools: Vec<String>,
    /// Its text, with that of the files which it imports.
    pub source: String,
}

/// The most that a mod can do to a session, going by the events that it hooks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum ModPower {
    /// It draws, or is told of what has happened.
    #[default]
    Watches,
    /// It can change prompts, or what the model is sent or says.
    ChangesTurns,
    /// It can refuse a call, or make one run that a hook or a rule refuses.
    DecidesCalls,
}

/// The source of a setting, such as the user's file or a plugin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Scope {
    User,
    #[default]
    Project,
    Local,
    /// Given on the command line. The `hook:` shorthand has this scope.
    Flag,
    Managed,
    Plugin,
    /// The front matter of a skill or a subagent.
    Component,
}

/// One command, URL, tool or prompt that settings register for an event.
#[derive(Clone, Debug, Default)]
pub struct Handler {
    pub event: String,
    pub matcher: Option<String>,
    pub matcher_place: Option<Place>,
    /// The `if` rule.
    pub filter: Option<String>,
    pub kind: HandlerKind,
    pub timeout: Option<Duration>,
    /// Removed after its first run.
    pub once: bool,
    /// A run that fails counts as a block.
    pub fails_closed: bool,
    /// How many tokens of its context the model gets, where a handler can set that.
    pub context_limit: Option<usize>,
    /// Its group asks for the event's handlers to run one after another.
    pub sequential: bool,
    pub name: Option<String>,
    pub scope: Scope,
    /// Variables of its own, such as its plugin's root.
    pub env: BTreeMap<String, String>,
    /// The skill or subagent that must be active for it to run, as an index into `Config::components`.
    pub component: Option<usize>,
    pub place: Place,
}

/// What a handler runs.
#[derive(Clone, Debug, PartialEq)]
pub enum HandlerKind {
    Command(CommandHandler),
    Http {
        url: String,
        headers: BTreeMap<String, String>,
        allowed_env: Vec<String>,
    },
    McpTool {
        server: String,
        tool: String,
    },
    Prompt {
        prompt: String,
        continue_on_block: bool,
    },
    Agent {
        prompt: String,
    },
}

/// The settings of a handler of type `command`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CommandHandler {
    pub command: String,
    /// Present in exec form.
    pub args: Option<Vec<String>>,
    pub shell: Option<String>,
    /// The directory in which it starts, where that is not the runtime's usual one.
    pub cwd: Option<PathBuf>,
    /// `async`: nothing waits for it.
    pub background: bool,
    /// `asyncRewake`: in the background, and exit 2 reaches the model.
    pub rewake: bool,
}

impl Default for HandlerKind {
    fn default() -> Self {
        Self::Command(CommandHandler::default())
    }
}

impl CommandHandler {
    pub fn is_background(&self) -> bool {
        self.background || self.rewake
    }
}

impl Handler {
    pub fn is_background(&self) -> bool {
        matches!(&self.kind, HandlerKind::Command(command) if command.is_background())
    }

    /// What `fired` is matched against.
    pub fn label(&self) -> String {
        match &self.kind {
            HandlerKind::Command(CommandHandler { command, args, .. }) => {
                let words = std::iter::once(command).chain(args.iter().flatten());
                words.map(String::as_str).collect::<Vec<_>>().join(" ")
            }
            HandlerKind::Http { url, .. } => url.clone(),
            HandlerKind::McpTool { server, tool } => format!("{server}/{tool}"),
            HandlerKind::Prompt { prompt, .. } | HandlerKind::Agent { prompt, .. } => {
                prompt.clone()
            }
        }
    }
}

/// A permission rule.
#[derive(Clone, Debug, Default)]
pub struct Rule {
    pub behavior: Behavior,
    /// As written, such as `Bash(git push *)`.
    pub text: String,
    pub scope: Scope,
    /// The structured form, in a runtime whose rules are more than their text.
    pub detail: Value,
    /// The skill or subagent that must be active for it to count, as an index into `Config::components`.
    pub component: Option<usize>,
    pub place: Place,
}

impl Rule {
    /// Whether its pattern starts with `!`, which makes an exception to the rules before it.
    pub fn is_exception(&self) -> bool {
        self.text.contains("(!")
    }
}

/// What a permission rule does with a call. Weakest first.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Behavior {
    Allow,
    #[default]
    Ask,
    Deny,
}

/// A skill or a subagent that a file defines.
#[derive(Clone, Debug, Default)]
pub struct Component {
    pub kind: ComponentKind,
    /// The name that a call gives, with its plugin's prefix if it has one.
    pub name: String,
    /// Other names that start it.
    pub aliases: Vec<String>,
    pub scope: Scope,
    pub file: PathBuf,
    /// Those of its plugin.
    pub variables: BTreeMap<String, String>,
    pub front_matter: Map<String, Value>,
    /// The text after the front matter.
    pub body: String,
}

/// Whether a component is a skill or a subagent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ComponentKind {
    #[default]
    Skill,
    Agent,
}
