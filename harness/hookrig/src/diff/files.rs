//! The scripts and data files that a setup's handlers may depend on, and which of them changed.
//!
//! Those are all files of the runtime's own directory or of the plugin, less the documentation, and
//! any other file that a handler names, directly or through the code that it names.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;

use super::lines::{self, Line, extension, is_code};
use super::setup::Setup;
use hookrig_core::engine::host::{Disk, FileKind};
use hookrig_core::text::is_listed;
use hookrig_exec::disk::{Fenced, read_named_bytes};
use hookrig_exec::walk;

/// How many files of one handler are searched for the names of further files.
const MOST_FOLLOWED: usize = 200;

/// Larger files are compared as bytes only.
const MOST_TEXT_BYTES: usize = 256 << 10;

/// Directories that tools fill, and that are not searched.
const INSTALLED: &str = "node_modules .venv venv __pycache__";

/// Files at a project's top that start servers.
const SERVER_LISTS: &str = ".mcp.json .lsp.json";

/// The extensions of files that count only if a handler names them.
const DOCUMENTATION: &str = "md mdx rst adoc png jpg jpeg gif svg webp pdf";

/// The stems of files that never count: a guard that names one protects it.
const NEVER_READ: &str =
    "README LICENSE CHANGELOG CONTRIBUTING .gitignore .gitattributes .DS_Store";

/// Code that reads whatever a directory holds.
static LISTS_A_DIRECTORY: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"glob\(|listdir|iterdir|scandir|readdir|walk\(|\bfind \S|\b(for \w+ in|cat|source|grep) [^;|)']*/\*";
    Regex::new(pattern).expect("a valid pattern")
});

/// A file that differs between the two sides.
pub struct ChangedFile {
    /// From the top of the project or the plugin.
    pub path: PathBuf,
    /// None on a side that lacks it.
    pub old: Option<FileContent>,
    pub new: Option<FileContent>,
    /// The handlers that may read it on the old side, and on the new, by their indexes.
    pub readers: [Vec<usize>; 2],
}

/// What a file holds, as far as that bears on a handler.
pub struct FileContent {
    /// None unless it is text of a moderate size.
    pub lines: Option<Vec<Line>>,
    pub is_executable: bool,
}

/// The files of one side. Paths count from its root.
pub struct FileTree<'a> {
    setup: &'a Setup,
    root: &'a Path,
    /// Those that git does not ignore.
    visible: BTreeSet<PathBuf>,
    /// Those of the runtime's directory or of the plugin.
    own: BTreeSet<PathBuf>,
    /// For each handler, those that it may read.
    named: Vec<BTreeSet<PathBuf>>,
}

/// The files that a word can stand for.
#[derive(Default)]
struct NameIndex<'a> {
    by_name: HashMap<&'a str, Vec<&'a Path>>,
    by_module: HashMap<&'a str, Vec<&'a Path>>,
    by_directory: HashMap<&'a str, Vec<&'a Path>>,
}

impl<'a> FileTree<'a> {
    /// None for a setup that has neither a project nor a plugin.
    pub fn of(setup: &'a Setup) -> anyhow::Result<Option<Self>> {
        let Some(root) = setup.directory() else {
            return Ok(None);
        };
        let mut tree = Self {
            setup,
            root,
            visible: BTreeSet::new(),
            own: BTreeSet::new(),
            named: Vec::new(),
        };
        let found = walk::under(root, &|directory, _| tree.enters(directory))?;
        tree.visible = tree.relative(found);
        if setup.is_plugin() {
            tree.own = tree.visible.clone();
            tree.own
                .retain(|path| !path.starts_with(".github/workflows"));
        } else {
            let signs = setup.runtime().conventions().project_signs.iter();
            let names = signs.copied().chain(SERVER_LISTS.split(' '));
            tree.own = tree.relative(
                names
                    .flat_map(|name| tree.all_at(root.join(name)))
                    .collect(),
            );
        }
        let index = NameIndex::of(tree.visible.union(&tree.own));
        let handlers = 0..setup.loaded.sources.len();
        let named = handlers
            .map(|handler| tree.named_by(handler, &index))
            .collect();
        tree.named = named;
        Ok(Some(tree))
    }

    /// Another repository, such as a submodule or a worktree, is no part of this one's revisions.
    fn enters(&self, directory: &Path) -> bool {
        let entries = Fenced(self.root).list(directory);
        !entries.is_empty()
            && !entries.iter().any(|entry| entry.ends_with(".git"))
            && !INSTALLED.split(' ').any(|name| directory.ends_with(name))
    }

