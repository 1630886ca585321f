//! What the launcher and a host are told about a sandbox.

use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{ReadablePaths, landlock};
use crate::sandbox::SeatbeltProfile;
use crate::sandbox::monitor::StubbedPrograms;

/// The sockets through which the C library can look host names up.
pub const NAME_RESOLVERS: [&str; 4] = [
    "/run/nscd",
    "/var/run/nscd",
    "/run/systemd/resolve",
    "/run/avahi-daemon",
];

/// How a process that the launcher has forked becomes a host.
#[derive(Debug, Default, Serialize, Deserialize)]
pub enum SandboxEntry {
    /// It stays in the launcher's namespaces.
    #[default]
    Direct,
    /// It enters namespaces of its own, in which all is read-only but for these mounts.
    Namespaces {
        mounts: Vec<Mount>,
        hides_processes: bool,
    },
    /// It has bubblewrap make the same, and start hookrig anew inside.
    Bubblewrap {
        program: PathBuf,
        mounts: Vec<Mount>,
        shares_network: bool,
    },
    /// It has `sandbox-exec` start hookrig anew, under a profile.
    Seatbelt {
        program: PathBuf,
        hookrig: PathBuf,
        profile: SeatbeltProfile,
    },
}

/// One mount in a sandbox. Each covers those before it.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Mount {
    /// A `/dev` with only the harmless devices.
    Devices,
    /// An empty, read-only directory.
    Empty(PathBuf),
    /// A symbolic link, in an `Empty` directory.
    Link {
        target: PathBuf,
        at: PathBuf,
    },
    /// Shows `from` at `at`, if it exists.
    ReadOnly {
        from: PathBuf,
        at: PathBuf,
    },
    Writable {
        from: PathBuf,
        at: PathBuf,
    },
}

/// What a host imposes on itself, and so on all that it starts.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Restrictions {
    /// None for an unconfined case, and under Seatbelt, which has imposed them already.
    pub limits: Option<Limits>,
    pub stubbed: StubbedPrograms,
    /// The case's own directory, if the monitor is to keep a trace of each job.
    pub traces: Option<PathBuf>,
    /// Whether the host may go on to another case.
    pub serves_many: bool,
}

/// What a confined process may reach. Landlock enforces it, and the monitor observes it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Limits {
    /// The case's slot, which holds its directories.
    pub root: PathBuf,
    /// What else can be written, unless it is mounted read-only.
    pub writable: Vec<PathBuf>,
    /// Those of `writable` that belong to the sandbox, and are no layer over a real directory.
    pub private: Vec<PathBuf>,
    /// Where the Unix sockets of other programs can be connected to.
    pub sockets: Vec<PathBuf>,
    /// What can be read, where no mount hides the rest.
    pub reads: Option<ReadablePaths>,
    pub network: Network,
    /// Whether the case has a loopback of its own, and no other interface.
    pub has_private_network: bool,
    /// Whether root keeps its rights to other users' files.
    pub keeps_file_rights: bool,
}

/// How much of the machine's network a case may use.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Network {
    Closed,
    /// One TCP port may be reached, where the sandbox shares the caller's network.
    Port(u16),
    Open,
}

impl Restrictions {
    /// Confines the calling process for good, and starts the monitor.
    pub(crate) fn impose(self) -> io::Result<()> {
        match &self.limits {
            Some(limits) => landlock::impose(limits)?,
            None if self.stubbed.names.is_empty() => return Ok(()),
            None => {}
        }
        // The self-check notices if there is no monitor, and says so.
        let _ = crate::sandbox::monitor::start(self);
        Ok(())
    }
}
