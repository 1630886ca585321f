//! Where each node of a YAML document stands in its text, and small edits to one mapping.

use std::ops::Range;

use serde_saphyr::granit_parser::{Event, Parser, StructureStyle};

use crate::edit::Edit;

pub struct Node {
    /// Without a block scalar's trailing line breaks.
    pub bytes: Range<usize>,
    pub flow: bool,
    is_mapping: bool,
    /// The items of a list. In a mapping, keys and values in turn.
    pub children: Vec<Node>,
    pub text: String,
}

pub fn outline(text: &str) -> Option<Node> {
    let leaf = |bytes, text| Node {
        bytes,
        flow: true,
        is_mapping: false,
        children: Vec::new(),
        text,
    };
    let mut open = vec![leaf(0..0, String::new())];
    for event in Parser::new_from_str(text) {
        let (event, span) = event.ok()?;
        let Range { start, end } = span.byte_range()?;
        let is_mapping = matches!(event, Event::MappingStart { .. });
        let node = match event {
            Event::MappingStart { style, .. } | Event::SequenceStart { style, .. } => {
                open.push(Node {
                    flow: style == StructureStyle::Flow,
                    is_mapping,
                    ..leaf(start..end, String::new())
                });
                continue;
            }
            Event::MappingEnd { .. } | Event::SequenceEnd { .. } => {
                let mut node = open.pop()?;
                node.bytes.end = if node.flow {
                    start + 1
                } else {
                    node.children.last()?.bytes.end
                };
                node
            }
            Event::Scalar { value, .. } => leaf(
                start..start + text[start..end].trim_end().len(),
                value.into(),
            ),
            Event::Alias { .. } => leaf(start..end, String::new()),
            _ => continue,
        };
        open.last_mut()?.children.push(node);
    }
    open.pop()?.children.pop()
}

impl Node {
    fn position(&self, key: &str) -> Option<usize> {
        self.children
            .iter()
            .step_by(2)
            .position(|child| self.is_mapping && child.text == key)
            .map(|pair| pair * 2)
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.children.get(self.position(key)? + 1)
    }

    /// Whether it is a mapping that spells out all of its entries.
    pub fn is_plain_mapping(&self) -> bool {
        self.is_mapping && !self.children.is_empty() && self.position("<<").is_none()
    }

    /// Gives a key a value. `entry` is the key as it is spelt if it has to be added.
    pub fn set(&self, text: &str, key: &str, entry: &str, value: &str) -> Option<Edit> {
        if let Some(index) = self.position(key) {
            let (key, old) = (&self.children[index], &self.children[index + 1]);
            if old.flow && old.bytes.start > key.bytes.end && !old.bytes.is_empty() {
                return Some(Edit::replace(old.bytes.clone(), value));
            }
            let colon = key.bytes.end + text[key.bytes.end..].find(':')? + 1;
            return Some(Edit::replace(
                colon..old.bytes.end.max(colon),
                format!(" {value}"),
            ));
        }
        let end = self.children.last().filter(|_| self.is_mapping)?.bytes.end;
        if self.flow {
            return Some(Edit::insert(end, format!(", {entry}: {value}")));
        }
        let first = self.children[0].bytes.start;
        let indent = " ".repeat(first - text[..first].rfind('\n').map_or(0, |at| at + 1));
        let end = text[end..]
            .find(['\r', '\n'])
            .map_or(text.len(), |at| end + at);
        let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
        Some(Edit::insert(
            end,
            format!("{newline}{indent}{entry}: {value}"),
        ))
    }

    /// Takes out one entry of a mapping that has others.
    pub fn remove(&self, text: &str, key: &str) -> Option<Edit> {
        let index = self.position(key).filter(|_| self.children.len() > 2)?;
        let (start, end) = (
            self.children[index].bytes.start,
            self.children[index + 1].bytes.end,
        );
        let bytes = match (self.flow, self.children.get(index + 2)) {
            (true, Some(next)) => start..next.bytes.start,
            (true, None) => self.children[index - 1].bytes.end..end,
            // A comment beside the entry stays, on a line of its own.
            (false, _) if text[end..].trim_start_matches(' ').starts_with('#') => {
                start..end + text[end..].find('#')?
            }
            (false, _) => text[..start].trim_end().len()..end,
        };
        Some(Edit::delete(bytes))
    }
}
