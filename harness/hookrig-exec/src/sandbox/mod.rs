//! Confining a case's processes to its scratch directories.
//!
//! A [`Sandbox`] is the mechanism that works on this machine, and a [`Confinement`] is what it lets
//! one case do. A host gets into it in two steps: the launcher follows a [`SandboxEntry`], and the
//! host then takes on its [`Restrictions`]. An unconfined case has the default of each, and
//! another mechanism needs only another kind of `SandboxEntry`.

mod bubblewrap;
mod check;
mod confinement;
#[cfg_attr(not(target_os = "linux"), path = "no_landlock.rs")]
mod landlock;
mod lease;
pub mod monitor;
mod policy;
mod private_files;
mod reach;
mod seatbelt;
mod startup;

pub(crate) use bubblewrap::command as bubblewrap_command;
pub(crate) use check::Escape;
pub use confinement::{Confinement, DEVICES};
pub(crate) use lease::{Lease, Pool};
pub use policy::{SandboxLevel, SandboxPolicy};
pub(crate) use private_files::PrivateFiles;
pub use reach::ReadablePaths;
pub use seatbelt::SeatbeltProfile;
pub use startup::{Limits, Mount, NAME_RESOLVERS, Network, Restrictions, SandboxEntry};

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

use crate::notice;
use crate::process::locate_all;
use crate::scratch_area::{Root, ScratchArea};

/// What a sandbox takes, for a user who has none.
pub const REQUIREMENTS: &str =
    "it takes user namespaces, bubblewrap or Landlock on Linux, and sandbox-exec on macOS";

/// A way of confining processes that has passed the self-check on this machine.
#[derive(Clone, Debug, PartialEq)]
pub struct Sandbox {
    mechanism: Mechanism,
    /// What every case may read.
    pub reach: ReadablePaths,
    /// Whether hookrig sees what it refuses.
    is_monitored: bool,
}

/// What enforces a sandbox. The first two are completed by Landlock, where the kernel has it.
#[derive(Clone, Debug, PartialEq)]
enum Mechanism {
    /// Namespaces that the launcher makes itself.
    Namespaces,
    /// The same made by this program, which some systems allow where they forbid ours.
    Bubblewrap(PathBuf),
    /// Landlock alone.
    Landlock,
    /// That of macOS, through this `sandbox-exec`.
    Seatbelt(PathBuf),
}

impl Mechanism {
    fn has_namespaces(&self) -> bool {
        matches!(self, Self::Namespaces | Self::Bubblewrap(_))
    }
}

impl Sandbox {
    /// The sandbox for a stranger's files. No program is taken from the `reviewed` directories.
    pub fn detect(reviewed: &[PathBuf]) -> anyhow::Result<Self> {
        let found = Self::find(ReadablePaths::narrow()?, reviewed)?;
        found.with_context(|| format!("no sandbox is available: {REQUIREMENTS}"))
    }

    /// The sandbox for the user's own files. None if this machine has none.
    pub fn standard(reviewed: &[PathBuf]) -> anyhow::Result<Option<Self>> {
        Self::find(ReadablePaths::wide()?, reviewed)
    }

    fn find(reach: ReadablePaths, reviewed: &[PathBuf]) -> anyhow::Result<Option<Self>> {
        let area = ScratchArea::protecting(&[])?;
        let namespaces = area.has_mounts.then_some(Mechanism::Namespaces);
        let bubblewrap = trusted_programs("bwrap", reviewed, &reach).map(Mechanism::Bubblewrap);
        let seatbelt = trusted_programs("sandbox-exec", reviewed, &reach).map(Mechanism::Seatbelt);
        let landlock = landlock::is_usable(reach.is_narrow()).then_some(Mechanism::Landlock);
        let wanted = std::env::var("HOOKRIG_SANDBOX").unwrap_or_default();
        let candidates: Vec<_> = match wanted.as_str() {
            "" => namespaces
                .into_iter()
                .chain(bubblewrap)
                .chain(landlock)
                .chain(seatbelt)
                .collect(),
            "seatbelt" => seatbelt.collect(),
            "bubblewrap" => bubblewrap.collect(),
            "landlock" => namespaces
                .filter(|_| landlock.is_some())
                .into_iter()
                .chain(landlock)
                .collect(),
            "none" => return Ok(None),
            _ => bail!(
                "HOOKRIG_SANDBOX is `{wanted}`. It can be: bubblewrap, landlock, seatbelt, none"
            ),
        };
        let mut failure = String::from("this machine does not have it");
        for mechanism in candidates {
            let mut sandbox = Self {
                mechanism,
                reach: reach.clone(),
                is_monitored: false,
            };
            match check::self_check(&sandbox, &area) {
                Ok(is_monitored) => sandbox.is_monitored = is_monitored,
                Err(error) => {
                    failure = format!("{error:#}");
                    continue;
                }
            }
            if !sandbox.is_monitored {
                notice::say_once(
                    "without seccomp, hookrig does not see what the sandbox refuses. A hook that needs the network may seem broken, or seem to work",
                );
            }
            return Ok(Some(sandbox));
        }
        if !wanted.is_empty() {
            bail!("no sandbox is available: HOOKRIG_SANDBOX is `{wanted}`, but {failure}");
        }
        Ok(None)
    }

    /// Whether it is for a stranger's files.
    pub fn is_strict(&self) -> bool {
        self.reach.is_narrow()
    }

    /// Whether each case has mounts and a loopback of its own.
    pub fn has_namespaces(&self) -> bool {
        self.mechanism.has_namespaces()
    }

    /// Exactly what is enforced, and what is not, for the user.
    pub fn describe(&self) -> String {
        let (name, mut gaps) = match self.mechanism {
            Mechanism::Namespaces => ("namespaces", landlock::gaps(true)),
            Mechanism::Bubblewrap(_) => ("bubblewrap", landlock::gaps(true)),
            Mechanism::Landlock => ("Landlock", landlock::gaps(false)),
            Mechanism::Seatbelt(_) => ("Seatbelt", vec!["whether a file exists", "shared memory"]),
        };
        let reads = match self.is_strict() {
            true => "reading files outside your home, /tmp and /run",
            false => "reading files",
        };
        gaps.insert(0, reads);
        format!("sandbox: {name}. Not confined: {}", gaps.join("; "))
    }

    /// The confinement of the case that has this root.
    pub fn confine(&self, root: &Root) -> Confinement {
        Confinement::new(self, root.slot())
    }
}

/// Each program of this name on `PATH` that does not come from a directory under review.
fn trusted_programs(
    name: &'static str,
    reviewed: &[PathBuf],
    reach: &ReadablePaths,
) -> impl Iterator<Item = PathBuf> + use<> {
    // A directory such as `/` holds the whole machine's programs, and is nobody's project.
    let reviewed: Vec<_> = reviewed
        .iter()
        .flat_map(|directory| directory.canonicalize())
        .filter(|directory| !reach.holds_a_home(directory))
        .collect();
    locate_all(name).filter(move |program| !is_inside(program, &reviewed))
}

/// direnv and `npm run` put a project's own directories on `PATH`.
fn is_inside(program: &Path, directories: &[PathBuf]) -> bool {
    let mut ways = program.ancestors().flat_map(Path::canonicalize);
    ways.any(|way| directories.iter().any(|top| way.starts_with(top)))
}
