//! Whether the commands that a session has allowed, and the mock has not run, may have changed a file.

use std::path::Path;

use super::plain_commands;
use hookrig_core::engine::state::SessionState;
use hookrig_core::text::is_listed;

/// Programs that change no file.
const READERS: &str = "true false : echo printf pwd cd sleep ls cat head tail wc grep test";

/// Programs that change only what their arguments name, and what lies inside that.
const FILE_TOOLS: &str = "touch mkdir rm rmdir";

pub fn may_have_changed(file: &Path, state: &SessionState) -> bool {
    state
        .commands_run
        .iter()
        .any(|line| match plain_commands(line) {
            Some(commands) => commands.iter().any(|words| may_change(words, file)),
            None => true,
        })
}

fn may_change(words: &[String], file: &Path) -> bool {
    let Some((program, arguments)) = words.split_first() else {
        return false;
    };
    if !is_listed(FILE_TOOLS, program) {
        return !is_listed(READERS, program);
    }
    // The base of a relative path is not known, so any component in common counts.
    let mut names = arguments.iter().flat_map(|argument| argument.split('/'));
    names.any(|name| name == "." || name == ".." || file.iter().any(|part| part == name))
}
