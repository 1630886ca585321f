//! A hook script, parsed into the statements whose running is measured and the patterns that it holds.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use tree_sitter::{Language, Node, Parser, Tree};

use super::{grammar, shell};
use crate::inspect::probe::TextPattern;
use crate::inspect::source::extension;
use hookrig_core::text::{is_listed, names};
use hookrig_runner::backend::mock::MarkedScript;

/// The languages whose lines can be measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScriptLanguage {
    Shell,
    Python,
    JavaScript,
}

/// One script of a handler.
pub struct ParsedScript {
    /// With a placeholder. Empty for the handler's command.
    pub path: String,
    pub text: Arc<str>,
    pub language: ScriptLanguage,
    /// In the order of the text.
    pub statements: Vec<MeasuredStatement>,
    /// Its strings, globs and regular expressions, each after its offset.
    pub literals: Vec<(usize, TextPattern)>,
    /// For a shell script, the copy that notes which statements run.
    pub marked: Option<MarkedScript>,
}

/// A statement that either runs or does not.
pub struct MeasuredStatement {
    /// Its bytes, up to the first statement inside it.
    pub head: Range<usize>,
    pub line: usize,
    pub scope: StatementScope,
    /// In shell, the `&&` or `||` that it follows.
    pub operator: Option<&'static str>,
}

/// What a node of the tree lies in.
#[derive(Clone, Default)]
pub struct StatementScope {
    /// The innermost function that has a name.
    pub function: Option<String>,
    /// An `except` or a `catch`.
    pub handles_errors: bool,
    /// A shell substitution or a here-document, where no mark is put.
    pub is_opaque: bool,
}

impl ScriptLanguage {
    /// By the `#!` line, or else by the extension.
    pub fn of(path: &str, text: &str) -> Option<Self> {
        let first_line = text.lines().next().filter(|line| line.starts_with("#!"));
        let runs = |program: &str| first_line.is_some_and(|line| names(line, program));
        let extension = extension(Path::new(path));
        if extension == "py" || first_line.is_some_and(|line| line.contains("python")) {
            Some(Self::Python)
        } else if is_listed("js mjs cjs", &extension) || (runs("node") && extension.is_empty()) {
            Some(Self::JavaScript)
        } else {
            let is_shell = path.is_empty() || is_listed("sh bash", &extension);
            (is_shell || ["sh", "bash", "dash"].into_iter().any(runs)).then_some(Self::Shell)
        }
    }

    fn parse(self, text: &str) -> Option<Tree> {
        let grammar: Language = match self {
            Self::Shell => return hookrig_core::syntax::shell::syntax_tree(text).ok(),
            Self::Python => tree_sitter_python::LANGUAGE.into(),
            Self::JavaScript => tree_sitter_javascript::LANGUAGE.into(),
        };
        let mut parser = Parser::new();
        parser.set_language(&grammar).ok()?;
        parser.parse(text, None)
    }
}

impl ParsedScript {
    /// None if it is in another language, or is a shell script that cannot safely be marked.
    pub fn new(path: &str, text: &str) -> Option<Self> {
        let language = ScriptLanguage::of(path, text)?;
        let tree = language.parse(text)?;
        let mut script = Self {
            path: path.into(),
            text: text.into(),
            language,
            statements: Vec::new(),
            literals: Vec::new(),
            marked: None,
        };
        // Not by recursion, since generated code nests deeply.
        let mut waiting = vec![(tree.root_node(), StatementScope::default())];
        while let Some((node, scope)) = waiting.pop() {
            let scope = script.visit(node, scope);
            let mut cursor = node.walk();
            waiting.extend(
                node.named_children(&mut cursor)
                    .map(|child| (child, scope.clone())),
            );
        }
        script.put_in_order();
        if language == ScriptLanguage::Shell {
            script.marked = Some(shell::marked(&script)?);
        }
        Some(script)
    }

    /// Notes what a node holds, and returns the scope of its children.
    fn visit(&mut self, node: Node, scope: StatementScope) -> StatementScope {
        let literal = grammar::literal(self.language, node, &self.text);
        self.literals
            .extend(literal.map(|own| (node.start_byte(), own)));
        let inner = grammar::scope_inside(node, &self.text, scope);
        let statements = match self.language {
            ScriptLanguage::Shell if inner.is_opaque => Vec::new(),
            ScriptLanguage::Shell => shell::statements_in(node, &self.text),
            _ => Vec::from_iter(grammar::is_a_statement(node).then_some((node, None))),
        };
        self.statements.extend(
            statements
                .into_iter()
                .map(|(node, operator)| MeasuredStatement {
                    head: node.byte_range(),
                    line: node.start_position().row + 1,
                    scope: inner.clone(),
                    operator,
                }),
        );
        inner
    }

    fn put_in_order(&mut self) {
        self.literals.sort_by_key(|(offset, _)| *offset);
        self.statements
            .sort_by_key(|statement| statement.head.start);
        self.statements
            .dedup_by_key(|statement| statement.head.start);
        let mut next = self.text.len();
        for statement in self.statements.iter_mut().rev() {
            statement.head.end = statement.head.end.min(next);
            next = statement.head.start;
        }
    }

    pub fn text_of(&self, statement: &MeasuredStatement) -> &str {
        self.text.get(statement.head.clone()).unwrap_or_default()
    }

    pub fn literals_in(&self, bytes: Range<usize>) -> impl Iterator<Item = &TextPattern> {
        let first = self
            .literals
            .partition_point(|(offset, _)| *offset < bytes.start);
        let inside = self.literals[first..]
            .iter()
            .take_while(move |(offset, _)| *offset < bytes.end);
        inside.map(|(_, literal)| literal)
    }
}
