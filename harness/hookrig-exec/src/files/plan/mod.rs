//! Plans the copy of a real directory: which entries are taken, and which are mounted instead.

mod links;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, DirEntry, FileType};
use std::os::unix::fs::MetadataExt;
use std::sync::LazyLock;

use rustix::process::{getegid, geteuid};
use std::io;
use std::ops::Bound;
use std::path::{Path, PathBuf};

use self::links::{FollowUp, Reason};
use crate::scratch_area;
use crate::walk::{self, GitIgnores};

/// Directories of installed packages, which are taken even where git ignores them.
const DEPENDENCIES: [&str; 4] = ["node_modules", ".venv", "venv", "vendor"];

/// The directory of a copy that holds the targets of links that lead out, each under its real path.
const LINK_TARGETS: &str = ".linked";

/// Past this many entries or bytes, a directory that git ignores is mounted.
const MAX_COPIED_IGNORED: (usize, u64) = (1000, 16 << 20);

/// The same for any other. It is higher, since each mount adds to the cost of a new sandbox.
const MAX_COPIED_BYTES: u64 = 64 << 20;
/// In a project of the user's own, a directory of more entries than this is mounted too, up to so many times.
const MAX_COPIED_ENTRIES: usize = 500;
const MAX_MOUNTS: usize = 32;

/// What a plan may do.
#[derive(Clone, Copy)]
pub struct CopyPolicy {
    /// Whether a link may be followed out of the directory.
    pub is_trusted: bool,
    /// Whether a large directory can be mounted instead of copied.
    pub may_mount: bool,
}

/// What the copy has in the place of one real path.
#[derive(Debug, PartialEq)]
pub enum PlanEntry {
    Directory,
    File,
    /// A link with this target.
    Link(PathBuf),
    /// A directory that is too large to copy, and those of its links that have to change.
    Mounted(Vec<Relink>),
}

/// A link in a mounted directory that would lead to a real file, or nowhere, if it were left as it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Relink {
    /// Relative to the mounted directory.
    pub link: PathBuf,
    /// None removes the link.
    pub target: Option<PathBuf>,
}

/// The list of what to copy from one real directory. Every path that it takes or holds is real.
pub struct Plan {
    policy: CopyPolicy,
    original: PathBuf,
    /// Where the original goes, relative to the copy's root.
    destination: PathBuf,
    /// The part of the original that was asked for. The rest is the repository around it.
    project: PathBuf,
    /// A directory comes before what it holds.
    pub entries: BTreeMap<PathBuf, PlanEntry>,
    /// What counts as ignored, whatever the patterns say.
    excluded: Vec<PathBuf>,
    skipped: Vec<PathBuf>,
    /// The directories and links that have been taken with all that they hold.
    whole: BTreeSet<PathBuf>,
    /// The targets of links, which are looked at once the walk is over.
    follow_ups: Vec<FollowUp>,
    mount_count: usize,
}

/// What a directory holds, at any depth.
#[derive(Default)]
struct Survey {
    entries: usize,
    has_links: bool,
}

pub fn is_dependency_directory(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    DEPENDENCIES.iter().any(|known| name == *known)
}

/// Where a real directory goes, relative to the root of a copy. It keeps its name, and each parent
/// whose name could change what a hook's command or a rule means, as one with a space does.
pub fn path_in_copy(real: &Path) -> PathBuf {
    let is_special = |byte: &u8| !byte.is_ascii_alphanumeric() && !b"/._-".contains(byte);
    let parents = real.parent().into_iter().flatten();
    let special = parents.filter(|name| name.as_encoded_bytes().iter().any(is_special));
    let name = real.file_name().unwrap_or("root".as_ref());
    special.chain([name]).collect()
}

/// In a user namespace, a mount cannot take a write to what has another owner or group.
fn can_be_copied_up(entry: &DirEntry) -> bool {
    static OWN: LazyLock<(u32, u32)> = LazyLock::new(|| (geteuid().as_raw(), getegid().as_raw()));
    OWN.0 == 0
        || entry
            .metadata()
            .is_ok_and(|facts| (facts.uid(), facts.gid()) == *OWN)
}

fn is_large(directory: &Path) -> bool {
    let (max_entries, max_bytes) = MAX_COPIED_IGNORED;
    walk::exceeds(directory, max_entries, max_bytes)
}

/// The dependency directories that are worth sharing between cases, relative to `top`.
pub fn large_dependency_directories(top: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    let mut pending = vec![top.to_owned()];
    while let Some(directory) = pending.pop() {
        for (path, kind) in walk::entries(&directory).unwrap_or_default() {
            if kind.is_dir() && is_dependency_directory(&path) && is_large(&path) {
                found.extend(path.strip_prefix(top).map(PathBuf::from));
            } else if kind.is_dir() {
                pending.push(path);
            }
        }
    }
    found
}

