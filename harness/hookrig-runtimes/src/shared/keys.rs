//! The table of all that a CLI reads: each settings key with its type, each file and each variable.
//!
//! Everything in it is simulated, known to be irrelevant, or leaves the steps that it may affect
//! unchecked. The CLI does not read a key that the table lacks. A runtime's `keys.txt` has sections:
//!
//! | Heading | What its lines do |
//! |---|---|
//! | `[simulated]`, `[irrelevant]`, `[types]` | Nothing, beyond the check of their type |
//! | `[unchecked steps]` | Every step is unknown |
//! | `[unchecked effects]` | What the model is told and what becomes of files is unknown |
//! | `[unchecked calls TOOL…]` | All of a call to these tools is unknown |
//! | `[unchecked outcomes TOOL…]` | Its outcome is, unless a hook or a rule denies it |
//! | `[unchecked approvals TOOL…]` | It may run where the mode would ask |
//!
//! A line is `file PATH`, `var NAME`, `env NAME` or `KEY TYPE|TYPE…`. A path starts in the project, or
//! with `~/`, `SYSTEM/` or `PLUGIN/`. A `var` counts where the CLI is started with it, and an `env` also
//! where the settings set it. In a key, `*` is any name and `[]` any item. A key can be followed by
//! `needs=FIELD,…` and by `default=JSON`, the value that changes nothing. `in=SCOPE,…` limits a key's type,
//! or a whole section, to those kinds of file.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::value_type::ValueType;
use hookrig_core::diagnostic::Place;
use hookrig_core::engine::host::Disk;
use hookrig_core::engine::state::Layout;
use hookrig_core::settings::{Config, Node, Reach, Unsimulated};
use hookrig_core::spec::ClauseId;
use hookrig_core::text::clip;
use hookrig_core::trace::Key;

/// The keys of a step that a program running beside the session bears on.
const EFFECTS: &[Key] = &[Key::ModelSees, Key::Files, Key::Called, Key::Check];

/// A runtime's parsed `keys.txt`.
#[derive(Debug)]
pub struct KeyTable {
    clause: ClauseId,
    keys: HashMap<&'static str, Vec<KeyEntry>>,
    /// The lines that are no key, each with its first word.
    others: Vec<(&'static str, &'static str, Section)>,
}

/// The heading that a line stands under.
#[derive(Clone, Debug, Default)]
struct Section {
    is_simulated: bool,
    reaches: Vec<Reach>,
    scopes: Option<&'static str>,
}

/// One line about a key.
#[derive(Debug)]
struct KeyEntry {
    kind: ValueType,
    needs: Option<&'static str>,
    default: Option<Value>,
    scopes: Option<&'static str>,
    section: Section,
}

/// What the table says of one settings file.
#[derive(Default)]
pub struct KeyFindings<'a> {
    /// Each value that the CLI refuses, with the cause.
    pub mistyped: Vec<(Node<'a>, String)>,
    pub unsimulated: Vec<Unsimulated>,
}

