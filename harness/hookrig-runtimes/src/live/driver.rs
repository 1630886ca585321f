//! What a runtime supplies so that its real CLI can be run, and what it is lent for that.

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, anyhow};
use futures_util::future::BoxFuture;
use serde_json::Value;

use super::SharedDirector;
use super::markers::Markers;
use super::terminal::Terminal;
use super::wire::Wire;
use crate::RuntimeId;
use hookrig_core::engine::host::{Disk, FileKind};
use hookrig_core::engine::state::Layout;
use hookrig_core::settings::{Config, Handler};
use hookrig_core::step::Step;
use hookrig_core::syntax::edit::Edit;
use hookrig_core::text::{clip, shell_quoted, strings};
use hookrig_core::trace::{End, Key};

pub trait Driver: Sync {
    fn signature(&self) -> Signature;

    /// For a CLI that unpacks itself as it starts, the variable that says where.
    /// It then does so once, as it is identified, and every case is lent those files.
    fn unpacking_variable(&self) -> Option<&'static str> {
        None
    }

    /// The model API that the CLI talks.
    fn wire(&self) -> &'static dyn Wire;

    /// The edits that make each command in a source of hooks leave a marker. None if it does not parse.
    fn mark(&self, file: &Path, text: &str, markers: &mut Markers) -> Option<Vec<Edit>>;

    /// Whether the CLI deals with this prompt itself, so that no step answers a request that it makes for it.
    fn is_local_command(&self, _prompt: &str) -> bool {
        false
    }

    /// Whether the CLI may go on to its next request before this handler has started.
    fn starts_late(&self, handler: &Handler) -> bool;

    /// The keys of `expect` that this CLI does not show, beyond those that none does. A terminal shows `user_sees`.
    fn blind_spots(&self) -> &'static [Key] {
        &[Key::UserSees]
    }

    /// Plays each prompt that the director gives, and tells the director how each call went.
    fn drive<'a>(&self, case: &'a LiveCase<'a>) -> BoxFuture<'a, anyhow::Result<()>>;
}

/// How a binary shows that it is this CLI: run with `flag`, it prints `text`.
pub struct Signature {
    pub flag: &'static str,
    pub text: &'static str,
    /// Variables that the CLI needs in order to answer and end.
    pub env: &'static [(&'static str, &'static str)],
}

/// The scratch directories of a case, and the CLI that runs in them.
pub trait Machine: Sync {
    /// Starts the CLI in the project. The case's own variables outrank `env`.
    fn spawn(&self, args: Vec<String>, env: &[(&str, &str)])
    -> anyhow::Result<Box<dyn CliProcess>>;

    /// Starts it on a terminal instead. A case has one at most.
    fn open_terminal(
        &self,
        args: Vec<String>,
        env: &[(&str, &str)],
    ) -> anyhow::Result<Box<dyn Terminal>>;

    /// The path for a file of the harness's own, beside the project and the home.
    fn own_file(&self, name: &str) -> PathBuf;

    /// Whether the CLI runs in a sandbox of ours.
    fn is_confined(&self) -> bool;

    fn disk(&self) -> &dyn Disk;

    /// Puts an executable script in the place of a file or a link.
    fn put_script(&self, file: &Path, text: &str) -> anyhow::Result<()>;

    fn read(&self, file: &Path) -> Option<String>;

    fn write(&self, file: &Path, text: &str) -> anyhow::Result<()>;
}

/// A running CLI, which takes and gives lines of JSON.
pub trait CliProcess: Send {
    /// None closes its stdin.
    fn send(&mut self, message: Option<Value>, delay: Duration);

    /// The next object that it prints. None once it has ended.
    fn next(&mut self) -> BoxFuture<'_, anyhow::Result<Option<Value>>>;

    /// Ends it, and gives an error that says "the CLI `what`", with its status and stderr.
    fn failure<'a>(&'a mut self, what: &'a str) -> BoxFuture<'a, anyhow::Error>;
}

/// One case, laid out for a CLI.
pub struct LiveCase<'a> {
    pub machine: &'a dyn Machine,
    pub director: SharedDirector,
    /// The case's `runtime`.
    pub runtime: RuntimeId,
    pub layout: &'a Layout,
    /// What the mock makes of the settings. It only tunes how the CLI is watched, and never what is seen.
    pub config: &'a Config,
    pub steps: &'a [Step],
    /// The case's `mode`.
    pub mode: Option<&'a str>,
    /// The case's `tools`.
    pub tools: Option<&'a [String]>,
    /// Where the case's `files` are.
    pub files: Vec<PathBuf>,
    /// Whether a handler may start only after the request that follows its event.
    pub has_late_handlers: bool,
    /// The files of hooks into which markers have been written.
    pub marked_sources: &'a [MarkedSource],
    /// Where the scripted model is served.
    pub model_url: String,
}

