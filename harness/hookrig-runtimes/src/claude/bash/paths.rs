//! The checks on the files that a script names or redirects to, which no `Bash(…)` allow rule
//! lifts (bash.paths).

use std::path::{Path, PathBuf};

use super::super::permission::judgement::{ApprovalLevel, Judgement, specifiers};
use super::super::permission::path_rules::{FileAccess, judge_by_path_rule};
use super::super::permission::{files, protected};
use super::arguments::positional;
use super::cd::{self, CwdTracking};
use super::plain::{self, PlainCommand, PlainScript, UNKNOWN};
use super::{operands, parse};
use hookrig_core::engine::path::resolve;
use hookrig_core::engine::state::SessionState;
use hookrig_core::settings::Behavior;
use hookrig_core::spec::clause;
use hookrig_core::syntax::shell::Redirect;

const NULL_DEVICE: &str = "/dev/null";

/// With these at its top, git takes a directory for a bare repository, and obeys its hooks.
const REPOSITORY_PARTS: [&str; 4] = ["HEAD", "objects", "refs", "hooks"];

/// The strongest objection to the script's operands and redirects.
pub fn objection(
    plain: &PlainScript,
    directory: CwdTracking,
    state: &SessionState,
) -> Option<Judgement> {
    let mut checker = PathChecker {
        directory,
        reached: state.cwd.into(),
        state,
    };
    let mut objections = Vec::new();
    for simple in &plain.commands {
        if let Some(words) = cd::as_cd_command(&simple.argv) {
            objections.extend(checker.moving(words));
            checker.reached = cd::after(words, &checker.reached, state);
        } else {
            objections.extend(checker.command(simple));
        }
    }
    objections.extend(plain.redirects.iter().filter_map(|to| checker.redirect(to)));
    if cd::runs_git(plain) && makes_a_repository(plain) {
        objections.push(asks("it makes the files of a repository, and runs git"));
    }
    Judgement::strongest(objections)
}

/// The denial of a script with `$PWD` or `$(pwd)`. Deny rules are also tried with the working
/// directory in their place.
pub fn denial_through_pwd(source: &str, state: &SessionState) -> Option<Judgement> {
    let cwd = state.cwd.to_string_lossy();
    let mut filled = source.to_owned();
    for spelling in ["$PWD", "${PWD}", "$(pwd)"] {
        filled = filled.replace(spelling, &cwd);
    }
    if filled == source {
        return None;
    }
    let parsed = parse::parse(&filled);
    let plain = plain::analyze(&filled, &parsed, state).ok()?;
    objection(&plain, cd::directory(&filled, &plain, state), state)
        .filter(|found| found.level == ApprovalLevel::Denied)
}

/// Where a command of the script runs.
struct PathChecker<'a> {
    directory: CwdTracking,
    /// Where the `cd`s so far lead, if they succeed.
    reached: PathBuf,
    state: &'a SessionState<'a>,
}

