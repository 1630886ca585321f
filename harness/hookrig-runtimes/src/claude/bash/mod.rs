//! How Claude Code judges a shell command.
//!
//! `parse` reads the text, and `plain` lists the commands of a script that can be analysed. Any
//! other script is "opaque". Then `allow` looks for what allows each command, while `paths`, `cd`,
//! `critical` and `restrict` (the deny and ask rules) raise objections. The strictest of these
//! judgements decides.

mod allow;
mod arguments;
mod awk;
mod cd;
mod critical;
mod exact_only;
mod filter;
mod flags;
mod opaque;
mod operands;
mod parse;
mod paths;
pub mod pattern;
mod plain;
mod read_only;
mod restrict;
mod sed;
mod spellings;
mod wrappers;

pub use cd::moves_to;
pub use filter::filter;

use self::cd::CwdTracking;
use self::plain::PlainScript;
use super::permission::judgement::{ApprovalLevel, Judgement};
use hookrig_core::engine::state::SessionState;
use hookrig_core::session_kind::SessionKind;
use hookrig_core::spec::{ClauseId, clause};
use regex::{Captures, Regex};
use std::sync::LazyLock;

/// What the `Bash(…)` rules and the built-in checks make of a command.
pub fn judge(source: &str, state: &SessionState) -> Judgement {
    judge_taking(source, false, state)
}

/// Whether a terminal may run, with no prompt, a command that `judge` asks about. It approves many rare
/// forms of what needs no rule, and some commands that do not parse (interactive.read-only).
pub fn may_need_no_prompt(source: &str, state: &SessionState) -> bool {
    // Tests, arithmetic and `time` may be passed over.
    static PASSED_OVER: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\[\[? [^\]`(]* \]\]?|\$\(\([^)`$]*\)\)|^time ").expect("it is valid")
    });
    if state.layout.session != SessionKind::Interactive {
        return false;
    }
    let source = PASSED_OVER.replace_all(source, |found: &Captures| match &found[0] {
        "time " => "",
        _ => "true",
    });
    parse::parse(&source).script.is_none()
        || judge_taking(&source, true, state).level == ApprovalLevel::Allowed
}

fn judge_taking(source: &str, any_syntax: bool, state: &SessionState) -> Judgement {
    let parsed = parse::parse(source);
    let plain = plain::analyze(source, &parsed, state);
    let script = parsed.script.as_ref();
    let directory = match &plain {
        Ok(plain) => cd::directory(source, plain, state),
        Err(_) => cd::directory_when_opaque(script),
    };
    let unrestricted = match &plain {
        Ok(plain) => judge_plain(source, plain, directory, any_syntax, state),
        Err(opaque) => needs_exact_rule(source, opaque.clause(), opaque.cause(), state),
    };
    let objections = [
        restrict::restriction(source, script, plain.as_ref().ok(), state),
        script.and_then(|script| critical::removal(script, directory, state)),
        paths::denial_through_pwd(source, state),
        parsed.objection(),
    ];
    objections
        .into_iter()
        .flatten()
        .fold(unrestricted, Judgement::and)
}

/// Whether plan mode takes the command for one that changes nothing (mode.plan).
pub fn is_read_only(source: &str, state: &SessionState) -> bool {
    let parsed = parse::parse(source);
    let Ok(plain) = plain::analyze(source, &parsed, state) else {
        return false;
    };
    exact_only::cause(&plain).is_none()
        && !cd::runs_git_elsewhere(&plain, state)
        && read_only::changes_nothing(&plain, state)
}

fn judge_plain(
    source: &str,
    plain: &PlainScript,
    directory: CwdTracking,
    any_syntax: bool,
    state: &SessionState,
) -> Judgement {
    let objection = Judgement::strongest(
        paths::objection(plain, directory, state)
            .into_iter()
            .chain(cd::objection(plain, state)),
    );
    if let Some(cause) = exact_only::cause(plain) {
        // Of the checks on its paths, only a denial still counts.
        return objection
            .filter(|objection| objection.level == ApprovalLevel::Denied)
            .unwrap_or_else(|| needs_exact_rule(source, clause!("bash.exact-only"), cause, state));
    }
    let mut judgement = judge_allow_rules(source, plain, any_syntax, state);
    if let Some(objection) = objection {
        judgement = judgement.and(objection);
    }
    if plain.background && judgement.level == ApprovalLevel::Allowed {
        return Judgement::new(
            ApprovalLevel::AsksUnlessBypassed,
            clause!("bash.opaque"),
            "it leaves a command running with `&`",
        );
    }
    judgement
}

/// Whether something allows the whole script, or each of its commands.
fn judge_allow_rules(
    source: &str,
    plain: &PlainScript,
    any_syntax: bool,
    state: &SessionState,
) -> Judgement {
    // A pipeline is judged in pieces before any rule is tried on the whole of it.
    if !plain.piped
        && let Some(exact) = allow::exact_rule(source, state)
    {
        return exact;
    }
    if let Some(cause) = variable_objection(plain, state) {
        return needs_exact_rule(source, clause!("bash.variables"), cause, state);
    }
    if plain.nested_pipe {
        let cause = "a pipe inside a substitution, a loop or an `if`";
        return Judgement::asks(clause!("bash.allow"), format!("it has {cause}"));
    }
    if plain.commands.is_empty() && (plain.assignments > 1 || !plain.redirects.is_empty()) {
        return needs_exact_rule(source, clause!("bash.opaque"), "no command", state);
    }
    allow::each_command(source, plain, any_syntax, state)
}

fn variable_objection(plain: &PlainScript, state: &SessionState) -> Option<&'static str> {
    if plain.sets_a_variable && state.commands_run.is_empty() {
        return Some("a variable, and no command has shown yet what the shell makes of it");
    }
    if plain.resolved {
        return Some("a word that it works out itself");
    }
    None
}

fn needs_exact_rule(
    source: &str,
    clause: ClauseId,
    cause: &str,
    state: &SessionState,
) -> Judgement {
    allow::exact_rule(source, state).unwrap_or_else(|| {
        Judgement::asks(
            clause,
            format!("it has {cause}, so only an exact rule can allow it"),
        )
    })
}
