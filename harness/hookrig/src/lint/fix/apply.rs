//! Applying edits until none is left, and saving the result.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

use super::drafts::Drafts;
use crate::lint::lint_on;
use crate::target::Target;
use hookrig_core::diagnostic::Diagnostic;
use hookrig_core::syntax::edit::{self, Edit};
use hookrig_core::text::inert;
use hookrig_exec::disk::{read_named_bytes, shown};
use hookrig_exec::save;

/// One edit can uncover the next: a comma hides an event, which hides a matcher. The longest such
/// chain is well below this.
const MOST_ROUNDS: usize = 10;

/// A file and the text that it is to have.
pub struct Mended {
    pub file: PathBuf,
    before: String,
    after: String,
}

/// Writes nothing. `is_wanted` leaves out the findings that the user has switched off.
pub fn mend(
    targets: &[Target],
    user: bool,
    is_wanted: &dyn Fn(&Diagnostic) -> bool,
) -> anyhow::Result<Vec<Mended>> {
    let mut originals = BTreeMap::new();
    let mut texts = BTreeMap::new();
    for target in targets {
        let saved = target.disk();
        for round in 1.. {
            let disk = Drafts {
                disk: &*saved,
                texts: &texts,
            };
            let mut found = lint_on(target, user, &disk);
            found.retain(is_wanted);
            let mut edits = edits_by_file(found);
            edits.retain(|file, _| may_change(file, target, user));
            let Some(file) = edits.keys().next() else {
                break;
            };
            if round > MOST_ROUNDS {
                bail!(
                    "the edits to {} do not settle. No file was changed",
                    shown(file)
                );
            }
            for (file, edits) in edits {
                if !texts.contains_key(&file) {
                    let text = read(&file)?;
                    originals.insert(file.clone(), text.clone());
                    texts.insert(file.clone(), text);
                }
                let text = edit::apply(&texts[&file], edits);
                texts.insert(file, text);
            }
        }
    }
    let pairs = originals.into_iter().zip(texts.into_values());
    let mended = pairs.map(|((file, before), after)| Mended {
        file,
        before,
        after,
    });
    Ok(mended.collect())
}

fn edits_by_file(found: Vec<Diagnostic>) -> BTreeMap<PathBuf, Vec<Edit>> {
    let mut by_file: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for diagnostic in found.into_iter().filter(|one| !one.edits.is_empty()) {
        if let Some(place) = diagnostic.place {
            by_file
                .entry(place.file)
                .or_default()
                .extend(diagnostic.edits);
        }
    }
    by_file
}

/// A link in somebody else's project could lead to any file of the user's.
fn may_change(file: &Path, target: &Target, user: bool) -> bool {
    let Ok(real) = file.canonicalize() else {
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

impl Mended {
    pub fn save(&self) -> anyhow::Result<()> {
        let name = shown(&self.file);
        let _lock = save::lock(&self.file).with_context(|| format!("cannot write {name}"))?;
        let now = read(&self.file)?;
        // Two paths can lead to one file, which is then mended already.
        if now == self.after {
            return Ok(());
        }
        ensure!(
            now == self.before,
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