fn option(words: &[&'static str], name: &str) -> Option<&'static str> {
    words
        .iter()
        .find_map(|word| word.strip_prefix(name)?.strip_prefix('='))
}

fn includes(scopes: Option<&str>, scope: &str) -> bool {
    scopes.is_none_or(|scopes| scopes.split(',').any(|listed| listed == scope))
}

impl Section {
    fn parse(heading: &'static str) -> Self {
        let words: Vec<_> = heading.split(' ').collect();
        let tools = words
            .iter()
            .skip(2)
            .copied()
            .filter(|word| !word.contains('='));
        let reaches = match words[..] {
            ["simulated" | "irrelevant" | "types"] => Vec::new(),
            ["unchecked", "steps", ..] => vec![Reach::Everything],
            ["unchecked", "effects", ..] => vec![Reach::Keys(EFFECTS)],
            ["unchecked", "calls", ..] => tools.map(Reach::Tool).collect(),
            ["unchecked", "outcomes", ..] => tools.map(Reach::Outcome).collect(),
            ["unchecked", "approvals", ..] => tools.map(Reach::Approval).collect(),
            _ => panic!("keys.txt has an unknown heading: {heading}"),
        };
        Self {
            is_simulated: words[0] == "simulated",
            reaches,
            scopes: option(&words, "in"),
        }
    }
}

impl KeyTable {
    /// `clause` is cited for what is not simulated.
    pub fn parse(text: &'static str, clause: ClauseId) -> Self {
        let mut table = Self {
            clause,
            keys: HashMap::new(),
            others: Vec::new(),
        };
        let mut section = Section::default();
        for line in text
            .lines()
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
        {
            let words: Vec<_> = line.split(' ').collect();
            match words[..] {
                _ if line.starts_with('[') => {
                    section = Section::parse(line.trim_matches(['[', ']']))
                }
                [kind @ ("file" | "var" | "env"), name] if name.contains(['/', '.', '_']) => {
                    table.others.push((kind, name, section.clone()));
                }
                _ => table.keys.entry(words[0]).or_default().push(KeyEntry {
                    kind: ValueType::new(words[1]),
                    needs: option(&words, "needs"),
                    default: option(&words, "default")
                        .and_then(|json| serde_json::from_str(json).ok()),
                    scopes: option(&words, "in"),
                    section: section.clone(),
                }),
            }
        }
        table
    }

    /// Checks a settings file at every depth. `scope` is its kind, as `in=` names it.
    pub fn check<'a>(&self, root: Node<'a>, scope: &str) -> KeyFindings<'a> {
        let mut found = KeyFindings::default();
        for (key, node) in root.fields() {
            self.check_value(node, key, key, scope, &mut found);
        }
        found
    }

    /// `key` is the value's line in the table, and `name` is what the user calls it.
    fn check_value<'a>(
        &self,
        node: Node<'a>,
        key: &str,
        name: &str,
        scope: &str,
        found: &mut KeyFindings<'a>,
    ) {
        for entry in self.keys.get(key).into_iter().flatten() {
            if includes(entry.scopes, scope)
                && let Some(cause) = entry.error(name, node.value)
            {
                return found.mistyped.push((node, cause));
            }
            let is_set = entry
                .default
                .as_ref()
                .map_or(!node.is_blank(), |usual| usual != node.value);
            if is_set && includes(entry.section.scopes, scope) {
                let notes = self.notes(&entry.section, format!("the setting {name}"));
                found.unsimulated.extend(notes.map(|note| note.at(node)));
            }
        }
        for (field, inner) in node.fields() {
            let named = format!("{key}.{field}");
            let any = format!("{key}.*");
            let key = if !self.keys.contains_key(&*named) && self.keys.contains_key(&*any) {
                any
            } else {
                named
            };
            self.check_value(
                inner,
                &key,
                &format!("{name}.{}", clip(field, 60)),
                scope,
                found,
            );
        }
        let item = format!("{key}.[]");
        if self.keys.contains_key(&*item) {
            for inner in node.items() {
                self.check_value(inner, &item, &format!("an item of {name}"), scope, found);
            }
        }
    }

    fn notes(&self, section: &Section, cause: String) -> impl Iterator<Item = Unsimulated> {
        let reaches = section.reaches.iter();
        reaches.map(move |reach| Unsimulated::new(*reach, self.clause.clone(), &cause))
    }

    /// Adds what the session's files and variables leave unchecked. Call it once the plugins are loaded.
    pub fn check_surroundings(&self, layout: &Layout, disk: &dyn Disk, config: &mut Config) {
        let is_on = |value: &String| !["", "0", "false"].contains(&value.as_str());
        for (kind, name, section) in self
            .others
            .iter()
            .filter(|(.., section)| !section.reaches.is_empty())
        {
            if *kind == "file" {
                for file in places(name, layout, config)
                    .into_iter()
                    .filter(|file| has_content(file, disk))
                {
                    for mut note in self.notes(section, format!("the file {}", file.display())) {
                        note.warning = note.warning.at(Place::line(&file, 1));
                        config.unsimulated.push(note);
                    }
                }
            } else if layout.env.get(*name).is_some_and(is_on)
                || (*kind == "env" && config.env.get(*name).is_some_and(is_on))
            {
                config
                    .unsimulated
                    .extend(self.notes(section, format!("the variable {name}")));
            }
        }
    }

    /// The files in the home that the mock reads. Each name starts with `~/`.
    pub fn user_files(&self) -> impl Iterator<Item = &'static str> {
        let simulated = self
            .others
            .iter()
            .filter(|(.., section)| section.is_simulated);
        simulated
            .map(|(_, name, _)| *name)
            .filter(|name| name.starts_with("~/"))
    }

    /// The variables that bear on a session.
    pub fn variables(&self) -> impl Iterator<Item = &'static str> {
        self.others
            .iter()
            .filter(|(kind, ..)| *kind != "file")
            .map(|(_, name, _)| *name)
    }

    /// Every key that names one setting, in alphabetical order.
    pub fn plain_keys(&self) -> Vec<&'static str> {
        let mut keys: Vec<_> = self
            .keys
            .keys()
            .copied()
            .filter(|key| !key.contains(['*', '[']))
            .collect();
        keys.sort_unstable();
        keys
    }
}

