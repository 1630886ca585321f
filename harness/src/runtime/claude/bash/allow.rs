//! Whether one simple command is allowed: by a rule, by being read-only, or by acceptEdits mode.

use super::super::permission::judgement::{Judgement, Standing, specifiers};
use super::operands::positional;
use super::pattern::Pattern;
use super::plain::Simple;
use super::{read_only, wrappers};
use crate::engine::rule::bash::Word;
use crate::engine::situation::Situation;
use crate::settings::Behavior;
use crate::spec::clause;

/// These run text as code, or another program in ways that no pattern can vouch for.
const RUNS_ANYTHING: &str = "eval source . exec trap alias coproc enable hash fc let setsid watch flock ionice taskset chrt strace ltrace unshare nsenter";

/// Auto mode drops the wildcard rules for these.
const INTERPRETERS: &str = "python python3 node deno ruby perl php bash sh zsh npx bunx";

pub fn rule(text: &str, exact_only: bool, at: &Situation) -> Option<Judgement> {
    let is_dropped = |specifier: &str| {
        at.mode == "auto"
            && specifier.contains('*')
            && INTERPRETERS.split(' ').any(|name| specifier.trim_end_matches([':', ' ', '*']) == name)
    };
    let matches = |(_, specifier): &(usize, String)| {
        let pattern = Pattern::parse(specifier);
        (pattern.is_exact() || !exact_only) && !is_dropped(specifier) && pattern.matches(text)
    };
    specifiers("Bash", Behavior::Allow, at)
        .find(matches)
        .map(|(index, _)| Judgement::by_rule(index, clause("bash.allow"), at))
}

/// `written` is its source, when it is the whole script.
pub fn command(simple: &Simple, written: Option<&str>, may_be_read_only: bool, at: &Situation) -> Judgement {
    let Simple { command, argv, .. } = simple;
    let start = wrappers::transparent(argv);
    let mut texts = vec![written.map_or_else(|| command.text(), String::from)];
    if command.assignments.iter().all(|set| wrappers::is_safe_assignment(&set.name, &set.value.raw)) && !argv.is_empty()
    {
        let is_bare_xargs = argv[start] == "xargs" && argv.get(start + 1).is_some_and(|next| !next.starts_with('-'));
        for start in [start, start + usize::from(is_bare_xargs)] {
            let arguments = command.words[start + 1..].iter().map(|word| word.raw.as_str());
            let text = std::iter::once(argv[start].as_str()).chain(arguments).collect::<Vec<_>>().join(" ");
            texts.extend((text != command.text()).then_some(text));
        }
    }
    let exact_only = needs_an_exact_rule(&argv[start..], &command.words);
    let allowed = |clause, text: &str| Judgement::new(Standing::Allowed, clause, text);
    if let Some(judgement) = texts.iter().find_map(|text| rule(text, exact_only, at)) {
        judgement
    } else if may_be_read_only && read_only::is_read_only(simple) {
        allowed(clause("bash.read-only"), "it is read-only")
    } else if at.mode == "acceptEdits" && command.assignments.is_empty() && is_an_edit(argv) {
        allowed(clause("mode.accept-edits"), "acceptEdits mode allows file commands in the working folders")
    } else {
        Judgement::new(
            Standing::Unmatched,
            clause("bash.allow"),
            format!("no rule allows `{}`", crate::text::clip(&command.text(), 80)),
        )
    }
}

fn has_flags(argv: &[String]) -> bool {
    argv.iter().any(|word| word.starts_with('-'))
}

fn needs_an_exact_rule(argv: &[String], words: &[Word]) -> bool {
    let hides_a_comment = argv.iter().any(|word| word.lines().skip(1).any(|line| line.trim_start().starts_with('#')));
    hides_a_comment
        || match argv.first().map_or("", String::as_str) {
            "find" => read_only::find_acts(argv) || words.iter().any(Word::has_glob),
            "awk" | "jq" => argv.iter().any(|word| word.contains("system(")),
            "cp" | "mv" => has_flags(argv),
            program => RUNS_ANYTHING.split(' ').any(|name| name == program),
        }
}

fn is_an_edit(argv: &[String]) -> bool {
    match argv.first().map_or("", String::as_str) {
        "mkdir" | "rm" | "rmdir" => true,
        "touch" | "cp" => !has_flags(argv),
        "sed" => {
            read_only::sed_scripts(argv).into_iter().all(read_only::is_substitution) && !positional(argv).is_empty()
        }
        _ => false,
    }
}
