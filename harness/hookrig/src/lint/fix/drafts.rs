//! Files as they would be after edits, without writing them.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use crate::inspect::target::Target;
use hookrig_core::engine::host::{Disk, FileKind};
use hookrig_core::engine::state::Layout;
use hookrig_core::settings::Config;

/// A disk on which some files have another text.
pub struct Drafts<'a> {
    disk: &'a dyn Disk,
    /// By real path, since two runtimes may read one file through a link.
    pub texts: BTreeMap<PathBuf, String>,
}

/// The path without links. A file that does not exist keeps its own.
pub fn real_path(file: &Path) -> PathBuf {
    hookrig_exec::disk::real_path(file).unwrap_or_else(|_| file.into())
}

impl<'a> Drafts<'a> {
    pub fn over(disk: &'a dyn Disk) -> Self {
        Self {
            disk,
            texts: BTreeMap::new(),
        }
    }

    pub fn set(&mut self, file: &Path, text: String) {
        self.texts.insert(real_path(file), text);
    }

    /// The target as it is on this disk.
    pub fn target(&self, target: &Target) -> Target {
        target.after_edits(&|file| self.texts.contains_key(&real_path(file)), self)
    }

    pub fn config(&self, target: &Target, layout: &Layout) -> Config {
        self.target(target).config_on(layout, self)
    }
}

impl Disk for Drafts<'_> {
    fn bytes(&self, path: &Path) -> io::Result<Vec<u8>> {
        match self.texts.get(&real_path(path)) {
            Some(text) => Ok(text.clone().into_bytes()),
            None => self.disk.bytes(path),
        }
    }

    fn list(&self, directory: &Path) -> Vec<PathBuf> {
        self.disk.list(directory)
    }

    fn kind(&self, path: &Path) -> Option<FileKind> {
        self.disk.kind(path)
    }

    fn link(&self, path: &Path) -> Option<PathBuf> {
        self.disk.link(path)
    }
}
