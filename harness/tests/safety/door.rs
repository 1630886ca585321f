//! Programs are started, and files opened, only where docs/safety.md says.

use std::fs;

use crate::support::checkout;

/// Each way to start a program or open a file, with the only sources that may use it.
const WAYS: [(&str, &[&str]); 11] = [
    (
        "Command::new(",
        &[
            "exec/launcher/keeper.rs",
            "exec/launcher/mod.rs",
            "exec/relay.rs",
            "exec/sandbox/bubblewrap.rs",
        ],
    ),
    ("process::Command", &["exec/"]),
    ("libc::", &["exec/", "scratch/view.rs"]),
    ("rustix::", &["exec/", "scratch/view.rs"]),
    ("std::fs", &["exec/"]),
    ("tokio::fs", &[]),
    ("File::open", &["exec/"]),
    ("read_dir", &["exec/"]),
    ("WalkBuilder", &[]),
    ("tempfile", &["exec/"]),
    // It follows links in a scratch folder, so it is for those in which no process is running.
    (
        ".unguarded(",
        &[
            "exec/",
            "scratch/keep.rs",
            "scratch/template.rs",
            "scratch/view.rs",
        ],
    ),
];

/// What plays a case or reviews a stranger's folder reads through `Scratch` or `Target::disk`.
const CONFINED_READERS: [&str; 6] = [
    "audit/", "backend/", "engine/", "lint/", "live/", "runtime/",
];

/// The path and the code of each source file, without its tests.
fn sources() -> Vec<(String, String)> {
    let root = checkout("harness/src");
    let mut sources = Vec::new();
    for entry in ignore::Walk::new(&root) {
        let path = entry.unwrap().into_path();
        let name = path.strip_prefix(&root).unwrap().to_str().unwrap();
        if name.ends_with(".rs") && !name.ends_with("tests.rs") {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let lines = code
                .lines()
                .filter(|line| !line.trim_start().starts_with("//"));
            sources.push((name.to_owned(), lines.collect::<Vec<_>>().join("\n")));
        }
    }
    assert!(sources.len() > 100);
    sources
}

/// `LocalCommand::new(` is no use of `Command::new(`.
fn uses(code: &str, way: &str) -> bool {
    let starts_a_name = way.starts_with(char::is_alphabetic);
    let mut places = code.match_indices(way);
    places.any(|(at, _)| !(starts_a_name && code[..at].ends_with(char::is_alphabetic)))
}

#[test]
fn nothing_goes_around_the_door() {
    let mut around = Vec::new();
    for (name, code) in sources() {
        for (way, allowed) in WAYS {
            if uses(&code, way) && !allowed.iter().any(|place| name.starts_with(place)) {
                around.push(format!("{name} uses {way}"));
            }
        }
        if code.contains("RealDisk") && CONFINED_READERS.iter().any(|place| name.starts_with(place))
        {
            around.push(format!("{name} reads the whole disk"));
        }
    }
    assert!(around.is_empty(), "{around:#?}");
}

#[test]
fn the_docs_list_every_place_that_starts_a_program() {
    let page = fs::read_to_string(checkout("docs/safety.md")).unwrap();
    let (_, starters) = WAYS[0];
    for source in starters {
        assert!(page.contains(source), "{source}");
    }
}
