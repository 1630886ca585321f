//! Whether a handler could approve or rewrite a call, judged from the text that it runs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::lint::script;
use crate::lint::setup::Setup;
use crate::target::Home;
use hookrig_core::engine::host::FileKind;
use hookrig_core::engine::protocol::Event;
use hookrig_core::settings::{Handler, HandlerKind};
use hookrig_core::syntax::shell::{self, Command};
use hookrig_core::text::{is_listed, names};

/// The values by which an answer approves a call, and parts of the keys that take them.
const APPROVALS: [&str; 2] = ["allow", "approve"];
const VERDICT_KEYS: [&str; 2] = ["decision", "behavior"];

/// Keys by which an answer changes the call or the rules. A new input may escape a deny rule.
const REWRITES: [&str; 4] = [
    "updatedinput",
    "updated_input",
    "updatedpermissions",
    "modifiedargs",
];

/// Programs that print no answer but what their arguments and files spell out.
const PLAIN_PROGRAMS: &str = ": [ [[ awk basename break cat cd chmod continue cp cut date declare \
    dirname echo exit export false git grep head jq local logger ls mkdir mktemp mv printf pwd read \
    readlink readonly realpath return rm sed set shift shopt sleep sort tail tee test touch tr trap \
    true type uniq unset wc which";

/// How many files of one handler are read.
const MOST_FILES: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approval {
    /// Its event takes no approval, or nothing in its text gives one.
    Never,
    /// A program, a server or a model answers for it.
    OutOfSight,
    InItsText,
}

impl Approval {
    /// The end of "it would …".
    pub fn risk(self) -> Option<String> {
        let handler = match self {
            Self::Never => return None,
            Self::OutOfSight => "whose code is out of sight, and which may approve calls",
            Self::InItsText => "that can approve or rewrite calls",
        };
        Some(format!("bring a handler to life {handler}"))
    }
}

/// The text of each file that a handler runs.
type Files = BTreeMap<PathBuf, Rc<str>>;

pub fn of(setup: &Setup, handler: &Handler) -> Approval {
    let event = setup.runtime.event(&handler.event);
    if !event.is_some_and(Event::affects_calls) {
        return Approval::Never;
    }
    if !matches!(handler.kind, HandlerKind::Command(_)) {
        return Approval::OutOfSight;
    }
    let files = files_of(setup, handler);
    let label = handler.label();
    if approves(&label) || files.values().any(|text| approves(text)) {
        return Approval::InItsText;
    }
    if is_missing(setup, handler) {
        return Approval::Never;
    }
    let shell_scripts = files.iter().filter(|(path, text)| is_shell(path, text));
    let mut shell_texts = shell_scripts.map(|(_, text)| &**text).chain([&*label]);
    if shell_texts.all(|text| is_in_sight(text, &files)) {
        return Approval::Never;
    }
    Approval::OutOfSight
}

/// The whole command is one script that the project lacks.
fn is_missing(setup: &Setup, handler: &Handler) -> bool {
    let script = script::find(handler, &setup.layout.project, setup.runtime.conventions());
    let (Some(script), Home::Project(root) | Home::Plugin(root)) = (script, &setup.target.home)
    else {
        return false;
    };
    let is_alone = script::parsed(handler).is_none_or(|parsed| parsed.statements.len() == 1);
    // Where its folder is missing too, it may be yet to be installed or built.
    let folder = script.path.parent().unwrap_or(root);
    is_alone
        && script.path.starts_with(root)
        && setup.disk.kind(folder).is_some()
        && setup.disk.kind(&script.path).is_none()
}

/// The files that the command names, and those near them that they name in turn.
fn files_of(setup: &Setup, handler: &Handler) -> Files {
    let project = &setup.layout.project;
    let conventions = setup.runtime.conventions();
    let mut waiting = script::named_paths(handler, project, conventions);
    waiting.extend(script::find(handler, project, conventions).map(|script| script.path));
    let mut files = Files::new();
    while let Some(path) = waiting.pop() {
        if files.len() == MOST_FILES || files.contains_key(&path) {
            continue;
        }
        let Some(text) = setup.text(&path) else {
            continue;
        };
        waiting.extend(named_in(setup, &text, path.parent().unwrap_or(&path)));
        files.insert(path, text);
    }
    files
}

