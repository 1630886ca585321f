//! The command line: one file for each command.

mod adapters;
mod audit;
mod confinement;
mod conform;
mod core_profile;
mod diff;
mod explain;
#[cfg(test)]
mod flags_page;
mod init;
mod interim;
mod known_failing;
mod lint;
mod mutate;
mod output;
mod play;
mod progress;
mod report;
mod review;
mod run;
mod schema;
mod surroundings;
mod watch;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use hookrig_exec::process::{self, interrupt, launcher};
use hookrig_exec::relay;

/// Test coding-agent hooks against what the real runtimes do
#[derive(Debug, Parser)]
#[command(name = "hookrig", version)]
enum Subcommands {
    /// Run case files
    Run(run::RunArgs),
    /// Play one call, or fire one event, against the current project and show each stage
    Explain(explain::ExplainArgs),
    /// Run the built-in cases and report clause by clause
    Conform(conform::ConformArgs),
    /// Find mistakes in settings, plugins and front matter, running nothing
    Lint(lint::LintArgs),
    /// Probe hooks that you did not write, in a sandbox
    Audit(audit::AuditArgs),
    /// Show which calls get further on one setup, runtime or version than on another
    Diff(diff::DiffArgs),
    /// Write starter cases for the hooks that a project has
    Init(init::InitArgs),
    /// Merge saved results, set agents side by side, and render them
    Report(report::ReportArgs),
    /// Print the JSON Schema of case files, results or adapters
    Schema(schema::SchemaArgs),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    #[command(hide = true)]
    Relay(relay::RelayArgs),
}

/// How a command that could do its job came out. An error is exit status 2.
type Status = u8;
const HELD: Status = 0;
const FAILED: Status = 1;
const UNUSABLE: Status = 2;

impl Subcommands {
    async fn main(self) -> anyhow::Result<Status> {
        match self {
            Self::Run(args) => run::main(args).await,
            Self::Explain(args) => explain::main(args).await,
            Self::Conform(args) => conform::main(args).await,
            Self::Lint(args) => lint::main(&args),
            Self::Audit(args) => audit::main(args).await,
            Self::Diff(args) => diff::main(args).await,
            Self::Init(args) => init::main(args).await,
            Self::Report(args) => report::main(&args),
            Self::Schema(args) => schema::main(&args),
            Self::Relay(args) => relay::main(args).await,
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "hookrig", &mut script);
                output::write(&String::from_utf8(script)?).map(|()| HELD)
            }
        }
    }
}

/// Runs the `hookrig` command on the process's arguments.
pub fn main() -> ExitCode {
    if let Some(status) = launcher::serve_if_asked() {
        return status;
    }
    let command = Subcommands::parse();
    process::tree::adopt_orphans();
    let mut tokio = match command {
        Subcommands::Run(_)
        | Subcommands::Init(_)
        | Subcommands::Conform(_)
        | Subcommands::Audit(_)
        | Subcommands::Diff(_) => tokio::runtime::Builder::new_multi_thread(),
        _ => tokio::runtime::Builder::new_current_thread(),
    };
    // Subagents nest, and each level is a deep chain of futures.
    let tokio = tokio.enable_all().thread_stack_size(16 << 20).build();
    let done = match interrupt::listen().and(tokio) {
        Ok(tokio) => tokio.block_on(command.main()),
        Err(error) => Err(error.into()),
    };
    hookrig_runner::scratch::clean_up();
    interrupt::checkpoint();
    ExitCode::from(done.unwrap_or_else(|error| complain(&error)))
}

fn complain(error: &anyhow::Error) -> Status {
    let lines: Vec<_> = format!("error: {error:#}")
        .lines()
        .map(|line| hookrig_core::text::inert(line).into_owned())
        .collect();
    // With stderr closed too, the exit status is all that is left to say.
    let _ = writeln!(
        std::io::stderr(),
        "{}",
        hookrig_runner::report::Format::Text.defuse(&lines.join("\n"))
    );
    UNUSABLE
}
