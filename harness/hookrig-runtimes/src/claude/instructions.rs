//! Instruction files: those that load at the start, and those that opening a file brings in.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::{front_matter, skills};
use hookrig_core::engine::host::FileKind;
use hookrig_core::engine::path::normalize;
use hookrig_core::engine::protocol::{Effect, FollowUp};
use hookrig_core::engine::state::SessionState;
use hookrig_core::settings::{Document, Reach, Unsimulated};
use hookrig_core::spec::clause;
use hookrig_core::syntax::path_pattern::covering;

const EVENT: &str = "InstructionsLoaded";

/// The instruction files that a directory can contain, each with its `memory_type`.
const IN_A_DIRECTORY: [(&str, &str); 3] = [
    ("CLAUDE.md", "Project"),
    (".claude/CLAUDE.md", "Project"),
    ("CLAUDE.local.md", "Local"),
];
const RULE_DIRECTORIES: [(&str, &str); 2] =
    [("~/.claude/rules", "User"), (".claude/rules", "Project")];

/// A file, and the fields of the event that reports it.
struct InstructionFile {
    file: PathBuf,
    fields: Value,
}

impl InstructionFile {
    fn new(file: PathBuf, memory_type: &str, reason: &str) -> Self {
        let fields = json!({
            "file_path": file.to_string_lossy(),
            "memory_type": memory_type,
            "load_reason": reason,
        });
        Self { file, fields }
    }
}

/// The events for the files that every conversation starts with.
pub fn at_the_start(reason: &str, state: &SessionState) -> Vec<FollowUp> {
    if !state
        .config
        .handlers
        .iter()
        .any(|handler| handler.event == EVENT)
    {
        return Vec::new();
    }
    let mut loaded = Vec::new();
    for (name, memory_type) in [("~/.claude/CLAUDE.md", "User")]
        .iter()
        .chain(&IN_A_DIRECTORY)
    {
        loaded.push(InstructionFile::new(
            state.layout.place(name),
            memory_type,
            reason,
        ));
    }
    loaded.retain(|loaded| is_file(&loaded.file, state));
    for (file, memory_type, globs) in rules(state) {
        if globs.is_empty() {
            loaded.push(InstructionFile::new(file, memory_type, reason));
        }
    }
    add_includes(&mut loaded, state);
    loaded
        .into_iter()
        .map(|loaded| (EVENT, loaded.fields))
        .collect()
}

/// Adds the files that instruction files include with `@path`.
fn add_includes(loaded: &mut Vec<InstructionFile>, state: &SessionState) {
    let mut known: BTreeSet<_> = loaded.iter().map(|loaded| loaded.file.clone()).collect();
    let mut next = 0;
    while let Some(parent) = loaded.get(next) {
        let memory_type = parent.fields["memory_type"].as_str().unwrap_or_default();
        let text = state.scratch_text(&parent.file).unwrap_or_default();
        let mut included = Vec::new();
        for name in text
            .split_whitespace()
            .filter_map(|word| word.strip_prefix('@'))
        {
            let file = normalize(&parent.file.with_file_name(name));
            if is_file(&file, state) && known.insert(file.clone()) {
                let mut child = InstructionFile::new(file, memory_type, "include");
                child.fields["parent_file_path"] = json!(parent.file.to_string_lossy());
                included.push(child);
            }
        }
        loaded.append(&mut included);
        next += 1;
    }
}

/// Adds to the effect of reading a file: the instructions and skills that it brings in, once each.
pub fn on_reading(file: &Path, effect: &mut Effect, state: &SessionState) {
    let Ok(relative) = file.strip_prefix(&state.layout.project) else {
        return;
    };
    let mut fresh = Vec::new();
    for mut loaded in brought_in(relative, state) {
        if !state.progress.loaded_files.contains(&loaded.file) {
            loaded.fields["trigger_file_path"] = json!(file.to_string_lossy());
            let text = state.scratch_text(&loaded.file).unwrap_or_default();
            let name = loaded.file.display();
            let body = front_matter::body(&text);
            effect
                .context
                .push(format!("Contents of {name}:\n\n{body}"));
            effect.events.push((EVENT, loaded.fields));
            fresh.push(loaded.file);
        }
    }
    for skill in &state.config.components {
        if skills::is_waiting_for_a_path(skill, state)
            && covers(&front_matter::listed(skill, "paths"), relative)
        {
            fresh.push(skill.file.clone());
        }
    }
    if !fresh.is_empty() {
        let mut progress = state.progress.clone();
        progress.loaded_files.extend(fresh);
        effect.progress = Some(progress);
    }
    let has_skills =
        |directory: PathBuf| state.disk.kind(&directory.join(".claude/skills")).is_some();
    if subdirectories(relative, state).any(has_skills) {
        let cause = "the skills of a subdirectory load once a file in it is read";
        let clause = clause!("settings.not-simulated");
        effect.later_unsimulated = Some(Unsimulated::new(Reach::Tool("Skill"), clause, cause));
    }
}

fn brought_in(relative: &Path, state: &SessionState) -> Vec<InstructionFile> {
    let mut loaded = Vec::new();
    for directory in subdirectories(relative, state) {
        for (name, memory_type) in IN_A_DIRECTORY {
            let file = directory.join(name);
            if is_file(&file, state) {
                loaded.push(InstructionFile::new(file, memory_type, "nested_traversal"));
            }
        }
    }
    for (file, memory_type, globs) in rules(state) {
        if covers(&globs, relative) {
            let mut rule = InstructionFile::new(file, memory_type, "path_glob_match");
            rule.fields["globs"] = json!(globs);
            loaded.push(rule);
        }
    }
    loaded
}

/// The directories between the project and a file in it.
fn subdirectories(relative: &Path, state: &SessionState) -> impl Iterator<Item = PathBuf> {
    let directories = relative.ancestors().skip(1);
    directories
        .filter(|directory| !directory.as_os_str().is_empty())
        .map(|directory| state.layout.project.join(directory))
}

/// Each rule file, with its `memory_type` and the globs under its `paths`.
fn rules(state: &SessionState) -> Vec<(PathBuf, &'static str, Vec<String>)> {
    let mut rules = Vec::new();
    for (directory, memory_type) in RULE_DIRECTORIES {
        let mut pending = state.disk.list(&state.layout.place(directory));
        while let Some(path) = pending.pop() {
            if super::settings::is_page(&path) {
                let text = state.scratch_text(&path).unwrap_or_default();
                let globs = match Document::front_matter(&path, &text) {
                    Ok(document) => front_matter::list(&document.root().value["paths"]),
                    Err(_) => Vec::new(),
                };
                rules.push((path, memory_type, globs));
            } else if state.disk.link(&path).is_none() {
                pending.extend(state.disk.list(&path));
            }
        }
    }
    rules
}

fn covers(globs: &[String], relative: &Path) -> bool {
    let globs: Vec<_> = globs.iter().map(String::as_str).collect();
    !globs.is_empty() && covering(&globs, relative).is_some()
}

fn is_file(path: &Path, state: &SessionState) -> bool {
    matches!(state.disk.kind(path), Some(FileKind::File { .. }))
}
