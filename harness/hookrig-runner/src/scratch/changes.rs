//! Lists the files of a case that may have changed, without reading all of a large project.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::Scratch;
use super::tree::{Instance, OverlayLayers};
use hookrig_core::engine::host::Disk;
use hookrig_exec::directory::PathState;
pub use hookrig_exec::directory::Stamp;
use hookrig_exec::disk::RealDisk;
use hookrig_exec::plan::is_dependency_directory;

/// Where interpreters and package managers keep caches, whatever they are asked to run.
const CACHES: [&str; 12] = [
    "__pycache__",
    ".npm",
    ".bun",
    ".cache/uv",
    ".cache/pip",
    ".cache/node",
    ".cache/deno",
    ".local/share/uv",
    ".mypy_cache",
    ".pytest_cache",
    ".ruff_cache",
    "node-compile-cache",
];

/// Files by their paths. None stands for a file of the template that has been removed.
pub type FileStamps = BTreeMap<PathBuf, Option<Stamp>>;

impl Scratch {
    /// The files under one of the case's directories, for comparing with a later list. It may leave
    /// out those that are still the template's, and leaves out dependencies, caches and links.
    pub fn file_stamps(&self, directory: &Path) -> FileStamps {
        let mut files = FileStamps::new();
        let overlaid = self.copies().find_map(|copy| {
            Some((
                copy.overlay.as_ref()?,
                directory.strip_prefix(&copy.path).ok()?,
            ))
        });
        match overlaid {
            Some((layers, inside)) => {
                let (template, written) =
                    (layers.template.join(inside), layers.written.join(inside));
                self.list_written(directory, &template, &written, &mut files);
                for (at, _) in self
                    .mount_points()
                    .filter(|(at, _)| at.starts_with(directory))
                {
                    self.list_all(at, &mut files);
                }
            }
            None => self.list_all(directory, &mut files),
        }
        files
    }

    fn mount_points(&self) -> impl Iterator<Item = &(PathBuf, Option<OverlayLayers>)> {
        self.copies().flat_map(|copy| &copy.mount_points)
    }

    fn copies(&self) -> impl Iterator<Item = &Instance> {
        self.template
            .iter()
            .flat_map(|copy| [&copy.project, &copy.home])
    }

    /// The same, without the files that are gone.
    pub fn files_under(&self, directory: &Path) -> Vec<(PathBuf, Stamp)> {
        let files = self.file_stamps(directory).into_iter();
        files
            .filter_map(|(path, stamp)| Some((path, stamp?)))
            .collect()
    }

    fn list_all(&self, path: &Path, files: &mut FileStamps) {
        match self.look_at(path) {
            PathState::File(stamp) => drop(files.insert(path.into(), Some(stamp))),
            PathState::Directory
                if let Some((_, Some(layers))) = self.mount_points().find(|(at, _)| at == path) =>
            {
                self.list_written(path, &layers.template, &layers.written, files);
            }
            PathState::Directory => {
                for inner in self.entries(path) {
                    self.list_all(&inner, files);
                }
            }
            PathState::Other => {}
        }
    }

    /// Compares a directory of a copy-on-write mount with the template's, if it has been written to.
    fn list_written(&self, path: &Path, template: &Path, written: &Path, files: &mut FileStamps) {
        let Ok(touched) = self.directory().list(written) else {
            return;
        };
        for original in self.entries(template) {
            let name = original.file_name().unwrap_or_default();
            let is_directory = self.look_at(&original) == PathState::Directory;
            match self.look_at(&path.join(name)) {
                PathState::Directory if is_directory => {}
                PathState::File(_) if !is_directory => {}
                _ => self.list_removed(&path.join(name), &original, files),
            }
        }
        for written in touched {
            let name = written.file_name().unwrap_or_default();
            let (path, original) = (path.join(name), template.join(name));
            match self.look_at(&path) {
                PathState::Directory if self.look_at(&original) == PathState::Directory => {
                    self.list_written(&path, &original, &written, files)
                }
                // The original may be a link, which must not be followed.
                PathState::Directory => self.list_all(&path, files),
                PathState::File(stamp) if self.look_at(&original) != PathState::File(stamp) => {
                    files.insert(path, Some(stamp));
                }
                _ => {}
            }
        }
    }

    fn list_removed(&self, path: &Path, original: &Path, files: &mut FileStamps) {
        let mut removed = FileStamps::new();
        self.list_all(original, &mut removed);
        for inside in removed.keys().flat_map(|file| file.strip_prefix(original)) {
            files.insert(path.iter().chain(inside).collect(), None);
        }
    }

    fn entries(&self, directory: &Path) -> Vec<PathBuf> {
        match self.is_in_area(directory) {
            true => self.directory().list(directory).unwrap_or_default(),
            false => RealDisk.list(directory),
        }
    }

    fn look_at(&self, path: &Path) -> PathState {
        let state = match self.is_in_area(path) {
            true => self.directory().state(path),
            false => PathState::of_real(path),
        };
        match state {
            PathState::Directory if belongs_to_a_tool(path) => PathState::Other,
            state => state,
        }
    }
}

/// Such a directory is large, and says nothing of what a hook is for.
fn belongs_to_a_tool(directory: &Path) -> bool {
    is_dependency_directory(directory) || CACHES.iter().any(|name| directory.ends_with(name))
}