    /// The path and all below it, whether git ignores it or not.
    fn all_at(&self, path: PathBuf) -> Vec<PathBuf> {
        let disk = Fenced(self.root);
        if disk.link(&path).is_some() || !self.enters(&path) {
            return vec![path];
        }
        let entries = disk.list(&path).into_iter();
        entries.flat_map(|entry| self.all_at(entry)).collect()
    }

    /// The files among these, less the settings, which are compared as such.
    fn relative(&self, paths: Vec<PathBuf>) -> BTreeSet<PathBuf> {
        let settings = self.setup.settings_files();
        let files = paths
            .iter()
            .filter(|path| path.is_file() || path.is_symlink());
        let files = files.filter(|path| !settings.contains(*path) && !is_never_read(path));
        let inside = files.filter_map(|path| path.strip_prefix(self.root).ok());
        inside.map(PathBuf::from).collect()
    }

    fn named_by(&self, handler: usize, index: &NameIndex) -> BTreeSet<PathBuf> {
        let source = &self.setup.loaded.sources[handler];
        let is_guard = self
            .setup
            .is_guard(&self.setup.loaded.config.handlers[handler]);
        let followed = source.files.iter();
        let followed = followed.filter_map(|file| self.setup.real_file(file.path.as_ref()));
        let mut named = self.relative(followed.collect());
        let mut words = HashSet::new();
        let mut waiting = vec![source.code()];
        while let Some(code) = waiting.pop() {
            words.extend(words_of(&code).map(String::from));
            for path in index.named_in(&code, is_guard) {
                // A bare name such as `index.js` does not stand for every file of that name.
                let is_near = directory_name(path).is_none_or(|name| words.contains(name))
                    || named.iter().any(|known| known.parent() == path.parent());
                if !is_near || named.contains(path) {
                    continue;
                }
                let text = self.text(path).unwrap_or_default();
                let is_followed = is_code(path, &text) || self.own.contains(path);
                if is_guard || is_followed {
                    named.insert(path.into());
                }
                if is_followed && named.len() <= MOST_FOLLOWED && !is_documentation(path) {
                    waiting.push(text);
                }
            }
        }
        named
    }

    /// A link that leads out is known by its target alone.
    fn bytes(&self, path: &Path) -> Option<Vec<u8>> {
        let (disk, file) = (Fenced(self.root), self.root.join(path));
        match disk.bytes(&file) {
            Ok(bytes) => Some(bytes),
            Err(error) if error.kind() == std::io::ErrorKind::FileTooLarge => {
                read_named_bytes(&file).ok()
            }
            Err(_) => Some(disk.link(&file)?.into_os_string().into_encoded_bytes()),
        }
    }

    fn text(&self, path: &Path) -> Option<String> {
        let bytes = self
            .bytes(path)
            .filter(|bytes| bytes.len() <= MOST_TEXT_BYTES)?;
        String::from_utf8(bytes).ok()
    }

    fn is_executable(&self, path: &Path) -> bool {
        Fenced(self.root).kind(&self.root.join(path)) == Some(FileKind::File { executable: true })
    }

    fn lines(&self, path: &Path) -> Option<Vec<Line>> {
        Some(lines::of_file(
            self.setup.runtime(),
            path,
            &self.text(path)?,
        ))
    }

    fn content(&self, path: &Path) -> Option<FileContent> {
        self.bytes(path)?;
        Some(FileContent {
            lines: self.lines(path),
            is_executable: self.is_executable(path),
        })
    }

    fn readers(&self, path: &Path) -> Vec<usize> {
        let handlers = 0..self.named.len();
        handlers
            .filter(|handler| self.named[*handler].contains(path))
            .collect()
    }

    /// The files that count.
    fn relevant(&self) -> impl Iterator<Item = &PathBuf> {
        let is_of_a_skill = |path: &Path| {
            let mut directories = path.ancestors().filter(|one| !one.as_os_str().is_empty());
            directories.any(|directory| self.own.contains(&directory.join("SKILL.md")))
        };
        let own = self.own.iter();
        own.filter(move |path| !is_documentation(path) && !is_of_a_skill(path))
            .chain(self.named.iter().flatten())
    }

    /// The keywords of the data files that a handler may read.
    pub fn data_keywords(&self, handler: usize) -> Vec<String> {
        let is_data = |path: &&PathBuf| !is_code(path, &self.text(path).unwrap_or_default());
        let files = self.named[handler].iter().filter(is_data);
        let lines = files.filter_map(|path| self.lines(path)).flatten();
        lines.flat_map(|line| line.keywords).collect()
    }

