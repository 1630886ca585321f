//! How Claude Code judges a shell command.

mod allow;
mod critical;
mod filter;
mod flags;
mod operands;
mod paths;
pub mod pattern;
mod plain;
mod read_only;
mod restrict;
mod wrappers;

pub use filter::filter;

use std::path::PathBuf;

use self::paths::objection;
use self::plain::{Opaque, Plain};
use super::permission::files;
use super::permission::judgement::{Judgement, Standing};
use crate::engine::host::FileKind;
use crate::engine::rule::bash::{self, Join, Script};
use crate::engine::state::SessionState;
use crate::spec::clause;

/// Claude Code does not analyse a longer command.
const LONGEST: usize = 10_000;

/// What the `Bash(…)` rules and the built-in checks make of a command.
pub fn judge(source: &str, state: &SessionState) -> Judgement {
    let script = parse(source);
    let plain = script
        .as_ref()
        .ok_or("syntax that does not parse")
        .and_then(|script| see_through(source, script, state));
    let unrestricted = match &plain {
        Ok(plain) if !plain.subshell => judge_plain(source, plain, state),
        Ok(plain) => objection(plain, state)
            .filter(|found| found.standing == Standing::Denied)
            .unwrap_or_else(|| judge_opaque(source, "a subshell", state)),
        Err(cause) => judge_opaque(source, cause, state),
    };
    let restriction = restrict::restriction(source, script.as_ref(), plain.as_ref().ok(), state);
    let critical = script
        .as_ref()
        .and_then(|script| critical::removal(script, state));
    restriction
        .into_iter()
        .chain(critical)
        .fold(unrestricted, Judgement::and)
}

/// Claude Code's parser lets a quote run to the end of the text.
fn parse(source: &str) -> Option<Script> {
    ["", "'", "\""]
        .iter()
        .find_map(|closing| bash::parse(&format!("{source}{closing}")).ok())
}

fn see_through<'a>(
    source: &str,
    script: &'a Script,
    state: &SessionState,
) -> Result<Plain<'a>, Opaque> {
    if source.len() > LONGEST {
        Err("too much text")
    } else {
        plain::see_through(source, script, state)
    }
}

fn judge_plain(source: &str, plain: &Plain, state: &SessionState) -> Judgement {
    let is_simple = read_only::has_simple_syntax(source, plain);
    let written = (plain.commands.len() == 1 && plain.redirects.is_empty() && is_simple)
        .then(|| source.trim());
    let each = plain
        .commands
        .iter()
        .map(|simple| allow::command(simple, written, is_simple, state));
    let is_piped = plain.commands.len() > 1 && source.replace("||", "").contains('|');
    let judgement = match allow::rule(source.trim(), true, state).filter(|_| !is_piped) {
        Some(exact) => exact,
        None if plain.sets_a_variable() && !state.has_run_shell => judge_opaque(
            source,
            "a variable, and no command has shown yet what the shell makes of it",
            state,
        ),
        None if plain.resolved => judge_opaque(source, "a word that it works out itself", state),
        None if plain.commands.is_empty()
            && (plain.assignments > 1 || !plain.redirects.is_empty()) =>
        {
            judge_opaque(source, "no command", state)
        }
        None => each.reduce(Judgement::and).unwrap_or_else(|| {
            Judgement::new(
                Standing::Allowed,
                clause!("bash.allow"),
                "it runs no program",
            )
        }),
    };
    let judgement = objection(plain, state)
        .into_iter()
        .fold(judgement, Judgement::and);
    if plain.background && judgement.standing == Standing::Allowed {
        return Judgement::new(
            Standing::AsksUnlessBypassed,
            clause!("bash.opaque"),
            "it leaves a command running with `&`",
        );
    }
    judgement
}

fn judge_opaque(source: &str, cause: Opaque, state: &SessionState) -> Judgement {
    let opaque = || {
        Judgement::new(
            Standing::Asks,
            clause!("bash.opaque"),
            format!("it has {cause}, so only an exact rule can allow it"),
        )
    };
    allow::rule(source.trim(), true, state).unwrap_or_else(opaque)
}

pub fn is_read_only(source: &str, state: &SessionState) -> bool {
    let is_literal = |simple: &plain::Simple| {
        let mut parts = simple.command.words.iter().flat_map(|word| &word.parts);
        let sets_safely = simple.command.assignments.iter().all(|set| {
            wrappers::is_safe_variable(&set.name)
                && set
                    .value
                    .parts
                    .iter()
                    .all(|part| part.piece == bash::Piece::Literal)
        });
        sets_safely && !parts.any(|part| matches!(part.piece, bash::Piece::Variable(_)))
    };
    let only_reads = |plain: Plain| {
        let runs = |program: &str| {
            plain
                .commands
                .iter()
                .any(|simple| simple.argv[0] == program)
        };
        let writes = plain
            .redirects
            .iter()
            .any(|to| to.writes() && to.target.raw != "/dev/null");
        let is_barred = writes || plain.subshell || (runs("cd") && runs("git"));
        !is_barred
            && plain
                .commands
                .iter()
                .all(|simple| is_literal(simple) && read_only::is_read_only(simple))
    };
    bash::parse(source)
        .is_ok_and(|script| see_through(source, &script, state).is_ok_and(only_reads))
}

/// Where the shell stands after the command has run, if that is somewhere else.
pub fn moves_to(source: &str, state: &SessionState) -> Option<PathBuf> {
    let (script, mut cwd) = (
        source.contains("cd").then(|| bash::parse(source).ok())??,
        PathBuf::from(state.cwd),
    );
    let is_alone = |list: &&[bash::Statement]| {
        list.len() == 1 && !list[0].background && list[0].join != Join::Or
    };
    for list in script
        .statements
        .chunk_by(|_, next| next.join == Join::Pipe)
        .filter(is_alone)
    {
        let roots = [
            ("$HOME", &state.layout.home),
            ("$CLAUDE_PROJECT_DIR", &state.layout.project),
        ];
        let fill = |word: String| {
            roots.iter().fold(word, |word, (name, root)| {
                word.replace(name, &root.to_string_lossy())
            })
        };
        let argv: Vec<_> = list[0]
            .command()
            .map(restrict::words)
            .unwrap_or_default()
            .into_iter()
            .map(fill)
            .collect();
        let to = paths::destination(
            &argv,
            &SessionState {
                cwd: &cwd,
                ..*state
            },
        );
        cwd = to
            .filter(|to| state.disk.kind(to) == Some(FileKind::Folder))
            .unwrap_or(cwd);
    }
    // A shell that has left the working folders is put back.
    Some(if files::is_working(&cwd, state) {
        cwd
    } else {
        state.layout.project.clone()
    })
    .filter(|cwd| cwd != state.cwd)
}
