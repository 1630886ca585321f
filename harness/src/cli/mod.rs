//! The command line: one file for each command.

mod audit;
mod conform;
mod explain;
mod init;
mod lint;
mod report;
mod run;
mod schema;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

/// Test coding-agent hooks against what the real runtimes do
#[derive(Debug, Parser)]
#[command(name = "hookrig", version)]
enum Command {
    /// Run case files
    Run(run::Args),
    /// Play one call against the current project and show each stage
    Explain(explain::Args),
    /// Run the built-in cases and report clause by clause
    Conform(conform::Args),
    /// Find mistakes in settings, plugins and front matter, running nothing
    Lint(lint::Args),
    /// Probe hooks that you did not write, in a sandbox
    Audit(audit::Args),
    /// Write starter cases for the hooks that a project has
    Init(init::Args),
    /// Merge saved results and render them
    Report(report::Args),
    /// Print a JSON Schema
    Schema(schema::Args),
}

/// How a command that could do its job came out. An error is exit status 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Held = 0,
    Failed = 1,
}

impl Command {
    async fn main(self) -> anyhow::Result<Status> {
        match self {
            Self::Run(args) => run::main(args).await,
            Self::Explain(args) => explain::main(args).await,
            Self::Conform(args) => conform::main(args).await,
            Self::Lint(args) => lint::main(args).await,
            Self::Audit(args) => audit::main(args).await,
            Self::Init(args) => init::main(args).await,
            Self::Report(args) => report::main(args).await,
            Self::Schema(args) => schema::main(args).await,
        }
    }
}

/// Runs the `hookrig` command on the process's arguments.
pub fn main() -> ExitCode {
    let command = Command::parse();
    let done = tokio::runtime::Runtime::new().map_err(Into::into).and_then(|tokio| tokio.block_on(command.main()));
    match done {
        Ok(status) => ExitCode::from(status as u8),
        Err(error) => {
            // With stderr closed too, the exit status is all that is left to say.
            let _ = writeln!(anstream::stderr(), "error: {error:#}");
            ExitCode::from(2)
        }
    }
}
