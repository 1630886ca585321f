//! Confining a process to its scratch folders.

mod bubblewrap;
#[cfg(target_os = "linux")]
mod landlock;

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::bail;

/// The strongest means of confinement that this machine has.
#[derive(Clone, Debug)]
pub struct Sandbox {
    means: Means,
    /// The caller's homes, by `HOME` and by account, which cannot be read.
    hidden: Vec<PathBuf>,
    /// The programs on `PATH` and what they need to start, wherever they are.
    programs: Vec<PathBuf>,
}

#[derive(Clone, Debug)]
enum Means {
    Bubblewrap(PathBuf),
    /// With the kernel's version of it.
    #[cfg(target_os = "linux")]
    Landlock(i32),
}

/// A sandbox, and what one case may reach inside it.
#[derive(Clone, Debug)]
pub struct Confinement {
    pub sandbox: Sandbox,
    pub writable: PathBuf,
    /// A scratch folder that stands in for `/tmp`, where the sandbox can arrange that.
    pub shared_tmp: PathBuf,
    /// Readable even though they may lie in the caller's home.
    pub readable: Vec<PathBuf>,
    /// The one TCP port that may be reached, where the sandbox shares the caller's network.
    pub port: Option<u16>,
}

impl Sandbox {
    pub fn detect() -> anyhow::Result<Self> {
        let wanted = std::env::var("HOOKRIG_SANDBOX").unwrap_or_default();
        if !["", "bubblewrap", "landlock"].contains(&wanted.as_str()) {
            bail!("HOOKRIG_SANDBOX is `{wanted}`. It can be: bubblewrap, landlock");
        }
        let means = (wanted != "landlock")
            .then(bubblewrap::find)
            .flatten()
            .map(Means::Bubblewrap);
        #[cfg(target_os = "linux")]
        let means = means.or_else(|| {
            landlock::version()
                .filter(|_| wanted != "bubblewrap")
                .map(Means::Landlock)
        });
        let Some(means) = means else {
            bail!(
                "no sandbox is available: it takes a working bubblewrap, or Landlock on Linux 6.7 or later"
            );
        };
        let homes = std::env::home_dir().into_iter().chain(account_home());
        let mut hidden: Vec<_> = homes
            .flat_map(|home| home.canonicalize())
            .filter(|home| home.parent().is_some())
            .collect();
        hidden.dedup();
        Ok(Self {
            means,
            hidden,
            programs: programs(),
        })
    }

    /// Exactly what is enforced, and what is not, for the user.
    pub fn describe(&self) -> String {
        let common = "writes only to the scratch folders; of your home, only the programs on PATH and what the case names";
        match self.means {
            Means::Bubblewrap(_) => {
                format!(
                    "sandbox: bubblewrap; {common}; a private network, /tmp, /run and process table"
                )
            }
            #[cfg(target_os = "linux")]
            Means::Landlock(version) => format!(
                "sandbox: Landlock; {common}; {}",
                landlock::describe(version)
            ),
        }
    }

    /// Whether a confined process has a loopback of its own, on which none of ours listens.
    pub fn has_private_network(&self) -> bool {
        matches!(self.means, Means::Bubblewrap(_))
    }
}

impl Confinement {
    /// A command that starts the program confined. The caller adds arguments, environment and streams.
    pub fn command(&self, program: &str, cwd: &Path) -> io::Result<Command> {
        match &self.sandbox.means {
            Means::Bubblewrap(bwrap) => Ok(bubblewrap::command(bwrap, self, program, cwd)),
            #[cfg(target_os = "linux")]
            Means::Landlock(_) => landlock::command(self, program),
        }
    }

    /// What is readable by exception. No exception lays a whole home open.
    pub fn exceptions(&self) -> impl Iterator<Item = &PathBuf> {
        let holds_a_home = |path: &PathBuf| {
            self.sandbox
                .hidden
                .iter()
                .any(|home| home.starts_with(path))
        };
        self.sandbox
            .programs
            .iter()
            .chain(&self.readable)
            .filter(move |path| !holds_a_home(path))
    }
}

fn account_home() -> Option<PathBuf> {
    // SAFETY: it takes no argument and cannot fail.
    let user = unsafe { libc::getuid() }.to_string();
    let accounts = std::fs::read_to_string("/etc/passwd").ok()?;
    let account = accounts
        .lines()
        .find(|line| line.split(':').nth(2) == Some(&user))?;
    account.split(':').nth(5).map(PathBuf::from)
}

/// A `bin` comes with the libraries beside it, and a version manager's `shims` with its whole tree.
fn programs() -> Vec<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let needs = |folder: PathBuf| match folder.parent() {
        Some(tree) if folder.ends_with("shims") || folder.ends_with("node_modules/.bin") => {
            vec![tree.to_owned()]
        }
        Some(tree) if folder.ends_with("bin") => ["bin", "lib", "libexec", "pyvenv.cfg"]
            .map(|name| tree.join(name))
            .into(),
        _ => vec![folder],
    };
    let folders = std::env::split_paths(&path).filter(|folder| folder.is_absolute());
    folders
        .flat_map(needs)
        .flat_map(|path| path.canonicalize())
        .collect()
}
