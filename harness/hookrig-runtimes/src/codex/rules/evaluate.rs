//! Running a rule file: the part of Starlark that has strings, lists, `+`, variables, `for` and
//! `def`.
//!
//! Anything else is either an error in any Starlark, or is reported as not simulated.

use std::collections::BTreeMap;

use serde_json::Value;

use super::declare::{CallArguments, Declared};
use super::tokens::{LogicalLine, Token};
use super::{Stop, StopCause, error};
use hookrig_core::limits::{NESTING, RULE_FILE_WORK};
use hookrig_core::text::is_listed;

/// The keywords and built-in functions of Starlark that are not simulated.
const OTHER_WORDS: &str = "if elif else and or not in for lambda load return pass break continue \
    abs all any bool chr dict dir enumerate fail float getattr hasattr hash int len list max min \
    ord print range repr reversed sorted str struct tuple type zip";

#[derive(Clone)]
struct Function<'a> {
    parameters: Vec<&'a str>,
    body: &'a [LogicalLine],
}

struct Interpreter<'a> {
    declared: &'a mut Declared,
    variables: BTreeMap<String, Value>,
    functions: BTreeMap<&'a str, Function<'a>>,
    /// The remaining tokens of the current statement.
    rest: &'a [Token],
    line: usize,
    depth: usize,
    work: usize,
}

pub fn run(lines: &[LogicalLine], declared: &mut Declared) -> Result<(), Stop> {
    let mut machine = Interpreter {
        declared,
        variables: BTreeMap::new(),
        functions: BTreeMap::new(),
        rest: &[],
        line: 1,
        depth: 0,
        work: 0,
    };
    machine.block(lines, 0).map_err(|cause| Stop {
        line: machine.line,
        cause,
    })
}

fn not_simulated<T>(what: impl Into<String>) -> Result<T, StopCause> {
    Err(StopCause::NotSimulated(what.into()))
}

impl<'a> Interpreter<'a> {
    fn block(&mut self, mut lines: &'a [LogicalLine], indent: usize) -> Result<(), StopCause> {
        while let [line, following @ ..] = lines {
            self.line = line.number;
            self.rest = &line.tokens;
            if line.indent != indent {
                return error("this line is indented wrongly");
            }
            let mut inner = 0;
            if line.tokens.last() == Some(&Token::Mark(':')) {
                let deeper = following.iter().take_while(|next| next.indent > indent);
                inner = deeper.count();
            }
            self.statement(&following[..inner])?;
            lines = &following[inner..];
        }
        Ok(())
    }

    /// Runs the lines under a `for` or a `def`, and comes back to the statement that led there.
    fn body(&mut self, lines: &'a [LogicalLine]) -> Result<(), StopCause> {
        let Some(first) = lines.first() else {
            return error("a block is empty");
        };
        if self.depth == NESTING {
            return not_simulated(format!("nesting past {NESTING} levels"));
        }
        let rest = self.rest;
        let line = self.line;
        self.depth += 1;
        self.block(lines, first.indent)?;
        self.depth -= 1;
        self.rest = rest;
        self.line = line;
        Ok(())
    }

    fn statement(&mut self, body: &'a [LogicalLine]) -> Result<(), StopCause> {
        match self.rest {
            [Token::Word(word), rest @ ..] if word == "for" => self.repeat(rest, body),
            [Token::Word(word), rest @ ..] if word == "def" => self.define(rest, body),
            _ => self.simple_statements(),
        }
    }

    fn simple_statements(&mut self) -> Result<(), StopCause> {
        while !self.rest.is_empty() {
            let name = self.take_assigned_name();
            let value = self.expression()?;
            if let Some(name) = name {
                self.variables.insert(name.into(), value);
            }
            if !self.rest.is_empty() && !self.takes(';') {
                return self.unexpected();
            }
        }
        Ok(())
    }

    fn repeat(&mut self, header: &'a [Token], body: &'a [LogicalLine]) -> Result<(), StopCause> {
        let [Token::Word(name), Token::Word(_), rest @ ..] = header else {
            return not_simulated("this form of `for`");
        };
        self.rest = rest;
        let (Value::Array(items), [Token::Mark(':')]) = (self.expression()?, self.rest) else {
            return not_simulated("this form of `for`");
        };
        for item in items {
            self.variables.insert(name.clone(), item);
            self.body(body)?;
        }
        Ok(())
    }

    fn define(&mut self, header: &'a [Token], body: &'a [LogicalLine]) -> Result<(), StopCause> {
        use Token::{Mark, Word};
        let [Word(name), Mark('('), list @ .., Mark(')'), Mark(':')] = header else {
            return not_simulated("this form of `def`");
        };
        let mut parameters = Vec::new();
        for token in list {
            match token {
                Word(parameter) => parameters.push(parameter.as_str()),
                Mark(',') => {}
                _ => return not_simulated("a parameter that is more than a name"),
            }
        }
        self.functions.insert(name, Function { parameters, body });
        Ok(())
    }

