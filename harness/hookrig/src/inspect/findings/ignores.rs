//! The rules that are switched off: by `--ignore`, and by a project's `.hookrig.toml`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::Context;
use ignore::gitignore::{Gitignore, GitignoreBuilder};
use serde::Deserialize;

use hookrig_core::diagnostic::{Diagnostic, RuleId};
use hookrig_core::engine::host::Disk;
use hookrig_core::text::count;
use hookrig_exec::disk::{RealDisk, real_path, shown};

const FILE_NAME: &str = ".hookrig.toml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Written {
    #[serde(default)]
    ignore: Vec<RuleId>,
    /// By a gitignore pattern that counts from the file's directory.
    #[serde(default)]
    per_file_ignores: BTreeMap<String, Vec<RuleId>>,
}

pub struct Ignores {
    flags: Vec<RuleId>,
    files: Vec<IgnoreFile>,
}

struct IgnoreFile {
    path: PathBuf,
    /// Only findings below this directory or file are its business.
    reach: PathBuf,
    everywhere: Vec<RuleId>,
    by_pattern: Vec<(Gitignore, Vec<RuleId>)>,
}

impl Ignores {
    pub fn new(flags: &[RuleId]) -> Self {
        Self {
            flags: flags.to_vec(),
            files: Vec::new(),
        }
    }

    /// The nearest file at or above this path, within its repository.
    pub fn file_for(path: &Path) -> Option<PathBuf> {
        for directory in real_path(path).ok()?.ancestors() {
            let file = directory.join(FILE_NAME);
            if RealDisk.kind(&file).is_some() {
                return Some(file);
            }
            if RealDisk.kind(&directory.join(".git")).is_some() {
                break;
            }
        }
        None
    }

    /// Obeys a file that the user has named, wherever the findings are.
    pub fn add_named(&mut self, file: &Path) -> anyhow::Result<()> {
        let file = IgnoreFile::read(file)?;
        self.files.push(IgnoreFile {
            reach: "/".into(),
            ..file
        });
        Ok(())
    }

    /// Obeys the file of this project, if it has one, for the findings inside it.
    pub fn add_own(&mut self, project: &Path) -> anyhow::Result<()> {
        if let Some(file) = Self::file_for(project) {
            self.files.push(IgnoreFile::read(&file)?);
        }
        Ok(())
    }

    pub fn covers(&self, diagnostic: &Diagnostic) -> bool {
        self.is_flagged(diagnostic) || self.files.iter().any(|file| file.covers(diagnostic))
    }

    fn is_flagged(&self, diagnostic: &Diagnostic) -> bool {
        diagnostic
            .kind
            .is_some_and(|kind| self.flags.contains(&kind))
    }

    /// Drops what is switched off. A file's doing is out of sight, so each gets a line that says it.
    pub fn apply(&self, found: &mut Vec<Diagnostic>) -> Vec<String> {
        found.retain(|diagnostic| !self.is_flagged(diagnostic));
        let mut notes = Vec::new();
        for file in &self.files {
            let hidden: Vec<_> = found.extract_if(.., |one| file.covers(one)).collect();
            let kinds = hidden.iter().filter_map(|one| one.kind);
            let rules: BTreeSet<_> = kinds.map(RuleId::id).collect();
            if !hidden.is_empty() {
                notes.push(format!(
                    "{} hides {}: {}",
                    shown(&file.path),
                    count(hidden.len(), "finding"),
                    Vec::from_iter(rules).join(", ")
                ));
            }
        }
        notes
    }
}

impl IgnoreFile {
    fn read(file: &Path) -> anyhow::Result<Self> {
        Self::parse(file).with_context(|| format!("cannot read {}", shown(file)))
    }

    fn parse(file: &Path) -> anyhow::Result<Self> {
        let written: Written = toml::from_str(&RealDisk.read(file)?)?;
        let path = std::path::absolute(file)?;
        let directory = real_path(path.parent().unwrap_or(&path))?;
        let mut by_pattern = Vec::new();
        for (pattern, kinds) in written.per_file_ignores {
            let mut builder = GitignoreBuilder::new(&directory);
            by_pattern.push((builder.add_line(None, &pattern)?.build()?, kinds));
        }
        Ok(Self {
            path,
            reach: directory,
            everywhere: written.ignore,
            by_pattern,
        })
    }

    fn covers(&self, diagnostic: &Diagnostic) -> bool {
        let (Some(kind), Some(place)) = (diagnostic.kind, &diagnostic.place) else {
            return false;
        };
        if !place.file.starts_with(&self.reach) {
            return false;
        }
        let mut patterns = self.by_pattern.iter();
        self.everywhere.contains(&kind)
            || patterns.any(|(pattern, kinds)| kinds.contains(&kind) && fits(pattern, &place.file))
    }
}

fn fits(pattern: &Gitignore, file: &Path) -> bool {
    let Ok(inside) = file.strip_prefix(pattern.path()) else {
        return false;
    };
    pattern
        .matched_path_or_any_parents(inside, false)
        .is_ignore()
}
