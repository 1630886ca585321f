//! The `hookrig` command: a conformance harness for coding-agent hooks.
//!
//! [`cli`] parses the arguments, with one file for each command. The other modules are the commands that reason
//! about a setup, and the built-in cases. The public interface is the command, its case files and its JSON output.

#![forbid(unsafe_code)]

mod audit;
mod cli;
mod diff;
mod drift;
mod embedded;
mod explain;
mod generate;
mod init;
mod inspect;
mod lint;
mod mutate;

use inspect::target;

fn main() -> std::process::ExitCode {
    cli::main()
}
