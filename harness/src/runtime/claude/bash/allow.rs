//! Whether one simple command is allowed: by a rule, by being read-only, or by acceptEdits mode.

use super::super::permission::judgement::{Judgement, Standing, specifiers};
use super::operands::{self, positional};
use super::pattern::Pattern;
use super::plain::Simple;
use super::{read_only, wrappers};
use crate::engine::rule::bash::Word;
use crate::engine::state::SessionState;
use crate::settings::Behavior;
use crate::spec::clause;
use crate::text::is_listed;

/// These run text as code, or another program in ways that no pattern can vouch for.
const RUNS_ANYTHING: &str = "eval source . exec trap alias coproc enable hash fc let setsid watch flock ionice taskset chrt strace ltrace unshare nsenter";

/// Auto mode drops the wildcard rules for these.
const INTERPRETERS: &str = "python python3 node deno ruby perl php bash sh zsh npx bunx";

pub fn rule(text: &str, exact_only: bool, state: &SessionState) -> Option<Judgement> {
    let is_dropped = |specifier: &str| {
        state.mode == "auto"
            && specifier.contains('*')
            && is_listed(INTERPRETERS, specifier.trim_end_matches([':', ' ', '*']))
    };
    let matches = |(_, specifier): &(usize, String)| {
        let pattern = Pattern::parse(specifier);
        (pattern.is_exact() || !exact_only) && !is_dropped(specifier) && pattern.matches(text)
    };
    specifiers("Bash", Behavior::Allow, state)
        .find(matches)
        .map(|(index, _)| Judgement::by_rule(index, clause!("bash.allow"), state))
}

/// `written` is its source, when it is the whole script. `is_simple` says whether the script's syntax is.
pub fn command(
    simple: &Simple,
    written: Option<&str>,
    is_simple: bool,
    state: &SessionState,
) -> Judgement {
    let allowed = |clause, text: &str| Judgement::new(Standing::Allowed, clause, text);
    if let Some(judgement) = by_rule(simple, written, state) {
        judgement
    } else if is_simple && read_only::is_read_only(simple) {
        allowed(clause!("bash.read-only"), "it is read-only")
    } else if is_simple && state.mode == "acceptEdits" && is_an_edit(&simple.argv) {
        allowed(
            clause!("mode.accept-edits"),
            "acceptEdits mode allows file commands in the working folders",
        )
    } else {
        Judgement::new(
            Standing::Asks,
            clause!("bash.allow"),
            format!(
                "no rule allows `{}`",
                crate::text::clip(&simple.command.text(), 80)
            ),
        )
    }
}

fn by_rule(
    Simple { command, argv, .. }: &Simple,
    written: Option<&str>,
    state: &SessionState,
) -> Option<Judgement> {
    if command.leading_redirect {
        return None;
    }
    let here_strings = command
        .redirects
        .iter()
        .filter(|to| to.operator == "<<<")
        .map(|to| format!(" <<< {}", to.target.raw));
    let (here_strings, start) = (
        here_strings.collect::<String>(),
        wrappers::transparent(argv),
    );
    let from = |start: usize| {
        let arguments = command.words[start + 1..]
            .iter()
            .map(|word| word.raw.as_str());
        std::iter::once(argv[start].as_str())
            .chain(arguments)
            .collect::<Vec<_>>()
            .join(" ")
            + &here_strings
    };
    let exact_only = needs_an_exact_rule(&argv[start..], &command.words);
    let as_written = rule(
        &written.map_or_else(|| command.text() + &here_strings, String::from),
        exact_only,
        state,
    );
    if as_written.is_some()
        || !command
            .assignments
            .iter()
            .all(|set| wrappers::is_safe_assignment(&set.name, &set.value.raw))
    {
        return as_written;
    }
    if argv[start] == "xargs"
        && let Some(program) = argv
            .get(start + 1)
            .filter(|program| !operands::takes_paths(program))
    {
        let matches = |(_, specifier): &(usize, String)| {
            Some(Pattern::parse(specifier))
                .is_some_and(|pattern| !pattern.is_exact() && pattern.matches(&from(start + 1)))
        };
        let found = specifiers("Bash", Behavior::Allow, state)
            .find(matches)
            .filter(|_| !program.starts_with('-'));
        return found.map(|(index, _)| Judgement::by_rule(index, clause!("bash.allow"), state));
    }
    (from(start) != command.text()).then(|| rule(&from(start), exact_only, state))?
}

pub fn runs_anything(program: &str) -> bool {
    is_listed(RUNS_ANYTHING, program)
}

fn has_flags(argv: &[String]) -> bool {
    argv.iter().any(|word| word.starts_with('-'))
}

fn needs_an_exact_rule(argv: &[String], words: &[Word]) -> bool {
    let hides_a_comment = argv.iter().any(|word| {
        word.lines()
            .skip(1)
            .any(|line| line.trim_start().starts_with('#'))
    });
    hides_a_comment
        || match argv.first().map_or("", String::as_str) {
            "find" => read_only::find_acts(argv) || words.iter().any(Word::has_glob),
            "awk" | "jq" => argv.iter().any(|word| word.contains("system(")),
            "cp" | "mv" => has_flags(argv),
            program => runs_anything(program),
        }
}

fn is_an_edit(argv: &[String]) -> bool {
    let inner = &argv[wrappers::transparent(argv)..];
    let argv = if argv[0] == "time" || inner[0] == "touch" {
        argv
    } else {
        inner
    };
    match argv.first().map_or("", String::as_str) {
        "mkdir" | "rm" | "rmdir" => true,
        "touch" | "cp" => !has_flags(argv),
        "sed" => {
            read_only::sed_scripts(argv)
                .into_iter()
                .all(read_only::is_substitution)
                && !positional(argv).is_empty()
                && !argv.iter().any(|word| word.starts_with("-i."))
        }
        _ => false,
    }
}
