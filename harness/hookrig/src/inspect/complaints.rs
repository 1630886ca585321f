//! Recognising a missing program or module by its message, for the runs of `diff` and the recordings
//! of `init`. Those are not traced, since they have to go exactly as they will under `run`.

use hookrig_core::trace::Output;

/// Each of these lists holds what shells, interpreters and tools print on stderr in one trouble.
const NO_MODULE: [&str; 10] = [
    "No module named",
    "ImportError",
    "Cannot find module",
    "Cannot find package",
    "cannot load such file",
    "Can't locate",
    "can't open file",
    ": cannot open ",
    ": Can't open ",
    "No solution found",
];
const NO_PROGRAM: [&str; 7] = [
    ": not found",
    "command not found",
    "/usr/bin/env: ",
    "bad interpreter",
    "npx canceled",
    "Failed to spawn",
    "Error: spawn",
];
const NO_HISTORY: [&str; 5] = [
    "usage: git diff --no-index",
    "not a git repository",
    "ambiguous argument",
    "does not have any commits",
    "bad revision",
];

/// Whether its stderr tells of a program, a module or commits that it could not have.
pub(super) fn lacks_something(output: &Output) -> bool {
    let mut signs = NO_PROGRAM.iter().chain(&NO_MODULE).chain(&NO_HISTORY);
    signs.any(|sign| output.stderr.contains(sign))
}

pub fn sign_of_a_missing_module(text: &str) -> Option<&'static str> {
    NO_MODULE.into_iter().find(|sign| text.contains(sign))
}

pub fn sign_of_a_missing_program(text: &str) -> Option<&'static str> {
    NO_PROGRAM.into_iter().find(|sign| text.contains(sign))
}
