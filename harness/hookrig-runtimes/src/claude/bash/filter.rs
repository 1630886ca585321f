//! `if: Bash(…)`, which lets the handler run whenever it cannot tell.

use super::super::permission::filter::tested;
use super::opaque::Opaque;
use super::pattern::BashPattern;
use super::plain::{self, PlainScript};
use super::{parse, spellings, wrappers};
use hookrig_core::engine::state::{Selection, SessionState};
use hookrig_core::spec::clause;
use hookrig_core::syntax::shell::{Command, Part, Piece, Quoting, Script, Word};
use hookrig_core::text::is_listed;

/// Programs that may run whatever their arguments say, besides the wrappers.
const RUNNERS: &str = "find sh bash dash zsh eval source . awk python python3 node perl ruby php";

/// Whether an `if` with this specifier lets the handler run for a command.
pub fn filter(specifier: &str, source: &str, state: &SessionState) -> Selection {
    let pattern = BashPattern::parse(specifier);
    let parsed = parse::parse(source);
    match plain::analyze(source, &parsed, state) {
        Ok(plain) => filter_plain(&pattern, &plain),
        Err(opaque) => filter_opaque(&pattern, parsed.script.as_ref(), opaque),
    }
}

fn filter_plain(pattern: &BashPattern, plain: &PlainScript) -> Selection {
    let commands = || plain.commands.iter().map(|simple| &simple.argv);
    if commands().any(|argv| matches_directly(pattern, argv)) {
        return tested(true, clause!("if.bash"));
    }
    if !commands().any(|argv| matches_any_layer(pattern, argv)) {
        return tested(false, clause!("if.bash"));
    }
    Selection {
        may_only_deny: true,
        ..Selection::new(
            true,
            clause!("if.wrapped"),
            "matched past a wrapper, so only a denial counts",
        )
    }
}

fn filter_opaque(pattern: &BashPattern, script: Option<&Script>, opaque: Opaque) -> Selection {
    if let (Opaque::Value(_), Some(script)) = (opaque, script)
        && !pattern.depends_on_arguments()
        && shows_its_programs(script)
    {
        let matches = script
            .commands()
            .into_iter()
            .any(|command| matches_any_layer(pattern, &spellings::words(command)));
        return tested(matches, clause!("if.bash"));
    }
    Selection::new(
        true,
        clause!("if.cannot-tell"),
        format!("cannot tell, for {}, so the handler runs", opaque.cause()),
    )
}

/// Whether the pattern matches with no wrapper removed. An `xargs` without flags does not count as
/// a wrapper here.
fn matches_directly(pattern: &BashPattern, argv: &[String]) -> bool {
    pattern.matches(&argv.join(" "))
        || (argv[0] == "xargs" && pattern.matches(&argv[1..].join(" ")))
}

fn matches_any_layer(pattern: &BashPattern, argv: &[String]) -> bool {
    wrappers::layers(argv)
        .iter()
        .any(|layer| pattern.matches(&layer.join(" ")))
}

/// Whether the script is one plain command, as is each of its substitutions (if.cannot-tell).
fn shows_its_programs(script: &Script) -> bool {
    let [statement] = &script.statements[..] else {
        return false;
    };
    let mut substitutions = statement.words().flat_map(Word::scripts);
    statement.command().is_some_and(shows_its_program) && substitutions.all(shows_its_programs)
}

fn shows_its_program(command: &Command) -> bool {
    let Some(program) = command.words.first().and_then(Word::literal) else {
        return false;
    };
    let runs_others = is_listed(RUNNERS, &program) || wrappers::is_wrapper(&program);
    !runs_others
        && command.redirects.is_empty()
        && command.assignments.is_empty()
        && command.words.iter().all(has_simple_quoting)
}

/// Whether a word has no single quote or escape, and has a variable only as its whole, unquoted
/// text.
fn has_simple_quoting(word: &Word) -> bool {
    let is_simple = |part: &Part| match part.piece {
        Piece::Literal => matches!(part.quoting, Quoting::Bare | Quoting::Double),
        Piece::Variable(_) => part.quoting == Quoting::Bare && word.parts.len() == 1,
        Piece::Substitution(_) => true,
        _ => false,
    };
    word.parts.iter().all(is_simple) && !word.has_braces()
}