pub struct MarkedSource {
    pub file: PathBuf,
    pub original: String,
    pub marked: String,
}

impl LiveCase<'_> {
    /// Ends the turn that is going on, if one is, and gives the prompt of the next.
    pub fn next_prompt(&self) -> Option<String> {
        let mut director = self.director.lock();
        let prompt = director.next_prompt()?;
        if self.runtime.runtime().driver().is_local_command(&prompt) {
            director.take_prompt_as_local();
        }
        Some(prompt)
    }

    /// The name and the URL of each scripted MCP server. `configured` has the servers of the settings, by name.
    /// One whose program is among the case's `files` is left for the CLI to start.
    pub fn mcp_servers(&self, configured: &Value) -> Vec<(String, String)> {
        let is_provided = |name: &str| {
            let words = strings(&configured[name], &["command", "args"]);
            words
                .iter()
                .any(|word| self.files.contains(&self.layout.project.join(word)))
        };
        let director = self.director.lock();
        let names = director.servers.keys().filter(|name| !is_provided(name));
        names
            .map(|name| (name.clone(), format!("{}/mcp/{name}", self.model_url)))
            .collect()
    }

    /// What a JSON file holds. Null if it is missing or broken.
    pub fn read_json(&self, file: &Path) -> Value {
        let text = self.machine.read(file).unwrap_or_default();
        serde_json::from_str(&text).unwrap_or_default()
    }

    /// The entries of each `.jsonl` file under a directory in which the CLI logs its sessions.
    pub fn session_log(&self, directory: &Path) -> Vec<Value> {
        let disk = self.machine.disk();
        let mut entries = Vec::new();
        for path in disk.list(directory) {
            if path.extension().is_some_and(|ending| ending == "jsonl") {
                let text = self.machine.read(&path).unwrap_or_default();
                entries.extend(text.lines().flat_map(parse_message));
            } else if disk.kind(&path) == Some(FileKind::Directory) && disk.link(&path).is_none() {
                entries.extend(self.session_log(&path));
            }
        }
        entries
    }

    /// The command of a spy: a silent handler that adds each payload to a log.
    pub fn spy(&self, log: &str) -> String {
        let log = self.machine.own_file(log);
        format!(
            "{{ cat; echo; }} >> {}",
            shell_quoted(&log.to_string_lossy())
        )
    }

    /// The payloads that a spy has seen since the last call.
    pub fn spied(&self, log: &str) -> anyhow::Result<Vec<Value>> {
        let log = self.machine.own_file(log);
        let Some(text) = self.machine.read(&log) else {
            return Ok(Vec::new());
        };
        self.machine.write(&log, "")?;
        // Spies that run at once can put two payloads on one line.
        let payloads = serde_json::Deserializer::from_str(&text).into_iter();
        payloads.collect::<Result<_, _>>().with_context(|| {
            let text = clip(text.trim(), 500);
            format!("the CLI sent a hook a payload that is not JSON: {text}")
        })
    }

    /// A spy costs a process for each call, so it is planted only where an input can matter.
    pub fn watches_inputs(&self) -> bool {
        !self.config.handlers.is_empty() || self.steps.iter().any(expects_an_input)
    }
}

/// The error of a CLI that would not go on. Before its first request, that can be what a case is meant to show.
#[derive(Debug)]
pub struct GaveUp(pub String);

impl GaveUp {
    /// A CLI that was killed has not given up.
    pub fn unless_killed(end: &End, text: String) -> anyhow::Error {
        match end {
            End::Exit(_) => Self(text).into(),
            _ => anyhow::Error::msg(text),
        }
    }
}

impl fmt::Display for GaveUp {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for GaveUp {}

/// JavaScript writes half a surrogate pair as an escape, which serde_json refuses.
pub fn parse_message(line: &str) -> serde_json::Result<Value> {
    serde_json::from_str(line).or_else(|_| serde_json::from_str(&line.replace("\\ud", "\\u0")))
}

/// The error for a reply that a driver cannot classify. A guess could record a refused call as one that ran.
pub fn unrecognized(reply: &str) -> anyhow::Error {
    anyhow!(
        "hookrig does not recognise this reply of the CLI, so it cannot tell what happened: {}\n\
         Use a version of the CLI that `hookrig conform` supports, or update hookrig.",
        clip(reply.trim(), 1000)
    )
}

fn expects_an_input(step: &Step) -> bool {
    let own = step
        .expect
        .as_ref()
        .is_some_and(|expect| expect.input.is_some());
    own || step.inner().iter().any(expects_an_input)
}
