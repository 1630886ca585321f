//! Finding case files.

use std::path::{Path, PathBuf};

use anyhow::Context;

use hookrig_exec::disk;
use hookrig_exec::walk;

/// The case files that these paths name or contain, in order. No path means the current directory.
///
/// A repository below a path may be a stranger's, so it is searched only if it is named itself.
pub fn discover(paths: &[PathBuf]) -> anyhow::Result<Vec<PathBuf>> {
    let here = [PathBuf::from(".")];
    let mut files = Vec::new();
    for path in if paths.is_empty() { &here } else { paths } {
        if !disk::metadata(path)
            .with_context(|| format!("cannot read {}", path.display()))?
            .is_dir()
        {
            files.push(path.clone());
            continue;
        }
        let found = walk::under(path, &|directory, _| !walk::is_repository(directory))
            .with_context(|| format!("cannot search {}", path.display()))?;
        files.extend(found.into_iter().filter(|entry| is_case_file(entry)));
    }
    let mut seen = std::collections::HashSet::new();
    files.retain(|file| seen.insert(disk::real_path(file).unwrap_or_else(|_| file.clone())));
    Ok(files
        .iter()
        .map(|file| file.strip_prefix(".").unwrap_or(file).to_owned())
        .collect())
}

fn is_case_file(path: &Path) -> bool {
    let name = path.to_string_lossy();
    [".case.yaml", ".case.yml", ".case.json"]
        .iter()
        .any(|ending| name.ends_with(ending))
        && disk::is_file(path)
}
