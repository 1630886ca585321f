//! The commands that Gemini CLI knows as dangerous or as safe, which counts under a rule for the whole shell.

use std::path::Path;

use crate::engine::path::normalize;
use crate::text::is_listed;

const SAFE: &str = "echo expr false id pwd seq tr true uname which whoami";
const SAFE_IN_THE_PROJECT: &str =
    "base64 cat cd cut find grep head ls nl numfmt paste rev rg stat tac tail uniq wc";

/// Programs, and the flags that make each dangerous.
const ACTING_FLAGS: &[(&str, &str)] = &[
    (
        "find",
        "-exec -execdir -ok -okdir -delete -fls -fprint -fprint0 -fprintf",
    ),
    ("rg", "--pre --hostname-bin --search-zip -z"),
    ("base64", "-o --output"),
    ("ln", "--symbolic"),
];

const GIT_VIEWS: &[&str] = &["status", "log", "diff", "show", "branch"];
const GIT_ACTING_FLAGS: &str = "--output --ext-diff --textconv --exec --paginate";
const BRANCH_LISTING_FLAGS: &str =
    "--list -l --show-current -a --all -r --remotes -v -vv --verbose --format";

fn is_among(flags: &str, word: &str) -> bool {
    is_listed(flags, word.split_once('=').map_or(word, |(name, _)| name))
}

/// Git's subcommand and its arguments.
fn subcommand<'a>(mut words: &'a [&'a str]) -> &'a [&'a str] {
    loop {
        words = match words {
            [
                "-C" | "--git-dir" | "--work-tree" | "--namespace",
                _,
                rest @ ..,
            ] => rest,
            [flag, rest @ ..] if flag.starts_with('-') => rest,
            _ => return words,
        };
    }
}

fn git_acts(words: &[&str]) -> bool {
    words
        .iter()
        .any(|word| word.starts_with("-c") || is_among("--config-env", word))
        || match subcommand(words) {
            ["branch", rest @ ..] => !rest.iter().all(|word| is_among(BRANCH_LISTING_FLAGS, word)),
            [view, rest @ ..] => {
                GIT_VIEWS.contains(view) && rest.iter().any(|word| is_among(GIT_ACTING_FLAGS, word))
            }
            [] => false,
        }
}

/// An allow rule does not let these through.
pub fn is_dangerous(argv: &[&str]) -> bool {
    let is_symbolic =
        |word: &&str| word.starts_with('-') && !word.starts_with("--") && word.contains('s');
    match &argv[argv.iter().take_while(|word| **word == "sudo").count()..] {
        ["rm", "-f" | "-rf" | "-fr", ..] => true,
        ["ln", rest @ ..] if rest.iter().any(is_symbolic) => true,
        ["git", rest @ ..] => git_acts(rest),
        [program, rest @ ..] => ACTING_FLAGS
            .iter()
            .any(|(name, flags)| name == program && rest.iter().any(|word| is_among(flags, word))),
        [] => false,
    }
}

/// An ask rule lets these through, unless they are dangerous.
pub fn is_known_safe(argv: &[&str], project: &Path) -> bool {
    let escapes =
        |word: &&str| word.starts_with('~') || !normalize(&project.join(word)).starts_with(project);
    let is_lines = |script: &str| {
        script
            .strip_suffix('p')
            .is_some_and(|range| range.splitn(2, ',').all(|line| line.parse::<u64>().is_ok()))
    };
    match argv {
        _ if argv.iter().any(|word| word.contains('$')) => false,
        ["git", rest @ ..] => subcommand(rest)
            .first()
            .is_some_and(|view| GIT_VIEWS.contains(view)),
        ["sed", "-n", script, files @ ..] => {
            is_lines(script) && files.len() < 2 && !files.iter().any(escapes)
        }
        [program, rest @ ..] => {
            is_among(SAFE, program)
                || (is_among(SAFE_IN_THE_PROJECT, program) && !rest.iter().any(escapes))
        }
        [] => false,
    }
}
