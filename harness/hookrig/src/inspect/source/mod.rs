//! A handler's source: its command, its script, and the files of the project that those name.

pub mod script;

use std::path::{Path, PathBuf};

use hookrig_core::engine::host::{Disk, FileKind};
use hookrig_core::engine::path::normalize;
use hookrig_core::settings::Handler;
use hookrig_runner::scratch::Scratch;
use hookrig_runtimes::Conventions;

const MOST_FILES: usize = 12;
const MOST_BYTES: usize = 256 << 10;

/// The endings of files that hold a hook's logic or its patterns.
const ENDINGS: [&str; 13] = [
    "sh", "bash", "py", "js", "mjs", "cjs", "ts", "rb", "pl", "jq", "txt", "yaml", "yml",
];

/// Formatters, checkers and notifiers that hooks often run, and that a stub can stand in for.
pub const OFTEN_RUN: &str = "afplay biome black cargo curl eslint gh gofmt goimports mypy notify-send \
    npx osascript paplay pnpm prettier pytest rubocop ruff rustfmt shellcheck shfmt \
    terminal-notifier tsc wget yarn";

/// The text in which the logic of one handler lies.
#[derive(Clone, Default)]
pub struct HandlerSource {
    /// The command, and then each file.
    pub text: String,
    /// The script that the command starts comes first.
    pub files: Vec<SourceFile>,
}

/// A script of a handler, or a file that one names.
#[derive(Clone)]
pub struct SourceFile {
    /// With a placeholder for the scratch folder.
    pub path: String,
    pub text: String,
}

impl HandlerSource {
    pub fn of(handler: &Handler, conventions: &Conventions, scratch: &Scratch) -> Self {
        let project = &scratch.layout.project;
        let mut roots = vec![project.clone()];
        roots.extend(scratch.layout.plugin.clone());
        let mut source = Self {
            text: handler.label(),
            files: Vec::new(),
        };
        let started = script::find(handler, project, conventions).map(|script| script.path);
        let mut paths = Vec::from_iter(started);
        paths.extend(named_paths(&source.text, &roots));
        let mut next = 0;
        while let Some(path) = paths.get(next).cloned() {
            next += 1;
            let is_new = !paths[..next - 1].contains(&path);
            let is_own = roots.iter().any(|root| path.starts_with(root));
            if !is_new || !is_own || source.files.len() == MOST_FILES {
                continue;
            }
            let Some(text) = text_of(&path, scratch) else {
                continue;
            };
            let mut folders = Vec::from_iter(path.parent().map(PathBuf::from));
            folders.extend(roots.iter().cloned());
            paths.extend(named_paths(&text, &folders));
            source.text += &format!("\n{text}");
            let path = scratch.placeholders.contract(&path.to_string_lossy());
            source.files.push(SourceFile { path, text });
        }
        source
    }

    /// The text without its comments, as far as each line by itself shows them.
    pub fn code(&self) -> String {
        let is_comment = |line: &str| {
            ["#", "//", "* ", "/*"]
                .iter()
                .any(|own| line.starts_with(own))
        };
        let lines = self
            .text
            .lines()
            .filter(|line| !is_comment(line.trim_start()))
            .map(without_last_comment);
        lines.collect::<Vec<_>>().join("\n")
    }
}

/// A `#` after an odd number of quotes may be in a string, so it stays.
fn without_last_comment(line: &str) -> &str {
    let is_paired = |code: &str, quote: char| code.matches(quote).count().is_multiple_of(2);
    match line.split_once(" # ") {
        Some((code, _)) if is_paired(code, '"') && is_paired(code, '\'') => code,
        _ => line,
    }
}

fn text_of(path: &Path, disk: &dyn Disk) -> Option<String> {
    if !matches!(disk.kind(path), Some(FileKind::File { .. })) {
        return None;
    }
    let bytes = disk.bytes(path).ok()?;
    if bytes.len() > MOST_BYTES || bytes.contains(&0) {
        return None;
    }
    Some(String::from_utf8_lossy(&bytes).into())
}

/// Where the files that a text runs, reads or imports may be, if they lie in one of these folders.
fn named_paths(text: &str, folders: &[PathBuf]) -> Vec<PathBuf> {
    let mut names = Vec::new();
    for line in text.lines().map(str::trim) {
        if !line.starts_with('#') {
            names.extend(named_files(line));
        }
    }
    let mut paths = Vec::new();
    for name in names {
        // `$DIR/lib/common.sh` is read as `DIR/lib/common.sh`, so its first part may be a variable.
        let within = name.split_once('/').map_or(name.as_str(), |(_, rest)| rest);
        for folder in folders {
            paths.push(normalize(&folder.join(&name)));
            paths.push(normalize(&folder.join(within)));
        }
    }
    paths
}

fn named_files(line: &str) -> Vec<String> {
    if let Some(imported) = line.strip_prefix("from ").or(line.strip_prefix("import "))
        && !line.contains(['"', '\''])
    {
        let module = imported.split([' ', ',']).next().unwrap_or_default();
        return vec![format!(
            "{}.py",
            module.trim_start_matches('.').replace('.', "/")
        )];
    }
    let mut names = Vec::new();
    for word in line.split(|c: char| !c.is_alphanumeric() && !"._-/".contains(c)) {
        let name = word.trim_start_matches('/');
        let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
        if ENDINGS.contains(&ending) {
            names.push(name.into());
        } else if word.starts_with("./") && line.contains("require") {
            names.push(format!("{name}.js"));
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::a_whole_line("# exit 2\nexit 0", "exit 0")]
    #[case::after_code("exit 0 # exit 2 would block", "exit 0")]
    #[case::in_a_string("echo 'a # b'; exit 2", "echo 'a # b'; exit 2")]
    #[case::a_count("[ $# = 0 ] || exit 2", "[ $# = 0 ] || exit 2")]
    fn code_leaves_out_comments_only(#[case] text: &str, #[case] code: &str) {
        let source = HandlerSource {
            text: text.into(),
            files: Vec::new(),
        };
        assert_eq!(source.code(), code);
    }
}
