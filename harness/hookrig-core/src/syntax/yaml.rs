//! Where each node and each comment of a YAML document stands in its text.
//!
//! The parser says where scalars and brackets are. What lies between them (`-`, `?`, `:`, anchors, tags and the
//! headers of block scalars) it does not place, so a cursor follows it through the text and steps over those.

use std::ops::Range;

use serde_saphyr::granit_parser::{Event, Parser, ScalarStyle, StructureStyle};

use crate::limits::NESTING;

/// The nodes and comments of a YAML document, with their positions.
pub struct Outline {
    pub root: YamlNode,
    /// In order.
    pub comments: Vec<Range<usize>>,
}

pub struct YamlNode {
    pub kind: NodeKind,
    /// Its content, without its anchor and tag. It is empty for a value that is left out.
    pub bytes: Range<usize>,
    /// Where it starts with all that leads up to it: `-`, `?` or `:`, then its anchor and tag.
    pub lead: usize,
    /// Whether it is a value of a mapping that has no `:` before it, as in `{key}`.
    pub lacks_colon: bool,
    /// The number that its aliases know it by.
    pub anchor: Option<usize>,
    pub tag: Option<Range<usize>>,
    /// The items of a list. In a mapping, keys and values in turn.
    pub children: Vec<YamlNode>,
    /// A scalar's value.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeKind {
    Plain,
    /// A scalar in quotes, or under `|` or `>`.
    Quoted,
    Alias(usize),
    BlockList,
    FlowList,
    BlockMapping,
    FlowMapping,
    /// A mapping of one entry with no braces, as in `[key: value]`.
    FlowPair,
}

impl YamlNode {
    pub fn is_mapping(&self) -> bool {
        matches!(
            self.kind,
            NodeKind::BlockMapping | NodeKind::FlowMapping | NodeKind::FlowPair
        )
    }

    /// Whether it is a list or a mapping that is laid out by indentation.
    pub fn is_block(&self) -> bool {
        matches!(self.kind, NodeKind::BlockList | NodeKind::BlockMapping)
    }

    /// The keys and values that a mapping writes out.
    pub fn entries(&self) -> &[[YamlNode; 2]] {
        if self.is_mapping() {
            self.children.as_chunks().0
        } else {
            &[]
        }
    }

    pub fn entry(&self, key: &str) -> Option<&[YamlNode; 2]> {
        self.entries().iter().find(|[known, _]| known.text == key)
    }

    pub fn get(&self, key: &str) -> Option<&YamlNode> {
        self.entry(key).map(|[_, value]| value)
    }

    /// This node and all that are inside it.
    pub fn descendants(&self) -> Vec<&YamlNode> {
        let mut found = vec![self];
        let mut visited = 0;
        while let Some(&node) = found.get(visited) {
            found.extend(&node.children);
            visited += 1;
        }
        found
    }
}

/// None for text that is not YAML, or has no content.
pub fn outline(text: &str) -> Option<Outline> {
    let mut comments = Vec::new();
    let mut events = Vec::new();
    for event in Parser::new_from_str(text) {
        let (event, span) = event.ok()?;
        match event {
            Event::Comment { .. } => comments.push(span.byte_range()?),
            Event::StreamStart { .. } | Event::DocumentStart { .. } | Event::Anchor { .. } => {}
            event => events.push((event, span.byte_range()?)),
        }
    }
    comments.sort_by_key(|comment| comment.start);
    let mut reader = OutlineReader {
        text,
        events: events.into_iter().peekable(),
        cursor: 0,
    };
    reader.skip_header();
    let root = reader.node(reader.next_mark(), 0)?;
    Some(Outline { root, comments })
}

/// The offset of the line break at or after this one, or of the end of the text.
pub fn line_end(text: &str, offset: usize) -> usize {
    text[offset..]
        .find(['\r', '\n'])
        .map_or(text.len(), |found| offset + found)
}

struct OutlineReader<'a> {
    text: &'a str,
    events: std::iter::Peekable<std::vec::IntoIter<(Event<'a>, Range<usize>)>>,
    /// The end of the last thing that was read.
    cursor: usize,
}

