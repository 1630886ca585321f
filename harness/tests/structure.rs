//! The rules of the source's layout, which the compiler does not check.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use crate::support::checkout;

/// Each file under `harness/src`, by its path from there, with its text.
fn sources() -> Vec<(String, String)> {
    let root = checkout("harness/src");
    let mut sources = Vec::new();
    let mut folders = vec![root.clone()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                folders.push(path);
            } else if let Ok(text) = fs::read_to_string(&path) {
                let name = path.strip_prefix(&root).unwrap().to_str().unwrap();
                sources.push((name.to_owned(), text));
            }
        }
    }
    sources
}

/// The text of a file without its unit tests.
fn without_tests<'a>(path: &str, text: &'a str) -> &'a str {
    if path.ends_with("tests.rs") {
        return "";
    }
    text.split("#[cfg(test)]\nmod tests {").next().unwrap()
}

#[test]
fn no_code_outside_the_runtimes_names_one() {
    let sources = sources();
    // A runtime's folder is the one with a profile, and bears its name.
    let names: Vec<_> = sources
        .iter()
        .filter_map(|(path, _)| path.strip_prefix("runtime/")?.strip_suffix("/profile.rs"))
        .collect();
    assert!(names.len() >= 2, "{names:?}");
    let mut leaks = Vec::new();
    for (path, text) in sources
        .iter()
        .filter(|(path, _)| !path.starts_with("runtime/"))
    {
        for (index, line) in without_tests(path, text).lines().enumerate() {
            if names.iter().any(|name| line.to_lowercase().contains(name)) {
                leaks.push(format!("{path}:{}: {}", index + 1, line.trim()));
            }
        }
    }
    assert!(leaks.is_empty(), "{leaks:#?}");
}

fn top_module(path: &str) -> &str {
    Path::new(path.split('/').next().unwrap())
        .file_stem()
        .unwrap()
        .to_str()
        .unwrap()
}

/// The top-level modules that each one uses.
fn imports() -> BTreeMap<String, BTreeSet<String>> {
    let mut imports: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for (path, text) in sources().iter().filter(|(path, _)| path.ends_with(".rs")) {
        let code = without_tests(path, text);
        let used = imports.entry(top_module(path).to_owned()).or_default();
        for rest in code.split("crate::").skip(1) {
            let names = match rest.strip_prefix('{') {
                Some(list) => list.split('}').next().unwrap().split(',').collect(),
                None => vec![rest],
            };
            used.extend(names.into_iter().map(first_word));
        }
        used.remove(top_module(path));
    }
    imports
}

fn first_word(text: &str) -> String {
    text.trim_start()
        .chars()
        .take_while(|c| c.is_alphanumeric() || *c == '_')
        .collect()
}

#[test]
fn no_modules_use_each_other() {
    let mut left = imports();
    assert!(left["cli"].contains("report"));
    // A module that uses none of those left, or that none of them uses, is in no cycle.
    loop {
        let before = left.clone();
        left.retain(|module, used| {
            used.retain(|other| before.contains_key(other));
            !used.is_empty() && before.values().any(|others| others.contains(module))
        });
        if left == before {
            break;
        }
    }
    assert!(left.is_empty(), "these modules form a cycle: {left:#?}");
}
