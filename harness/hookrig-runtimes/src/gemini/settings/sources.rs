//! The settings files of a session, and how their values combine (gemini.settings).

use std::path::Path;

use serde_json::{Map, Value};

use super::super::variables::{self, Variables};
use crate::shared::settings::file_ignored;
use hookrig_core::diagnostic::Place;
use hookrig_core::settings::{Config, Dialect, Document, Node, Scope, Unreadable};
use hookrig_core::spec::clause;
use hookrig_core::text::map_strings;

/// The lists that add up over the files. Any other list replaces the one below it.
const JOINED: [&str; 7] = [
    "advanced.excludedEnvVars",
    "context.fileFiltering.customIgnoreFilePaths",
    "context.includeDirectories",
    "hooksConfig.disabled",
    "policyPaths",
    "adminPolicyPaths",
    "skills.disabled",
];

/// The settings files of a session, lowest precedence first.
#[derive(Default)]
pub struct SettingsFiles {
    documents: Vec<(Scope, Document)>,
    /// The variables that are expanded in the files' strings.
    pub variables: Variables,
}

/// A string of a list, with its variables filled in.
pub struct ListItem {
    pub text: String,
    pub place: Place,
}

impl SettingsFiles {
    pub fn add(&mut self, scope: Scope, document: Document) {
        self.documents.push((scope, document));
    }

    /// Parses and adds a file. One that does not parse keeps the CLI from starting, which is
    /// recorded in `config`.
    pub fn add_text(&mut self, scope: Scope, file: &Path, text: &str, config: &mut Config) {
        match parse(file, text) {
            Ok(document) => self.add(scope, document),
            Err(Unreadable { cause, place }) => {
                let text = format!("Gemini CLI refuses to start with this file: {cause}");
                let help = "Save it as JSON, with or without comments.";
                let diagnostic = file_ignored(clause!("gemini.broken-settings"), text, help, place);
                config.faults.push(diagnostic);
                config.refuses_to_start = true;
            }
        }
    }

    pub fn roots(&self) -> impl Iterator<Item = (Scope, Node<'_>)> {
        self.documents
            .iter()
            .map(|(scope, document)| (*scope, document.root()))
    }

    /// The value under these keys in each file that has one.
    pub fn all(&self, keys: &[&str]) -> Vec<Node<'_>> {
        self.roots()
            .filter_map(|(_, root)| keys.iter().try_fold(root, |node, key| node.get(key)))
            .collect()
    }

    /// The value under these keys that has the highest precedence.
    pub fn last(&self, keys: &[&str]) -> Option<Node<'_>> {
        self.all(keys).pop()
    }

    pub fn items<'a>(&self, lists: impl IntoIterator<Item = Node<'a>>) -> Vec<ListItem> {
        let mut items = Vec::new();
        for node in lists.into_iter().flat_map(Node::items) {
            if let Some(text) = node.value.as_str() {
                items.push(ListItem {
                    text: variables::expand(text, &self.variables),
                    place: node.place(),
                });
            }
        }
        items
    }

    /// Merges all settings but the hooks into one object.
    pub fn merged(&self) -> Map<String, Value> {
        let mut merged = Map::new();
        for (_, root) in self.roots() {
            for (key, node) in root.fields().filter(|(key, _)| *key != "hooks") {
                let value =
                    map_strings(node.value, &|text| variables::expand(text, &self.variables));
                merge(merged.entry(key).or_insert(Value::Null), value, key);
            }
        }
        merged
    }
}

fn parse(file: &Path, text: &str) -> Result<Document, Unreadable> {
    let at_the_start = |cause: &str| Unreadable {
        cause: cause.into(),
        place: Place::line(file, 1),
    };
    if text.starts_with('\u{feff}') {
        return Err(at_the_start("it starts with a byte order mark"));
    }
    let document = Document::json(file, text, Dialect::WithComments)?;
    if !document.root().value.is_object() {
        return Err(at_the_start("it is not a JSON object"));
    }
    Ok(document)
}

/// Merges `over` into `base`. `path` is the value's keys, joined with dots.
fn merge(base: &mut Value, over: Value, path: &str) {
    match (base, over) {
        // A server's entry replaces the whole of an earlier one.
        (Value::Object(base), Value::Object(over)) if path == "mcpServers" => base.extend(over),
        (Value::Object(base), Value::Object(over)) => {
            for (key, value) in over {
                let path = format!("{path}.{key}");
                merge(base.entry(key).or_insert(Value::Null), value, &path);
            }
        }
        (Value::Array(base), Value::Array(over)) if JOINED.contains(&path) => base.extend(over),
        (base, over) => *base = over,
    }
}
