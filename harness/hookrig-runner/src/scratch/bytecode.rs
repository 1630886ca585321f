//! Compiles the modules that Python handlers import, once for all the cases of a template.
//!
//! On a user's machine, the first run of a hook leaves them in `__pycache__`. Here each case starts afresh,
//! and would compile them again. The bytecode is made from the sources alone, so no case sees what another
//! wrote. Python trusts it while a source keeps its size and time, so it is removed for a source that a
//! case has changed in laying itself out. Bytecode that holds a hash would cost a read of each source.

use std::collections::{BTreeSet, HashSet};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use hookrig_core::engine::host::{Disk, FileKind, Launch};

use super::Scratch;
use crate::suite::pace;
use futures_util::future::join_all;
use hookrig_exec::disk::RealDisk;

/// Past this many files and directories, compiling what is merely named may cost more than it saves.
const MAX_ENTRIES: usize = 300;
/// Fewer modules than this are not worth the start of another Python.
const MIN_SHARE: usize = 16;

const COMPILE: &str = "-I -S -m compileall -qq --invalidation-mode timestamp";

impl Scratch {
    /// `commands` is the text of the handlers, whose paths start in `top`. Returns the modules.
    pub(super) async fn compile_modules(&self, commands: &str, top: &Path) -> BTreeSet<PathBuf> {
        let modules = modules_of(&scripts_in(commands, top, self), top, self);
        let files = Vec::from_iter(
            modules
                .iter()
                .map(|file| file.to_string_lossy().into_owned()),
        );
        // No case can start until this is done, so it gets every core.
        let share = files.len().div_ceil(pace::cores()).max(MIN_SHARE);
        join_all(files.chunks(share).map(|files| self.compile(files))).await;
        modules
    }

    /// Removes the bytecode of each of the template's modules whose source is different here.
    pub(super) fn remove_stale_bytecode(
        &self,
        template: &Self,
        modules: &BTreeSet<PathBuf>,
    ) -> io::Result<()> {
        for original in modules {
            let module = self
                .root()
                .join(original.strip_prefix(template.root()).unwrap_or(original));
            if self.bytes(&module).ok() == template.bytes(original).ok() {
                continue;
            }
            let start = format!("{}.", stem(&module));
            for file in self.list(&module.with_file_name("__pycache__")) {
                if stem(&file).starts_with(&start) {
                    self.remove(&file)?;
                }
            }
        }
        Ok(())
    }

    async fn compile(&self, files: &[String]) {
        let launch = Launch {
            program: "python3".into(),
            args: COMPILE
                .split(' ')
                .map(String::from)
                .chain(files.iter().cloned())
                .collect(),
            cwd: self.layout.tmp.clone(),
            timeout: Duration::from_secs(60),
            ..Launch::default()
        };
        // If it fails, each case compiles what it imports.
        self.spawner.run(&launch, b"").await;
    }
}

/// The Python files of a real project that the commands name, one relative path to a line.
pub fn scripts_of(project: &Path, commands: &str) -> String {
    let scripts = scripts_in(commands, project, &RealDisk);
    let inside = scripts.iter().flat_map(|path| path.strip_prefix(project));
    inside.map(|path| format!("{}\n", path.display())).collect()
}

/// The Python files that the commands name: by a path in `top`, which may follow a variable.
fn scripts_in(commands: &str, top: &Path, disk: &dyn Disk) -> BTreeSet<PathBuf> {
    // A placeholder stands where a variable could.
    let commands = commands.replace("{{project}}", "$project");
    let words = commands.split(|c: char| !c.is_alphanumeric() && !"$/._-".contains(c));
    let paths = words.filter(|word| word.ends_with(".py") && !word.contains(".."));
    let paths = paths.filter_map(|word| match word.starts_with(['$', '/']) {
        true => Some(top.join(word.split_once('/')?.1.trim_start_matches('/'))),
        false => Some(top.join(word)),
    });
    paths.filter(|path| disk.kind(path).is_some()).collect()
}

/// The modules and packages, beside a script or one directory up, that it names, and those that these name.
fn modules_of(scripts: &BTreeSet<PathBuf>, top: &Path, disk: &dyn Disk) -> BTreeSet<PathBuf> {
    let directories = scripts
        .iter()
        .flat_map(|script| script.ancestors().skip(1).take(2));
    let directories = BTreeSet::from_iter(directories.filter(|path| path.starts_with(top)));
    let mut unnamed: Vec<_> = directories
        .into_iter()
        .flat_map(|path| disk.list(path))
        .collect();
    unnamed.retain(|path| !scripts.contains(path));
    let mut unread = Vec::from_iter(scripts.iter().cloned());
    let mut modules = BTreeSet::new();
    for _ in 0..MAX_ENTRIES {
        let Some(path) = unread.pop() else { break };
        if disk.kind(&path) == Some(FileKind::Directory) {
            unread.extend(
                disk.list(&path)
                    .into_iter()
                    .filter(|path| is_importable(path)),
            );
            continue;
        }
        let Ok(text) = disk.read(&path) else { continue };
        let imports = text
            .lines()
            .filter(|line| line.contains("import") || line.contains("sys.path"));
        let words: HashSet<_> = imports
            .flat_map(|line| line.split(|c| !is_in_name(c)))
            .collect();
        let is_named = |path: &mut PathBuf| is_importable(path) && words.contains(stem(path));
        unread.extend(unnamed.extract_if(.., is_named));
        if !scripts.contains(&path) && path.extension().is_some() {
            modules.insert(path);
        }
    }
    modules
}

/// Whether its name is that of a module or of a package.
fn is_importable(path: &Path) -> bool {
    let is_plain = stem(path).chars().all(is_in_name) && !path.ends_with("node_modules");
    is_plain && path.extension().is_none_or(|extension| extension == "py")
}

fn stem(path: &Path) -> &str {
    path.file_stem()
        .and_then(|stem| stem.to_str())
        .unwrap_or_default()
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}
