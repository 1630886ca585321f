use std::fs;
use std::os::unix::fs::symlink;

use tempfile::TempDir;

use super::*;
use crate::copy;

/// A real directory with these files, and with a link for each `name -> target`.
fn tree(entries: &[&str]) -> (TempDir, PathBuf) {
    let directory = TempDir::new().unwrap();
    let top = directory.path().canonicalize().unwrap();
    for entry in entries {
        let (name, target) = entry.split_once(" -> ").unwrap_or((entry, ""));
        let path = top.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        match target {
            "" => fs::write(path, name).unwrap(),
            _ => symlink(target, path).unwrap(),
        }
    }
    (directory, top)
}

fn plan(original: &Path, is_trusted: bool) -> Plan {
    let policy = CopyPolicy {
        is_trusted,
        may_mount: true,
    };
    Plan::new(original, Path::new("copy"), policy)
}

#[test]
fn a_file_or_a_directory_that_vanishes_is_no_error() {
    let (_guard, top) = tree(&["p/kept", "p/draft", "p/build/a", "out/.keep"]);
    let mut plan = plan(&top.join("p"), true);
    plan.take_unignored().unwrap();
    fs::remove_file(top.join("p/draft")).unwrap();
    fs::remove_dir_all(top.join("p/build")).unwrap();
    copy::carry_out(&plan, &top.join("out")).unwrap();
    assert!(top.join("out/copy/kept").exists() && !top.join("out/copy/draft").exists());
}

#[test]
fn nothing_is_copied_through_a_link_at_the_destination() {
    let (_guard, top) = tree(&["p/a/b/file", "real/.keep", "out/copy/a -> ../../real"]);
    let mut plan = plan(&top.join("p"), true);
    plan.take_unignored().unwrap();
    copy::carry_out(&plan, &top.join("out")).unwrap();
    assert!(!top.join("real/b").exists());
}

#[test]
fn a_strangers_link_brings_in_no_ignored_file_of_the_repository_around_it() {
    let (_guard, top) = tree(&[".env", "p/link -> ../.env"]);
    fs::write(top.join(".gitignore"), ".env").unwrap();
    for is_trusted in [true, false] {
        let mut plan = plan(&top, is_trusted).for_project(&top.join("p"));
        plan.take_unignored().unwrap();
        assert_eq!(plan.contains(&top.join(".env")), is_trusted);
    }
}

#[test]
fn a_large_directory_is_mounted_unless_that_would_show_an_ignored_file() {
    let (_guard, top) = tree(&["clean/data", "mixed/data", "mixed/.env"]);
    fs::write(top.join(".gitignore"), ".env").unwrap();
    for name in ["clean/data", "mixed/data"] {
        let sparse = fs::File::create(top.join(name)).unwrap();
        sparse.set_len(MAX_COPIED_BYTES + 1).unwrap();
    }
    let mut plan = plan(&top, true);
    plan.take_unignored().unwrap();
    assert_eq!(plan.entries[&top.join("clean")], PlanEntry::Mounted(vec![]));
    assert_eq!(plan.entries[&top.join("mixed")], PlanEntry::Directory);
}

#[test]
fn a_directory_of_many_files_is_mounted_only_if_that_shows_nothing_more() {
    let many = |directory: &'static str| {
        (0..=MAX_COPIED_ENTRIES).map(move |file| format!("{directory}/{file}"))
    };
    let mut entries = Vec::from_iter(["plain", "ignoring", "nesting"].into_iter().flat_map(many));
    entries.extend(["ignoring/secret", "nesting/.git/config", "few/a"].map(String::from));
    let (_guard, top) = tree(&Vec::from_iter(entries.iter().map(String::as_str)));
    fs::write(top.join(".gitignore"), "secret").unwrap();
    let mounted = |is_trusted| {
        let mut plan = plan(&top, is_trusted);
        plan.take_unignored().unwrap();
        plan.entries
            .retain(|_, entry| matches!(entry, PlanEntry::Mounted(_)));
        Vec::from_iter(plan.entries.into_keys())
    };
    assert_eq!(mounted(true), [top.join("plain")]);
    assert!(mounted(false).is_empty());
}
