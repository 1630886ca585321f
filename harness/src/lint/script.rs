//! The script that a handler's command runs.

use std::path::{Path, PathBuf};

use crate::engine::host::Disk;
use crate::engine::path::normalize;
use crate::engine::rule::bash::{self, Join, Piece, Word};
use crate::runtime::Conventions;
use crate::settings::{Command, Handler, HandlerKind};

/// Each with its exit code for a script that is not there. Where `sh` is bash, its code is 127 too.
const INTERPRETERS: [(&str, i32); 12] = [
    ("python", 2),
    ("python3", 2),
    ("uv", 2),
    ("dash", 2),
    ("sh", 2),
    ("perl", 2),
    ("bash", 127),
    ("zsh", 127),
    ("node", 1),
    ("bun", 1),
    ("deno", 1),
    ("ruby", 1),
];

#[derive(Debug)]
pub struct ScriptFile {
    pub written: String,
    pub path: PathBuf,
    pub is_relative: bool,
    pub interpreter: Option<(&'static str, i32)>,
    /// The command goes on if the script fails, so the script's exit code is not the handler's.
    pub is_covered: bool,
}

/// None unless the command surely runs it, and its place is certain.
pub fn find(handler: &Handler, project: &Path, conventions: &Conventions) -> Option<ScriptFile> {
    let HandlerKind::Command(Command { command, args, .. }) = &handler.kind else {
        return None;
    };
    let value = |name: &str| {
        handler.env.get(name).cloned().or_else(|| {
            conventions
                .project_variables
                .contains(&name)
                .then(|| project.to_string_lossy().into())
        })
    };
    let (words, is_covered): (Vec<(String, Option<String>)>, _) = match args {
        Some(args) => {
            let filled = |word: &str| match word
                .strip_prefix("${")
                .and_then(|rest| rest.split_once('}'))
            {
                Some((name, rest)) => Some(value(name)? + rest),
                None => Some(word.into()),
            };
            (
                std::iter::once(command)
                    .chain(args)
                    .map(|word| (word.clone(), filled(word)))
                    .collect(),
                false,
            )
        }
        None => {
            let script = bash::parse(command).ok()?;
            let words = script
                .statements
                .first()?
                .command()?
                .words
                .iter()
                .map(|word| (word.text(), expanded(word, &value)));
            (
                words.collect(),
                script
                    .statements
                    .iter()
                    .skip(1)
                    .any(|next| next.join != Join::And),
            )
        }
    };
    let mut words = words
        .into_iter()
        .skip_while(|(word, _)| ["exec", "env"].contains(&word.as_str()));
    let first = words.next()?;
    let interpreter = INTERPRETERS
        .into_iter()
        .find(|(name, _)| first.0.rsplit('/').next() == Some(name));
    let (written, path) = if interpreter.is_some() {
        words.find(|(word, _)| {
            !["run", "-u", "-B", "--script", "--quiet"].contains(&word.as_str())
        })?
    } else {
        first
    };
    let path = path.filter(|path| {
        !path.starts_with(['-', '~'])
            && (path.contains('/') || (interpreter.is_some() && path.contains('.')))
    })?;
    Some(ScriptFile {
        written,
        is_relative: !path.starts_with('/'),
        path: normalize(&project.join(path)),
        interpreter,
        is_covered,
    })
}

fn expanded(word: &Word, value: &dyn Fn(&str) -> Option<String>) -> Option<String> {
    let part = |part: &bash::Part| match &part.piece {
        Piece::Literal => Some(part.text.clone()),
        _ => value(variable(part)?),
    };
    word.parts
        .iter()
        .map(part)
        .collect::<Option<String>>()
        .filter(|_| !word.has_glob())
}

/// The name in `$NAME`, `${NAME}` or `${NAME:-default}`.
pub fn variable(part: &bash::Part) -> Option<&str> {
    matches!(part.piece, Piece::Variable(_) | Piece::Parameter(_)).then(|| {
        part.text
            .trim_start_matches(['$', '{'])
            .trim_end_matches('}')
            .split(":-")
            .next()
    })?
}

/// The command, and after it the text of its script if that lies in the project or the plugin.
pub fn source(
    handler: &Handler,
    project: &Path,
    conventions: &Conventions,
    disk: &dyn Disk,
) -> String {
    let plugins = conventions.plugins.as_ref();
    let plugin = plugins.and_then(|plugins| handler.env.get(plugins.root_variable));
    let roots = std::iter::once(project).chain(plugin.map(Path::new));
    let script = find(handler, project, conventions)
        .filter(|script| roots.into_iter().any(|root| script.path.starts_with(root)));
    format!(
        "{}\n{}",
        handler.label(),
        script
            .and_then(|script| disk.read(&script.path).ok())
            .unwrap_or_default()
    )
}
