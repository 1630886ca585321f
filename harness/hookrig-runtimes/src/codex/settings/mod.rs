//! Codex's configuration: the user's directory, the project's, the command line and a plugin, in that order.

mod hooks;
mod plugin;
mod review;
mod shape;
mod values;

pub use plugin::{MARKETPLACE, plugin_name};
pub use review::has_own_reviews;
pub use values::{ConfiguredMcpTool, unsimulated_approval, writable_roots};

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::Value;

use self::review::Reviews;
use super::rules;
use crate::shared::env_file::parse_env_file;
use crate::shared::keys::KeyTable;
use crate::shared::settings::{SettingsError, setting};
use hookrig_core::diagnostic::{Diagnostic, Place, RuleId};
use hookrig_core::engine::host::{Disk, FileKind};
use hookrig_core::engine::state::Layout;
use hookrig_core::settings::{
    Config, Dialect, Document, Handler, Node, Reach, Scope, Unreadable, Unsimulated,
};
use hookrig_core::spec::clause;
use hookrig_core::trace::Key;
use std::sync::LazyLock;

pub static KEYS: LazyLock<KeyTable> =
    LazyLock::new(|| KeyTable::parse(include_str!("keys.txt"), clause!("codex.not-simulated")));

const HOOKS_FILE: &str = "hooks.json";
const CONFIG_FILE: &str = "config.toml";

pub const SAVE_AS_UTF8: &str = "Save it as UTF-8.";

struct CodexLoader<'a> {
    layout: &'a Layout,
    disk: &'a dyn Disk,
    config: Config,
    /// The user's reviews of hooks. None where every hook counts as reviewed.
    reviews: Option<Reviews>,
    /// The last key that set `features.hooks`.
    switch: Option<Place>,
    /// Where each MCP server is first configured.
    servers: BTreeMap<String, Place>,
}

pub fn user_directory(layout: &Layout) -> PathBuf {
    match layout.env.get("CODEX_HOME") {
        Some(directory) if !directory.is_empty() => layout.project.join(directory),
        _ => layout.place("~/.codex"),
    }
}

pub fn load(layout: &Layout, disk: &dyn Disk) -> Config {
    let mut loader = CodexLoader::new(layout, disk);
    loader.directory(&user_directory(layout), Scope::User);
    let project = layout.project.join(".codex");
    if is_trusted(layout, &loader.config) {
        loader.directory(&project, Scope::Project);
    } else if disk.kind(&project).is_some() {
        let diagnostic = Diagnostic::new(
            clause!("codex.trust"),
            "the project is not trusted, so its hooks, rules and config are not read",
            "Trust the directory in Codex.",
        );
        let place = Place::line(project, 1);
        let faults = &mut loader.config.faults;
        faults.push(diagnostic.of_kind(RuleId::FileIgnored).at(place));
    }
    // The handlers that a case itself brings count as reviewed, and so do those of its plugins.
    let reviews = loader.reviews.take();
    if let Some(flags) = &layout.flags {
        let document = Document::of(Path::new("hook"), 1, flags.clone());
        loader.hooks_document(document.root(), &of_scope(Scope::Flag));
    }
    for root in layout.plugins() {
        loader.plugin(root, MARKETPLACE);
    }
    loader.reviews = reviews.filter(|_| layout.machine.is_some());
    loader.installed_plugins();
    loader.check_servers();
    loader.note_unsimulated();
    if let Ok(text) = disk.read(&user_directory(layout).join(".env")) {
        loader.config.env = parse_env_file(&text);
        // Codex does not let this file set its own variables.
        loader
            .config
            .env
            .retain(|name, _| !name.starts_with("CODEX_"));
    }
    loader.finish()
}

pub fn load_file(file: &Path, layout: &Layout, disk: &dyn Disk) -> Config {
    let mut loader = CodexLoader::new(layout, disk);
    match file.extension().and_then(|ending| ending.to_str()) {
        Some("toml") => {
            if let Some(document) = loader.config_file(file, Scope::Project) {
                loader.config_hooks(document.root(), Scope::Project);
            }
        }
        Some("rules") => rules::load_file(file, Scope::Project, disk, &mut loader.config),
        _ => loader.hooks_file(file, &of_scope(Scope::Project)),
    }
    loader.finish()
}

