//! The commands that need no approval because they change nothing.

use super::operands::positional;
use super::plain::{Plain, Simple};
use super::{flags, wrappers};
use crate::engine::rule::bash::{Piece, Quoting, Word};
use crate::text::is_listed;

/// These are read-only whatever their arguments.
const ALWAYS: &str = "ls cat head tail wc id uname uptime cal df du free nproc locale groups type which sleep true false \
    seq expr echo basename dirname realpath readlink stat diff cmp comm cut paste tr column tac rev nl fold fmt \
    expand unexpand pr tsort numfmt strings od hexdump getconf cd";

/// These are read-only only as they stand.
const EXACTLY: &[&str] = &[
    "pwd",
    "whoami",
    "arch",
    "ip addr",
    "node -v",
    "node --version",
    "python --version",
    "python3 --version",
];

const FIND_ACTIONS: &[&str] = &[
    "-delete",
    "-exec",
    "-execdir",
    "-ok",
    "-okdir",
    "-fprint",
    "-fprint0",
    "-fprintf",
    "-fls",
    "-files0-from",
];

/// Only a list or a pipeline of simple commands, on one line, can be read-only.
pub fn has_simple_syntax(source: &str, plain: &Plain) -> bool {
    let words = plain
        .commands
        .iter()
        .flat_map(|simple| &simple.command.words)
        .chain(plain.redirects.iter().map(|to| &to.target));
    let rest = words.fold(source.trim_matches(' ').to_owned(), |rest, word| {
        rest.replacen(&word.raw, "w", 1)
    });
    let odd = rest.contains(['\n', '#', '!', '=', '\'', '"'])
        || rest.contains("|&")
        || rest.contains("&>")
        || rest.contains("<<")
        || rest.ends_with(';');
    !plain.nested && !plain.background && !odd && plain.commands.iter().all(is_plain)
}

fn is_plain(Simple { command, .. }: &Simple) -> bool {
    command.assignments.is_empty()
        && !command.leading_redirect
        && command.words.iter().all(is_inert)
}

pub fn is_read_only(simple: &Simple) -> bool {
    let Simple { command, argv } = simple;
    let (wrapping, argv) = argv.split_at(wrappers::transparent(argv));
    let slows = wrapping.iter().any(|word| {
        ["time", "nice", "nohup", "stdbuf"].contains(&word.as_str()) || word.starts_with('-')
    });
    let Some(program) = argv.first().map(String::as_str) else {
        return false;
    };
    let prints = ["echo", "find"].contains(&program);
    let expands = |word: &String| {
        word.contains(['$', '`'])
            || (word.contains('{') && word.contains(',') && !word.contains(' '))
    };
    if slows || (!prints && argv.iter().any(expands)) {
        return false;
    }
    let has_glob = command.words.iter().any(Word::has_glob);
    match program {
        "find" => !has_glob && !find_acts(argv),
        "sed" => is_harmless_sed(argv),
        "history" | "ifconfig" => argv.len() <= 2 && !argv.iter().any(|word| word.starts_with('-')),
        "printf" => argv.get(1).is_none_or(|first| first != "-v"),
        "uniq" => positional(argv).is_empty(),
        "jq" => !argv.iter().any(|word| {
            ["-f", "--from-file", "--rawfile", "--slurpfile", "-L"].contains(&word.as_str())
                || word.contains("env")
        }),
        "test" => argv.len() == 3 && argv[1].starts_with('-'),
        "git" | "docker" | "sort" | "rg" if has_glob => false,
        _ => {
            is_listed(ALWAYS, program)
                || EXACTLY.contains(&argv.join(" ").as_str())
                || flags::accept(argv)
        }
    }
}

fn is_inert(word: &Word) -> bool {
    let is_odd = |c: char| "{}[]!".contains(c) || !c.is_ascii();
    !word.raw.starts_with('~')
        && word.parts.iter().all(|part| {
            part.piece == Piece::Literal
                && !(part.quoting == Quoting::Bare && part.text.contains(is_odd))
        })
}

pub fn find_acts(argv: &[String]) -> bool {
    argv.iter()
        .any(|word| FIND_ACTIONS.contains(&word.as_str()))
}

/// The scripts of a `sed` command.
pub fn sed_scripts(argv: &[String]) -> Vec<&str> {
    let given: Vec<_> = argv
        .windows(2)
        .filter(|pair| pair[0] == "-e")
        .map(|pair| pair[1].as_str())
        .collect();
    if given.is_empty() {
        positional(argv).into_iter().take(1).collect()
    } else {
        given
    }
}

/// One `s/…/…/` with no flag that writes or executes.
pub fn is_substitution(script: &str) -> bool {
    let unescaped = script.replace("\\/", "");
    matches!(unescaped.split('/').collect::<Vec<_>>()[..], ["s", _, _, flags] if flags.chars().all(|c| "gpiImM123456789".contains(c)))
}

/// It prints lines by number, or substitutes in its input.
pub fn is_harmless_sed(argv: &[String]) -> bool {
    let is_flag = |word: &&String| word.starts_with('-');
    let prints = |script: &str| {
        script.split(';').all(|part| {
            part.trim()
                .strip_suffix('p')
                .is_some_and(|lines| lines.chars().all(|c| c.is_ascii_digit() || c == ','))
        })
    };
    let (scripts, quiet) = (
        sed_scripts(argv),
        argv.iter().filter(is_flag).any(|flag| flag.contains('n')),
    );
    argv.iter()
        .filter(is_flag)
        .all(|flag| flag[1..].chars().all(|c| "nErze".contains(c)))
        && match scripts[..] {
            [script] if !quiet => is_substitution(script) && positional(argv).len() <= 1,
            _ => quiet && !scripts.is_empty() && scripts.into_iter().all(prints),
        }
}
