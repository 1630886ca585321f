//! Turns the grammar's tree into a `Script`, mending the places where it departs from the shell.

use tree_sitter::Node;

use super::script::{
    Assignment, Command, Compound, Construct, Form, Join, Redirect, Script, Statement,
};
use super::word::{Part, Piece, Quoting, Word};
use super::{Unparsed, grammar};
use crate::limits;

type Built<T> = Result<T, Unparsed>;

#[derive(Clone, Copy)]
pub struct Builder<'a> {
    source: &'a str,
    depth: usize,
}

fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.children(&mut node.walk()).collect()
}

fn field<'t>(node: Node<'t>, name: &str) -> Vec<Node<'t>> {
    node.children_by_field_name(name, &mut node.walk())
        .collect()
}

impl<'a> Builder<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, depth: 0 }
    }

    fn deeper(self) -> Built<Self> {
        if self.depth < limits::NESTING {
            Ok(Self {
                depth: self.depth + 1,
                ..self
            })
        } else {
            Err(Unparsed::Limit)
        }
    }

    fn slice(self, start: usize, end: usize) -> &'a str {
        self.source.get(start..end).unwrap_or_default()
    }

    fn text(self, node: Node) -> &'a str {
        self.slice(node.start_byte(), node.end_byte())
    }

    /// A chain of `&&` is as deep as it is long, so this keeps its own stack.
    pub fn script<'t>(self, nodes: impl IntoIterator<Item = Node<'t>>) -> Built<Script> {
        let inner = self.deeper()?;
        let mut pending: Vec<Node> = nodes.into_iter().collect();
        pending.reverse();
        let mut statements: Vec<Statement> = Vec::new();
        let mut join = Join::Sequence;
        // Whether a redirect would belong to the last statement.
        let mut open = false;
        while let Some(node) = pending.pop() {
            match node.kind() {
                "program"
                | "list"
                | "pipeline"
                | "redirected_statement"
                | "negated_command"
                | "do_group"
                | "elif_clause"
                | "else_clause" => {
                    open = false;
                    pending.extend(children(node).into_iter().rev());
                }
                "&&" => join = Join::And,
                "||" => join = Join::Or,
                "|" | "|&" => join = Join::Pipe,
                "&" => statements
                    .last_mut()
                    .into_iter()
                    .for_each(|last| last.background = true),
                "file_redirect" | "heredoc_redirect" | "herestring_redirect" => {
                    if !std::mem::replace(&mut open, true) {
                        let form = Form::Simple(Command::default());
                        statements.push(Statement {
                            join: std::mem::take(&mut join),
                            background: false,
                            form,
                        });
                    }
                    let mut extra = Command::default();
                    pending.extend(inner.redirect(node, &mut extra)?.into_iter().rev());
                    match statements.last_mut().map(|last| &mut last.form) {
                        Some(Form::Simple(command)) => {
                            command.words_after_redirect |= !extra.words.is_empty();
                            command.words.extend(extra.words);
                            command.redirects.extend(extra.redirects);
                        }
                        Some(Form::Compound(compound)) if extra.words.is_empty() => {
                            compound.redirects.extend(extra.redirects);
                        }
                        _ => return Err(Unparsed::Syntax),
                    }
                }
                _ => {
                    if let Some(form) = inner.form(node)? {
                        statements.push(Statement {
                            join: std::mem::take(&mut join),
                            background: false,
                            form,
                        });
                        open = true;
                    }
                }
            }
        }
        Ok(Script { statements })
    }

    /// Nothing for a keyword, a comment or a word.
    fn form(self, node: Node) -> Built<Option<Form>> {
        let mut words = self.words(
            field(node, "value")
                .into_iter()
                .filter(|_| node.kind() != "variable_assignment"),
        )?;
        let mut body = children(node);
        let construct = match node.kind() {
            "command" | "variable_assignments" => {
                return Ok(Some(Form::Simple(self.command(body)?)));
            }
            "variable_assignment" => return Ok(Some(Form::Simple(self.command(vec![node])?))),
            "declaration_command" | "unset_command" | "test_command" => {
                let words = self.words(operands(body))?;
                return Ok(Some(Form::Simple(Command {
                    words,
                    ..Command::default()
                })));
            }
            "subshell" => Construct::Subshell,
            "compound_statement" if self.text(node).starts_with('{') => Construct::Group,
            "compound_statement" | "c_style_for_statement" => {
                let head = body
                    .iter()
                    .copied()
                    .filter(|child| !matches!(child.kind(), "do_group" | "compound_statement"));
                let piece = Piece::Arithmetic(self.embedded(head.collect())?);
                words.push(Word {
                    raw: String::new(),
                    parts: vec![Part {
                        quoting: Quoting::Bare,
                        text: String::new(),
                        piece,
                    }],
                });
                body = field(node, "body");
                Construct::Arithmetic
            }
            "if_statement" => Construct::If,
            "while_statement" => Construct::While,
            "for_statement" => Construct::For {
                variable: self.named(node, "variable").to_owned(),
            },
            "function_definition" => Construct::Function,
            "case_statement" => {
                body.retain(|child| child.kind() == "case_item");
                words.extend(self.words(body.iter().flat_map(|item| field(*item, "value")))?);
                body = body
                    .into_iter()
                    .flat_map(children)
                    .filter(Node::is_named)
                    .collect();
                Construct::Case
            }
            _ => return Ok(None),
        };
        Ok(Some(Form::Compound(Compound {
            construct,
            words,
            body: self.script(body)?,
            redirects: Vec::new(),
        })))
    }

    fn named(self, node: Node, name: &str) -> &'a str {
        node.child_by_field_name(name)
            .map_or("", |child| self.text(child))
    }

    fn command(self, nodes: Vec<Node>) -> Built<Command> {
        let mut command = Command::default();
        let mut run = Vec::new();
        for node in nodes {
            match node.kind() {
                "variable_assignment" => {
                    let value = self.words(field(node, "value"))?.pop().unwrap_or_default();
                    command.assignments.push(Assignment {
                        name: self.named(node, "name").to_owned(),
                        value,
                    });
                }
                "file_redirect" | "herestring_redirect" => {
                    command.words.extend(self.words(run.drain(..))?);
                    command.leading_redirect |= command.words.is_empty();
                    self.redirect(node, &mut command)?;
                }
                "subshell" if run.last().is_none_or(|name| self.text(*name) != "time") => {
                    return Err(Unparsed::Syntax);
                }
                _ => run.push(node),
            }
        }
        command.words.extend(self.words(run)?);
        Ok(command)
    }

    /// The grammar files under a redirect whatever follows it on the line. Words go back to the
    /// command; the rest of a list or a pipeline is returned.
    fn redirect<'t>(self, node: Node<'t>, command: &mut Command) -> Built<Vec<Node<'t>>> {
        let descriptor = node
            .child_by_field_name("descriptor")
            .map(|child| self.text(child).to_owned());
        let mut nodes = children(node)
            .into_iter()
            .filter(|child| child.kind() != "file_descriptor");
        let operator = nodes.next().map_or("", |child| self.text(child)).to_owned();
        if node.kind() != "heredoc_redirect" {
            let mut words = self.words(nodes)?.into_iter();
            let target = if operator.ends_with('-') {
                Word::default()
            } else {
                words.next().unwrap_or_default()
            };
            command.redirects.push(Redirect {
                descriptor,
                operator,
                target,
            });
            command.words.extend(words);
            return Ok(Vec::new());
        }
        let arguments = field(node, "argument");
        let (mut target, mut quoted, mut rest) = (Word::default(), false, Vec::new());
        for child in nodes {
            match child.kind() {
                "heredoc_start" => quoted = self.text(child).contains(['\'', '"', '\\']),
                "heredoc_body" if quoted => target.push_literal(Quoting::Single, self.text(child)),
                "heredoc_body" => {
                    self.interpolate(child, child.start_byte(), child.end_byte(), &mut target)?
                }
                _ => rest.push(child),
            }
        }
        if target.parts.is_empty() {
            target.push_literal(
                if quoted {
                    Quoting::Single
                } else {
                    Quoting::Double
                },
                "",
            );
        }
        target.raw = target.text();
        command.redirects.push(Redirect {
            descriptor,
            operator,
            target,
        });
        command.words.extend(self.words(arguments)?);
        // A leading `|` comes wrapped in a pipeline, which would start a new statement.
        Ok(rest
            .into_iter()
            .flat_map(|child| {
                if child.kind() == "pipeline" {
                    children(child)
                } else {
                    vec![child]
                }
            })
            .collect())
    }

    /// Nodes with nothing between them but line continuations are one word.
    fn words<'t>(self, nodes: impl IntoIterator<Item = Node<'t>>) -> Built<Vec<Word>> {
        let mut words: Vec<Word> = Vec::new();
        let mut end = None;
        for node in nodes.into_iter().filter(|node| node.kind() != "comment") {
            let gap = end
                .replace(node.end_byte())
                .map(|end| self.slice(end, node.start_byte()));
            if gap.is_none_or(|gap| !gap.trim_start_matches("\\\n").is_empty()) {
                words.push(Word::default());
            }
            if let Some(word) = words.last_mut() {
                word.raw.push_str(self.text(node));
                self.parts(node, Quoting::Bare, word)?;
            }
        }
        Ok(words)
    }

    fn parts(self, node: Node, quoting: Quoting, word: &mut Word) -> Built<()> {
        let text = self.text(node);
        let between = |open: usize| {
            text.get(open..text.len().saturating_sub(1))
                .unwrap_or_default()
        };
        let piece = match node.kind() {
            "concatenation" | "command_name" | "variable_assignment" => {
                let inner = self.deeper()?;
                return children(node)
                    .into_iter()
                    .try_for_each(|child| inner.parts(child, quoting, word));
            }
            "string" | "translated_string" => {
                let string = if node.kind() == "string" {
                    node
                } else {
                    node.named_child(0).unwrap_or(node)
                };
                word.push_literal(
                    if string == node {
                        Quoting::Double
                    } else {
                        Quoting::Dollar
                    },
                    "",
                );
                return self.interpolate(
                    string,
                    string.start_byte() + 1,
                    string.end_byte().saturating_sub(1),
                    word,
                );
            }
            "raw_string" => {
                word.push_literal(Quoting::Single, between(1));
                return Ok(());
            }
            "ansi_c_string" => {
                word.push_literal(Quoting::Dollar, between(2));
                return Ok(());
            }
            "simple_expansion" => {
                Piece::Variable(text.trim_start().get(1..).unwrap_or_default().to_owned())
            }
            "command_substitution" => Piece::Substitution(self.script(children(node))?),
            "process_substitution" | "subshell" => Piece::Process(self.script(children(node))?),
            "expansion" => Piece::Parameter(self.embedded(children(node))?),
            "arithmetic_expansion" => Piece::Arithmetic(self.embedded(children(node))?),
            "array" => Piece::Array(self.embedded(children(node))?),
            _ => {
                word.push_escaped(quoting, text);
                return Ok(());
            }
        };
        // Inside quotes, the grammar counts the blanks before an expansion as part of it.
        let source = text.trim_start();
        word.push_escaped(quoting, &text[..text.len() - source.len()]);
        word.parts.push(Part {
            quoting,
            text: source.to_owned(),
            piece,
        });
        Ok(())
    }

    /// The inside of double quotes, or of a here-document that expands.
    fn interpolate(self, node: Node, mut start: usize, end: usize, word: &mut Word) -> Built<()> {
        let inner = self.deeper()?;
        let expands = |child: &Node| child.is_named() && !child.kind().ends_with("_content");
        for child in children(node).into_iter().filter(expands) {
            inner.with_backticks(self.slice(start, child.start_byte()), word)?;
            inner.parts(child, Quoting::Double, word)?;
            start = child.end_byte();
        }
        inner.with_backticks(self.slice(start, end), word)
    }

    /// The grammar overlooks backticks in here-documents and in `${…}`.
    fn with_backticks(self, mut text: &str, word: &mut Word) -> Built<()> {
        while let Some((before, rest)) = split_at_backtick(text)
            && let Some((source, after)) = split_at_backtick(rest)
        {
            word.push_escaped(Quoting::Double, before);
            let tree = grammar::tree(source)?;
            let piece = Piece::Substitution(Builder { source, ..self }.script([tree.root_node()])?);
            word.parts.push(Part {
                quoting: Quoting::Double,
                text: format!("`{source}`"),
                piece,
            });
            text = after;
        }
        word.push_escaped(Quoting::Double, text);
        Ok(())
    }

    /// The commands anywhere inside an expression.
    fn embedded(self, mut pending: Vec<Node>) -> Built<Script> {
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

/// The words and operators of a test, out of the expression tree that the grammar gives them.
fn operands(mut pending: Vec<Node>) -> Vec<Node> {
    let mut flat = Vec::new();
    pending.reverse();
    while let Some(node) = pending.pop() {
        match node.kind() {
            "binary_expression"
            | "unary_expression"
            | "parenthesized_expression"
            | "ternary_expression"
            | "postfix_expression"
            | "redirected_statement"
            | "command"
            | "file_redirect" => {
                pending.extend(children(node).into_iter().rev());
            }
            _ => flat.push(node),
        }
    }
    flat
}

fn split_at_backtick(text: &str) -> Option<(&str, &str)> {
    let mut escaped = false;
    let at = text.bytes().position(|byte| {
        let found = byte == b'`' && !escaped;
        escaped = byte == b'\\' && !escaped;
        found
    })?;
    Some((&text[..at], &text[at + 1..]))
}