/// Whether Codex trusts the project. `config` is the user's settings.
pub fn is_trusted(layout: &Layout, config: &Config) -> bool {
    let project = layout.project.to_string_lossy();
    !layout.untrusted && setting(config, &["projects", &project, "trust_level"]) != "untrusted"
}

/// What the user has answered about the project, or about the repository around it.
pub fn saved_trust(layout: &Layout, disk: &dyn Disk) -> Option<bool> {
    let config = load(layout, disk);
    let repository = layout
        .project
        .ancestors()
        .find(|directory| disk.kind(&directory.join(".git")).is_some());
    let mut directories = std::iter::once(layout.project.as_path()).chain(repository);
    let level = directories.find_map(|directory| {
        setting(
            &config,
            &["projects", &directory.to_string_lossy(), "trust_level"],
        )
        .as_str()
    })?;
    Some(level == "trusted")
}

/// Reads a file. Codex accepts no encoding but UTF-8, not even in a comment.
pub fn read_utf8(file: &Path, disk: &dyn Disk) -> Result<String, Unreadable> {
    let unreadable = |cause, line| Unreadable {
        cause,
        place: Place::line(file, line),
    };
    let bytes = disk.bytes(file);
    let bytes = bytes.map_err(|error| unreadable(format!("it cannot be read ({error})"), 1))?;
    String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = valid.split(|byte| *byte == b'\n').count();
        unreadable("it is not valid UTF-8".into(), line)
    })
}

fn of_scope(scope: Scope) -> Handler {
    Handler {
        scope,
        ..Handler::default()
    }
}

impl<'a> CodexLoader<'a> {
    fn new(layout: &'a Layout, disk: &'a dyn Disk) -> Self {
        Self {
            layout,
            disk,
            config: Config::default(),
            reviews: None,
            switch: None,
            servers: BTreeMap::new(),
        }
    }

    fn directory(&mut self, directory: &Path, scope: Scope) {
        let config = self.config_file(&directory.join(CONFIG_FILE), scope);
        // Only the user's own config can mark a hook as reviewed.
        if scope == Scope::User && has_own_reviews(self.layout, &self.config) {
            self.reviews = Some(Reviews::of(&self.config));
        }
        self.hooks_file(&directory.join(HOOKS_FILE), &of_scope(scope));
        if let Some(document) = config {
            self.config_hooks(document.root(), scope);
        }
        rules::load_directory(&directory.join("rules"), scope, self.disk, &mut self.config);
        self.warn_about_misplaced_hooks(directory);
    }

    /// Reports hooks in the files that Claude Code or a plugin would read, and Codex does not.
    fn warn_about_misplaced_hooks(&mut self, directory: &Path) {
        for name in ["settings.json", "hooks/hooks.json"] {
            let file = directory.join(name);
            let text = self.disk.read(&file).unwrap_or_default();
            if text.contains("\"hooks\"") {
                let diagnostic = Diagnostic::new(
                    clause!("codex.sources"),
                    "the whole file is ignored: Codex reads no hooks from it",
                    "Move them to .codex/hooks.json.",
                );
                let diagnostic = diagnostic
                    .of_kind(RuleId::FileIgnored)
                    .at(Place::line(file, 1));
                self.config.faults.push(diagnostic);
            }
        }
    }

    /// Reads a file, or returns None if there is no such file.
    fn text_of(&self, file: &Path) -> Option<Result<String, Unreadable>> {
        let FileKind::File { .. } = self.disk.kind(file)? else {
            return None;
        };
        Some(read_utf8(file, self.disk))
    }

    fn json(&mut self, file: &Path) -> Option<Document> {
        let parsed = self.text_of(file)?.and_then(|text| {
            if text.starts_with('\u{feff}') {
                return Err(Unreadable {
                    cause: "it starts with a byte order mark".into(),
                    place: Place::line(file, 1),
                });
            }
            Document::json(file, &text, Dialect::Strict)
        });
        match parsed {
            Ok(document) => Some(document),
            Err(Unreadable { cause, place }) => {
                self.drop_file(SettingsError::new(
                    place,
                    cause,
                    "Save it as plain JSON, in UTF-8.",
                ));
                None
            }
        }
    }

    fn hooks_file(&mut self, file: &Path, template: &Handler) {
        if let Some(document) = self.json(file) {
            self.hooks_document(document.root(), template);
        }
    }

