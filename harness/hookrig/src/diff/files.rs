//! The scripts and data files that a setup's handlers may depend on, and which of them changed.
//!
//! Those are all files of the runtime's own directory or of the plugin, less the documentation, and
//! any other file that a handler names, directly or through the code that it names.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::compared::ComparedSetup;
use super::lines::{self, Line};
use crate::inspect::source::{INSTALLED, ReferenceSearch, extension, is_code, read_text};
use hookrig_core::engine::host::{Disk, FileKind};
use hookrig_core::text::is_listed;
use hookrig_exec::disk::{Fenced, is_file, is_link, read_named_bytes};
use hookrig_exec::walk;

/// How many files of one handler are searched for the names of further files.
const MOST_FOLLOWED: usize = 200;

/// Files at a project's top that start servers.
const SERVER_LISTS: &str = ".mcp.json .lsp.json";

/// The extensions of files that count only if a handler names them.
const DOCUMENTATION: &str = "md mdx rst adoc png jpg jpeg gif svg webp pdf";

/// The stems of files that never count: a guard that names one protects it.
const NEVER_READ: &str =
    "README LICENSE CHANGELOG CONTRIBUTING .gitignore .gitattributes .DS_Store";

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
    setup: &'a ComparedSetup,
    root: &'a Path,
    /// Those that git does not ignore.
    visible: BTreeSet<PathBuf>,
    /// Those of the runtime's directory or of the plugin.
    own: BTreeSet<PathBuf>,
    /// For each handler, those that it may read.
    named: Vec<BTreeSet<PathBuf>>,
}

impl<'a> FileTree<'a> {
    /// None for a setup that has neither a project nor a plugin.
    pub fn of(setup: &'a ComparedSetup) -> anyhow::Result<Option<Self>> {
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
        let handlers = 0..setup.loaded.sources.len();
        tree.named = handlers.map(|handler| tree.named_by(handler)).collect();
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
        let files = paths.iter().filter(|path| is_file(path) || is_link(path));
        let files = files.filter(|path| !settings.contains(*path) && !is_never_read(path));
        let inside = files.filter_map(|path| path.strip_prefix(self.root).ok());
        inside.map(PathBuf::from).collect()
    }

    /// A guard may read any file that it refers to. Any other handler may only be working on one.
    fn named_by(&self, handler: usize) -> BTreeSet<PathBuf> {
        let loaded = &self.setup.loaded;
        let source = &loaded.sources[handler];
        let is_guard = self.setup.is_guard(&loaded.config.handlers[handler]);
        let scripts = source
            .files
            .iter()
            .filter_map(|file| self.setup.real_file(file.path.as_ref()));
        let scripts: Vec<_> = scripts.collect();
        let is_among = |files: &BTreeSet<PathBuf>, path: &Path| {
            path.strip_prefix(self.root)
                .is_ok_and(|path| files.contains(path))
        };
        let follows = |path: &Path, text: &str| {
            (is_code(path, text) || is_among(&self.own, path)) && !is_documentation(path)
        };
        let search = ReferenceSearch {
            disk: &Fenced(self.root),
            roots: &[self.root.into()],
            expands_listings: is_guard,
            follows: &follows,
            most_followed: MOST_FOLLOWED,
        };
        // A variable may have the name of a directory.
        let variables = Vec::from_iter(loaded.config.env.values().cloned());
        let code = format!("{}\n{}", source.code(), variables.join(" "));
        let mut found = search.run(&code, scripts.clone());
        found.retain(|(path, text)| {
            let may_be_read = is_guard || text.is_some();
            scripts.contains(path)
                || is_among(&self.own, path)
                || (may_be_read && is_among(&self.visible, path))
        });
        self.relative(found.into_iter().map(|(path, _)| path).collect())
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
        // A change to a byte that is not UTF-8 would not show in the lines.
        let text = read_text(&self.root.join(path), &Fenced(self.root));
        text.filter(|text| !text.contains(char::REPLACEMENT_CHARACTER))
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

    /// The files that handlers name and that the other side gets from this one, such as those of
    /// a submodule. Both sides then run the same text, whatever the revision had.
    pub fn untracked_in(&self, other: &Self) -> BTreeSet<&PathBuf> {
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

fn is_documentation(path: &Path) -> bool {
    is_listed(DOCUMENTATION, &extension(path))
}

fn is_never_read(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    is_listed(NEVER_READ, &stem) || stem.ends_with(".case") || extension(path) == "log"
}
