//! The commands of a script that Claude Code can analyse, or the reason that it cannot
//! (bash.opaque).

mod variables;
mod word;

pub use word::UNKNOWN;

use self::variables::{KnownValue, ShellVariables};
use super::opaque::{self, Opaque};
use super::parse::ParsedCommand;
use super::wrappers;
use hookrig_core::engine::state::SessionState;
use hookrig_core::syntax::shell::{
    Assignment, Command, Compound, Construct, Form, Join, Quoting, Redirect, Script, Statement,
};
use hookrig_core::text::is_listed;

/// Builtins whose arguments are assignments.
const DECLARATIONS: &str = "export declare typeset local readonly";

/// One simple command of a plain script.
#[derive(Clone, Debug)]
pub struct PlainCommand<'a> {
    pub command: &'a Command,
    /// The words without their quotes, and with what is known of their variables. Never empty.
    pub argv: Vec<String>,
}

impl PlainCommand<'_> {
    /// `argv` from the program that does the work, past `env` and the transparent wrappers.
    pub fn inner(&self) -> &[String] {
        &self.argv[wrappers::with_env(&self.argv)..]
    }

    /// Whether the command is `export` or a similar builtin.
    pub fn declares(&self) -> bool {
        is_listed(DECLARATIONS, &self.argv[0])
    }
}

/// A script that Claude Code can analyse: its commands, and the syntax that it uses.
#[derive(Debug, Default)]
pub struct PlainScript<'a> {
    /// The commands at any depth, in the order in which they would start.
    pub commands: Vec<PlainCommand<'a>>,
    pub redirects: Vec<&'a Redirect>,
    /// Whether it has an `if`, a loop, a subshell or a substitution.
    pub nested: bool,
    pub subshell: bool,
    pub background: bool,
    pub piped: bool,
    /// Whether one of its pipes is not at the top level.
    pub nested_pipe: bool,
    pub sets_a_variable: bool,
    /// Whether a word has its value only if an earlier part of the script succeeds.
    pub resolved: bool,
    /// How many statements only assign.
    pub assignments: usize,
}

/// Collects the commands of a script, or fails with the reason that it is opaque.
pub fn analyze<'a>(
    source: &str,
    parsed: &'a ParsedCommand,
    state: &SessionState,
) -> Result<PlainScript<'a>, Opaque> {
    opaque::check_text(source)?;
    let script = match (&parsed.script, parsed.error) {
        (Some(script), None) => script,
        (_, error) => return Err(error.unwrap_or(Opaque::Unparsed("no parse"))),
    };
    let mut walker = Walker {
        source,
        plain: PlainScript::default(),
        variables: ShellVariables::new(&state.layout.home),
    };
    walker.script(script, None)?;
    Ok(walker.plain)
}

/// Goes through a script in order, and collects its commands.
struct Walker<'a, 's> {
    source: &'s str,
    plain: PlainScript<'a>,
    variables: ShellVariables,
}