/// The code in this folder, or in a folder inside it, that the text names.
fn named_in(setup: &Setup, text: &str, folder: &Path) -> Vec<PathBuf> {
    let mut named = Vec::new();
    for path in setup.disk.list(folder) {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        if !text.contains(&*stem) {
            continue;
        }
        if setup.disk.kind(&path) == Some(FileKind::Folder) {
            named.extend(setup.disk.list(&path));
        } else {
            named.push(path);
        }
    }
    // Data that lies near a script, such as the settings themselves, counts only if named in full.
    named.retain(|path| is_code(path) || names(text, &file_name(path)));
    named
}

fn is_code(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default().to_string_lossy();
    is_listed("sh bash py js mjs cjs ts rb pl", &ending)
}

fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

fn approves(text: &str) -> bool {
    let lines = text.lines().map(str::trim_start);
    let code: Vec<_> = lines
        .filter(|line| !line.starts_with('#') && !line.starts_with("//"))
        .collect();
    let code = code.join("\n").to_lowercase();
    if REWRITES.iter().any(|key| code.contains(key)) {
        return true;
    }
    let has_a_verdict = VERDICT_KEYS.iter().any(|key| code.contains(key));
    for approval in APPROVALS {
        for (start, word) in code.match_indices(approval) {
            let rest = &code[start + word.len()..];
            // As a string, as a library's function, or as a word of the shell.
            let is_a_value = rest.starts_with(['"', '\'', '\\', '(']);
            let is_a_word = !rest.starts_with(|c: char| c.is_alphanumeric() || c == '_');
            if is_a_value || (is_a_word && has_a_verdict) {
                return true;
            }
        }
    }
    false
}

fn is_shell(path: &Path, text: &str) -> bool {
    let first_line = text.lines().next().unwrap_or_default();
    path.extension().is_some_and(|ending| ending == "sh")
        || (first_line.starts_with("#!") && first_line.ends_with("sh"))
}

/// Whether all that this shell text can print comes from text that was read.
fn is_in_sight(text: &str, files: &Files) -> bool {
    let Ok(parsed) = shell::parse(text) else {
        return false;
    };
    let commands = parsed.commands().into_iter();
    commands
        .filter(|command| !is_silenced(command))
        .all(|command| {
            let words: Vec<_> = command.words.iter().map(shell::Word::text).collect();
            is_known(&words, text, files)
        })
}

/// Its stdout goes where it cannot become the answer. A pipe, a variable or a file could pass it on.
fn is_silenced(command: &Command) -> bool {
    command.redirects.iter().any(|redirect| {
        let is_of_stdout = matches!(redirect.descriptor.as_deref(), None | Some("1"));
        let is_lost = is_listed("2 /dev/null /dev/stderr", &redirect.target.text());
        redirect.operator.contains('>') && is_of_stdout && is_lost
    })
}

fn is_known(words: &[String], text: &str, files: &Files) -> bool {
    let was_read = |word: &String| files.keys().any(|path| word.ends_with(&file_name(path)));
    let [program, rest @ ..] = words else {
        return true;
    };
    match (program.as_str(), rest) {
        ("command", [flag, ..]) if flag == "-v" => true,
        ("exec" | "env" | "command", _) => is_known(rest, text, files),
        ("sh" | "bash", [flag, code, ..]) if flag == "-c" => is_in_sight(code, files),
        ("." | "source", _) => rest.iter().any(was_read),
        _ if script::interpreter(program).is_some() => {
            let has_inline_code = rest.first().is_some_and(|flag| is_listed("-c -e -", flag));
            has_inline_code || rest.iter().any(was_read)
        }
        _ => {
            let is_a_function = text.contains(&format!("{program}()"));
            is_listed(PLAIN_PROGRAMS, program) || is_a_function || was_read(program)
        }
    }
}
