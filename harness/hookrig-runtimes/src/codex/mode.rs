//! Codex's modes. A mode is hookrig's name for one approval policy together with one sandbox.

/// The `approval_policy` setting: when Codex asks the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ApprovalPolicy {
    /// Codex asks when a call wants to leave the sandbox.
    OnRequest,
    /// Codex asks about every call that no rule allows.
    Untrusted,
    /// Codex never asks, and refuses the calls that need approval.
    Never,
}

/// The `sandbox_mode` setting: where commands and patches can write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SandboxMode {
    ReadOnly,
    WorkspaceWrite,
    Off,
}

/// A named pair of an approval policy and a sandbox.
#[derive(Clone, Copy, Debug)]
pub struct Mode {
    pub name: &'static str,
    pub policy: ApprovalPolicy,
    pub sandbox: SandboxMode,
}

const fn mode(name: &'static str, policy: ApprovalPolicy, sandbox: SandboxMode) -> Mode {
    Mode {
        name,
        policy,
        sandbox,
    }
}

const MODES: [Mode; 7] = [
    mode(
        "default",
        ApprovalPolicy::OnRequest,
        SandboxMode::WorkspaceWrite,
    ),
    mode(
        "read-only",
        ApprovalPolicy::OnRequest,
        SandboxMode::ReadOnly,
    ),
    mode("full-access", ApprovalPolicy::OnRequest, SandboxMode::Off),
    mode(
        "untrusted",
        ApprovalPolicy::Untrusted,
        SandboxMode::WorkspaceWrite,
    ),
    mode("never", ApprovalPolicy::Never, SandboxMode::WorkspaceWrite),
    mode(
        "never-read-only",
        ApprovalPolicy::Never,
        SandboxMode::ReadOnly,
    ),
    mode("yolo", ApprovalPolicy::Never, SandboxMode::Off),
];

pub const NAMES: [&str; MODES.len()] = {
    let mut names = [""; MODES.len()];
    let mut index = 0;
    while index < MODES.len() {
        names[index] = MODES[index].name;
        index += 1;
    }
    names
};

impl Mode {
    pub const DEFAULT: Self = MODES[0];

    pub fn named(name: &str) -> Self {
        let found = MODES.into_iter().find(|mode| mode.name == name);
        found.unwrap_or(Self::DEFAULT)
    }

    /// The mode with this `approval_policy` and this `sandbox_mode`, as a config spells them.
    pub fn from_config(policy: &str, sandbox: &str) -> Option<Self> {
        MODES
            .into_iter()
            .find(|mode| mode.policy.spelling() == policy && mode.sandbox.spelling() == sandbox)
    }

    /// The `permission_mode` of a payload, which uses Claude Code's mode names.
    pub fn in_payloads(self) -> &'static str {
        match self.policy {
            ApprovalPolicy::Never => "bypassPermissions",
            ApprovalPolicy::OnRequest | ApprovalPolicy::Untrusted => "default",
        }
    }
}

impl ApprovalPolicy {
    pub fn spelling(self) -> &'static str {
        match self {
            Self::OnRequest => "on-request",
            Self::Untrusted => "untrusted",
            Self::Never => "never",
        }
    }
}

impl SandboxMode {
    pub fn spelling(self) -> &'static str {
        match self {
            Self::ReadOnly => "read-only",
            Self::WorkspaceWrite => "workspace-write",
            Self::Off => "danger-full-access",
        }
    }
}
