//! The commands that Gemini CLI knows as dangerous or as safe (gemini.shell-known).

use std::path::Path;

use super::super::workspace;
use hookrig_core::engine::path::{normalize, resolve};
use hookrig_core::engine::state::SessionState;
use hookrig_core::text::is_listed;

const SAFE: &str = "echo expr false id pwd seq tr true uname which whoami";

/// The programs that are safe on paths in the project. Each operand is taken for a path, even
/// grep's pattern.
const SAFE_IN_THE_PROJECT: &str =
    "base64 cat cd cut find grep head ls nl numfmt paste rev stat tac tail uniq wc";

const FIND_ACTIONS: &str = "-exec -execdir -ok -okdir -delete -fls -fprint -fprint0 -fprintf";
const RIPGREP_ACTIONS: &str = "--pre --hostname-bin --search-zip -z";

const GIT_VIEWS: &str = "status log diff show branch";
const GIT_ACTIONS: &str = "--output --ext-diff --textconv --exec --paginate";
const GIT_FLAGS_WITH_A_VALUE: &str =
    "-C --exec-path --git-dir --namespace --super-prefix --work-tree";
const BRANCH_LISTINGS: &str = "--list -l --show-current -a --all -r --remotes -v -vv --verbose";

/// Whether a command needs confirmation even under an allow rule.
pub fn is_dangerous(words: &[&str]) -> bool {
    let launchers = words.iter().take_while(|word| **word == "sudo").count();
    match &words[launchers..] {
        // The flag counts only as the first argument: `rm a -f` and `rm -r a` pass.
        ["rm", "-f" | "-rf" | "-fr", ..] => true,
        ["ln", rest @ ..] => rest.iter().any(|word| makes_a_symbolic_link(word)),
        ["find", rest @ ..] => has_flag(rest, FIND_ACTIONS),
        ["rg", rest @ ..] => has_flag(rest, RIPGREP_ACTIONS),
        ["base64", rest @ ..] => {
            has_flag(rest, "--output") || rest.iter().any(|word| word.starts_with("-o"))
        }
        ["git", rest @ ..] => git_acts(rest),
        _ => false,
    }
}

/// Whether a command runs unconfirmed even under an ask rule. `folder` is where it runs.
pub fn is_safe(words: &[&str], directory: &Path, state: &SessionState) -> bool {
    if is_dangerous(words) || !workspace::is_in_the_project(directory, state) {
        return false;
    }
    let stays_inside = |word: &&str| !escapes(word, directory, state);
    match words {
        // A bare `cd` goes to the home.
        ["cd"] => false,
        ["git", rest @ ..] => subcommand(rest)
            .first()
            .is_some_and(|view| is_listed(GIT_VIEWS, view)),
        ["sed", "-n", script] => prints_lines(script),
        ["sed", "-n", script, file] => prints_lines(script) && stays_inside(file),
        // The text is judged as well, as a call of its own.
        ["bash" | "zsh", "-lc", _] => true,
        [program, rest @ ..] if is_listed(SAFE_IN_THE_PROJECT, program) => {
            rest.iter().all(stays_inside)
        }
        [program, ..] => is_listed(SAFE, program),
        [] => false,
    }
}

/// Whether one of the flags is given, with or without `=VALUE`.
fn has_flag(words: &[&str], flags: &str) -> bool {
    let mut names = words.iter().filter_map(|word| word.split('=').next());
    names.any(|name| name.starts_with('-') && is_listed(flags, name))
}

fn makes_a_symbolic_link(word: &str) -> bool {
    word == "--symbolic" || (word.starts_with('-') && !word.starts_with("--") && word.contains('s'))
}

fn git_acts(arguments: &[&str]) -> bool {
    let sets_configuration =
        arguments.iter().any(|word| word.starts_with("-c")) || has_flag(arguments, "--config-env");
    let only_lists =
        |word: &&str| is_listed(BRANCH_LISTINGS, word) || word.starts_with("--format=");
    sets_configuration
        || match subcommand(arguments) {
            ["branch", rest @ ..] => !rest.iter().all(only_lists),
            [view, rest @ ..] => is_listed(GIT_VIEWS, view) && has_flag(rest, GIT_ACTIONS),
            [] => false,
        }
}

/// Git's subcommand and its arguments.
fn subcommand<'a>(mut words: &'a [&'a str]) -> &'a [&'a str] {
    loop {
        words = match words {
            [flag, _, rest @ ..] if is_listed(GIT_FLAGS_WITH_A_VALUE, flag) => rest,
            [flag, rest @ ..] if flag.starts_with('-') => rest,
            _ => return words,
        };
    }
}

/// Whether a sed script only prints lines, as `5p` and `1,20p` do.
fn prints_lines(script: &str) -> bool {
    let Some(range) = script.strip_suffix('p') else {
        return false;
    };
    range.splitn(2, ',').all(|line| line.parse::<u64>().is_ok())
}

/// Whether an argument, or the value of a flag, could name something outside the project.
fn escapes(argument: &str, directory: &Path, state: &SessionState) -> bool {
    let path = match argument.split_once('=') {
        Some((flag, value)) if flag.starts_with('-') => value,
        _ => argument,
    };
    let real = resolve(&normalize(&directory.join(path)), state.disk);
    path.starts_with('~')
        || path.contains(['$', '`'])
        || !workspace::is_in_the_project(&real, state)
}
