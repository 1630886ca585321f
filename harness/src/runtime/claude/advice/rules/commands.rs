//! Slips in the specifier of a `Bash(…)` rule.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use super::trial::Witness;
use super::{Cure, Slip};
use crate::engine::state::SessionState;
use crate::runtime::claude::permission::syntax;
use crate::settings::Behavior;
use crate::spec::clause;
use crate::text::is_listed;

/// The scripts of the project's `package.json`, and what its rules say of them.
#[derive(Default)]
pub struct Scripts {
    names: HashSet<String>,
    /// For `db`, a script such as `db:drop` that no rule names.
    unruled_in_family: HashMap<String, String>,
}

impl Scripts {
    pub fn of(state: &SessionState) -> Self {
        let text = state.disk.read(&state.layout.project.join("package.json"));
        let package: Value = serde_json::from_str(&text.unwrap_or_default()).unwrap_or_default();
        let Some(listed) = package["scripts"].as_object() else {
            return Self::default();
        };
        let rules = state.config.rules.iter();
        let specifiers = rules.filter_map(|rule| syntax::parse(&rule.text).specifier);
        let mut ruled = HashSet::new();
        for specifier in specifiers {
            let words = specifier.trim_end_matches(":*").split(' ');
            ruled.extend(words.map(String::from));
        }
        let mut scripts = Self::default();
        for name in listed.keys() {
            scripts.names.insert(name.clone());
            let Some((family, _)) = name.rsplit_once(':') else {
                continue;
            };
            if !ruled.contains(name) && !ruled.contains(&format!("{family}*")) {
                let unruled = scripts.unruled_in_family.entry(family.into());
                unruled.or_insert_with(|| name.clone());
            }
        }
        scripts
    }
}

pub fn slip(specifier: &str, behavior: Behavior, scripts: &Scripts) -> Option<Slip> {
    if let Some(command) = specifier
        .strip_prefix("command:")
        .filter(|rest| *rest != "*")
    {
        let cause = "a rule cannot name the `command` field";
        let cure = Cure::Likely(format!("Bash({})", command.trim()));
        return Some(of_pattern(cause, example(command.trim()), cure));
    }
    if let Some(slip) = expression(specifier).or_else(|| several_commands(specifier, behavior)) {
        return Some(slip);
    }
    match specifier.strip_suffix(":*") {
        Some(prefix) => before_the_mark(prefix).or_else(|| unfinished(prefix, behavior, scripts)),
        None => mark_in_the_middle(specifier).or_else(|| stray_space(specifier)),
    }
}

fn of_pattern(cause: &'static str, command: String, cure: Cure) -> Slip {
    Slip {
        clause: clause!("bash.pattern"),
        cause,
        witness: Some(Witness::new("Bash", command)),
        cure,
    }
}

/// The command that the author of a pattern had in mind.
fn example(pattern: &str) -> String {
    pattern
        .replace(" :*", " *")
        .replace(":*", " *")
        .replace('*', "x")
}

/// `git -C * push:*` and `git push :*`.
fn before_the_mark(prefix: &str) -> Option<Slip> {
    let command = example(&format!("{prefix}:*"));
    if prefix.contains('*') {
        // `rm -rf /*:*` and `ls *.md:*` can mean the shell's own star.
        let mut words = prefix.split(' ');
        let is_a_glob = words
            .next_back()
            .is_some_and(|last| last.len() > 1 && last.contains('*'));
        if is_a_glob && prefix.contains([' ']) && !words.any(|word| word.contains('*')) {
            return glob_before_the_mark(prefix);
        }
        let cause = "before `:*`, a star is a literal star";
        let pattern = format!(
            "Bash({}*)",
            prefix.trim_end_matches('*').replace(":*", " *")
        );
        return Some(of_pattern(cause, command, Cure::Likely(pattern)));
    }
    let trimmed = prefix.strip_suffix(' ')?.trim_end();
    let cause = "a space before `:*` keeps it from matching any command";
    let mended = format!("Bash({trimmed}:*)");
    // In `git push origin :*` the colon is the argument's own: it deletes a branch.
    let cure = if trimmed.starts_with("git push") {
        Cure::Likely(format!(
            "{mended}, or Bash({trimmed} :**) for an argument that starts with a colon"
        ))
    } else {
        Cure::Certain(mended)
    };
    Some(of_pattern(cause, command, cure))
}

/// `cat .env*:*`, which matches only a command that has that very star in it.
fn glob_before_the_mark(prefix: &str) -> Option<Slip> {
    if prefix.ends_with("/*") {
        return None;
    }
    let cure = Cure::Likely(format!("Bash({}*)", prefix.trim_end_matches('*')));
    let cause = "before `:*`, a star is a literal star";
    Some(of_pattern(cause, prefix.replace('*', "x"), cure))
}

