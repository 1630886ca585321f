//! A conformance harness for coding-agent hooks.
//!
//! The interface is the `hookrig` command, its case files and its JSON output. This library
//! exports only that command's entry point.

mod audit;
mod backend;
mod bless;
mod case;

mod cli;
mod diagnostic;
mod diff;
mod drift;
mod edit;
mod either;
mod embedded;
mod engine;
mod exec;
mod expect;
mod explain;
mod findings;
mod init;
mod js_regex;
mod limits;
mod lint;
mod live;
mod mutate;
mod outline;
mod pin;
mod probe;
mod report;
mod runtime;
mod scratch;
mod settings;
mod spec;
mod step;
mod suite;
mod target;
mod text;
mod trace;
mod transcript;

pub use cli::main;
