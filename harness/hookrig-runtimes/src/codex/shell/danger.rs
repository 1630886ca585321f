//! The one kind of command that Codex asks about by itself: `rm` with a force flag.

use super::plain::literal;
use crate::shared::words::program_name;
use hookrig_core::syntax::shell::{self, Command};

/// How many wrappers and shells Codex looks through. It asks about anything deeper.
const MAX_WRAPPERS: usize = 8;

/// Why Codex asks about this command, if it does.
pub fn danger(words: &[String]) -> Option<&'static str> {
    danger_within(words, 0)
}

fn danger_within(words: &[String], depth: usize) -> Option<&'static str> {
    if depth > MAX_WRAPPERS {
        return Some("the command is wrapped too deeply to be judged");
    }
    let (program, arguments) = words.split_first()?;
    match (program_name(program), arguments) {
        ("rm", _) if is_forced(arguments) => Some("it runs rm with a force flag"),
        // Observed: a flag of sudo is taken for its command, so `sudo -n rm -f` does not ask.
        ("sudo", _) => danger_within(arguments, depth + 1),
        ("env", _) => danger_within(after_variables(arguments), depth + 1),
        ("trap", [dashes, action, ..]) if dashes == "--" => danger_in_script(action, depth + 2),
        ("trap", [action, ..]) => danger_in_script(action, depth + 2),
        ("bash" | "sh" | "zsh", [flag, script]) if flag == "-c" || flag == "-lc" => {
            danger_in_script(script, depth + 1)
        }
        _ => None,
    }
}

fn is_forced(arguments: &[String]) -> bool {
    let mut options = arguments.iter().take_while(|argument| *argument != "--");
    options.any(|option| match option.strip_prefix("--") {
        Some(long) => long == "force",
        None => option.starts_with('-') && option.contains('f'),
    })
}

/// The command that `env` runs. Any flag but `-i` is taken for that command.
fn after_variables(arguments: &[String]) -> &[String] {
    for (index, argument) in arguments.iter().enumerate() {
        if argument == "--" {
            return &arguments[index + 1..];
        }
        let sets_a_variable = argument.contains('=') && !argument.starts_with(['-', '=']);
        if !sets_a_variable && argument != "-i" && argument != "--ignore-environment" {
            return &arguments[index..];
        }
    }
    &[]
}

fn danger_in_script(source: &str, depth: usize) -> Option<&'static str> {
    let script = shell::parse(source).ok()?;
    let mut commands = script.commands().into_iter();
    commands.find_map(|command| danger_within(&literal_words(command, source)?, depth))
}

/// The literal words of a command. None if its name is not literal.
fn literal_words(command: &Command, source: &str) -> Option<Vec<String>> {
    let mut written: Vec<_> = command.words.iter().map(|word| word.raw.as_str()).collect();
    // Observed: `rm > log -f x` does not ask. The words after a redirect count as its targets.
    if command.words_after_redirect {
        let counts: Vec<_> = (1..=written.len()).collect();
        let together =
            counts.partition_point(|count| source.contains(&written[..*count].join(" ")));
        written.truncate(together);
    }
    let (name, arguments) = written.split_first()?;
    let mut words = vec![literal(name)?];
    words.extend(arguments.iter().filter_map(|argument| literal(argument)));
    Some(words)
}
