//! The script that a handler's command runs.

use std::path::{Path, PathBuf};

use hookrig_core::engine::path::normalize;
use hookrig_core::settings::{CommandHandler, Handler, HandlerKind};
use hookrig_core::syntax::shell::{self, Join, Piece, Word};
use hookrig_core::text::is_listed;
use hookrig_runtimes::Conventions;

/// Each with its exit code for a script that is not there. Where `sh` is bash, its code is 127.
const INTERPRETERS: [(&str, i32); 14] = [
    ("python", 2),
    ("python3", 2),
    ("uv", 2),
    ("dash", 2),
    ("sh", 2),
    ("perl", 2),
    ("bash", 127),
    ("zsh", 127),
    ("node", 1),
    ("bun", 1),
    ("deno", 1),
    ("ruby", 1),
    ("tsx", 1),
    ("php", 1),
];

/// Words that run the rest of the command as it stands.
const LAUNCHERS: &str = "exec env /usr/bin/env npx bunx";

/// Words that can stand between an interpreter and its script, and take no value.
const BEFORE_THE_SCRIPT: &str = "run -u -B -I -S -e --script --quiet -q --no-project \
    --no-warnings --experimental-strip-types -A --allow-all";

/// The script that a command starts, and how it is started.
#[derive(Debug)]
pub struct SourceScript {
    /// As the command names it, without quotes.
    pub written: String,
    /// The same with its quotes.
    pub raw: String,
    pub path: PathBuf,
    /// Its path counts from wherever the handler starts.
    pub is_relative: bool,
    /// The program that is given the script, and its exit code when that is missing.
    pub interpreter: Option<(&'static str, i32)>,
    /// The command goes on if the script fails, so the script's exit code is not the handler's.
    pub is_covered: bool,
}

/// One word of a command.
struct Argument {
    written: String,
    raw: String,
    /// None where it depends on more than the directory variables.
    value: Option<String>,
}

/// The directory variables of one handler.
struct Directories<'a> {
    handler: &'a Handler,
    project: &'a Path,
    conventions: &'a Conventions,
}

/// The handler's command, if a POSIX shell reads it and it parses.
pub fn parsed(handler: &Handler) -> Option<shell::Script> {
    let HandlerKind::Command(command) = &handler.kind else {
        return None;
    };
    if command.args.is_some() || command.shell.as_deref() == Some("powershell") {
        return None;
    }
    shell::parse(&command.command).ok()
}

/// None unless the command surely runs a script, and the script's place is certain.
pub fn find(handler: &Handler, project: &Path, conventions: &Conventions) -> Option<SourceScript> {
    let directories = Directories {
        handler,
        project,
        conventions,
    };
    match directories.exec_arguments() {
        Some(arguments) => script_among(&arguments, &directories.start()),
        None => first_script(&parsed(handler)?, &directories),
    }
}

/// Looks past a leading `cd` and along a pipeline. Any later command may not run at all.
fn first_script(parsed: &shell::Script, directories: &Directories) -> Option<SourceScript> {
    let mut moved_to = None;
    for (index, statement) in parsed.statements.iter().enumerate() {
        let words = &statement.command()?.words;
        let arguments: Vec<_> = words
            .iter()
            .map(|word| directories.argument(word))
            .collect();
        let later = &parsed.statements[index + 1..];
        if let Some(script) = script_among(
            &arguments,
            moved_to.as_deref().unwrap_or(&directories.start()),
        ) {
            return Some(SourceScript {
                is_relative: script.is_relative && moved_to.is_none(),
                is_covered: later.iter().any(|next| next.join != Join::And),
                ..script
            });
        }
        match (&arguments[..], later.first()?.join) {
            ([cd, directory], Join::And | Join::Sequence) if cd.written == "cd" => {
                let directory = directory
                    .value
                    .as_ref()
                    .filter(|path| path.starts_with('/'))?;
                moved_to = Some(PathBuf::from(directory));
            }
            (_, Join::Pipe) => {}
            _ => return None,
        }
    }
    None
}