/// A prefix that stops in the middle of an argument: `npm run db:*`, `dd if=:*`.
fn unfinished(prefix: &str, behavior: Behavior, scripts: &Scripts) -> Option<Slip> {
    let words: Vec<_> = prefix.split(' ').collect();
    let rest = script_of_family(&words, behavior, scripts).or_else(|| rest_of_argument(&words))?;
    let cause = "`:*` stands for further arguments, not for the rest of one";
    let pattern = if rest.starts_with(':') {
        format!("Bash({prefix}:**)")
    } else {
        format!("Bash({prefix}*)")
    };
    Some(of_pattern(
        cause,
        format!("{prefix}{rest}"),
        Cure::Likely(pattern),
    ))
}

/// `:drop`, after `npm run db` in a project that has the script `db:drop`.
fn script_of_family(words: &[&str], behavior: Behavior, scripts: &Scripts) -> Option<String> {
    let ([runner, "run", family] | [runner, family]) = words else {
        return None;
    };
    if !is_listed("npm pnpm yarn bun", runner) || (*runner == "npm" && words.len() == 2) {
        return None;
    }
    // To allow `test` and not `test:e2e` can be meant. To stop only `db` leaves a hole.
    if behavior == Behavior::Allow && (scripts.names.contains(*family) || words.len() == 2) {
        return None;
    }
    let script = scripts.unruled_in_family.get(*family)?;
    Some(script[family.len()..].into())
}

/// What must follow a last word that is no whole argument.
fn rest_of_argument(words: &[&str]) -> Option<String> {
    let (last, before) = words.split_last()?;
    let host = last.rsplit("://").next()?;
    let runs_a_file = match before {
        [] => true,
        [program] => is_listed("bash sh python python3 node", program),
        _ => false,
    };
    let rest = match before.last() {
        Some(_) if is_listed("localhost 127.0.0.1", host) && words[0] != "ping" => ":3000",
        Some(runner) if is_listed("rake rails bin/rake bin/rails", runner) && *last == "db" => {
            ":migrate"
        }
        Some(&"run") if *last == "db" => ":migrate",
        Some(_) if words[0] == "scp" && last.contains('@') => ":file",
        _ if last.ends_with(['=', ':']) => "x",
        _ if last.ends_with('/') && (runs_a_file || last.contains("://")) => "x",
        _ => return None,
    };
    Some(rest.into())
}

/// `git:* push`. In `npm run test:* --watch` the colon is the argument's own, and matches.
fn mark_in_the_middle(specifier: &str) -> Option<Slip> {
    let (before, _) = specifier.split_once(":*")?;
    let has_own_colons = before.contains(['/', '*']) || before.split(' ').any(takes_colons);
    if has_own_colons {
        return None;
    }
    let cause = "only at the very end does `:*` stand for further arguments";
    let cure = Cure::Likely(format!("Bash({})", specifier.replace(":*", " *")));
    Some(of_pattern(cause, example(specifier), cure))
}

fn takes_colons(word: &str) -> bool {
    let programs = "run npm pnpm yarn bun rake rails artisan composer task mise nx mvn scp rsync \
        show -p -v localhost origin bin/console bin/rails ./gradlew gradle";
    word.is_empty() || is_listed(programs, word)
}

/// An exact rule with a space at one end.
fn stray_space(specifier: &str) -> Option<Slip> {
    if specifier.contains('*') || specifier.trim() == specifier {
        return None;
    }
    let command = specifier.trim();
    let cure = Cure::Likely(format!("Bash({command}), or Bash({command} *)"));
    Some(of_pattern(
        "its space is part of the exact command",
        command.into(),
        cure,
    ))
}

/// `^git push` and `git\s+push`.
fn expression(specifier: &str) -> Option<Slip> {
    let is_an_expression = specifier.starts_with('^')
        || specifier.contains(".*--")
        || (specifier.contains("\\s+") && !specifier.contains(['"', '\'']));
    if !is_an_expression {
        return None;
    }
    let bare = specifier.trim_start_matches('^').trim_end_matches('$');
    let pattern = bare.replace("\\s+", " ").replace(".*", "*");
    let command = example(&pattern.replace("*--", " --"));
    let cure = Cure::Likely(format!("Bash({pattern})"));
    Some(of_pattern(
        "a specifier is no regular expression",
        command,
        cure,
    ))
}

/// `cd * && make *`. An exact rule for a whole script is another matter.
fn several_commands(specifier: &str, behavior: Behavior) -> Option<Slip> {
    let joins = [" && ", " || ", "; ", " | "]
        .iter()
        .any(|join| specifier.contains(join));
    // In quotes, or in a loop, a separator belongs to one command.
    let is_nested = specifier.contains(['"', '\'', '(', '{']) || specifier.contains("; do");
    if !joins || is_nested || !specifier.contains('*') {
        return None;
    }
    // Before a pipe, only the prefix mark keeps a deny rule from seeing the pipeline whole.
    if behavior != Behavior::Allow && specifier.contains(":* |") {
        return mark_in_the_middle(specifier);
    }
    let cause = "a pattern is tested against each command of a script by itself";
    let cure = Cure::Advice("Write one rule for each command, or test the script in a hook.");
    Some(of_pattern(cause, example(specifier), cure))
}
