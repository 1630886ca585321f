//! Claude Code's sources of hooks and rules, loaded as it loads them.

mod components;
mod file;
mod hooks;
mod keys;
mod marketplace;
mod plugin;

pub use marketplace::Marketplace;

use std::io::ErrorKind;
use std::path::Path;

use self::hooks::{Hooks, dropped};
use crate::diagnostic::{Diagnostic, Kind};
use crate::engine::host::Disk;
use crate::engine::protocol::Event;
use crate::engine::state::Layout;
use crate::settings::{ComponentKind, Config, Dialect, Document, Handler, Node, Scope, Unreadable};
use crate::spec::clause;

struct Loader<'a> {
    events: &'static [Event],
    layout: &'a Layout,
    disk: &'a dyn Disk,
    config: Config,
    /// The settings that turn others off, each with the scope that set it.
    switches: Vec<(String, Scope, Diagnostic)>,
}

pub fn load(events: &'static [Event], layout: &Layout, disk: &dyn Disk) -> Config {
    let mut loader = Loader {
        events,
        layout,
        disk,
        config: Config::default(),
        switches: Vec::new(),
    };
    for (scope, name) in super::PROFILE.settings {
        loader.file(&layout.place(name), *scope);
    }
    if let Some(flags) = &layout.flags {
        loader.settings(
            Document::of(Path::new("hook"), 1, flags.clone()).root(),
            Scope::Flag,
        );
    }
    if let Some(managed) = &layout.managed {
        loader.file(managed, Scope::Managed);
    }
    for root in [&layout.project, &layout.home] {
        loader.components(&root.join(super::PROFILE.folder), "", &Handler::default());
    }
    if let Some(plugin) = &layout.plugin {
        loader.installed_plugin(plugin);
    }
    loader.apply_switches();
    loader.config
}

/// One file by itself: settings, a plugin's `hooks.json`, or Markdown with front matter.
pub fn load_file(
    events: &'static [Event],
    file: &Path,
    layout: &Layout,
    disk: &dyn Disk,
) -> Config {
    let mut loader = Loader {
        events,
        layout,
        disk,
        config: Config::default(),
        switches: Vec::new(),
    };
    if file.extension().is_some_and(|ending| ending == "md") {
        let is_agent = file.ancestors().any(|folder| folder.ends_with("agents"));
        loader.component(
            if is_agent {
                ComponentKind::Agent
            } else {
                ComponentKind::Skill
            },
            file,
            "",
            &Handler::default(),
        );
    } else if let (true, Some(plugin)) = (file.ends_with(marketplace::FILE), &layout.plugin) {
        loader.listed_plugin(plugin, file);
    } else {
        loader.file(file, Scope::Project);
    }
    loader.apply_switches();
    loader.config
}

impl Loader<'_> {
    fn file(&mut self, file: &Path, scope: Scope) {
        if let Some(document) = self.json(file, true) {
            self.settings(document.root(), scope);
        }
    }

    fn json(&mut self, file: &Path, forgives_a_mark: bool) -> Option<Document> {
        let whole = |cause: String| Unreadable {
            cause,
            place: Document::of(file, 1, ().into()).root().place(),
        };
        let parsed = match self.disk.read(file) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return None;
            }
            Err(error) => Err(whole(format!("it cannot be read ({error})"))),
            Ok(text) if text.trim().is_empty() => return None,
            Ok(text) if text.starts_with('\u{feff}') && !forgives_a_mark => {
                Err(whole("it starts with a byte order mark".into()))
            }
            // Three spaces take the three bytes of a byte order mark, so that spans count from the file's start.
            Ok(text) => match text.strip_prefix('\u{feff}') {
                Some(rest) => Document::json(file, &format!("   {rest}"), Dialect::Strict),
                None => Document::json(file, &text, Dialect::Strict),
            },
        };
        let fault = |Unreadable { cause, place }| {
            let fault = dropped(
                Document::of(file, 1, ().into()).root(),
                &cause,
                "Save it as strict JSON.",
            );
            self.config.faults.push(Diagnostic {
                place: Some(place),
                ..fault
            });
        };
        parsed.map_err(fault).ok()
    }

    /// Whether the source of these hooks stands.
    fn adopt(&mut self, hooks: Hooks) -> bool {
        let stands = hooks.fatal.is_empty();
        self.config
            .faults
            .extend(hooks.fatal.into_iter().chain(hooks.faults));
        self.config.remarks.extend(hooks.remarks);
        if stands {
            self.config.handlers.extend(hooks.handlers);
        }
        stands
    }

    fn switch(&mut self, key: &str, node: Node, scope: Scope) {
        if node.value == true && (scope == Scope::Managed || key == "disableAllHooks") {
            let text = format!(
                "{key} switches off the {} of other sources",
                if key.contains("Hooks") {
                    "hooks"
                } else {
                    "rules"
                }
            );
            let (clause, text) = if key == "disableAllHooks" {
                (
                    clause!("settings.disable-all"),
                    format!("{key} switches hooks off"),
                )
            } else {
                (clause!("settings.managed"), text)
            };
            self.switches.push((
                key.into(),
                scope,
                node.warning(
                    Kind::NeverFires,
                    clause,
                    text,
                    "Remove it, if that is not meant.",
                ),
            ));
        } else if scope >= Scope::Local {
            // A project cannot undo the user's choice, but the user's own local settings can.
            self.switches.retain(|(known, ..)| known != key);
        }
    }

    fn apply_switches(&mut self) {
        for (key, scope, warning) in std::mem::take(&mut self.switches) {
            let Config {
                handlers,
                rules,
                faults,
                ..
            } = &mut self.config;
            let before = handlers.len() + rules.len();
            match key.as_str() {
                "allowManagedPermissionRulesOnly" => {
                    rules.retain(|rule| rule.scope == Scope::Managed)
                }
                "disableAllHooks" if scope == Scope::Managed => handlers.clear(),
                _ => handlers.retain(|handler| handler.scope == Scope::Managed),
            }
            faults.extend((handlers.len() + rules.len() < before).then_some(warning));
        }
    }
}
