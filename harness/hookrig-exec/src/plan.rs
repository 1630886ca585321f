//! A plan: which entries of a real folder are copied, and what becomes of its links.
//!
//! No link in a copy leads back to the original. One that stays inside is kept, and its target is
//! copied too. One that leads out is replaced by its target, or dropped if the folder is untrusted.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, FileType};
use std::io;
use std::path::{Component, Path, PathBuf};

use crate::disk::shown;
use crate::walk::{self, Ignores};
use crate::{arena, notice};
use hookrig_core::engine::path::normalize;

/// Folders that are taken whole or not at all, and are often large.
const DEPENDENCIES: [&str; 4] = ["node_modules", ".venv", "venv", "vendor"];

/// How deep in `node_modules` a workspace's link lies, as in `node_modules/@scope/name`.
const WORKSPACE_LINK_DEPTH: usize = 2;

#[derive(Clone, Copy)]
pub struct Policy {
    /// Whether a link may be followed out of the folder.
    pub is_trusted: bool,
    /// Whether a large folder can be mounted instead of copied.
    pub may_mount: bool,
}

pub enum Entry {
    Folder,
    /// With the real file.
    File(PathBuf),
    /// With its target.
    Link(PathBuf),
    /// With the real folder, which is too large to copy.
    Mounted(PathBuf),
}

/// Its own paths are relative to the copy.
pub struct Plan {
    policy: Policy,
    /// Each real folder that is copied from, and where it goes. The first is the original.
    sources: Vec<(PathBuf, PathBuf)>,
    /// A folder comes before what it holds.
    pub entries: BTreeMap<PathBuf, Entry>,
    passed_over: Vec<PathBuf>,
    /// The paths that have been taken with all that they hold.
    whole: BTreeSet<PathBuf>,
}

/// Whether a folder is worth sharing between cases.
fn is_large(folder: &Path) -> bool {
    walk::exceeds(folder, 1000, 16 << 20)
}

pub fn is_dependency_folder(path: &Path) -> bool {
    DEPENDENCIES.iter().any(|name| path.ends_with(name))
}

/// Relative to the folder.
pub fn large_dependency_folders(top: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    let mut pending = vec![top.to_owned()];
    while let Some(folder) = pending.pop() {
        for (path, kind) in walk::entries(&folder).unwrap_or_default() {
            if kind.is_dir() && is_dependency_folder(&path) && is_large(&path) {
                found.extend(path.strip_prefix(top).map(PathBuf::from));
            } else if kind.is_dir() {
                pending.push(path);
            }
        }
    }
    found
}

impl Plan {
    /// `original` is a real path.
    pub fn new(original: &Path, policy: Policy) -> Self {
        Self {
            policy,
            sources: vec![(original.into(), PathBuf::new())],
            entries: BTreeMap::new(),
            passed_over: Vec::new(),
            whole: BTreeSet::new(),
        }
    }

    /// Takes the top-level files and the wanted top-level folders, less what git ignores.
    pub fn take_top_level(&mut self, is_wanted: &dyn Fn(&str) -> bool) -> io::Result<()> {
        let original = self.sources[0].0.clone();
        let ignores = Ignores::above(&original).entering(&original);
        for (real, kind) in walk::entries(&original)? {
            let name = PathBuf::from(real.file_name().unwrap_or_default());
            if real.is_dir() && !is_wanted(&name.to_string_lossy()) {
                self.pass_over(name);
            } else {
                self.take(name, &real, kind, Some(&ignores))?;
            }
        }
        Ok(())
    }

    /// Takes a path with all that it holds, ignored or not. One that does not exist is no error.
    pub fn take_whole(&mut self, wanted: &Path) -> io::Result<()> {
        let (original, _) = self.sources[0].clone();
        self.take_whole_from(&original, Path::new(""), &normalize(wanted))
    }

    fn take_whole_from(&mut self, source: &Path, to: &Path, wanted: &Path) -> io::Result<()> {
        let mut real = source.to_owned();
        let mut path = to.to_owned();
        for name in wanted {
            real.push(name);
            path.push(name);
            if self.whole.contains(&path)
                || !real.symlink_metadata().is_ok_and(|facts| facts.is_dir())
            {
                // What lies behind a link comes with the link.
                break;
            }
            self.entries.entry(path.clone()).or_insert(Entry::Folder);
        }
        match real.symlink_metadata() {
            Ok(facts) => self.take(path, &real, facts.file_type(), None),
            Err(_) => Ok(()),
        }
    }

    /// Leaves out a file that has been taken, with no record of it.
    pub fn forget(&mut self, path: &Path) {
        self.entries.remove(path);
        self.whole.remove(path);
        self.passed_over.retain(|passed| passed != path);
    }

    /// What the folders of the copy lack.
    pub fn left_out(&self) -> Vec<PathBuf> {
        let is_taken = |path: &Path| {
            self.entries.contains_key(path)
                || path.ancestors().any(|outer| self.whole.contains(outer))
        };
        let mut left_out = self.passed_over.clone();
        left_out.retain(|path| !is_taken(path));
        left_out
    }

    fn pass_over(&mut self, path: PathBuf) {
        if !path.ends_with(".git") {
            self.passed_over.push(path);
        }
    }

