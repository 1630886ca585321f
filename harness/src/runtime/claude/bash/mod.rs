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

use self::plain::{Opaque, Plain};
use super::permission::files;
use super::permission::judgement::{Judgement, Standing};
use crate::engine::host::FileKind;
use crate::engine::rule::bash::{self, Join, Script};
use crate::engine::situation::Situation;
use crate::spec::clause;

/// Claude Code does not analyse a longer command.
const LONGEST: usize = 10_000;

/// What the `Bash(…)` rules and the built-in checks make of a command.
pub fn judge(source: &str, at: &Situation) -> Judgement {
    let script = bash::parse(source).ok();
    let plain = script.as_ref().ok_or("syntax that does not parse").and_then(|script| see_through(source, script, at));
    let unrestricted = match &plain {
        Ok(plain) if !plain.resolved => judge_plain(source, plain, at),
        Ok(_) => judge_opaque(source, None, "a variable that it sets itself", at),
        Err(cause) => judge_opaque(source, script.as_ref(), cause, at),
    };
    let restriction = restrict::restriction(source, script.as_ref(), plain.as_ref().ok(), at);
    let critical = script.as_ref().and_then(|script| critical::removal(script, at));
    restriction.into_iter().chain(critical).fold(unrestricted, Judgement::and)
}

fn see_through<'a>(source: &str, script: &'a Script, at: &Situation) -> Result<Plain<'a>, Opaque> {
    if source.len() > LONGEST { Err("too much text") } else { plain::see_through(source, script, at) }
}

fn judge_plain(source: &str, plain: &Plain, at: &Situation) -> Judgement {
    let may_be_read_only = read_only::has_simple_syntax(source, plain);
    let written = (plain.commands.len() == 1 && plain.redirects.is_empty() && may_be_read_only).then(|| source.trim());
    let each = plain.commands.iter().map(|simple| allow::command(simple, written, may_be_read_only, at));
    let judgement = allow::rule(source.trim(), true, at).or_else(|| each.reduce(Judgement::and));
    let judgement =
        judgement.unwrap_or_else(|| Judgement::new(Standing::Unmatched, clause("bash.allow"), "it holds no command"));
    let commands: Vec<_> = plain.commands.iter().map(|simple| simple.argv.clone()).collect();
    let judgement = paths::objection(&commands, &plain.redirects, at).into_iter().fold(judgement, Judgement::and);
    if plain.background && judgement.standing == Standing::Allowed {
        return Judgement::new(Standing::Guarded, clause("bash.opaque"), "it leaves a command running with `&`");
    }
    judgement
}

fn judge_opaque(source: &str, script: Option<&Script>, cause: Opaque, at: &Situation) -> Judgement {
    let opaque = || {
        Judgement::new(
            Standing::Unmatched,
            clause("bash.opaque"),
            format!("it has {cause}, so only an exact rule can allow it"),
        )
    };
    let denial = script.filter(|_| cause == plain::SUBSHELL).and_then(|script| {
        let commands: Vec<_> = script.commands().into_iter().map(restrict::words).collect();
        let redirects: Vec<_> = script.walk().into_iter().flat_map(|statement| statement.redirects()).collect();
        paths::objection(&commands, &redirects, at).filter(|objection| objection.standing > Standing::Unmatched)
    });
    denial.or_else(|| allow::rule(source.trim(), true, at)).unwrap_or_else(opaque)
}

pub fn is_read_only(source: &str, at: &Situation) -> bool {
    let only_reads = |plain: Plain| {
        plain.commands.iter().all(read_only::is_read_only) && !plain.redirects.iter().any(|to| to.writes())
    };
    bash::parse(source).is_ok_and(|script| see_through(source, &script, at).is_ok_and(only_reads))
}

/// Where the shell stands after the command has run, if that is somewhere else.
pub fn moves_to(source: &str, at: &Situation) -> Option<PathBuf> {
    let (script, mut cwd) = (source.contains("cd").then(|| bash::parse(source).ok())??, PathBuf::from(at.cwd));
    let is_alone = |list: &&[bash::Statement]| list.len() == 1 && !list[0].background && list[0].join != Join::Or;
    for list in script.statements.chunk_by(|_, next| next.join == Join::Pipe).filter(is_alone) {
        let roots = [("$HOME", &at.layout.home), ("$CLAUDE_PROJECT_DIR", &at.layout.project)];
        let fill =
            |word: String| roots.iter().fold(word, |word, (name, root)| word.replace(name, &root.to_string_lossy()));
        let argv: Vec<_> = list[0].command().map(restrict::words).unwrap_or_default().into_iter().map(fill).collect();
        let to = paths::destination(&argv, &Situation { cwd: &cwd, ..*at });
        cwd = to.filter(|to| at.disk.kind(to) == Some(FileKind::Folder)).unwrap_or(cwd);
    }
    // A shell that has left the working folders is put back.
    Some(if files::is_working(&cwd, at) { cwd } else { at.layout.project.clone() }).filter(|cwd| cwd != at.cwd)
}
