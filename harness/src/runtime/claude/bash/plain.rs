//! The commands of a script that Claude Code can see through, or the reason that it cannot.

use std::collections::BTreeMap;

use crate::engine::rule::bash::{
    Command, Construct, Form, Join, Part, Piece, Quoting, Redirect, Script, Statement, Word,
};
use crate::engine::state::SessionState;
use crate::text::is_listed;

/// Variables whose value is harmless as a part of a longer string.
const HARMLESS: &str = "HOME PWD OLDPWD USER LOGNAME SHELL PATH HOSTNAME UID EUID PPID RANDOM SECONDS LINENO TMPDIR BASH_VERSION BASHPID SHLVL HISTFILE IFS ? $ ! # 0 -";

/// How the names of variables start that the shell or the loader obeys.
const STEERING: &str = "PATH IFS PS4 CDPATH BASH_ENV LD_ DYLD_";

/// What makes a script opaque, in words for the trace.
pub type Opaque = &'static str;

#[derive(Clone, Debug)]
pub struct Simple<'a> {
    pub command: &'a Command,
    /// Its words without their quotes, and with what is known of their variables.
    pub argv: Vec<String>,
}

#[derive(Debug, Default)]
pub struct Plain<'a> {
    pub commands: Vec<Simple<'a>>,
    pub redirects: Vec<&'a Redirect>,
    /// It has an `if`, a loop or a substitution.
    pub nested: bool,
    pub subshell: bool,
    pub background: bool,
    /// A word has a value that it has only if an earlier part of the script succeeds.
    pub resolved: bool,
    /// How many statements only assign.
    pub assignments: usize,
    variables: BTreeMap<&'a str, Known>,
    home: String,
    cwd: String,
}

/// What is known of a variable.
#[derive(Debug)]
enum Known {
    Value(String),
    /// It holds what a command printed.
    Printed,
    Nothing,
}

pub fn see_through<'a>(
    source: &str,
    script: &'a Script,
    state: &SessionState,
) -> Result<Plain<'a>, Opaque> {
    if source.contains(|c: char| (c.is_control() || c.is_whitespace()) && !" \t\n".contains(c)) {
        return Err("a control character or an unusual space");
    }
    if source.contains("\\ ") || source.contains("\\\t") {
        return Err("an escaped space");
    }
    let mut plain = Plain {
        home: state.layout.home.to_string_lossy().into(),
        ..Plain::default()
    };
    plain.cwd = state.cwd.to_string_lossy().into();
    plain.script(script)?;
    if plain
        .redirects
        .iter()
        .any(|to| !to.is_heredoc() && source.contains(&format!("{} #", to.target.raw)))
    {
        return Err("a comment after a redirect");
    }
    Ok(plain)
}

impl<'a> Plain<'a> {
    pub fn sets_a_variable(&self) -> bool {
        !self.variables.is_empty()
    }

    fn script(&mut self, script: &'a Script) -> Result<(), Opaque> {
        for (position, statement) in script.statements.iter().enumerate() {
            let follows = script
                .statements
                .get(position + 1)
                .is_some_and(|next| next.join != Join::Sequence);
            let heredoc = statement.redirects().iter().position(Redirect::is_heredoc);
            if heredoc.is_some_and(|heredoc| follows || heredoc + 1 < statement.redirects().len()) {
                return Err("more after a here-document");
            }
            self.statement(statement)?;
        }
        Ok(())
    }

    fn statement(&mut self, statement: &'a Statement) -> Result<(), Opaque> {
        self.background |= statement.background;
        for redirect in statement.redirects() {
            if !redirect.is_heredoc() {
                self.word(&redirect.target)?;
            } else if redirect
                .target
                .parts
                .iter()
                .any(|part| part.quoting != Quoting::Single)
            {
                return Err("a here-document that expands");
            }
            self.redirects.push(redirect);
        }
        match &statement.form {
            Form::Simple(command) => self.command(command),
            Form::Compound(compound) => {
                match &compound.construct {
                    Construct::If | Construct::While => {}
                    Construct::For { variable } => {
                        drop(self.variables.insert(variable, Known::Nothing))
                    }
                    Construct::Subshell => self.subshell = true,
                    Construct::Group => return Err("a group in braces"),
                    Construct::Arithmetic | Construct::Case | Construct::Function => {
                        return Err("a function, a case or arithmetic");
                    }
                }
                self.nested = true;
                compound
                    .words
                    .iter()
                    .try_for_each(|word| self.word(word).map(drop))?;
                self.script(&compound.body)
            }
        }
    }

