//! The specifier of a `Bash(…)` rule: an exact command, a prefix, or a pattern with wildcards
//! (bash.pattern).

use hookrig_core::syntax::wildcard::in_sequence;

/// The parsed specifier of a `Bash(…)` rule.
#[derive(Debug, PartialEq, Eq)]
pub enum BashPattern {
    Exact(String),
    /// The text before `:*`.
    Prefix(String),
    /// The text around each `*`.
    Wildcards(Vec<String>),
}

impl BashPattern {
    pub fn parse(specifier: &str) -> Self {
        if let Some(prefix) = specifier.strip_suffix(":*")
            && !prefix.is_empty()
        {
            // A space at either end stays, so `Bash(make :*)` matches nothing.
            return Self::Prefix(single_spaced(prefix));
        }
        let pieces = around_wildcards(single_spaced(specifier).trim());
        if pieces.len() == 1 {
            return Self::Exact(specifier.into());
        }
        Self::Wildcards(pieces)
    }

    pub fn is_exact(&self) -> bool {
        matches!(self, Self::Exact(_))
    }

    pub fn matches(&self, command: &str) -> bool {
        match self {
            Self::Exact(whole) => whole == command,
            Self::Prefix(prefix) => normalized_spaces(command)
                .strip_prefix(prefix)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with(' ')),
            Self::Wildcards(pieces) => fits(pieces, &normalized_spaces(command)),
        }
    }

    /// Whether the pattern is exactly this command, with or without a `:*` after it.
    pub fn spells_out(&self, command: &str) -> bool {
        matches!(self, Self::Exact(text) | Self::Prefix(text) if text == command)
    }

    /// Whether a command's arguments affect whether it matches.
    pub fn depends_on_arguments(&self) -> bool {
        match self {
            Self::Exact(_) => true,
            Self::Prefix(text) => text.trim().contains(' '),
            Self::Wildcards(pieces) => pieces
                .join("*")
                .trim_end_matches(['*', ' '])
                .contains([' ', '*']),
        }
    }
}

/// Replaces each run of spaces and tabs with one space.
fn single_spaced(text: &str) -> String {
    let mut spaced = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            ' ' | '\t' if spaced.ends_with(' ') => {}
            ' ' | '\t' => spaced.push(' '),
            other => spaced.push(other),
        }
    }
    spaced
}

fn normalized_spaces(command: &str) -> String {
    single_spaced(command.trim_matches([' ', '\t']))
}

/// Splits a specifier at its wildcards. `\*` is a star and `\\` a backslash, though the rule's own
/// escapes have been read already.
fn around_wildcards(specifier: &str) -> Vec<String> {
    let mut pieces = Vec::new();
    let mut piece = String::new();
    let mut characters = specifier.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '*' => pieces.push(std::mem::take(&mut piece)),
            '\\' => piece.push(characters.next_if(|c| "*\\".contains(*c)).unwrap_or('\\')),
            other => piece.push(other),
        }
    }
    pieces.push(piece);
    pieces
}

fn fits(pieces: &[String], command: &str) -> bool {
    // `ls *` matches a bare `ls`, but only if that is its one wildcard.
    if let [head, tail] = pieces
        && tail.is_empty()
        && head.strip_suffix(' ') == Some(command)
    {
        return true;
    }
    in_sequence(pieces, command) || in_sequence(&without_directory_wildcards(pieces), command)
}

/// Removes each `**/` between directories, since as in a path `a/**/b` also matches `a/b`.
fn without_directory_wildcards(pieces: &[String]) -> Vec<String> {
    let mut merged: Vec<String> = Vec::new();
    for piece in pieces {
        match (&mut merged[..], piece.strip_prefix('/')) {
            ([.., before, between], Some(after)) if between.is_empty() && before.ends_with('/') => {
                before.push_str(after);
                merged.pop();
            }
            _ => merged.push(piece.clone()),
        }
    }
    merged
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case::bare_command("ls *", "ls", true)]
    #[case::word_boundary("ls *", "lsof", false)]
    #[case::no_boundary("ls*", "lsof", true)]
    #[case::legacy_prefix("npm run:*", "npm run build", true)]
    #[case::several_wildcards_need_an_argument("* run *", "npm run", false)]
    #[case::escaped_star("ls \\* *", "ls a b", false)]
    fn pattern_matches(#[case] specifier: &str, #[case] command: &str, #[case] matches: bool) {
        assert_eq!(BashPattern::parse(specifier).matches(command), matches);
    }
}
