//! Shell words: their parts, their quoting, and their value once quotes are removed.

use super::script::Script;

/// One shell word.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Word {
    /// As written.
    pub raw: String,
    pub parts: Vec<Part>,
    /// It is written as several pieces side by side, as `--name="a"` and `"a""b"` are.
    pub is_concatenation: bool,
}

/// A run of a word's text with one kind of quoting.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub quoting: Quoting,
    /// For literal text its value; for anything else its source, such as `$HOME`.
    pub text: String,
    pub piece: Piece,
}

/// How a part of a word is quoted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quoting {
    Bare,
    /// After a backslash.
    Escaped,
    Single,
    Double,
    /// `$'…'`, whose escapes are left as written, or `$"…"`.
    Dollar,
}

/// What a part of a word is: literal text, or an expansion.
#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Literal,
    /// `$name`.
    Variable(String),
    /// `$(…)` or backticks.
    Substitution(Script),
    /// `<(…)` or `>(…)`.
    Process(Script),
    /// `${…}`, with the commands inside it.
    Parameter(Script),
    /// `$((…))`, with the commands inside it.
    Arithmetic(Script),
    /// `(a b)` in an assignment, with the commands inside it.
    Array(Script),
}

impl Word {
    /// Without its quotes. Expansions stay as written.
    pub fn text(&self) -> String {
        self.parts.iter().map(|part| part.text.as_str()).collect()
    }

    /// Its value, when nothing in it is substituted. Globs, braces and `~` count as text.
    pub fn literal(&self) -> Option<String> {
        self.parts
            .iter()
            .all(|part| part.piece == Piece::Literal)
            .then(|| self.text())
    }

    /// Whether the shell would match it against file names.
    pub fn has_glob(&self) -> bool {
        let bare = self.bare();
        bare.contains(['*', '?'])
            || bare
                .split_once('[')
                .is_some_and(|(_, rest)| rest.contains(']'))
    }

    /// Whether brace expansion would make several words of it.
    pub fn has_braces(&self) -> bool {
        let bare = self.bare();
        let inside = bare
            .split_once('{')
            .and_then(|(_, rest)| rest.rsplit_once('}'));
        inside.is_some_and(|(inside, _)| inside.contains(',') || inside.contains(".."))
    }

    /// The commands that run when it is expanded.
    pub fn scripts(&self) -> impl Iterator<Item = &Script> {
        self.parts.iter().filter_map(|part| match &part.piece {
            Piece::Literal | Piece::Variable(_) => None,
            Piece::Substitution(script)
            | Piece::Process(script)
            | Piece::Parameter(script)
            | Piece::Arithmetic(script)
            | Piece::Array(script) => Some(script),
        })
    }

    /// The literal text that no quote protects.
    fn bare(&self) -> String {
        let bare = self
            .parts
            .iter()
            .filter(|part| part.quoting == Quoting::Bare && part.piece == Piece::Literal);
        bare.map(|part| part.text.as_str()).collect()
    }

    pub(super) fn push_literal(&mut self, quoting: Quoting, text: &str) {
        match self.parts.last_mut() {
            Some(last) if last.quoting == quoting && last.piece == Piece::Literal => {
                last.text.push_str(text)
            }
            _ => self.parts.push(Part {
                quoting,
                text: text.to_owned(),
                piece: Piece::Literal,
            }),
        }
    }

    /// Adds source text in which backslashes are still at work.
    pub(super) fn push_escaped(&mut self, quoting: Quoting, mut source: &str) {
        while let Some((before, after)) = source.split_once('\\') {
            if !before.is_empty() {
                self.push_literal(quoting, before);
            }
            let (escaped, rest) = after.split_at(after.chars().next().map_or(0, char::len_utf8));
            match (quoting, escaped) {
                (_, "\n") => {}
                (_, "") => self.push_literal(quoting, "\\"),
                (Quoting::Bare, _) => self.push_literal(Quoting::Escaped, escaped),
                (_, "$" | "`" | "\"" | "\\") => self.push_literal(quoting, escaped),
                _ => self.push_literal(quoting, &format!("\\{escaped}")),
            }
            source = rest;
        }
        if !source.is_empty() {
            self.push_literal(quoting, source);
        }
    }
}
