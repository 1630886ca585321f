//! A shell command as the policy looks at it: its commands, its words, and what it substitutes.

use super::wrappers;
use hookrig_core::syntax::shell::{self, Command, Form, Piece, Quoting, Word};

/// How deep the policy follows text that is run as code.
pub const MAX_DEPTH: usize = 5;

/// A parsed shell command, with its source.
pub struct PolicyScript<'a> {
    source: &'a str,
    script: shell::Script,
    /// Whether some words may be separated by more than one space.
    has_wide_gaps: bool,
}

impl<'a> PolicyScript<'a> {
    /// Parses a command. None if it does not parse, or only sets variables.
    pub fn of(source: &'a str) -> Option<Self> {
        let script = shell::parse(source).ok()?;
        let has_wide_gaps = ["  ", "\t", "\\\n"].iter().any(|gap| source.contains(gap));
        let parsed = Self {
            source,
            script,
            has_wide_gaps,
        };
        if parsed.commands().is_empty() && !parsed.has_redirect() {
            return None;
        }
        Some(parsed)
    }

    /// Every command at any depth that has a name.
    pub fn commands(&self) -> Vec<&Command> {
        let mut commands = self.script.commands();
        commands.retain(|command| !command.words.is_empty());
        commands
    }

    /// The text of a command with its original spacing, since rules match the exact text.
    pub fn text_of(&self, command: &Command) -> String {
        let tidy = command.text();
        if !self.has_wide_gaps {
            return tidy;
        }
        let start = tidy.split(' ').next().unwrap_or_default();
        let mut written = self.source.match_indices(start);
        match written.find_map(|(at, _)| respaced(&self.source[at..], &tidy)) {
            Some(text) => text.into(),
            None => tidy,
        }
    }

    pub fn has_redirect(&self) -> bool {
        let statements = self.script.walk();
        statements
            .iter()
            .any(|statement| !statement.redirects().is_empty())
    }

    /// Whether the shell would put other text in the place of some word.
    pub fn has_expansion(&self) -> bool {
        let statements = self.script.walk();
        statements
            .iter()
            .flat_map(|statement| statement.words())
            .any(expands)
    }

    /// The words of the whole script in one list, with a `;` for each operator. The checks on
    /// known programs take the first for the program, and all the rest for its arguments.
    pub fn flat_words(&self) -> Vec<String> {
        let mut words = Vec::new();
        for statement in self.script.walk() {
            if !words.is_empty() || matches!(statement.form, Form::Compound(_)) {
                words.push(";".into());
            }
            if let Some(command) = statement.command() {
                words.extend(
                    command
                        .assignments
                        .iter()
                        .map(|set| format!("{}=", set.name)),
                );
                words.extend(command.words.iter().map(Word::text));
            }
        }
        words
    }
}

/// The start of `source`, if it differs from `tidy` only in the width of its gaps.
fn respaced<'a>(source: &'a str, tidy: &str) -> Option<&'a str> {
    let mut rest = source;
    for word in tidy.split(' ').filter(|word| !word.is_empty()) {
        rest = rest.trim_start_matches([' ', '\t']);
        while let Some(next_line) = rest.strip_prefix("\\\n") {
            rest = next_line.trim_start_matches([' ', '\t']);
        }
        rest = rest.strip_prefix(word)?;
    }
    Some(&source[..source.len() - rest.len()])
}

fn expands(word: &Word) -> bool {
    let is_computed =
        |part: &shell::Part| part.piece != Piece::Literal || part.quoting == Quoting::Dollar;
    word.has_glob() || word.has_braces() || word.parts.iter().any(is_computed)
}

/// Whether a command has a substitution, directly or in text that it runs as code.
pub fn has_substitution(source: &str) -> bool {
    substitutes_within(source, MAX_DEPTH)
}

fn substitutes_within(source: &str, depth: usize) -> bool {
    if opens_a_substitution(source) {
        return true;
    }
    if depth == 0 {
        return false;
    }
    let Some(parsed) = PolicyScript::of(source) else {
        return false;
    };
    let mut inner = parsed
        .commands()
        .into_iter()
        .filter_map(wrappers::code_run_by);
    inner.any(|code| substitutes_within(&code.text, depth - 1))
}

/// Whether the text has the start of a substitution. It scans the characters and not the parse, so
/// `$((1 + 2))` counts, and so does a backtick in a comment.
fn opens_a_substitution(source: &str) -> bool {
    let mut quote = None;
    let mut characters = source.chars().peekable();
    while let Some(character) = characters.next() {
        let opens = characters.peek() == Some(&'(');
        match (quote, character) {
            (None, '\'' | '"') => quote = Some(character),
            (Some(open), _) if open == character => quote = None,
            (Some('\''), _) => {}
            (_, '\\') => drop(characters.next()),
            (_, '`') => return true,
            (_, '$') | (None, '<' | '>') if opens => return true,
            _ => {}
        }
    }
    false
}
