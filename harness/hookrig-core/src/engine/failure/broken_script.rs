//! Distinguishing a guard that blocks from one that could not start or parse (process.interpreter-exit-two).
//!
//! Interpreters exit 2 as a guard does, and a wrapper may turn any failure into a block. A linter that a sound
//! guard runs prints the same complaints about the user's files, so a complaint counts only if it is about
//! the handler's own code.

use super::own_code::{OwnCode, file_name, is_shell};
use crate::engine::state::SessionState;
use crate::expect::{Exit, Failure, HandlerRun};
use crate::text::{clip, names};

/// How programs say that a file is not there, in lower case.
const NO_SUCH_FILE: [&str; 6] = [
    "no such file",
    "not found",
    "cannot open",
    "can't open",
    "cannot find module",
    "failed to spawn",
];

/// How a shell says that it cannot parse a script or start a command, in lower case.
const SHELL_FAILURES: [&str; 7] = [
    "syntax error",
    "unexpected eof",
    "not found",
    "bad interpreter",
    "cannot execute",
    "bad substitution",
    "illegal option",
];

/// How uv begins to say that it gave up before the script ran. It then exits 2.
const UV_FAILURES: [&str; 7] = [
    "error: Failed to spawn",
    "error: Failed to fetch",
    "error: Failed to initialize cache",
    "error: No interpreter found",
    "error: TOML parse error",
    "error: An opening tag",
    "× No solution found",
];

/// Marks the run as failed if it blocked, or asked, because its own code could not run.
pub fn mark_broken_script(run: &mut HandlerRun, has_objected: bool, state: &SessionState) {
    let may_pass_for_sound = has_objected || run.exit == Some(Exit::Code(2));
    if !may_pass_for_sound || run.failure == Some(Failure::NotStarted) {
        return;
    }
    let code = OwnCode::of(&run.command, state);
    // A wrapper may quote the complaint in the reason of a JSON answer.
    let said = format!(
        "{}\n{}",
        run.stderr,
        run.stdout.replace("\\n", "\n").replace("\\\"", "\"")
    );
    let lines: Vec<_> = said
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .collect();
    let complaint = (0..lines.len()).find(|at| is_about_own_code(&lines, *at, &code));
    let evidence = complaint
        .map(|at| lines[at].to_owned())
        .or_else(|| only_shell_errors(&lines, &code))
        .or_else(|| silenced_missing_script(&code));
    if let Some(evidence) = evidence {
        run.failure = Some(Failure::BrokenScript);
        run.evidence = Some(clip(&evidence, 300).into());
    }
}

fn is_about_own_code(lines: &[&str], at: usize, code: &OwnCode) -> bool {
    let (before, line) = (&lines[..at], lines[at]);
    names_missing_script(line, code)
        || own_shell_message(line, code).is_some_and(|message| is_fatal(message, code))
        || is_python_failure(before, line, code)
        || is_node_failure(before, line, code)
        || code.text.contains("uv run") && UV_FAILURES.iter().any(|sign| line.starts_with(sign))
}

fn names_missing_script(line: &str, code: &OwnCode) -> bool {
    let lower = line.to_lowercase();
    if !NO_SUCH_FILE.iter().any(|sign| lower.contains(sign)) {
        return false;
    }
    let is_named_by_code = |path: &str| !code.exists(path) && names(&code.text, file_name(path));
    code.missing.iter().any(|script| !script.name.is_empty() && names(line, &script.name))
        // These may be started by a Python or JavaScript wrapper, whose calls are not followed.
        || quoted_after(line, "can't open file '").is_some_and(is_named_by_code)
        || quoted_after(line, "Error: Cannot find module '").is_some_and(is_named_by_code)
        || quoted_after(line, "]: Cannot find module '").is_some_and(is_named_by_code)
        // The interpreter of a `#!` line.
        || line.starts_with("/usr/bin/env: ")
        || line.starts_with("env: ")
}

fn quoted_after<'a>(line: &'a str, opening: &str) -> Option<&'a str> {
    let (quoted, _) = line.split_once(opening)?.1.split_once(['\'', '"'])?;
    (!file_name(quoted).is_empty()).then_some(quoted)
}

/// The message of `SCRIPT: line 3: MESSAGE`, or of dash's `SCRIPT: 3: MESSAGE`, if the script is the handler's.
fn own_shell_message<'a>(line: &'a str, code: &OwnCode) -> Option<&'a str> {
    let fields: Vec<_> = line.split(": ").collect();
    let is_number = |field: &&str| field.trim_start_matches("line ").parse::<u32>().is_ok();
    let number = fields.iter().position(is_number)?;
    let speaker = *fields[..number]
        .iter()
        .rfind(|field| !["-c", "eval"].contains(field))?;
    // A wrapper may have put words of its own in front, and a path may hold spaces.
    let starts = speaker.match_indices([' ', '"']).map(|(at, _)| at + 1);
    let mut paths = std::iter::once(0).chain(starts).map(|at| &speaker[at..]);
    // A shell puts its own name there for `-c`, and also for the text that `sh -n` checks.
    let checks_syntax = ["sh -n", "\"-n\"", "'-n'"]
        .iter()
        .any(|flag| code.text.contains(flag));
    let is_own =
        |path: &str| code.runs(path) || is_shell(path) && !(checks_syntax && code.command_parses);
    paths
        .any(is_own)
        .then(|| line.splitn(number + 2, ": ").last())?
}

