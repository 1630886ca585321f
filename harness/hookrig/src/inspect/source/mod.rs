//! A handler's source: its command, its script, and the files of the project that those name.

mod references;
pub mod script;

pub use references::{INSTALLED, ReferenceSearch};

use std::path::Path;

use hookrig_core::engine::host::Disk;
use hookrig_core::settings::Handler;
use hookrig_core::text::is_listed;
use hookrig_runner::scratch::Scratch;
use hookrig_runtimes::Conventions;

const MOST_FILES: usize = 12;
const MOST_BYTES: usize = 256 << 10;

const CODE_EXTENSIONS: &str = "sh bash zsh py js mjs cjs ts mts rb pl php jq awk lua go rs ps1";

/// The extensions of the files in which hooks list their patterns.
const PATTERN_EXTENSIONS: &str = "txt yaml yml";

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
    /// With a placeholder for the scratch directory.
    pub path: String,
    pub text: String,
}

impl HandlerSource {
    pub fn of(handler: &Handler, conventions: &Conventions, scratch: &Scratch) -> Self {
        let project = &scratch.layout.project;
        let mut roots = vec![project.clone()];
        roots.extend(scratch.layout.plugins().cloned());
        // With `--user` the scratch home has the scripts that handlers name, and little else.
        roots.extend(
            scratch
                .layout
                .machine
                .is_some()
                .then(|| scratch.layout.home.clone()),
        );
        let started = script::find(handler, project, conventions).map(|script| script.path);
        let is_source = |path: &Path, text: &str| {
            Some(path) == started.as_deref()
                || is_code(path, text)
                || is_listed(PATTERN_EXTENSIONS, &extension(path))
        };
        let search = ReferenceSearch {
            disk: scratch,
            roots: &roots,
            expands_listings: false,
            follows: &is_source,
            most_followed: MOST_FILES,
        };
        let mut source = Self {
            text: handler.label(),
            files: Vec::new(),
        };
        for (path, text) in search.run(&handler.label(), Vec::from_iter(started.clone())) {
            if let Some(text) = text {
                source.text += &format!("\n{text}");
                let path = scratch.placeholders.contract(&path.to_string_lossy());
                source.files.push(SourceFile { path, text });
            }
        }
        source
    }

    /// Adds a script that a run was seen to load.
    pub fn add(&mut self, path: &str, text: &str) {
        if !self.files.iter().any(|file| file.path == path) {
            self.text += &format!("\n{text}");
            self.files.push(SourceFile {
                path: path.into(),
                text: text.into(),
            });
        }
    }

    /// The text without its comments.
    pub fn code(&self) -> String {
        without_comments(&self.text)
    }
}

/// Whether a file is a program, by its extension or its `#!` line.
pub fn is_code(path: &Path, text: &str) -> bool {
    text.starts_with("#!") || is_listed(CODE_EXTENSIONS, &extension(path))
}

/// A file's extension in lower case, or an empty string.
pub fn extension(path: &Path) -> String {
    let extension = path.extension().unwrap_or_default();
    extension.to_string_lossy().to_lowercase()
}

/// The text of a file, unless it is binary or too large to be a hook's own work.
pub fn read_text(path: &Path, disk: &dyn Disk) -> Option<String> {
    let bytes = disk.bytes(path).ok()?;
    let is_text = bytes.len() <= MOST_BYTES && !bytes.contains(&0);
    is_text.then(|| String::from_utf8_lossy(&bytes).into())
}

/// Removes comments, as far as each line by itself shows them.
fn without_comments(text: &str) -> String {
    let starts = ["#", "//", "* ", "/*"];
    let is_code = |line: &&str| {
        !starts
            .iter()
            .any(|start| line.trim_start().starts_with(start))
    };
    Vec::from_iter(text.lines().filter(is_code).map(without_last_comment)).join("\n")
}

/// A `#` after an odd number of quotes may be in a string, so it stays.
fn without_last_comment(line: &str) -> &str {
    let is_paired = |code: &str, quote: char| code.matches(quote).count().is_multiple_of(2);
    match line.split_once(" # ") {
        Some((code, _)) if is_paired(code, '"') && is_paired(code, '\'') => code,
        _ => line,
    }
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
        assert_eq!(without_comments(text), code);
    }
}
