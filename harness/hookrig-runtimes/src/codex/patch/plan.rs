//! Checking a patch against the files: what it would change, or why it does not apply.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::{Hunk, Operation, Patch, PatchAction};
use crate::codex::shell::may_have_changed;
use hookrig_core::engine::host::FileKind;
use hookrig_core::engine::path::normalize;
use hookrig_core::engine::protocol::FileChange;
use hookrig_core::engine::state::SessionState;
use hookrig_core::text::clip;

/// The changes that a patch would make.
#[derive(Debug, Default)]
pub struct PatchPlan {
    pub changes: Vec<FileChange>,
    /// A file that the patch cannot write, because a directory is in its place or a file is in its
    /// path.
    pub unwritable: Option<PathBuf>,
}

/// Why a patch does not apply.
#[derive(Debug)]
pub struct PatchMismatch {
    pub text: String,
    /// The file that does not match. None if the patch itself is wrong.
    file: Option<PathBuf>,
}

impl PatchMismatch {
    /// Whether the real file may differ from the mock's: a command may have changed it, or it is no
    /// scratch file.
    pub fn may_be_stale(&self, state: &SessionState) -> bool {
        let file = self.file.as_deref();
        file.is_some_and(|file| may_have_changed(file, state) || !state.is_scratch(file))
    }

    fn of_the_patch(text: String) -> Self {
        Self { text, file: None }
    }
}

impl Patch {
    /// Works out the patch's changes. Its relative paths start at `folder`.
    pub fn plan(&self, directory: &Path, state: &SessionState) -> Result<PatchPlan, PatchMismatch> {
        if self.operations.is_empty() {
            return Err(PatchMismatch::of_the_patch("the patch is empty".into()));
        }
        let mut plan = PatchPlan::default();
        let mut named = BTreeSet::new();
        for operation in &self.operations {
            let file = normalize(&directory.join(&operation.path));
            if !named.insert(file.clone()) {
                let text = format!("the patch names {} twice", operation.path);
                return Err(PatchMismatch::of_the_patch(text));
            }
            let text = operation
                .new_text(&file, state)
                .map_err(|text| PatchMismatch {
                    text,
                    file: Some(file.clone()),
                })?;
            let destination = normalize(&directory.join(operation.destination()));
            if text.is_none() || destination != file {
                plan.changes.push(FileChange::Remove(file));
            }
            if let Some(text) = text {
                if is_obstructed(&destination, state) {
                    plan.unwritable = Some(destination.clone());
                }
                plan.changes.push(FileChange::Write(destination, text));
            }
        }
        Ok(plan)
    }
}

fn is_obstructed(file: &Path, state: &SessionState) -> bool {
    let mut directories = file.ancestors().skip(1);
    state.disk.kind(file) == Some(FileKind::Directory)
        || directories
            .any(|directory| matches!(state.disk.kind(directory), Some(FileKind::File { .. })))
}

impl Operation {
    /// The file's text after the operation, or None if it is deleted.
    fn new_text(&self, file: &Path, state: &SessionState) -> Result<Option<String>, String> {
        let current = || {
            let missing = || format!("{} is not a readable file", self.path);
            state.scratch_text(file).ok_or_else(missing)
        };
        match &self.action {
            PatchAction::Add(content) => Ok(Some(content.clone())),
            PatchAction::Delete => current().map(|_| None),
            PatchAction::Update { hunks, .. } => updated(&current()?, hunks)
                .map(Some)
                .map_err(|line| format!("{} lacks the line `{}`", self.path, clip(line, 60))),
        }
    }
}

/// Applies the hunks to a text. The error is the first of the lines that were not found.
fn updated<'a>(text: &'a str, hunks: &'a [Hunk]) -> Result<String, &'a str> {
    let mut lines: Vec<_> = text.split_terminator('\n').collect();
    let mut replacements = Vec::new();
    let mut from = 0;
    for hunk in hunks {
        if let Some(anchor) = &hunk.anchor {
            let found = find(&lines, std::slice::from_ref(anchor), from);
            from = found.ok_or(anchor.as_str())?.end;
        }
        let Some(first) = hunk.old.first() else {
            replacements.push((lines.len()..lines.len(), hunk.new.as_slice()));
            continue;
        };
        let (found, new) = hunk.locate(&lines, from).ok_or(first.as_str())?;
        from = found.end;
        replacements.push((found, new));
    }
    // Replace from last to first, so that the earlier ranges stay valid.
    replacements.sort_by_key(|(range, _)| range.start);
    for (range, new) in replacements.into_iter().rev() {
        lines.splice(range, new.iter().map(String::as_str));
    }
    Ok(lines.iter().map(|line| format!("{line}\n")).collect())
}

impl Hunk {
    /// Finds the hunk's old lines, and returns their range with the lines that replace them.
    fn locate(&self, lines: &[&str], from: usize) -> Option<(Range<usize>, &[String])> {
        let search = |old: &[String]| {
            let last_start = lines.len().saturating_sub(old.len());
            let start = if self.at_the_end { last_start } else { 0 };
            find(lines, old, start.max(from))
        };
        if let Some(found) = search(&self.old) {
            return Some((found, &self.new));
        }
        // A blank line after a hunk may be meant as a gap, and not as context.
        let gap = [String::new()];
        let found = search(self.old.strip_suffix(&gap)?)?;
        Some((found, self.new.strip_suffix(&gap).unwrap_or(&self.new)))
    }
}

/// Finds a run of lines: exactly at first, and then ignoring more and more white space and
/// typography.
fn find(lines: &[&str], wanted: &[String], from: usize) -> Option<Range<usize>> {
    let comparisons: [fn(&str, &str) -> bool; 4] = [
        |one, other| one == other,
        |one, other| one.trim_end() == other.trim_end(),
        |one, other| one.trim() == other.trim(),
        |one, other| in_ascii(one).eq(in_ascii(other)),
    ];
    let last_start = lines.len().checked_sub(wanted.len())?;
    for is_alike in comparisons {
        for start in from..=last_start {
            let mut pairs = lines[start..].iter().zip(wanted);
            if pairs.all(|(line, wanted)| is_alike(line, wanted)) {
                return Some(start..start + wanted.len());
            }
        }
    }
    None
}

/// The line with plain dashes, quotes and spaces.
fn in_ascii(line: &str) -> impl Iterator<Item = char> {
    line.trim().chars().map(|c| match c {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '\u{2018}'..='\u{201b}' => '\'',
        '\u{201c}'..='\u{201f}' => '"',
        _ if !c.is_ascii() && c.is_whitespace() => ' ',
        _ => c,
    })
}