    /// Without `ignores`, the entry is taken whole.
    fn take(
        &mut self,
        path: PathBuf,
        real: &Path,
        kind: FileType,
        ignores: Option<&Ignores>,
    ) -> io::Result<()> {
        if path.ends_with(".git") || (kind.is_dir() && arena::is_ours(real)) {
            return Ok(());
        }
        if ignores.is_some_and(|ignores| ignores.ignores(real, kind.is_dir())) {
            self.pass_over(path);
            return Ok(());
        }
        let ignores = ignores.filter(|_| !is_dependency_folder(&path));
        if self.whole.contains(&path) {
            return Ok(());
        }
        if ignores.is_none() {
            self.whole.insert(path.clone());
        }
        if kind.is_dir() {
            return self.take_folder(path, real, ignores);
        }
        if kind.is_symlink() {
            return self.take_link(path, real);
        }
        // A pipe, a socket or a device would be a way to something else.
        if kind.is_file() {
            self.entries.insert(path, Entry::File(real.into()));
        }
        Ok(())
    }

    fn take_folder(
        &mut self,
        path: PathBuf,
        real: &Path,
        ignores: Option<&Ignores>,
    ) -> io::Result<()> {
        let is_top = path.as_os_str().is_empty();
        if ignores.is_none() && self.policy.may_mount && !is_top && is_large(real) {
            self.entries.retain(|known, _| !known.starts_with(&path));
            self.entries.insert(path, Entry::Mounted(real.into()));
            return self.take_link_targets(real, WORKSPACE_LINK_DEPTH);
        }
        self.entries.insert(path.clone(), Entry::Folder);
        let ignores = ignores.map(|outer| outer.entering(real));
        for (inner, kind) in walk::entries(real)? {
            let name = inner.file_name().unwrap_or_default();
            self.take(path.join(name), &inner, kind, ignores.as_ref())?;
        }
        Ok(())
    }

    /// The links in a mounted folder stay as they are, so what they lead to has to be there.
    fn take_link_targets(&mut self, folder: &Path, depth: usize) -> io::Result<()> {
        for (real, kind) in walk::entries(folder)? {
            if kind.is_symlink()
                && let Ok(target) = real.canonicalize()
            {
                self.take_if_inside(&target)?;
            }
            let is_scope = real
                .file_name()
                .is_some_and(|name| name.as_encoded_bytes().starts_with(b"@"));
            if kind.is_dir() && is_scope && depth > 1 {
                self.take_link_targets(&real, depth - 1)?;
            }
        }
        Ok(())
    }

    fn take_link(&mut self, path: PathBuf, real: &Path) -> io::Result<()> {
        let written = fs::read_link(real)?;
        let Ok(target) = real.canonicalize() else {
            // It leads nowhere, but a write could still follow it.
            if stays_inside(&path, &written) {
                self.entries.insert(path, Entry::Link(written));
            }
            return Ok(());
        };
        if let Some(copied) = self.take_if_inside(&target)? {
            let link = Entry::Link(relative(&path, &copied));
            self.entries.insert(path, link);
        } else if is_interpreter(&path, &target) {
            self.entries.insert(path, Entry::Link(target));
        } else if self.policy.is_trusted && !self.sources[0].0.starts_with(&target) {
            self.sources.push((target.clone(), path.clone()));
            self.whole.remove(&path);
            self.take(path, &target, target.metadata()?.file_type(), None)?;
        } else {
            notice::say_once(&format!(
                "{} is a link that leads out of {}, so it was not copied",
                shown(real),
                shown(&self.sources[0].0)
            ));
        }
        Ok(())
    }

    /// Takes a link's real target if it lies in a source, and returns where it is in the copy.
    fn take_if_inside(&mut self, target: &Path) -> io::Result<Option<PathBuf>> {
        let found = self
            .sources
            .iter()
            .find(|(source, _)| target.starts_with(source));
        let Some((source, to)) = found.cloned() else {
            return Ok(None);
        };
        let inside = target.strip_prefix(&source).unwrap_or(target);
        // A link to the top asks for no more than is there anyway.
        if !inside.as_os_str().is_empty() {
            self.take_whole_from(&source, &to, inside)?;
        }
        Ok(Some(normalize(&to.join(inside))))
    }
}

/// A virtual environment's `bin/python` finds its library through where it really is.
fn is_interpreter(link: &Path, target: &Path) -> bool {
    let is_in_bin = |path: &Path| path.parent().is_some_and(|folder| folder.ends_with("bin"));
    let is_python = |path: &Path| {
        path.file_name()
            .is_some_and(|name| name.as_encoded_bytes().starts_with(b"python"))
    };
    [link, target]
        .into_iter()
        .all(|path| is_in_bin(path) && is_python(path))
}

/// Whether a link's target goes up first, by no more than the link is deep, and then only down.
fn stays_inside(link: &Path, target: &Path) -> bool {
    let ups = target
        .components()
        .take_while(|part| *part == Component::ParentDir)
        .count();
    let mut rest = target.components().skip(ups);
    ups < link.components().count()
        && rest.all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

/// What a link has to hold to reach the target. Both are relative to one folder.
fn relative(link: &Path, target: &Path) -> PathBuf {
    let folder = link.parent().unwrap_or(link);
    let shared = folder
        .iter()
        .zip(target)
        .take_while(|(a, b)| a == b)
        .count();
    let ups = folder.iter().skip(shared).map(|_| "..".as_ref());
    let way: PathBuf = ups.chain(target.iter().skip(shared)).collect();
    if way.as_os_str().is_empty() {
        return ".".into();
    }
    way
}
