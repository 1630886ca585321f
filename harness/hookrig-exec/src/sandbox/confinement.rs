//! What one case may do, and the mounts and limits that follow from that.

use std::path::{Path, PathBuf};

use super::lease::{Layer, Lease};
use super::{
    Limits, Mechanism, Mount, NAME_RESOLVERS, Network, ReadablePaths, Sandbox, SandboxEntry,
};
use crate::disk::RealDisk;
use crate::process::launcher::program_file;
use crate::sandbox::SeatbeltProfile;
use hookrig_core::engine::host::Disk;
use std::io;

/// Where any program may write, each with the scratch directory that can take its place.
const TEMPORARY: [(&str, &str); 2] = [("/tmp", "private-tmp"), ("/var/tmp", "private-var-tmp")];

/// The devices that a confined process can open. Having no terminal, it gets nothing from the last.
pub const DEVICES: [&str; 6] = [
    "/dev/null",
    "/dev/zero",
    "/dev/full",
    "/dev/random",
    "/dev/urandom",
    "/dev/tty",
];

/// The sockets through which the C library looks up users that `/etc/passwd` does not list.
const USER_DATABASES: [&str; 2] = ["/run/systemd/userdb", "/var/lib/sss/pipes/nss"];

/// What the processes of one case may reach.
#[derive(Clone, Debug, PartialEq)]
pub struct Confinement {
    mechanism: Mechanism,
    is_monitored: bool,
    pub reach: ReadablePaths,
    /// The case's slot. The directory above it holds those of other cases.
    root: PathBuf,
    pub network: Network,
    /// The real directories in which a write is to succeed, into a layer that is thrown away.
    layered: Vec<PathBuf>,
    /// Files to show in other places, each before its place.
    replacements: Vec<(PathBuf, PathBuf)>,
    /// A directory to show where there may be none, before its place.
    addition: Option<(PathBuf, PathBuf)>,
}

impl Confinement {
    pub(super) fn new(sandbox: &Sandbox, root: &Path) -> Self {
        let mut confinement = Self {
            mechanism: sandbox.mechanism.clone(),
            is_monitored: sandbox.is_monitored,
            reach: sandbox.reach.clone(),
            root: root.into(),
            network: Network::Closed,
            layered: Vec::new(),
            replacements: Vec::new(),
            addition: None,
        };
        for directory in sandbox.reach.usually_written() {
            confinement.discard_writes_in(directory);
        }
        confinement
    }

    /// Lets the case read a real directory and, where that can be arranged, write to it with no effect.
    /// A strict sandbox gives a stranger's hooks no such directory.
    pub fn discard_writes_in(&mut self, directory: &Path) {
        if self.reach.is_narrow() || !self.has_namespaces() {
            return;
        }
        self.reach.allow_real(directory.into());
        if directory.parent().is_some() && directory.to_str().is_some() {
            self.layered.push(directory.into());
        }
    }

    /// Whether `replace` works on this file. bubblewrap would replace what a link leads to.
    pub fn can_replace(&self, file: &Path) -> bool {
        match self.mechanism {
            Mechanism::Namespaces => true,
            Mechanism::Bubblewrap(_) => !file.is_symlink(),
            Mechanism::Landlock | Mechanism::Seatbelt(_) => false,
        }
    }

    /// Has the case find `replacement`, as that is outside the sandbox, in the place of `file`.
    pub fn replace(&mut self, file: &Path, replacement: &Path) {
        self.replacements.push((replacement.into(), file.into()));
    }

    /// Has the case find `directory` at a place in a system directory such as `/etc`. It takes namespaces.
    pub fn add_directory(&mut self, directory: &Path, at: &Path) {
        self.addition = Some((directory.into(), at.into()));
    }

    pub fn open_network(&mut self) {
        self.network = Network::Open;
        // On many machines it is a link into /run.
        self.reach.allow(Path::new("/etc/resolv.conf"));
    }

    /// Whether a confined process has a loopback of its own, on which none of ours listens.
    pub fn has_private_network(&self) -> bool {
        self.has_namespaces() && self.network != Network::Open
    }

    /// Whether hookrig sees what the sandbox refuses.
    pub fn is_monitored(&self) -> bool {
        self.is_monitored
    }

    /// `/tmp` and `/var/tmp`, each with the scratch directory that takes its place if it has no layer.
    pub fn private_directories(&self) -> impl Iterator<Item = (&'static Path, PathBuf)> {
        let all = TEMPORARY.map(|(real, name)| (Path::new(real), self.root.with_extension(name)));
        let is_replaceable = |real: &Path| self.reach.hidden().iter().any(|hidden| hidden == real);
        all.into_iter()
            .filter(move |(real, _)| self.has_namespaces() && is_replaceable(real))
    }

    /// Whether the case has mounts of its own.
    pub fn has_namespaces(&self) -> bool {
        self.mechanism.has_namespaces()
    }

    /// Whether one case after another may use the same sandbox. A stranger's hooks always get a new one,
    /// since they may look for a way to leave something there. Seatbelt cannot find a daemon that is left.
    pub(crate) fn can_serve_many(&self) -> bool {
        !self.reach.is_narrow() && !matches!(self.mechanism, Mechanism::Seatbelt(_))
    }

    /// bubblewrap makes its own.
    pub(super) fn needs_a_network(&self) -> bool {
        self.mechanism == Mechanism::Namespaces && self.has_private_network()
    }

    pub(super) fn layered(&self) -> &[PathBuf] {
        &self.layered
    }