impl<'a> Walker<'a, '_> {
    /// Walks a list of statements. `within` is the construct whose body it is.
    fn script(&mut self, script: &'a Script, within: Option<&Construct>) -> Result<(), Opaque> {
        let mut list_start = self.variables.mark();
        for (position, statement) in script.statements.iter().enumerate() {
            let next_join = script.statements.get(position + 1).map(|next| next.join);
            check_heredoc(statement, next_join)?;
            match statement.join {
                Join::Sequence => list_start = self.variables.mark(),
                // What follows `||` runs when something before it has failed.
                Join::Or => self
                    .variables
                    .lower_since(list_start, &KnownValue::AtRunTime),
                Join::Pipe => {
                    self.plain.piped = true;
                    self.plain.nested_pipe |= within.is_some();
                }
                Join::And => {}
            }
            let before = self.variables.mark();
            self.statement(statement)?;
            let may_not_last = matches!(statement.join, Join::Or | Join::Pipe)
                || next_join == Some(Join::Pipe)
                || statement.background
                || within == Some(&Construct::If);
            if may_not_last {
                self.variables.lower_since(before, &KnownValue::Nothing);
            }
        }
        Ok(())
    }

    /// Walks the body of a construct, whose assignments are forgotten at its end.
    fn body(&mut self, script: &'a Script, within: &Construct) -> Result<(), Opaque> {
        let has_separator = script
            .statements
            .iter()
            .any(|statement| statement.semicolon || statement.background);
        // Observed: a line break or `&&` is followed in there, but `;` and `&` are not.
        if *within == Construct::Subshell && has_separator {
            return Err(Opaque::Syntax("a `;` or a `&` inside parentheses"));
        }
        self.plain.nested = true;
        let before = self.variables.mark();
        self.script(script, Some(within))?;
        self.variables.lower_since(before, &KnownValue::Nothing);
        Ok(())
    }

    fn substitution(&mut self, script: &'a Script) -> Result<(), Opaque> {
        // Observed: `"a $( (ls) )"` is allowed, though `(ls)` is not.
        let had_subshell = self.plain.subshell;
        self.body(script, &Construct::Subshell)?;
        self.plain.subshell = had_subshell;
        Ok(())
    }

    fn statement(&mut self, statement: &'a Statement) -> Result<(), Opaque> {
        self.plain.background |= statement.background;
        for redirect in statement.redirects() {
            self.redirect(redirect)?;
        }
        match &statement.form {
            Form::Simple(command) => self.command(command),
            Form::Compound(compound) => self.compound(compound),
        }
    }

    fn redirect(&mut self, redirect: &'a Redirect) -> Result<(), Opaque> {
        let target = &redirect.target;
        if redirect.is_heredoc() {
            if target.parts.iter().any(|p| p.quoting != Quoting::Single) {
                return Err(Opaque::Syntax("a here-document that expands"));
            }
        } else if redirect.operator.ends_with("&-") {
            return Err(Opaque::Syntax("a redirect that closes a descriptor"));
        } else if self.source.contains(&format!("{} #", target.raw)) {
            return Err(Opaque::Syntax("a comment after a redirect"));
        } else if redirect.operator == "<<<" {
            self.word(target)?;
        } else {
            self.file_name(target)?;
        }
        self.plain.redirects.push(redirect);
        Ok(())
    }

    fn compound(&mut self, compound: &'a Compound) -> Result<(), Opaque> {
        if !compound.redirects.is_empty() {
            return Err(Opaque::Syntax("a redirect of a loop, an `if` or a group"));
        }
        match &compound.construct {
            Construct::If => {}
            Construct::While => self.note_what_is_read(&compound.body),
            Construct::For { variable } => {
                for word in &compound.words {
                    self.value(word)?;
                }
                self.plain.sets_a_variable = true;
                self.variables.assign(variable, KnownValue::Nothing)?;
            }
            Construct::Subshell if self.closes_two_at_once(compound) => {
                return Err(Opaque::Unparsed("two subshells that end in `))`"));
            }
            Construct::Subshell => self.plain.subshell = true,
            Construct::Group => return Err(Opaque::Syntax("a group in braces")),
            Construct::Arithmetic | Construct::Case | Construct::Function => {
                return Err(Opaque::Syntax("a function, a case or arithmetic"));
            }
        }
        self.body(&compound.body, &compound.construct)
    }

    /// Whether two subshells end in `))`. Observed: `( (a) )` is read, but `(a && (b))` is not.
    fn closes_two_at_once(&self, subshell: &Compound) -> bool {
        let last = subshell.body.statements.last().map(|last| &last.form);
        matches!(last, Some(Form::Compound(inner)) if inner.construct == Construct::Subshell)
            && self.source.contains("))")
    }

    /// Marks the variables of `while read NAME` as set. A `read` anywhere else is not followed.
    fn note_what_is_read(&mut self, body: &Script) {
        let condition = body.statements.first().and_then(Statement::command);
        if let Some([program, names @ ..]) = condition.map(|command| &command.words[..])
            && program.raw == "read"
        {
            for name in names {
                self.variables.set(&name.raw, KnownValue::AtRunTime);
            }
        }
    }

    fn command(&mut self, command: &'a Command) -> Result<(), Opaque> {
        if command.words_after_redirect {
            return Err(Opaque::Syntax("arguments after a redirect"));
        }
        if command.words.is_empty() {
            return self.lone_assignments(&command.assignments);
        }
        // These assignments apply to this command alone.
        for assignment in &command.assignments {
            self.value(&assignment.value)?;
        }
        let simple = PlainCommand {
            command,
            argv: self.arguments(command)?,
        };
        if simple.declares() {
            self.declaration(&simple.argv[1..])?;
        } else if simple.argv[0] == "unset" {
            for name in &simple.argv[1..] {
                self.variables.assign(name, KnownValue::Nothing)?;
            }
        }
        self.plain.commands.push(simple);
        Ok(())
    }

    fn lone_assignments(&mut self, assignments: &'a [Assignment]) -> Result<(), Opaque> {
        let assignment = match assignments {
            [] => return Ok(()),
            [assignment] => assignment,
            _ => return Err(Opaque::Syntax("several assignments in one statement")),
        };
        let value = self.value(&assignment.value)?;
        if value.contains('~') {
            return Err(Opaque::Syntax("a `~` in the value of a variable"));
        }
        self.plain.assignments += 1;
        self.plain.sets_a_variable = true;
        let known = self.known(&assignment.name, value);
        self.variables.assign(&assignment.name, known)
    }

    fn declaration(&mut self, arguments: &[String]) -> Result<(), Opaque> {
        for argument in arguments {
            if argument.starts_with('-') && argument.contains(['a', 'A', 'i', 'n']) {
                return Err(Opaque::Syntax("a variable that is not a plain string"));
            }
            if let Some((name, value)) = argument.split_once('=') {
                let known = self.known(name, value.into());
                self.variables.set(name, known);
            }
        }
        Ok(())
    }

    /// What is known of an assigned value. It is trusted only if it is the variable's first, and no
    /// command has run before it.
    fn known(&self, name: &str, value: String) -> KnownValue {
        let is_first = self.plain.commands.is_empty() && !self.variables.is_set(name);
        if is_first && !value.contains(UNKNOWN) {
            KnownValue::Value(value)
        } else {
            KnownValue::AtRunTime
        }
    }
}

/// Fails if anything follows a here-document on its line, or if it comes after both a redirect and
/// an operator.
fn check_heredoc(statement: &Statement, next_join: Option<Join>) -> Result<(), Opaque> {
    let redirects = statement.redirects();
    let Some(position) = redirects.iter().position(Redirect::is_heredoc) else {
        return Ok(());
    };
    let line_goes_on = next_join.is_some_and(|join| join != Join::Sequence);
    if line_goes_on || position + 1 < redirects.len() {
        return Err(Opaque::Syntax("more after a here-document"));
    }
    // Observed: `cat > a <<'EOF'` is read, and `cd b && cat > a <<'EOF'` is not.
    if position > 0 && statement.join != Join::Sequence {
        return Err(Opaque::Unparsed(
            "a redirect and a here-document at the end of a list",
        ));
    }
    Ok(())
}
