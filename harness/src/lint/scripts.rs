//! Commands whose script is missing or cannot start, or whose path holds only in some folders.

use serde_json::json;

use super::LintedHandler;
use super::script::{self, ScriptFile};
use crate::diagnostic::{Diagnostic, Kind, Severity};
use crate::engine::host::FileKind;
use crate::engine::protocol::LoopPoint;
use crate::engine::rule::bash::{self, Piece, Quoting};
use crate::settings::{Command, HandlerKind};

use crate::target::Home;
use crate::trace::{End, Output, Verdict};

pub fn review(subject: &LintedHandler) -> Vec<Diagnostic> {
    let script = script::find(
        subject.handler,
        &subject.state.layout.project,
        subject.conventions(),
    );
    let of_script = script
        .into_iter()
        .flat_map(|script| [unusable(subject, &script), relative(subject, &script)]);
    of_script.chain([unquoted(subject)]).flatten().collect()
}

/// Whether a run that cannot start its script, and ends with this code, blocks.
fn blocks_with(subject: &LintedHandler, code: i32) -> bool {
    let output = Output {
        stderr: "it cannot be started".into(),
        ..Output::silent(End::Exit(code))
    };
    let answer = subject
        .runtime
        .read(subject.event, subject.handler, &json!({}), &output);
    answer.verdict == Verdict::Deny
}

/// What the runtime makes of a run that ends this way, in words.
fn consequence(subject: &LintedHandler, script: &ScriptFile, code: i32) -> String {
    let blocks = !script.is_covered && blocks_with(subject, code);
    match (script.interpreter, blocks) {
        // Where `sh` is bash it exits 127, which not every runtime takes for a block.
        (Some(("sh", _)), true) if !blocks_with(subject, 127) => {
            "Where sh is dash it exits 2, which blocks everything that the handler selects".into()
        }
        (Some((name, _)), true) => {
            format!("{name} then exits {code}, which blocks everything that the handler selects")
        }
        (None, true) => "That blocks everything that the handler selects".into(),
        (_, false) => "The handler fails on every run, and blocks nothing".into(),
    }
}

fn unusable(subject: &LintedHandler, script: &ScriptFile) -> Option<Diagnostic> {
    let (Home::Project(root) | Home::Plugin(root)) = &subject.target.home else {
        return None;
    };
    let ScriptFile {
        written,
        path,
        interpreter,
        ..
    } = Some(script).filter(|script| script.path.starts_with(root))?;
    let has_crlf = || {
        subject.state.disk.read(path).is_ok_and(|text| {
            text.starts_with("#!")
                && text
                    .split('\n')
                    .next()
                    .is_some_and(|line| line.ends_with('\r'))
        })
    };
    let (rule, fault, code, help) = match (subject.state.disk.kind(path), interpreter) {
        // Node finds a script without its ending.
        (None, Some(("node" | "bun", _))) if path.extension().is_none() => return None,
        (None, _) => (
            Kind::MissingScript,
            "does not exist",
            interpreter.map_or(127, |(_, code)| code),
            "Correct the path, or add the file.",
        ),
        (Some(FileKind::File { executable: false } | FileKind::Folder), None) => (
            Kind::NotExecutable,
            "is not executable",
            126,
            "Run chmod +x on it, or name its interpreter in the command.",
        ),
        (_, None) if has_crlf() => (
            Kind::NotExecutable,
            "has a carriage return after its #! line",
            127,
            "Save it with LF line endings.",
        ),
        _ => return None,
    };
    let text = format!("{written} {fault}. {}", consequence(subject, script, code));
    Some(subject.finding(
        rule,
        Severity::Error,
        Diagnostic::new(
            subject.conventions().clauses.cannot_start.clone(),
            text,
            help,
        ),
    ))
}

fn relative(subject: &LintedHandler, script: &ScriptFile) -> Option<Diagnostic> {
    let conventions = subject.conventions();
    if !script.is_relative || !conventions.hooks_follow_cd {
        return None;
    }
    let ScriptFile {
        written,
        interpreter,
        ..
    } = script;
    let result = consequence(subject, script, interpreter.map_or(127, |(_, code)| code));
    let (severity, cause, variable) = match &subject.target.home {
        Home::Plugin(root) if subject.state.disk.kind(&root.join(written)).is_some() => (
            Severity::Error,
            "is looked for in the user's project, not in the plugin",
            conventions.plugins.as_ref()?.root_variable,
        ),
        _ if subject.event.point == Some(LoopPoint::SessionStart) => return None,
        _ => (
            Severity::Warning,
            "is not found once a `cd` has moved the working directory",
            *conventions.project_variables.first()?,
        ),
    };
    let help = format!(
        r#"Write "${{{variable}}}"/{}."#,
        written.trim_start_matches("./")
    );
    Some(subject.finding(
        Kind::RelativePath,
        severity,
        Diagnostic::new(
            conventions.clauses.working_directory.clone(),
            format!("{written} {cause}. {result}"),
            help,
        ),
    ))
}

fn unquoted(subject: &LintedHandler) -> Option<Diagnostic> {
    let HandlerKind::Command(Command {
        command,
        args: None,
        ..
    }) = &subject.handler.kind
    else {
        return None;
    };
    let parsed = bash::parse(command).ok()?;
    let commands = parsed.commands().into_iter().filter(|command| {
        command
            .words
            .first()
            .is_some_and(|name| !["echo", "export", "[["].contains(&name.raw.as_str()))
    });
    let is_folder = |part: &&bash::Part| {
        script::variable(part).is_some_and(|name| subject.conventions().is_folder_variable(name))
    };
    // Where the runtime quotes `$NAME` itself, it is further quotes that break the path.
    let is_quoted_twice = |part: &bash::Part| {
        subject.conventions().quotes_variables && matches!(part.piece, Piece::Variable(_))
    };
    let breaks = |part: &&bash::Part| {
        part.quoting
            == if is_quoted_twice(part) {
                Quoting::Double
            } else {
                Quoting::Bare
            }
    };
    let part = commands
        .flat_map(|command| &command.words)
        .flat_map(|word| &word.parts)
        .filter(is_folder)
        .find(breaks)?;
    let (fault, help) = if is_quoted_twice(part) {
        (
            "is quoted twice",
            format!("Write {} without quotes.", part.text),
        )
    } else {
        ("is not in quotes", format!(r#"Write "{}"."#, part.text))
    };
    let rule = subject.conventions().clauses.shell.clone();
    let text = format!(
        "{} {fault}, so the command breaks in a folder whose path has a space",
        part.text
    );
    Some(subject.finding(
        Kind::UnquotedPath,
        Severity::Warning,
        Diagnostic::new(rule, text, help),
    ))
}
