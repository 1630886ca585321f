//! The checks on the files that a command names or redirects to.

use std::path::PathBuf;

use super::super::permission::files;
use super::super::permission::judgement::{Judgement, Standing};
use super::super::permission::path_rules::{Access, ruled};
use super::super::permission::protected;
use super::operands;
use super::plain::Plain;
use super::wrappers;
use crate::engine::rule::bash::Redirect;
use crate::engine::state::SessionState;
use crate::settings::Behavior;
use crate::spec::clause;

fn asks(text: impl Into<String>) -> Option<Judgement> {
    Some(Judgement::new(Standing::Asks, clause!("bash.paths"), text))
}

fn asks_for_cd(text: &str) -> Option<Judgement> {
    Some(Judgement::new(Standing::Asks, clause!("bash.cd"), text))
}

/// The strongest objection to these commands and redirects, which no `Bash(…)` allow rule lifts.
pub fn objection(
    Plain {
        commands,
        redirects,
        ..
    }: &Plain,
    state: &SessionState,
) -> Option<Judgement> {
    let (mut cwd, mut objections, mut moves) = (PathBuf::from(state.cwd), Vec::new(), 0);
    for simple in commands {
        let (argv, here) = (
            &simple.argv[wrappers::with_env(&simple.argv)..],
            SessionState {
                cwd: &cwd,
                ..*state
            },
        );
        // A command is put to the user for the first cause found, and a hook can lift these earlier ones.
        let has_flags = ["cp", "mv"].contains(&argv[0].as_str())
            && argv.iter().any(|word| word.starts_with('-'));
        let asks_sooner = has_flags
            || moves > 0
            || simple
                .command
                .redirects
                .iter()
                .any(|to| redirect(to, &here).is_some());
        let is_bare = simple.command.assignments.is_empty() && argv.len() == simple.argv.len();
        for mut found in operand_objections(argv, is_bare, &here) {
            if asks_sooner && found.standing == Standing::AsksUnlessBypassed {
                found.standing = Standing::Asks;
            }
            objections.push(Some(found));
        }
        if let Some(to) = destination(argv, &here) {
            let outside = || {
                (!files::is_open_to_the_shell(Access::Read, &to, state))
                    .then(|| files::outside(&to))
            };
            objections.push(ruled(Access::Read, Behavior::Deny, &to, state).or_else(outside));
            moves += usize::from(to != cwd);
            cwd = to;
        }
    }
    let commands: Vec<_> = commands
        .iter()
        .map(|simple| &simple.argv[wrappers::with_env(&simple.argv)..])
        .collect();
    objections.extend(redirects.iter().map(|to| {
        redirect(
            to,
            &SessionState {
                cwd: &cwd,
                ..*state
            },
        )
    }));
    let runs = |program: &str| {
        commands
            .iter()
            .filter(|argv| argv.first().is_some_and(|name| name == program))
            .count()
    };
    objections.push(
        (moves > 1)
            .then(|| asks_for_cd("it changes folder more than once"))
            .flatten(),
    );
    if cwd != state.cwd {
        let writes = commands.iter().any(|argv| {
            operands::paths(argv)
                .iter()
                .any(|(access, _)| *access == Access::Write)
        });
        let writes = writes
            || redirects
                .iter()
                .any(|to| to.writes() && to.target.text() != "/dev/null");
        objections.push(
            writes
                .then(|| asks_for_cd("it writes after a cd"))
                .flatten(),
        );
        objections.push(
            (runs("git") > 0)
                .then(|| asks_for_cd("git could run another repository's hooks after a cd"))
                .flatten(),
        );
    }
    objections.into_iter().flatten().reduce(Judgement::and)
}

/// Where a `cd` leads.
pub fn destination(argv: &[String], state: &SessionState) -> Option<PathBuf> {
    argv.first().filter(|program| *program == "cd")?;
    Some(files::absolute(
        operands::positional(argv).first().unwrap_or(&"~"),
        state,
    ))
}

/// `is_bare` says that no assignment or wrapper stands before the program.
fn operand_objections(argv: &[String], is_bare: bool, state: &SessionState) -> Vec<Judgement> {
    let paths = operands::paths(argv);
    let is_plain = |flag: &str| flag == "-" || flag.chars().all(|letter| "pfvin".contains(letter));
    let is_plain_copy = is_bare
        && argv[0] == "cp"
        && argv
            .iter()
            .filter_map(|word| word.strip_prefix('-'))
            .all(is_plain);
    let named = paths.iter().filter_map(|&(access, path)| match access {
        Access::Write if is_plain_copy && paths.contains(&(Access::Read, path)) => {
            reach(access, path, state)
        }
        _ => operand(access, path, state),
    });
    let arrivals = operands::arrivals(argv).into_iter();
    named
        .chain(arrivals.filter_map(|path| denial(Access::Write, &path, state)))
        .collect()
}

fn operand(access: Access, path: &str, state: &SessionState) -> Option<Judgement> {
    denial(access, path, state).or_else(|| reach(access, path, state))
}

fn denial(access: Access, path: &str, state: &SessionState) -> Option<Judgement> {
    ruled(access, Behavior::Deny, &files::absolute(path, state), state)
}

/// The objection to where a path leads, whatever the deny rules say.
fn reach(access: Access, path: &str, state: &SessionState) -> Option<Judgement> {
    let full = files::absolute(path, state);
    let climbs_back = path
        .split('/')
        .skip_while(|part| ["..", ".", ""].contains(part))
        .any(|part| part == "..");
    if path.contains(['$', '`'])
        || climbs_back
        || (path.starts_with('~') && !path.starts_with("~/") && path != "~")
    {
        return asks(format!("where {path} leads is uncertain"));
    }
    if access == Access::Write && path.contains(['*', '?', '[']) {
        return asks(format!("it changes whatever {path} matches"));
    }
    let protected = (access == Access::Write)
        .then(|| protected::objection(&full, state))
        .flatten();
    let is_open = files::is_open_to_the_shell(access, &full, state)
        || (access == Access::Write && path == "/dev/null");
    protected.or_else(|| {
        (!is_open).then(|| {
            if access == Access::Write {
                files::outside_for_writing(&full, state)
            } else {
                files::outside(&full)
            }
        })
    })
}

fn redirect(redirect: &Redirect, state: &SessionState) -> Option<Judgement> {
    let path = redirect.target.text();
    if path == "/dev/null" {
        return None;
    }
    if redirect.operator == "<" {
        return operand(Access::Read, &path, state);
    }
    redirect.writes().then_some(())?;
    if path.starts_with('~') {
        return asks(format!("where {path} leads is uncertain"));
    }
    operand(Access::Write, &path, state).or_else(|| {
        let allowed = files::allowed_writing(
            &crate::engine::path::resolve(&files::absolute(&path, state), state.disk),
            state,
        )
        .is_some();
        (!allowed).then(|| asks(format!("it redirects to {path}, which no Edit rule allows")))?
    })
}
