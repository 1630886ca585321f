//! The patches that `apply_patch` takes: their parts, finding one in a command, and writing one.

mod parse;
mod plan;

use std::sync::LazyLock;

use regex::Regex;

const BEGIN: &str = "*** Begin Patch";
const END: &str = "*** End Patch";
const ADD: &str = "*** Add File: ";
const DELETE: &str = "*** Delete File: ";
const UPDATE: &str = "*** Update File: ";

/// A parsed patch: a list of operations on files.
#[derive(Debug, Default)]
pub struct Patch {
    operations: Vec<Operation>,
}

#[derive(Debug)]
struct Operation {
    /// The path as the patch writes it.
    path: String,
    action: PatchAction,
}

#[derive(Debug)]
enum PatchAction {
    Add(String),
    Delete,
    Update {
        move_to: Option<String>,
        hunks: Vec<Hunk>,
    },
}

/// Lines to find, and the lines that take their place.
#[derive(Debug, Default)]
struct Hunk {
    /// A line to find first, given after `@@`.
    anchor: Option<String>,
    old: Vec<String>,
    new: Vec<String>,
    /// Whether `old` must be at the end of the file.
    at_the_end: bool,
}

impl Operation {
    fn destination(&self) -> &str {
        match &self.action {
            PatchAction::Update {
                move_to: Some(path),
                ..
            } => path,
            _ => &self.path,
        }
    }
}

impl Patch {
    /// The paths that the patch writes or removes, as it spells them.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        let operations = self.operations.iter();
        operations.flat_map(|operation| [operation.path.as_str(), operation.destination()])
    }

    /// A line for each file, as the tool reports them: added, then modified, then deleted.
    pub fn summary(&self) -> String {
        let mut lines = Vec::new();
        for operation in &self.operations {
            let (order, letter) = match operation.action {
                PatchAction::Add(_) => (0, 'A'),
                PatchAction::Update { .. } => (1, 'M'),
                PatchAction::Delete => (2, 'D'),
            };
            lines.push((order, format!("{letter} {}\n", operation.destination())));
        }
        lines.sort_by_key(|(order, _)| *order);
        lines.into_iter().map(|(_, line)| line).collect()
    }
}

/// A patch inside a command line.
pub struct EmbeddedPatch<'a> {
    /// The target of a `cd` before `apply_patch`, or empty if there is none.
    pub directory: &'a str,
    pub text: &'a str,
}

/// The first line of a command that Codex takes for a patch.
static OPENING: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?x)^\s*
        (?: cd \s+ (?<directory> [^\s'"$`&;|]+ | '[^']*' | "[^"$`]*" ) \s* && \s* )?
        (?: \w+=\S* \s+ )*
        apply_?patch \s* <<-? \s* ['"]? (?<delimiter> [\w-]+ ) ['"]? [\ \t]* \n"#;
    Regex::new(pattern).expect("a valid pattern")
});

/// Finds the patch in a command line that only gives a here-document to `apply_patch`.
pub fn in_command(line: &str) -> Option<EmbeddedPatch<'_>> {
    // Compiling the pattern costs more than all the rest of a call.
    if !line.contains("patch") {
        return None;
    }
    let opening = OPENING.captures(line)?;
    let body = line[opening.get_match().end()..].trim_end();
    let (text, last_line) = body.rsplit_once('\n')?;
    let delimiter = &opening["delimiter"];
    if last_line != delimiter || text.lines().any(|line| line == delimiter) {
        return None;
    }
    let directory = opening.name("directory").map_or("", |found| found.as_str());
    Some(EmbeddedPatch {
        directory: directory.trim_matches(['\'', '"']),
        text,
    })
}

/// The patch that writes a whole file.
pub fn adding(path: &str, content: &str) -> String {
    format!("{BEGIN}\n{ADD}{path}\n{}{END}", marked('+', content))
}

/// The patch that replaces whole lines of a file.
pub fn replacing(path: &str, old: &str, new: &str) -> String {
    let hunk = marked('-', old) + &marked('+', new);
    format!("{BEGIN}\n{UPDATE}{path}\n@@\n{hunk}{END}")
}

fn marked(mark: char, text: &str) -> String {
    text.lines().map(|line| format!("{mark}{line}\n")).collect()
}
