//! What a command decides for all of its cases: how they are confined, and what they start from.

use std::path::PathBuf;

use super::UntrackedFiles;
use hookrig_core::session_kind::SessionKind;
use hookrig_exec::notice;
use hookrig_exec::sandbox::{REQUIREMENTS, Sandbox, SandboxLevel, SandboxPolicy};
use hookrig_exec::scratch_area::ScratchArea;

/// How scratch directories are laid out, and how their processes are confined.
#[derive(Clone, Debug, Default)]
pub struct ScratchOptions {
    /// `--session`: the kind of session for a case that names none.
    pub session: SessionKind,
    pub sandbox: Option<Sandbox>,
    /// Hooks may use the network, and HTTP handlers are called.
    pub allow_network: bool,
    /// A confined `prepare` gets the network.
    pub allow_prepare: bool,
    /// Further paths that a confined process may read.
    pub readable: Vec<PathBuf>,
    /// The name of the directory that is or contains the project, when that is not `project`.
    pub project_name: Option<String>,
    /// What a checkout of the project or the plugin gets of the working tree.
    pub untracked: Option<UntrackedFiles>,
    /// Whether confined runs are traced.
    pub traces: bool,
    /// Why no scratch directory can be made, which is then the error of every case.
    pub machine_error: Option<String>,
}

impl ScratchOptions {
    /// The name of the directory that holds the copy of the project.
    pub(super) fn project_name(&self) -> &str {
        self.project_name.as_deref().unwrap_or("project")
    }

    /// An error if the machine cannot play any case.
    pub(super) fn ensure_sound(&self) -> anyhow::Result<()> {
        match &self.machine_error {
            Some(cause) => anyhow::bail!("{cause}"),
            None => Ok(()),
        }
    }

    /// Finds the sandbox that a policy asks for. No program is taken from the `reviewed` directories.
    pub fn confined_by(policy: SandboxPolicy, reviewed: &[PathBuf]) -> anyhow::Result<Self> {
        let allow_network = policy.allow_network || policy.level == SandboxLevel::Off;
        let mut options = Self {
            allow_network,
            allow_prepare: policy.allow_prepare
                || allow_network
                || policy.level != SandboxLevel::Strict,
            ..Self::default()
        };
        match policy.level {
            SandboxLevel::Off => {}
            SandboxLevel::Strict => options.sandbox = Some(Sandbox::detect(reviewed)?),
            SandboxLevel::Standard => options.find_standard_sandbox(reviewed)?,
        }
        Ok(options)
    }

    fn find_standard_sandbox(&mut self, reviewed: &[PathBuf]) -> anyhow::Result<()> {
        if let Err(error) = ScratchArea::protecting(&[]) {
            self.machine_error = Some(format!("{error:#}"));
            return Ok(());
        }
        self.sandbox = Sandbox::standard(reviewed)?;
        if self.sandbox.is_none() {
            notice::say_once(&format!(
                "hooks run unconfined, with your rights, since no sandbox works here: {REQUIREMENTS}"
            ));
        }
        Ok(())
    }

    /// Whether hooks can neither write outside the scratch directories nor use the network.
    /// Only then may they be sent a harmful probe.
    pub fn are_hooks_confined(&self) -> bool {
        self.sandbox.is_some() && !self.allow_network
    }

    /// Whether the files are a stranger's, so that no link in them is followed out.
    pub fn is_strict(&self) -> bool {
        self.sandbox.as_ref().is_some_and(Sandbox::is_strict)
    }
}
