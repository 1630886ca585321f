//! The paths that a command seems to name, as Copilot CLI guesses them from its words.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;

use hookrig_core::engine::host::FileKind;
use hookrig_core::engine::path::normalize;
use hookrig_core::engine::state::SessionState;
use hookrig_core::syntax::shell::{Command, Construct, Form, Join, Script, Statement, Word};
use hookrig_core::text::{is_listed, names};

/// The first operand of these is a pattern or a script, unless a flag gives one.
const PATTERN_FIRST: &str = "grep egrep fgrep rg sed awk";
const FIND_PATTERN_FLAGS: &str = "-name -iname -path -ipath -regex -iregex -wholename";

/// A path that a command seems to name.
#[derive(Debug)]
pub enum CommandPath {
    Known(PathBuf),
    /// A relative path after a `cd` to a directory that does not exist.
    BelowMissing {
        directory: PathBuf,
        /// False when an earlier command, which the mock did not run, may have made the directory.
        is_certain: bool,
    },
}

struct Finder<'a> {
    state: &'a SessionState<'a>,
    makes_directories: bool,
    found: Vec<CommandPath>,
}

/// Lists the paths that a script seems to name.
pub fn named_in(script: &Script, state: &SessionState) -> Vec<CommandPath> {
    let is_mkdir = |command: &&Command| {
        command
            .words
            .first()
            .is_some_and(|name| name.raw == "mkdir")
    };
    let mut finder = Finder {
        state,
        makes_directories: script.commands().iter().any(is_mkdir),
        found: Vec::new(),
    };
    finder.script(script, &mut state.cwd.to_owned());
    finder.found
}

/// Finds a redirect to `/dev/null` that a `)` follows. Observed: the CLI looks for a redirect's
/// target in the command's text, and reads on past a `)`. That changes the answer only for
/// `/dev/null`, the one outside path that it allows.
pub fn null_with_a_bracket(script: &Script, source: &str) -> Option<CommandPath> {
    // The quoted forms come first, so that their contents are skipped.
    static TARGET: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r#"'[^']*'|"(?:\\.|[^"\\])*"|\\.|[<>]\s*(/dev/null\))"#;
        Regex::new(pattern).expect("the pattern is sound")
    });
    let statements = script.walk();
    let mut redirects = statements
        .iter()
        .flat_map(|statement| statement.redirects());
    redirects.find(|redirect| redirect.target.raw == "/dev/null")?;
    let target = TARGET
        .captures_iter(source)
        .find_map(|found| found.get(1))?;
    Some(CommandPath::Known(target.as_str().into()))
}

