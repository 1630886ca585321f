//! What a runtime supplies so that its real CLI can be run, and what it is lent for that.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, anyhow};
use futures_util::future::BoxFuture;
use serde_json::Value;

use super::SharedDirector;
use super::markers::Markers;
use super::wire::Wire;
use hookrig_core::engine::host::Disk;
use hookrig_core::engine::state::Layout;
use hookrig_core::settings::{Config, Handler};
use hookrig_core::step::Step;
use hookrig_core::syntax::edit::Edit;
use hookrig_core::text::{clip, shell_quoted};
use hookrig_core::trace::Key;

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

    /// Whether the CLI may go on to its next request before this handler has started.
    fn starts_late(&self, handler: &Handler) -> bool;

    /// The keys of `expect` that this CLI does not show, beyond those that none does.
    fn blind_spots(&self) -> &'static [Key] {
        &[Key::UserSees]
    }

    /// Plays each prompt that the director gives, and tells the director how each call went.
    fn drive<'a>(&self, rig: &'a Rig<'a>) -> BoxFuture<'a, anyhow::Result<()>>;
}

/// How a binary shows that it is this CLI: run with `flag`, it prints `text`.
pub struct Signature {
    pub flag: &'static str,
    pub text: &'static str,
    /// Variables that the CLI needs in order to answer and end.
    pub env: &'static [(&'static str, &'static str)],
}

/// The scratch folders of a case, and the CLI that runs in them.
pub trait Machine: Sync {
    /// Starts the CLI in the project. The case's own variables outrank `env`.
    fn spawn(&self, args: Vec<String>, env: &[(&str, &str)]) -> anyhow::Result<Box<dyn Process>>;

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
pub trait Process: Send {
    /// None closes its stdin.
    fn send(&mut self, message: Option<Value>, delay: Duration);

    /// The next object that it prints. None once it has ended.
    fn next(&mut self) -> BoxFuture<'_, anyhow::Result<Option<Value>>>;

    /// Ends it, and gives an error that says "the CLI `what`", with its status and stderr.
    fn failure<'a>(&'a mut self, what: &'a str) -> BoxFuture<'a, anyhow::Error>;
}

/// One case, laid out for a CLI.
pub struct Rig<'a> {
    pub machine: &'a dyn Machine,
    pub director: SharedDirector,
    pub layout: &'a Layout,
    /// What the mock makes of the settings. It only tunes how the CLI is watched, and never what is seen.
    pub config: &'a Config,
    pub steps: &'a [Step],
    /// The case's `mode`.
    pub mode: Option<&'a str>,
    /// The case's `tools`.
    pub tools: Option<&'a [String]>,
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

impl Rig<'_> {
    /// The name and the URL of each MCP server that the case needs.
    pub fn mcp_servers(&self) -> Vec<(String, String)> {
        let director = self.director.lock();
        let names = director.servers.keys();
        names
            .map(|name| (name.clone(), format!("{}/mcp/{name}", self.model_url)))
            .collect()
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
