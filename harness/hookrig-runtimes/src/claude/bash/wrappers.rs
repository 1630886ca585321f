//! Programs that only run another, and the assignments that may stand before one (bash.wrappers).

use crate::shared::words::{is_number, program_name};
use hookrig_core::limits;
use hookrig_core::text::is_listed;

/// A wrapper that takes any flags.
struct Wrapper {
    name: &'static str,
    /// The flags whose value is the next word.
    valued: &'static str,
    /// How many operands come before the command.
    operands: usize,
}

const fn wrapper(name: &'static str, valued: &'static str, operands: usize) -> Wrapper {
    Wrapper {
        name,
        valued,
        operands,
    }
}

const ENV: Wrapper = wrapper("env", "-u -C --unset --chdir", 0);
const XARGS: Wrapper = wrapper("xargs", "-I -n -P -L -d -E -s -a --max-args", 0);

/// Allow rules look past these, when their flags are those of `transparent_length`.
const TRANSPARENT: &str = "timeout time nice nohup stdbuf command builtin noglob";

/// Deny rules, ask rules and `if` look past these too.
const OTHERS: &[Wrapper] = &[
    ENV,
    XARGS,
    wrapper("sudo", "-u -g -h -p -C -D -R -T -U --user --group", 0),
    wrapper("doas", "-u -C", 0),
    wrapper("pkexec", "--user", 0),
    wrapper("setsid", "", 0),
    wrapper("ionice", "-c -n -p", 0),
    wrapper("flock", "-w -E --timeout", 1),
    wrapper("taskset", "", 1),
    wrapper("chrt", "", 1),
    wrapper("strace", "-o -e -p -s", 0),
    wrapper("ltrace", "-o -e -p -s", 0),
    wrapper("unshare", "", 0),
    wrapper("nsenter", "-t", 0),
    wrapper("watch", "-n --interval", 0),
    wrapper("exec", "-a", 0),
    wrapper("nocorrect", "", 0),
];

/// Variables that cannot change what a program runs.
const SAFE_VARIABLES: &str = "NODE_ENV CI TZ LANG LANGUAGE LC_ALL LC_CTYPE LC_TIME CHARSET TERM \
    COLORTERM NO_COLOR FORCE_COLOR RUST_LOG RUST_BACKTRACE PYTHONUNBUFFERED \
    PYTHONDONTWRITEBYTECODE PYTEST_DISABLE_PLUGIN_AUTOLOAD PYTEST_DEBUG GOOS GOARCH GOEXPERIMENT \
    GO111MODULE CGO_ENABLED ANTHROPIC_API_KEY LS_COLORS LSCOLORS GREP_COLOR GREP_COLORS GCC_COLORS \
    TIME_STYLE BLOCK_SIZE BLOCKSIZE COLUMNS LINES CLICOLOR CLICOLOR_FORCE DEBIAN_FRONTEND \
    GIT_TERMINAL_PROMPT";

pub fn is_safe_variable(name: &str) -> bool {
    is_listed(SAFE_VARIABLES, name)
}

pub fn is_safe_assignment(name: &str, raw_value: &str) -> bool {
    let is_simple = |c: char| c.is_ascii_alphanumeric() || "_./:-".contains(c);
    is_safe_variable(name) && !raw_value.is_empty() && raw_value.chars().all(is_simple)
}

pub fn is_wrapper(program: &str) -> bool {
    is_listed(TRANSPARENT, program) || OTHERS.iter().any(|other| other.name == program)
}

/// How many leading words are wrappers that an allow rule looks past. A wrapper that is named by a
/// path does not count.
pub fn transparent(argv: &[String]) -> usize {
    leading(argv, |rest| {
        if rest[0].contains('/') {
            return None;
        }
        transparent_length(rest)
    })
}

/// How many leading words the built-in checks look past: `env` too, and a wrapper in any directory.
pub fn with_env(argv: &[String]) -> usize {
    leading(argv, |rest| {
        // `env -S` splits a string of its own.
        let splits = rest.get(1).is_some_and(|flag| flag == "-S");
        if splits {
            return None;
        }
        transparent_length(rest).or_else(|| ENV.length(rest))
    })
}

/// The program that an `xargs` command runs.
pub fn run_by_xargs(argv: &[String]) -> Option<&str> {
    argv.get(XARGS.length(argv)?).map(String::as_str)
}

