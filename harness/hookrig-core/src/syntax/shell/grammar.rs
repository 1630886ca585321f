//! Runs the tree-sitter grammar on a budget of work, so that no input can hang or crash it.

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;

use tree_sitter::{ParseOptions, ParseState, Parser, Tree};

use super::Unparsed;
use crate::limits;

/// The lexer is fed in small pieces, so that counting them measures how often it backs up.
const CHUNK: usize = 256;
/// Pieces read plus progress reports, which come once in a hundred parser operations.
const BUDGET: usize = 100_000;

thread_local! {
/// The last text that was parsed. One command is parsed for the rules, and again for its effects.
static LAST: RefCell<Option<(String, Tree)>> = const { RefCell::new(None) };
}

pub fn tree(source: &str) -> Result<Tree, Unparsed> {
    LAST.with_borrow_mut(|last| match last {
        Some((text, tree)) if text == source => Ok(tree.clone()),
        _ => parse(source).inspect(|tree| *last = Some((source.into(), tree.clone()))),
    })
}

fn parse(source: &str) -> Result<Tree, Unparsed> {
    if source.len() > limits::COMMAND_BYTES {
        return Err(Unparsed::Limit);
    }
    // The grammar's scanner indexes a C table by code point, past its end for a large one. No
    // character beyond ASCII is syntax, so a plain one can stand in for each byte.
    let mut ascii: Vec<u8> = source
        .bytes()
        .map(|byte| if byte.is_ascii() { byte } else { b':' })
        .collect();
    hide_false_ends(source, &mut ascii);
    let work = Cell::new(0);
    let exhausted = || {
        work.set(work.get() + 1);
        work.get() > BUDGET
    };
    let mut read = |offset: usize, _| match ascii.get(offset..) {
        Some(rest) if !exhausted() => &rest[..rest.len().min(CHUNK)],
        _ => &[][..],
    };
    let mut progress = |_: &ParseState| {
        if exhausted() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };

    let mut parser = Parser::new();
    parser
        .set_language(&tree_sitter_bash::LANGUAGE.into())
        .map_err(|_| Unparsed::Syntax)?;
    match parser.parse_with_options(
        &mut read,
        None,
        Some(ParseOptions::new().progress_callback(&mut progress)),
    ) {
        Some(_) if exhausted() => Err(Unparsed::Limit),
        Some(tree) if tree.root_node().has_error() => Err(Unparsed::Syntax),
        tree => tree.ok_or(Unparsed::Limit),
    }
}

/// The grammar ends a here-document at any line that starts like its delimiter, such as
/// `JSON.parse(…)` under `<<JS`. This changes the first letter of those lines in what it reads.
fn hide_false_ends(source: &str, read: &mut [u8]) {
    let mut delimiter = None;
    let mut false_ends = Vec::new();
    let mut line_end = 0;
    for line in source.split_inclusive('\n') {
        line_end += line.len();
        match delimiter {
            None => delimiter = heredoc_delimiter(line),
            // Only now is it sure that the `<<` began a here-document.
            Some(end) if line.trim_matches(['\t', '\n']) == end => {
                for at in false_ends.drain(..) {
                    read[at] = b'-';
                }
                delimiter = None;
            }
            Some(end) if line.trim_start().starts_with(end) => {
                false_ends.push(line_end - line.trim_start().len());
            }
            Some(_) => {}
        }
    }
}

fn heredoc_delimiter(line: &str) -> Option<&str> {
    let (_, after) = line.split_once("<<")?;
    let name = after.trim_start_matches(['-', ' ', '\'', '"', '\\']);
    name.split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
        .next()
        .filter(|name| !name.is_empty())
}