impl Plan {
    /// An empty plan for putting `original` at `destination`, which is relative to the copy's root.
    pub fn new(original: &Path, destination: &Path, policy: CopyPolicy) -> Self {
        Self {
            policy,
            original: original.into(),
            destination: destination.into(),
            project: original.into(),
            entries: BTreeMap::new(),
            excluded: Vec::new(),
            skipped: Vec::new(),
            whole: BTreeSet::new(),
            follow_ups: Vec::new(),
            mount_count: 0,
        }
    }

    /// Names the project, where the original is the repository around it.
    pub fn for_project(mut self, project: &Path) -> Self {
        self.project = project.into();
        self
    }

    /// Makes a path count as ignored.
    pub fn exclude(&mut self, path: PathBuf) {
        self.excluded.push(path);
    }

    /// Takes all that git tracks or does not ignore, and the project's dependency directories.
    pub fn take_unignored(&mut self) -> io::Result<()> {
        let (original, project) = (self.original.clone(), self.project.clone());
        self.take_directory(&original, Some(&GitIgnores::default()))?;
        // The repository may ignore the project itself.
        if !self.entries.contains_key(&project) {
            self.take_directory(&project, Some(&GitIgnores::default()))?;
        }
        self.follow_links()
    }

    /// Takes a path with all that it holds, ignored or not. One that does not exist is no error.
    pub fn take_whole(&mut self, path: &Path) -> io::Result<()> {
        self.take_path(path)?;
        self.follow_links()
    }

    /// Whether the copy has this path, if only with a part of what it holds.
    pub fn contains(&self, path: &Path) -> bool {
        self.entries_under(path).next().is_some() || self.is_taken_whole(path)
    }

    /// Whether the copy has this path with all that it holds.
    pub fn is_complete(&self, path: &Path) -> bool {
        self.entries.get(path) == Some(&PlanEntry::File) || self.is_taken_whole(path)
    }

    /// What the directories of the copy lack, wholly or in part.
    pub fn left_out(&self) -> impl Iterator<Item = &PathBuf> {
        self.skipped.iter().filter(|path| !self.is_complete(path))
    }

    /// Where a real path goes, relative to the copy's root.
    pub fn place(&self, real: &Path) -> PathBuf {
        match real.strip_prefix(&self.original) {
            Ok(inside) => self.destination.iter().chain(inside).collect(),
            Err(_) => Path::new(LINK_TARGETS).join(real.strip_prefix("/").unwrap_or(real)),
        }
    }

    fn is_taken_whole(&self, path: &Path) -> bool {
        path.ancestors().any(|outer| self.whole.contains(outer))
    }

    /// The entries at or under a path.
    fn entries_under<'a>(&'a self, path: &'a Path) -> impl Iterator<Item = &'a PathBuf> {
        let from_here = (Bound::Included(path), Bound::Unbounded);
        let later = self.entries.range::<Path, _>(from_here).map(|(key, _)| key);
        later.take_while(move |key| key.starts_with(path))
    }

    fn take_path(&mut self, path: &Path) -> io::Result<()> {
        if self.is_taken_whole(path) || self.place(path).iter().any(|name| name == ".git") {
            return Ok(());
        }
        // What lies behind a link comes with the link.
        let outermost_link = path.ancestors().filter(|outer| outer.is_symlink()).last();
        let path = outermost_link.unwrap_or(path);
        match path.symlink_metadata() {
            Ok(metadata) => self.take(path, metadata.file_type(), None).map(drop),
            Err(_) => Ok(()),
        }
    }

    /// Without `ignores`, the entry is taken whole. Returns how many bytes it adds, if it is not.
    fn take(
        &mut self,
        path: &Path,
        kind: FileType,
        ignores: Option<&GitIgnores>,
    ) -> io::Result<u64> {
        if path.ends_with(".git") || (kind.is_dir() && scratch_area::is_ours(path)) {
            return Ok(0);
        }
        if ignores.is_some_and(|ignores| self.leaves_out(path, kind, ignores)) {
            self.skipped.push(path.into());
            return Ok(0);
        }
        // A pipe, a socket or a device would be a way to something else.
        if kind.is_file() {
            self.entries.insert(path.into(), PlanEntry::File);
            let metadata = ignores.and_then(|_| path.symlink_metadata().ok());
            return Ok(metadata.map_or(0, |metadata| metadata.len()));
        }
        let ignores = ignores.filter(|_| !is_dependency_directory(path));
        if ignores.is_none() && !self.whole.insert(path.into()) {
            return Ok(0);
        }
        if kind.is_dir() {
            return self.take_directory(path, ignores);
        }
        let reason = ignores.map_or(Reason::Needed, |_| Reason::Found);
        if kind.is_symlink()
            && let Some(target) = self.target_in_copy(path, reason)
        {
            self.entries.insert(path.into(), PlanEntry::Link(target));
        }
        Ok(0)
    }

