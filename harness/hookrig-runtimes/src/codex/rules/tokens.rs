//! The text of a rule file, which is Starlark, as logical lines of tokens.
//!
//! The `starlark_syntax` crate would replace only this scanner, and not the evaluator. Through
//! `pagable`, `allocative` and `lsp-types` it brings in some 40 direct dependencies, among them blake3
//! and several macro crates, which every `cargo install` would have to compile.

use std::iter::Peekable;
use std::str::Chars;

use super::{Stop, StopCause, error};
use hookrig_core::limits::NESTING;

const NO_TABS: &str = "tabs are not allowed, so use spaces";

/// A token of Starlark.
#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    /// A name, a keyword or a number.
    Word(String),
    Text(String),
    Mark(char),
}

/// A logical line, which is one statement. Inside brackets it continues over several lines of the
/// file.
#[derive(Debug, Default)]
pub struct LogicalLine {
    pub number: usize,
    pub indent: usize,
    pub tokens: Vec<Token>,
}

struct Scanner<'a> {
    rest: Peekable<Chars<'a>>,
    /// The number of the file's line that is being read.
    number: usize,
}

pub fn lines(text: &str) -> Result<Vec<LogicalLine>, Stop> {
    let mut scanner = Scanner {
        rest: text.chars().peekable(),
        number: 1,
    };
    let mut lines = Vec::new();
    while scanner.rest.peek().is_some() {
        let mut line = LogicalLine {
            number: scanner.number,
            ..LogicalLine::default()
        };
        let mut has_tab = false;
        while let Some(space) = scanner.rest.next_if(|c| matches!(c, ' ' | '\t')) {
            line.indent += 1;
            has_tab |= space == '\t';
        }
        // Observed: a tab is accepted only in a comment, before a comment, or on an otherwise empty
        // line.
        if has_tab && !matches!(scanner.rest.peek(), None | Some('#' | '\r' | '\n')) {
            return Err(Stop {
                line: line.number,
                cause: StopCause::Error(NO_TABS.into()),
            });
        }
        line.tokens = scanner.statement().map_err(|cause| Stop {
            line: line.number,
            cause,
        })?;
        if !line.tokens.is_empty() {
            lines.push(line);
        }
    }
    Ok(lines)
}

impl Scanner<'_> {
    fn next(&mut self) -> Option<char> {
        let next = self.rest.next()?;
        if next == '\n' {
            self.number += 1;
        }
        Some(next)
    }

    fn statement(&mut self) -> Result<Vec<Token>, StopCause> {
        let mut tokens = Vec::new();
        let mut depth = 0;
        while let Some(next) = self.next() {
            match next {
                '\n' if depth == 0 => break,
                ' ' | '\r' | '\n' => {}
                '\t' => return error(NO_TABS),
                '#' => while self.rest.next_if(|c| *c != '\n').is_some() {},
                '\\' => self.continuation()?,
                '"' | '\'' => tokens.push(Token::Text(self.string(next, false)?)),
                '(' | '[' | '{' if depth == NESTING => {
                    let what = format!("nesting past {NESTING} levels");
                    return Err(StopCause::NotSimulated(what));
                }
                '(' | '[' | '{' => {
                    depth += 1;
                    tokens.push(Token::Mark(next));
                }
                ')' | ']' | '}' if depth == 0 => return error(format!("`{next}` closes nothing")),
                ')' | ']' | '}' => {
                    depth -= 1;
                    tokens.push(Token::Mark(next));
                }
                _ if is_in_a_word(next) => tokens.push(self.word(next)?),
                '\u{feff}' => return error("it has a byte order mark"),
                _ if next.is_ascii_punctuation() => tokens.push(Token::Mark(next)),
                _ => return error(format!("{next:?} has no meaning outside a string")),
            }
        }
        if depth > 0 {
            return error("a bracket is never closed");
        }
        Ok(tokens)
    }

    fn continuation(&mut self) -> Result<(), StopCause> {
        self.rest.next_if_eq(&'\r');
        match self.next() {
            Some('\n') => Ok(()),
            _ => error("a backslash stands outside a string"),
        }
    }

    fn word(&mut self, first: char) -> Result<Token, StopCause> {
        let mut word = String::from(first);
        while let Some(next) = self.rest.next_if(|c| is_in_a_word(*c)) {
            word.push(next);
        }
        if word != "r" && word != "f" {
            return Ok(Token::Word(word));
        }
        match self.rest.next_if(|c| matches!(c, '"' | '\'')) {
            Some(quote) if word == "r" => self.string(quote, true).map(Token::Text),
            Some(_) => Err(StopCause::NotSimulated("an f-string".into())),
            None => Ok(Token::Word(word)),
        }
    }

    /// Takes two more of this quote, if they come next.
    fn takes_two(&mut self, quote: char) -> bool {
        let found = self.rest.clone().take(2).eq([quote, quote]);
        if found {
            self.rest.nth(1);
        }
        found
    }

    fn string(&mut self, quote: char, is_raw: bool) -> Result<String, StopCause> {
        let is_triple = self.takes_two(quote);
        let mut text = String::new();
        loop {
            match self.next() {
                Some(next) if next == quote && (!is_triple || self.takes_two(quote)) => {
                    return Ok(text);
                }
                Some('\\') if is_raw => text.extend(['\\'].into_iter().chain(self.next())),
                Some('\\') => text += &self.escape()?,
                Some(next) if next != '\n' || is_triple => text.push(next),
                _ => return error("a string is never closed"),
            }
        }
    }

    fn escape(&mut self) -> Result<String, StopCause> {
        Ok(match self.next() {
            Some('\n') | None => String::new(),
            Some('n') => "\n".into(),
            Some('r') => "\r".into(),
            Some('t') => "\t".into(),
            Some('x') => self.code_point(2)?.into(),
            Some('u') => self.code_point(4)?.into(),
            Some(same @ ('\\' | '"' | '\'')) => same.into(),
            Some(other) => format!("\\{other}"),
        })
    }

    fn code_point(&mut self, digits: usize) -> Result<char, StopCause> {
        let digits: String = self.rest.by_ref().take(digits).collect();
        let code = u32::from_str_radix(&digits, 16).ok();
        match code.and_then(char::from_u32) {
            Some(character) => Ok(character),
            None => error("a string has a broken escape"),
        }
    }
}

fn is_in_a_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}
