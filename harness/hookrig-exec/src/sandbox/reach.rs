//! What a confined process may read outside its scratch directories. hookrig keeps to it too.

use std::path::{Path, PathBuf};

use nix::unistd::{Uid, User};
use serde::{Deserialize, Serialize};

use crate::process::search_path;
use crate::scratch_area::temporary_directory;

/// Where other programs keep their sockets and working files, and the machine its devices.
const SHARED_DIRECTORIES: [&str; 4] = ["/tmp", "/var/tmp", "/run", "/dev"];

/// What a case needs of the directories that hold the user's files. No path holds a link.
///
/// A narrow reach hides the rest of them. A wide one hides nothing, and lists the exceptions only
/// for a sandbox that has to replace `/tmp`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadablePaths {
    is_narrow: bool,
    /// The caller's homes, by `HOME` and by account.
    homes: Vec<PathBuf>,
    /// The homes, the shared directories and TMPDIR, each after those that hold it.
    hidden: Vec<PathBuf>,
    exceptions: Vec<PathBuf>,
    /// The trees of the version managers on `PATH`, which rewrite their shims.
    version_managers: Vec<PathBuf>,
}

impl ReadablePaths {
    pub fn wide() -> anyhow::Result<Self> {
        Ok(Self {
            is_narrow: false,
            ..Self::narrow()?
        })
    }

    pub fn narrow() -> anyhow::Result<Self> {
        let shims = search_path()
            .into_iter()
            .filter(|path| path.ends_with("shims"));
        let homes = real_directories(std::env::home_dir().into_iter().chain(account_home()));
        let mut hidden = homes.clone();
        hidden.extend(SHARED_DIRECTORIES.map(PathBuf::from));
        hidden.push(temporary_directory()?.into());
        let mut reach = Self {
            is_narrow: true,
            homes,
            hidden: real_directories(hidden),
            exceptions: Vec::new(),
            version_managers: real_directories(
                shims.filter_map(|path| Some(path.parent()?.into())),
            ),
        };
        for directory in search_path() {
            for path in needed_by_programs(&directory) {
                reach.allow(&path);
            }
        }
        Ok(reach)
    }

    /// Makes an exception, unless that would lay a whole home or shared directory open.
    pub fn allow(&mut self, path: &Path) {
        if let Ok(real) = path.canonicalize() {
            self.allow_real(real);
        }
    }

    /// The same for a path that is known to hold no link.
    pub fn allow_real(&mut self, path: PathBuf) {
        let opens_a_home = self.holds_a_home(&path);
        let opens_a_shared_directory = SHARED_DIRECTORIES
            .iter()
            .any(|name| path == Path::new(name));
        let is_new = self.is_hidden(&path) && !self.exceptions.contains(&path);
        if is_new && !opens_a_home && !opens_a_shared_directory && path.to_str().is_some() {
            self.exceptions.push(path);
        }
    }

    /// Whether it is a home, or a directory above one.
    pub fn holds_a_home(&self, path: &Path) -> bool {
        self.homes.iter().any(|home| home.starts_with(path))
    }

    pub fn is_in_a_home(&self, path: &Path) -> bool {
        self.homes.iter().any(|home| path.starts_with(home))
    }

    pub fn permits(&self, path: &Path) -> bool {
        if !self.is_narrow {
            return true;
        }
        // To hookrig, /proc would show its own variables and open files.
        if path.starts_with("/proc") {
            return false;
        }
        !self.is_hidden(path) || self.exceptions.iter().any(|open| path.starts_with(open))
    }

    fn is_hidden(&self, path: &Path) -> bool {
        self.hidden.iter().any(|hidden| path.starts_with(hidden))
    }

    pub fn is_narrow(&self) -> bool {
        self.is_narrow
    }

    pub fn homes(&self) -> impl Iterator<Item = &Path> {
        self.homes.iter().map(PathBuf::as_path)
    }

    /// The directories in which ordinary programs keep logs and caches.
    pub fn usually_written(&self) -> impl Iterator<Item = &Path> {
        let all = self
            .hidden
            .iter()
            .chain(&self.version_managers)
            .map(PathBuf::as_path);
        all.filter(|path| *path != Path::new("/run") && *path != Path::new("/dev"))
    }

    pub fn hidden(&self) -> &[PathBuf] {
        &self.hidden
    }

    pub fn exceptions(&self) -> &[PathBuf] {
        &self.exceptions
    }
}

/// Sorted, and without the root, which some accounts have for a home.
fn real_directories(directories: impl IntoIterator<Item = PathBuf>) -> Vec<PathBuf> {
    let mut real: Vec<_> = directories
        .into_iter()
        .flat_map(|directory| directory.canonicalize())
        .filter(|directory| directory.is_dir() && directory.parent().is_some())
        .collect();
    real.sort();
    real.dedup();
    real
}

fn account_home() -> Option<PathBuf> {
    Some(User::from_uid(Uid::current()).ok()??.dir)
}

/// A `bin` comes with the libraries beside it, and a version manager's `shims` with its whole tree.
fn needed_by_programs(directory: &Path) -> Vec<PathBuf> {
    let Some(tree) = directory.parent() else {
        return Vec::new();
    };
    if directory.ends_with("shims") || directory.ends_with("node_modules/.bin") {
        return vec![tree.into()];
    }
    if !directory.ends_with("bin") {
        return vec![directory.into()];
    }
    // A link beside it could lead anywhere: the directory may be a stranger's virtual environment.
    let beside = ["lib", "libexec", "pyvenv.cfg"].map(|name| tree.join(name));
    let beside = beside.into_iter().filter(|path| !path.is_symlink());
    beside.chain([directory.into()]).collect()
}
