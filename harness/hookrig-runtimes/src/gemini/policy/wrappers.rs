//! The text that a command runs as code: `sh -c`, `eval` and their like (gemini.shell-wrappers).

use crate::shared::words::program_name;
use hookrig_core::syntax::shell::{Command, Word};
use hookrig_core::text::is_listed;

const SHELLS: &str = "sh bash zsh dash ksh ash fish csh tcsh";

/// A program that runs the command in its arguments. The policy looks past one only to find a
/// shell, so `timeout 5 rm a` escapes a rule on `rm`, and `timeout 5 sh -c 'rm a'` does not.
struct WrapperProgram {
    names: &'static str,
    flags_with_a_value: &'static str,
    /// How many arguments of its own come after the flags.
    operands: usize,
}

const fn launcher(
    names: &'static str,
    flags_with_a_value: &'static str,
    operands: usize,
) -> WrapperProgram {
    WrapperProgram {
        names,
        flags_with_a_value,
        operands,
    }
}

const LAUNCHERS: [WrapperProgram; 12] = [
    launcher("nohup builtin busybox setsid command", "", 0),
    launcher("env", "-u --unset -C --chdir -P -a --argv0", 0),
    launcher("nice", "-n --adjustment", 0),
    launcher("timeout", "-k --kill-after -s --signal", 1),
    launcher("time", "-f --format -o --output", 0),
    launcher("exec", "-a", 0),
    launcher(
        "sudo doas",
        "-u --user -g --group -h -p -r -t -U -C -D -R -T",
        0,
    ),
    launcher("stdbuf", "-i --input -o --output -e --error", 0),
    launcher("ionice", "-c --class -n --classdata", 0),
    launcher("caffeinate", "-t -w", 0),
    launcher("taskset chrt", "", 1),
    launcher(
        "xargs",
        "-a -d -E -I -J -L -n --max-args -P --max-procs -R -s",
        0,
    ),
];

/// Text that a command runs as shell code.
pub struct Code {
    pub text: String,
    /// Whether the command is just `sh -c TEXT`, with sh, bash or zsh. The policy then treats the
    /// text as a part of the script, and otherwise as a call of its own.
    pub is_plainly_wrapped: bool,
}

pub fn code_run_by(command: &Command) -> Option<Code> {
    let words: Vec<_> = command.words.iter().map(Word::text).collect();
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    let is_plainly_wrapped = command.assignments.is_empty()
        && matches!(words[..], [shell, "-c", _] if is_listed("sh bash zsh", program_name(shell)));
    let text = code_in(&words)?.trim().to_owned();
    if text.is_empty() {
        return None;
    }
    Some(Code {
        text,
        is_plainly_wrapped,
    })
}

fn code_in<'a>(mut words: &'a [&'a str]) -> Option<String> {
    loop {
        let (first, arguments) = words.split_first()?;
        match (program_name(first), arguments) {
            (shell, _) if is_listed(SHELLS, shell) => return shell_argument(arguments),
            ("eval", ["--", code @ ..] | code) => return Some(code.join(" ")),
            ("env", ["-S" | "--split-string", code @ ..]) => return Some(code.join(" ")),
            ("watch", _) => return Some(past_flags(arguments, "-n --interval").join(" ")),
            // This only looks a command up.
            ("command", ["-v" | "-V", ..]) => return None,
            (name, _) => {
                let launcher = LAUNCHERS
                    .iter()
                    .find(|known| is_listed(known.names, name))?;
                words =
                    past_flags(arguments, launcher.flags_with_a_value).get(launcher.operands..)?;
            }
        }
    }
}

/// The words after the flags, and after the assignments that `env` and `sudo` take.
fn past_flags<'a>(mut words: &'a [&'a str], flags_with_a_value: &str) -> &'a [&'a str] {
    loop {
        words = match words {
            ["--", rest @ ..] => return rest,
            [flag, _, rest @ ..] if is_listed(flags_with_a_value, flag) => rest,
            [word, rest @ ..] if word.starts_with('-') || word.contains('=') => rest,
            _ => return words,
        };
    }
}

/// The text that a shell is given to run: its first operand, if `c` is among the flags before it.
fn shell_argument(arguments: &[&str]) -> Option<String> {
    let mut takes_a_command = false;
    let mut arguments = arguments.iter();
    while let Some(argument) = arguments.next() {
        if !argument.starts_with(['-', '+']) {
            return takes_a_command.then(|| argument.to_string());
        }
        if !argument.starts_with("--") {
            takes_a_command |= argument.contains('c');
            // Each `o` takes the name of an option.
            for _ in argument.matches(['o', 'O']) {
                arguments.next();
            }
        }
    }
    None
}
