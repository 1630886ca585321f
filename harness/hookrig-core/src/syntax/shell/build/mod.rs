//! Turns the grammar's tree into a `Script`, correcting the places where it departs from the shell.
//!
//! This file builds statements, `command` simple commands and their redirects, and `word` words.

mod command;
mod word;

use tree_sitter::Node;

use super::Unparsed;
use super::script::{Command, Compound, Construct, Form, Join, Script, Statement};
use super::word::{Part, Piece, Quoting, Word};
use crate::limits;

type Built<T> = Result<T, Unparsed>;

/// Nodes that only group statements, which a `Script` keeps flat.
const GROUPINGS: [&str; 8] = [
    "program",
    "list",
    "pipeline",
    "redirected_statement",
    "negated_command",
    "do_group",
    "elif_clause",
    "else_clause",
];

/// Builds a `Script` from the grammar's tree.
#[derive(Clone, Copy)]
pub struct Builder<'a> {
    source: &'a str,
    depth: usize,
}

/// A script while it is being built.
#[derive(Default)]
struct Statements {
    done: Vec<Statement>,
    /// How the next statement joins the last.
    join: Join,
    /// Whether a redirect would belong to the last statement, and not be one of its own.
    takes_redirects: bool,
}

impl Statements {
    fn push(&mut self, form: Form) {
        self.done.push(Statement {
            join: std::mem::take(&mut self.join),
            background: false,
            semicolon: false,
            form,
        });
        self.takes_redirects = true;
    }

    fn end_last_with(&mut self, terminator: &str) {
        if let Some(last) = self.done.last_mut() {
            last.background |= terminator == "&";
            last.semicolon |= terminator == ";";
        }
    }

    /// `tail` contains a redirect, and the words that follow it.
    fn attach(&mut self, tail: Command) -> Built<()> {
        if !self.takes_redirects {
            self.push(Form::Simple(Command::default()));
        }
        match self.done.last_mut().map(|last| &mut last.form) {
            Some(Form::Simple(command)) => {
                command.words_after_redirect |= !tail.words.is_empty();
                command.words.extend(tail.words);
                command.redirects.extend(tail.redirects);
            }
            Some(Form::Compound(compound)) if tail.words.is_empty() => {
                compound.redirects.extend(tail.redirects);
            }
            _ => return Err(Unparsed::Syntax),
        }
        Ok(())
    }
}

impl<'a> Builder<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, depth: 0 }
    }

    /// A chain of `&&` is as deep as it is long, so this keeps its own stack.
    pub fn script<'t>(self, nodes: impl IntoIterator<Item = Node<'t>>) -> Built<Script> {
        let inner = self.deeper()?;
        let mut pending: Vec<Node> = nodes.into_iter().collect();
        pending.reverse();
        let mut statements = Statements::default();
        while let Some(node) = pending.pop() {
            match node.kind() {
                kind if GROUPINGS.contains(&kind) => {
                    statements.takes_redirects = false;
                    pending.extend(children(node).into_iter().rev());
                }
                "&&" => statements.join = Join::And,
                "||" => statements.join = Join::Or,
                "|" | "|&" => statements.join = Join::Pipe,
                terminator @ ("&" | ";") => statements.end_last_with(terminator),
                "file_redirect" | "herestring_redirect" => {
                    let mut tail = Command::default();
                    inner.redirect(node, &mut tail)?;
                    statements.attach(tail)?;
                }
                "heredoc_redirect" => {
                    let mut tail = Command::default();
                    let rest_of_the_line = inner.heredoc(node, &mut tail)?;
                    pending.extend(rest_of_the_line.into_iter().rev());
                    statements.attach(tail)?;
                }
                _ => {
                    if let Some(form) = inner.form(node)? {
                        statements.push(form);
                    }
                }
            }
        }
        Ok(Script {
            statements: statements.done,
        })
    }

    /// Nothing for a keyword, a comment or a word.
    fn form(self, node: Node) -> Built<Option<Form>> {
        let form = match node.kind() {
            "command" | "variable_assignments" => Form::Simple(self.command(children(node))?),
            "variable_assignment" => Form::Simple(self.command(vec![node])?),
            "declaration_command" | "unset_command" | "test_command" => {
                Form::Simple(self.builtin(node)?)
            }
            "subshell" => self.block(Construct::Subshell, node)?,
            "if_statement" => self.block(Construct::If, node)?,
            "while_statement" => self.block(Construct::While, node)?,
            "function_definition" => self.block(Construct::Function, node)?,
            "compound_statement" if self.text(node).starts_with('{') => {
                self.block(Construct::Group, node)?
            }
            "compound_statement" | "c_style_for_statement" => self.arithmetic(node)?,
            "for_statement" => self.for_loop(node)?,
            "case_statement" => self.case(node)?,
            _ => return Ok(None),
        };
        Ok(Some(form))
    }

    /// A compound command that has no words of its own.
    fn block(self, construct: Construct, node: Node) -> Built<Form> {
        self.compound(construct, Vec::new(), children(node))
    }

    fn for_loop(self, node: Node) -> Built<Form> {
        let variable = self.field_text(node, "variable").to_owned();
        let values = self.words(field(node, "value"))?;
        self.compound(Construct::For { variable }, values, children(node))
    }

    fn case(self, node: Node) -> Built<Form> {
        let mut words = self.words(field(node, "value"))?;
        let mut body = Vec::new();
        for item in children(node) {
            if item.kind() == "case_item" {
                words.extend(self.words(field(item, "value"))?);
                body.extend(children(item).into_iter().filter(Node::is_named));
            }
        }
        self.compound(Construct::Case, words, body)
    }

    /// The expression becomes one word without text, which contains the commands inside it.
    fn arithmetic(self, node: Node) -> Built<Form> {
        let mut expression = children(node);
        expression.retain(|child| !matches!(child.kind(), "do_group" | "compound_statement"));
        let word = Word {
            parts: vec![Part {
                quoting: Quoting::Bare,
                text: String::new(),
                piece: Piece::Arithmetic(self.embedded(expression)?),
            }],
            ..Word::default()
        };
        self.compound(Construct::Arithmetic, vec![word], field(node, "body"))
    }

    fn compound(self, construct: Construct, words: Vec<Word>, body: Vec<Node>) -> Built<Form> {
        Ok(Form::Compound(Compound {
            construct,
            words,
            body: self.script(body)?,
            redirects: Vec::new(),
        }))
    }

    fn deeper(self) -> Built<Self> {
        if self.depth >= limits::NESTING {
            return Err(Unparsed::Limit);
        }
        Ok(Self {
            depth: self.depth + 1,
            ..self
        })
    }

    fn slice(self, start: usize, end: usize) -> &'a str {
        self.source.get(start..end).unwrap_or_default()
    }

    fn text(self, node: Node) -> &'a str {
        self.slice(node.start_byte(), node.end_byte())
    }

    fn field_text(self, node: Node, name: &str) -> &'a str {
        node.child_by_field_name(name)
            .map_or("", |child| self.text(child))
    }
}

fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.children(&mut node.walk()).collect()
}

fn field<'t>(node: Node<'t>, name: &str) -> Vec<Node<'t>> {
    node.children_by_field_name(name, &mut node.walk())
        .collect()
}
