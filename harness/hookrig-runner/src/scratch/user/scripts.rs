//! The scripts outside the project that handlers name, and the files that those need.
//!
//! A guard names the secrets that it protects too, so a file is taken only if it is a program, or lies
//! among the runtime's own settings.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;

use hookrig_core::engine::host::{Disk, FileKind};
use hookrig_core::engine::path::normalize;
use hookrig_core::engine::state::Layout;
use hookrig_core::settings::{Handler, Scope};
use hookrig_core::text::is_listed;
use hookrig_exec::disk::{RealDisk, exists};
use hookrig_exec::walk;

/// A path in the home, or an absolute one: in quotes, where it can have spaces, or bare.
static PATH: LazyLock<Regex> = LazyLock::new(|| {
    let start = r#"(?:~|\$HOME"?|\$\{HOME\}"?)?/"#;
    Regex::new(&format!(
        r#"["']({start}[^"'\n]+)["']|({start}[^\s"'`;|&<>()]+)"#
    ))
    .expect("it is valid")
});

const CODE_EXTENSIONS: &str = "sh bash zsh py js mjs cjs ts mts rb pl php jq awk lua";
/// The files that mark a directory as a package, which a command can name in the place of a script.
const MANIFESTS: [&str; 2] = ["package.json", "pyproject.toml"];
/// Past this many entries or bytes, a script comes without the directory around it.
const MAX_NEIGHBOURS: (usize, u64) = (20_000, 256 << 20);
/// How many scripts are searched for further paths.
const MAX_SCRIPTS: usize = 200;

/// `own_directory` is the runtime's directory in the home.
pub fn named_by(handlers: &[Handler], layout: &Layout, own_directory: &Path) -> BTreeSet<PathBuf> {
    let mut needed = BTreeSet::new();
    let mut searched = BTreeSet::new();
    for handler in handlers {
        // The project may be a stranger's, so it gets a program and nothing beside it.
        let is_the_users = matches!(handler.scope, Scope::User | Scope::Managed | Scope::Plugin);
        let directories = handler.env.values().map(PathBuf::from);
        needed.extend(directories.filter(|path| is_the_users && is_inside(path, own_directory)));
        let mut texts = vec![handler.label()];
        while let Some(text) = texts.pop() {
            for path in paths_in(&text, layout).filter(|path| !is_of_the_system(path)) {
                if is_script(&path) {
                    needed.extend(
                        neighbourhood(&path, layout, own_directory).filter(|_| is_the_users),
                    );
                    if searched.len() < MAX_SCRIPTS && searched.insert(path.clone()) {
                        texts.extend(RealDisk.read(&path));
                    }
                    needed.insert(path);
                } else if is_the_users
                    && (is_package(&path, layout) || is_data(&path, own_directory))
                {
                    needed.insert(path);
                }
            }
        }
    }
    needed
}

fn paths_in<'a>(text: &'a str, layout: &'a Layout) -> impl Iterator<Item = PathBuf> + 'a {
    PATH.captures_iter(text).filter_map(|found| {
        let written = found.get(1).or(found.get(2))?.as_str();
        let (start, rest) = written.split_once('/')?;
        let path = if start.is_empty() {
            written.into()
        } else {
            layout.place(&format!("~/{rest}"))
        };
        Some(normalize(&path))
    })
}

/// Every sandbox shows these.
fn is_of_the_system(path: &Path) -> bool {
    ["/bin", "/dev", "/lib", "/proc", "/sbin", "/sys", "/usr"]
        .iter()
        .any(|top| path.starts_with(top))
}

fn is_inside(path: &Path, directory: &Path) -> bool {
    path.starts_with(directory) && path != directory
}

fn is_script(path: &Path) -> bool {
    let Some(FileKind::File { executable }) = RealDisk.kind(path) else {
        return false;
    };
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    executable
        || is_listed(CODE_EXTENSIONS, &extension)
        || RealDisk
            .bytes(path)
            .is_ok_and(|bytes| bytes.starts_with(b"#!"))
}

fn is_package(path: &Path, layout: &Layout) -> bool {
    !layout.home.starts_with(path) && MANIFESTS.iter().any(|name| exists(&path.join(name)))
}

/// Whether it is a file among the runtime's settings, such as a list of patterns, and holds no login.
fn is_data(path: &Path, own_directory: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_login = ["auth", "cred", "token"]
        .iter()
        .any(|part| name.contains(part))
        || name == "config.json" && path.parent() == Some(own_directory);
    is_inside(path, own_directory)
        && !is_login
        && matches!(RealDisk.kind(path), Some(FileKind::File { .. }))
}

/// The package or the directory around a script, where its modules and its data lie.
fn neighbourhood(script: &Path, layout: &Layout, own_directory: &Path) -> Option<PathBuf> {
    let package = script
        .ancestors()
        .skip(1)
        .take(3)
        .find(|directory| is_package(directory, layout));
    let directory = package
        .filter(|package| *package != own_directory)
        .or(script.parent())?;
    // A hidden directory at the top of the home is some program's own, with its keys.
    let is_private = directory.parent() == Some(&layout.home)
        && directory.file_name()?.to_string_lossy().starts_with('.');
    let (entries, bytes) = MAX_NEIGHBOURS;
    let is_too_much = layout.home.starts_with(directory)
        || directory == own_directory
        || is_private
        || walk::exceeds(directory, entries, bytes);
    (!is_too_much).then(|| directory.into())
}
