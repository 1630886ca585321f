//! A rule's pattern, `KIND` or `KIND(ARGUMENT)`, and what it covers.

use std::path::Path;

use ignore::gitignore::GitignoreBuilder;
use url::Url;

use crate::copilot::shell::Program;

/// A parsed rule, such as `shell(git push)`.
#[derive(Clone, Copy, Debug)]
pub struct RulePattern<'a> {
    /// `shell`, `read`, `write`, `url`, or else the name of an MCP server.
    pub kind: &'a str,
    pub argument: Option<&'a str>,
}

impl<'a> RulePattern<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let (kind, argument) = match text.split_once('(') {
            Some((kind, rest)) => (kind, Some(rest.strip_suffix(')')?)),
            None => (text, None),
        };
        if kind.is_empty() || kind.contains([' ', ')']) || argument == Some("") {
            return None;
        }
        Some(Self { kind, argument })
    }

    /// Whether the rule covers everything of this kind.
    pub fn is_all(self, kind: &str) -> bool {
        self.kind == kind && self.argument.is_none()
    }

    fn covers(self, kind: &str, fits: impl FnOnce(&str) -> bool) -> bool {
        self.kind == kind && self.argument.is_none_or(fits)
    }

    pub fn covers_mcp(self, server: &str, tool: &str) -> bool {
        self.covers(server, |name| name == tool)
    }

    /// Whether an allow rule matches a program. It sees the name and the subcommand, and none of
    /// the arguments.
    pub fn allows_program(self, program: &Program) -> bool {
        self.covers("shell", |words| {
            matches_words(words, program.name_to_allow())
        })
    }

    /// Whether a deny rule matches a program. It also sees the whole simple command, as written in
    /// `source`.
    pub fn denies_program(self, program: &Program, source: &str) -> bool {
        self.covers("shell", |words| {
            // The program's text has single spaces, which the source need not have.
            let is_written_so = source.contains(words.trim_end_matches(":*"));
            matches_words(words, &program.name)
                || (is_written_so && matches_words(words, &program.text))
        })
    }

    /// Whether the rule's glob matches a path. A relative glob is matched against the end of the
    /// path, and does not cover the contents of a directory.
    pub fn covers_path(self, kind: &str, path: &Path) -> bool {
        self.covers(kind, |glob| {
            let line = if glob.starts_with('/') {
                glob.to_owned()
            } else {
                format!("**/{}", glob.trim_start_matches("./"))
            };
            let mut builder = GitignoreBuilder::new("/");
            let built = builder
                .add_line(None, &line)
                .and_then(|globs| globs.build());
            built.is_ok_and(|globs| globs.matched(path, false).is_ignore())
        })
    }

    pub fn covers_url(self, url: &str) -> bool {
        self.covers("url", |pattern| url_fits(pattern, url).unwrap_or(false))
    }
}

/// Whether `words` is the whole text or, if it ends in `:*`, the text's first words.
fn matches_words(words: &str, text: &str) -> bool {
    let Some(prefix) = words.strip_suffix(":*") else {
        return words == text;
    };
    let rest = text.strip_prefix(prefix);
    !prefix.is_empty() && rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
}

/// Whether a URL matches a pattern. None unless both parse.
fn url_fits(pattern: &str, url: &str) -> Option<bool> {
    let (scheme, rest) = pattern.split_once("://").unwrap_or(("https", pattern));
    let takes_subdomains = rest.starts_with("*.");
    let pattern = Url::parse(&format!("{scheme}://{}", rest.trim_start_matches("*."))).ok()?;
    let url = Url::parse(url).ok()?;

    let host = url.host_str()?;
    let wanted = pattern.host_str()?;
    let host_fits = host == wanted || (takes_subdomains && host.ends_with(&format!(".{wanted}")));
    let path_fits = match pattern.path().strip_suffix('*') {
        Some(start) => url.path().starts_with(start),
        None => pattern.path() == "/" || pattern.path() == url.path(),
    };
    Some(host_fits && path_fits && url.scheme() == pattern.scheme() && url.port() == pattern.port())
}
