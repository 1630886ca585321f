//! Codex's modes. A mode is hookrig's name for one approval policy together with one sandbox.

/// The `approval_policy` setting: when Codex asks the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Policy {
    /// Codex asks when a call wants to leave the sandbox.
    OnRequest,
    /// Codex asks about every call that no rule allows.
    Untrusted,
    /// Codex never asks, and refuses the calls that need approval.
    Never,
}

/// The `sandbox_mode` setting: where commands and patches can write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sandbox {
    ReadOnly,
    WorkspaceWrite,
    Off,
}

/// A named pair of an approval policy and a sandbox.
#[derive(Clone, Copy, Debug)]
pub struct Mode {
    pub name: &'static str,
    pub policy: Policy,
    pub sandbox: Sandbox,
}

const fn mode(name: &'static str, policy: Policy, sandbox: Sandbox) -> Mode {
    Mode {
        name,
        policy,
        sandbox,
    }
}

const MODES: [Mode; 7] = [
    mode("default", Policy::OnRequest, Sandbox::WorkspaceWrite),
    mode("read-only", Policy::OnRequest, Sandbox::ReadOnly),
    mode("full-access", Policy::OnRequest, Sandbox::Off),
    mode("untrusted", Policy::Untrusted, Sandbox::WorkspaceWrite),
    mode("never", Policy::Never, Sandbox::WorkspaceWrite),
    mode("never-read-only", Policy::Never, Sandbox::ReadOnly),
    mode("yolo", Policy::Never, Sandbox::Off),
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
    pub fn spelt(policy: &str, sandbox: &str) -> Option<Self> {
        MODES
            .into_iter()
            .find(|mode| mode.policy.spelling() == policy && mode.sandbox.spelling() == sandbox)
    }

    /// The `permission_mode` of a payload, which uses Claude Code's mode names.
    pub fn in_payloads(self) -> &'static str {
        match self.policy {
            Policy::Never => "bypassPermissions",
            Policy::OnRequest | Policy::Untrusted => "default",
        }
    }
}

impl Policy {
    pub fn spelling(self) -> &'static str {
        match self {
            Self::OnRequest => "on-request",
            Self::Untrusted => "untrusted",
            Self::Never => "never",
        }
    }
}

impl Sandbox {
    pub fn spelling(self) -> &'static str {
        match self {
            Self::ReadOnly => "read-only",
            Self::WorkspaceWrite => "workspace-write",
            Self::Off => "danger-full-access",
        }
    }
}
