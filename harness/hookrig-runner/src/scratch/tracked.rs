//! The files that git tracks in a folder. It does not ignore those, whatever the patterns say.
//!
//! A repository's configuration can name programs for git to run. So git is never run in the real
//! folder: it reads a copy of the index, in an empty scratch repository.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::Scratch;
use hookrig_core::engine::host::Disk;
use hookrig_exec::disk::{Fenced, RealDisk};
use hookrig_exec::walk::repository_of;

/// Relative to the project. Empty where git or the index cannot be had.
pub async fn files(project: &Path, scratch: &Scratch) -> anyhow::Result<Vec<PathBuf>> {
    let Some(repository) = repository_of(project) else {
        return Ok(Vec::new());
    };
    let Some(index) = index(repository, !scratch.is_strict) else {
        return Ok(Vec::new());
    };
    make_empty_repository(scratch)?;
    let copy = scratch.place(".git/index");
    scratch
        .folder()
        .open_to_write(&copy, false)?
        .write_all(&index)?;
    let listed = scratch.shell("git ls-files -z").await.stdout;
    let within = project.strip_prefix(repository)?;
    let paths = listed.split_terminator('\0').map(Path::new);
    Ok(paths
        .flat_map(|path| path.strip_prefix(within))
        .map(PathBuf::from)
        .collect())
}

fn index(repository: &Path, is_trusted: bool) -> Option<Vec<u8>> {
    let git = repository.join(".git");
    if !is_trusted {
        return Fenced(repository).bytes(&git.join("index")).ok();
    }
    // In a worktree or a submodule, `.git` is a file that names the real folder.
    let git = match RealDisk.read(&git) {
        Ok(pointer) => repository.join(pointer.strip_prefix("gitdir:")?.trim()),
        Err(_) => git,
    };
    RealDisk.bytes(&git.join("index")).ok()
}

/// The least that git takes for a repository, on the branch `main`.
pub fn make_empty_repository(scratch: &Scratch) -> anyhow::Result<()> {
    scratch.make_folder(&scratch.place(".git/objects"))?;
    scratch.make_folder(&scratch.place(".git/refs/heads"))?;
    scratch.put(".git/HEAD", "ref: refs/heads/main\n")
}
