//! Builds simple commands and their redirects.

use tree_sitter::Node;

use super::super::Unparsed;
use super::super::script::{Assignment, Command, Redirect};
use super::super::word::{Quoting, Word};
use super::{Builder, Built, children, field};

/// The nodes into which the grammar sorts the words of a test, or of `export` and the like.
const EXPRESSIONS: [&str; 8] = [
    "binary_expression",
    "unary_expression",
    "parenthesized_expression",
    "ternary_expression",
    "postfix_expression",
    "redirected_statement",
    "command",
    "file_redirect",
];

impl Builder<'_> {
    pub(super) fn command(self, nodes: Vec<Node>) -> Built<Command> {
        let mut command = Command::default();
        // The nodes of the words since the last redirect.
        let mut words = Vec::new();
        for node in nodes {
            match node.kind() {
                "variable_assignment" => command.assignments.push(Assignment {
                    name: self.field_text(node, "name").to_owned(),
                    value: self.words(field(node, "value"))?.pop().unwrap_or_default(),
                }),
                "file_redirect" | "herestring_redirect" => {
                    command.words.extend(self.words(words.drain(..))?);
                    command.leading_redirect |= command.words.is_empty();
                    self.redirect(node, &mut command)?;
                }
                // The grammar takes `name (…)` for a command. The shell does so only for `time`.
                "subshell" if words.last().is_none_or(|name| self.text(*name) != "time") => {
                    return Err(Unparsed::Syntax);
                }
                _ => words.push(node),
            }
        }
        command.words.extend(self.words(words)?);
        Ok(command)
    }

    /// `export`, `unset`, `[ … ]` and the like, as the flat list of words that the shell sees.
    pub(super) fn builtin(self, node: Node) -> Built<Command> {
        let mut words = Vec::new();
        let mut pending = children(node);
        pending.reverse();
        while let Some(node) = pending.pop() {
            if EXPRESSIONS.contains(&node.kind()) {
                pending.extend(children(node).into_iter().rev());
            } else {
                words.push(node);
            }
        }
        Ok(Command {
            words: self.words(words)?,
            ..Command::default()
        })
    }

    /// The grammar files under a redirect the words that follow it. They go back to the command.
    pub(super) fn redirect(self, node: Node, command: &mut Command) -> Built<()> {
        let (mut redirect, operands) = self.without_target(node);
        let mut words = self.words(operands)?.into_iter();
        let closes_a_descriptor = redirect.operator.ends_with('-');
        if !closes_a_descriptor {
            redirect.target = words.next().unwrap_or_default();
        }
        command.redirects.push(redirect);
        command.words.extend(words);
        Ok(())
    }

    /// The grammar files under a here-document whatever follows it on the line. Words go back to
    /// the command, and the rest of a list or a pipeline is returned.
    pub(super) fn heredoc<'t>(self, node: Node<'t>, command: &mut Command) -> Built<Vec<Node<'t>>> {
        let (mut redirect, operands) = self.without_target(node);
        let body = &mut redirect.target;
        let mut quoting = Quoting::Double;
        let mut rest_of_the_line = Vec::new();
        for child in operands {
            match child.kind() {
                "heredoc_start" if self.text(child).contains(['\'', '"', '\\']) => {
                    quoting = Quoting::Single;
                }
                "heredoc_start" => {}
                "heredoc_body" if quoting == Quoting::Single => {
                    body.push_literal(quoting, self.text(child));
                }
                "heredoc_body" => self.interpolate(child, child.byte_range(), body)?,
                // A leading `|` comes wrapped in a pipeline, which would start a new statement.
                "pipeline" => rest_of_the_line.extend(children(child)),
                _ => rest_of_the_line.push(child),
            }
        }
        // Even an empty body says how it is quoted.
        if body.parts.is_empty() {
            body.push_literal(quoting, "");
        }
        body.raw = body.text();
        command.redirects.push(redirect);
        command.words.extend(self.words(field(node, "argument"))?);
        Ok(rest_of_the_line)
    }

    /// A redirect up to its operator, and the nodes that follow.
    fn without_target<'t>(self, node: Node<'t>) -> (Redirect, Vec<Node<'t>>) {
        let mut nodes = children(node)
            .into_iter()
            .filter(|child| child.kind() != "file_descriptor");
        let redirect = Redirect {
            descriptor: node
                .child_by_field_name("descriptor")
                .map(|child| self.text(child).to_owned()),
            operator: nodes.next().map_or("", |child| self.text(child)).to_owned(),
            target: Word::default(),
        };
        (redirect, nodes.collect())
    }
}