impl Finder<'_> {
    fn script(&mut self, script: &Script, cwd: &mut PathBuf) {
        let mut before_last = cwd.clone();
        for statement in &script.statements {
            // What follows `||` runs only if a `cd` before it has failed.
            if statement.join == Join::Or {
                cwd.clone_from(&before_last);
            }
            before_last.clone_from(cwd);
            self.statement(statement, cwd);
        }
    }

    fn statement(&mut self, statement: &Statement, cwd: &mut PathBuf) {
        for inner in statement.words().flat_map(Word::scripts) {
            self.script(inner, &mut cwd.clone());
        }
        for redirect in statement.redirects() {
            if !redirect.operator.starts_with("<<") && !redirect.duplicates() {
                let target = redirect.target.text();
                if target.starts_with('/') || self.looks_like_path(&target) {
                    self.add(&target, cwd);
                }
            }
        }
        match &statement.form {
            Form::Simple(command) => {
                for word in candidates(command) {
                    self.consider(&word, cwd);
                }
                self.follow_cd(command, cwd);
            }
            Form::Compound(compound) => {
                for word in &compound.words {
                    self.consider(&word.text(), cwd);
                }
                if compound.construct == Construct::Subshell {
                    self.script(&compound.body, &mut cwd.clone());
                } else {
                    self.script(&compound.body, cwd);
                }
            }
        }
    }

    fn consider(&mut self, word: &str, cwd: &Path) {
        if self.looks_like_path(word) {
            self.add(word, cwd);
        }
    }

    fn looks_like_path(&self, word: &str) -> bool {
        if word.starts_with('-') || word.starts_with("$(") {
            return false;
        }
        if word.contains('.') {
            return true;
        }
        // One name after a slash may be a chat command, such as `/review`.
        if word.starts_with('/') && !word.trim_start_matches('/').contains('/') {
            return self.state.disk.kind(Path::new(word)).is_some();
        }
        let is_name = word.len() >= 3
            && word
                .chars()
                .all(|c| c.is_alphanumeric() || "-_".contains(c));
        is_name || word.contains(['/', '$'])
    }

    fn add(&mut self, word: &str, cwd: &Path) {
        let path = PathBuf::from(self.with_variables(word));
        let is_missing =
            self.state.is_scratch(cwd) && self.state.disk.kind(cwd) != Some(FileKind::Directory);
        self.found
            .push(CommandPath::Known(normalize(&cwd.join(&path))));
        if path.is_relative() && is_missing {
            self.found.push(CommandPath::BelowMissing {
                directory: cwd.into(),
                is_certain: self.makes_directories || self.state.commands_run.is_empty(),
            });
        }
    }

    /// Expands the variables in a word. Observed: the session's variables are expanded regardless
    /// of quotes, and `~` is not.
    fn with_variables(&self, word: &str) -> String {
        let mut text = word.to_owned();
        for (name, value) in &self.state.layout.env {
            text = text.replace(&format!("${{{name}}}"), value);
            if names(&text, &format!("${name}")) {
                text = text.replace(&format!("${name}"), value);
            }
        }
        text
    }

    fn follow_cd(&self, command: &Command, cwd: &mut PathBuf) {
        let [name, arguments @ ..] = command.words.as_slice() else {
            return;
        };
        if name.raw != "cd" {
            return;
        }
        let Some(target) = arguments.first().map_or(Some("~".into()), Word::literal) else {
            return;
        };
        *cwd = match target.strip_prefix('~') {
            Some(rest) => self.state.layout.home.join(rest.trim_start_matches('/')),
            None if target.starts_with('-') => return,
            None => normalize(&cwd.join(target)),
        };
    }
}

/// The words of a command that may be paths.
fn candidates(command: &Command) -> Vec<String> {
    let mut words = command.words.iter().map(Word::text);
    let Some(name) = words.next() else {
        return Vec::new();
    };
    let arguments: Vec<_> = words.collect();
    let mut candidates = match name.as_str() {
        "echo" => Vec::new(),
        "gh" if arguments.first().is_some_and(|first| first == "api") => Vec::new(),
        "find" => without_find_patterns(&arguments),
        _ if is_listed(PATTERN_FIRST, &name) => without_pattern(&arguments),
        _ => arguments,
    };
    if name.contains('/') {
        candidates.push(name);
    }
    candidates
}

fn without_find_patterns(arguments: &[String]) -> Vec<String> {
    let mut kept = Vec::new();
    let mut rest = arguments.iter();
    while let Some(argument) = rest.next() {
        if is_listed(FIND_PATTERN_FLAGS, argument) {
            rest.next();
        } else {
            kept.push(argument.clone());
        }
    }
    kept
}

/// The arguments without the pattern or script. The value of any flag but `-e` and `-f` is taken
/// for an operand, so `grep -A 3 /x/y` names a path.
fn without_pattern(arguments: &[String]) -> Vec<String> {
    let mut kept = Vec::new();
    let mut has_pattern = false;
    let mut rest = arguments.iter();
    while let Some(argument) = rest.next() {
        if let Some(file) = argument.strip_prefix("--file=") {
            kept.push(file.into());
        } else if argument == "-f" {
            kept.extend(rest.next().cloned());
        } else if argument == "-e" {
            rest.next();
        } else if argument.starts_with('-') {
            continue;
        } else if has_pattern {
            kept.push(argument.clone());
        }
        has_pattern = true;
    }
    kept
}
