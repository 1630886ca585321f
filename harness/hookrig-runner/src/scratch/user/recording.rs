//! A view of the real disk that remembers which files were read.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use hookrig_core::engine::host::{Disk, FileKind};
use hookrig_exec::disk::{Fenced, RealDisk};
use hookrig_exec::scratch_area::locked;

/// The real disk, and the content of each file that has been read from it.
pub struct RecordingDisk<'a> {
    /// A directory out of which no link is followed.
    fence: Option<Fenced<'a>>,
    files: Mutex<BTreeMap<PathBuf, Vec<u8>>>,
}

impl<'a> RecordingDisk<'a> {
    pub fn new(fence: Option<&'a Path>) -> Self {
        Self {
            fence: fence.map(Fenced),
            files: Mutex::default(),
        }
    }

    pub fn into_files(self) -> BTreeMap<PathBuf, Vec<u8>> {
        std::mem::take(&mut locked(&self.files))
    }

    fn disk_for(&self, path: &Path) -> &dyn Disk {
        match &self.fence {
            Some(fence) if path.starts_with(fence.0) => fence,
            _ => &RealDisk,
        }
    }
}

impl Disk for RecordingDisk<'_> {
    fn bytes(&self, path: &Path) -> io::Result<Vec<u8>> {
        let bytes = self.disk_for(path).bytes(path)?;
        // A loader may consult git's index, which is no part of a copy.
        if !path.iter().any(|name| name == ".git") {
            locked(&self.files).insert(path.into(), bytes.clone());
        }
        Ok(bytes)
    }

    fn list(&self, directory: &Path) -> Vec<PathBuf> {
        self.disk_for(directory).list(directory)
    }

    fn kind(&self, path: &Path) -> Option<FileKind> {
        self.disk_for(path).kind(path)
    }

    fn link(&self, path: &Path) -> Option<PathBuf> {
        self.disk_for(path).link(path)
    }
}
