//! The value of a word, as far as it is known before the script runs (bash.variables).

use super::super::opaque::Opaque;
use super::super::{awk, exact_only};
use super::Walker;
use super::variables::KnownValue;
use hookrig_core::syntax::shell::{Command, Part, Piece, Quoting, Script, Word};

/// The placeholder in a word for text that is known only once the script runs.
pub const UNKNOWN: &str = "‹unknown›";

/// Unknown text is accepted only inside double quotes that also contain this many known characters.
const MIN_KNOWN: usize = 2;

/// Where a word stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum WordPosition {
    Argument,
    /// After `NAME=`, where the shell neither splits nor globs. Also the list of a `for`.
    Value,
}

impl<'a> Walker<'a, '_> {
    pub(super) fn arguments(&mut self, command: &'a Command) -> Result<Vec<String>, Opaque> {
        let mut argv: Vec<String> = Vec::new();
        for word in &command.words {
            let follows_a_flag = argv.last().is_some_and(|last| last.starts_with('-'));
            // Observed: a here-document of one line passes only as the value of a flag.
            self.plain.resolved |=
                !argv.is_empty() && !follows_a_flag && has_one_line_heredoc(word);
            if argv.first().is_some_and(|program| program == "export") {
                argv.push(self.value(word)?);
            } else {
                argv.push(self.word(word)?);
            }
        }
        Ok(argv)
    }

    pub(super) fn word(&mut self, word: &'a Word) -> Result<String, Opaque> {
        let text = self.evaluate(word, WordPosition::Argument)?;
        let is_made_up = text.contains(UNKNOWN) || word.scripts().next().is_some();
        if is_made_up && looks_like_a_flag(&text) {
            return Err(Opaque::Value("a flag that is not known until it runs"));
        }
        Ok(text)
    }

    pub(super) fn value(&mut self, word: &'a Word) -> Result<String, Opaque> {
        self.evaluate(word, WordPosition::Value)
    }

    /// Checks the target of a redirect, which can contain a variable only if it is known and
    /// quoted.
    pub(super) fn file_name(&mut self, word: &'a Word) -> Result<(), Opaque> {
        let has_bare_expansion = word
            .parts
            .iter()
            .any(|part| part.quoting == Quoting::Bare && part.piece != Piece::Literal);
        if self.word(word)?.contains(UNKNOWN) || has_bare_expansion {
            return Err(Opaque::Value("a redirect whose target is unknown"));
        }
        Ok(())
    }

    fn evaluate(&mut self, word: &'a Word, place: WordPosition) -> Result<String, Opaque> {
        check_spelling(word)?;
        let mut text = String::new();
        let mut known_in_quotes = 0;
        let mut has_unknown_in_quotes = false;
        for part in &word.parts {
            let is_quoted = part.quoting == Quoting::Double;
            match self.part(part, word, place)? {
                Some(known) => {
                    if is_quoted {
                        known_in_quotes += known.chars().count();
                    }
                    text.push_str(&known);
                }
                None => {
                    has_unknown_in_quotes |= is_quoted;
                    text.push_str(UNKNOWN);
                }
            }
        }
        if has_unknown_in_quotes && known_in_quotes < MIN_KNOWN {
            return Err(Opaque::Value("quotes around little but an unknown value"));
        }
        Ok(text)
    }

    /// The text of one part of a word. None for text that may stay unknown.
    fn part(
        &mut self,
        part: &'a Part,
        word: &Word,
        place: WordPosition,
    ) -> Result<Option<String>, Opaque> {
        if part.quoting == Quoting::Dollar {
            return Err(Opaque::Syntax("a $'…' string"));
        }
        let stays_one_word = part.quoting == Quoting::Double || place == WordPosition::Value;
        match &part.piece {
            Piece::Literal => Ok(Some(part.text.clone())),
            Piece::Variable(name) => self.variable(name, stays_one_word),
            Piece::Substitution(script) => {
                if part.quoting == Quoting::Double
                    && let Some(body) = quoted_heredoc(script)
                {
                    return heredoc_text(&body, word).map(Some);
                }
                // Observed: `X=$(a)` passes, and `X=b$(a)` does not.
                let is_whole_value =
                    place == WordPosition::Value && is_all_of_the_value(part, word);
                if part.quoting != Quoting::Double && !is_whole_value {
                    return Err(Opaque::Value("a command substitution"));
                }
                self.substitution(script)?;
                Ok(None)
            }
            Piece::Arithmetic(_) if is_only_numbers(&part.text) => {
                // Observed: `a $((1+2))` is allowed, and `X=$((1+2)); a` asks.
                self.plain.resolved |= place == WordPosition::Value;
                Ok(Some(part.text.clone()))
            }
            Piece::Arithmetic(_) | Piece::Parameter(_) | Piece::Array(_) => {
                Err(Opaque::Syntax("an expansion"))
            }
            Piece::Process(_) => Err(Opaque::Syntax("a process substitution")),
        }
    }

    fn variable(&mut self, name: &str, stays_one_word: bool) -> Result<Option<String>, Opaque> {
        match self.variables.get(name) {
            KnownValue::Home(home) => Ok(Some(home)),
            KnownValue::Value(value) if stays_one_word || is_one_word(&value) => {
                self.plain.resolved = true;
                Ok(Some(value))
            }
            KnownValue::AtRunTime if stays_one_word => Ok(None),
            _ => Err(Opaque::Value("a variable whose value is unknown")),
        }
    }
}

