//! Marking the statements of a shell script.
//!
//! dash cannot say which line it is on, and bash's trace goes to stderr, where it would become part of
//! the answer. So a mark is written before each statement, on the same line.

use std::sync::LazyLock;

use regex::Regex;
use tree_sitter::Node;

use super::script::ParsedScript;
use hookrig_core::text::is_listed;
use hookrig_runner::backend::mock::{MarkedScript, mark};

/// A script that prints each of its commands would print the marks too.
static TRACES_ITSELF: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^\s*(set|#!\S+) +-\w*x|xtrace|trap .* DEBUG").expect("a valid pattern")
});

/// What the last command left behind, and a mark cannot hand on.
const VOLATILE: [&str; 3] = ["PIPESTATUS", "$_ ", "$_\""];

/// The statements directly inside a node, each with the `&&` or `||` that it follows.
pub fn statements_in<'a>(node: Node<'a>, text: &str) -> Vec<(Node<'a>, Option<&'static str>)> {
    // The tokens after which a node's children are statements. `((` starts a compound statement too.
    let openers = match node.kind() {
        "program" => "",
        "compound_statement" => "{",
        "subshell" => "(",
        "do_group" => "do",
        "if_statement" | "elif_clause" => "then",
        "else_clause" => "else",
        "case_item" => ")",
        "list" => "&& ||",
        _ => return Vec::new(),
    };
    let mut statements = Vec::new();
    let mut is_open = openers.is_empty();
    let mut operator = None;
    let mut cursor = node.walk();
    for child in node.children(&mut cursor) {
        let kind = child.kind();
        let first_line = text[child.start_byte()..]
            .lines()
            .next()
            .unwrap_or_default();
        if !child.is_named() {
            is_open |= is_listed(openers, kind);
            operator = ["&&", "||"].into_iter().find(|own| *own == kind);
        } else if is_open
            && !is_listed("comment function_definition elif_clause else_clause", kind)
            && !VOLATILE.iter().any(|name| first_line.contains(name))
        {
            statements.push((child, operator));
        }
    }
    statements
}

/// None if marks would change what the script prints.
pub fn marked(script: &ParsedScript) -> Option<MarkedScript> {
    if TRACES_ITSELF.is_match(&script.text) {
        return None;
    }
    let mut marked = String::new();
    let mut copied = 0;
    for statement in &script.statements {
        let start = statement.head.start;
        marked += script.text.get(copied..start)?;
        // A mark may fail, in order to hand `$?` on. Before `&&` or `||`, `set -e` lets it.
        let joint = statement.operator.unwrap_or("&& :;");
        marked += &format!("{} {joint} ", mark(&script.path, start));
        copied = start;
    }
    Some(MarkedScript {
        path: script.path.clone(),
        original: script.text.clone(),
        marked: (marked + &script.text[copied..]).into(),
    })
}
