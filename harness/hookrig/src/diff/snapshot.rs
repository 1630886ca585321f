//! All that a setup's settings say, in a form that can be compared between two scratch directories.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::inspect::{quoted, settings_files};
use hookrig_core::diagnostic::Place;
use hookrig_core::engine::host::Disk;
use hookrig_core::settings::{
    CommandHandler, Config, Dialect, Document, Handler, HandlerKind, Scope, is_a_comment,
};
use hookrig_core::text::is_listed;
use hookrig_runner::scratch::Scratch;
use hookrig_runtimes::{Adapter, setting_values};

/// Keys of a handler that the loaded `Handler` stands for, or that only describe it.
const LOADED_KEYS: &str = "type command bash exec args if matcher timeout timeoutSec async \
    asyncRewake once shell cwd env name url statusMessage description";

/// Keys of front matter that are loaded as handlers and rules, or that only describe it.
const LOADED_FRONT_MATTER: &str = "hooks allowed-tools name description argument-hint when_to_use \
    model color version license author tags category metadata";

/// A setup's handlers and settings, with placeholders for the scratch directories.
pub struct Snapshot {
    /// One for each of `Config::handlers`.
    pub handlers: Vec<HandlerSnapshot>,
    /// The values that the files give each setting, by its keys. Variables are under `env`.
    pub settings: BTreeMap<Vec<String>, BTreeSet<String>>,
    /// The other keys of each skill's and subagent's front matter, by its name.
    pub front_matter: BTreeMap<String, BTreeMap<String, Value>>,
    pub directories: BTreeSet<String>,
    /// The files that all this was read from.
    pub files: Vec<PathBuf>,
}

/// One handler of a [`Snapshot`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct HandlerSnapshot {
    pub event: String,
    pub label: String,
    /// The skill or subagent that it belongs to.
    pub owner: Option<String>,
    /// All else that bears on what it does, by the name that users know.
    pub fields: BTreeMap<String, String>,
}

impl HandlerSnapshot {
    /// What a sentence calls it.
    pub fn name(&self) -> String {
        let owner = self.owner.as_ref().map(|owner| format!(" of {owner}"));
        let label = quoted(&self.label);
        format!(
            "the {} handler {label}{}",
            self.event,
            owner.unwrap_or_default()
        )
    }

    pub fn field(&self, name: &str) -> &str {
        self.fields.get(name).map_or("", String::as_str)
    }
}

impl Snapshot {
    pub fn of(runtime: &dyn Adapter, config: &Config, scratch: &Scratch) -> Self {
        let files = settings_files(runtime, &scratch.layout);
        let documents = files.iter().filter_map(|file| {
            let text = scratch.read(file).ok()?;
            let text = text.trim_start_matches('\u{feff}');
            let document = Document::json(file, text, Dialect::Lenient).ok()?;
            Some(document.root().value.clone())
        });
        let mut documents: Vec<_> = documents.collect();
        // What the loader took from elsewhere, such as a TOML file or a `.env`.
        let mut other = config.other.clone();
        other.retain(|key, _| documents.iter().all(|known| known.get(key).is_none()));
        documents.extend([other.into(), json!({"env": config.env})]);

        let mut settings: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        for (keys, value) in documents.iter().flat_map(setting_values) {
            let keys = keys.into_iter().map(String::from).collect::<Vec<_>>();
            let value = portable(&value.to_string(), scratch);
            settings.entry(keys).or_default().insert(value);
        }
        let front_matter = config.components.iter().map(|component| {
            let mut keys = BTreeMap::from_iter(component.front_matter.clone());
            keys.retain(|key, _| !is_listed(LOADED_FRONT_MATTER, key));
            (component.name.clone(), keys)
        });
        let contract = |path: &PathBuf| scratch.placeholders.contract(&path.to_string_lossy());
        let handlers = config.handlers.iter();
        Self {
            handlers: handlers
                .map(|one| of_handler(one, runtime, config, scratch))
                .collect(),
            settings,
            front_matter: front_matter.collect(),
            directories: config.directories.iter().map(contract).collect(),
            files: files.iter().map(|file| contract(file).into()).collect(),
        }
    }
}

/// Where a plugin is installed depends on its version.
fn portable(text: &str, scratch: &Scratch) -> String {
    let text = match &scratch.layout.plugin {
        Some(root) => &text.replace(&*root.to_string_lossy(), "{{plugin}}"),
        None => text,
    };
    scratch.placeholders.contract(text)
}

fn of_handler(
    handler: &Handler,
    runtime: &dyn Adapter,
    config: &Config,
    scratch: &Scratch,
) -> HandlerSnapshot {
    // There is no `..`, so that a new field cannot go uncompared.
    let Handler {
        event,
        matcher,
        matcher_place: _,
        filter,
        kind,
        timeout,
        once,
        fails_closed,
        context_limit,
        sequential,
        name,
        scope,
        env,
        component,
        place,
    } = handler;
    let mut env = env.clone();
    env.retain(|name, _| !runtime.conventions().is_directory_variable(name));
    let definition = match kind {
        HandlerKind::Command(CommandHandler {
            command: _,
            args,
            shell,
            cwd,
            background: _,
            rewake,
        }) => format!("{:?}", (args.as_ref().map(Vec::len), shell, cwd, rewake)),
        other => format!("{other:?}"),
    };
    let mut fields = other_keys(place, scratch);
    let loaded = [
        ("matcher", matcher.clone().unwrap_or_default()),
        ("if", filter.clone().unwrap_or_default()),
        ("async", handler.is_background().to_string()),
        ("definition", definition),
        ("timeout", format!("{timeout:?}")),
        ("once", once.to_string()),
        ("onFailure", fails_closed.to_string()),
        ("additionalContextLimit", format!("{context_limit:?}")),
        ("sequential", sequential.to_string()),
        ("name", format!("{name:?}")),
        ("env", format!("{env:?}")),
        // Local settings are not committed, so everybody else loses a handler that moves there.
        ("scope", (*scope == Scope::Local).to_string()),
    ];
    fields.extend(loaded.map(|(key, value)| (key.into(), portable(&value, scratch))));
    HandlerSnapshot {
        event: event.clone(),
        label: portable(&handler.label(), scratch),
        owner: component.map(|index| config.components[index].name.clone()),
        fields,
    }
}

/// The keys of a handler in a JSON file that the loader passes over. The real CLI may not.
fn other_keys(place: &Place, scratch: &Scratch) -> BTreeMap<String, String> {
    let written = || {
        let file = scratch.placeholders.expand(&place.file.to_string_lossy());
        let text = scratch.read(file.as_ref()).ok()?;
        Document::any_json(&place.file, text.get(place.span.as_ref()?.value.clone())?)
    };
    let written = written();
    let fields = written.iter().flat_map(|document| document.root().fields());
    fields
        .filter(|(key, _)| !is_listed(LOADED_KEYS, key) && !is_a_comment(key))
        .map(|(key, node)| (key.into(), node.value.to_string()))
        .collect()
}
