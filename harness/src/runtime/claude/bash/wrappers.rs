//! Programs that only run another, and the assignments that may stand before one.

use crate::text::is_listed;

/// A wrapper, its flags that take the next word, and how many operands come before the command.
type Wrapper = (&'static str, &'static str, usize);

/// Allow rules look past these.
const TRANSPARENT: &[Wrapper] = &[
    ("timeout", "-s -k --signal --kill-after", 1),
    ("time", "", 0),
    ("nice", "-n", 0),
    ("nohup", "", 0),
    ("stdbuf", "", 0),
    ("command", "", 0),
    ("builtin", "", 0),
    ("noglob", "", 0),
];

const ENV: Wrapper = ("env", "-u -C --unset --chdir", 0);

/// Deny rules, ask rules and `if` look past these too.
const OTHERS: &[Wrapper] = &[
    ENV,
    ("sudo", "-u -g -h -p -C -D -R -T -U --user --group", 0),
    ("doas", "-u -C", 0),
    ("pkexec", "--user", 0),
    ("setsid", "", 0),
    ("ionice", "-c -n -p", 0),
    ("flock", "-w -E --timeout", 1),
    ("taskset", "", 1),
    ("chrt", "", 1),
    ("strace", "-o -e -p -s", 0),
    ("ltrace", "-o -e -p -s", 0),
    ("unshare", "", 0),
    ("nsenter", "-t", 0),
    ("watch", "-n --interval", 0),
    ("exec", "-a", 0),
    ("time", "-f -o", 0),
    ("nocorrect", "", 0),
    ("xargs", "-I -n -P -L -d -E -s -a", 0),
];

/// Variables that cannot change what a program runs.
const SAFE_VARIABLES: &str = "NODE_ENV CI TZ LANG LANGUAGE LC_ALL LC_CTYPE LC_TIME CHARSET TERM COLORTERM NO_COLOR FORCE_COLOR \
    RUST_LOG RUST_BACKTRACE PYTHONUNBUFFERED PYTHONDONTWRITEBYTECODE PYTEST_DISABLE_PLUGIN_AUTOLOAD PYTEST_DEBUG \
    GOOS GOARCH GOEXPERIMENT GO111MODULE CGO_ENABLED ANTHROPIC_API_KEY LS_COLORS LSCOLORS GREP_COLOR GREP_COLORS \
    GCC_COLORS TIME_STYLE BLOCK_SIZE BLOCKSIZE COLUMNS LINES CLICOLOR CLICOLOR_FORCE DEBIAN_FRONTEND GIT_TERMINAL_PROMPT";

pub fn is_safe_variable(name: &str) -> bool {
    is_listed(SAFE_VARIABLES, name)
}

pub fn is_safe_assignment(name: &str, raw_value: &str) -> bool {
    let is_simple = |c: char| c.is_ascii_alphanumeric() || "_./:-".contains(c);
    is_safe_variable(name) && !raw_value.is_empty() && raw_value.chars().all(is_simple)
}

pub fn is_wrapper(program: &str) -> bool {
    TRANSPARENT
        .iter()
        .chain(OTHERS)
        .any(|(name, ..)| *name == program)
}

/// How many leading words belong to one of these wrappers.
fn length(wrappers: &[Wrapper], argv: &[String]) -> Option<usize> {
    let program = argv.first()?.rsplit('/').next()?;
    let (name, valued, operands) = wrappers.iter().find(|(name, ..)| *name == program)?;
    let mut next = 1;
    while let Some(word) = argv.get(next).filter(|word| {
        word.starts_with('-') || (["env", "sudo"].contains(name) && word.contains('='))
    }) {
        if matches!((*name, word.as_str()), ("command", "-v" | "-V"))
            || word.starts_with("--adjustment")
        {
            return None;
        }
        next += 1 + usize::from(is_listed(valued, word));
    }
    Some(next + operands).filter(|length| *length < argv.len())
}

/// How many leading words are transparent wrappers.
pub fn transparent(argv: &[String]) -> usize {
    leading(argv, &[])
}

/// As `transparent`, with `env` among them.
pub fn with_env(argv: &[String]) -> usize {
    leading(argv, &[ENV])
}

fn leading(argv: &[String], further: &[Wrapper]) -> usize {
    let mut start = 0;
    while let Some(length) =
        length(TRANSPARENT, &argv[start..]).or_else(|| length(further, &argv[start..]))
    {
        if argv[start] == "time" && length > 1 {
            break;
        }
        start += length;
    }
    start
}

/// The command itself, and what is left of it as each wrapper comes off.
pub fn layers(argv: &[String]) -> Vec<Vec<String>> {
    let inner = |argv: &Vec<String>| {
        let mut argv = argv.clone();
        let length = length(TRANSPARENT, &argv).or_else(|| length(OTHERS, &argv))?;
        let is_one_string = argv[length - 1] == "-S" || argv[0] == "watch";
        let rest = argv.split_off(length);
        Some(if is_one_string {
            rest.join(" ")
                .split_whitespace()
                .map(String::from)
                .collect()
        } else {
            rest
        })
    };
    std::iter::successors(Some(argv.to_vec()), inner)
        .take(crate::limits::NESTING)
        .collect()
}