    fn command(&mut self, command: &'a Command) -> Result<(), Opaque> {
        if command.words_after_redirect {
            return Err("arguments after a redirect");
        }
        for assignment in &command.assignments {
            let value = match &assignment.value.parts[..] {
                [
                    Part {
                        piece: Piece::Substitution(inner),
                        ..
                    },
                ] => self.substitution(inner).map(|()| Known::Printed)?,
                _ => Known::Value(self.word(&assignment.value)?),
            };
            if command.words.is_empty() {
                if STEERING
                    .split(' ')
                    .any(|start| assignment.name.starts_with(start))
                {
                    return Err("an assignment that changes how commands are found or run");
                }
                self.assignments += 1;
                self.variables.insert(&assignment.name, value);
            }
        }
        let is_one_line = |word: &Word| {
            word.scripts()
                .filter_map(quoted_heredoc)
                .any(|body| !body.contains('\n'))
        };
        self.resolved |= command
            .words
            .windows(2)
            .any(|pair| is_one_line(&pair[1]) && !pair[0].raw.starts_with('-'));
        let argv = command
            .words
            .iter()
            .map(|word| self.word(word))
            .collect::<Result<_, _>>()?;
        self.commands
            .extend((!command.words.is_empty()).then_some(Simple { command, argv }));
        Ok(())
    }

    fn substitution(&mut self, inner: &'a Script) -> Result<(), Opaque> {
        self.nested = true;
        self.script(inner)
    }

    fn word(&mut self, word: &'a Word) -> Result<String, Opaque> {
        if word.has_braces() {
            return Err("brace expansion");
        }
        if (word.raw.starts_with('=') && word.raw[1..].starts_with(char::is_alphabetic))
            || (word.raw.ends_with('$') && !word.raw.ends_with("\\$"))
        {
            return Err("a word that shells read differently");
        }
        let in_text = word.parts.iter().any(|part| {
            part.quoting == Quoting::Double && part.piece == Piece::Literal && !part.text.is_empty()
        });
        word.parts
            .iter()
            .map(|part| self.part(part, in_text && part.quoting == Quoting::Double))
            .collect()
    }

    fn part(&mut self, part: &'a Part, in_text: bool) -> Result<String, Opaque> {
        match &part.piece {
            _ if part.quoting == Quoting::Dollar => return Err("a $'…' string"),
            Piece::Literal => {}
            Piece::Variable(name) => match self.variables.get(name.as_str()) {
                Some(Known::Printed) if in_text => {}
                Some(Known::Value(value))
                    if part.quoting == Quoting::Double || !value.contains([' ', '*', '?', '[']) =>
                {
                    self.resolved = true;
                    return Ok(value.clone());
                }

                None if name == "HOME" => return Ok(self.home.clone()),
                None if in_text && is_listed(HARMLESS, name) => {}
                None if name == "PWD" => {
                    self.resolved = true;
                    return Ok(self.cwd.clone());
                }
                _ => return Err("a variable whose value is unknown"),
            },
            Piece::Substitution(inner) => {
                match quoted_heredoc(inner).filter(|_| part.quoting == Quoting::Double) {
                    Some(_) if in_text => return Err("a here-document as a part of a word"),
                    Some(body) => {
                        return Ok(if body.contains('\n') {
                            "text".into()
                        } else {
                            body
                        });
                    }
                    None if in_text => self.substitution(inner)?,
                    None => return Err("a command substitution"),
                }
            }
            Piece::Arithmetic(_)
                if !part.text[1..].contains(|c: char| c.is_alphabetic() || "$`_".contains(c)) => {}
            Piece::Arithmetic(_) | Piece::Parameter(_) | Piece::Array(_) => {
                return Err("an expansion");
            }
            Piece::Process(_) => return Err("a process substitution"),
        }
        Ok(part.text.clone())
    }
}

/// The text of `$(cat <<'EOF' … EOF)`, which is how a model writes a commit message.
fn quoted_heredoc(script: &Script) -> Option<String> {
    let [statement] = &script.statements[..] else {
        return None;
    };
    let ([word], [redirect]) = (&statement.command()?.words[..], statement.redirects()) else {
        return None;
    };
    let is_quoted = redirect
        .target
        .parts
        .iter()
        .all(|part| part.quoting == Quoting::Single);
    (word.raw == "cat" && redirect.is_heredoc() && is_quoted)
        .then(|| redirect.target.text().trim_end().into())
}
