//! The `hookrig` command: a conformance harness for coding-agent hooks.
//!
//! It has three layers. [`cli`] parses the arguments and composes the commands. [`audit`], [`diff`],
//! [`drift`], [`explain`], [`init`], [`lint`] and [`mutate`] hold each command's policy, and none of
//! them imports another. [`inspect`] is what they share, and imports none of them.
//!
//! The public interface is the command, its case files and its JSON output.

#![forbid(unsafe_code)]

mod audit;
mod cli;
mod diff;
mod drift;
mod embedded;
mod explain;

mod init;
mod inspect;
mod lint;
mod mutate;

fn main() -> std::process::ExitCode {
    cli::main()
}
