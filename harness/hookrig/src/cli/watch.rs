//! `run --watch`: running again when something changes.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::{Status, complain};
use hookrig_exec::disk::real_path;
use hookrig_exec::watch::WatchedFiles;
use hookrig_runner::case::{self, Settings};

/// `written` holds the files that a run writes, which are no reason for another.
pub async fn forever<F: Future<Output = anyhow::Result<Status>>>(
    paths: &[PathBuf],
    written: &[PathBuf],
    run: impl Fn() -> F,
) -> anyhow::Result<Status> {
    let written: Vec<_> = written.iter().flat_map(std::path::absolute).collect();
    let mut roots = BTreeSet::new();
    loop {
        // A case file that is broken for the moment must not make its project unwatched.
        roots.extend(inputs(paths));
        let before = WatchedFiles::new(&roots, &written);
        if let Err(error) = run().await {
            if error
                .downcast_ref::<std::io::Error>()
                .is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe)
            {
                return Err(error);
            }
            complain(&error);
        }
        hookrig_runner::scratch::clean_up();
        let _ = std::io::Write::write_all(
            &mut std::io::stderr(),
            b"watching for changes; Ctrl-C stops\n",
        );
        before.changed().await?;
    }
}

/// The paths given, and what their cases name.
fn inputs(paths: &[PathBuf]) -> Vec<PathBuf> {
    let mut roots = if paths.is_empty() {
        vec![".".into()]
    } else {
        paths.to_vec()
    };
    for case in case::discover(paths)
        .iter()
        .flatten()
        .flat_map(|file| case::load(file))
        .flatten()
    {
        let files = case
            .world
            .settings
            .values()
            .filter_map(|settings| match settings {
                Settings::File(file) => Some(file),
                Settings::Inline(_) => None,
            });
        roots.extend(
            files
                .chain(&case.world.project)
                .chain(case.world.plugins())
                .cloned()
                .chain([case.suite.to_path_buf()]),
        );
    }
    roots.iter().flat_map(|root| real_path(root)).collect()
}
