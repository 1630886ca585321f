//! Tests that drive the `hookrig` binary as a user would.

#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "it plays the user"
)]

mod agents;
mod audit;
mod bless;
mod bless_styles;
mod bytecode;
mod case_files;
mod codex;
mod copilot;
mod diff;
mod docs;
mod effects;
mod expectations;
mod explain;
mod gemini;
mod github;
mod hostile;
mod init;
mod lint;
mod live;
mod macos;
mod mutate;
mod packaging;
mod released;
mod reports;
mod run;
mod runtime_choice;
mod safety;
mod scratch;
mod session;
mod snapshots;
mod specs;
mod strict;
mod support;
mod surroundings;
mod tables;
mod unknown;
mod user;
