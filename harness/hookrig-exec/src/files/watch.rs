//! Waiting until one of the user's files changes.

use std::collections::BTreeSet;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::Context;
use notify::{Event, RecursiveMode, Watcher};
use tokio::sync::Notify;

use super::walk;

/// How long an editor is given to finish saving, which may take several writes and a rename.
const DEBOUNCE: Duration = Duration::from_millis(100);

/// The files under some paths at one moment, without those that git ignores.
#[derive(PartialEq)]
pub struct WatchedFiles<'a> {
    roots: &'a BTreeSet<PathBuf>,
    excluded: &'a [PathBuf],
    /// The time of each file's last change, and its mode.
    stamps: BTreeSet<(PathBuf, SystemTime, u32)>,
}

impl<'a> WatchedFiles<'a> {
    /// Notes the state of the files now. Paths are absolute.
    pub fn new(roots: &'a BTreeSet<PathBuf>, excluded: &'a [PathBuf]) -> Self {
        let stamp = |path: PathBuf| {
            let metadata = path.metadata().ok().filter(|metadata| metadata.is_file())?;
            Some((path, metadata.modified().ok()?, metadata.mode()))
        };
        let paths = paths_under(roots).filter(|path| !excluded.contains(path));
        Self {
            roots,
            excluded,
            stamps: paths.filter_map(stamp).collect(),
        }
    }

    /// Returns once a file differs from its noted state, which it may do already. An event only
    /// prompts that comparison, since it may be of an ignored file, or of one that is gone again.
    pub async fn changed(&self) -> anyhow::Result<()> {
        loop {
            let signal = Arc::new(Notify::new());
            let _watcher = self.watch(signal.clone())?;
            if Self::new(self.roots, self.excluded) != *self {
                return Ok(());
            }
            signal.notified().await;
            tokio::time::sleep(DEBOUNCE).await;
        }
    }

    /// Watches each directory by itself. A recursive watch would spend the system's limit on
    /// `node_modules`, and would miss the targets of links.
    fn watch(&self, signal: Arc<Notify>) -> anyhow::Result<impl Watcher> {
        let on_event = move |event: notify::Result<Event>| {
            if !event.is_ok_and(|event| event.kind.is_access()) {
                signal.notify_one();
            }
        };
        let mut watcher = notify::recommended_watcher(on_event).context("cannot watch files")?;
        let directory_of = |path: PathBuf| {
            let real = path.canonicalize().unwrap_or(path);
            real.ancestors()
                .find(|path| path.is_dir())
                .map(PathBuf::from)
        };
        for directory in BTreeSet::from_iter(paths_under(self.roots).filter_map(directory_of)) {
            let watched = watcher.watch(&directory, RecursiveMode::NonRecursive);
            // It may have been removed since it was listed.
            if directory.exists() {
                watched.with_context(|| format!("cannot watch {}", directory.display()))?;
            }
        }
        Ok(watcher)
    }
}

fn paths_under(roots: &BTreeSet<PathBuf>) -> impl Iterator<Item = PathBuf> {
    let under = |root: &Path| walk::under(root, &|_, _| true).unwrap_or_default();
    roots
        .iter()
        .flat_map(move |root| under(root).into_iter().chain([root.clone()]))
}
