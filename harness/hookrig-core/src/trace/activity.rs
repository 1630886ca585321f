//! What one run of a handler did beside answering.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde::{Deserialize, Serialize};

/// The system calls of a traced run, and what a measured run's interpreters reported.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunActivity {
    /// The process that was traced, with its descendants. None if the run was only measured.
    pub process: Option<i32>,
    /// The programs that the handler's own code started: each one's path, and then its arguments.
    pub commands: Vec<Vec<String>>,
    /// The programs that its own code looked for on `PATH`, each with whether it was there.
    pub sought_programs: BTreeMap<String, bool>,
    /// Files in the scratch directories.
    pub read: BTreeSet<String>,
    /// The paths that it looked for, and that were not there.
    pub missing_files: BTreeSet<String>,
    /// The files that it wrote or tried to, and that it did not remove again.
    pub written: BTreeSet<String>,
    pub removed: BTreeSet<String>,
    /// The host names that it looked up, and the addresses that the sandbox refused it.
    pub hosts: BTreeSet<String>,
    /// The variables that it set for the rest of the session.
    pub exports: BTreeMap<String, String>,
    /// For each measured script, the bytes that ran. The handler's command has an empty name.
    pub ran: BTreeMap<String, Vec<Range<usize>>>,
    /// The regular expressions that its Python code used.
    pub patterns: Vec<String>,
    /// The modules that its own code failed to import.
    pub missing_modules: BTreeSet<String>,
    /// The programming errors that its Python code caught with a catch-all, each with its place.
    pub hidden_errors: BTreeSet<String>,
}

impl RunActivity {
    /// The programs that it looked for on `PATH` in vain.
    pub fn missing_programs(&self) -> impl Iterator<Item = &str> {
        let sought = self.sought_programs.iter();
        sought.filter_map(|(name, is_there)| (!is_there).then_some(name.as_str()))
    }

    /// Each command as its program's name, without a directory, and its arguments.
    pub fn programs(&self) -> impl Iterator<Item = (&str, &[String])> {
        let commands = self.commands.iter().filter_map(|words| words.split_first());
        commands.map(|(path, arguments)| (path.rsplit('/').next().unwrap_or(path), arguments))
    }

    pub fn has_started(&self, program: &str) -> bool {
        self.programs().any(|(name, _)| name == program)
    }

    /// Adds what the same run did later.
    pub fn add(&mut self, later: Self) {
        self.commands.extend(later.commands);
        self.sought_programs.extend(later.sought_programs);
        self.read.extend(later.read);
        self.missing_files.extend(later.missing_files);
        self.written.retain(|file| !later.removed.contains(file));
        self.written.extend(later.written);
        self.removed.extend(later.removed);
        self.hosts.extend(later.hosts);
    }

    /// Applies an edit to every path and every text.
    pub fn edit_text(&mut self, edit: &dyn Fn(&str) -> String) {
        let texts = self.commands.iter_mut().flatten();
        for text in texts.chain(self.exports.values_mut()) {
            *text = edit(text);
        }
        for set in [
            &mut self.read,
            &mut self.missing_files,
            &mut self.written,
            &mut self.removed,
            &mut self.hosts,
            &mut self.missing_modules,
            &mut self.hidden_errors,
        ] {
            *set = set.iter().map(|text| edit(text)).collect();
        }
        let ran = std::mem::take(&mut self.ran).into_iter();
        self.ran = ran.map(|(path, bytes)| (edit(&path), bytes)).collect();
    }
}
