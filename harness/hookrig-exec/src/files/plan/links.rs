//! Decides what becomes of the links in a copy. None of them leads back to a real file.
//!
//! A link stays a link, and its target is copied too. If the directory is untrusted, a link that
//! leads out of it is dropped instead.

use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};

use super::{Plan, Relink, is_dependency_directory};
use crate::disk::shown;
use crate::{notice, walk};
use hookrig_core::engine::path::normalize;

/// Past this many entries or bytes, a directory outside is copied only on request.
const MAX_LINKED: (usize, u64) = (200_000, 1 << 30);

/// The kernel's file systems. In `/proc`, hookrig would copy its own variables.
const KERNEL_DIRECTORIES: [&str; 3] = ["/dev", "/proc", "/sys"];

/// Why a link is in the copy.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reason {
    /// It is one of the project's files.
    Found,
    /// It was asked for, or is a dependency. A workspace's package then needs its ignored build output.
    Needed,
}

/// The real target of a link, which the copy has to have.
pub(super) struct FollowUp {
    target: PathBuf,
    reason: Reason,
}

impl Plan {
    /// What a real link holds in the copy. None if it is dropped.
    pub(super) fn target_in_copy(&mut self, link: &Path, reason: Reason) -> Option<PathBuf> {
        let written = fs::read_link(link).ok()?;
        // Such a link means the same in the copy, even if it leads nowhere or to another link.
        if highest_directory(link, &written)
            .is_some_and(|top| top.starts_with(&self.original) || self.is_taken_whole(top))
        {
            let target = normalize(&link.parent()?.join(&written));
            self.follow_ups.push(FollowUp { target, reason });
            return Some(written);
        }
        // It leads nowhere, but a write could still follow it.
        let target = link.canonicalize().ok()?;
        if !target.starts_with(&self.original) {
            if is_interpreter(link, &target) {
                return Some(target);
            }
            if let Some(what) = self.refusal(&target, reason) {
                notice::say_once(&format!(
                    "{} is a link that leads out of {}{what}, so it was not copied",
                    shown(link),
                    shown(&self.original)
                ));
                return None;
            }
        }
        let written = relative(&self.place(link), &self.place(&target));
        self.follow_ups.push(FollowUp { target, reason });
        Some(written)
    }

    /// Why a target outside is not copied, as the end of a phrase. None if it is.
    fn refusal(&self, target: &Path, reason: Reason) -> Option<&'static str> {
        let (max_entries, max_bytes) = MAX_LINKED;
        let is_kernels = KERNEL_DIRECTORIES.iter().any(|top| target.starts_with(top));
        if !self.policy.is_trusted || is_kernels || self.original.starts_with(target) {
            return Some("");
        }
        (reason == Reason::Found && walk::exceeds(target, max_entries, max_bytes))
            .then_some(" to a very large directory that `include` does not name")
    }

    /// Takes the targets of the links that have been met, and of the links in those.
    pub(super) fn follow_links(&mut self) -> io::Result<()> {
        while let Some(FollowUp { target, reason }) = self.follow_ups.pop() {
            let is_copied = self.entries.contains_key(&target);
            // A stranger's project must not pick among the ignored files of the repository around it.
            let is_off_limits = !self.policy.is_trusted && !target.starts_with(&self.project);
            let is_done = match reason {
                _ if self.project.starts_with(&target) => true,
                Reason::Found => is_copied || is_off_limits,
                Reason::Needed => is_off_limits && !is_copied,
            };
            if is_done {
                continue;
            }
            // A package finds its own dependencies beside it, as in pnpm's `node_modules/.pnpm`.
            let outer = target.ancestors();
            let outer = outer.take_while(|outer| !self.project.starts_with(outer));
            let packages = outer.filter(|outer| is_dependency_directory(outer)).last();
            self.take_path(packages.unwrap_or(&target))?;
        }
        Ok(())
    }

    /// The changes that make the links in a mounted directory the same as in a copy of it.
    pub(super) fn relinks(&mut self, mounted: &Path, reason: Reason) -> Vec<Relink> {
        let mut relinks = Vec::new();
        let mut pending = vec![mounted.to_owned()];
        while let Some(directory) = pending.pop() {
            // What hookrig cannot list, no hook can.
            for (path, kind) in walk::entries(&directory).unwrap_or_default() {
                if kind.is_dir() {
                    pending.push(path);
                } else if kind.is_symlink() {
                    let target = self.target_in_copy(&path, reason);
                    if target != fs::read_link(&path).ok() {
                        let link = path.strip_prefix(mounted).unwrap_or(&path).into();
                        relinks.push(Relink { link, target });
                    }
                }
            }
        }
        relinks
    }
}

/// The directory that a relative target goes up to, if from there it goes only down.
fn highest_directory<'a>(link: &'a Path, target: &Path) -> Option<&'a Path> {
    let is_up = |part: &Component| *part == Component::ParentDir;
    let ups = target.components().take_while(is_up).count();
    let mut rest = target.components().skip(ups);
    let goes_down = rest.all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    link.ancestors().nth(ups + 1).filter(|_| goes_down)
}

/// A virtual environment's `bin/python` finds its library through where it really is.
fn is_interpreter(link: &Path, target: &Path) -> bool {
    let is_in_bin = |path: &Path| path.parent().is_some_and(|parent| parent.ends_with("bin"));
    let is_python = |path: &Path| {
        path.file_name()
            .is_some_and(|name| name.as_encoded_bytes().starts_with(b"python"))
    };
    [link, target]
        .into_iter()
        .all(|path| is_in_bin(path) && is_python(path))
}

/// What a link has to hold to reach the target. Both are relative to one directory.
fn relative(link: &Path, target: &Path) -> PathBuf {
    let directory = link.parent().unwrap_or(link);
    let shared = directory
        .iter()
        .zip(target)
        .take_while(|(a, b)| a == b)
        .count();
    let ups = directory.iter().skip(shared).map(|_| "..".as_ref());
    let way: PathBuf = ups.chain(target.iter().skip(shared)).collect();
    if way.as_os_str().is_empty() {
        return ".".into();
    }
    way
}
