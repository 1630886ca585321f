//! Confining a case's processes to its scratch folders.

mod bubblewrap;
#[cfg_attr(not(target_os = "linux"), path = "no_landlock.rs")]
mod landlock;
mod policy;
mod reach;

pub use bubblewrap::THIS_PROGRAM;
pub use landlock::complete_bubblewrap;
pub use policy::{SandboxLevel, SandboxPolicy};
pub use reach::Reach;

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::bail;
use serde::{Deserialize, Serialize};

/// The strongest means of confinement that this machine has.
#[derive(Clone, Debug)]
pub struct Sandbox {
    means: Means,
    /// What every case may read.
    pub reach: Reach,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Means {
    /// With the path of the program.
    Bubblewrap(PathBuf),
    Landlock,
}

/// What the processes of one case may reach.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Confinement {
    means: Means,
    pub reach: Reach,
    /// The case's own folder. The folder above it holds those of other cases.
    writable: PathBuf,
    pub network: Network,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Network {
    Closed,
    /// One TCP port may be reached, where the sandbox shares the caller's network.
    Port(u16),
    Open,
}

/// How a keeper gets into its sandbox.
pub enum Entry {
    Entered,
    /// By replacing itself with this command, which starts the keeper anew inside.
    Through(Box<Command>),
}

impl Sandbox {
    /// `untrusted` holds the folders under review, from which no program may be taken.
    pub fn detect(untrusted: &[PathBuf]) -> anyhow::Result<Self> {
        let wanted = std::env::var("HOOKRIG_SANDBOX").unwrap_or_default();
        let reach = Reach::of_this_machine()?;
        let bubblewrap = || bubblewrap::find(untrusted, &reach).map(Means::Bubblewrap);
        let landlock = || landlock::is_usable().then_some(Means::Landlock);
        let means = match wanted.as_str() {
            "" => bubblewrap().or_else(landlock),
            "bubblewrap" => bubblewrap(),
            "landlock" => landlock(),
            _ => bail!("HOOKRIG_SANDBOX is `{wanted}`. It can be: bubblewrap, landlock"),
        };
        let Some(means) = means else {
            bail!(
                "no sandbox is available: it takes a working bubblewrap, or Landlock on Linux 6.7 or later"
            );
        };
        Ok(Self { means, reach })
    }

    /// Whether it is for a stranger's files.
    pub fn is_strict(&self) -> bool {
        true
    }

    /// Exactly what is enforced, and what is not, for the user.
    pub fn describe(&self) -> String {
        let (name, network, gaps) = match self.means {
            Means::Bubblewrap(_) => (
                "bubblewrap",
                "a private network, /tmp and process table",
                bubblewrap::gaps(),
            ),
            Means::Landlock => (
                "Landlock",
                "no TCP but to the port number of a scripted model",
                landlock::gaps(),
            ),
        };
        format!(
            "sandbox: {name}; writes only to the scratch folders; of your home, /tmp and /run, reads only the programs on PATH and the case file's folder; {network}. Not confined: reading other files; {}",
            gaps.join("; ")
        )
    }

    pub fn confine(&self, writable: &Path) -> Confinement {
        Confinement {
            means: self.means.clone(),
            reach: self.reach.clone(),
            writable: writable.into(),
            network: Network::Closed,
        }
    }
}

impl Confinement {
    /// Confines the calling process and all that it starts. Only a keeper calls it.
    pub fn enter(&self) -> io::Result<Entry> {
        match &self.means {
            Means::Bubblewrap(bwrap) => {
                Ok(Entry::Through(bubblewrap::command(bwrap, self)?.into()))
            }
            Means::Landlock => landlock::enter(self).map(|()| Entry::Entered),
        }
    }

    pub fn open_network(&mut self) {
        self.network = Network::Open;
        // On many machines it is a link into /run.
        self.reach.allow(Path::new("/etc/resolv.conf"));
    }

    /// Whether a confined process has a loopback of its own, on which none of ours listens.
    pub fn has_private_network(&self) -> bool {
        matches!(self.means, Means::Bubblewrap(_)) && self.network != Network::Open
    }

    /// The scratch folder that stands in for `/tmp`, where the sandbox can arrange that.
    pub fn private_tmp(&self) -> PathBuf {
        self.writable.join("private-tmp")
    }

    /// Whether a mount among the scratch folders is the case's own, or holds its template.
    pub fn needs(&self, mount: &Path) -> bool {
        let mut exceptions = self.reach.exceptions().iter();
        mount.starts_with(&self.writable) || exceptions.any(|path| path.starts_with(mount))
    }

    fn arena(&self) -> &Path {
        self.writable.parent().unwrap_or(&self.writable)
    }
}
