//! Finding the files that a handler's code refers to, in any language.
//!
//! Code builds its paths from variables and joins, so no path is resolved. A file counts if the
//! code has its name, and the names of the directories that lead to it from a known one.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;

use super::{is_code, read_text, without_comments};
use hookrig_core::engine::host::{Disk, FileKind};
use hookrig_core::text::is_listed;

/// Links can make a tree endless.
const MOST_DIRECTORIES: usize = 500;

/// Directories that tools fill. Code mentions their packages without meaning the files.
pub const INSTALLED: &str = "node_modules .venv venv __pycache__ .git";

/// Code that reads whatever a directory contains.
static LISTS_A_DIRECTORY: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"glob\(|listdir|iterdir|scandir|readdir|walk\(|\bfind \S|\b(for \w+ in|cat|source|grep) [^;|)']*/\*";
    Regex::new(pattern).expect("a valid pattern")
});

/// A search for the files that some code refers to, directly or through other files.
pub struct ReferenceSearch<'a> {
    pub disk: &'a dyn Disk,
    /// The project and the plugin. Nothing outside them is found.
    pub roots: &'a [PathBuf],
    /// Whether code that lists a directory refers to all the files in it.
    pub expands_listings: bool,
    /// Whether a file with this text is searched in turn.
    pub follows: &'a dyn Fn(&Path, &str) -> bool,
    pub most_followed: usize,
}

/// A file that was found, with its text if it was searched in turn.
pub type Reference = (PathBuf, Option<String>);

/// The names in the code that has been read so far.
#[derive(Default)]
struct Mentions {
    code: String,
    words: HashSet<String>,
    /// The words of its imports.
    modules: HashSet<String>,
    /// The words of those files that list a directory.
    listed: HashSet<String>,
}

impl ReferenceSearch<'_> {
    /// The `known` files come first, and then the others by their distance from those.
    pub fn run(&self, code: &str, mut known: Vec<PathBuf>) -> Vec<Reference> {
        let is_inside = |path: &Path| self.roots.iter().any(|root| path.starts_with(root));
        known.retain(|path| is_inside(path));
        let mut mentions = Mentions::default();
        mentions.add(code, self.expands_listings);
        let mut directories = BTreeSet::from_iter(self.roots.iter().cloned());
        let mut seen = HashSet::new();
        let mut found = Vec::new();
        let mut followed = 0;
        loop {
            for path in known {
                let text = read_text(&path, self.disk)
                    .filter(|text| followed < self.most_followed && (self.follows)(&path, text));
                if let Some(text) = &text {
                    followed += 1;
                    mentions.add(&without_comments(text), self.expands_listings);
                    let above = path.ancestors().skip(1).take_while(|path| is_inside(path));
                    directories.extend(above.map(PathBuf::from));
                }
                seen.insert(path.clone());
                found.push((path, text));
            }
            known = self.mentioned_files(&mentions, &mut directories);
            known.retain(|path| !seen.contains(path));
            if known.is_empty() {
                return found;
            }
        }
    }

    /// Searches the directories, and adds to them those that are mentioned.
    fn mentioned_files(
        &self,
        mentions: &Mentions,
        directories: &mut BTreeSet<PathBuf>,
    ) -> Vec<PathBuf> {
        let mut files = Vec::new();
        let mut waiting = Vec::from_iter(directories.iter().cloned());
        while let Some(directory) = waiting.pop() {
            // A package under `src` is imported without that name.
            let is_root = self.roots.contains(&directory);
            let packages = is_root.then(|| self.disk.list(&directory.join("src")));
            let packages = packages.into_iter().flatten();
            let packages =
                packages.filter(|path| path.extension().is_none() && mentions.imports(path));
            let entries = self.disk.list(&directory).into_iter().chain(packages);
            for path in entries.filter(|path| mentions.cover(path)) {
                if self.disk.kind(&path) != Some(FileKind::Directory) {
                    files.push(path);
                } else if directories.len() < MOST_DIRECTORIES && directories.insert(path.clone()) {
                    waiting.push(path);
                }
            }
        }
        files.sort();
        files.dedup();
        files
    }
}

