//! Where Copilot CLI finds hooks, in which order, and what switches them off (copilot.sources).

mod agents;
mod approvals;
mod claude;
mod file;
mod handler;
mod plugin;
mod skills;

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

pub use handler::SHELL_KEYS;

use self::file::{HookFileKind, HookSource};
use super::flags::Flags;
use crate::shared::keys::KeyTable;
use crate::shared::settings::json_value;
use crate::shared::settings::setting;
use hookrig_core::diagnostic::{Diagnostic, Place, RuleId};
use hookrig_core::engine::host::{Disk, FileKind};
use hookrig_core::engine::path::resolve;
use hookrig_core::engine::state::{Layout, SessionState};
use hookrig_core::limits::NESTING;
use hookrig_core::session_kind::SessionKind;
use hookrig_core::settings::{Behavior, Config, Document, Hook, Reach, Rule, Scope, Unsimulated};
use hookrig_core::spec::clause;
use std::sync::LazyLock;

pub static KEYS: LazyLock<KeyTable> =
    LazyLock::new(|| KeyTable::parse(include_str!("keys.txt"), clause!("copilot.sources")));

/// The settings files of a project. Their hooks run in this order, and a later setting wins.
const PROJECT_SETTINGS: [(&str, Scope); 4] = [
    (".claude/settings.json", Scope::Project),
    (".claude/settings.local.json", Scope::Local),
    (".github/copilot/settings.json", Scope::Project),
    (".github/copilot/settings.local.json", Scope::Local),
];

struct CopilotLoader<'a> {
    layout: &'a Layout,
    disk: &'a dyn Disk,
    config: Config,
    /// Where the project switches every hook off, if it does.
    disabled_at: Option<Place>,
}

pub fn load(layout: &Layout, disk: &dyn Disk) -> Config {
    let flags = Flags::of(layout);
    let home = home_directory(layout);
    let mut loader = CopilotLoader::new(layout, disk);
    loader.directory(&home.join("hooks"), Scope::User);
    if let Some(hooks) = &layout.flags {
        let document = Document::of(Path::new("hook"), 1, hooks.clone());
        loader.hooks_of(
            document.root(),
            &HookSource::new(HookFileKind::HookFile, Scope::Flag),
        );
    }
    loader.file(
        &home.join("settings.json"),
        &HookSource::new(HookFileKind::Settings, Scope::User),
    );
    // A terminal asks for trust before it starts (copilot.interactive).
    let is_interactive = layout.session == SessionKind::Interactive;
    if is_interactive || flags.trusts_directory || is_trusted(layout, disk) {
        loader.project();
    } else {
        loader.untrusted_project();
    }
    let named = flags.plugins.iter().map(|root| layout.project.join(root));
    for root in layout.plugins().cloned().chain(named) {
        loader.plugin(&root);
    }
    loader.installed_plugins();
    loader.agents(&home.join("agents"), Scope::User);
    loader.saved_approvals();
    if is_interactive {
        loader.skills(&home);
    }
    loader.note_unsimulated();

    let mut config = loader.finish();
    for (behavior, text) in flags.rules {
        config
            .rules
            .push(rule(behavior, text, Scope::Flag, Place::line("args", 1)));
    }
    let directories = flags.directories.iter();
    let directories = directories.map(|directory| resolve(&layout.project.join(directory), disk));
    config.directories.extend(directories);
    config
}

pub fn load_file(file: &Path, layout: &Layout, disk: &dyn Disk) -> Config {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let form = if name.starts_with("settings.") {
        HookFileKind::Settings
    } else {
        HookFileKind::HookFile
    };
    let mut loader = CopilotLoader::new(layout, disk);
    loader.file(file, &HookSource::new(form, Scope::Project));
    loader.finish()
}

/// Builds the hook file that defines this one hook.
pub fn shorthand(hook: &Hook) -> Value {
    let event = hook.event.as_deref().unwrap_or("preToolUse");
    let mut handler = json!({"type": "command", "bash": hook.command});
    // The other runtimes treat an empty matcher as none, and here it would be an error.
    if let Some(matcher) = hook.matcher.as_ref().filter(|matcher| !matcher.is_empty()) {
        handler["matcher"] = json!(matcher);
    }
    if let Some(filter) = &hook.filter {
        handler["if"] = json!(filter);
    }
    if let Some(timeout) = hook.timeout {
        handler["timeoutSec"] = json!(timeout);
    }
    json!({"version": 1, "hooks": {event: [handler]}})
}

/// Where the runtime keeps the user's settings and its own state.
pub fn home_directory(layout: &Layout) -> PathBuf {
    let moved = layout.env.get("COPILOT_HOME");
    moved.map_or_else(|| layout.place("~/.copilot"), PathBuf::from)
}

