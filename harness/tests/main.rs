//! Tests that drive the `hookrig` binary as a user would.

mod audit;
mod bless;
mod bless_styles;
mod case_files;
mod copilot;
mod docs;
mod effects;
mod gemini;
mod hostile;
mod init;
mod lint;
mod live;
mod released;
mod reports;
mod run;
mod safety;
mod scratch;
mod session;
mod snapshots;
mod specs;
mod strict;
mod structure;
mod support;
mod tables;
