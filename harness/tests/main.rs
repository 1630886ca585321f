//! Tests that drive the `hookrig` binary as a user would.
#![allow(dead_code)]

mod audit;
mod case_files;
mod docs;
mod drift;
mod gemini;
mod hostile;
mod lint;
mod live;
mod packaging;
mod permissions;
mod reports;
mod run;
mod sandbox;
mod scratch;
mod session;
mod specs;
mod support;
