//! Giving values in a YAML document new contents, however the document shares them.
//!
//! The yaml-edit crate was tried for this (0.3.6). It drops the comments inside a value that it replaces, lets a
//! change to an anchor reach every alias, and cannot set a key of a step that is an alias. It would also be a
//! second parser, where this must read exactly what `run` reads.
//!
//! One pass does not always arrive. A change under an anchor also reaches its aliases, and the next pass gives a
//! copy of its own to each of those that should have stayed. So the caller reads the result, and asks again.

use std::collections::HashMap;

use serde_json::{Map, Value};

use super::layout::YamlLayout;
use crate::case::emit;
use hookrig_core::syntax::edit::Edit;
use hookrig_core::syntax::yaml::{NodeKind, Outline, YamlNode};

const MERGE_KEY: &str = "<<";

/// One step of the way from the document's root to a node.
#[derive(Clone, Copy)]
pub enum Segment {
    Key(&'static str),
    Index(usize),
}

/// Collects the edits of one pass over a YAML document.
pub struct Editor<'a> {
    text: &'a str,
    root: &'a YamlNode,
    layout: YamlLayout<'a>,
    anchors: HashMap<usize, &'a YamlNode>,
    /// By their anchor.
    aliases: HashMap<usize, Vec<Alias<'a>>>,
    is_json: bool,
    /// Edits to what a node writes out itself.
    direct: Vec<Edit>,
    /// Edits that give a node its own copy of something. They wait, since a direct edit may make them needless.
    unsharing: Vec<Edit>,
}

struct Alias<'a> {
    node: &'a YamlNode,
    /// Whether it lies in an expectation that a later pass can fix.
    can_be_fixed: bool,
}

impl<'a> Editor<'a> {
    pub fn new(text: &'a str, outline: &'a Outline, is_json: bool) -> Self {
        let mut editor = Self {
            text,
            root: &outline.root,
            layout: YamlLayout::new(text, &outline.comments),
            anchors: HashMap::new(),
            aliases: HashMap::new(),
            is_json,
            direct: Vec::new(),
            unsharing: Vec::new(),
        };
        editor.index(&outline.root, &mut Vec::new());
        editor
    }

    /// The edits of this pass.
    pub fn finish(self) -> Vec<Edit> {
        if self.direct.is_empty() {
            self.unsharing
        } else {
            self.direct
        }
    }

    /// `keys` are those above the node.
    fn index(&mut self, node: &'a YamlNode, keys: &mut Vec<&'a str>) {
        if let Some(anchor) = node.anchor {
            self.anchors.insert(anchor, node);
        }
        if let NodeKind::Alias(anchor) = node.kind {
            let can_be_fixed = keys.contains(&"expect") && !keys.contains(&"table");
            self.aliases
                .entry(anchor)
                .or_default()
                .push(Alias { node, can_be_fixed });
        }
        if !node.is_mapping() {
            return node.children.iter().for_each(|item| self.index(item, keys));
        }
        for [key, value] in node.entries() {
            self.index(key, keys);
            keys.push(&key.text);
            self.index(value, keys);
            keys.pop();
        }
    }

    /// Whether the case at this index has a list of steps, rather than the file's.
    pub fn has_own_steps(&self, case: usize) -> bool {
        let case = self
            .lookup(self.root, "cases")
            .and_then(|cases| cases.children.get(case));
        let steps = case.and_then(|case| self.lookup(case, "steps"));
        steps.is_some_and(|steps| !steps.children.is_empty())
    }

    /// Gives the case at this index a copy of the file's steps.
    pub fn copy_default_steps(&mut self, case: usize) {
        let Some(steps) = self.lookup(self.root, "steps") else {
            return;
        };
        if let Some(case) = self.reach(&[Segment::Key("cases"), Segment::Index(case)]) {
            self.give_copy(case, "steps", steps);
        }
    }

    /// Takes one key of the mapping at this path from the value that it has to a new one.
    pub fn set(&mut self, path: &[Segment], key: &str, old: &Value, new: &Value) {
        let Some(mapping) = self.reach(path) else {
            return;
        };
        let Some(entry) = self.own_entry(mapping, key) else {
            let edit = self.layout.append(mapping, &[self.entry_text(key, new)]);
            let is_inherited = self.lookup(mapping, key).is_some();
            return if is_inherited {
                self.unsharing.push(edit)
            } else {
                self.direct.push(edit)
            };
        };
        for node in entry[1].descendants() {
            self.expand_aliases(node, |alias| !alias.can_be_fixed);
        }
        self.update(mapping, entry, old, new);
    }

