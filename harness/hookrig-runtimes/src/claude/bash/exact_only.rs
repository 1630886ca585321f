//! Scripts that can be analysed, but that only a rule for their whole text allows
//! (bash.exact-only).

use super::plain::{PlainCommand, PlainScript, UNKNOWN};
use super::{awk, wrappers};
use hookrig_core::syntax::shell::Word;
use hookrig_core::text::is_listed;

/// These programs run text as code, or run another program in ways that no pattern can check.
const RUNS_ANYTHING: &str = "eval source . exec trap alias coproc enable hash fc let mapfile \
    zmodload setsid watch flock ionice taskset chrt strace ltrace unshare nsenter";

const FIND_ACTIONS: &str =
    "-delete -exec -execdir -ok -okdir -fprint -fprint0 -fprintf -fls -files0-from";

/// The tests of `find` whose next word is a pattern, whatever it looks like.
const FIND_PATTERNS: &str = "-name -iname -path -ipath -regex -iregex";

const JQ_FILE_FLAGS: &str = "-f --from-file --rawfile --slurpfile -L";

/// Why no pattern can allow the script, in words to follow "it has".
pub fn cause(plain: &PlainScript) -> Option<&'static str> {
    if plain.subshell {
        return Some("a subshell");
    }
    plain
        .commands
        .iter()
        .find_map(|simple| in_any_word(&simple.argv).or_else(|| in_program(simple)))
}

fn in_any_word(argv: &[String]) -> Option<&'static str> {
    if argv.iter().any(|word| hides_a_comment(word)) {
        return Some("a line that starts with `#` inside quotes");
    }
    if argv.iter().any(|word| names_an_environment(word)) {
        return Some("the environment of a process under /proc");
    }
    None
}

fn hides_a_comment(word: &str) -> bool {
    word.lines()
        .skip(1)
        .any(|line| line.trim_start().starts_with('#'))
}

pub fn names_an_environment(text: &str) -> bool {
    text.lines()
        .filter_map(|line| line.split_once("/proc/"))
        .any(|(_, rest)| rest.contains("/environ"))
}

fn in_program(simple: &PlainCommand) -> Option<&'static str> {
    let (program, arguments) = simple.inner().split_first()?;
    if program.is_empty() || program.starts_with('-') || program.contains(UNKNOWN) {
        return Some("a command whose program is unclear");
    }
    let has = |flags: &str| arguments.iter().any(|word| is_listed(flags, word));
    let has_unknown = arguments.iter().any(|word| word.contains(UNKNOWN));
    let may_change = has_unknown || simple.command.words.iter().any(Word::has_glob);
    let is_unsafe = match program.as_str() {
        "find" => may_change || find_acts(arguments),
        "awk" | "gawk" | "mawk" | "nawk" => {
            may_change || has("-f -e -i") || arguments.iter().any(|word| awk::runs_commands(word))
        }
        "jq" => has(JQ_FILE_FLAGS) || arguments.iter().any(|word| jq_runs_code(word)),
        // The shell evaluates a subscript in the name of a variable.
        "printf" | "test" => has("-v") && arguments.iter().any(|word| word.contains('[')),
        "export" => has_unknown,
        "set" => has("-a posix"),
        "xargs" => adds_to_find_or_jq(simple.inner()),
        // A wrapper is still here only when its flags could not be read.
        "timeout" => arguments.len() > 1,
        "env" => has("-S"),
        other => is_listed(RUNS_ANYTHING, other),
    };
    if is_unsafe {
        return Some("a command that can run other code");
    }
    None
}

fn find_acts(arguments: &[String]) -> bool {
    let mut words = arguments.iter();
    while let Some(word) = words.next() {
        if is_listed(FIND_ACTIONS, word) {
            return true;
        }
        if is_listed(FIND_PATTERNS, word) {
            words.next();
        }
    }
    false
}

fn jq_runs_code(filter: &str) -> bool {
    ["system(", "include \"", "import \""]
        .iter()
        .any(|sign| filter.contains(sign))
}

fn adds_to_find_or_jq(xargs: &[String]) -> bool {
    matches!(wrappers::run_by_xargs(xargs), Some("find" | "jq"))
}
