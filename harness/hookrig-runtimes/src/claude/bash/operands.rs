//! Which words of a well-known command are paths, and whether it reads or changes them
//! (bash.paths).

use super::super::permission::path_rules::FileAccess;
use super::arguments::{after_the_script, files_of_flags, late_flags, named_by_find, positional};
use super::sed;
use hookrig_core::text::is_listed;

/// These read every operand.
const READERS: &str = "cat head tail wc sort uniq cut paste column file stat diff cmp comm strings \
    hexdump od base64 nl tac rev fold fmt expand unexpand pr tsort md5sum sha1sum sha256sum ls";

/// These change every operand.
const WRITERS: &str = "tee touch mkdir rmdir rm";

/// The paths that a command names, each with what it does to them.
pub fn paths(argv: &[String]) -> Vec<(FileAccess, String)> {
    let mut paths = among_the_operands(argv);
    paths.extend(each(FileAccess::Read, &files_of_flags(argv)));
    paths
}

fn among_the_operands(argv: &[String]) -> Vec<(FileAccess, String)> {
    let operands = positional(argv);
    match argv[0].as_str() {
        "cp" | "mv" => {
            let sources = &operands[..operands.len().saturating_sub(1)];
            [
                each(FileAccess::Read, sources),
                each(FileAccess::Write, &operands),
            ]
            .concat()
        }
        "sed" if !sed::only_reads(argv) => {
            let files = inputs_of_script(argv);
            [
                each(FileAccess::Read, &files),
                each(FileAccess::Write, &files),
            ]
            .concat()
        }
        "sed" | "grep" | "egrep" | "fgrep" | "rg" | "awk" => {
            each(FileAccess::Read, &inputs_of_script(argv))
        }
        // Observed: jq's flags stay flags after the first operand.
        "jq" => each(FileAccess::Read, &after_the_script(argv)),
        "git" => read_by_git(argv),
        "find" => each(FileAccess::Read, &named_by_find(argv)),
        program if is_listed(READERS, program) => {
            each(FileAccess::Read, &[operands, late_flags(argv)].concat())
        }
        program if is_listed(WRITERS, program) => each(FileAccess::Write, &operands),
        _ => Vec::new(),
    }
}

/// The words that count as files for a command that takes a script or a pattern first.
fn inputs_of_script(argv: &[String]) -> Vec<&str> {
    [after_the_script(argv), late_flags(argv)].concat()
}

fn each(access: FileAccess, paths: &[&str]) -> Vec<(FileAccess, String)> {
    paths
        .iter()
        .map(|path| (access, path.to_string()))
        .collect()
}

/// The files that git reads. Only those of `git diff` and `git grep` are checked, relative to the
/// directory of `-C`.
fn read_by_git(argv: &[String]) -> Vec<(FileAccess, String)> {
    let mut directory = None;
    let mut rest = &argv[1..];
    loop {
        rest = match rest {
            [flag, value, after @ ..] if flag == "-C" => {
                directory = Some(value);
                after
            }
            [flag, _, after @ ..] if flag == "-c" => after,
            [flag, after @ ..] if flag.starts_with('-') => after,
            _ => break,
        };
    }
    let files = match rest.first().map(String::as_str) {
        Some("diff") => positional(rest),
        Some("grep") => [inputs_of_script(rest), files_of_flags(rest)].concat(),
        _ => Vec::new(),
    };
    files
        .into_iter()
        .map(|file| match directory {
            Some(directory) if !file.starts_with('/') => {
                (FileAccess::Read, format!("{directory}/{file}"))
            }
            _ => (FileAccess::Read, file.into()),
        })
        .collect()
}

/// Whether the command reads the working directory when it is given no path.
pub fn reads_the_cwd_by_default(argv: &[String]) -> bool {
    match argv[0].as_str() {
        "ls" | "find" | "rg" => true,
        "grep" => argv.iter().any(|word| is_listed("-r -R --recursive", word)),
        _ => false,
    }
}

/// The paths that a `cp` or `mv` creates if its last operand is a directory, which Claude Code does
/// not look up.
pub fn destinations(argv: &[String]) -> Vec<String> {
    let operands = positional(argv);
    let ("cp" | "mv", [sources @ .., directory]) = (argv[0].as_str(), &operands[..]) else {
        return Vec::new();
    };
    sources
        .iter()
        .filter_map(|source| source.trim_end_matches('/').rsplit('/').next())
        .map(|name| format!("{directory}/{name}"))
        .collect()
}

pub fn has_flags(argv: &[String]) -> bool {
    argv.iter().any(|word| word.starts_with('-'))
}

/// Whether the command is a `cp` or `mv` with a flag. The flag could name the destination, so its
/// files count as unknown.
pub fn copies_with_flags(argv: &[String]) -> bool {
    matches!(argv[0].as_str(), "cp" | "mv") && has_flags(argv)
}

/// Whether the command counts as writing. Observed: it does even with no file named, as for
/// `sed 1d` in a pipeline, except for `tee`.
pub fn writes(argv: &[String]) -> bool {
    match argv[0].as_str() {
        "sed" => !sed::only_reads(argv),
        "tee" => positional(argv).iter().any(|file| *file != "/dev/null"),
        program => changes_its_operands(program),
    }
}

/// Whether the program changes the files that it is given.
pub fn changes_its_operands(program: &str) -> bool {
    matches!(program, "cp" | "mv") || is_listed(WRITERS, program)
}
