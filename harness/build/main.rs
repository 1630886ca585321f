//! Embeds `specs/` and `cases/`, so that an installed binary needs no checkout, and turns each
//! clause of `specs/` into a constant.

mod needs;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    needs::announce();
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("cargo sets it"));
    let mut files = Vec::new();
    for folder in ["specs", "cases"] {
        println!("cargo::rerun-if-changed={folder}");
        collect(&root.join(folder), &mut files)?;
    }
    files.sort();
    let mut table = String::from("&[\n");
    for file in &files {
        let name = file.strip_prefix(&root).expect("collected under the root");
        table += &format!("    ({name:?}, include_str!({file:?})),\n");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("embedded.rs"), table + "]\n")?;
    files.retain(|file| file.starts_with(root.join("specs")));
    fs::write(out.join("clauses.rs"), clause_macro(&files)?)
}

/// The macro `clause!`, with one arm for each clause. The constants are reached by their ids as
/// written, so that one search for an id finds the clause, its code and its cases.
fn clause_macro(pages: &[PathBuf]) -> io::Result<String> {
    let mut code = String::from("macro_rules! clause {\n");
    for page in pages {
        for line in fs::read_to_string(page)?.lines() {
            if let Some(id) = line.strip_prefix("## ") {
                code +=
                    &format!("    ({id:?}) => {{ $crate::spec::ClauseId::generated({id:?}) }};\n");
            }
        }
    }
    code += r#"    ($id:literal) => { compile_error!(concat!("specs/ has no clause ", $id)) };"#;
    Ok(code + "\n}\n")
}

fn collect(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            collect(&path, files)?;
        } else if !path.ends_with(".DS_Store") {
            files.push(path);
        }
    }
    Ok(())
}
