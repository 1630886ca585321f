//! Tests that drive the `hookrig` binary as a user would.

mod audit;
mod bless;
mod case_files;
mod docs;
mod hostile;
mod init;
mod lint;
mod live;
mod reports;
mod run;
mod safety;
mod scratch;
mod session;
mod snapshots;
mod specs;
mod structure;
mod support;
