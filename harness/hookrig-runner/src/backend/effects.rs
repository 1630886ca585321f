//! Looking at a case's scratch directories for `files`, `called` and `check`, on the mock and live alike.

use std::io::ErrorKind;

use crate::scratch::Scratch;
use hookrig_core::engine::host::Disk;
use hookrig_core::expect::{CheckRun, Effects, Expect, FileState, check_script};
use hookrig_core::trace::End;

/// The files that an expectation names, and then the run of its `check`, which may change them.
pub async fn inspect(scratch: &Scratch, expect: &Expect) -> Effects {
    let mut effects = Effects::default();
    for (path, _) in expect.files.iter().flatten() {
        effects
            .files
            .insert(path.clone(), file_state(scratch, path));
    }
    if let Some(command) = &expect.check {
        let script = check_script(&scratch.placeholders.expand(command));
        let output = scratch.shell(&script).await;
        // What it found while the sandbox was in its way says nothing.
        let refusal = scratch.refusal_in(&output);
        effects.check = Some(Box::new(CheckRun {
            succeeded: output.end == End::Exit(0) && refusal.is_none(),
            ending: output.end.to_string(),
            output: output.stdout + &output.stderr + &refusal.unwrap_or_default(),
        }));
    }
    effects
}

fn file_state(scratch: &Scratch, name: &str) -> FileState {
    let path = scratch.layout.place(&scratch.placeholders.expand(name));
    let error = match scratch.read(&path) {
        Ok(text) => return FileState::Text(text),
        Err(error) => error,
    };
    match error.kind() {
        _ if scratch.link(&path).is_some() => {
            FileState::Unreadable(format!("it is a link ({error})"))
        }
        ErrorKind::NotFound | ErrorKind::NotADirectory => FileState::Missing,
        _ => FileState::Unreadable(error.to_string()),
    }
}