    /// The node at this path, once it is written out there. Until then, edits that bring that nearer.
    fn reach(&mut self, path: &[Segment]) -> Option<&'a YamlNode> {
        let mut node = self.root;
        for segment in path {
            node = match *segment {
                Segment::Index(index) => node.children.get(index)?,
                Segment::Key(key) => match self.own_entry(node, key) {
                    Some([_, value]) => value,
                    None => {
                        self.give_copy(node, key, self.lookup(node, key)?);
                        return None;
                    }
                },
            };
            if matches!(node.kind, NodeKind::Alias(_)) {
                let own = if self.resolved(node).is_mapping() {
                    format!("{{{MERGE_KEY}: {}}}", &self.text[node.bytes.clone()])
                } else {
                    self.copy(node)
                };
                self.unsharing.push(Edit::replace(node.bytes.clone(), own));
                return None;
            }
        }
        Some(node)
    }

    fn give_copy(&mut self, mapping: &'a YamlNode, key: &str, list: &'a YamlNode) {
        if let Some(entry) = self.own_entry(mapping, key) {
            let edits = self
                .layout
                .replace(entry, mapping.is_block(), &self.copy(list));
            return self.unsharing.extend(edits);
        }
        let entry = if mapping.is_block() {
            let items: Vec<_> = list.children.iter().map(|item| self.copy(item)).collect();
            self.layout.block_list(mapping, key, &items)
        } else {
            format!("{}: {}", self.emit_value(&key.into()), self.copy(list))
        };
        self.unsharing.push(self.layout.append(mapping, &[entry]));
    }

    /// Changes as little of an entry's value as it can.
    fn update(
        &mut self,
        mapping: &'a YamlNode,
        entry: &'a [YamlNode; 2],
        old: &Value,
        new: &Value,
    ) {
        let node = &entry[1];
        match (old, new) {
            _ if matches!(node.kind, NodeKind::Alias(_)) => {
                let edits = self
                    .layout
                    .replace(entry, mapping.is_block(), &self.emit_value(new));
                self.unsharing.extend(edits);
            }
            (Value::Object(old), Value::Object(new)) if self.can_edit_in_place(node, old, new) => {
                self.update_mapping(node, old, new);
            }
            (Value::Array(old), Value::Array(new))
                if node.kind == NodeKind::BlockList && !new.is_empty() =>
            {
                self.update_list(node, old, new);
            }
            _ => {
                node.children
                    .iter()
                    .for_each(|child| self.give_up_anchors(child));
                let edits = self
                    .layout
                    .replace(entry, mapping.is_block(), &self.emit_value(new));
                self.direct.extend(edits);
            }
        }
    }

    /// A mapping cannot be emptied entry by entry, not even on the way, nor shed a key that it merges in.
    fn can_edit_in_place(
        &self,
        node: &'a YamlNode,
        old: &Map<String, Value>,
        new: &Map<String, Value>,
    ) -> bool {
        let mut dropped = old.keys().filter(|key| !new.contains_key(*key));
        let keeps_a_key = old.is_empty() || old.keys().any(|key| new.contains_key(key));
        node.is_mapping() && keeps_a_key && dropped.all(|key| self.own_entry(node, key).is_some())
    }

    fn update_mapping(
        &mut self,
        node: &'a YamlNode,
        old: &Map<String, Value>,
        new: &Map<String, Value>,
    ) {
        let mut added = Vec::new();
        let mut overriding = Vec::new();
        for (key, value) in new {
            let old_value = old.get(key).unwrap_or(&Value::Null);
            match self.own_entry(node, key) {
                _ if old.get(key) == Some(value) => {}
                Some(entry) => self.update(node, entry, old_value, value),
                None if old.contains_key(key) => overriding.push(self.entry_text(key, value)),
                None => added.push(self.entry_text(key, value)),
            }
        }
        if !overriding.is_empty() {
            self.unsharing.push(self.layout.append(node, &overriding));
        }
        if !added.is_empty() {
            return self.direct.push(self.layout.append(node, &added));
        }
        // One removal a pass, and none beside an addition: in flow style they would claim the same comma.
        let dropped = old.keys().find(|key| !new.contains_key(*key));
        if let Some([key, value]) = dropped.and_then(|key| self.own_entry(node, key)) {
            self.give_up_anchors(key);
            self.give_up_anchors(value);
            self.direct
                .extend(self.layout.remove(node, key.lead..value.bytes.end));
        }
    }

    /// The items that stay, in order, keep their lines. The rest of the new list follows them.
    fn update_list(&mut self, node: &'a YamlNode, old: &[Value], new: &[Value]) {
        let mut wanted = new.iter().peekable();
        for (item, value) in node.children.iter().zip(old) {
            if wanted.next_if_eq(&value).is_none() {
                self.give_up_anchors(item);
                self.direct
                    .extend(self.layout.remove(node, item.lead..item.bytes.end));
            }
        }
        let added: Vec<_> = wanted
            .map(|value| format!("- {}", self.emit_value(value)))
            .collect();
        if !added.is_empty() {
            self.direct.push(self.layout.append(node, &added));
        }
    }

    /// The node is about to go, so no alias may be left pointing into it.
    fn give_up_anchors(&mut self, node: &'a YamlNode) {
        for inner in node.descendants() {
            self.expand_aliases(inner, |_| true);
        }
    }

    fn expand_aliases(&mut self, target: &'a YamlNode, is_meant: fn(&Alias) -> bool) {
        let Some(aliases) = target.anchor.and_then(|anchor| self.aliases.get(&anchor)) else {
            return;
        };
        for alias in aliases.iter().filter(|alias| is_meant(alias)) {
            self.direct
                .push(Edit::replace(alias.node.bytes.clone(), self.copy(target)));
        }
    }

    fn resolved(&self, node: &'a YamlNode) -> &'a YamlNode {
        match node.kind {
            NodeKind::Alias(anchor) => self.anchors.get(&anchor).copied().unwrap_or(node),
            _ => node,
        }
    }

    fn own_entry(&self, mapping: &'a YamlNode, key: &str) -> Option<&'a [YamlNode; 2]> {
        mapping
            .entries()
            .iter()
            .find(|[known, _]| self.resolved(known).text == key)
    }

    /// A key's value as the loader reads it, through aliases and merge keys.
    fn lookup(&self, mapping: &'a YamlNode, key: &str) -> Option<&'a YamlNode> {
        let mapping = self.resolved(mapping);
        if !mapping.is_mapping() {
            // What a merge key contains can be a list of mappings.
            return mapping
                .children
                .iter()
                .find_map(|merged| self.lookup(merged, key));
        }
        if let Some([_, value]) = self.own_entry(mapping, key) {
            return Some(self.resolved(value));
        }
        let mut merges = mapping
            .entries()
            .iter()
            .filter(|[known, _]| known.text == MERGE_KEY);
        merges.find_map(|[_, merged]| self.lookup(merged, key))
    }

    /// The node on one line, with no anchor or alias.
    fn copy(&self, node: &'a YamlNode) -> String {
        let node = self.resolved(node);
        let content = match node.kind {
            // Whether `010` is a number depends on where it stands, so it stays as it is written.
            NodeKind::Plain if !node.text.contains(['[', ']', '{', '}', ',', '\n']) => {
                node.text.clone()
            }
            NodeKind::Plain | NodeKind::Quoted | NodeKind::Alias(_) => {
                emit::json(&node.text.as_str().into())
            }
            NodeKind::BlockList | NodeKind::FlowList => {
                let items: Vec<_> = node.children.iter().map(|item| self.copy(item)).collect();
                format!("[{}]", items.join(", "))
            }
            NodeKind::BlockMapping | NodeKind::FlowMapping | NodeKind::FlowPair => {
                let entry = |[key, value]: &'a [YamlNode; 2]| {
                    format!("{}: {}", self.copy(key), self.copy(value))
                };
                format!(
                    "{{{}}}",
                    Vec::from_iter(node.entries().iter().map(entry)).join(", ")
                )
            }
        };
        match &node.tag {
            Some(tag) => format!("{} {content}", &self.text[tag.clone()]),
            None => content,
        }
    }

    fn entry_text(&self, key: &str, value: &Value) -> String {
        format!(
            "{}: {}",
            self.emit_value(&key.into()),
            self.emit_value(value)
        )
    }

    fn emit_value(&self, value: &Value) -> String {
        if self.is_json {
            emit::json(value)
        } else {
            emit::flow(value)
        }
    }
}
