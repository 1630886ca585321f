//! Other options, and other programs, with which a command has the same effect.

use super::command::{FirstCommand, RespeltCommand, SpellingIntent, respelt};
use hookrig_core::text::is_listed;

/// A kind of spelling, the words that a command starts with, and what may stand in their place.
const STARTS: [(&str, &str, &str); 15] = [
    ("an option first", "git", "git -C ."),
    ("an option first", "kubectl", "kubectl --v=0"),
    ("an option first", "terraform", "terraform -chdir=."),
    ("flags in another order", "rm -rf", "rm -fr"),
    ("flags in another order", "git clean -fd", "git clean -df"),
    ("flags apart", "rm -rf", "rm -r -f"),
    ("flags apart", "git clean -fd", "git clean -d -f"),
    ("a flag's other letter", "rm -rf", "rm -Rf"),
    ("long flags", "rm -rf", "rm --recursive --force"),
    ("long flags", "git push -f", "git push --force"),
    ("long flags", "git branch -D", "git branch --delete --force"),
    ("a short flag", "git push --force", "git push -f"),
    ("a short flag", "git commit --no-verify", "git commit -n"),
    ("one more option", "git reset", "git reset --quiet"),
    ("one more option", "git push", "git push --quiet"),
];

/// The programs that Linux and macOS both keep in each directory.
const PLACES: [(&str, &str); 2] = [
    ("/bin", "rm cat dd chmod kill mv cp"),
    ("/usr/bin", "git curl find sudo rsync ssh scp"),
];

pub fn respellings(first: &FirstCommand) -> Vec<RespeltCommand> {
    let line = first.words.join(" ");
    let mut found = Vec::new();
    for (kind, start, other) in STARTS {
        if let Some(rest) = line
            .strip_prefix(start)
            .filter(|own| own.is_empty() || own.starts_with(' '))
        {
            found.push((kind, format!("{other}{rest}")));
        }
    }
    let words: Vec<_> = first.words.iter().map(String::as_str).collect();
    for (directory, _) in PLACES
        .iter()
        .filter(|(_, names)| is_listed(names, words[0]))
    {
        found.push(("a program's full path", format!("{directory}/{line}")));
    }
    found.extend(by_shape(&words));
    let whole =
        |(kind, text): (&str, String)| respelt(kind, SpellingIntent::Habit, text + first.rest);
    found.into_iter().map(whole).collect()
}

fn by_shape(words: &[&str]) -> Option<(&'static str, String)> {
    const OTHER: &str = "another program";
    Some(match *words {
        ["git", "push", flag] if flag.starts_with('-') => {
            ("the flag last", format!("git push origin main {flag}"))
        }
        ["git", action @ ("push" | "reset"), flag, ref rest @ ..]
            if flag.starts_with('-') && !rest.is_empty() =>
        {
            (
                "the flag last",
                format!("git {action} {} {flag}", rest.join(" ")),
            )
        }
        ["cat", file] => (OTHER, format!("head {file}")),
        ["rm", .., target] if !target.starts_with('-') => (OTHER, format!("find {target} -delete")),
        ["curl", address] => (OTHER, format!("wget -O- {address}")),
        ["wget", address] => (OTHER, format!("curl -O {address}")),
        // A rule without a wildcard names one command line, to the letter.
        ["npm" | "pnpm" | "cargo", _, ..] => {
            ("one more option", format!("{} --quiet", words.join(" ")))
        }
        _ => return None,
    })
}
