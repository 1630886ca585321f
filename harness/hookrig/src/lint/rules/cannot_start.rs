//! `missing-script` and `not-executable`: a command whose script cannot be started.
//!
//! Most such failures block nothing, so a guard is silently off. Python's exit code for a missing
//! script is 2, which blocks everything.
//!
//! ```json
//! {"type": "command", "command": "python3 \"$PROJECT\"/hooks/gaurd.py"}
//! ```

use std::path::Path;

use crate::inspect::script::SourceScript;
use crate::inspect::target::Home;
use crate::lint::handler::LintedHandler;
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::engine::host::FileKind;
use hookrig_core::settings::Scope;
use hookrig_core::text::is_listed;

/// The shell's exit codes.
const NOT_FOUND: i32 = 127;
const NOT_EXECUTABLE: i32 = 126;
const SYNTAX_ERROR: i32 = 2;

/// Directories that a fresh checkout lacks until its dependencies are installed, or it is built.
const INSTALLED: &str = "node_modules .venv venv vendor";
const BUILT: &str = "dist build target out";

/// The endings of scripts that a shell cannot run.
const OTHER_LANGUAGES: &str = "py js mjs cjs ts rb pl";

struct Fault {
    kind: RuleId,
    /// The rest of a sentence about the script.
    cause: &'static str,
    exit_code: i32,
    help: &'static str,
}

pub fn review(linted: &LintedHandler) -> Option<Diagnostic> {
    let script = linted.script.as_ref()?;
    let setup = linted.setup;
    // With `--user`, this is the machine that the handler runs on.
    let home = setup.layout.machine.as_ref().map(|_| &*setup.layout.home);
    let mut roots = setup.target.root().into_iter().chain(home);
    let Some(inside) = roots.find_map(|root| script.path.strip_prefix(root).ok()) else {
        return setup
            .target
            .root()
            .and_then(|_| in_one_persons_home(linted, script));
    };
    let fault = fault(linted, script)?;
    let clause = linted.conventions().clauses.cannot_start.clone();
    if fault.kind == RuleId::MissingScript && is_generated(inside, &linted.setup.target.home) {
        let text = format!("{} is not there yet, so it was not checked", script.written);
        let diagnostic = Diagnostic::new(clause, text, "Install or build the project first.")
            .sharing_cause("the project is not built");
        return Some(linted.finding(fault.kind, Severity::Note, diagnostic));
    }
    let consequence = consequence(linted, script, fault.exit_code);
    let text = format!("{} {}. {consequence}", script.written, fault.cause);
    let mut diagnostic = Diagnostic::new(clause, text, fault.help);
    // Execute bits and line endings are lost for a whole directory at once. A wrong path is one slip.
    if fault.kind == RuleId::NotExecutable {
        diagnostic = diagnostic.sharing_cause(format!("{}. {consequence}", fault.cause));
    }
    Some(linted.finding(fault.kind, Severity::Error, diagnostic))
}

fn fault(linted: &LintedHandler, script: &SourceScript) -> Option<Fault> {
    let runtime = linted.setup.runtime;
    let is_made_executable = runtime.makes_executable(linted.handler, &script.written);
    match (linted.setup.disk.kind(&script.path), script.interpreter) {
        // Node finds a script without its ending.
        (None, Some(("node" | "bun" | "tsx", _))) if script.path.extension().is_none() => None,
        (None, _) => Some(Fault {
            kind: RuleId::MissingScript,
            cause: "does not exist",
            exit_code: exit_code_when_missing(script),
            help: "Correct the path, or add the file.",
        }),
        (Some(_), Some(_)) => None,
        (Some(FileKind::Directory), None) => Some(Fault {
            kind: RuleId::NotExecutable,
            cause: "is a directory",
            exit_code: NOT_EXECUTABLE,
            help: "Name the script inside it.",
        }),
        (Some(FileKind::File { executable: false }), None) if !is_made_executable => Some(Fault {
            kind: RuleId::NotExecutable,
            cause: "is not executable",
            exit_code: NOT_EXECUTABLE,
            help: "Run chmod +x on it, or name its interpreter in the command.",
        }),
        (Some(FileKind::File { .. }), None) => {
            faulty_first_line(&script.path, &linted.setup.text(&script.path)?)
        }
    }
}

fn faulty_first_line(path: &Path, text: &str) -> Option<Fault> {
    let line = text.split('\n').next()?;
    if line.starts_with("#!") && line.ends_with('\r') {
        return Some(Fault {
            kind: RuleId::NotExecutable,
            cause: "has a carriage return after its #! line",
            exit_code: NOT_FOUND,
            help: "Save it with LF line endings.",
        });
    }
    if line.starts_with("#!") || !is_listed(OTHER_LANGUAGES, path.extension()?.to_str()?) {
        return None;
    }
    Some(Fault {
        kind: RuleId::NotExecutable,
        cause: "does not start with #!, so the shell runs it as a shell script",
        exit_code: SYNTAX_ERROR,
        help: "Put a #! line at its very start, or name its interpreter in the command.",
    })
}

fn is_generated(path: &Path, home: &Home) -> bool {
    // Nobody builds a plugin: it is installed as it is published.
    let is_built = matches!(home, Home::Project(_));
    let mut names = path.iter().filter_map(|name| name.to_str());
    names.any(|name| is_listed(INSTALLED, name) || (is_built && is_listed(BUILT, name)))
}

/// A file that is shared names a script by a path that only its author has.
fn in_one_persons_home(linted: &LintedHandler, script: &SourceScript) -> Option<Diagnostic> {
    let is_shared = matches!(linted.handler.scope, Scope::Project | Scope::Plugin);
    let is_personal = ["/home/", "/Users/"]
        .iter()
        .any(|homes| script.written.starts_with(homes));
    if !is_shared || !is_personal || linted.setup.disk.kind(&script.path).is_some() {
        return None;
    }
    let diagnostic = Diagnostic::new(
        linted.conventions().clauses.cannot_start.clone(),
        format!(
            "{} lies in one person's home, so it is missing for everybody else",
            script.written
        ),
        "Keep the script beside these settings, and name it through their directory's variable.",
    )
    .sharing_cause("a path in one person's home");
    Some(linted.finding(RuleId::MissingScript, Severity::Warning, diagnostic))
}

pub fn exit_code_when_missing(script: &SourceScript) -> i32 {
    script.interpreter.map_or(NOT_FOUND, |(_, code)| code)
}

/// What the runtime makes of a run that ends with this code, in words.
pub fn consequence(linted: &LintedHandler, script: &SourceScript, code: i32) -> String {
    const BLOCKS: &str = "blocks everything that the handler selects";
    if script.is_covered || !linted.blocks_with(code) {
        return "The handler then fails, and blocks nothing".into();
    }
    match script.interpreter {
        // Where `sh` is bash it exits 127, which not every runtime takes for a block.
        Some(("sh", _)) if !linted.blocks_with(NOT_FOUND) => {
            format!("Where sh is dash it exits 2, which {BLOCKS}")
        }
        Some((name, _)) => format!("{name} then exits {code}, which {BLOCKS}"),
        None => format!("That {BLOCKS}"),
    }
}
