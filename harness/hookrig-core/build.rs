//! Embeds the pages of `specs/`, and turns each of their clauses into a constant.

#![allow(
    clippy::disallowed_methods,
    reason = "a build script reads the source tree"
)]

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // It is a link to the top of the repository, which `cargo package` follows.
    println!("cargo::rerun-if-changed=specs");
    let mut pages = Vec::new();
    for entry in fs::read_dir("specs")? {
        let path = entry?.path();
        if path.extension().is_some_and(|ending| ending == "md") && !path.ends_with("README.md") {
            pages.push(path);
        }
    }
    pages.sort();
    let pages = pages
        .iter()
        .map(fs::read_to_string)
        .collect::<io::Result<Vec<_>>>()?;
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("pages.rs"), format!("&{pages:?}"))?;
    fs::write(out.join("clauses.rs"), clause_macro(&pages))
}

/// Writes the macro `clause!`, with one arm for each clause. The constants are reached by their ids as
/// written, so that one search for an id finds the clause, its code and its cases.
fn clause_macro(pages: &[String]) -> String {
    let mut code = String::from("#[doc(hidden)]\n#[macro_export]\nmacro_rules! __clause {\n");
    let lines = pages.iter().flat_map(|page| page.lines());
    for id in lines.filter_map(|line| line.strip_prefix("## ")) {
        code += &format!("    ({id:?}) => {{ $crate::spec::ClauseId::generated({id:?}) }};\n");
    }
    code += r#"    ($id:literal) => { compile_error!(concat!("specs/ has no clause ", $id)) };"#;
    code + "\n}\n"
}