    fn takes(&mut self, mark: char) -> bool {
        let found = self.rest.first() == Some(&Token::Mark(mark));
        if found {
            self.rest = &self.rest[1..];
        }
        found
    }

    /// Takes `name =`, if that comes next.
    fn take_assigned_name(&mut self) -> Option<&'a str> {
        let [Token::Word(name), Token::Mark('='), rest @ ..] = self.rest else {
            return None;
        };
        self.rest = rest;
        Some(name)
    }

    fn unexpected<T>(&self) -> Result<T, StopCause> {
        match self.rest.first() {
            Some(Token::Word(word)) if is_listed(OTHER_WORDS, word) => {
                not_simulated(format!("`{word}`"))
            }
            Some(Token::Mark(mark)) if "{[(.%*-+=!<>|".contains(*mark) => {
                not_simulated(format!("`{mark}` in this place"))
            }
            Some(Token::Mark(mark)) => error(format!("`{mark}` is out of place")),
            Some(_) => error("a comma or an operator is missing"),
            None => error("a statement ends too early"),
        }
    }

    /// Counts work against a limit, since loops and `+` can make a short file slow to run.
    fn spend(&mut self, work: usize) -> Result<(), StopCause> {
        self.work += work;
        if self.work > RULE_FILE_WORK {
            return not_simulated("a program this long to run");
        }
        Ok(())
    }

    fn expression(&mut self) -> Result<Value, StopCause> {
        let mut sum = self.operand()?;
        while self.takes('+') {
            match (&mut sum, self.operand()?) {
                (Value::String(text), Value::String(more)) => *text += &more,
                (Value::Array(items), Value::Array(more)) => items.extend(more),
                _ => return error("`+` joins two strings, or two lists"),
            }
        }
        Ok(sum)
    }

    fn operand(&mut self) -> Result<Value, StopCause> {
        self.spend(1)?;
        match self.rest {
            [Token::Text(text), rest @ ..] => {
                self.rest = rest;
                self.spend(text.len())?;
                Ok(text.as_str().into())
            }
            [Token::Word(word), ..] if is_listed(OTHER_WORDS, word) => self.unexpected(),
            [Token::Word(name), Token::Mark('('), rest @ ..] => {
                self.rest = rest;
                self.call(name)
            }
            [Token::Word(name), rest @ ..] => {
                self.rest = rest;
                self.variable(name)
            }
            [Token::Mark('['), rest @ ..] => {
                self.rest = rest;
                self.list()
            }
            [Token::Mark('('), rest @ ..] => {
                self.rest = rest;
                self.in_parentheses()
            }
            _ => self.unexpected(),
        }
    }

    fn variable(&mut self, name: &str) -> Result<Value, StopCause> {
        let value = match (self.variables.get(name), name) {
            (Some(value), _) => value.clone(),
            (None, "None") => Value::Null,
            (None, "True" | "False") => Value::Bool(name == "True"),
            (None, _) => match name.parse::<u64>() {
                Ok(number) => number.into(),
                // A comprehension names its variable only after using it.
                Err(_) if self.rest.contains(&Token::Word("for".into())) => {
                    return not_simulated("a comprehension");
                }
                Err(_) => return error(format!("`{name}` is not defined")),
            },
        };
        self.spend(value.to_string().len())?;
        Ok(value)
    }

    fn in_parentheses(&mut self) -> Result<Value, StopCause> {
        let value = self.expression()?;
        if self.takes(')') {
            return Ok(value);
        }
        match self.rest.first() {
            Some(Token::Mark(',')) => not_simulated("a tuple"),
            _ => self.unexpected(),
        }
    }

    /// Whether another item comes before the closing bracket. Consumes the comma or the bracket.
    fn has_item(&mut self, closing: char, is_first: bool) -> Result<bool, StopCause> {
        let is_separated = is_first || self.takes(',');
        if self.takes(closing) {
            return Ok(false);
        }
        if !is_separated {
            return self.unexpected();
        }
        Ok(true)
    }

    fn list(&mut self) -> Result<Value, StopCause> {
        let mut items = Vec::new();
        while self.has_item(']', items.is_empty())? {
            items.push(self.expression()?);
        }
        Ok(Value::Array(items))
    }

    fn call(&mut self, name: &str) -> Result<Value, StopCause> {
        let mut arguments = CallArguments::new();
        while self.has_item(')', arguments.is_empty())? {
            let keyword = self.take_assigned_name();
            arguments.push((keyword, self.expression()?));
        }
        let Some(function) = self.functions.get(name).cloned() else {
            self.declared.call(name, arguments, self.line)?;
            return Ok(Value::Null);
        };
        let outer = self.variables.clone();
        self.spend(outer.len())?;
        let bound = super::declare::bind(name, &function.parameters, arguments)?;
        if bound.len() < function.parameters.len() {
            return error(format!("{name} lacks an argument"));
        }
        self.variables.extend(bound);
        self.body(function.body)?;
        self.variables = outer;
        Ok(Value::Null)
    }
}
