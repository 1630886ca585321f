//! Paths: tidying them as text, and following their links.

use std::path::{Component, Path, PathBuf};

use super::host::Disk;

/// As many links as Linux follows in one path.
const MOST_LINKS: usize = 40;

/// Without `.` and `..`, by the text alone.
pub fn normalize(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir => drop(tidy.pop()),
            Component::CurDir => {}
            part => tidy.push(part),
        }
    }
    tidy
}

/// Where an absolute path really leads. Its end need not exist.
pub fn resolve(path: &Path, disk: &dyn Disk) -> PathBuf {
    let mut real = PathBuf::new();
    let mut pending = parts_last_first(path);
    let mut links = 0;
    while let Some(part) = pending.pop() {
        real = normalize(&real.join(part));
        if links < MOST_LINKS
            && let Some(target) = disk.link(&real)
        {
            real.pop();
            pending.extend(parts_last_first(&target));
            links += 1;
        }
    }
    real
}

fn parts_last_first(path: &Path) -> Vec<PathBuf> {
    path.iter().rev().map(PathBuf::from).collect()
}
