//! Runs hooks in the sandbox to learn what they do.
