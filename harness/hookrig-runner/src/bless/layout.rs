//! Small edits to YAML that keep its layout and every comment.

use std::ops::Range;

use hookrig_core::syntax::edit::Edit;
use hookrig_core::syntax::yaml::{NodeKind, YamlNode, line_end};

/// Makes edits that follow a document's indentation and line endings.
pub struct YamlLayout<'a> {
    text: &'a str,
    comments: &'a [Range<usize>],
    newline: &'static str,
}

impl<'a> YamlLayout<'a> {
    pub fn new(text: &'a str, comments: &'a [Range<usize>]) -> Self {
        let first_break = &text[line_end(text, 0)..];
        let newline = ["\r\n", "\r"]
            .into_iter()
            .find(|newline| first_break.starts_with(newline));
        Self {
            text,
            comments,
            newline: newline.unwrap_or("\n"),
        }
    }

    /// Puts a value of one line in the place of a mapping's value. Its anchor stays.
    pub fn replace(&self, [key, old]: &[YamlNode; 2], is_in_block: bool, value: &str) -> Vec<Edit> {
        if old.lacks_colon && is_in_block {
            let end = line_end(self.text, old.bytes.end);
            return vec![Edit::insert(
                end,
                format!("{}: {value}", self.line_at(key.lead, 0)),
            )];
        }
        if old.lacks_colon {
            return vec![Edit::insert(old.bytes.end, format!(": {value}"))];
        }
        let mut bytes = old.bytes.clone();
        let mut text = String::new();
        let after_colon = old.lead + 1;
        if bytes.is_empty()
            || (old.is_block() && self.text[after_colon..bytes.start].trim().is_empty())
        {
            // The value goes beside its key.
            bytes.start = self.text[..bytes.start].trim_end().len();
            text.push(' ');
        } else if old.kind == NodeKind::BlockList {
            // Its dashes may stand level with the key, which no other value can.
            text.push_str("  ");
        }
        for comment in self.comments_in(&bytes) {
            // A comment needs a space before it.
            if !text.ends_with(' ') && !self.text[..bytes.start].ends_with([' ', '\t']) {
                text.push(' ');
            }
            text += comment;
            text += &self.line_at(key.lead, 2);
        }
        let mut edits = vec![Edit::replace(bytes, text + value)];
        // The tag may not suit the new value.
        edits.extend(old.tag.clone().map(Edit::delete));
        edits
    }

    /// Adds entries of the form `key: value` at the end of a mapping.
    pub fn append(&self, mapping: &YamlNode, entries: &[String]) -> Edit {
        let joined = entries.join(", ");
        match (mapping.kind, mapping.children.last()) {
            (NodeKind::BlockMapping | NodeKind::BlockList, _) => {
                let line = self.line_at(mapping.bytes.start, 0);
                let lines: String = entries
                    .iter()
                    .map(|entry| format!("{line}{entry}"))
                    .collect();
                Edit::insert(line_end(self.text, mapping.bytes.end), lines)
            }
            (NodeKind::FlowPair, _) => {
                let pair = &self.text[mapping.bytes.clone()];
                Edit::replace(mapping.bytes.clone(), format!("{{{pair}, {joined}}}"))
            }
            (_, Some(last)) => Edit::insert(last.bytes.end, format!(", {joined}")),
            (_, None) => Edit::insert(mapping.bytes.start + 1, joined),
        }
    }

    /// The entry `key: list` for a block mapping, with each item on a line of its own.
    pub fn block_list(&self, mapping: &YamlNode, key: &str, items: &[String]) -> String {
        let line = self.line_at(mapping.bytes.start, 0);
        let items: String = items.iter().map(|item| format!("{line}- {item}")).collect();
        format!("{key}:{items}")
    }

    /// Takes out one entry of a mapping, or one item of a block list, that has others.
    pub fn remove(&self, parent: &YamlNode, bytes: Range<usize>) -> Vec<Edit> {
        if parent.is_block() {
            return vec![self.remove_lines(bytes)];
        }
        let following = parent
            .children
            .iter()
            .find(|child| child.lead >= bytes.end && !child.lacks_colon);
        let preceding = parent
            .children
            .iter()
            .rfind(|child| child.bytes.end <= bytes.start);
        // One comma goes with it.
        let bytes = match (following, preceding) {
            (Some(next), _) => bytes.start..next.lead,
            (None, Some(previous)) => previous.bytes.end..bytes.end,
            (None, None) => bytes,
        };
        let mut kept = String::new();
        for comment in self.comments_in(&bytes) {
            kept += &format!(" {comment}{}", self.line_at(parent.bytes.start, 1));
        }
        vec![Edit::replace(bytes, kept)]
    }

    fn remove_lines(&self, bytes: Range<usize>) -> Edit {
        let lines = bytes.start..line_end(self.text, bytes.end);
        let comments = self.comments_in(&lines);
        if !comments.is_empty() {
            return Edit::replace(lines, comments.join(&self.line_at(bytes.start, 0)));
        }
        let before = self.text[..lines.start].trim_end_matches(' ');
        match before
            .strip_suffix("\r\n")
            .or(before.strip_suffix(['\r', '\n']))
        {
            Some(above) => Edit::delete(above.len()..lines.end),
            // It shares its line with a `-` or a `:`, which stays.
            None => Edit::delete(before.len()..lines.end),
        }
    }

    fn comments_in(&self, bytes: &Range<usize>) -> Vec<&'a str> {
        let first = self
            .comments
            .partition_point(|comment| comment.start < bytes.start);
        let inside = self.comments[first..]
            .iter()
            .take_while(|comment| comment.start < bytes.end);
        inside.map(|comment| &self.text[comment.clone()]).collect()
    }

    /// A line break, and spaces up to the column of this offset and so many more.
    fn line_at(&self, offset: usize, deeper: usize) -> String {
        let line_start = self.text[..offset]
            .rfind(['\r', '\n'])
            .map_or(0, |found| found + 1);
        let column = self.text[line_start..offset].chars().count();
        format!("{}{}", self.newline, " ".repeat(column + deeper))
    }
}
