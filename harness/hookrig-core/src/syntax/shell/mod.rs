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

pub fn parse(source: &str) -> Result<Script, Unparsed> {
    let tree = grammar::tree(source)?;
    build::Builder::new(source).script([tree.root_node()])
}
