//! Case files: their model, and how they are found, loaded and blessed.

mod model;

pub use model::*;

/// The cases of one file. `suite` is the absolute folder that its relative paths start from.
pub fn parse(_text: &str, _file: &std::path::Path, _suite: &std::path::Path) -> anyhow::Result<Vec<Case>> {
    todo!()
}

pub fn load(_file: &std::path::Path) -> anyhow::Result<Vec<Case>> {
    todo!()
}

/// The case files that these paths name or hold, sorted. No path means the current folder.
pub fn discover(_paths: &[std::path::PathBuf]) -> anyhow::Result<Vec<std::path::PathBuf>> {
    todo!()
}
