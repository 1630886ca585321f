//! Paths from the top of the git repository that hookrig runs in, as GitHub wants them.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use crate::walk::repository_of;
use hookrig_core::engine::path::normalize;

static TOP: LazyLock<Option<PathBuf>> = LazyLock::new(find_top);

fn find_top() -> Option<PathBuf> {
    let here = env::current_dir().ok()?;
    if let Some(top) = repository_of(&here) {
        return Some(top.into());
    }
    // On a runner without git, a checkout has no `.git`.
    let workspace = PathBuf::from(env::var_os("GITHUB_WORKSPACE")?);
    let workspace = workspace.canonicalize().ok()?;
    here.starts_with(&workspace).then_some(workspace)
}

/// The current directory, from the top. None outside a repository.
pub fn current_directory() -> Option<String> {
    let here = env::current_dir().ok()?;
    Some(spelt(here.strip_prefix(TOP.as_ref()?).ok()?))
}

/// The path from the top of a file that was named in `folder`. One that lies outside is absolute.
pub fn path_from_top(directory: &str, file: &str) -> String {
    // Saved results can be merged where there is no checkout. Any top will then do.
    let top = TOP.as_deref().unwrap_or(Path::new("/repository"));
    let written = normalize(&top.join(directory).join(file));
    if let Ok(inside) = written.strip_prefix(top) {
        return spelt(inside);
    }
    // It may have been named through a link to the repository.
    let real = written.canonicalize().unwrap_or(written);
    spelt(real.strip_prefix(top).unwrap_or(&real))
}

fn spelt(path: &Path) -> String {
    if path.as_os_str().is_empty() {
        return ".".into();
    }
    path.to_string_lossy().into()
}
