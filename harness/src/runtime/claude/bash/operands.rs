//! Which words of a well-known command are paths, and whether it reads or changes them
//! (bash.paths).

use super::super::permission::path_rules::Access;
use super::sed;
use crate::text::is_listed;

/// These read every operand.
const READERS: &str = "cat head tail wc sort uniq cut paste column file stat diff cmp comm strings \
    hexdump od base64 nl tac rev fold fmt expand unexpand pr tsort md5sum sha1sum sha256sum ls";

/// These change every operand.
const WRITERS: &str = "tee touch mkdir rmdir rm";

/// The flags whose value is the next word. After any other, as in `head -n 5`, that is a path.
fn valued(program: &str) -> &'static str {
    match program {
        "grep" | "egrep" | "fgrep" => {
            "-e -f -A -B -C -m --regexp --file --include --exclude --exclude-dir"
        }
        "rg" => "-e -f -A -B -C -m -t -T -g -r --regexp --file --glob --type --max-depth",
        "sed" => "-e -f --expression --file",
        "awk" => "-F -v -f",
        "cut" | "paste" => "-d -f -c",
        "sort" => "-t",
        "uniq" => "-f -s -w",
        "column" => "-s",
        _ => "",
    }
}

/// The words that are not flags, nor the values of flags.
pub fn positional(argv: &[String]) -> Vec<&str> {
    let Some((program, arguments)) = argv.split_first() else {
        return Vec::new();
    };
    let mut found = Vec::new();
    let mut words = arguments.iter().map(String::as_str);
    while let Some(word) = words.next() {
        if word == "--" {
            found.extend(words.by_ref());
        } else if !word.starts_with('-') {
            found.push(word);
        } else if is_listed(valued(program), word) {
            words.next();
        }
    }
    found
}

pub fn paths(argv: &[String]) -> Vec<(Access, String)> {
    let operands = positional(argv);
    match argv[0].as_str() {
        "cp" | "mv" => {
            let sources = &operands[..operands.len().saturating_sub(1)];
            [each(Access::Read, sources), each(Access::Write, &operands)].concat()
        }
        "sed" if !sed::only_reads(argv) => {
            let files = after_the_script(argv);
            [each(Access::Read, &files), each(Access::Write, &files)].concat()
        }
        "sed" | "grep" | "egrep" | "fgrep" | "rg" | "awk" => {
            let files = [after_the_script(argv), values_of("-f", argv)].concat();
            each(Access::Read, &files)
        }
        "jq" => each(Access::Read, operands.get(1..).unwrap_or_default()),
        "git" => read_by_git(argv),
        "find" => {
            let words = argv[1..].iter().map(String::as_str);
            let starts = words.take_while(|word| !word.starts_with(['-', '!', '(']));
            each(Access::Read, &starts.collect::<Vec<_>>())
        }
        program if is_listed(READERS, program) => each(Access::Read, &operands),
        program if is_listed(WRITERS, program) => each(Access::Write, &operands),
        _ => Vec::new(),
    }
}

fn each(access: Access, paths: &[&str]) -> Vec<(Access, String)> {
    paths
        .iter()
        .map(|path| (access, path.to_string()))
        .collect()
}

/// The first operand is the script or the pattern, unless a flag gives that.
fn after_the_script(argv: &[String]) -> Vec<&str> {
    let is_given_by_flag = argv
        .iter()
        .any(|word| is_listed("-e -f --regexp --expression --file", word));
    let scripts = if is_given_by_flag { 0 } else { 1 };
    positional(argv).into_iter().skip(scripts).collect()
}

pub fn values_of<'a>(flag: &str, argv: &'a [String]) -> Vec<&'a str> {
    argv.windows(2)
        .filter(|pair| pair[0] == flag)
        .map(|pair| pair[1].as_str())
        .collect()
}

/// Only the files of `git diff` and `git grep` are checked. They count from the folder of `-C`.
fn read_by_git(argv: &[String]) -> Vec<(Access, String)> {
    let mut folder = None;
    let mut rest = &argv[1..];
    loop {
        rest = match rest {
            [flag, value, after @ ..] if flag == "-C" => {
                folder = Some(value);
                after
            }
            [flag, _, after @ ..] if flag == "-c" => after,
            [flag, after @ ..] if flag.starts_with('-') => after,
            _ => break,
        };
    }
    let files = match rest.first().map(String::as_str) {
        Some("diff") => positional(rest),
        Some("grep") => after_the_script(rest),
        _ => Vec::new(),
    };
    files
        .into_iter()
        .map(|file| match folder {
            Some(folder) if !file.starts_with('/') => (Access::Read, format!("{folder}/{file}")),
            _ => (Access::Read, file.into()),
        })
        .collect()
}

/// Whether it reads the working directory when it is given no path.
pub fn reads_the_cwd_by_default(argv: &[String]) -> bool {
    match argv[0].as_str() {
        "ls" | "find" | "rg" => true,
        "grep" => argv.iter().any(|word| is_listed("-r -R --recursive", word)),
        _ => false,
    }
}

/// Where the sources of a `cp` or `mv` arrive if the last operand is a folder, which Claude Code
/// does not look up.
pub fn arrivals(argv: &[String]) -> Vec<String> {
    let operands = positional(argv);
    let ("cp" | "mv", [sources @ .., folder]) = (argv[0].as_str(), &operands[..]) else {
        return Vec::new();
    };
    sources
        .iter()
        .filter_map(|source| source.trim_end_matches('/').rsplit('/').next())
        .map(|name| format!("{folder}/{name}"))
        .collect()
}

pub fn has_flags(argv: &[String]) -> bool {
    argv.iter().any(|word| word.starts_with('-'))
}

/// A flag of `cp` or `mv` could name the destination, so its files count as unknown.
pub fn copies_with_flags(argv: &[String]) -> bool {
    matches!(argv[0].as_str(), "cp" | "mv") && has_flags(argv)
}

/// Observed: this holds even with no file named, as for `sed 1d` in a pipeline, except for `tee`.
pub fn writes(argv: &[String]) -> bool {
    match argv[0].as_str() {
        "sed" => !sed::only_reads(argv),
        "tee" => positional(argv).iter().any(|file| *file != "/dev/null"),
        program => changes_its_operands(program),
    }
}

/// Whether it changes the files that it is given.
pub fn changes_its_operands(program: &str) -> bool {
    matches!(program, "cp" | "mv") || is_listed(WRITERS, program)
}
