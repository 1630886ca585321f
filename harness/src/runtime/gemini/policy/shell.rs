//! A shell command under the policy: the whole of it, and then each command inside it.

use serde_json::{Value, json};

use super::programs::{is_dangerous, is_known_safe};
use super::rule::{Entry, matching};
use crate::engine::rule::bash::{self, Command, Statement, Word};
use crate::engine::state::SessionState;
use crate::limits::NESTING;
use crate::settings::Behavior;

/// A decision, with the rule behind it and what else led to it.
pub type Decided<'a> = (Behavior, &'a Entry, Option<&'static str>);

pub fn decide<'a>(entries: &'a [Entry], input: &Value, state: &SessionState) -> Decided<'a> {
    check(entries, input, state, 0)
}

fn check<'a>(
    entries: &'a [Entry],
    input: &Value,
    state: &SessionState,
    depth: usize,
) -> Decided<'a> {
    let (entry, source) = (
        matching(entries, input),
        input["command"].as_str().unwrap_or_default(),
    );
    let (is_broad, is_yolo) = (entry.policy.pattern.is_none(), state.mode == "yolo");
    if entry.behavior == Behavior::Deny {
        return (Behavior::Deny, entry, None);
    }
    let Some(script) = bash::parse(source).ok().filter(|_| depth < NESTING) else {
        return (
            if is_yolo && is_broad {
                Behavior::Allow
            } else {
                Behavior::Deny
            },
            entry,
            Some("it does not parse"),
        );
    };
    let (statements, commands) = (script.walk(), script.commands());
    // Only a program that is the script's very first word is recognised, and all later words count as its arguments.
    let leads = script
        .statements
        .first()
        .and_then(Statement::command)
        .is_some_and(|first| first.assignments.is_empty());
    let is_recognised = is_broad && depth == 0 && leads;
    let argv: Vec<_> = commands
        .iter()
        .filter(|_| is_recognised)
        .flat_map(|command| &command.words)
        .map(Word::text)
        .collect();
    let argv: Vec<_> = argv.iter().map(String::as_str).collect();
    let allows_redirects =
        entry.policy.allows_redirects || (is_broad && (is_yolo || state.mode == "auto_edit"));
    let allows_substitutions = entry.policy.allows_substitutions || (is_broad && is_yolo);
    let objection = if !allows_redirects
        && statements
            .iter()
            .any(|statement| !statement.redirects().is_empty())
    {
        Some("it has a redirect")
    } else if !allows_substitutions
        && statements
            .iter()
            .flat_map(|statement| statement.words())
            .flat_map(Word::scripts)
            .any(|inner| !inner.statements.is_empty())
    {
        Some("it has a substitution")
    } else {
        (!is_yolo && is_dangerous(&argv)).then_some("it is a dangerous command")
    };
    let is_safe = commands.len() == 1 && is_known_safe(&argv, &state.layout.project);
    let own = if objection.is_some() {
        Behavior::Ask
    } else if is_safe {
        Behavior::Allow
    } else {
        entry.behavior
    };

    let inner = commands
        .iter()
        .flat_map(|command| [Some(command.text()), shell_argument(command)])
        .flatten();
    let inner = inner
        .filter(|text| !text.is_empty() && text != source)
        .map(|text| check(entries, &json!({"command": text}), state, depth + 1));
    let inner = inner.reduce(|a, b| if b.0 > a.0 { b } else { a });
    match inner {
        // Commands that each have a rule of their own need none for the whole.
        Some(inner)
            if inner.0 > own || (own == Behavior::Ask && is_broad && objection.is_none()) =>
        {
            inner
        }
        _ => (own, entry, objection),
    }
}

/// What `sh -c` is given to run.
fn shell_argument(command: &Command) -> Option<String> {
    let [shell, flag, script, ..] = &command.words[..] else {
        return None;
    };
    (["sh", "bash", "zsh"].contains(&shell.raw.rsplit('/').next()?) && flag.raw == "-c")
        .then(|| script.text())
}
