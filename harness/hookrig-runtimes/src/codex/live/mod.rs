//! Driving Codex: how it is started, in either kind of session.

mod app_server;
mod follow;
mod mark;
mod model;
mod outcome;
mod overrides;
mod terminal;

use std::path::Path;

use anyhow::Context;
use futures_util::future::BoxFuture;

use super::settings;
use crate::live::markers::Markers;
use crate::live::wire::Wire;
use crate::live::{Driver, LiveCase, Signature};
use hookrig_core::session_kind::SessionKind;
use hookrig_core::settings::{Handler, HandlerKind};
use hookrig_core::syntax::edit::Edit;
use hookrig_core::trace::Key;

const ENV: [(&str, &str); 1] = [(overrides::KEY_VARIABLE, "dummy")];

/// The driver of Codex.
pub struct CodexDriver;

impl Driver for CodexDriver {
    fn signature(&self) -> Signature {
        Signature {
            flag: "--version",
            text: "codex-cli ",
            env: &[],
        }
    }

    fn wire(&self) -> &'static dyn Wire {
        &model::CodexWire
    }

    fn mark(&self, file: &Path, text: &str, markers: &mut Markers) -> Option<Vec<Edit>> {
        mark::mark(file, text, markers)
    }

    fn starts_late(&self, handler: &Handler) -> bool {
        matches!(&handler.kind, HandlerKind::Command(command) if command.background)
    }

    /// The model is not offered every tool at once: it has to search for some.
    fn blind_spots(&self) -> &'static [Key] {
        &[Key::Tools]
    }

    fn drive<'a>(&self, case: &'a LiveCase<'a>) -> BoxFuture<'a, anyhow::Result<()>> {
        match case.layout.session {
            SessionKind::Interactive => Box::pin(terminal::drive(case)),
            SessionKind::Headless => Box::pin(app_server::drive(case)),
        }
    }
}

/// Codex's sandbox cannot start inside ours. Codex runs it through a link that it makes in the
/// scratch home, so that link is replaced. What Codex asks about, and refuses, stays as it is.
fn replace_sandbox_helper(case: &LiveCase) -> anyhow::Result<()> {
    if !case.machine.is_confined() {
        return Ok(());
    }
    let disk = case.machine.disk();
    let temporary = settings::user_directory(case.layout).join("tmp");
    let mut directories = disk
        .list(&temporary)
        .into_iter()
        .flat_map(|directory| disk.list(&directory));
    let helper = directories
        .find_map(|directory| {
            let link = directory.join("codex-linux-sandbox");
            disk.link(&link).map(|_| link)
        })
        .context(
            "cannot find the CLI's sandbox helper, which cannot start inside hookrig's sandbox",
        )?;
    case.machine
        .put_script(&helper, include_str!("pass-through.sh"))
}

/// Records the inputs that the spy has seen. Returns the ids of those calls, which have all run.
fn file_inputs(case: &LiveCase) -> anyhow::Result<Vec<String>> {
    let mut ids = Vec::new();
    for mut ran in case.spied(overrides::INPUTS)? {
        let input = ran["tool_input"].take();
        let id = ran.get("parent_tool_use_id").unwrap_or(&ran["tool_use_id"]);
        let id = id.as_str().unwrap_or_default();
        if let Some(seen) = case.director.lock().call(id) {
            seen.input = Some(input);
            ids.push(id.into());
        }
    }
    Ok(ids)
}
