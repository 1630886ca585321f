//! The shape of a parsed command: statements, simple commands and redirects.

use super::word::Word;

/// Statements in the order written. Lists and pipelines are flat: each statement says how it joins the last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    pub statements: Vec<Statement>,
}

/// A command, with the operators around it.
#[derive(Clone, Debug, PartialEq)]
pub struct Statement {
    pub join: Join,
    /// It ends in `&`.
    pub background: bool,
    /// It ends in `;`.
    pub semicolon: bool,
    pub form: Form,
}

/// The operator between a statement and the one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Join {
    /// First, or after `;`, `&` or a line break.
    #[default]
    Sequence,
    And,
    Or,
    Pipe,
}

/// Whether a statement is a simple command or a compound one.
#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Simple(Command),
    Compound(Compound),
}

/// A simple command. `export`, `unset` and `[ … ]` are among them, and so is a lone assignment or redirect.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Command {
    pub assignments: Vec<Assignment>,
    pub words: Vec<Word>,
    /// Some of its words follow a redirect.
    pub words_after_redirect: bool,
    /// A redirect comes before its name.
    pub leading_redirect: bool,
    pub redirects: Vec<Redirect>,
}

/// A `NAME=value` in a simple command.
#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    pub name: String,
    pub value: Word,
}

/// A redirection, such as `2>log`.
#[derive(Clone, Debug, PartialEq)]
pub struct Redirect {
    pub descriptor: Option<String>,
    /// Such as `>`, `>>`, `&>`, `>&`, `<`, `<<` or `<<<`.
    pub operator: String,
    /// For a here-document, its body: single-quoted when the delimiter is quoted.
    pub target: Word,
}

/// A command that contains others, such as a loop or a subshell.
#[derive(Clone, Debug, PartialEq)]
pub struct Compound {
    pub construct: Construct,
    /// What a `for` runs over, or the subject and the patterns of a `case`.
    pub words: Vec<Word>,
    /// Conditions and branches alike, in the order written.
    pub body: Script,
    pub redirects: Vec<Redirect>,
}

/// The kind of a compound command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Construct {
    Subshell,
    Group,
    If,
    /// `until` too.
    While,
    For {
        variable: String,
    },
    /// `(( … ))`, alone or at the head of a `for`.
    Arithmetic,
    Case,
    Function,
}

impl Script {
    /// Every statement at any depth, those inside substitutions included. Outer ones come first.
    pub fn walk(&self) -> Vec<&Statement> {
        let mut all = Vec::new();
        for statement in &self.statements {
            all.push(statement);
            all.extend(
                statement
                    .words()
                    .flat_map(Word::scripts)
                    .flat_map(Script::walk),
            );
            if let Form::Compound(compound) = &statement.form {
                all.extend(compound.body.walk());
            }
        }
        all
    }

    /// Every simple command at any depth.
    pub fn commands(&self) -> Vec<&Command> {
        self.walk()
            .into_iter()
            .filter_map(Statement::command)
            .collect()
    }
}

impl Statement {
    pub fn command(&self) -> Option<&Command> {
        match &self.form {
            Form::Simple(command) => Some(command),
            Form::Compound(_) => None,
        }
    }

    pub fn redirects(&self) -> &[Redirect] {
        match &self.form {
            Form::Simple(Command { redirects, .. })
            | Form::Compound(Compound { redirects, .. }) => redirects,
        }
    }

    /// Its own words, assigned values and redirect targets.
    pub fn words(&self) -> impl Iterator<Item = &Word> {
        let (assignments, words) = match &self.form {
            Form::Simple(command) => (&command.assignments[..], &command.words),
            Form::Compound(compound) => (&[][..], &compound.words),
        };
        let values = assignments.iter().map(|assignment| &assignment.value);
        values
            .chain(words)
            .chain(self.redirects().iter().map(|redirect| &redirect.target))
    }
}

impl Command {
    /// Its assignments and words as written, one space apart, without redirects.
    pub fn text(&self) -> String {
        let assignments = self
            .assignments
            .iter()
            .map(|set| format!("{}={}", set.name, set.value.raw));
        assignments
            .chain(self.words.iter().map(|word| word.raw.clone()))
            .collect::<Vec<_>>()
            .join(" ")
    }
}

impl Redirect {
    /// Whether it only copies or closes a descriptor, as `2>&1` does.
    pub fn duplicates(&self) -> bool {
        self.operator.contains(">&") && self.names_descriptor() || self.operator.starts_with("<&")
    }

    /// Whether it opens its target for writing.
    pub fn writes(&self) -> bool {
        self.operator.contains('>') && !self.duplicates()
    }

    pub fn is_heredoc(&self) -> bool {
        matches!(self.operator.as_str(), "<<" | "<<-")
    }

    fn names_descriptor(&self) -> bool {
        self.target
            .raw
            .bytes()
            .all(|byte| byte.is_ascii_digit() || byte == b'-')
    }
}