    fn hooks_document(&mut self, root: Node, template: &Handler) {
        if let Err(error) = shape::check_file(root) {
            return self.drop_file(error);
        }
        if let Some(events) = root.get("hooks") {
            self.events(events, template);
        }
    }

    fn drop_file(&mut self, error: SettingsError) {
        let consequence = "the whole file is ignored";
        let diagnostic = error.into_diagnostic(
            consequence,
            RuleId::FileIgnored,
            clause!("codex.file-shape"),
        );
        self.config.faults.push(diagnostic);
    }

    fn refuse_to_start(&mut self, error: SettingsError) {
        let consequence = "Codex refuses to start with this file";
        let diagnostic = error.into_diagnostic(
            consequence,
            RuleId::FileIgnored,
            clause!("codex.config-file"),
        );
        self.config.faults.push(diagnostic);
        self.config.refuses_to_start = true;
    }

    /// Loads every setting of a `config.toml` but the handlers. None if the file is missing or
    /// invalid.
    fn config_file(&mut self, file: &Path, scope: Scope) -> Option<Document> {
        let parsed = self
            .text_of(file)?
            .and_then(|text| Document::toml(file, &text));
        let unreadable = |error: Unreadable| {
            SettingsError::new(error.place, error.cause, "Save it as valid TOML, in UTF-8.")
        };
        let document = parsed
            .map_err(|error| self.refuse_to_start(unreadable(error)))
            .ok()?;
        let root = document.root();
        let keys = KEYS.check(
            root,
            if scope == Scope::User {
                "user"
            } else {
                "project"
            },
        );
        shape::check_config(root, scope, &keys)
            .map_err(|error| self.refuse_to_start(error))
            .ok()?;
        self.config.unsimulated.extend(keys.unsimulated);
        if let Some(features) = root.get("features")
            && let Some(key) = features.get("hooks").or(features.get("codex_hooks"))
        {
            self.switch = Some(key.place());
        }
        for (name, server) in root.get("mcp_servers").into_iter().flat_map(Node::fields) {
            self.servers.entry(name.into()).or_insert(server.place());
        }
        values::merge_layer(root.value, file, scope, &mut self.config);
        Some(document)
    }

    fn note_unsimulated(&mut self) {
        let note = |reach, cause| Unsimulated::new(reach, clause!("codex.not-simulated"), cause);
        KEYS.check_surroundings(self.layout, self.disk, &mut self.config);
        if setting(&self.config, &["notify"]).get(0).is_some() {
            let reach = Reach::Keys(&[Key::Files, Key::Called, Key::Check]);
            self.config.unsimulated.push(note(
                reach,
                "the program under `notify` runs after each turn",
            ));
        }
    }

    /// Checks that each MCP server has a command or a URL. This waits until the layers are merged,
    /// since one may add to the server of another.
    fn check_servers(&mut self) {
        for (name, place) in std::mem::take(&mut self.servers) {
            let server = setting(&self.config, &["mcp_servers", &name]);
            if server["command"].is_null() && server["url"].is_null() {
                let cause = format!("the MCP server {name} has neither a `command` nor a `url`");
                self.refuse_to_start(SettingsError::new(place, cause, "Add one of the two."));
            }
        }
    }

    fn config_hooks(&mut self, root: Node, scope: Scope) {
        if let Some(events) = root.get("hooks") {
            self.events(events, &of_scope(scope));
        }
    }

    fn finish(mut self) -> Config {
        rules::drop_all_if_broken(&mut self.config);
        self.config.mode = values::mode(&self.config).map(|mode| mode.name.into());
        // `hooks` outranks its older name, in whichever layer each is set.
        let switch = match setting(&self.config, &["features", "hooks"]) {
            Value::Null => setting(&self.config, &["features", "codex_hooks"]),
            set => set,
        };
        if switch == false && !self.config.handlers.is_empty() {
            let diagnostic = Diagnostic::new(
                clause!("codex.switch"),
                "this switches off every hook, the user's too",
                "Remove the setting, if that is not meant.",
            );
            let place = self.switch.unwrap_or_default();
            let faults = &mut self.config.faults;
            faults.push(diagnostic.of_kind(RuleId::NeverFires).at(place));
            self.config.handlers.clear();
        }
        self.config
    }
}