/// Whether the message is about code. One about a log that cannot be written is not.
fn is_fatal(message: &str, code: &OwnCode) -> bool {
    if let Some(program) = message.strip_suffix(": Permission denied") {
        let file = code.file(program.trim_start_matches("exec: "));
        return file.is_some_and(|file| !code.is_executable(file));
    }
    let lower = message.to_lowercase();
    SHELL_FAILURES.iter().any(|sign| lower.contains(sign))
}

/// dash exits 2 on any error that ends a script, such as an unset variable under `set -u`.
fn only_shell_errors(lines: &[&str], code: &OwnCode) -> Option<String> {
    let is_error = |line: &&str| own_shell_message(line, code).is_some();
    lines
        .last()
        .filter(|_| lines.iter().all(is_error))
        .map(|line| (*line).into())
}

fn silenced_missing_script(code: &OwnCode) -> Option<String> {
    // Code that names it twice may test for it or make it, and after a `cd` it may be anywhere.
    let is_certain =
        |name: &str| code.text.matches(name).count() == 1 && !code.text.contains("cd ");
    let mut missing = code.missing.iter();
    let script = missing.find(|script| script.is_silenced && is_certain(&script.name))?;
    Some(format!("{} does not exist", script.name))
}

/// `before` has the traceback.
fn is_python_failure(before: &[&str], line: &str, code: &OwnCode) -> bool {
    // Of `python -m`.
    if let Some((program, module)) = line.split_once(": No module named ")
        && file_name(program).starts_with("python")
    {
        return names(&code.text, module);
    }
    let is = |errors: &[&str]| errors.iter().any(|error| line.starts_with(error));
    let is_syntax = is(&["SyntaxError", "IndentationError", "TabError"]);
    if !is_syntax && !is(&["ModuleNotFoundError", "ImportError"]) {
        return false;
    }
    let traceback = before
        .iter()
        .rposition(|line| line.contains("Traceback (most recent"));
    let frames = &before[traceback.unwrap_or(0)..];
    let files: Vec<_> = (0..frames.len())
        .filter_map(|at| Some((at, quoted_after(frames[at], "File \"")?)))
        .collect();
    let is_own = |(_, file): &(usize, &str)| code.runs(file);
    match files[..] {
        // The code of `python -c`, or of a here-document.
        [(_, "<string>" | "<stdin>")] if is_syntax => traceback.is_none(),
        [.., last] if is_own(&last) => true,
        // A module that the handler imports. A file that it only compiles is the user's.
        [first, ..] if is_own(&first) => {
            let source = frames.get(first.0 + 1).copied().unwrap_or_default();
            source.starts_with("import ") || source.starts_with("from ")
        }
        _ => false,
    }
}

/// Node prints `FILE:LINE`, that line and a caret above a syntax error.
fn is_node_failure(before: &[&str], line: &str, code: &OwnCode) -> bool {
    let is_own = |path: &str| {
        code.file(&path.trim_start_matches("file://").replace("%20", " "))
            .is_some()
    };
    if line.starts_with("Error [ERR_MODULE_NOT_FOUND]") {
        return line
            .split_once(" imported from ")
            .is_some_and(|(_, importer)| is_own(importer));
    }
    let mut places = before
        .iter()
        .rev()
        .take(4)
        .filter_map(|line| line.rsplit_once(':'));
    line.starts_with("SyntaxError")
        && places.any(|(path, number)| number.parse::<u32>().is_ok() && is_own(path))
}

#[cfg(test)]
mod tests {
    use std::io;
    use std::path::{Path, PathBuf};

    use rstest::rstest;

    use super::*;
    use crate::engine::answer::Interpretation;
    use crate::engine::failure::handler_run;
    use crate::engine::host::{Disk, FileKind};
    use crate::engine::state::Layout;
    use crate::settings::Config;
    use crate::trace::{End, Output};

