//! Gives each case a directory of a template for its own, at the least cost.
//!
//! A small one is copied. A large one is mounted copy-on-write, where that is possible.

use std::io;
use std::path::{Path, PathBuf};

use hookrig_exec::copy::{self, PlannedMount};
use hookrig_exec::plan::{self, Plan};
use hookrig_exec::scratch_area::{Root, ScratchArea};
use hookrig_exec::walk;

/// Past this many entries or bytes, a new copy for each case costs more than the other ways.
const MAX_COPIED: (usize, u64) = (48, 1 << 20);
/// The same for a copy that is restored for the next case. Every file is slower to open in a mount.
const MAX_RESTORED: (usize, u64) = (160, 4 << 20);

/// A template's project or home.
pub struct Tree {
    pub path: PathBuf,
    pub is_large: bool,
    mounts: Vec<PlannedMount>,
    /// Where nothing can be mounted, the large dependency directories that cases get a link to.
    shared: Vec<PathBuf>,
}

/// One case's copy of a `Tree`.
#[derive(Clone)]
pub struct Instance {
    pub path: PathBuf,
    pub overlay: Option<OverlayLayers>,
    /// Where real directories are mounted in it, each with its layers unless it had to be copied.
    pub mount_points: Vec<(PathBuf, Option<OverlayLayers>)>,
}

/// The two directories that a copy-on-write mount is made of.
#[derive(Clone)]
pub struct OverlayLayers {
    /// What it shows: a directory of the template, or a real one.
    pub template: PathBuf,
    /// It contains what has been written, and the directories that lead to that.
    pub written: PathBuf,
}

impl Tree {
    pub fn new(path: &Path) -> Self {
        Self {
            path: path.into(),
            is_large: false,
            mounts: Vec::new(),
            shared: Vec::new(),
        }
    }

    pub fn add(&mut self, plan: &Plan, area: &ScratchArea) -> anyhow::Result<()> {
        let mounts = copy::carry_out(plan, &area.directory.unguarded(&self.path))?;
        self.mounts.extend(mounts);
        Ok(())
    }

    /// Chooses how cases get it, once it is complete.
    pub fn measure(&mut self, area: &ScratchArea, is_restored: bool) {
        let (max_entries, max_bytes) = if is_restored && area.has_mounts {
            MAX_RESTORED
        } else {
            MAX_COPIED
        };
        let top = area.directory.unguarded(&self.path);
        self.is_large = walk::exceeds(&top, max_entries, max_bytes);
        if !area.has_mounts {
            let shared = plan::large_dependency_directories(&top).into_iter();
            self.shared = shared.map(|inside| top.join(inside)).collect();
        }
    }

    /// Fills an empty directory of a case.
    pub fn instantiate(&self, to: &Path, root: &mut Root) -> io::Result<Instance> {
        let area = root.area.clone();
        let mut instance = Instance {
            path: to.into(),
            overlay: None,
            mount_points: Vec::new(),
        };
        if self.is_large && area.has_mounts
            // An older kernel lets only root mount an overlay. A copy is slower, and as good.
            && let Ok(written) = root.mount_copy_on_write(&self.path, to)
        {
            let template = self.path.clone();
            instance.overlay = Some(OverlayLayers { template, written });
        } else {
            let from = area.directory.unguarded(&self.path);
            let link_to_shared = |directory: &Path| {
                let shared = self.shared.iter().find(|shared| *shared == directory)?;
                Some(self.path.join(shared.strip_prefix(&from).ok()?))
            };
            copy::tree(&from, &area.directory.unguarded(to), &link_to_shared)?;
        }
        instance.mount(&self.mounts, root)?;
        Ok(instance)
    }
}

impl Instance {
    /// The same copy, once its root has been renamed.
    pub fn moved(&self, from: &Path, to: &Path) -> Self {
        let moved = |path: &PathBuf| to.join(path.strip_prefix(from).unwrap_or(path));
        Self {
            path: moved(&self.path),
            overlay: self.overlay.clone(),
            mount_points: self
                .mount_points
                .iter()
                .map(|(at, layers)| (moved(at), layers.clone()))
                .collect(),
        }
    }

    /// Adds real files that the template lacks.
    pub fn add(&mut self, plan: &Plan, root: &mut Root) -> anyhow::Result<()> {
        let mounts = copy::carry_out(plan, &root.area.directory.unguarded(&self.path))?;
        Ok(self.mount(&mounts, root)?)
    }

    fn mount(&mut self, mounts: &[PlannedMount], root: &mut Root) -> io::Result<()> {
        let area = root.area.clone();
        for mount in mounts {
            let at = self.path.join(&mount.at);
            if self.mount_points.iter().any(|(known, _)| *known == at) {
                continue;
            }
            let written = root.mount_copy_on_write(&mount.real, &at).ok();
            if written.is_none() {
                copy::tree(&mount.real, &area.directory.unguarded(&at), &|_| None)?;
            }
            for relink in &mount.relinks {
                let link = at.join(&relink.link);
                match &relink.target {
                    Some(target) => area.directory.make_link(&link, target)?,
                    None => area.directory.remove_file(&link)?,
                }
            }
            let template = mount.real.clone();
            self.mount_points.push((
                at,
                written.map(|written| OverlayLayers { template, written }),
            ));
        }
        Ok(())
    }
}
