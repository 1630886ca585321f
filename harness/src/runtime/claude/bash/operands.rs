//! Which words of a well-known command are paths, and whether it reads or changes them.

use super::super::permission::path_rules::Access;
use crate::text::is_listed;

const READERS: &str = "cat head tail wc sort uniq cut paste column file stat diff cmp comm strings hexdump od base64 \
    nl tac rev fold fmt expand unexpand pr tsort md5sum sha1sum sha256sum ls";

/// The flags whose value is the next word.
fn valued(program: &str) -> &'static str {
    match program {
        "grep" | "egrep" | "fgrep" => {
            "-e -f -A -B -C -m --regexp --file --include --exclude --exclude-dir"
        }
        "rg" => "-e -f -A -B -C -m -t -T -g -r --regexp --file --glob --type --max-depth",
        "sed" => "-e -f --expression --file",
        "awk" => "-F -v -f",
        "cut" | "paste" => "-d -f -c",
        "sort" => "-t -k",
        "column" => "-s",
        _ => "",
    }
}

/// The words that are not flags, nor the values of flags.
pub fn positional(argv: &[String]) -> Vec<&str> {
    let Some((program, rest)) = argv.split_first() else {
        return Vec::new();
    };
    let (mut words, mut found) = (rest.iter().map(String::as_str), Vec::new());
    while let Some(word) = words.next() {
        match word {
            "--" => found.extend(words.by_ref()),
            _ if !word.starts_with('-') => found.push(word),
            _ if is_listed(valued(program), word) => drop(words.next()),
            _ => {}
        }
    }
    found
}

pub fn paths(argv: &[String]) -> Vec<(Access, &str)> {
    let operands = positional(argv);
    let has = |flags: &[&str]| argv.iter().any(|word| flags.contains(&word.as_str()));
    let after_script = usize::from(!has(&["-e", "-f", "--regexp", "--expression", "--file"]));
    let (access, skipped) = match argv.first().map_or("", String::as_str) {
        "tee" | "touch" | "mkdir" | "rmdir" | "rm" => (Access::Write, 0),
        "cp" | "mv" => {
            let sources = operands
                .iter()
                .rev()
                .skip(1)
                .map(|path| (Access::Read, *path));
            return sources
                .chain(operands.iter().map(|path| (Access::Write, *path)))
                .collect();
        }
        "sed" if !super::read_only::is_harmless_sed(argv) => {
            return operands
                .into_iter()
                .skip(after_script)
                .flat_map(|path| [(Access::Read, path), (Access::Write, path)])
                .collect();
        }
        "sed" | "grep" | "egrep" | "fgrep" | "rg" | "awk" => {
            let scripts = argv
                .windows(2)
                .filter(|pair| pair[0] == "-f")
                .map(|pair| pair[1].as_str());
            return operands
                .into_iter()
                .skip(after_script)
                .chain(scripts)
                .map(|path| (Access::Read, path))
                .collect();
        }
        "jq" => (Access::Read, 1),
        "git" if operands.first() == Some(&"diff") => (Access::Read, 1),
        "find" => {
            return argv[1..]
                .iter()
                .take_while(|word| !word.starts_with(['-', '!', '(']))
                .map(|path| (Access::Read, path.as_str()))
                .collect();
        }
        program if is_listed(READERS, program) => (Access::Read, 0),
        _ => return Vec::new(),
    };
    operands
        .into_iter()
        .skip(skipped)
        .map(|path| (access, path))
        .collect()
}

/// Where the sources of a `cp` or `mv` arrive if the last operand is a folder, which Claude Code does not look up.
pub fn arrivals(argv: &[String]) -> Vec<String> {
    match (argv.first().map(String::as_str), &positional(argv)[..]) {
        (Some("cp" | "mv"), [sources @ .., folder]) => {
            let names = sources
                .iter()
                .filter_map(|source| source.trim_end_matches('/').rsplit('/').next());
            names.map(|name| format!("{folder}/{name}")).collect()
        }
        _ => Vec::new(),
    }
}

/// Whether it changes the files that it is given, which `xargs` would keep out of sight.
pub fn takes_paths(program: &str) -> bool {
    paths(&[program.into(), "a".into()])
        .iter()
        .any(|(access, _)| *access == Access::Write)
}
