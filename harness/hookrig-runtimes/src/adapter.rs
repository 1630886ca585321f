//! What the commands ask of a runtime, beyond what the session loop does.
//!
//! A default here claims nothing, so a new runtime cannot fall back on another's behaviour.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::{Conventions, KnownSettings};
use crate::live::Driver;
use hookrig_core::diagnostic::Diagnostic;
use hookrig_core::engine::host::Disk;
use hookrig_core::engine::protocol::{Event, Runtime};
use hookrig_core::engine::state::{Layout, SessionState, ToolCall};
use hookrig_core::settings::{Component, Config, Document, Handler, Node, Rule};
use hookrig_core::step::{Call, Step};

/// A whole runtime, as the registry holds it.
pub trait Adapter: Runtime + Advice {
    fn conventions(&self) -> &'static Conventions;

    /// How its real CLI is run.
    fn driver(&self) -> &'static dyn Driver;

    fn porting(&self) -> &'static Porting {
        self.conventions().porting
    }

    fn drift_grammar(&self) -> &'static DriftGrammar {
        self.conventions().drift_grammar
    }

    fn transcript_importer(&self) -> Option<Importer> {
        self.conventions().transcript_importer
    }
}

/// A runtime's equivalents of the assumed runtime's terms, in which tables and cases with a list of runtimes are written.
/// Events and MCP tools are translated through its profile. None means that there is no equivalent.
#[derive(Debug)]
pub struct Porting {
    pub call: fn(&ToolCall) -> Option<ToolCall>,
    pub mode: fn(&str) -> Option<&'static str>,
}

/// What lint, audit and init need to know of a runtime's own syntax.
pub trait Advice {
    /// The permission rules that have no effect, each with its place.
    fn review_rules(&self, state: &SessionState) -> Vec<Diagnostic>;

    /// The settings and the files that have no effect, though nothing is wrong with their form.
    /// `named` is the one file under review, if there is one.
    fn review_layout(&self, _state: &SessionState, _named: Option<&Path>) -> Vec<Diagnostic> {
        Vec::new()
    }

    /// The settings whose effect is known. `lint --fix` activates no other, and `diff` fails on a
    /// change to any other.
    fn known_settings(&self) -> KnownSettings {
        &[]
    }

    /// Whether the user has told the real CLI to trust the project. None if they have not been asked.
    fn saved_trust(&self, layout: &Layout, disk: &dyn Disk) -> Option<bool>;

    /// The text of one of the user's files, without any login that the CLI keeps in it.
    fn without_credentials(&self, _file: &Path, text: &str) -> String {
        text.into()
    }

    /// Whether these settings undo each `cd` once its command has ended.
    fn keeps_working_directory(&self, _state: &SessionState) -> bool {
        false
    }

    /// Whether the runtime skips a handler whose definition has changed, until the user reviews it.
    fn reviews_handlers(&self) -> bool {
        false
    }

    /// Tools that the real CLI has on some machines, and the mock has not.
    fn unsimulated_tools(&self) -> &'static [&'static str] {
        &[]
    }

    /// Where a plugin is installed, by a runtime that has no marketplaces. The name starts with `~/`.
    fn plugin_directory(&self, _plugin: &Path, _disk: &dyn Disk) -> Option<String> {
        None
    }

    /// None where no marketplace has a say in how a plugin is installed.
    fn marketplaces(&self) -> Option<&'static dyn Marketplaces> {
        None
    }

    /// Loads the layout's plugin as its entry in a marketplace would have it. None where there are
    /// no marketplaces.
    fn load_listed(&self, _entry: Node, _layout: &Layout, _disk: &dyn Disk) -> Option<Config> {
        None
    }

    /// Whether the runtime sets the execute bit of a script that the handler spells like this.
    fn makes_executable(&self, _handler: &Handler, _script: &str) -> bool {
        false
    }

    /// Why a handler's `if` can never match, if it cannot.
    fn review_filter(&self, event: &Event, handler: &Handler) -> Option<Diagnostic>;

    /// Whether its loader reports invalid expressions, as it must where they are not JavaScript's.
    fn checks_matchers_on_loading(&self) -> bool {
        false
    }

    /// A mistake that only this runtime's matchers invite, in one alternative of a matcher.
    /// `selects` tells whether the whole matcher selects a tool.
    fn review_matcher_part(&self, part: &str, selects: &dyn Fn(&str) -> bool) -> Option<Mistake>;

    /// What to say of a handler that exits 2 after every call, to no effect.
    fn late_objection(&self) -> Option<Diagnostic>;

    /// A shell command that this permission rule is about.
    fn command_for_rule(&self, rule: &Rule) -> Option<String>;

    /// The call that makes a skill or a subagent active.
    fn call_for_component(&self, component: &Component) -> Option<Call>;
}