impl PathChecker<'_> {
    /// Checks a change of directory. A `cd` counts as reading its target.
    fn moving(&self, words: &[String]) -> Option<Judgement> {
        if positional(words).len() > 1 {
            return Some(asks_for_cd("it gives cd more than one directory"));
        }
        // Observed: the target of `pushd` is not checked.
        if words[0] != "cd" {
            return None;
        }
        self.argument(FileAccess::Read, cd::target(words)?)
    }

    fn command(&self, simple: &PlainCommand) -> Vec<Judgement> {
        let argv = simple.inner();
        let paths = operands::paths(argv);
        let mut objections = Vec::new();
        for (access, path) in &paths {
            let is_source = paths.contains(&(FileAccess::Read, path.clone()));
            // Observed: an Edit deny rule does not reach the source of a plain copy.
            if *access == FileAccess::Write && is_source && is_plain_copy(simple) {
                objections.extend(self.reach(*access, path));
            } else {
                objections.extend(self.argument(*access, path));
            }
        }
        for path in operands::destinations(argv) {
            objections.extend(self.denial_of_argument(FileAccess::Write, &path));
        }
        if self.asks_sooner(simple) {
            for objection in &mut objections {
                if objection.level == ApprovalLevel::AsksUnlessBypassed {
                    objection.level = ApprovalLevel::Asks;
                }
            }
        }
        if self.directory == CwdTracking::Uncertain {
            objections.extend(self.after_cd(argv, &paths));
        }
        objections
    }

    /// Whether the command asks for a cause that is found before a protected path. The first cause
    /// found decides, and a hook can lift these.
    fn asks_sooner(&self, simple: &PlainCommand) -> bool {
        let redirects = &simple.command.redirects;
        operands::copies_with_flags(simple.inner())
            || self.directory == CwdTracking::Uncertain
            || redirects.iter().any(|to| self.redirect(to).is_some())
    }

    fn after_cd(&self, argv: &[String], paths: &[(FileAccess, String)]) -> Option<Judgement> {
        if operands::writes(argv) {
            return Some(asks_for_cd("it writes after a cd"));
        }
        let reads_here = paths.iter().any(|(_, path)| is_relative(path))
            || (paths.is_empty() && operands::reads_the_cwd_by_default(argv));
        if reads_here && self.has_read_deny_rule() {
            return Some(asks_for_cd(
                "it reads after a cd, where the Read deny rules cannot be checked",
            ));
        }
        None
    }

    fn redirect(&self, redirect: &Redirect) -> Option<Judgement> {
        let path = redirect.target.text();
        if path == NULL_DEVICE {
            return None;
        }
        if redirect.operator == "<" {
            return self.input(&path, redirect.target.has_glob());
        }
        if redirect.writes() {
            return self.output(&path);
        }
        None
    }

    fn input(&self, path: &str, has_glob: bool) -> Option<Judgement> {
        if let Some(objection) = self.redirect_target(FileAccess::Read, path) {
            return Some(objection);
        }
        if has_glob || (self.directory == CwdTracking::Uncertain && is_relative(path)) {
            return Some(uncertain(path));
        }
        None
    }

    fn output(&self, path: &str) -> Option<Judgement> {
        if path.starts_with('~') {
            return Some(uncertain(path));
        }
        if let Some(objection) = self.redirect_target(FileAccess::Write, path) {
            return Some(objection);
        }
        if self.directory == CwdTracking::Uncertain {
            return Some(asks_for_cd("it writes after a cd"));
        }
        let real = resolve(&self.absolute(path), self.state.disk);
        if files::allowed_writing(&real, self.state).is_none() {
            return Some(asks(format!(
                "it redirects to {path}, which no Edit rule allows"
            )));
        }
        None
    }

    fn argument(&self, access: FileAccess, path: &str) -> Option<Judgement> {
        self.denial_of_argument(access, path)
            .or_else(|| self.climbing_after_a_glob(access, path))
            .or_else(|| self.reach(access, path))
    }

    fn redirect_target(&self, access: FileAccess, path: &str) -> Option<Judgement> {
        self.denial(access, path)
            .or_else(|| self.reach(access, path))
    }

    /// The denial of an argument by a path rule. Unlike a redirect, an argument counts as a glob
    /// even in quotes (bash.globs).
    fn denial_of_argument(&self, access: FileAccess, path: &str) -> Option<Judgement> {
        let Some(start) = start_of_glob(path) else {
            return self.denial(access, path);
        };
        // Observed: `rm locked/*` gets past `Edit(locked/**)`.
        if access == FileAccess::Write {
            return None;
        }
        // Of a glob that is read, the rules see only the directory in which it starts.
        match path[..start].rfind('/') {
            Some(slash) => self.denial(access, &path[..=slash]),
            None => self.denial(access, "."),
        }
    }

    fn climbing_after_a_glob(&self, access: FileAccess, path: &str) -> Option<Judgement> {
        let mut names = path[start_of_glob(path)?..].split('/');
        let climbs = names.any(|name| name == "..");
        if !climbs || access != FileAccess::Read || !self.has_read_deny_rule() {
            return None;
        }
        let text =
            format!("{path} climbs out of a glob, where the Read deny rules cannot be checked");
        Some(Judgement::new(
            ApprovalLevel::AlwaysAsks,
            clause!("bash.globs"),
            text,
        ))
    }

    fn has_read_deny_rule(&self) -> bool {
        specifiers("Read", Behavior::Deny, self.state)
            .next()
            .is_some()
    }

    /// The denial of a path by a rule. When the directory is uncertain, the path is tried from before
    /// the `cd` and from after it.
    fn denial(&self, access: FileAccess, path: &str) -> Option<Judgement> {
        let after_cd = files::absolute_from(&self.reached, path, self.state);
        judge_by_path_rule(access, Behavior::Deny, &self.absolute(path), self.state)
            .or_else(|| judge_by_path_rule(access, Behavior::Deny, &after_cd, self.state))
    }

    /// The objection to where a path leads, whatever the deny rules say.
    fn reach(&self, access: FileAccess, path: &str) -> Option<Judgement> {
        if is_uncertain(path) {
            return Some(uncertain(path));
        }
        let full = self.absolute(path);
        match access {
            FileAccess::Read if files::is_open_to_the_shell(access, &full, self.state) => None,
            FileAccess::Read => Some(files::outside(&full)),
            FileAccess::Write => self.reach_for_writing(path, &full),
        }
    }

    fn reach_for_writing(&self, path: &str, full: &Path) -> Option<Judgement> {
        if start_of_glob(path).is_some() {
            let text = format!("it changes whatever {path} matches");
            return Some(Judgement::asks(clause!("bash.globs"), text));
        }
        if path.contains(UNKNOWN) {
            return Some(uncertain(path));
        }
        if let Some(objection) = protected::objection(full, self.state) {
            return Some(objection);
        }
        if path == NULL_DEVICE || files::is_open_to_the_shell(FileAccess::Write, full, self.state) {
            return None;
        }
        Some(files::outside_for_writing(full, self.state))
    }

    /// Resolves a path. After a `cd` that is not followed, it is still relative to where the script
    /// started.
    fn absolute(&self, path: &str) -> PathBuf {
        match self.directory {
            CwdTracking::Followed => files::absolute_from(&self.reached, path, self.state),
            CwdTracking::Unchanged | CwdTracking::Uncertain => files::absolute(path, self.state),
        }
    }
}

