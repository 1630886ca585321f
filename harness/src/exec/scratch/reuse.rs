//! Handing a scratch folder on to a case of the same world, once it is seen to be exactly as it was laid out.
//!
//! On a disk, making and removing the folders costs about as much as running a quick hook.

use std::collections::{BTreeMap, VecDeque};
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::root::Root;
use crate::case::{Case, World};
use crate::runtime::RuntimeId;

const MOST_KEPT: usize = 16;

/// Each entry's mode and, unless it is a folder, what any change to it would change.
type Manifest = BTreeMap<PathBuf, (u32, Option<[i64; 5]>)>;

/// What a folder held when it had been laid out.
#[derive(Debug)]
pub struct Seal {
    world: Arc<World>,
    runtime: RuntimeId,
    manifest: Manifest,
    /// The empty folder that held the last transcript, relative to the root.
    pub spare: Option<PathBuf>,
}

#[derive(Debug, Default)]
pub struct Pool(Mutex<VecDeque<(Root, Seal)>>);

impl Pool {
    pub fn take(&self, case: &Case) -> Option<(Root, Seal)> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let position = kept.iter().position(|(_, seal)| {
            Arc::ptr_eq(&seal.world, &case.world) && seal.runtime == case.runtime
        })?;
        kept.remove(position)
    }

    pub fn keep(&self, root: Root, seal: Seal) {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        kept.push_front((root, seal));
        kept.truncate(MOST_KEPT);
    }
}

impl Seal {
    /// None unless another case has this world, and no file in it can depend on where the folder is.
    pub fn new(case: &Case, root: &Path) -> Option<Self> {
        let World {
            settings,
            files,
            links,
            setup,
            ..
        } = &*case.world;
        if Arc::strong_count(&case.world) == 1
            || setup.is_some()
            || !links.is_empty()
            || format!("{settings:?}{files:?}").contains("{{")
        {
            return None;
        }
        // File times are coarse, so a write just after the copy would not show against the copy's own time.
        for (file, (mode, _)) in manifest(root)? {
            if mode & 0o170_000 == 0o100_000 {
                let file = fs::File::open(root.join(file)).ok()?;
                file.set_modified(file.metadata().ok()?.modified().ok()? - Duration::from_secs(2))
                    .ok()?;
            }
        }
        Some(Self {
            world: case.world.clone(),
            runtime: case.runtime,
            manifest: manifest(root)?,
            spare: None,
        })
    }

    /// Whether nothing has changed, but for the folders that lead to the spare one.
    pub fn holds(&self, root: &Path) -> bool {
        let is_spare = |path: &PathBuf| {
            !self.manifest.contains_key(path)
                && self
                    .spare
                    .as_ref()
                    .is_some_and(|spare| spare.starts_with(path))
        };
        manifest(root).is_some_and(|now| {
            now.iter()
                .filter(|(path, (_, stamp))| !(is_spare(path) && stamp.is_none()))
                .eq(&self.manifest)
        })
    }
}

fn manifest(root: &Path) -> Option<Manifest> {
    let mut manifest =
        Manifest::from([(PathBuf::new(), (root.symlink_metadata().ok()?.mode(), None))]);
    let mut pending = vec![PathBuf::new()];
    while let Some(folder) = pending.pop() {
        for entry in fs::read_dir(root.join(&folder)).ok()? {
            let entry = entry.ok()?;
            let (path, facts) = (folder.join(entry.file_name()), entry.metadata().ok()?);
            let stamp = (!facts.is_dir()).then(|| {
                [
                    facts.size().cast_signed(),
                    facts.mtime(),
                    facts.mtime_nsec(),
                    facts.ctime(),
                    facts.ctime_nsec(),
                ]
            });
            pending.extend(facts.is_dir().then(|| path.clone()));
            manifest.insert(path, (facts.mode(), stamp));
        }
    }
    Some(manifest)
}
