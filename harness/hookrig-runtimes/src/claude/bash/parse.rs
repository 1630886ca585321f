//! Parses a command as Claude Code does, which tolerates some kinds of broken syntax
//! (bash.unparsed).

use std::sync::LazyLock;

use regex::Regex;

use super::super::permission::judgement::{ApprovalLevel, Judgement};
use super::opaque::{MAX_LENGTH, Opaque, ends_in_an_escape};
use hookrig_core::spec::clause;
use hookrig_core::syntax::shell::{self, Script};
use hookrig_core::text::is_listed;

/// Keywords that cannot start a command. The grammar takes them for the names of programs.
pub const CLOSING_KEYWORDS: &str = "then else elif fi do done esac }";

/// The keywords that open a block, each with an ending that Claude Code lets a script omit.
const BLOCK_ENDS: [(&str, &str); 4] = [
    ("if", "\nfi"),
    ("if", "\nthen\nfi"),
    ("do", "\ndone"),
    ("while", "\ndo\ndone"),
];

/// The result of parsing a command.
pub struct ParsedCommand {
    /// The script. If there is an error, this is only a best guess, for the deny and ask rules.
    pub script: Option<Script>,
    pub error: Option<Opaque>,
    /// Whether the text ends inside an expansion, so that Claude Code doubts that it has seen every
    /// command.
    ends_inside_expansion: bool,
}

impl ParsedCommand {
    pub fn objection(&self) -> Option<Judgement> {
        if !self.ends_inside_expansion {
            return None;
        }
        Some(Judgement::new(
            ApprovalLevel::AlwaysAsks,
            clause!("bash.unparsed"),
            "an expansion that is never closed always needs approval",
        ))
    }
}

pub fn parse(source: &str) -> ParsedCommand {
    let Some(script) = shell::parse(source).ok().or_else(|| completed(source)) else {
        return ParsedCommand {
            script: shell::parse(&format!("{source}\"")).ok(),
            error: Some(Opaque::Unparsed("syntax that does not parse")),
            // Quotes mean nothing in a here-document, so the scan would go wrong there.
            ends_inside_expansion: !source.contains("<<") && leaves_expansion_open(source),
        };
    };
    let heredoc = first_heredoc(source);
    // The grammar also takes an indented delimiter for the end.
    let never_ends =
        heredoc.is_some_and(|first| first.in_substitution && first.end == HeredocEnd::Missing);
    let error = if has_stray_keyword(&script) {
        Some(Opaque::Unparsed("a keyword that closes nothing"))
    } else if never_ends || heredoc.is_some_and(|first| first.end == HeredocEnd::Doubtful) {
        Some(Opaque::Unparsed("a here-document whose end is unclear"))
    } else {
        None
    };
    ParsedCommand {
        script: Some(script),
        error,
        ends_inside_expansion: never_ends,
    }
}

/// The script that an unfinished command is taken for.
fn completed(source: &str) -> Option<Script> {
    if source.len() > MAX_LENGTH || ends_in_an_escape(source) {
        return None;
    }
    completions(source)
        .iter()
        .filter_map(|text| shell::parse(text).ok())
        .find(|script| !has_stray_keyword(script))
}

fn completions(source: &str) -> Vec<String> {
    let mut texts = vec![format!("{source}'")];
    let trimmed = source.trim_end();
    let before_pipe = trimmed.strip_suffix("|&").or(trimmed.strip_suffix('|'));
    texts.extend(before_pipe.map(String::from));
    if let Some(heredoc) = first_heredoc(source).filter(|first| first.end == HeredocEnd::Missing) {
        texts.push(format!("{source}\n{}", heredoc.delimiter));
    }
    for (keyword, end) in BLOCK_ENDS {
        if is_listed(source, keyword) {
            texts.push(format!("{source}{end}"));
        }
    }
    texts
}

fn has_stray_keyword(script: &Script) -> bool {
    script
        .commands()
        .iter()
        .filter_map(|command| command.words.first())
        .any(|name| is_listed(CLOSING_KEYWORDS, &name.raw))
}

#[derive(Clone, Copy)]
struct Heredoc<'a> {
    delimiter: &'a str,
    in_substitution: bool,
    end: HeredocEnd,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum HeredocEnd {
    /// A line is just the delimiter.
    Clear,
    /// Before any such line, one starts with the delimiter and has a `)`, as in `EOF)`.
    Doubtful,
    Missing,
}

/// The first here-document with a quoted delimiter.
fn first_heredoc(source: &str) -> Option<Heredoc<'_>> {
    static START: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(\$\(cat *)?<<-? *['"]([A-Za-z0-9_]+)['"](\n|$)"#).expect("a valid pattern")
    });
    if !source.contains("<<") {
        return None;
    }
    let start = START.captures(source)?;
    let delimiter = start.get(2)?.as_str();
    Some(Heredoc {
        delimiter,
        in_substitution: start.get(1).is_some(),
        end: end_of(&source[start.get(0)?.end()..], delimiter),
    })
}

fn end_of(body: &str, delimiter: &str) -> HeredocEnd {
    for line in body.lines() {
        match line.trim_start_matches('\t').strip_prefix(delimiter) {
            Some("") => return HeredocEnd::Clear,
            Some(rest) if rest.contains(')') => return HeredocEnd::Doubtful,
            _ => {}
        }
    }
    HeredocEnd::Missing
}

/// Whether a `$(`, a `${`, a `$[` or a `((` is still open at the end of the text.
fn leaves_expansion_open(source: &str) -> bool {
    // The closing character of each open construct, the innermost last.
    let mut closers = Vec::new();
    let mut characters = source.chars().peekable();
    while let Some(character) = characters.next() {
        let innermost = closers.last().copied();
        match (character, characters.peek()) {
            _ if innermost == Some(character) => drop(closers.pop()),
            _ if innermost == Some('\'') => {}
            ('\\', _) => drop(characters.next()),
            ('$', Some('(')) => closers.push(')'),
            ('$', Some('{')) => closers.push('}'),
            ('$', Some('[')) => closers.push(']'),
            _ if innermost == Some('"') => {}
            ('(', Some('(')) => closers.push(')'),
            ('\'' | '"', _) => closers.push(character),
            _ => {}
        }
    }
    closers.iter().any(|closer| ")}]".contains(*closer))
}
