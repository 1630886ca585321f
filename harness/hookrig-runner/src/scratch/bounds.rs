//! Which real paths a case file may name under a strict sandbox.
//!
//! The file may be a stranger's. What it names is copied into the sandbox, so it must not be able
//! to name whatever it likes of the caller's home.

use std::path::{Path, PathBuf};

use anyhow::ensure;

use hookrig_exec::disk::shown;
use hookrig_exec::sandbox::ReadablePaths;
use hookrig_exec::walk::repository_of;

/// `path` is real. `suite` is the case file's directory, or the root for what the command line named.
pub fn check(path: &Path, suite: &Path, reach: &ReadablePaths) -> anyhow::Result<()> {
    if !reach.is_narrow() {
        return Ok(());
    }
    ensure!(
        !reach.holds_a_home(path) && !path.starts_with("/proc"),
        "{} is hidden from the sandbox, so it cannot be copied there",
        path.display()
    );
    if !reach.is_in_a_home(path) || suite.parent().is_none() {
        return Ok(());
    }
    ensure!(
        neighbourhood(suite, reach)
            .iter()
            .any(|near| path.starts_with(near)),
        "the case names {}, which is in your home, and outside both its own project and the current directory. The sandbox hides that",
        shown(path)
    );
    Ok(())
}

/// The suite's repository, or without one the directory above it, and the current directory.
fn neighbourhood(suite: &Path, reach: &ReadablePaths) -> Vec<PathBuf> {
    let project = repository_of(suite).or(suite.parent());
    let mut directories = vec![suite.to_owned()];
    directories.extend(project.map(PathBuf::from));
    directories.extend(std::env::current_dir());
    directories.retain(|directory| !reach.holds_a_home(directory));
    directories
}