impl Mentions {
    fn add(&mut self, code: &str, expands_listings: bool) {
        self.code += code;
        self.words.extend(words_of(code));
        let is_an_import = |line: &&str| line.contains("import ") || line.contains("require");
        self.modules
            .extend(code.lines().filter(is_an_import).flat_map(words_of));
        if expands_listings && LISTS_A_DIRECTORY.is_match(code) {
            self.listed.extend(words_of(code));
        }
    }

    fn cover(&self, path: &Path) -> bool {
        let (name, directory) = (name_of(path), path.parent().map_or("", name_of));
        if is_listed(INSTALLED, directory) {
            return self.words.contains(name) && self.code.contains(&format!("{directory}/{name}"));
        }
        self.words.contains(name)
            || (self.listed.contains(directory) && path.extension().is_some())
            || (is_code(path, "") && self.imports(path))
    }

    fn imports(&self, path: &Path) -> bool {
        let module = match path.file_stem().and_then(|stem| stem.to_str()) {
            Some("__init__" | "index") => path.parent().map(name_of),
            stem => stem,
        };
        module.is_some_and(|module| self.modules.contains(module))
    }
}

/// Each name of a file, and each of its parts between dots, as in `import rules.shell`.
fn words_of(code: &str) -> impl Iterator<Item = String> {
    let names = code.split(|c: char| !c.is_alphanumeric() && !"._-".contains(c));
    let words = names.flat_map(|name| name.split('.').chain([name]));
    words.filter(|word| !word.is_empty()).map(String::from)
}

fn name_of(path: &Path) -> &str {
    path.file_name()
        .and_then(|name| name.to_str())
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    const FILES: [(&str, &str); 7] = [
        ("/p/hooks/guard.sh", r#". "$(dirname "$0")/shared.sh""#),
        ("/p/hooks/shared.sh", ""),
        ("/p/lib/__init__.py", ""),
        ("/p/lib/rules.py", ""),
        ("/p/node_modules/kit/index.js", ""),
        ("/p/policy/hosts.json", ""),
        ("/p/src/guard/__init__.py", ""),
    ];

    struct FakeDisk;

    impl Disk for FakeDisk {
        fn bytes(&self, path: &Path) -> std::io::Result<Vec<u8>> {
            let file = FILES.iter().find(|(name, _)| path == Path::new(name));
            Ok(file.ok_or(std::io::ErrorKind::NotFound)?.1.into())
        }

        fn list(&self, directory: &Path) -> Vec<PathBuf> {
            let paths = FILES
                .iter()
                .flat_map(|(name, _)| Path::new(name).ancestors());
            paths
                .filter(|path| path.parent() == Some(directory))
                .map(PathBuf::from)
                .collect()
        }

        fn kind(&self, path: &Path) -> Option<FileKind> {
            Some(
                self.bytes(path)
                    .map_or(FileKind::Directory, |_| FileKind::File {
                        executable: false,
                    }),
            )
        }

        fn link(&self, _: &Path) -> Option<PathBuf> {
            None
        }
    }

    #[rstest]
    #[case::through_a_script("sh hooks/guard.sh", &["hooks/guard.sh", "hooks/shared.sh"])]
    #[case::joined_path(r#"join(ROOT, "policy", "hosts.json")"#, &["policy/hosts.json"])]
    #[case::module("from lib.rules import check", &["lib/__init__.py", "lib/rules.py"])]
    #[case::package_under_src("import guard", &["src/guard/__init__.py"])]
    #[case::listed_directory(r#"for f in "$ROOT"/policy/*; do"#, &["policy/hosts.json"])]
    #[case::protected_directory("case $path in policy/*|lib/*) exit 2;; esac", &[])]
    #[case::installed_file("node node_modules/kit/index.js", &["node_modules/kit/index.js"])]
    #[case::installed_package("require('kit').skip('node_modules')", &[])]
    fn code_refers_to_the_files_that_it_may_read(#[case] code: &str, #[case] names: &[&str]) {
        let search = ReferenceSearch {
            disk: &FakeDisk,
            roots: &["/p".into()],
            expands_listings: true,
            follows: &is_code,
            most_followed: 9,
        };
        let found = search
            .run(code, Vec::new())
            .into_iter()
            .map(|(path, _)| path);
        let expected = names.iter().map(|name| Path::new("/p").join(name));
        assert_eq!(Vec::from_iter(found), Vec::from_iter(expected));
    }
}
