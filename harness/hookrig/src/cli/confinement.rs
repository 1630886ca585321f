//! The flags that say how hooks are confined, for `run`, `conform`, `explain` and `init`.

use hookrig_exec::sandbox::{SandboxLevel, SandboxPolicy};

#[derive(Clone, Debug, Default, clap::Args)]
#[group(id = "confinement")]
pub struct ConfinementArgs {
    /// Let hooks use the network, and call HTTP handlers
    #[arg(long)]
    pub allow_network: bool,
    /// For a stranger's files: also hide your home, and refuse to run where no sandbox works
    #[arg(long)]
    sandbox: bool,
    /// Run hooks unconfined, with your own rights
    #[arg(long, conflicts_with = "sandbox")]
    no_sandbox: bool,
    /// With --sandbox or --live: give `prepare` the network
    #[arg(long)]
    allow_prepare: bool,
}

impl ConfinementArgs {
    pub fn policy(&self) -> SandboxPolicy {
        let level = match (self.sandbox, self.no_sandbox) {
            (true, _) => SandboxLevel::Strict,
            (_, true) => SandboxLevel::Off,
            _ => SandboxLevel::Standard,
        };
        SandboxPolicy {
            level,
            allow_network: self.allow_network,
            allow_prepare: self.allow_prepare,
        }
    }

    /// Whether `--sandbox` was given, which says that the files are a stranger's.
    pub fn is_strict(&self) -> bool {
        self.sandbox
    }
}
