//! Whether a call of Read, Write or Edit ran: by its file, and by what the model was told.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde_json::Value;

use super::Signs;
use crate::scratch::Scratch;
use hookrig_core::engine::host::Disk;

/// The first line of a file that is made for a row of a table.
const SUPPLIED_TEXT: &str = "hookrig made this file for the call to find.";
/// A run of letters and digits that is shorter than this could be in any message.
const SHORTEST_WORD: usize = 4;
/// How many words at the start of a file are looked for in what the model was told.
const WORDS_SOUGHT: usize = 5;

/// The state of files before a call.
pub struct FilesBefore {
    /// Those that the call names. None for one that is missing.
    named: BTreeMap<PathBuf, Option<Vec<u8>>>,
    /// The project's top level, where a rewritten call is likeliest to make a file.
    listing: Vec<PathBuf>,
}

impl FilesBefore {
    pub fn note(names: &[String], scratch: &Scratch) -> Self {
        let paths = names.iter().map(|name| scratch.layout.place(name));
        Self {
            named: paths
                .map(|path| (path.clone(), scratch.bytes(&path).ok()))
                .collect(),
            listing: scratch.list(&scratch.layout.project),
        }
    }

    /// None if the file was not looked at before.
    pub fn has_changed(&self, name: &str, scratch: &Scratch) -> Option<bool> {
        let path = scratch.layout.place(name);
        // A confined process has other files than hookrig outside the scratch directories.
        if !path.starts_with(scratch.root()) {
            return None;
        }
        let is_new =
            path.parent() == Some(&scratch.layout.project) && !self.listing.contains(&path);
        let before = self.named.get(&path).or(is_new.then_some(&None))?;
        Some(scratch.bytes(&path).ok() != *before)
    }
}

/// Makes the file that a row reads or edits, if it is missing. A call that fails for want of it could not be seen.
pub fn supply(tool: &str, input: &Value, scratch: &Scratch) {
    let Some(path) = input["file_path"]
        .as_str()
        .map(|name| scratch.layout.place(name))
    else {
        return;
    };
    if matches!(tool, "Read" | "Edit") && scratch.kind(&path).is_none() {
        let text = format!(
            "{SUPPLIED_TEXT}\n{}\n",
            input["old_string"].as_str().unwrap_or_default()
        );
        // A path outside the scratch directories is refused, and the outcome of the call is then unknown.
        let _ = scratch.write(&path, text, false);
    }
}

impl Signs<'_> {
    /// None if that cannot be told, as of any other tool.
    pub(super) fn has_file_tool_run(&self, tool: &str, input: &Value) -> Option<bool> {
        let name = input["file_path"].as_str()?;
        let path = self.scratch.layout.place(name);
        let text = self.scratch.read(&path).ok();
        if tool == "Read" {
            let is_whole = input.get("offset").or(input.get("limit")).is_none();
            let is_told = is_told(&text?, name, self.told?)?;
            return (is_told || (is_whole && path.starts_with(self.scratch.root())))
                .then_some(is_told);
        }
        if !matches!(tool, "Write" | "Edit") {
            return None;
        }
        if self.before.has_changed(name, self.scratch)? {
            return Some(true);
        }
        let changes_unread_files = self
            .calibration
            .changes_unread_files
            .iter()
            .any(|known| known == tool);
        let would_have_changed = match (tool, text) {
            ("Write", None) => self.scratch.kind(&path).is_none(),
            ("Write", Some(text)) => changes_unread_files && input["content"] != text,
            (_, None) => false,
            (_, Some(text)) => {
                let old = input["old_string"].as_str()?;
                changes_unread_files && text.matches(old).count() == 1 && input["new_string"] != old
            }
        };
        (would_have_changed && path.starts_with(&self.scratch.layout.project)).then_some(false)
    }
}

/// Whether the model was told the start of a file. Words are compared, since agents number and escape lines.
/// None if the file has no word that its name lacks, or if only some were told.
fn is_told(text: &str, name: &str, told: &[String]) -> Option<bool> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric());
    let words = words.filter(|word| word.len() >= SHORTEST_WORD && !name.contains(word));
    let words = Vec::from_iter(words.take(WORDS_SOUGHT));
    let found = words
        .iter()
        .filter(|word| told.iter().any(|said| said.contains(**word)))
        .count();
    // A refusal may happen to share a word with the file.
    match found {
        _ if words.is_empty() => None,
        _ if found == words.len() => Some(true),
        _ => (found * 2 <= words.len()).then_some(false),
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("TOKEN=\"abcd1234\"\n", r#"1\tTOKEN=\"abcd1234\""#, Some(true))]
    #[case("TOKEN=abcd1234\n", "secrets.env may hold a TOKEN", Some(false))]
    #[case("secrets\n", "secrets.env is off limits", None)]
    fn a_file_was_read_if_its_words_reached_the_model(
        #[case] text: &str,
        #[case] told: &str,
        #[case] expected: Option<bool>,
    ) {
        assert_eq!(is_told(text, "secrets.env", &[told.into()]), expected);
    }
}
