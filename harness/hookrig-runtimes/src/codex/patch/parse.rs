//! Reading the text of a patch.

use std::iter::Peekable;

use super::{ADD, BEGIN, DELETE, END, Hunk, Operation, Patch, PatchAction, UPDATE};
use hookrig_core::text::clip;

const MOVE: &str = "*** Move to: ";
const END_OF_FILE: &str = "*** End of File";

type PatchLines<'a> = Peekable<std::iter::Copied<std::slice::Iter<'a, &'a str>>>;

impl Patch {
    pub fn parse(text: &str) -> Result<Self, String> {
        let lines: Vec<_> = text.trim().lines().collect();
        let mut lines = between_markers(&lines)?.iter().copied().peekable();
        let mut operations = Vec::new();
        while let Some(header) = lines.next() {
            operations.push(operation(header.trim(), &mut lines)?);
        }
        Ok(Self { operations })
    }
}

fn between_markers<'a>(mut lines: &'a [&'a str]) -> Result<&'a [&'a str], String> {
    // Codex accepts a here-document around the patch.
    if let ["<<EOF" | "<<'EOF'" | "<<\"EOF\"", inside @ .., last] = lines
        && last.ends_with("EOF")
    {
        lines = inside;
    }
    match lines {
        [first, inside @ .., last] if first.trim() == BEGIN && last.trim() == END => Ok(inside),
        _ => Err(format!(
            "a patch starts with `{BEGIN}` and ends with `{END}`"
        )),
    }
}

fn operation(header: &str, lines: &mut PatchLines) -> Result<Operation, String> {
    let (path, action) = if let Some(path) = header.strip_prefix(ADD) {
        (path, addition(lines))
    } else if let Some(path) = header.strip_prefix(DELETE) {
        (path, PatchAction::Delete)
    } else if let Some(path) = header.strip_prefix(UPDATE) {
        (path, update(path, lines)?)
    } else {
        let line = clip(header, 60);
        return Err(format!("`{line}` does not add, delete or update a file"));
    };
    Ok(Operation {
        path: path.into(),
        action,
    })
}

fn addition(lines: &mut PatchLines) -> PatchAction {
    let mut content = String::new();
    while let Some(line) = lines.next_if(|line| line.starts_with('+')) {
        content += &line[1..];
        content.push('\n');
    }
    PatchAction::Add(content)
}

fn update(path: &str, lines: &mut PatchLines) -> Result<PatchAction, String> {
    let move_to = lines.next_if(|line| line.starts_with(MOVE));
    let mut hunks: Vec<Hunk> = Vec::new();
    while let Some(line) = lines.next_if(|line| belongs_to_an_update(line)) {
        if let Some(anchor) = hunk_header(line) {
            hunks.push(Hunk {
                anchor: Some(anchor.to_owned()).filter(|anchor| !anchor.is_empty()),
                ..Hunk::default()
            });
            continue;
        }
        // The first hunk needs no `@@`.
        if hunks.is_empty() {
            hunks.push(Hunk::default());
        }
        if let Some(hunk) = hunks.last_mut() {
            hunk.add_line(line)?;
        }
    }
    let is_empty = |hunk: &Hunk| hunk.old.is_empty() && hunk.new.is_empty();
    if hunks.is_empty() || hunks.iter().any(is_empty) {
        return Err(format!("an update of {path} has no lines"));
    }
    Ok(PatchAction::Update {
        move_to: move_to.map(|line| line[MOVE.len()..].trim_end().to_owned()),
        hunks,
    })
}

fn belongs_to_an_update(line: &str) -> bool {
    line.trim_end() == END_OF_FILE || !line.starts_with("***")
}

/// What follows `@@`, if the line opens a hunk.
fn hunk_header(line: &str) -> Option<&str> {
    match line.trim_end() {
        "@@" => Some(""),
        line => line.strip_prefix("@@ "),
    }
}

impl Hunk {
    fn add_line(&mut self, line: &str) -> Result<(), String> {
        match line.chars().next() {
            _ if line.trim_end() == END_OF_FILE => self.at_the_end = true,
            // An empty line is context, and so are those after the hunk's last change.
            None if self.at_the_end => {}
            None | Some(' ') => {
                let text = line.get(1..).unwrap_or_default();
                self.old.push(text.into());
                self.new.push(text.into());
            }
            Some('-') => self.old.push(line[1..].into()),
            Some('+') => self.new.push(line[1..].into()),
            Some(_) => {
                let line = clip(line, 60);
                return Err(format!("`{line}` does not start with a space, + or -"));
            }
        }
        Ok(())
    }
}