/// The command itself, and what is left of it as each wrapper is removed.
pub fn layers(argv: &[String]) -> Vec<Vec<String>> {
    std::iter::successors(Some(argv.to_vec()), |outer| next_layer(outer))
        .take(limits::NESTING)
        .collect()
}

fn next_layer(argv: &[String]) -> Option<Vec<String>> {
    let program = program_name(argv.first()?);
    let mut length = match (program, argv.get(1).map(String::as_str)) {
        // Observed: an allow rule does not look past these forms.
        ("time", Some("-p")) | ("nohup", Some("--")) | ("script", Some("-c")) => 2,
        _ => transparent_length(argv)
            .or_else(|| OTHERS.iter().find_map(|other| other.length(argv)))?,
    };
    if program == "flock" && argv.get(length).is_some_and(|flag| flag == "-c") {
        length += 1;
    }
    let inner = argv.get(length..).filter(|inner| !inner.is_empty())?;
    let is_one_string = matches!(
        (program, argv[length - 1].as_str()),
        ("watch", _) | ("env", "-S") | ("flock" | "script", "-c")
    );
    if is_one_string {
        let text = inner.join(" ");
        return Some(text.split_whitespace().map(String::from).collect());
    }
    Some(inner.to_vec())
}

/// Counts the leading words that are wrappers, for as long as a command remains.
fn leading(argv: &[String], length_of: impl Fn(&[String]) -> Option<usize>) -> usize {
    let mut start = 0;
    while start < argv.len()
        && let Some(length) = length_of(&argv[start..])
        && start + length < argv.len()
    {
        start += length;
    }
    start
}

/// How many words a transparent wrapper takes up. A flag that it does not know stays behind, and
/// is then taken for the program, as in `nice -n5 make`.
fn transparent_length(argv: &[String]) -> Option<usize> {
    let (program, arguments) = argv.split_first()?;
    let first = arguments.first()?.as_str();
    let own_arguments = match program_name(program) {
        "time" | "nohup" | "builtin" | "noglob" => 0,
        "timeout" => timeout_arguments(arguments)?,
        "nice" if first == "-n" => 2,
        "nice" if first.strip_prefix('-').is_some_and(is_number) => 1,
        "nice" => 0,
        "stdbuf" => stdbuf_arguments(arguments)?,
        "command" if first == "-p" || first == "--" => 1,
        // `command -v` runs nothing.
        "command" if !first.starts_with('-') => 0,
        _ => return None,
    };
    Some(1 + own_arguments)
}

/// How many arguments belong to `timeout`: its flags and its duration.
fn timeout_arguments(arguments: &[String]) -> Option<usize> {
    let mut count = 0;
    loop {
        let word = arguments.get(count)?;
        let has_value_attached = ["-k", "-s", "--kill-after=", "--signal="]
            .iter()
            .any(|flag| word.starts_with(flag));
        if is_listed("-k -s --kill-after --signal", word) {
            count += 2;
        } else if has_value_attached
            || is_listed("-v --verbose --foreground --preserve-status", word)
        {
            count += 1;
        } else if is_duration(word) {
            return Some(count + 1);
        } else {
            return None;
        }
    }
}

fn is_duration(word: &str) -> bool {
    let number = word.strip_suffix(['s', 'm', 'h', 'd']).unwrap_or(word);
    number.splitn(2, '.').all(is_number)
}

/// How many arguments belong to `stdbuf`: at least one short flag, each with its value attached, as
/// in `-oL`.
fn stdbuf_arguments(arguments: &[String]) -> Option<usize> {
    let count = arguments
        .iter()
        .take_while(|word| word.len() > 2 && ["-i", "-o", "-e"].iter().any(|f| word.starts_with(f)))
        .count();
    if count == 0 { None } else { Some(count) }
}

impl Wrapper {
    /// How many leading words belong to this wrapper, if the command starts with it.
    fn length(&self, argv: &[String]) -> Option<usize> {
        if program_name(argv.first()?) != self.name {
            return None;
        }
        let takes_assignments = matches!(self.name, "env" | "sudo");
        let mut length = 1;
        while let Some(word) = argv.get(length) {
            if is_listed(self.valued, word) {
                length += 2;
            } else if word.starts_with('-') || (takes_assignments && word.contains('=')) {
                length += 1;
            } else {
                break;
            }
        }
        Some(length + self.operands)
    }
}
