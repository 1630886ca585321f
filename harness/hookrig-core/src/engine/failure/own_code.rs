//! A handler's own code: its command, and the scripts that this runs, through any wrappers.
//!
//! A file that the handler only lints or reads is the user's, and is no part of it.

use std::path::{Path, PathBuf};

use crate::engine::host::FileKind;
use crate::engine::path::normalize;
use crate::engine::state::SessionState;
use crate::syntax::shell::{self, Construct, Form, Piece, Script, Unparsed, Word};

/// How many scripts of one handler are read.
const MOST_SCRIPTS: usize = 32;

const SHELLS: [&str; 5] = ["sh", "bash", "dash", "zsh", "ksh"];
/// The other programs that run a script which their arguments name.
const LAUNCHERS: [&str; 14] = [
    ".", "source", "exec", "env", "timeout", "node", "bun", "deno", "tsx", "npx", "uv", "poetry",
    "ruby", "perl",
];
/// After one of these, a launcher's arguments are data: files to check, or inline code.
const DATA_OPTIONS: [&str; 5] = ["-n", "--check", "-m", "-c", "-e"];
const SHELL_EXTENSIONS: [&str; 3] = ["sh", "bash", "zsh"];
const OTHER_EXTENSIONS: [&str; 7] = ["py", "js", "mjs", "cjs", "ts", "rb", "pl"];

/// The code that one handler runs.
pub struct OwnCode<'a> {
    state: &'a SessionState<'a>,
    /// The command, and the text of each script.
    pub text: String,
    /// Whether the command itself is valid shell.
    pub command_parses: bool,
    files: Vec<PathBuf>,
    /// The scripts that it runs and that were not found.
    pub missing: Vec<MissingScript>,
}

/// A script that a handler runs, and that is in none of the directories where it could be.
pub struct MissingScript {
    /// Its file name.
    pub name: String,
    /// Its command redirects stderr, so no complaint about it will be seen.
    pub is_silenced: bool,
}

impl<'a> OwnCode<'a> {
    pub fn of(command: &str, state: &'a SessionState<'a>) -> Self {
        let mut code = Self {
            state,
            text: command.into(),
            command_parses: !matches!(shell::parse(command), Err(Unparsed::Syntax)),
            files: Vec::new(),
            missing: Vec::new(),
        };
        code.follow_shell(command, state.cwd);
        code
    }

    /// The own file that an interpreter means by this path, if it means one.
    pub fn file(&self, path: &str) -> Option<&Path> {
        let named = normalize(&self.state.cwd.join(path));
        let mut files = self.files.iter().map(PathBuf::as_path);
        if self.state.disk.kind(&named).is_some() {
            return files.find(|file| *file == named);
        }
        // A wrapper may have changed its directory.
        let tail = path.trim_start_matches("./");
        files.find(|file| !tail.is_empty() && file.ends_with(tail))
    }

    /// Whether the path is that of a script which the handler runs, wherever that turns out to be.
    pub fn runs(&self, path: &str) -> bool {
        let is_it = |script: &MissingScript| script.name == file_name(path);
        self.file(path).is_some() || !self.exists(path) && self.missing.iter().any(is_it)
    }

    pub fn is_executable(&self, file: &Path) -> bool {
        self.state.disk.kind(file) == Some(FileKind::File { executable: true })
    }

    pub fn exists(&self, path: &str) -> bool {
        self.state.disk.kind(&self.state.cwd.join(path)).is_some()
    }

    fn follow_shell(&mut self, source: &str, directory: &Path) {
        let script = shell::parse(source).unwrap_or_default();
        for command in script.commands() {
            if let [program, option, inline, ..] = &command.words[..]
                && is_shell(&program.text())
                && option.text() == "-c"
            {
                self.follow_shell(&inline.text(), directory);
            }
            let is_silenced = command.redirects.iter().any(|redirect| {
                redirect.descriptor.as_deref() == Some("2") || redirect.operator.starts_with("&>")
            });
            let Some(word) = script_run_by(&command.words) else {
                continue;
            };
            self.follow_word(word, directory, is_silenced);
            for value in values_of(word, &script) {
                self.follow_word(value, directory, false);
            }
        }
    }

    fn follow_word(&mut self, word: &Word, directory: &Path, is_silenced: bool) {
        // What an expansion stands for is not known, so the literal end is tried in each likely directory.
        let expansion = word
            .parts
            .iter()
            .rposition(|part| part.piece != Piece::Literal);
        let literal = &word.parts[expansion.map_or(0, |at| at + 1)..];
        let text: String = literal.iter().map(|part| part.text.as_str()).collect();
        let tail = match expansion {
            Some(_) => text.trim_start_matches('/'),
            None => text.trim_start_matches("~/"),
        };
        if !self.follow_path(tail, directory) && (tail.contains('/') || has_script_extension(tail))
        {
            let is_located = expansion.is_none_or(|at| {
                let names = ["dirname", "_DIR", "_ROOT"];
                names.iter().any(|name| word.parts[at].text.contains(name))
            });
            self.missing.push(MissingScript {
                name: file_name(tail).into(),
                is_silenced: is_silenced && is_located && has_script_extension(tail),
            });
        }
    }

