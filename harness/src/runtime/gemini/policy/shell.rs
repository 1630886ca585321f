//! A shell command under the policy: the whole of it, and then each command inside it.

use serde_json::{Value, json};

use super::rule::{Entry, matching};
use crate::engine::rule::bash::{self, Command, Word};
use crate::limits::NESTING;
use crate::settings::Behavior;

/// An ask rule for the whole shell lets these through.
const SAFE: &str = "cat cd cut echo expr false grep head id ls nl paste pwd rev seq stat tail tr true uname uniq wc which whoami numfmt tac";

/// A decision, with the rule behind it and what else led to it.
pub type Decided<'a> = (Behavior, &'a Entry, Option<&'static str>);

pub fn decide<'a>(entries: &'a [Entry], input: &Value, is_yolo: bool) -> Decided<'a> {
    check(entries, input, is_yolo, 0)
}

fn check<'a>(entries: &'a [Entry], input: &Value, is_yolo: bool, depth: usize) -> Decided<'a> {
    let (entry, source) = (matching(entries, input), input["command"].as_str().unwrap_or_default());
    let is_broad = entry.policy.pattern.is_none();
    if entry.behavior == Behavior::Deny {
        return (Behavior::Deny, entry, None);
    }
    let Some(script) = bash::parse(source).ok().filter(|_| depth < NESTING) else {
        return (if is_yolo && is_broad { Behavior::Allow } else { Behavior::Deny }, entry, Some("it does not parse"));
    };
    let (statements, commands) = (script.walk(), script.commands());
    let argv: Vec<_> = commands.first().into_iter().flat_map(|command| &command.words).map(Word::text).collect();
    let objection = if !entry.policy.allows_redirects
        && !is_yolo
        && statements.iter().any(|statement| !statement.redirects().is_empty())
    {
        Some("it has a redirect")
    } else if !entry.policy.allows_substitutions
        && !is_yolo
        && statements
            .iter()
            .flat_map(|statement| statement.words())
            .flat_map(Word::scripts)
            .any(|inner| !inner.statements.is_empty())
    {
        Some("it has a substitution")
    } else {
        (is_broad && depth == 0 && !is_yolo && is_dangerous(&argv)).then_some("it is a dangerous command")
    };
    let is_safe = is_broad && depth == 0 && commands.len() == 1 && is_known_safe(&argv);
    let own = if objection.is_some() {
        Behavior::Ask
    } else if is_safe {
        Behavior::Allow
    } else {
        entry.behavior
    };

    let inner = commands.iter().flat_map(|command| [Some(command.text()), shell_argument(command)]).flatten();
    let inner = inner
        .filter(|text| !text.is_empty() && text != source)
        .map(|text| check(entries, &json!({"command": text}), is_yolo, depth + 1));
    let inner = inner.reduce(|a, b| if b.0 > a.0 { b } else { a });
    match inner {
        // Commands that each have a rule of their own need none for the whole.
        Some(inner) if inner.0 > own || (own == Behavior::Ask && is_broad && objection.is_none()) => inner,
        _ => (own, entry, objection),
    }
}

/// What `sh -c` is given to run.
fn shell_argument(command: &Command) -> Option<String> {
    let [shell, flag, script, ..] = &command.words[..] else { return None };
    (["sh", "bash", "zsh"].contains(&shell.raw.rsplit('/').next()?) && flag.raw == "-c").then(|| script.text())
}

fn is_dangerous(argv: &[String]) -> bool {
    match argv.iter().map(String::as_str).skip_while(|word| *word == "sudo").collect::<Vec<_>>()[..] {
        ["rm", "-f" | "-rf" | "-fr", ..] | ["git", "-c", ..] => true,
        ["ln", ref rest @ ..] => rest.iter().any(|word| word.starts_with('-') && word.contains('s')),
        ["find", ref rest @ ..] => rest
            .iter()
            .any(|word| ["-exec", "-ok", "-delete", "-fls", "-fprint"].iter().any(|action| word.starts_with(action))),
        _ => false,
    }
}

fn is_known_safe(argv: &[String]) -> bool {
    match argv.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        _ if argv.iter().any(|word| word.contains('$') || word.starts_with(['/', '~']) || word.starts_with("..")) => {
            false
        }
        ["git", "status" | "log" | "diff" | "show", ..] | ["git", "branch"] => true,
        ["find" | "rg", ..] => !is_dangerous(argv),
        [program, ..] => SAFE.split(' ').any(|safe| safe == program),
        [] => false,
    }
}
