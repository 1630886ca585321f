//! The specifier of a `Bash(…)` rule: an exact command, a prefix, or a pattern with wildcards.

use crate::engine::rule::in_sequence;

#[derive(Debug, PartialEq, Eq)]
pub enum Pattern {
    Exact(String),
    /// `prefix:*`.
    Prefix(String),
    /// The text around each `*`.
    Wildcards(Vec<String>),
}

fn spaced(text: &str) -> String {
    text.split([' ', '\t'])
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

impl Pattern {
    pub fn parse(specifier: &str) -> Self {
        if let Some(prefix) = specifier
            .strip_suffix(":*")
            .filter(|prefix| !prefix.is_empty())
        {
            return Self::Prefix(spaced(prefix));
        }
        let hidden = specifier.replace("\\*", "\0");
        if hidden.contains('*') {
            Self::Wildcards(
                spaced(&hidden)
                    .split('*')
                    .map(|piece| piece.replace('\0', "*"))
                    .collect(),
            )
        } else {
            Self::Exact(specifier.into())
        }
    }

    pub fn is_exact(&self) -> bool {
        matches!(self, Self::Exact(_))
    }

    pub fn matches(&self, command: &str) -> bool {
        match self {
            Self::Exact(whole) => whole == command,
            Self::Prefix(prefix) => spaced(command)
                .strip_prefix(prefix)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with(' ')),
            Self::Wildcards(pieces) => {
                let command = spaced(command);
                let is_bare = matches!(&pieces[..], [head, tail] if tail.is_empty() && head.strip_suffix(' ') == Some(&command));
                is_bare || in_sequence(pieces, &command)
            }
        }
    }

    /// Whether it is this very command, with or without a `:*` after it.
    pub fn spells_out(&self, command: &str) -> bool {
        matches!(self, Self::Exact(text) | Self::Prefix(text) if text == command)
    }

    /// Whether a command's arguments have a say in whether it matches.
    pub fn minds_arguments(&self) -> bool {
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
        assert_eq!(Pattern::parse(specifier).matches(command), matches);
    }
}
