//! The checks on the files that a command names or redirects to.

use std::path::PathBuf;

use super::super::permission::files;
use super::super::permission::judgement::{Judgement, Standing};
use super::operands::{self, Access};
use super::plain::Plain;
use super::wrappers;
use crate::engine::rule::bash::Redirect;
use crate::engine::situation::Situation;
use crate::settings::Behavior;
use crate::spec::clause;

fn asks(text: impl Into<String>) -> Option<Judgement> {
    Some(Judgement::new(Standing::Unmatched, clause("bash.paths"), text))
}

fn asks_for_cd(text: &str) -> Option<Judgement> {
    Some(Judgement::new(Standing::Unmatched, clause("bash.cd"), text))
}

/// The strongest objection to these commands and redirects, which no `Bash(…)` allow rule lifts.
pub fn objection(Plain { commands, redirects, .. }: &Plain, at: &Situation) -> Option<Judgement> {
    let (mut cwd, mut objections, mut moves) = (PathBuf::from(at.cwd), Vec::new(), 0);
    for simple in commands {
        let (argv, here) = (&simple.argv[wrappers::with_env(&simple.argv)..], Situation { cwd: &cwd, ..*at });
        // A command is put to the user for the first cause found, and a hook can lift these earlier ones.
        let has_flags = ["cp", "mv"].contains(&argv[0].as_str()) && argv.iter().any(|word| word.starts_with('-'));
        let asks_sooner =
            has_flags || moves > 0 || simple.command.redirects.iter().any(|to| redirect(to, &here).is_some());
        for mut found in operand_objections(argv, &here) {
            if asks_sooner && found.standing == Standing::Guarded {
                found.standing = Standing::Unmatched;
            }
            objections.push(Some(found));
        }
        if let Some(to) = destination(argv, &here) {
            let outside = || (!files::is_open("Read", &to, at)).then(|| files::outside(&to));
            objections.push(files::ruled("Read", Behavior::Deny, &to, at).or_else(outside));
            moves += usize::from(to != cwd);
            cwd = to;
        }
    }
    let commands: Vec<_> = commands.iter().map(|simple| &simple.argv[wrappers::with_env(&simple.argv)..]).collect();
    objections.extend(redirects.iter().map(|to| redirect(to, &Situation { cwd: &cwd, ..*at })));
    let runs = |program: &str| commands.iter().filter(|argv| argv.first().is_some_and(|name| name == program)).count();
    objections.push((moves > 1).then(|| asks_for_cd("it changes folder more than once")).flatten());
    if cwd != at.cwd {
        let writes =
            commands.iter().any(|argv| operands::paths(argv).iter().any(|(access, _)| *access == Access::Write));
        let writes = writes || redirects.iter().any(|to| to.writes() && to.target.text() != "/dev/null");
        objections.push(writes.then(|| asks_for_cd("it writes after a cd")).flatten());
        objections.push(
            (runs("git") > 0).then(|| asks_for_cd("git could run another repository's hooks after a cd")).flatten(),
        );
    }
    objections.into_iter().flatten().reduce(Judgement::and)
}

/// Where a `cd` leads.
pub fn destination(argv: &[String], at: &Situation) -> Option<PathBuf> {
    argv.first().filter(|program| *program == "cd")?;
    Some(files::absolute(operands::positional(argv).first().unwrap_or(&"~"), at))
}

fn operand_objections(argv: &[String], at: &Situation) -> Vec<Judgement> {
    let paths = operands::paths(argv);
    let objections = |paths: Vec<&(Access, &str)>| -> Vec<_> {
        paths.into_iter().filter_map(|(access, path)| operand(*access, path, at)).collect()
    };
    // Claude Code asks whether a copy may change its source only when it has no doubt about where the paths lead.
    let (last, first) = paths.iter().partition(|(access, path)| {
        argv[0] == "cp" && *access == Access::Write && paths.contains(&(Access::Read, path))
    });
    let mut found = objections(first);
    if found.iter().all(|objection| objection.standing == Standing::Guarded) {
        found.extend(objections(last));
    }
    found
}

fn operand(access: Access, path: &str, at: &Situation) -> Option<Judgement> {
    let full = files::absolute(path, at);
    let tool = if access == Access::Read { "Read" } else { "Edit" };
    if let Some(denied) = files::ruled(tool, Behavior::Deny, &full, at) {
        return Some(denied);
    }
    let climbs_back = path.split('/').skip_while(|part| ["..", ".", ""].contains(part)).any(|part| part == "..");
    if path.contains(['$', '`']) || climbs_back || (path.starts_with('~') && !path.starts_with("~/") && path != "~") {
        return asks(format!("where {path} leads is uncertain"));
    }
    if access == Access::Write && path.contains(['*', '?', '[']) {
        return asks(format!("it changes whatever {path} matches"));
    }
    let protected = (access == Access::Write).then(|| files::protection(&full, at)).flatten();
    let is_open = files::is_open(tool, &full, at) || (access == Access::Write && path == "/dev/null");
    protected.or_else(|| {
        (!is_open).then(|| {
            if access == Access::Write { files::outside_for_writing(&full, at) } else { files::outside(&full) }
        })
    })
}

fn redirect(redirect: &Redirect, at: &Situation) -> Option<Judgement> {
    let path = redirect.target.text();
    if path == "/dev/null" {
        return None;
    }
    if redirect.operator == "<" {
        return operand(Access::Read, &path, at);
    }
    redirect.writes().then_some(())?;
    if path.starts_with('~') {
        return asks(format!("where {path} leads is uncertain"));
    }
    operand(Access::Write, &path, at).or_else(|| {
        let allowed =
            files::allowed_writing(&crate::engine::path::resolve(&files::absolute(&path, at), at.disk), at).is_some();
        (!allowed).then(|| asks(format!("it redirects to {path}, which no Edit rule allows")))?
    })
}