/// The lists from which a runtime installs plugins.
pub trait Marketplaces {
    /// Its path in a marketplace's directory.
    fn file(&self) -> &'static str;

    /// None if there is no such file.
    fn listing(&self, file: &Path, disk: &dyn Disk) -> Option<Listing>;

    /// `file` is that of the marketplace which lists the plugin, if one is known to.
    fn installation(&self, plugin: &Path, file: Option<&Path>, disk: &dyn Disk) -> Installation;
}

/// A marketplace's file, parsed once for all the plugins that it lists.
#[derive(Debug)]
pub struct Listing {
    pub file: PathBuf,
    /// What keeps the file, or one of its plugins, from being read.
    pub faults: Vec<Diagnostic>,
    pub(crate) document: Document,
    /// The key of the list of entries.
    pub(crate) key: &'static str,
    /// The index of each plugin's entry, by its directory.
    pub(crate) entries: BTreeMap<PathBuf, usize>,
}

impl Listing {
    /// The directories of the plugins that lie beside it.
    pub fn plugins(&self) -> impl Iterator<Item = &Path> {
        self.entries.keys().map(PathBuf::as_path)
    }

    pub fn entry(&self, plugin: &Path) -> Option<Node<'_>> {
        let index = *self.entries.get(plugin)?;
        self.document.root().get(self.key)?.item(index)
    }
}

/// Where an installed plugin lies. Names start with `~/`.
#[derive(Clone, Debug, PartialEq)]
pub struct Installation {
    pub directory: String,
    /// Its marketplace's file, and the name of the runtime's copy of that.
    pub marketplace: Option<(PathBuf, String)>,
}

/// A mistake in a matcher, and how to fix it.
#[derive(Debug)]
pub struct Mistake {
    /// The rest of a sentence about the matcher.
    pub cause: String,
    pub help: String,
}

/// Makes steps of a transcript's lines of JSON. Another runtime's transcript gives none.
pub type Importer = fn(&[Value]) -> Imported;

/// The steps that a transcript gives.
pub struct Imported {
    /// The directory in which the session ran. The steps still name it in full.
    pub project: Option<String>,
    pub steps: Vec<Step>,
}

/// A runtime's part of the grammar from which the drift search draws its cases.
#[derive(Debug)]
pub struct DriftGrammar {
    /// Defines `mode`, `behavior`, `rule`, `call`, `matcher`, `if` and `hook`, in the notation of
    /// `drift/grammar.txt`, whose symbols it may use.
    pub symbols: &'static str,
    /// Writes a drawn `behavior` and `rule` into a case, under `settings` or `files`.
    pub add_rule: fn(case: &mut Value, behavior: &str, rule: &str),
    /// Where a drawn setting goes.
    pub settings_file: SettingsFile,
}

/// A file of the project in which the drift search puts a setting.
#[derive(Clone, Copy, Debug)]
pub enum SettingsFile {
    /// The one that a case's `settings` stands for.
    WithTheHooks,
    /// A file of its own, in which the case's hooks go too.
    Json(&'static str),
    Toml(&'static str),
}
