//! The files that ignore files hide from reads and searches (gemini.ignore-files).

use std::path::{Path, PathBuf};

use ignore::gitignore::{Gitignore, GitignoreBuilder};

use super::options;
use hookrig_core::engine::host::FileKind;
use hookrig_core::engine::state::SessionState;

pub fn is_ignored(path: &Path, state: &SessionState) -> bool {
    let project = &state.layout.project;
    if !path.starts_with(project) {
        return false;
    }
    let lists: Vec<_> = ignore_files(path, state)
        .iter()
        .filter_map(|(root, file)| Some(patterns(root, &state.disk.read(file).ok()?)))
        .collect();
    // No pattern can re-include a file whose directory is ignored.
    let mut levels = path.ancestors().take_while(|level| level != project);
    levels.any(|level| is_listed(level, &lists, state))
}

/// The ignore files that apply to a path, lowest precedence first. Each comes after the directory from
/// which its patterns start.
fn ignore_files(path: &Path, state: &SessionState) -> Vec<(PathBuf, PathBuf)> {
    let project = &state.layout.project;
    let is_respected = |key| !options::is_off(state.config, &["context", "fileFiltering", key]);
    let mut files = Vec::new();
    if is_respected("respectGitIgnore") && state.disk.kind(&project.join(".git")).is_some() {
        let directories = path.ancestors().skip(1);
        for directory in directories.take_while(|directory| directory.starts_with(project)) {
            files.push((directory.to_owned(), directory.join(".gitignore")));
        }
        files.push((project.clone(), project.join(".git/info/exclude")));
        files.reverse();
    }
    if is_respected("respectGeminiIgnore") {
        files.push((project.clone(), project.join(".geminiignore")));
    }
    let custom = ["context", "fileFiltering", "customIgnoreFilePaths"];
    for name in options::list(state.config, &custom).unwrap_or_default() {
        files.push((project.clone(), project.join(name)));
    }
    files
}

/// Compiles gitignore patterns, ignoring letter case.
pub fn patterns(root: &Path, text: &str) -> Gitignore {
    let mut builder = GitignoreBuilder::new(root);
    // Setting the case cannot fail, and an invalid line matches nothing.
    let _ = builder.case_insensitive(true);
    for line in text.trim_start_matches('\u{feff}').lines() {
        let _ = builder.add_line(None, line);
    }
    builder.build().unwrap_or_else(|_| Gitignore::empty())
}

/// Whether the lists ignore this very path. The last pattern that matches decides.
fn is_listed(path: &Path, lists: &[Gitignore], state: &SessionState) -> bool {
    let is_directory = state.disk.kind(path) == Some(FileKind::Directory);
    lists
        .iter()
        .rev()
        .filter(|list| path != list.path() && path.starts_with(list.path()))
        .map(|list| list.matched(path, is_directory))
        .find(|matched| !matched.is_none())
        .is_some_and(|matched| matched.is_ignore())
}
