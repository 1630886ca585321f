//! The marketplace that lists a plugin, which can give it hooks of its own.

use std::io;
use std::path::{Path, PathBuf};

use super::find::DEPTH;
use hookrig_core::engine::host::{Disk, FileKind};
use hookrig_exec::disk::{Fenced, RealDisk};
use hookrig_runtimes::RuntimeId;

/// The plugins that a marketplace in this folder lists and holds.
pub fn plugins_in(folder: &Path, id: RuntimeId) -> Vec<PathBuf> {
    let Some(marketplaces) = id.runtime().marketplaces() else {
        return Vec::new();
    };
    let mut plugins = marketplaces.plugins(&folder.join(marketplaces.file()), &Fenced(folder));
    // A link could lead anywhere.
    plugins.retain(|plugin| plugin.canonicalize().is_ok_and(|real| real == *plugin));
    plugins.retain(|plugin| RealDisk.kind(plugin) == Some(FileKind::Folder));
    plugins
}

/// The file of the nearest marketplace that lists the plugin.
pub fn file_for(plugin: &Path, id: RuntimeId) -> Option<PathBuf> {
    let marketplaces = id.runtime().marketplaces()?;
    plugin.ancestors().take(DEPTH + 1).find_map(|folder| {
        let file = folder.join(marketplaces.file());
        let listed = marketplaces.plugins(&file, &Fenced(folder));
        listed.iter().any(|one| one == plugin).then_some(file)
    })
}

/// The folder of the marketplace, if this is the file of one.
pub fn folder_of(file: &Path, id: RuntimeId) -> Option<&Path> {
    let name = Path::new(id.runtime().marketplaces()?.file());
    if !file.ends_with(name) {
        return None;
    }
    file.ancestors().nth(name.iter().count())
}

/// An untrusted folder, and of what lies outside it only the files of marketplaces above it.
pub struct FencedWithMarketplace<'a> {
    pub inside: Fenced<'a>,
    pub runtime: RuntimeId,
}

impl Disk for FencedWithMarketplace<'_> {
    fn bytes(&self, path: &Path) -> io::Result<Vec<u8>> {
        match folder_of(path, self.runtime) {
            Some(folder) if self.inside.0.starts_with(folder) => Fenced(folder).bytes(path),
            _ => self.inside.bytes(path),
        }
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.inside.list(folder)
    }

    fn kind(&self, path: &Path) -> Option<FileKind> {
        self.inside.kind(path)
    }

    fn link(&self, path: &Path) -> Option<PathBuf> {
        self.inside.link(path)
    }
}
