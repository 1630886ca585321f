//! What the nodes of the three grammars mean. Their kinds rarely clash, so one table serves all.

use tree_sitter::Node;

use super::script::{ScriptLanguage, StatementScope};
use crate::inspect::probe::TextPattern;
use hookrig_core::text::is_listed;

/// In Python and JavaScript. Definitions and imports are left out, since loading a file runs them all.
const STATEMENTS: &str = "expression_statement return_statement raise_statement throw_statement \
    if_statement elif_clause for_statement for_in_statement while_statement do_statement \
    with_statement switch_statement match_statement break_statement continue_statement \
    delete_statement assert_statement lexical_declaration variable_declaration";
const FUNCTIONS: &str =
    "function_definition function_declaration generator_function_declaration method_definition";
const OPAQUE: &str = "command_substitution process_substitution heredoc_redirect";

pub fn is_a_statement(node: Node) -> bool {
    let is_a_docstring = || {
        node.named_child(0)
            .is_some_and(|own| own.kind() == "string")
    };
    is_listed(STATEMENTS, node.kind())
        && !(node.kind() == "expression_statement" && is_a_docstring())
}

pub fn scope_inside(node: Node, text: &str, mut scope: StatementScope) -> StatementScope {
    let holds_a_function = || {
        let value = node.child_by_field_name("value");
        value.is_some_and(|own| is_listed("arrow_function function_expression", own.kind()))
    };
    match node.kind() {
        "except_clause" | "catch_clause" => scope.handles_errors = true,
        kind if is_listed(OPAQUE, kind) => scope.is_opaque = true,
        kind if is_listed(FUNCTIONS, kind)
            || (kind == "variable_declarator" && holds_a_function()) =>
        {
            let name = node.child_by_field_name("name");
            scope.function = name
                .and_then(|name| text.get(name.byte_range()))
                .map(String::from);
        }
        _ => {}
    }
    scope
}

/// The text or the pattern that a node spells out, if nothing in it is filled in as the script runs.
pub fn literal(language: ScriptLanguage, node: Node, text: &str) -> Option<TextPattern> {
    let source = text.get(node.byte_range())?;
    match (language, node.kind()) {
        (ScriptLanguage::Shell, _) => shell_literal(node, source),
        (_, "regex_pattern") => Some(TextPattern::Regex(source.into())),
        (_, "string") if !source.starts_with(['f', 'F']) => {
            let quoted = source.trim_start_matches(char::is_alphabetic);
            let quote = quoted.chars().next()?;
            Some(TextPattern::Text(quoted.trim_matches(quote).into()))
        }
        _ => None,
    }
}

fn shell_literal(node: Node, source: &str) -> Option<TextPattern> {
    let is_a_word = is_listed(
        "string raw_string word concatenation extglob_pattern regex",
        node.kind(),
    );
    if !is_a_word || source.contains("${") || source.starts_with(['$']) || source.starts_with("\"$")
    {
        return None;
    }
    let unquoted = || source.get(1..source.len() - 1).unwrap_or_default().into();
    let follows = |operator| {
        node.prev_sibling()
            .is_some_and(|own| own.kind() == operator)
    };
    match (node.parent()?.kind(), node.kind()) {
        ("binary_expression", "string" | "raw_string") => Some(TextPattern::Text(unquoted())),
        ("binary_expression", _) if follows("=~") => Some(TextPattern::Regex(source.into())),
        ("case_item" | "binary_expression", _) => Some(TextPattern::Glob(source.into())),
        ("concatenation", _) => None,
        (_, "string" | "raw_string") => Some(TextPattern::Text(unquoted())),
        _ => None,
    }
}
