//! The marketplace that lists a plugin, which can give it hooks of its own.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::find::DEPTH;
use hookrig_core::diagnostic::Diagnostic;
use hookrig_core::engine::host::{Disk, FileKind};
use hookrig_exec::disk::{Fenced, RealDisk, real_path};
use hookrig_runtimes::{Listing, RuntimeId};

/// The marketplaces that one search has met. Each is parsed once, however many plugins it lists.
#[derive(Default)]
pub struct Listings(HashMap<PathBuf, Option<Arc<Listing>>>);

impl Listings {
    fn of_directory(&mut self, directory: &Path, id: RuntimeId) -> Option<Arc<Listing>> {
        let marketplaces = id.runtime().marketplaces()?;
        let known = self.0.entry(directory.join(marketplaces.file()));
        let read = |file: &PathBuf| marketplaces.listing(file, &Fenced(directory)).map(Arc::new);
        known.or_insert_with_key(read).clone()
    }

    /// The plugins that a marketplace in this directory lists and holds.
    pub fn plugins_in(&mut self, directory: &Path, id: RuntimeId) -> Vec<PathBuf> {
        let listing = self.of_directory(directory, id);
        let plugins = listing.iter().flat_map(|listing| listing.plugins());
        plugins
            // A link could lead anywhere.
            .filter(|plugin| real_path(plugin).is_ok_and(|real| real == *plugin))
            .filter(|plugin| RealDisk.kind(plugin) == Some(FileKind::Directory))
            .map(PathBuf::from)
            .collect()
    }

    /// The nearest marketplace that lists the plugin.
    pub fn listing_of(&mut self, plugin: &Path) -> Option<Arc<Listing>> {
        let near = plugin.ancestors().take(DEPTH + 1);
        near.flat_map(|directory| RuntimeId::shipping().map(move |id| (directory, id)))
            .filter_map(|(directory, id)| self.of_directory(directory, id))
            .find(|listing| listing.entry(plugin).is_some())
    }
}

/// What is wrong with the marketplace that a path names or holds. No plugin's review finds this.
pub fn marketplace_faults(path: &Path) -> Vec<Diagnostic> {
    let path = real_path(path).unwrap_or_default();
    let faults = |id| {
        let directory = directory_of(&path, id).unwrap_or(&path);
        let listing = Listings::default().of_directory(directory, id)?;
        Some(listing.faults.clone())
    };
    RuntimeId::shipping().filter_map(faults).flatten().collect()
}

/// The directory of the marketplace, if this is the file of one.
pub fn directory_of(file: &Path, id: RuntimeId) -> Option<&Path> {
    let name = Path::new(id.runtime().marketplaces()?.file());
    if !file.ends_with(name) {
        return None;
    }
    file.ancestors().nth(name.iter().count())
}

/// An untrusted directory, and of what lies outside it only the files of marketplaces above it.
pub struct FencedWithMarketplace<'a> {
    pub inside: Fenced<'a>,
    pub runtime: RuntimeId,
}

impl Disk for FencedWithMarketplace<'_> {
    fn bytes(&self, path: &Path) -> io::Result<Vec<u8>> {
        match directory_of(path, self.runtime) {
            Some(directory) if self.inside.0.starts_with(directory) => {
                Fenced(directory).bytes(path)
            }
            _ => self.inside.bytes(path),
        }
    }

    fn list(&self, directory: &Path) -> Vec<PathBuf> {
        self.inside.list(directory)
    }

    fn kind(&self, path: &Path) -> Option<FileKind> {
        self.inside.kind(path)
    }

    fn link(&self, path: &Path) -> Option<PathBuf> {
        self.inside.link(path)
    }
}
