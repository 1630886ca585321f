//! Searching the scratch files as ripgrep does, for the runtimes' search tools.

use std::path::{Path, PathBuf};

use ignore::overrides::OverrideBuilder;
use ignore::types::TypesBuilder;
use regex::{Regex, RegexBuilder};

use hookrig_core::engine::host::FileKind;
use hookrig_core::engine::protocol::{OutputOrigin, UnknownOutput};
use hookrig_core::engine::state::{SessionState, ToolCall};
use hookrig_core::syntax::path_pattern::covering;

/// How many entries one search visits. Any further entries count as unknown.
const MAX_ENTRIES: usize = 2000;

/// The options of a search that show more than the matching lines.
const WIDENING: [&str; 5] = ["-A", "-B", "-C", "context", "multiline"];

/// The files that a search covers.
#[derive(Default)]
pub struct FileSet {
    pub files: Vec<PathBuf>,
    /// Whether the real search may cover more files.
    pub is_partial: bool,
}

/// A file in which a search has found something.
pub struct Hit<'a> {
    pub file: &'a Path,
    /// The matching lines, each with its number.
    pub lines: Vec<(usize, String)>,
}

impl FileSet {
    /// Adds the files at or under `root` that fit the globs, without following links.
    pub fn add(
        &mut self,
        root: &Path,
        globs: &[&str],
        is_hidden: &dyn Fn(&Path) -> bool,
        state: &SessionState,
    ) {
        let mut builder = OverrideBuilder::new(root);
        let added = globs
            .iter()
            .try_for_each(|glob| builder.add(glob).map(drop));
        let is_readable = state.is_scratch(root) && state.disk.kind(root).is_some();
        let (true, Ok(wanted)) = (is_readable, added.and_then(|()| builder.build())) else {
            self.is_partial = true;
            return;
        };
        let mut pending = vec![root.to_owned()];
        for _ in 0..MAX_ENTRIES {
            let Some(path) = pending.pop() else { return };
            // A path that the call itself names is always searched.
            let is_named = path == root;
            if !is_named
                && (path.ends_with(".git") || state.disk.link(&path).is_some() || is_hidden(&path))
            {
                continue;
            }
            if state.disk.kind(&path) == Some(FileKind::Directory) {
                pending.extend(state.disk.list(&path).into_iter().rev());
            } else if is_named || !wanted.matched(&path, false).is_ignore() {
                self.files.push(path);
            }
        }
        self.is_partial |= !pending.is_empty();
    }

    /// Finds the lines that match, in each file.
    pub fn grep(&self, regex: &Regex, state: &SessionState) -> Vec<Hit<'_>> {
        let mut hits = Vec::new();
        for file in &self.files {
            let text = state.scratch_text(file).unwrap_or_default();
            let matching = (1..)
                .zip(text.lines())
                .filter(|(_, line)| regex.is_match(line));
            let lines: Vec<_> = matching
                .map(|(number, line)| (number, line.to_owned()))
                .collect();
            if !lines.is_empty() {
                hits.push(Hit { file, lines });
            }
        }
        hits
    }

    /// Returns the output lines of a call that has the options of Claude Code's Grep, or ripgrep's
    /// error. `content` formats one match from its file's name, its line number and its text.
    pub fn list_matches(
        &mut self,
        call: &ToolCall,
        name_of: &dyn Fn(&Path) -> String,
        content: &dyn Fn(&str, usize, &str) -> String,
        state: &SessionState,
    ) -> Result<Vec<String>, String> {
        let regex = RegexBuilder::new(call.text("pattern").unwrap_or_default())
            .case_insensitive(call.input["-i"] == true)
            .build()
            .map_err(|error| format!("rg: {error}"))?;
        if let Some(name) = call.text("type") {
            let types = TypesBuilder::new().add_defaults().select(name).build();
            let types = types.map_err(|error| format!("rg: {error}"))?;
            self.files
                .retain(|file| !types.matched(file, false).is_ignore());
        }
        let mut listing = Vec::new();
        for Hit { file, lines } in self.grep(&regex, state) {
            let name = name_of(file);
            match call.text("output_mode") {
                Some("content") => listing.extend(
                    lines
                        .iter()
                        .map(|(number, line)| content(&name, *number, line)),
                ),
                Some("count") => listing.push(format!("{name}:{}", lines.len())),
                _ => listing.push(name),
            }
        }
        let count = |field: &str| {
            call.input[field]
                .as_u64()
                .and_then(|count| usize::try_from(count).ok())
        };
        let limit = count("head_limit")
            .filter(|limit| *limit > 0)
            .unwrap_or(usize::MAX);
        Ok(listing
            .into_iter()
            .skip(count("offset").unwrap_or(0))
            .take(limit)
            .collect())
    }

    /// Describes the output that the real search may have and the mock's lacks.
    pub fn unknown_output(&self, call: &ToolCall, state: &SessionState) -> Option<UnknownOutput> {
        if self.is_partial {
            return Some(OutputOrigin::UnseenData.into());
        }
        let shows_more = WIDENING
            .iter()
            .any(|option| call.input.get(option).is_some());
        shows_more.then(|| UnknownOutput {
            origin: OutputOrigin::Sources,
            sources: self
                .files
                .iter()
                .filter_map(|file| state.scratch_text(file))
                .collect(),
        })
    }
}

/// Returns a test of whether the project's `.gitignore` hides a path. That file counts only in a
/// repository.
pub fn git_ignores<'a>(state: &SessionState<'a>) -> impl Fn(&Path) -> bool + use<'a> {
    let layout = state.layout;
    let repository = state.disk.kind(&layout.place(".git"));
    let text = repository.and_then(|_| state.scratch_text(layout.place(".gitignore")));
    move |path| {
        let (Some(text), Ok(relative)) = (&text, path.strip_prefix(&layout.project)) else {
            return false;
        };
        covering(&Vec::from_iter(text.lines()), relative).is_some()
    }
}
