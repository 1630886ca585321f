//! The files that a report names, as paths from the top of the repository.

use super::Report;
use hookrig_exec::repository;

impl Report {
    /// A result that was made outside a repository keeps its paths as they are.
    pub(super) fn path_from_top(&self, file: &str) -> String {
        match &self.directory {
            Some(directory) => repository::path_from_top(directory, file),
            None => file.into(),
        }
    }

    /// Makes it read as if it had been made at the top, so that it can join one from another directory.
    pub(super) fn move_to_top(&mut self) {
        let Some(directory) = self.directory.take() else {
            return;
        };
        for file in self.files_mut() {
            *file = repository::path_from_top(&directory, file);
        }
        self.directory = Some(".".into());
    }

    /// Those that SARIF and annotations point at, and those that `lint --fix` would edit.
    fn files_mut(&mut self) -> Vec<&mut String> {
        let mut files = Vec::new();
        files.extend(self.cases.iter_mut().map(|case| &mut case.file));
        files.extend(self.scripts.iter_mut().map(|script| &mut script.file));
        files.extend(self.mutants.iter_mut().map(|mutant| &mut mutant.file));
        for finding in self.findings.iter_mut().chain(&mut self.known) {
            files.push(&mut finding.file);
            files.extend(finding.places.iter_mut().map(|place| &mut place.file));
            let edits = finding.edits.iter_mut().chain(&mut finding.unsafe_edits);
            files.extend(edits.map(|edit| &mut edit.file));
        }
        files
    }
}