    /// Whether the other side is a revision, which lacks this file only since git does not track it.
    fn has_untracked(&self, path: &Path, other: &Self) -> bool {
        other.setup.is_revision()
            && !self.setup.is_revision()
            && !self.visible.contains(path)
            && other.bytes(path).is_none()
    }

    /// The files that handlers name and that the other side borrows from this one, such as those of
    /// a submodule. Both sides then run the same text, whatever the revision had.
    pub fn lent_to(&self, other: &Self) -> BTreeSet<&PathBuf> {
        let named = self.named.iter().flatten();
        named
            .filter(|path| self.has_untracked(path, other))
            .collect()
    }

    pub fn changes_to(&self, new: &Self) -> Vec<ChangedFile> {
        let settings = [self, new].map(|side| (side.root, side.setup.settings_files()));
        let mut changed = Vec::new();
        for path in BTreeSet::from_iter(self.relevant().chain(new.relevant())) {
            let state = |side: &Self| (side.bytes(path), side.is_executable(path));
            if settings
                .iter()
                .any(|(root, files)| files.contains(&root.join(path)))
                || state(self) == state(new)
                || self.has_untracked(path, new)
                || new.has_untracked(path, self)
            {
                continue;
            }
            changed.push(ChangedFile {
                path: path.clone(),
                old: self.content(path),
                new: new.content(path),
                readers: [self.readers(path), new.readers(path)],
            });
        }
        changed
    }
}

impl ChangedFile {
    /// Those of the old side and of the new. None if either is not text.
    pub fn lines(&self) -> Option<[&[Line]; 2]> {
        let [old, new] = [&self.old, &self.new].map(|side| match side {
            Some(content) => content.lines.as_deref(),
            None => Some(&[][..]),
        });
        Some([old?, new?])
    }
}

impl<'a> NameIndex<'a> {
    fn of(files: impl Iterator<Item = &'a PathBuf>) -> Self {
        let mut index = Self::default();
        for path in files {
            let text = |name: Option<&'a std::ffi::OsStr>| {
                name.and_then(|name| name.to_str()).unwrap_or_default()
            };
            let directory = directory_name(path).unwrap_or_default();
            index
                .by_name
                .entry(text(path.file_name()))
                .or_default()
                .push(path);
            index.by_directory.entry(directory).or_default().push(path);
            if is_code(path, "") {
                let module = match text(path.file_stem()) {
                    "__init__" | "index" => directory,
                    stem => stem,
                };
                index.by_module.entry(module).or_default().push(path);
            }
        }
        index
    }

    fn named_in(&self, code: &str, with_directories: bool) -> BTreeSet<&'a Path> {
        let lists_a_directory = with_directories && LISTS_A_DIRECTORY.is_match(code);
        let mut lists = Vec::new();
        for line in code.lines() {
            let is_an_import = line.contains("import ") || line.contains("require");
            for word in words_of(line) {
                lists.push(self.by_name.get(word));
                lists.push(self.by_directory.get(word).filter(|_| lists_a_directory));
                lists.push(self.by_module.get(word).filter(|_| is_an_import));
            }
        }
        lists.into_iter().flatten().flatten().copied().collect()
    }
}

/// Each name of a file, and each of its parts between dots, as in `import rules.shell`.
fn words_of(code: &str) -> impl Iterator<Item = &str> {
    let names = code.split(|c: char| !c.is_alphanumeric() && !"._-".contains(c));
    let words = names.flat_map(|name| name.split('.').chain([name]));
    words.filter(|word| !word.is_empty())
}

/// None for a file at the top.
fn directory_name(path: &Path) -> Option<&str> {
    path.parent()?.file_name()?.to_str()
}

fn is_documentation(path: &Path) -> bool {
    is_listed(DOCUMENTATION, &extension(path))
}

fn is_never_read(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    is_listed(NEVER_READ, &stem) || stem.ends_with(".case") || extension(path) == "log"
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case::name(r#"jq . "$ROOT/policy/hosts.json""#, &["policy/hosts.json"])]
    #[case::module("from lib.rules import check", &["lib/__init__.py", "lib/rules.py"])]
    #[case::listed_directory(r#"for f in "$ROOT"/policy/*; do"#, &["policy/hosts.json"])]
    #[case::protected_directory("case $path in policy/*|lib/*) exit 2;; esac", &[])]
    fn code_names_the_files_that_it_may_read(#[case] code: &str, #[case] named: &[&str]) {
        let files = ["policy/hosts.json", "lib/rules.py", "lib/__init__.py"].map(PathBuf::from);
        let found = NameIndex::of(files.iter()).named_in(code, true);
        assert_eq!(found, named.iter().map(Path::new).collect());
    }
}
