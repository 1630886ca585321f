//! Shell commands, parsed. What a runtime makes of them is its own business.

mod build;
mod grammar;
mod script;
#[cfg(test)]
mod tests;
mod word;

pub use script::{
    Assignment, Command, Compound, Construct, Form, Join, Redirect, Script, Statement,
};
pub use word::{Part, Piece, Quoting, Word};

/// Why a command has no parse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unparsed {
    Syntax,
    /// Past `limits::COMMAND_BYTES` or `limits::NESTING`, or it would keep the parser busy too long.
    Limit,
}

/// The bytes of each command at the top level. A list, a loop or a command with its here-document counts as one.
pub fn top_level(source: &str) -> Result<Vec<std::ops::Range<usize>>, Unparsed> {
    let tree = grammar::tree(source)?;
    let mut cursor = tree.walk();
    let nodes = tree.root_node().named_children(&mut cursor);
    let commands = nodes.filter(|node| node.kind() != "comment");
    Ok(commands.map(|node| node.byte_range()).collect())
}

/// The grammar's own tree, for a caller that needs positions.
pub fn syntax_tree(source: &str) -> Result<tree_sitter::Tree, Unparsed> {
    grammar::tree(source)
}

pub fn parse(source: &str) -> Result<Script, Unparsed> {
    let tree = grammar::tree(source)?;
    build::Builder::new(source).script([tree.root_node()])
}