/// Whether `~/.copilot/config.json` lists the project as trusted. If a case has no such file, its
/// `trusted` key decides.
fn is_trusted(layout: &Layout, disk: &dyn Disk) -> bool {
    if layout.machine.is_some() {
        return !layout.untrusted;
    }
    let file = home_directory(layout).join("config.json");
    if disk.kind(&file).is_none() {
        return !layout.untrusted && file == layout.place("~/.copilot/config.json");
    }
    is_listed_as_trusted(layout, disk)
}

pub fn is_listed_as_trusted(layout: &Layout, disk: &dyn Disk) -> bool {
    let config = json_value(&home_directory(layout).join("config.json"), disk);
    let mut directories = config["trustedFolders"]
        .as_array()
        .into_iter()
        .flatten()
        .filter_map(Value::as_str);
    directories.any(|directory| {
        layout
            .project
            .starts_with(resolve(Path::new(directory), disk))
    })
}

fn rule(behavior: Behavior, text: String, scope: Scope, place: Place) -> Rule {
    Rule {
        behavior,
        text,
        scope,
        place,
        ..Rule::default()
    }
}

impl<'a> CopilotLoader<'a> {
    fn new(layout: &'a Layout, disk: &'a dyn Disk) -> Self {
        Self {
            layout,
            disk,
            config: Config::default(),
            disabled_at: None,
        }
    }

    fn project(&mut self) {
        let project = &self.layout.project;
        self.directory(&project.join(".github/hooks"), Scope::Project);
        for (name, scope) in PROJECT_SETTINGS {
            self.file(
                &project.join(name),
                &HookSource::new(HookFileKind::Settings, scope),
            );
        }
        self.agents(&project.join(".github/agents"), Scope::Project);
        self.agents(&project.join(".claude/agents"), Scope::Project);
    }

    fn untrusted_project(&mut self) {
        let mut unread = Self::new(self.layout, self.disk);
        unread.project();
        for handler in unread.config.handlers {
            let diagnostic = Diagnostic::new(
                clause!("copilot.trust"),
                "the directory is not trusted, so this handler does not run",
                "List the directory under trustedFolders in ~/.copilot/config.json.",
            );
            let diagnostic = diagnostic.of_kind(RuleId::NeverFires).at(handler.place);
            self.config.faults.push(diagnostic);
        }
    }

    /// Loads the hook files under a directory. Observed: the order is level by level, and within a
    /// directory from the last name to the first.
    fn directory(&mut self, root: &Path, scope: Scope) {
        let mut level = vec![root.to_owned()];
        for _ in 0..NESTING {
            let entries: Vec<_> = level
                .drain(..)
                .flat_map(|directory| self.disk.list(&directory).into_iter().rev())
                .collect();
            for entry in entries {
                let name = entry.file_name().unwrap_or_default().to_string_lossy();
                if name.starts_with('.') {
                    continue;
                }
                if self.disk.kind(&entry) != Some(FileKind::Directory) {
                    if name.ends_with(".json") {
                        self.file(&entry, &HookSource::new(HookFileKind::HookFile, scope));
                    }
                } else if self.disk.link(&entry).is_none() {
                    level.push(entry);
                }
            }
        }
    }

    fn note_unsimulated(&mut self) {
        let note = |reach, cause| Unsimulated::new(reach, clause!("copilot.sources"), cause);
        KEYS.check_surroundings(self.layout, self.disk, &mut self.config);
        if setting(&self.config, &["defaultPermissionMode"]) == "assisted" {
            let cause = "a model approves calls in assisted mode";
            self.config
                .unsimulated
                .push(note(Reach::Approval(Reach::ANY_TOOL), cause));
        }
        if setting(&self.config, &["sandbox"])["enabled"] == true {
            let cause = "sandbox.enabled may approve a shell command";
            self.config
                .unsimulated
                .push(note(Reach::Approval("bash"), cause));
        }
    }

    fn finish(mut self) -> Config {
        if let Some(place) = self.disabled_at
            && !self.config.handlers.is_empty()
        {
            self.config.handlers.clear();
            let diagnostic = Diagnostic::new(
                clause!("copilot.disable"),
                "disableAllHooks switches off every hook, the user's and the plugins' too",
                "Remove it, or set it to false in .github/copilot/settings.local.json.",
            );
            self.config
                .faults
                .push(diagnostic.of_kind(RuleId::NeverFires).at(place));
        }
        self.config
    }
}

/// Whether the user or the project configures an MCP server of this name.
pub fn has_mcp_server(name: &str, state: &SessionState) -> bool {
    let layout = state.layout;
    let files = [
        home_directory(layout).join("mcp-config.json"),
        layout.place(".mcp.json"),
        layout.place(".github/mcp.json"),
    ];
    files.iter().any(|file| {
        let document = Document::any_json(file, &state.disk.read(file).unwrap_or_default());
        document.is_some_and(|document| document.root().value["mcpServers"][name].is_object())
    })
}