fn script_among(arguments: &[Argument], directory: &Path) -> Option<SourceScript> {
    let mut rest = arguments
        .iter()
        .skip_while(|word| is_listed(LAUNCHERS, &word.written));
    let program = rest.next()?;
    let interpreter = interpreter(&program.written);
    let script = match interpreter {
        Some((name, _)) => rest.find(|word| !precedes_the_script(name, &word.written))?,
        None => program,
    };
    let path = script.value.as_ref()?;
    let looks_like_a_file = path.contains('/') || (interpreter.is_some() && path.contains('.'));
    // An option, a home, a package of `npx`, an assignment of `env`, a URL, or an unexpanded variable.
    let is_something_else = script.written.starts_with(['-', '~', '@'])
        || script.written.contains("://")
        || script.written.split('/').next()?.contains(['=', '%'])
        || path.contains('$');
    if !looks_like_a_file || is_something_else {
        return None;
    }
    Some(SourceScript {
        written: script.written.clone(),
        raw: script.raw.clone(),
        is_relative: !path.starts_with('/'),
        path: normalize(&directory.join(path)),
        interpreter,
        is_covered: false,
    })
}

pub fn interpreter(program: &str) -> Option<(&'static str, i32)> {
    let program = program.rsplit('/').next()?;
    INTERPRETERS.into_iter().find(|(name, _)| *name == program)
}

fn precedes_the_script(interpreter: &str, word: &str) -> bool {
    // Only to a shell is `-e` an option by itself. To the others, code follows it.
    is_listed(BEFORE_THE_SCRIPT, word) && (word != "-e" || interpreter.ends_with("sh"))
}

impl Directories<'_> {
    /// Where the handler starts.
    fn start(&self) -> PathBuf {
        match &self.handler.kind {
            HandlerKind::Command(CommandHandler { cwd: Some(cwd), .. }) => self.project.join(cwd),
            _ => self.project.into(),
        }
    }

    fn value(&self, name: &str) -> Option<String> {
        if let Some(value) = self.handler.env.get(name) {
            return Some(value.clone());
        }
        if self.conventions.project_variables.contains(&name) {
            return Some(self.project.to_string_lossy().into());
        }
        None
    }

    /// The words of a command in exec form, where the runtime fills in `${NAME}`.
    fn exec_arguments(&self) -> Option<Vec<Argument>> {
        let HandlerKind::Command(command) = &self.handler.kind else {
            return None;
        };
        let words = std::iter::once(&command.command).chain(command.args.as_ref()?);
        let arguments = words.map(|word| Argument {
            written: word.clone(),
            raw: word.clone(),
            value: self.filled(word),
        });
        Some(arguments.collect())
    }

    fn filled(&self, word: &str) -> Option<String> {
        let Some(after_brace) = word.strip_prefix("${") else {
            return Some(word.into());
        };
        let (name, rest) = after_brace.split_once('}')?;
        Some(self.value(name)? + rest)
    }

    fn argument(&self, word: &Word) -> Argument {
        Argument {
            written: word.text(),
            raw: word.raw.clone(),
            value: self.expanded(word),
        }
    }

    fn expanded(&self, word: &Word) -> Option<String> {
        if word.has_glob() {
            return None;
        }
        let mut value = String::new();
        for part in &word.parts {
            match part.piece {
                Piece::Literal => value += &part.text,
                _ => value += &self.value(variable(part)?)?,
            }
        }
        Some(value)
    }
}

/// The name in `$NAME`, `${NAME}` or `${NAME:-default}`.
pub fn variable(part: &shell::Part) -> Option<&str> {
    if !matches!(part.piece, Piece::Variable(_) | Piece::Parameter(_)) {
        return None;
    }
    let inside = part.text.trim_start_matches(['$', '{']);
    inside.trim_end_matches('}').split(":-").next()
}