    /// How a host gets in, and what it then imposes on itself.
    pub(crate) fn entry(&self, lease: &Lease) -> io::Result<(SandboxEntry, Option<Limits>)> {
        let limits = self.limits(lease);
        let entry = match &self.mechanism {
            Mechanism::Namespaces => SandboxEntry::Namespaces {
                mounts: self.mounts(lease.layers()),
                hides_processes: self.reach.is_narrow(),
            },
            Mechanism::Bubblewrap(program) => SandboxEntry::Bubblewrap {
                program: program.clone(),
                mounts: self.mounts(lease.layers()),
                shares_network: !self.has_private_network(),
            },
            Mechanism::Landlock => SandboxEntry::Direct,
            Mechanism::Seatbelt(program) => {
                let hookrig = program_file()?;
                let profile = SeatbeltProfile::of(&limits, &hookrig);
                let program = program.clone();
                return Ok((
                    SandboxEntry::Seatbelt {
                        program,
                        hookrig,
                        profile,
                    },
                    None,
                ));
            }
        };
        Ok((entry, Some(limits)))
    }

    fn limits(&self, lease: &Lease) -> Limits {
        let mut writable = Vec::from(DEVICES.map(PathBuf::from));
        let mut private = Vec::new();
        if self.has_namespaces() {
            let without_layer = self.private_directories_beside(lease.layers());
            private.push("/dev".into());
            private.extend(without_layer.into_iter().map(|(real, _)| real.into()));
            writable.clone_from(&private);
            writable.extend(lease.layers().iter().map(|layer| layer.real.clone()));
        }
        let mut sockets = vec![self.root.clone()];
        sockets.extend(USER_DATABASES.map(PathBuf::from));
        if self.network == Network::Open {
            sockets.extend(NAME_RESOLVERS.map(PathBuf::from));
        }
        Limits {
            root: self.root.clone(),
            writable,
            private,
            sockets,
            reads: (self.reach.is_narrow() && !self.has_namespaces()).then(|| self.reach.clone()),
            network: self.network,
            has_private_network: self.has_private_network(),
            keeps_file_rights: !self.reach.is_narrow(),
        }
    }

    /// Those of `private_directories` that no layer covers.
    pub(super) fn private_directories_beside(
        &self,
        layers: &[Layer],
    ) -> Vec<(&'static Path, PathBuf)> {
        let has_layer = |real: &Path| layers.iter().any(|layer| real.starts_with(&layer.real));
        self.private_directories()
            .filter(|(real, _)| !has_layer(real))
            .collect()
    }

    fn mounts(&self, layers: &[Layer]) -> Vec<Mount> {
        let shown = |path: &Path| Mount::ReadOnly {
            from: path.into(),
            at: path.into(),
        };
        let mut mounts = vec![Mount::Devices];
        mounts.extend(self.addition.iter().flat_map(|(from, at)| added(from, at)));
        let mut replaced = vec![Path::new("/dev")];
        for (real, private) in self.private_directories_beside(layers) {
            mounts.push(Mount::Writable {
                from: private,
                at: real.into(),
            });
            replaced.push(real);
        }
        let area = self.root.parent().unwrap_or(&self.root);
        let exceptions = self.reach.exceptions().iter().map(PathBuf::as_path);
        let (in_area, elsewhere): (Vec<_>, Vec<_>) =
            exceptions.partition(|path| path.starts_with(area));
        if self.reach.is_narrow() {
            let hidden = self.reach.hidden().iter();
            let hidden = hidden.filter(|path| !replaced.iter().any(|top| path.starts_with(top)));
            mounts.extend(hidden.cloned().map(Mount::Empty));
            mounts.extend(elsewhere.into_iter().map(shown));
        } else {
            // Hooks may read what lies beside the things that they need, so the whole of each tree is shown.
            let needed = elsewhere.into_iter().chain(self.reach.homes());
            let mut trees: Vec<_> = needed
                .filter_map(|path| tree_within(&replaced, path))
                .collect();
            trees.sort();
            trees.dedup();
            mounts.extend(trees.into_iter().map(shown));
        }
        mounts.extend(layers.iter().map(|layer| Mount::Writable {
            from: layer.merged(),
            at: layer.real.clone(),
        }));
        // What is shown by now may hold the other cases.
        mounts.push(Mount::Empty(area.into()));
        mounts.extend(in_area.into_iter().map(shown));
        mounts.push(Mount::Writable {
            from: self.root.clone(),
            at: self.root.clone(),
        });
        let replacements = self.replacements.iter().cloned();
        mounts.extend(replacements.map(|(from, at)| Mount::ReadOnly { from, at }));
        mounts
    }
}

/// A read-only directory cannot get a new mount point, so the one above `at` is put together anew.
fn added(from: &Path, at: &Path) -> Vec<Mount> {
    let parent = at.parent().unwrap_or(at);
    let mut mounts = vec![Mount::Empty(parent.into())];
    for entry in RealDisk
        .list(parent)
        .into_iter()
        .filter(|entry| entry != at)
    {
        // Mounting a link would show its target, which may be hidden.
        mounts.push(match entry.read_link() {
            Ok(target) => Mount::Link { target, at: entry },
            Err(_) => Mount::ReadOnly {
                from: entry.clone(),
                at: entry,
            },
        });
    }
    mounts.push(Mount::ReadOnly {
        from: from.into(),
        at: at.into(),
    });
    mounts
}

/// The entry of one of these directories that holds the path. `/dev/shm` counts as such a directory.
fn tree_within<'a>(directories: &[&Path], path: &'a Path) -> Option<&'a Path> {
    let is_a_top = |parent: &Path| parent == Path::new("/dev/shm") || directories.contains(&parent);
    path.ancestors()
        .find(|tree| tree.parent().is_some_and(is_a_top))
}
