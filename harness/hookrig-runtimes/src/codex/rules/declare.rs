//! The functions that a rule file calls, and what makes Codex refuse such a call.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::{Prefix, StopCause, error};
use crate::shared::words::program_name;
use hookrig_core::settings::Behavior;
use hookrig_core::syntax;
use hookrig_core::text::is_listed;

/// The arguments of a call, each with its keyword if it has one.
pub type CallArguments<'a> = Vec<(Option<&'a str>, Value)>;

/// What a rule file has declared so far.
#[derive(Default)]
pub struct Declared {
    /// The prefix rules, each with its line number.
    pub rules: Vec<(usize, Behavior, Prefix)>,
    /// A program's name, and the paths that count as that program.
    pub host_executables: Vec<(String, Vec<String>)>,
}

/// A word of a pattern, which may have alternatives, or an example, which may be split into words.
#[derive(Deserialize)]
#[serde(untagged)]
enum OneOrSeveral {
    One(String),
    Several(Vec<String>),
}

impl Declared {
    /// Runs a call to one of Codex's built-in functions.
    pub fn call(
        &mut self,
        name: &str,
        arguments: CallArguments,
        line: usize,
    ) -> Result<(), StopCause> {
        match name {
            "prefix_rule" => {
                let parameters = ["pattern", "decision", "match", "not_match", "justification"];
                let given = bind(name, &parameters, arguments)?;
                self.rules.push((line, behavior(&given)?, prefix(&given)?));
            }
            "host_executable" => {
                let given = bind(name, &["name", "paths"], arguments)?;
                let program = required(&given, "name", "a string")?;
                let paths: Vec<String> = required(&given, "paths", "a list of strings")?;
                if paths.iter().any(|path| !path.starts_with('/')) {
                    return error("the paths of host_executable must be absolute");
                }
                self.host_executables.push((program, paths));
            }
            // A network rule affects connections, and no tool call.
            "network_rule" => {
                let parameters = ["host", "protocol", "decision", "justification"];
                check_network_rule(&bind(name, &parameters, arguments)?)?;
            }
            _ => return error(format!("`{name}` is not defined")),
        }
        Ok(())
    }
}

/// Assigns each argument to the name of its parameter.
pub fn bind(
    function: &str,
    parameters: &[&str],
    arguments: CallArguments,
) -> Result<Map<String, Value>, StopCause> {
    let mut bound = Map::new();
    for (index, (keyword, value)) in arguments.into_iter().enumerate() {
        let Some(name) = keyword.or(parameters.get(index).copied()) else {
            return error(format!("{function} has too many arguments"));
        };
        if !parameters.contains(&name) {
            return error(format!("{function} has no argument `{name}`"));
        }
        if bound.insert(name.into(), value).is_some() {
            return error(format!("`{name}` is given twice"));
        }
    }
    Ok(bound)
}

/// Reads an optional argument. Starlark's `None` does not count as leaving it out.
fn optional<'a, T: Deserialize<'a>>(
    given: &'a Map<String, Value>,
    name: &str,
    wanted: &str,
) -> Result<Option<T>, StopCause> {
    match given.get(name).map(T::deserialize).transpose() {
        Ok(value) => Ok(value),
        Err(_) => error(format!("`{name}` must be {wanted}")),
    }
}

fn required<'a, T: Deserialize<'a>>(
    given: &'a Map<String, Value>,
    name: &str,
    wanted: &str,
) -> Result<T, StopCause> {
    match optional(given, name, wanted)? {
        Some(value) => Ok(value),
        None => error(format!("`{name}` is missing")),
    }
}

fn behavior(given: &Map<String, Value>) -> Result<Behavior, StopCause> {
    match optional(given, "decision", "a string")? {
        None | Some("allow") => Ok(Behavior::Allow),
        Some("prompt") => Ok(Behavior::Ask),
        Some("forbidden") => Ok(Behavior::Deny),
        Some(other) => error(format!(
            "the decision {other:?} is none of allow, prompt and forbidden"
        )),
    }
}

fn check_network_rule(given: &Map<String, Value>) -> Result<(), StopCause> {
    const PROTOCOLS: &str = "http https https_connect http-connect socks5_tcp socks5_udp";
    let host = required::<&str>(given, "host", "a string")?.trim();
    if host.is_empty() || host.contains(['*', '/', '?', '#', ' ']) {
        return error(format!("the host {host:?} is not one plain host name"));
    }
    let protocol = required(given, "protocol", "a string")?;
    if !is_listed(PROTOCOLS, protocol) {
        return error(format!("the protocol {protocol:?} is none of: {PROTOCOLS}"));
    }
    match required(given, "decision", "a string")? {
        "deny" => Ok(()),
        _ => behavior(given).map(drop),
    }
}

fn prefix(given: &Map<String, Value>) -> Result<Prefix, StopCause> {
    let mut prefix = Prefix {
        pattern: Vec::new(),
        justification: optional(given, "justification", "a string")?,
    };
    for word in required::<Vec<_>>(given, "pattern", "a list of words")? {
        prefix.pattern.push(match word {
            OneOrSeveral::One(word) => vec![word],
            OneOrSeveral::Several(choices) => choices,
        });
    }
    if prefix.pattern.is_empty() || prefix.pattern.iter().any(Vec::is_empty) {
        return error("a pattern, or a list in it, is empty");
    }
    if let Some(justification) = &prefix.justification
        && justification.trim().is_empty()
    {
        return error("a justification is blank");
    }
    check_examples(&prefix, given, "match", true)?;
    check_examples(&prefix, given, "not_match", false)?;
    Ok(prefix)
}

fn check_examples(
    prefix: &Prefix,
    given: &Map<String, Value>,
    name: &str,
    should_match: bool,
) -> Result<(), StopCause> {
    for example in optional::<Vec<_>>(given, name, "a list")?.unwrap_or_default() {
        let mut words = match example {
            OneOrSeveral::One(line) if has_open_quote(&line) => {
                return error(format!("the example `{line}` has an open quote"));
            }
            OneOrSeveral::One(line) => split(&line),
            OneOrSeveral::Several(words) => words,
        };
        let Some(program) = words.first() else {
            return error(format!("an example under `{name}` is empty"));
        };
        let name_alone = program_name(program).to_owned();
        let shown = words.join(" ");
        let matches_as_written = prefix.matches(&words);
        words[0] = name_alone;
        if (matches_as_written || prefix.matches(&words)) != should_match {
            return error(format!("the example `{shown}` under `{name}` fails"));
        }
    }
    Ok(())
}

/// Splits an example into words at spaces and quotes. Shell operators have no meaning in it.
fn split(line: &str) -> Vec<String> {
    if line.contains(['\'', '"', '\\'])
        && let Ok(script) = syntax::shell::parse(line)
        && let Some(command) = script.commands().first()
    {
        return command.words.iter().map(|word| word.text()).collect();
    }
    line.split_whitespace().map(String::from).collect()
}

fn has_open_quote(line: &str) -> bool {
    let mut open = None;
    let mut characters = line.chars();
    while let Some(next) = characters.next() {
        match (open, next) {
            (None | Some('"'), '\\') => {
                characters.next();
            }
            (None, '"' | '\'') => open = Some(next),
            (Some(quote), _) if quote == next => open = None,
            _ => {}
        }
    }
    open.is_some()
}