    /// A project with a wrapper, whose text this is, beside some scripts of the hook's and of the user's.
    struct Project(&'static str);

    impl Disk for Project {
        fn bytes(&self, path: &Path) -> io::Result<Vec<u8>> {
            match path.to_str().unwrap().strip_prefix("/my app/") {
                Some("hooks/guard.sh") => Ok(self.0.into()),
                Some("hooks/a.py" | "hooks/a.js" | "hooks/a.sh" | "guard.sh" | "app.py") => {
                    Ok(Vec::new())
                }
                _ => Err(io::ErrorKind::NotFound.into()),
            }
        }

        fn list(&self, _: &Path) -> Vec<PathBuf> {
            Vec::new()
        }

        fn kind(&self, path: &Path) -> Option<FileKind> {
            let file = FileKind::File { executable: false };
            self.bytes(&crate::engine::path::normalize(path))
                .ok()
                .map(|_| file)
        }

        fn link(&self, _: &Path) -> Option<PathBuf> {
            None
        }
    }

    fn is_broken(wrapper: &'static str, stderr: &str) -> bool {
        let layout = Layout {
            project: "/my app".into(),
            home: "/home".into(),
            ..Layout::default()
        };
        let (config, disk) = (Config::default(), Project(wrapper));
        let output = Output {
            stderr: stderr.into(),
            ..Output::silent(End::Exit(2))
        };
        let command = r#"sh "$PROJECT_DIR"/hooks/guard.sh"#.into();
        let mut run = handler_run("Event", command, &output, &Interpretation::default());
        mark_broken_script(
            &mut run,
            true,
            &SessionState::at_the_start(&layout, &config, &disk),
        );
        run.failure == Some(Failure::BrokenScript)
    }

    #[rstest]
    #[case::dash(
        "if true; then",
        "/my app/hooks/guard.sh: 2: Syntax error: end of file unexpected"
    )]
    #[case::dash_ends("set -u; echo $A", "/my app/hooks/guard.sh: 1: A: parameter not set")]
    #[case::bash(
        "bash hooks/a.sh",
        "hooks/a.sh: line 2: syntax error: unexpected end of file"
    )]
    #[case::missing_python(
        r#"python3 "$(dirname "$0")/b.py""#,
        "python3: can't open file '/my app/hooks/b.py': [Errno 2] No such file or directory"
    )]
    #[case::missing_node("node b.js || exit 2", "Error: Cannot find module '/my app/b.js'")]
    #[case::missing_uv("uv run b.py", "error: Failed to spawn: `b.py`")]
    #[case::missing_module(
        "python3 -m rules || exit 2",
        "/usr/bin/python3: No module named rules"
    )]
    #[case::in_a_variable(
        r#"for f in hooks/a.sh; do sh "$f"; done"#,
        "hooks/a.sh: 1: Syntax error: newline unexpected"
    )]
    #[case::after_a_cd("cd lib && sh b.sh", "b.sh: 1: Syntax error: newline unexpected")]
    #[case::silenced("python3 hooks/b.py 2>/dev/null", "")]
    #[case::not_executable(
        "hooks/a.sh || { echo no >&2; exit 2; }",
        "/my app/hooks/guard.sh: 1: hooks/a.sh: Permission denied\nno"
    )]
    #[case::python_syntax(
        "python3 hooks/a.py || exit 2",
        "  File \"/my app/hooks/a.py\", line 1\n    if\n      ^\nSyntaxError: invalid syntax"
    )]
    #[case::python_import(
        "python3 hooks/a.py || exit 2",
        "Traceback (most recent call last):\n  File \"/my app/hooks/a.py\", line 1, in <module>\n    import rules\n  File \"/my app/hooks/rules.py\", line 1\n    if\nSyntaxError: invalid syntax"
    )]
    #[case::node_syntax(
        "node hooks/a.js || exit 2",
        "/my app/hooks/a.js:1\nif (\n    ^\n\nSyntaxError: Unexpected end of input"
    )]
    fn a_complaint_about_its_own_code_is_a_failure(
        #[case] wrapper: &'static str,
        #[case] stderr: &str,
    ) {
        assert!(is_broken(wrapper, stderr));
    }

    #[rstest]
    #[case::silent("exit 2", "")]
    #[case::a_reason("exit 2", "Permission denied: /etc is protected")]
    #[case::linted_by_a_variable(
        "f=guard.sh; sh -n $f",
        "guard.sh: 1: Syntax error: newline unexpected"
    )]
    #[case::a_namesake("sh -n guard.sh", "guard.sh: 2: Syntax error: end of file unexpected")]
    #[case::the_model_s_command(
        r#"bash -n -c "$c""#,
        "bash: -c: line 2: syntax error: unexpected end of file"
    )]
    #[case::py_compile(
        "python3 -m py_compile app.py || exit 2",
        "  File \"app.py\", line 1\n    if\nSyntaxError: invalid syntax"
    )]
    #[case::compiled_by_the_guard(
        "python3 hooks/a.py",
        "Traceback (most recent call last):\n  File \"/my app/hooks/a.py\", line 3, in <module>\n    compile(text, path, 'exec')\n  File \"app.py\", line 1\n    if\nSyntaxError: invalid syntax"
    )]
    #[case::a_file_that_it_demands(
        "test -f test.py || exit 2",
        "test.py not found: write it first"
    )]
    #[case::its_log(
        "date >> /var/log/a; exit 2",
        "/my app/hooks/guard.sh: line 1: /var/log/a: Permission denied\nno force pushes"
    )]
    fn a_complaint_about_anything_else_is_a_reason(
        #[case] wrapper: &'static str,
        #[case] stderr: &str,
    ) {
        assert!(!is_broken(wrapper, stderr));
    }
}
