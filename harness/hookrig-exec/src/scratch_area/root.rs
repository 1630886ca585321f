//! The directory of one case, and how it is handed on to the next.
//!
//! A root lies alone in a **slot**, which is the directory that a sandbox lets its processes write. So a
//! root can get a new name for each case, while its mounts and its sandbox stay.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{ScratchArea, remove_tree};
use crate::copy;
use crate::files::snapshot::{Place, Snapshot, Stamp};
use crate::process::IdleSandbox;
use crate::process::launcher::MountChange;

/// A directory in a scratch area. It is removed when dropped, so its processes have to be dead by then.
pub struct Root {
    pub path: PathBuf,
    pub area: Arc<ScratchArea>,
    /// The sandbox in which the case before ran. It has a copy of the mounts as they were then.
    pub(crate) sandbox: Option<IdleSandbox>,
    overlays: Vec<Overlay>,
    is_read_only: bool,
    saved: Option<Saved>,
    /// Set once its slot belongs to another `Root`.
    is_handed_on: bool,
}

/// A copy-on-write mount in a root.
struct Overlay {
    original: PathBuf,
    /// Relative to the root.
    at: PathBuf,
    /// Outside the slot, where no confined hook can meddle with it.
    changes: PathBuf,
}

/// What a root is restored to.
struct Saved {
    /// The directory of which the root is a copy.
    original: PathBuf,
    slot: Stamp,
    files: Snapshot,
    /// For each overlay, its upper directory.
    uppers: Vec<Snapshot>,
}

impl Root {
    pub fn new(area: &Arc<ScratchArea>) -> io::Result<Self> {
        let path = new_slot(area).join(new_name());
        area.directory.make_directory(&path)?;
        Ok(Self {
            path,
            area: area.clone(),
            sandbox: None,
            overlays: Vec::new(),
            is_read_only: false,
            saved: None,
            is_handed_on: false,
        })
    }

    pub(crate) fn slot(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// Shows `original` at the existing directory `at`. Returns the directory that takes the writes.
    pub fn mount_copy_on_write(&mut self, original: &Path, at: &Path) -> io::Result<PathBuf> {
        // Neither has this mount.
        (self.sandbox, self.saved) = (None, None);
        let name = format!("changes-{}", new_name());
        let overlay = Overlay {
            original: original.into(),
            at: at
                .strip_prefix(&self.path)
                .map_err(io::Error::other)?
                .into(),
            changes: self.area.directory.path().join(name),
        };
        self.area.launcher.change(MountChange::CopyOnWrite {
            original: original.into(),
            at: at.into(),
            changes: overlay.changes.clone(),
        })?;
        let upper = overlay.upper();
        self.overlays.push(overlay);
        Ok(upper)
    }

    pub fn make_read_only(&mut self) -> io::Result<()> {
        let change = MountChange::ReadOnly(self.path.clone());
        self.area.launcher.change(change)?;
        self.is_read_only = true;
        Ok(())
    }

    /// Notes its files as they are now, for `renew`. They are copies of those in `original`.
    pub fn save(&mut self, original: &Path) -> io::Result<()> {
        let mount_points = self.overlays.iter().map(|own| self.path.join(&own.at));
        let mount_points = Vec::from_iter(mount_points);
        let upper = |own: &Overlay| Snapshot::take(&own.place(self), &[]);
        self.saved = Some(Saved {
            original: original.into(),
            slot: Stamp::at(&self.area.directory, self.slot())?,
            files: Snapshot::take(&self.place(original), &mount_points)?,
            uppers: self.overlays.iter().map(upper).collect::<io::Result<_>>()?,
        });
        Ok(())
    }

    /// Restores the files that were saved, and moves them to a root with a new name. None if a case has
    /// changed what cannot be restored. No process may be at work in it.
    pub fn renew(&mut self) -> Option<Self> {
        let mut saved = self.saved.take()?;
        let directory = &self.area.directory;
        let is_alone = directory.list(self.slot()).ok()? == [self.path.as_path()];
        if !is_alone || !saved.slot.has_same_attributes(directory, self.slot()) {
            return None;
        }
        // This comes first, since it fails if a mount is no longer in its place.
        saved.files.restore(&self.place(&saved.original)).ok()?;
        for (overlay, upper) in self.overlays.iter().zip(&mut saved.uppers) {
            upper.restore(&overlay.place(self)).ok()?;
        }
        // An old sandbox may still let a daemon write the old slot.
        let slot = match self.sandbox {
            Some(_) => self.slot().into(),
            None => new_slot(&self.area),
        };
        let path = slot.join(new_name());
        if self.sandbox.is_none() {
            directory.make_directory(&slot).ok()?;
            saved.slot = Stamp::at(directory, &slot).ok()?;
        }
        copy::rename(
            &directory.unguarded(&self.path),
            &directory.unguarded(&path),
        )
        .ok()?;
        self.is_handed_on = self.sandbox.is_some();
        let moved = Place {
            shown: path.clone(),
            ..self.place(&saved.original)
        };
        // If that fails, the next `restore` looks closer.
        let _ = saved.files.note_move(&moved);
        Some(Self {
            path,
            area: self.area.clone(),
            sandbox: self.sandbox.take(),
            overlays: std::mem::take(&mut self.overlays),
            is_read_only: false,
            saved: Some(saved),
            is_handed_on: false,
        })
    }

    fn place(&self, original: &Path) -> Place<'_> {
        Place {
            area: &self.area.directory,
            shown: self.path.clone(),
            upper: None,
            original: original.into(),
        }
    }
}

impl Overlay {
    fn upper(&self) -> PathBuf {
        self.changes.join("upper")
    }

    fn place<'a>(&self, root: &'a Root) -> Place<'a> {
        Place {
            area: &root.area.directory,
            shown: root.path.join(&self.at),
            upper: Some(self.upper()),
            original: self.original.clone(),
        }
    }
}

/// Short, since the path of a socket is limited to about 100 bytes.
fn new_slot(area: &ScratchArea) -> PathBuf {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    let name = COUNT.fetch_add(1, Relaxed).to_string();
    area.directory.path().join(name)
}

/// No two runs share it, since hooks may file their state elsewhere under the project's path.
fn new_name() -> String {
    format!("{:012x}", fastrand::u64(..1 << 48))
}

impl Drop for Root {
    fn drop(&mut self) {
        // At the end, the kernel frees all that a launcher has mounted at once.
        if self.is_handed_on || (self.area.has_mounts && super::is_closing()) {
            return;
        }
        self.sandbox = None;
        let directory = &self.area.directory;
        // It fails if a hook has moved the directory. The mount then ends with the launcher.
        let unmount = |at| drop(self.area.launcher.change(MountChange::Unmount(at)));
        if self.is_read_only {
            unmount(self.path.clone());
        }
        for overlay in self.overlays.iter().rev() {
            unmount(self.path.join(&overlay.at));
            remove_tree(&directory.unguarded(&overlay.changes));
        }
        remove_tree(&directory.unguarded(self.slot()));
    }
}