impl KeyEntry {
    fn error(&self, name: &str, value: &Value) -> Option<String> {
        if !self.kind.fits(value) {
            let written = value.to_string();
            return Some(format!(
                "{name} must be {}, not {}",
                self.kind,
                clip(&written, 60)
            ));
        }
        let fields = value.as_object()?;
        let missing = self
            .needs?
            .split(',')
            .find(|field| !fields.contains_key(*field))?;
        Some(format!("in {name}, {missing} is missing"))
    }
}

/// The real paths that a `file` line stands for.
fn places(name: &str, layout: &Layout, config: &Config) -> Vec<PathBuf> {
    match name.split_once('/') {
        Some(("SYSTEM", rest)) => {
            Vec::from_iter(layout.managed.iter().map(|file| file.with_file_name(rest)))
        }
        Some(("PLUGIN", rest)) => config.plugins.iter().map(|root| root.join(rest)).collect(),
        _ => vec![layout.place(name)],
    }
}

/// An empty file, object or directory asks for nothing.
fn has_content(path: &Path, disk: &dyn Disk) -> bool {
    let has_text = disk
        .read(path)
        .is_ok_and(|text| !["", "{}"].contains(&text.trim()));
    has_text || !disk.list(path).is_empty()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use serde_json::json;

    use super::*;
    use hookrig_core::settings::Document;
    use hookrig_core::spec::clause;

    const TABLE: &str = "[simulated]\nline object needs=command\nline.padding number\nnames.* list\nnames.*.[] string\n\
        own boolean in=user\n[unchecked calls A B in=user]\nswitch boolean default=true\n";

    #[rstest]
    #[case::unknown_key(json!({"other": 1, "line": {"command": 1, "other": 1}}), "user", "", 0)]
    #[case::nested(json!({"line": {"command": 1, "padding": "2"}}), "user", r#"line.padding must be a number, not "2""#, 0)]
    #[case::missing(json!({"line": {}}), "user", "in line, command is missing", 0)]
    #[case::item(json!({"names": {"a": ["b", 1]}}), "user", "an item of names.a must be a string, not 1", 0)]
    #[case::other_scope(json!({"own": 1, "switch": false}), "project", "", 0)]
    #[case::default_value(json!({"switch": true}), "user", "", 0)]
    #[case::unsimulated(json!({"switch": false}), "user", "", 2)]
    fn a_file_is_checked_at_every_depth(
        #[case] settings: Value,
        #[case] scope: &str,
        #[case] error: &str,
        #[case] unsimulated: usize,
    ) {
        let document = Document::of(Path::new("a.json"), 1, settings);
        let found =
            KeyTable::parse(TABLE, clause!("settings.not-simulated")).check(document.root(), scope);
        let causes: String = found.mistyped.into_iter().map(|(_, cause)| cause).collect();
        assert_eq!(
            (causes.as_str(), found.unsimulated.len()),
            (error, unsimulated)
        );
    }

    #[test]
    fn every_runtime_has_a_table_whose_types_are_known() {
        for id in crate::RuntimeId::shipping() {
            let table = id.runtime().conventions().keys;
            let mut entries = table.keys.values().flatten().peekable();
            assert!(entries.peek().is_some(), "{id}");
            entries.for_each(|entry| assert_ne!(entry.kind.to_string(), ""));
        }
    }
}
