//! Applying edits until none is left, and saving the result.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::drafts::{Drafts, real_path};
use super::faults::is_structural;
use crate::inspect::target::Target;
use crate::lint::lint_on;
use hookrig_core::diagnostic::Diagnostic;
use hookrig_core::syntax::edit;
use hookrig_core::text::inert;
use hookrig_exec::disk::{RealDisk, read_named_bytes, shown};
use hookrig_exec::save;

/// One edit can uncover the next: a comma hides an event, which hides a matcher. Each misspelt event
/// takes a round of its own, and a runtime has far fewer events than this.
const MOST_ROUNDS: usize = 100;

/// Which edits to apply.
pub struct FixOptions<'a> {
    /// Whether the user's own settings are read, and fixed too.
    pub user: bool,
    pub unsafe_fixes: bool,
    /// False for the findings that the user has switched off.
    pub is_wanted: &'a dyn Fn(&Diagnostic) -> bool,
}

/// A file and the text that it is to have.
pub struct FixedFile {
    pub file: PathBuf,
    /// What its unsafe edits activate or deactivate.
    pub risks: Vec<String>,
    before: String,
    after: String,
}

/// Writes nothing.
pub fn fix(targets: &[Target], options: &FixOptions) -> anyhow::Result<Vec<FixedFile>> {
    let mut fixed: BTreeMap<PathBuf, FixedFile> = BTreeMap::new();
    let mut drafts = Drafts::over(&RealDisk);
    for target in targets {
        for round in 1.. {
            let findings = next_findings(&drafts.target(target), &drafts, options);
            let Some(file) = findings.keys().next() else {
                break;
            };
            ensure!(
                round <= MOST_ROUNDS,
                "the edits to {} do not settle. No file was changed",
                shown(file)
            );
            for (file, findings) in findings {
                let draft = match fixed.entry(file.clone()) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(new) => new.insert(FixedFile::read(&file)?),
                };
                draft.apply(findings);
                drafts.set(&file, draft.after.clone());
            }
        }
    }
    Ok(fixed.into_values().collect())
}

/// The findings whose edits come next, by the real path of their file.
fn next_findings(
    target: &Target,
    drafts: &Drafts,
    options: &FixOptions,
) -> BTreeMap<PathBuf, Vec<Diagnostic>> {
    let mut by_file: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for finding in lint_on(target, options.user, drafts) {
        let is_allowed = options.unsafe_fixes || finding.edit_risks.is_empty();
        if let Some(place) = &finding.place
            && !finding.edits.is_empty()
            && is_allowed
            && (options.is_wanted)(&finding)
            && may_change(&place.file, target, options.user)
        {
            let file = real_path(&place.file);
            by_file.entry(file).or_default().push(finding);
        }
    }
    // A structural edit was classified by itself, so it is applied by itself.
    for findings in by_file.values_mut() {
        if let Some(index) = findings.iter().position(is_structural) {
            *findings = vec![findings.swap_remove(index)];
        }
    }
    by_file
}

/// A link in somebody else's project could lead to any file of the user's.
fn may_change(file: &Path, target: &Target, user: bool) -> bool {
    let Ok(real) = hookrig_exec::disk::real_path(file) else {
        return false;
    };
    match target.root() {
        Some(root) if file.starts_with(root) => real.starts_with(root),
        // A plugin's marketplace lies above it, and so outside what was named.
        _ if target.file.as_deref() == Some(file) => true,
        _ => user && file.starts_with(&target.layout(user).home),
    }
}

fn read(file: &Path) -> anyhow::Result<String> {
    let bytes = read_named_bytes(file);
    let bytes = bytes.with_context(|| format!("cannot read {}", shown(file)))?;
    String::from_utf8(bytes).with_context(|| format!("{} is not UTF-8", shown(file)))
}

impl FixedFile {
    fn read(file: &Path) -> anyhow::Result<Self> {
        let before = read(file)?;
        Ok(Self {
            file: file.into(),
            risks: Vec::new(),
            after: before.clone(),
            before,
        })
    }

    fn apply(&mut self, findings: Vec<Diagnostic>) {
        let mut edits = Vec::new();
        for finding in findings {
            edits.extend(finding.edits);
            self.risks.extend(finding.edit_risks);
        }
        self.after = edit::apply(&self.after, edits);
    }

    pub fn save(&self) -> anyhow::Result<()> {
        let name = shown(&self.file);
        let _lock = save::lock(&self.file).with_context(|| format!("cannot write {name}"))?;
        ensure!(
            read(&self.file)? == self.before,
            "{name} changed while it was being fixed, and was left as it is. Run --fix again"
        );
        save::write_atomically(&self.file, self.after.as_bytes())
            .with_context(|| format!("cannot write {name}"))
    }

    /// A unified diff that is safe to print.
    pub fn diff(&self) -> String {
        let name = shown(&self.file);
        let diff = similar::TextDiff::from_lines(&self.before, &self.after);
        let diff = diff.unified_diff().header(&name, &name).to_string();
        let mut text = String::new();
        for line in diff.lines() {
            // A tab is layout here, and steers nothing.
            let cells: Vec<_> = line.split('\t').map(inert).collect();
            text += &cells.join("\t");
            text.push('\n');
        }
        text
    }
}
