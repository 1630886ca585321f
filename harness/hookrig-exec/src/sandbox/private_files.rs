//! Whether a case has written to what belongs to its sandbox, such as `/dev/shm` or a private `/tmp`.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use rustix::fs::{StatVfsMountFlags, statvfs};

use super::Limits;
use crate::files::snapshot::Stamp;

/// The sandbox's own writable directories, as they were before its first case. They hold no file but
/// what is mounted there, so any write changes a directory.
pub struct PrivateFiles(Vec<(PathBuf, Option<Stamp>)>);

impl PrivateFiles {
    /// Call it inside the sandbox.
    pub fn note(limits: Option<&Limits>) -> Self {
        let mut noted = Self(Vec::new());
        if let Some(limits) = limits {
            for top in &limits.private {
                let device = top.metadata().map_or(0, |facts| facts.dev());
                noted.add(top, device, &limits.root);
            }
        }
        noted
    }

    fn add(&mut self, path: &Path, device: u64, slot: &Path) {
        let Ok(facts) = path.symlink_metadata() else {
            return;
        };
        let is_read_only =
            || statvfs(path).is_ok_and(|own| own.f_flag.contains(StatVfsMountFlags::RDONLY));
        if !facts.is_dir() || facts.dev() != device || path == slot || is_read_only() {
            return;
        }
        self.0.push((path.into(), stamp(path)));
        for entry in fs::read_dir(path).into_iter().flatten().flatten() {
            self.add(&entry.path(), device, slot);
        }
    }

    pub fn are_unchanged(&self) -> bool {
        self.0.iter().all(|(path, before)| stamp(path) == *before)
    }
}

fn stamp(path: &Path) -> Option<Stamp> {
    rustix::fs::lstat(path).ok().as_ref().map(Stamp::of)
}