    fn leaves_out(&self, path: &Path, kind: FileType, ignores: &GitIgnores) -> bool {
        // Tools look for packages in the project and in each directory above it.
        let is_above = |parent: &Path| self.project.starts_with(parent);
        if is_dependency_directory(path)
            && (path.starts_with(&self.project) || path.parent().is_some_and(is_above))
        {
            return false;
        }
        let is_excluded = || self.excluded.iter().any(|excluded| excluded == path);
        (is_excluded() || ignores.matches(path, kind.is_dir())) && !ignores.tracks(path)
    }

    fn take_directory(&mut self, path: &Path, ignores: Option<&GitIgnores>) -> io::Result<u64> {
        let may_mount = self.policy.may_mount && !self.project.starts_with(path);
        let is_new = self.entries_under(path).next().is_none();
        if may_mount
            && is_new
            && let Some(ignores) = ignores
            && let Some(survey) = self.worth_mounting(path, ignores)
        {
            self.mount(path, survey.has_links.then_some(Reason::Found));
            return Ok(0);
        }
        let listing = match walk::entries(path) {
            // No hook could read it either. A database's volume is often such a directory.
            Err(error)
                if error.kind() == io::ErrorKind::PermissionDenied && path != self.project =>
            {
                return Ok(0);
            }
            listing => listing?,
        };
        if may_mount && is_new && ignores.is_none() && is_large(path) {
            self.mount(path, Some(Reason::Needed));
            return Ok(0);
        }
        self.entries
            .entry(path.into())
            .or_insert(PlanEntry::Directory);
        let ignores = ignores.map(|outer| outer.entering(path));
        let skipped_before = self.skipped.len();
        let mut bytes = 0;
        for (inner, kind) in listing {
            bytes += self.take(&inner, kind, ignores.as_ref())?;
        }
        // A mount shows all that the directory holds.
        if may_mount && bytes > MAX_COPIED_BYTES && self.skipped.len() == skipped_before {
            for inner in self.entries_under(path).cloned().collect::<Vec<_>>() {
                self.entries.remove(&inner);
            }
            self.mount(path, Some(Reason::Found));
        }
        Ok(bytes)
    }

    fn worth_mounting(&self, directory: &Path, ignores: &GitIgnores) -> Option<Survey> {
        // A stranger's project gets a new sandbox for each case, where mounts would cost more than one copy.
        if !self.policy.is_trusted || self.mount_count >= MAX_MOUNTS {
            return None;
        }
        let mut survey = Survey::default();
        self.survey(directory, ignores, &mut survey)?;
        (survey.entries > MAX_COPIED_ENTRIES).then_some(survey)
    }

    /// Adds what a directory holds, at any depth. None unless a mount of it would be just like a copy.
    fn survey(&self, directory: &Path, outer: &GitIgnores, survey: &mut Survey) -> Option<()> {
        let ignores = outer.entering(directory);

        for entry in fs::read_dir(directory).ok()? {
            let entry = entry.ok()?;
            let (path, kind) = (entry.path(), entry.file_type().ok()?);
            let is_special = !(kind.is_file() || kind.is_dir() || kind.is_symlink())
                || entry.file_name() == ".git";
            if is_special || self.leaves_out(&path, kind, &ignores) || !can_be_copied_up(&entry) {
                return None;
            }
            if kind.is_dir() && (is_dependency_directory(&path) || scratch_area::is_ours(&path)) {
                return None;
            }
            survey.entries += 1;
            survey.has_links |= kind.is_symlink();
            if kind.is_dir() {
                self.survey(&path, &ignores, survey)?;
            }
        }
        Some(())
    }

    /// `links` is None for a directory that is known to have none, which spares a walk.
    fn mount(&mut self, directory: &Path, links: Option<Reason>) {
        self.whole.insert(directory.into());
        self.mount_count += 1;
        let relinks = links.map_or_else(Vec::new, |reason| self.relinks(directory, reason));
        self.entries
            .insert(directory.into(), PlanEntry::Mounted(relinks));
    }
}