impl OutlineReader<'_> {
    /// The offset of the next character that is neither space nor part of a comment.
    fn next_mark(&self) -> usize {
        let mut offset = self.cursor;
        loop {
            let rest = self.text[offset..].trim_start_matches([' ', '\t', '\r', '\n']);
            offset = self.text.len() - rest.len();
            if !rest.starts_with('#') {
                return offset;
            }
            offset = line_end(self.text, offset);
        }
    }

    /// Steps over this text if it comes next, and says whether it did.
    fn take(&mut self, mark: &str) -> bool {
        let offset = self.next_mark();
        let is_next = self.text[offset..].starts_with(mark);
        if is_next {
            self.cursor = offset + mark.len();
        }
        is_next
    }

    /// Steps over directives and `---`.
    fn skip_header(&mut self) {
        while self.take("%") {
            self.cursor = line_end(self.text, self.cursor);
        }
        self.take("---");
    }

    /// Steps over an anchor, a tag or the header of a block scalar.
    fn take_word(&mut self) -> Range<usize> {
        let start = self.next_mark();
        let rest = &self.text[start..];
        let length = if rest.starts_with("!<") {
            rest.find('>').map(|close| close + 1)
        } else {
            rest.find([' ', '\t', '\r', '\n', ',', ']', '}'])
        };
        self.cursor = start + length.unwrap_or(rest.len());
        start..self.cursor
    }

    /// Steps over an anchor and a tag, in either order. Returns the tag.
    fn take_properties(&mut self, has_anchor: bool, has_tag: bool) -> Option<Range<usize>> {
        let mut tag = None;
        for _ in 0..usize::from(has_anchor) + usize::from(has_tag) {
            let word = self.take_word();
            if self.text[word.clone()].starts_with('!') {
                tag = Some(word);
            }
        }
        tag
    }

    fn node(&mut self, lead: usize, depth: usize) -> Option<YamlNode> {
        if depth > 2 * NESTING {
            return None;
        }
        let (event, span) = self.events.next()?;
        let (anchor, has_tag) = match &event {
            Event::Scalar { anchor_id, tag, .. }
            | Event::SequenceStart { anchor_id, tag, .. }
            | Event::MappingStart { anchor_id, tag, .. } => (*anchor_id, tag.is_some()),
            _ => (0, false),
        };
        let mut node = YamlNode {
            kind: kind_of(&event, &span)?,
            tag: self.take_properties(anchor != 0, has_tag),
            bytes: self.next_mark()..span.end,
            lead,
            lacks_colon: false,
            // The parser counts anchors from 1.
            anchor: (anchor != 0).then_some(anchor),
            children: Vec::new(),
            text: String::new(),
        };
        match event {
            Event::Scalar { value, style, .. } => {
                match style {
                    ScalarStyle::Literal { .. } | ScalarStyle::Folded { .. } => {
                        node.bytes.end = self.block_scalar_end(span)
                    }
                    ScalarStyle::Plain { .. } if span.is_empty() => {
                        node.bytes = self.cursor..self.cursor
                    }
                    _ => {}
                }
                node.text = value.into();
                self.cursor = node.bytes.end;
            }
            Event::Alias { .. } => self.cursor = span.end,
            _ => {
                self.children(&mut node, depth)?;
                node.bytes.end = self.cursor;
            }
        }
        Some(node)
    }

    /// The end of the last line that counts for its value.
    fn block_scalar_end(&mut self, content: Range<usize>) -> usize {
        let header = self.take_word();
        let keeps_blank_lines = self.text[header.clone()].contains('+');
        let printed = self.text[content.clone()]
            .trim_end_matches([' ', '\r', '\n'])
            .len();
        let mut end = if printed == 0 {
            header.end
        } else {
            line_end(self.text, content.start + printed)
        };
        let mut offset = line_end(self.text, end);
        loop {
            let start = offset
                + if self.text[offset..].starts_with("\r\n") {
                    2
                } else {
                    1
                };
            if start >= self.text.len() {
                return end;
            }
            offset = line_end(self.text, start);
            if self.text[start..offset].contains(|c| c != ' ') {
                return end;
            }
            // A line of spaces may be content too.
            if keeps_blank_lines || offset > start {
                end = offset;
            }
        }
    }

    fn children(&mut self, parent: &mut YamlNode, depth: usize) -> Option<()> {
        let has_brackets = matches!(parent.kind, NodeKind::FlowList | NodeKind::FlowMapping);
        if has_brackets {
            self.cursor = self.next_mark() + 1;
        }
        while !matches!(
            self.events.peek()?.0,
            Event::SequenceEnd { .. } | Event::MappingEnd { .. }
        ) {
            if has_brackets {
                self.take(",");
            }
            let lead = self.next_mark();
            if parent.kind == NodeKind::BlockList {
                self.take("-");
            }
            if parent.is_mapping() && self.is_explicit_key(lead) {
                self.take("?");
            }
            parent.children.push(self.node(lead, depth + 1)?);
            if parent.is_mapping() {
                parent.children.push(self.value(depth + 1)?);
            }
        }
        let (_, close) = self.events.next()?;
        if has_brackets {
            self.cursor = close.start + 1;
        }
        Some(())
    }

    fn is_explicit_key(&self, offset: usize) -> bool {
        let after = self.text[offset..].strip_prefix('?');
        after.is_some_and(|after| after.starts_with([' ', '\t', '\r', '\n']))
    }

    fn value(&mut self, depth: usize) -> Option<YamlNode> {
        let has_colon = self.take(":");
        let lead = self.cursor - usize::from(has_colon);
        let mut value = self.node(lead, depth)?;
        value.lacks_colon = !has_colon;
        Some(value)
    }
}

fn kind_of(event: &Event, span: &Range<usize>) -> Option<NodeKind> {
    Some(match event {
        Event::Scalar {
            style: ScalarStyle::Plain { .. },
            ..
        } => NodeKind::Plain,
        Event::Scalar { .. } => NodeKind::Quoted,
        Event::Alias { anchor_id, .. } => NodeKind::Alias(*anchor_id),
        Event::SequenceStart {
            style: StructureStyle::Flow,
            ..
        } => NodeKind::FlowList,
        Event::SequenceStart { .. } => NodeKind::BlockList,
        Event::MappingStart {
            style: StructureStyle::Flow,
            ..
        } if span.is_empty() => NodeKind::FlowPair,
        Event::MappingStart {
            style: StructureStyle::Flow,
            ..
        } => NodeKind::FlowMapping,
        Event::MappingStart { .. } => NodeKind::BlockMapping,
        _ => return None,
    })
}
