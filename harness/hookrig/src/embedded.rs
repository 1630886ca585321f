//! The files of `adapters/` and `cases/`, as built into the binary.

const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

/// The path and text of every file under a directory such as `"cases/"`, sorted by path.
pub fn under(directory: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    FILES
        .iter()
        .copied()
        .filter(move |(path, _)| path.starts_with(directory))
}
