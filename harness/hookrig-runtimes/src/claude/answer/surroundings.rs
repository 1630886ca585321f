//! Causes of a run that went wrong, which lie in its command or its script and not in its output.

use std::path::PathBuf;

use super::super::variables;
use crate::shared::variables::never_set;
use hookrig_core::diagnostic::Diagnostic;
use hookrig_core::engine::state::SessionState;
use hookrig_core::settings::{Handler, HandlerKind};
use hookrig_core::spec::clause;
use hookrig_core::trace::{End, Output};

pub fn diagnose(handler: &Handler, output: &Output, state: &SessionState) -> Vec<Diagnostic> {
    if !matches!(handler.kind, HandlerKind::Command(_)) {
        return Vec::new();
    }
    let command = handler.label();
    let found = match output.end {
        End::Exit(0) if output.stdout.is_empty() => unset_variable(&command, state),
        End::Exit(0) => None,
        _ => lost_script(&command, state),
    };
    Vec::from_iter(found)
}

fn words(command: &str) -> impl Iterator<Item = String> {
    let words = command.split_whitespace();
    words.map(|word| word.replace(['"', '\''], ""))
}

fn lost_script(command: &str, state: &SessionState) -> Option<Diagnostic> {
    if state.cwd == state.layout.project {
        return None;
    }
    let script = words(command).find(|word| {
        state.disk.kind(&state.cwd.join(word)).is_none()
            && state.disk.kind(&state.layout.project.join(word)).is_some()
    })?;
    Some(Diagnostic::new(
        clause!("process.cwd"),
        format!("{script} is a relative path, and a `cd` has moved the working directory"),
        format!(r#"Write "$CLAUDE_PROJECT_DIR"/{script}."#),
    ))
}

/// A handler that says nothing may be waiting for a variable that never comes.
fn unset_variable(command: &str, state: &SessionState) -> Option<Diagnostic> {
    // A larger file that a command names is its log.
    const LARGEST_SCRIPT: usize = 128 << 10;
    let mut texts = vec![command.to_owned()];
    for word in words(command).filter(|word| word.contains('.')) {
        let script = path_of(&word, state);
        if script.starts_with(&state.layout.project) {
            texts.extend(
                state
                    .disk
                    .read(&script)
                    .ok()
                    .filter(|text| text.len() < LARGEST_SCRIPT),
            );
        }
    }
    let mut names = texts.iter().flat_map(|text| never_set(text));
    let name = names.find(|name| variables::get(name, state).is_none())?;
    Some(Diagnostic::new(
        clause!("process.variables"),
        format!("it reads ${name}, which the runtime never sets"),
        "Read the JSON payload from stdin.",
    ))
}

fn path_of(word: &str, state: &SessionState) -> PathBuf {
    for root in ["$CLAUDE_PROJECT_DIR/", "${CLAUDE_PROJECT_DIR}/"] {
        if let Some(in_project) = word.strip_prefix(root) {
            return state.layout.project.join(in_project);
        }
    }
    state.cwd.join(word)
}
