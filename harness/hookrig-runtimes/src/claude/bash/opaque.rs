//! Opaque scripts: why Claude Code cannot analyse a script, and the checks on its raw text.

use std::sync::LazyLock;

use regex::Regex;

use hookrig_core::spec::{ClauseId, clause};

/// Claude Code does not analyse a longer command.
pub const MAX_LENGTH: usize = 10_000;

/// Why a script cannot be analysed. Each variant has words for the trace, to follow "it has".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opaque {
    /// The script is not valid shell, as Claude Code reads it.
    Unparsed(&'static str),
    /// The script uses syntax that Claude Code does not follow.
    Syntax(&'static str),
    /// The value of a word is not known before it runs.
    Value(&'static str),
}

impl Opaque {
    pub fn cause(self) -> &'static str {
        match self {
            Self::Unparsed(cause) | Self::Syntax(cause) | Self::Value(cause) => cause,
        }
    }

    pub fn clause(self) -> ClauseId {
        match self {
            Self::Unparsed(_) => clause!("bash.unparsed"),
            Self::Syntax(_) => clause!("bash.opaque"),
            Self::Value(_) => clause!("bash.variables"),
        }
    }
}

/// Fails on text that some shell reads in its own way. Such text counts anywhere: in quotes, in a
/// comment or in a here-document (bash.opaque).
pub fn check_text(source: &str) -> Result<(), Opaque> {
    // `~[name]`, `=program` and `<1-9>`.
    static ZSH: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"~\[|(^|[ \t\n;&|])=[A-Za-z_]|<[0-9]*-[0-9]*>").expect("a valid pattern")
    });
    let cause = if source.len() > MAX_LENGTH && source.encode_utf16().count() > MAX_LENGTH {
        "too much text"
    } else if source.contains(is_unusual) {
        "a control character or an unusual space"
    } else if source.contains("\\ ") || source.contains("\\\t") {
        "an escaped space"
    } else if continues_a_word(source) {
        "a line continuation that no space comes before"
    } else if source.contains(['~', '=', '<']) && ZSH.is_match(source) {
        "text that zsh would expand"
    } else if has_quote_after_brace(source) {
        "a quote after an opening brace"
    } else {
        return Ok(());
    };
    Err(Opaque::Syntax(cause))
}

fn is_unusual(character: char) -> bool {
    (character.is_control() || character.is_whitespace()) && !" \t\n".contains(character)
}

/// Whether the text ends in a backslash that is not itself escaped.
pub fn ends_in_an_escape(text: &str) -> bool {
    let backslashes = text.len() - text.trim_end_matches('\\').len();
    backslashes % 2 == 1
}

fn continues_a_word(source: &str) -> bool {
    source
        .split_inclusive('\n')
        .filter_map(|line| line.strip_suffix('\n'))
        .any(|line| ends_in_an_escape(line) && !line.ends_with(" \\") && !line.ends_with("\t\\"))
}

/// Whether a quote follows a `{` that stands outside quotes, with no `}` between them. The scan
/// knows nothing of here-documents, so JSON in one counts, unless an apostrophe comes before it.
fn has_quote_after_brace(source: &str) -> bool {
    let mut scan = Scan::default();
    let mut in_brace = false;
    for character in source.chars() {
        match character {
            '\'' | '"' if in_brace => return true,
            '{' if scan.quote.is_none() && !scan.in_backticks => in_brace = true,
            '}' => in_brace = false,
            _ => {}
        }
        scan.take(character);
    }
    false
}

/// The state of a scan of the raw text.
#[derive(Default)]
struct Scan {
    quote: Option<char>,
    in_backticks: bool,
    in_comment: bool,
    in_word: bool,
    is_escaped: bool,
}

impl Scan {
    fn take(&mut self, character: char) {
        let in_single_quotes = self.quote == Some('\'');
        match character {
            '\n' => self.in_comment = false,
            _ if self.is_escaped || self.in_comment => {}
            '`' if !in_single_quotes => self.in_backticks = !self.in_backticks,
            _ if self.in_backticks => {}
            '#' if self.quote.is_none() && !self.in_word => self.in_comment = true,
            '\'' | '"' if self.quote.is_none() => self.quote = Some(character),
            _ if self.quote == Some(character) => self.quote = None,
            _ => {}
        }
        self.is_escaped = character == '\\' && !self.is_escaped && !in_single_quotes;
        self.in_word = !character.is_whitespace();
    }
}
