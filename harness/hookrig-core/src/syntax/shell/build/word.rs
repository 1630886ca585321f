//! Builds words, with the commands that their expansions contain.

use std::ops::Range;

use tree_sitter::Node;

use super::super::grammar;
use super::super::script::Script;
use super::super::word::{Part, Piece, Quoting, Word};
use super::{Builder, Built, children};

impl<'a> Builder<'a> {
    /// Nodes with nothing between them but line continuations are one word.
    pub(super) fn words<'t>(self, nodes: impl IntoIterator<Item = Node<'t>>) -> Built<Vec<Word>> {
        let mut words: Vec<Word> = Vec::new();
        let mut last_end = 0;
        for node in nodes.into_iter().filter(|node| node.kind() != "comment") {
            let gap = self.slice(last_end, node.start_byte());
            last_end = node.end_byte();
            let mut word = if gap.trim_start_matches("\\\n").is_empty() {
                words.pop().unwrap_or_default()
            } else {
                Word::default()
            };
            word.is_concatenation |= node.kind() == "concatenation";
            word.raw.push_str(self.text(node));
            self.parts(node, Quoting::Bare, &mut word)?;
            words.push(word);
        }
        Ok(words)
    }

    /// Adds what one node contains to a word.
    fn parts(self, node: Node, quoting: Quoting, word: &mut Word) -> Built<()> {
        match node.kind() {
            "concatenation" | "command_name" | "variable_assignment" => {
                let inner = self.deeper()?;
                for child in children(node) {
                    inner.parts(child, quoting, word)?;
                }
            }
            "string" => {
                // Even an empty string says how it is quoted.
                word.push_literal(Quoting::Double, "");
                self.interpolate(node, inside(node, "\""), word)?;
            }
            "translated_string" => {
                let string = node.named_child(0).unwrap_or(node);
                word.push_literal(Quoting::Dollar, "");
                self.interpolate(string, inside(string, "\""), word)?;
            }
            "raw_string" => word.push_literal(Quoting::Single, self.quoted(node, "'")),
            "ansi_c_string" => word.push_literal(Quoting::Dollar, self.quoted(node, "$'")),
            _ => match self.expansion(node)? {
                Some(piece) => self.push_expansion(node, quoting, piece, word),
                None => word.push_escaped(quoting, self.text(node)),
            },
        }
        Ok(())
    }

    fn quoted(self, node: Node, opening: &str) -> &'a str {
        self.source.get(inside(node, opening)).unwrap_or_default()
    }

    /// Nothing for a node that is plain text.
    fn expansion(self, node: Node) -> Built<Option<Piece>> {
        let piece = match node.kind() {
            "simple_expansion" => {
                let name = self.text(node).trim_start().get(1..).unwrap_or_default();
                // The grammar takes `"$ b"` for a variable.
                if name.starts_with(char::is_whitespace) {
                    return Ok(None);
                }
                Piece::Variable(name.to_owned())
            }
            "command_substitution" => Piece::Substitution(self.script(children(node))?),
            "process_substitution" | "subshell" => Piece::Process(self.script(children(node))?),
            "expansion" => Piece::Parameter(self.embedded(children(node))?),
            "arithmetic_expansion" => Piece::Arithmetic(self.embedded(children(node))?),
            "array" => Piece::Array(self.embedded(children(node))?),
            _ => return Ok(None),
        };
        Ok(Some(piece))
    }

    /// Inside quotes, the grammar counts the blanks before an expansion as part of it.
    fn push_expansion(self, node: Node, quoting: Quoting, piece: Piece, word: &mut Word) {
        let text = self.text(node);
        let source = text.trim_start();
        word.push_escaped(quoting, &text[..text.len() - source.len()]);
        word.parts.push(Part {
            quoting,
            text: source.to_owned(),
            piece,
        });
    }

    /// The inside of double quotes, or of a here-document that expands.
    pub(super) fn interpolate(self, node: Node, span: Range<usize>, word: &mut Word) -> Built<()> {
        let inner = self.deeper()?;
        let mut start = span.start;
        for child in children(node) {
            let is_text = !child.is_named() || child.kind().ends_with("_content");
            if is_text {
                continue;
            }
            inner.with_backticks(self.slice(start, child.start_byte()), word)?;
            inner.parts(child, Quoting::Double, word)?;
            start = child.end_byte();
        }
        inner.with_backticks(self.slice(start, span.end), word)
    }

    /// The grammar overlooks backticks in here-documents and in `${…}`.
    fn with_backticks(self, mut text: &str, word: &mut Word) -> Built<()> {
        while let Some((before, rest)) = split_at_backtick(text)
            && let Some((source, after)) = split_at_backtick(rest)
        {
            word.push_escaped(Quoting::Double, before);
            let tree = grammar::tree(source)?;
            let script = Builder { source, ..self }.script([tree.root_node()])?;
            word.parts.push(Part {
                quoting: Quoting::Double,
                text: format!("`{source}`"),
                piece: Piece::Substitution(script),
            });
            text = after;
        }
        word.push_escaped(Quoting::Double, text);
        Ok(())
    }

    /// The commands anywhere inside an expression.
    pub(super) fn embedded(self, mut pending: Vec<Node>) -> Built<Script> {
        let mut statements = Vec::new();
        pending.reverse();
        while let Some(node) = pending.pop() {
            match node.kind() {
                "command_substitution" | "process_substitution" => {
                    statements.extend(self.script(children(node))?.statements);
                }
                "word" | "regex" => {
                    let mut word = Word::default();
                    self.with_backticks(self.text(node), &mut word)?;
                    statements.extend(word.scripts().flat_map(|script| script.statements.clone()));
                }
                _ => pending.extend(children(node).into_iter().rev()),
            }
        }
        Ok(Script { statements })
    }
}

/// The bytes between a string's opening and its closing quote.
fn inside(node: Node, opening: &str) -> Range<usize> {
    node.start_byte() + opening.len()..node.end_byte().saturating_sub(1)
}

/// Around the first backtick that no backslash escapes.
fn split_at_backtick(text: &str) -> Option<(&str, &str)> {
    let mut is_escaped = false;
    for (at, byte) in text.bytes().enumerate() {
        if byte == b'`' && !is_escaped {
            return Some((&text[..at], &text[at + 1..]));
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    None
}