/// Fails on spellings that shells expand, or read differently from one another (bash.opaque).
fn check_spelling(word: &Word) -> Result<(), Opaque> {
    if word.has_braces() || looks_like_braces(word) {
        return Err(Opaque::Syntax("what may be brace expansion"));
    }
    let has_lone_dollar = word.parts.iter().any(|part| {
        part.quoting == Quoting::Bare && part.piece == Piece::Literal && part.text.ends_with('$')
    });
    if has_lone_dollar || word.parts.windows(2).any(is_zsh_modifier) {
        return Err(Opaque::Syntax("a word that shells read differently"));
    }
    Ok(())
}

/// Whether a word may be brace expansion. Only a word that is one quoted string is exempt:
/// `'{a,b}'`, but not `--x='{a,b}'`.
fn looks_like_braces(word: &Word) -> bool {
    let is_one_string = !word.is_concatenation && word.raw.starts_with(['\'', '"']);
    if is_one_string {
        return false;
    }
    let has_bare_brace = word.parts.iter().any(|part| {
        part.quoting == Quoting::Bare && part.piece == Piece::Literal && part.text.contains('{')
    });
    if has_bare_brace && has_separator(&word.raw) {
        return true;
    }
    word.raw
        .split_whitespace()
        .filter_map(|run| run.split_once('{')?.1.rsplit_once('}'))
        .any(|(inside, _)| has_separator(inside))
}

fn has_separator(text: &str) -> bool {
    text.contains(',') || text.contains("..")
}

/// Whether two parts form a zsh subscript or modifier: `"$name[1]"` or `"$name:h"`.
fn is_zsh_modifier(pair: &[Part]) -> bool {
    let [variable, next] = pair else {
        return false;
    };
    let modifies = match next.text.strip_prefix(':') {
        Some(rest) => rest.starts_with(|c: char| c.is_ascii_alphabetic()),
        None => next.text.starts_with('['),
    };
    matches!(variable.piece, Piece::Variable(_)) && next.quoting == Quoting::Double && modifies
}

/// Whether the part is the whole word, with or without the `NAME=` that `export` has before it.
fn is_all_of_the_value(part: &Part, word: &Word) -> bool {
    word.raw
        .strip_suffix(&part.text)
        .is_some_and(|before| before.is_empty() || before.ends_with('='))
}

/// Whether the text looks like a flag: `-a` and `--all` do, and `--- done` does not.
fn looks_like_a_flag(text: &str) -> bool {
    text.strip_prefix("--")
        .or(text.strip_prefix('-'))
        .is_some_and(|name| name.starts_with(|c: char| c.is_ascii_alphanumeric()))
}

fn is_one_word(value: &str) -> bool {
    !value.is_empty() && !value.contains([' ', '*', '?', '['])
}

fn is_only_numbers(arithmetic: &str) -> bool {
    !arithmetic[1..].contains(|c: char| c.is_alphabetic() || "$`_".contains(c))
}

/// The text of `$(cat <<'EOF' … EOF)`, which is how a model writes a commit message.
fn quoted_heredoc(script: &Script) -> Option<String> {
    let [statement] = &script.statements[..] else {
        return None;
    };
    let ([program], [redirect]) = (&statement.command()?.words[..], statement.redirects()) else {
        return None;
    };
    let body = &redirect.target;
    let is_quoted = body.parts.iter().all(|p| p.quoting == Quoting::Single);
    if program.raw != "cat" || !redirect.is_heredoc() || !is_quoted {
        return None;
    }
    Some(body.text().trim_end().into())
}

fn has_one_line_heredoc(word: &Word) -> bool {
    word.scripts()
        .filter_map(quoted_heredoc)
        .any(|body| !body.contains('\n'))
}

/// What such a here-document adds to its word. No later check reads past its first line.
fn heredoc_text(body: &str, word: &Word) -> Result<String, Opaque> {
    let shares_its_quotes = word.parts.iter().any(|part| {
        part.quoting == Quoting::Double && part.piece == Piece::Literal && !part.text.is_empty()
    });
    if shares_its_quotes {
        return Err(Opaque::Syntax("a here-document as a part of a word"));
    }
    // This applies whatever program it is for, so a commit message can be taken for awk.
    if awk::runs_commands(body) || exact_only::names_an_environment(body) {
        return Err(Opaque::Syntax("a here-document that looks like code"));
    }
    Ok(body.lines().next().unwrap_or_default().into())
}
