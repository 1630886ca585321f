//! Embeds `adapters/` and `cases/`, so that an installed binary needs no checkout.

#![allow(
    clippy::disallowed_methods,
    reason = "a build script reads the source tree"
)]

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("cargo sets it"));
    let mut files = Vec::new();
    for directory in ["adapters", "cases"] {
        println!("cargo::rerun-if-changed={directory}");
        collect(&root.join(directory), &mut files)?;
    }
    files.sort();
    let mut table = String::from("&[\n");
    for file in &files {
        let name = file.strip_prefix(&root).expect("collected under the root");
        table += &format!("    ({name:?}, include_str!({file:?})),\n");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("embedded.rs"), table + "]\n")
}

fn collect(directory: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(directory)? {
        let path = entry?.path();
        if path.ends_with("__pycache__") {
            continue;
        }
        if path.is_dir() {
            collect(&path, files)?;
        } else if !path.ends_with(".DS_Store") {
            files.push(path);
        }
    }
    Ok(())
}