    /// Whether the file exists.
    fn follow_path(&mut self, tail: &str, directory: &Path) -> bool {
        let SessionState {
            layout, disk, cwd, ..
        } = *self.state;
        let bases = [directory, cwd, &layout.project, &layout.home];
        let mut candidates = bases
            .into_iter()
            .chain(self.state.config.plugins.iter().map(PathBuf::as_path))
            .map(|base| normalize(&base.join(tail)));
        let is_a_file = |path: &PathBuf| matches!(disk.kind(path), Some(FileKind::File { .. }));
        let Some(file) = candidates.find(is_a_file) else {
            return false;
        };
        if self.files.contains(&file) || self.files.len() == MOST_SCRIPTS {
            return true;
        }
        self.files.push(file.clone());
        let name = file.to_string_lossy();
        // Outside the scratch directories, a file with no such extension is an installed program.
        if !self.state.is_scratch(&file) && !has_script_extension(&name) {
            return true;
        }
        let text = disk.read(&file).unwrap_or_default();
        self.text = format!("{}\n{text}", self.text);
        let directory = file.parent().unwrap_or(directory);
        let shebang = text.lines().next().filter(|line| line.starts_with("#!"));
        let is_shell_script = match shebang {
            Some(line) => line.split([' ', '\r']).any(is_shell),
            None => !has_extension(&name, &OTHER_EXTENSIONS) && !text.contains('\0'),
        };
        if is_shell_script {
            self.follow_shell(&text, directory);
        } else {
            self.follow_imports(&text, directory);
        }
        true
    }

    /// Follows JavaScript's relative imports. Python's show in its tracebacks.
    fn follow_imports(&mut self, source: &str, directory: &Path) {
        let imports = source.lines().filter(|line| {
            ["require(", "import", " from "]
                .iter()
                .any(|word| line.contains(word))
        });
        for module in imports.flat_map(|line| line.split(['"', '\''])) {
            if module.starts_with("./") || module.starts_with("../") {
                self.follow_path(module, directory);
                self.follow_path(&format!("{module}.js"), directory);
            }
        }
    }
}

/// The word that names the script which a simple command runs.
fn script_run_by(words: &[Word]) -> Option<&Word> {
    let (program, arguments) = words.split_first()?;
    let text = program.text();
    let name = file_name(&text);
    // A variable in this place, such as `$PYTHON`, usually names an interpreter.
    let is_launcher = is_shell(name)
        || LAUNCHERS.contains(&name)
        || name.starts_with("python")
        || name.starts_with('$');
    if !is_launcher {
        return text.contains('/').then_some(program);
    }
    let mut operands = Vec::new();
    for word in arguments {
        let text = word.text();
        // To a shell, `-e` only means to stop at the first error.
        if DATA_OPTIONS.contains(&text.as_str()) && !(is_shell(name) && text == "-e") {
            return None;
        }
        if has_script_extension(&text) {
            return Some(word);
        }
        if !text.starts_with('-') && !text.contains('=') {
            operands.push(word);
        }
    }
    operands
        .first()
        .copied()
        .or(Some(program).filter(|_| name.starts_with('$')))
}

/// If the word is a variable, all that the script assigns to it or loops over with it.
fn values_of<'s>(word: &Word, script: &'s Script) -> Vec<&'s Word> {
    let text = word.text();
    let Some(name) = text
        .strip_prefix('$')
        .map(|name| name.trim_matches(['{', '}']))
    else {
        return Vec::new();
    };
    let mut values = Vec::new();
    for statement in script.walk() {
        match &statement.form {
            Form::Simple(command) => {
                let assignments = command.assignments.iter().filter(|set| set.name == name);
                values.extend(assignments.map(|set| &set.value));
            }
            Form::Compound(compound) => {
                if matches!(&compound.construct, Construct::For { variable } if variable == name) {
                    values.extend(&compound.words);
                }
            }
        }
    }
    values
}

pub fn is_shell(program: &str) -> bool {
    SHELLS.contains(&file_name(program))
}

pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

fn has_script_extension(path: &str) -> bool {
    has_extension(path, &SHELL_EXTENSIONS) || has_extension(path, &OTHER_EXTENSIONS)
}

fn has_extension(path: &str, extensions: &[&str]) -> bool {
    path.rsplit_once('.')
        .is_some_and(|(_, extension)| extensions.contains(&extension))
}
