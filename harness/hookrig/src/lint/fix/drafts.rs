//! Files as they would be after edits, without writing them.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use hookrig_core::engine::host::{Disk, FileKind};

/// A disk on which some files have another text.
pub struct Drafts<'a> {
    pub disk: &'a dyn Disk,
    pub texts: &'a BTreeMap<PathBuf, String>,
}

impl Disk for Drafts<'_> {
    fn bytes(&self, path: &Path) -> io::Result<Vec<u8>> {
        match self.texts.get(path) {
            Some(text) => Ok(text.clone().into_bytes()),
            None => self.disk.bytes(path),
        }
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.disk.list(folder)
    }

    fn kind(&self, path: &Path) -> Option<FileKind> {
        self.disk.kind(path)
    }

    fn link(&self, path: &Path) -> Option<PathBuf> {
        self.disk.link(path)
    }
}