/// Whether the command is a `cp` with no assignment, no wrapper and no flag but `-pfvin`.
fn is_plain_copy(simple: &PlainCommand) -> bool {
    let mut flags = simple.argv.iter().filter_map(|word| word.strip_prefix('-'));
    simple.argv[0] == "cp"
        && simple.command.assignments.is_empty()
        && flags.all(|flag| flag == "-" || flag.chars().all(|letter| "pfvin".contains(letter)))
}

fn makes_a_repository(plain: &PlainScript) -> bool {
    let mut made = Vec::new();
    for argv in plain.commands.iter().map(PlainCommand::inner) {
        if matches!(argv[0].as_str(), "mkdir" | "touch" | "cp" | "mv") {
            made.extend(positional(argv).into_iter().map(String::from));
        }
    }
    let outputs = plain.redirects.iter().filter(|to| to.writes());
    made.extend(outputs.map(|to| to.target.text()));
    made.iter()
        .filter_map(|path| path.trim_start_matches("./").split('/').next())
        .any(|top| REPOSITORY_PARTS.contains(&top))
}

/// Where the first `*`, `?` or pair of brackets is.
fn start_of_glob(path: &str) -> Option<usize> {
    let mut signs = path.match_indices(['*', '?', '[']);
    let (start, _) = signs.find(|(at, sign)| *sign != "[" || path[*at..].contains(']'))?;
    Some(start)
}

fn is_relative(path: &str) -> bool {
    !path.starts_with(['/', '~'])
}

/// Whether a path may expand, names another user's home, or has a `..` after a name that could be a
/// link.
fn is_uncertain(path: &str) -> bool {
    let climbs_back = path
        .split('/')
        .skip_while(|name| ["..", ".", ""].contains(name))
        .any(|name| name == "..");
    let is_another_home = path.starts_with('~') && !path.starts_with("~/") && path != "~";
    path.contains(['$', '`']) || climbs_back || is_another_home
}

fn uncertain(path: &str) -> Judgement {
    asks(format!("where {path} leads is uncertain"))
}

fn asks(text: impl Into<String>) -> Judgement {
    Judgement::asks(clause!("bash.paths"), text)
}

fn asks_for_cd(text: &str) -> Judgement {
    Judgement::asks(clause!("bash.cd"), text)
}
