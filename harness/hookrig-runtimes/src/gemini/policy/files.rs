//! The files that a call may not change unattended, although a rule or the mode allows it.

use std::path::Path;

use super::super::tools;
use super::super::workspace::{self, Location};
use hookrig_core::diagnostic::Why;
use hookrig_core::engine::state::{SessionState, ToolCall};
use hookrig_core::spec::clause;
use hookrig_core::text::is_listed;

pub const BUILD_FILE_MESSAGE: &str =
    "Modifying build configuration files requires explicit user confirmation";

const BUILD_FILES: &str = "BUILD WORKSPACE .bazelrc .blazerc Makefile makefile GNUmakefile \
    CMakeLists.txt package.json package-lock.json pnpm-lock.yaml yarn.lock bun.lockb setup.py \
    setup.cfg pyproject.toml go.mod go.sum Cargo.toml Cargo.lock pom.xml build.gradle \
    build.gradle.kts settings.gradle settings.gradle.kts Dockerfile Containerfile";
const BUILD_FILE_ENDINGS: &str = "bzl bazel bzlmod mk cmake";

/// Any tool with one of these words in its name is taken to change the file that it is given.
const CHANGING_WORDS: &str = "write edit replace patch update create append save";
const PATH_FIELDS: [&str; 4] = ["file_path", "path", "filePath", "file"];

pub fn changes_a_build_file(call: &ToolCall, state: &SessionState) -> Option<Why> {
    let name = call.tool.to_lowercase();
    let mut words = name.split(|c: char| !c.is_ascii_alphanumeric());
    if !words.any(|word| !word.is_empty() && is_listed(CHANGING_WORDS, word)) {
        return None;
    }
    let path = PATH_FIELDS.iter().find_map(|field| call.text(field))?;
    if !is_build_file(&workspace::real_path(path.trim(), state)) {
        return None;
    }
    Some(Why::new(
        clause!("gemini.build-files"),
        "it changes a build file",
    ))
}

pub fn is_build_file(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let has_ending = file.extension().is_some_and(|ending| {
        is_listed(BUILD_FILE_ENDINGS, &ending.to_string_lossy().to_lowercase())
    });
    has_ending
        || is_listed(BUILD_FILES, &name)
        || name.starts_with("Dockerfile.")
        || name.starts_with("Containerfile.")
}

/// Why auto_edit mode does not approve an edit, if it does not. That applies even under an allow
/// rule, which in any other mode lets the same edit through.
pub fn auto_edit_objection(call: &ToolCall, state: &SessionState) -> Option<Why> {
    if state.mode != "auto_edit" || !tools::changes_a_file(&call.tool) {
        return None;
    }
    let file = workspace::real_path(call.text("file_path")?, state);
    let text = match workspace::locate(&file, state) {
        Location::Inside(path) if is_tool_settings(&path) => "it changes a tool's own settings",
        Location::Inside(_) => return None,
        Location::Blocked | Location::Outside => "it changes a file outside the workspace",
    };
    Some(Why::new(clause!("gemini.modes"), text))
}

fn is_tool_settings(path: &Path) -> bool {
    workspace::plain_names(path).any(|name| name == ".gemini" || name == ".vscode")
}
