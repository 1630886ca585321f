//! Errors in the specifier of a `Bash(…)` rule that keep it from matching any realistic command.

use super::trial::Witness;
use super::{RuleFix, RuleProblem};
use hookrig_core::settings::Behavior;
use hookrig_core::spec::clause;
use hookrig_core::text::is_listed;

pub fn find_problem(specifier: &str, behavior: Behavior) -> Option<RuleProblem> {
    named_field(specifier)
        .or_else(|| expression(specifier))
        .or_else(|| several_commands(specifier, behavior))
        .or_else(|| star_before_suffix(specifier))
        .or_else(|| space_before_suffix(specifier))
        .or_else(|| suffix_in_the_middle(specifier))
        .or_else(|| stray_space(specifier))
}

pub fn pattern_problem(cause: &'static str, command: String, fix: RuleFix) -> RuleProblem {
    RuleProblem {
        clause: clause!("bash.pattern"),
        cause,
        witness: Some(Witness::new("Bash", command)),
        fix,
    }
}

/// The command that the author of a pattern had in mind.
fn example(pattern: &str) -> String {
    pattern
        .replace(" :*", " *")
        .replace(":*", " *")
        .replace('*', "x")
}

/// Detects a field name, as in `command:rm *`.
fn named_field(specifier: &str) -> Option<RuleProblem> {
    let command = specifier.strip_prefix("command:")?.trim();
    // `command:*` is about the shell's builtin of that name.
    if command == "*" {
        return None;
    }
    let cause = "a rule cannot name the `command` field";
    Some(pattern_problem(
        cause,
        example(command),
        RuleFix::Likely(format!("Bash({command})")),
    ))
}

/// Detects a wildcard before the `:*` suffix, as in `git -C * push:*`.
fn star_before_suffix(specifier: &str) -> Option<RuleProblem> {
    let prefix = specifier.strip_suffix(":*")?;
    // `rm -rf /*:*` means the shell's own star.
    let is_a_glob =
        prefix.ends_with("/*") && prefix.contains(' ') && prefix.matches('*').count() == 1;
    if !prefix.contains('*') || is_a_glob {
        return None;
    }
    let cause = "before `:*`, a star is a literal star";
    let pattern = prefix.replace(":*", " *");
    let fix = RuleFix::Likely(format!("Bash({}*)", pattern.trim_end_matches('*')));
    Some(pattern_problem(cause, example(prefix), fix))
}

/// Detects a space before the `:*` suffix, as in `git push :*`.
fn space_before_suffix(specifier: &str) -> Option<RuleProblem> {
    let prefix = specifier.strip_suffix(" :*")?.trim_end();
    let cause = "a space before `:*` keeps it from matching any command";
    // In `git push origin :*` the colon is part of the argument: it deletes a branch.
    if prefix.starts_with("git push ") {
        let fix = RuleFix::Likely(format!("Bash({prefix} :**)"));
        return Some(pattern_problem(cause, format!("{prefix} :main"), fix));
    }
    let fix = RuleFix::Certain(format!("Bash({prefix}:*)"));
    Some(pattern_problem(cause, example(specifier), fix))
}

/// Detects `:*` before the end, as in `git:* push`. In `npm run test:* --watch` the colon is part
/// of the argument, and matches.
fn suffix_in_the_middle(specifier: &str) -> Option<RuleProblem> {
    let (before, _) = specifier.split_once(":*")?;
    let is_at_the_end = specifier.len() == before.len() + ":*".len();
    let has_own_colons = before.contains(['/', '*']) || before.split(' ').any(takes_colons);
    if is_at_the_end || has_own_colons || specifier.ends_with(":**") {
        return None;
    }
    let cause = "only at the very end does `:*` stand for further arguments";
    let fix = RuleFix::Likely(format!("Bash({})", specifier.replace(":*", " *")));
    Some(pattern_problem(cause, example(specifier), fix))
}

fn takes_colons(word: &str) -> bool {
    let programs = "run npm pnpm yarn bun rake rails artisan composer task mise nx mvn scp rsync \
        show -p -v localhost origin bin/console bin/rails ./gradlew gradle";
    word.is_empty() || is_listed(programs, word)
}

/// Detects an exact rule with a space at one end.
fn stray_space(specifier: &str) -> Option<RuleProblem> {
    if specifier.contains('*') || specifier.trim() == specifier {
        return None;
    }
    let command = specifier.trim();
    let fix = RuleFix::Likely(format!("Bash({command}), or Bash({command} *)"));
    Some(pattern_problem(
        "its space is part of the exact command",
        command.into(),
        fix,
    ))
}

/// Detects a regular expression, as in `^git push` and `git\s+push`.
fn expression(specifier: &str) -> Option<RuleProblem> {
    let is_an_expression = specifier.starts_with('^')
        || specifier.contains(".*--")
        || (specifier.contains("\\s+") && !specifier.contains(['"', '\'']));
    if !is_an_expression {
        return None;
    }
    let bare = specifier.trim_start_matches('^').trim_end_matches('$');
    let pattern = bare.replace("\\s+", " ").replace(".*", "*");
    let command = example(&pattern.replace("*--", " --"));
    let fix = RuleFix::Likely(format!("Bash({pattern})"));
    Some(pattern_problem(
        "a specifier is not a regular expression",
        command,
        fix,
    ))
}

/// Detects a pattern that spans several commands, as in `cd * && make *`. An exact rule for a whole
/// script is not reported.
fn several_commands(specifier: &str, behavior: Behavior) -> Option<RuleProblem> {
    let joins = [" && ", " || ", "; ", " | "]
        .iter()
        .any(|join| specifier.contains(join));
    // In quotes, or in a loop, a separator belongs to one command.
    let is_nested = specifier.contains(['"', '\'', '(', '{']) || specifier.contains("; do");
    if !joins || is_nested || !specifier.contains('*') {
        return None;
    }
    // Before a pipe, only the `:*` keeps a deny rule from matching the whole pipeline.
    if behavior != Behavior::Allow && specifier.contains(":* |") {
        return suffix_in_the_middle(specifier);
    }
    let cause = "a pattern is tested against each command of a script by itself";
    let fix = RuleFix::Advice("Write one rule for each command, or test the script in a hook.");
    Some(pattern_problem(cause, example(specifier), fix))
}
