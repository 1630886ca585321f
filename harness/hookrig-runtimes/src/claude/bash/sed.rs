//! The few forms of `sed` that Claude Code can tell are harmless (bash.sed).

use std::sync::LazyLock;

use regex::RegexSet;

use super::arguments::positional;
use crate::shared::words::is_number;

/// Text that could be another command of sed. It counts even where it is only a part of the
/// pattern or of the replacement.
const COMMAND_SIGNS: [&str; 8] = [
    r"[^\x20-\x7e]",
    // A block, a second command or a comment.
    r"[{};#]",
    // A negated, stepped or relative address.
    r"[/0-9$]!",
    r"[0-9] *~ *[0-9]",
    r", *[+-]",
    // Another delimiter.
    r"\\[/|%@]",
    r"s\\",
    // A command that writes or executes.
    r" [wWeE]",
];

/// Whether the sed only prints lines by number, or substitutes in its stdin.
pub fn only_reads(argv: &[String]) -> bool {
    // Observed: a glob among its files makes it count as changing them.
    let has_glob = positional(argv)
        .iter()
        .skip(1)
        .any(|file| file.contains(['*', '?', '[']));
    let filters_its_input = substitutes(argv, "Er", &[]) && positional(argv).len() == 1;
    filters_its_input || (prints_lines(argv) && !has_glob)
}

/// Whether the sed makes one substitution in files, which acceptEdits mode allows.
pub fn only_substitutes(argv: &[String]) -> bool {
    substitutes(argv, "Eri", &["--in-place"])
}

fn substitutes(argv: &[String], letters: &str, long_flags: &[&str]) -> bool {
    has_only_flags(argv, letters, long_flags)
        && positional(argv)
            .first()
            .is_some_and(|script| is_substitution(script))
}

fn prints_lines(argv: &[String]) -> bool {
    let quiet = ["--quiet", "--silent"];
    let is_quiet = flags(argv).any(|flag| quiet.contains(&flag) || flag.contains('n'));
    let operands = positional(argv);
    let prints = operands
        .first()
        .is_some_and(|script| script.split(';').all(is_print));
    is_quiet && has_only_flags(argv, "nErz", &quiet) && prints
}

/// Whether a sed command is `p`, `5p` or `1,5p`.
fn is_print(command: &str) -> bool {
    match command.trim().strip_suffix('p') {
        Some(lines) => lines.is_empty() || lines.splitn(2, ',').all(is_number),
        None => false,
    }
}

/// Whether a script is one `s/…/…/`, with no flag that writes or executes.
fn is_substitution(script: &str) -> bool {
    let ["s", _, _, flags] = script.split('/').collect::<Vec<_>>()[..] else {
        return false;
    };
    flags.chars().all(|flag| "gpiImM123456789".contains(flag))
        && flags.matches(char::is_numeric).count() <= 1
        && !may_contain_command(script)
}

fn may_contain_command(script: &str) -> bool {
    static SIGNS: LazyLock<RegexSet> =
        LazyLock::new(|| RegexSet::new(COMMAND_SIGNS).expect("valid patterns"));
    // Any `y` is taken for the command that transliterates, so `s/type/kind/` asks.
    let may_transliterate = script.contains('y') && script.contains(['w', 'W', 'e', 'E']);
    may_transliterate || SIGNS.is_match(script)
}

fn flags(argv: &[String]) -> impl Iterator<Item = &str> {
    argv.iter()
        .map(String::as_str)
        .filter(|word| word.starts_with('-'))
}

fn has_only_flags(argv: &[String], letters: &str, long_flags: &[&str]) -> bool {
    flags(argv).all(|flag| {
        long_flags.contains(&flag) || flag[1..].chars().all(|letter| letters.contains(letter))
    })
}
