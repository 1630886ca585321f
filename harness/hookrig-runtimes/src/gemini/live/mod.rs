//! Driving Gemini CLI: how it is started, in either kind of session.

mod headless;
mod outcome;
mod setup;
mod terminal;

use std::path::Path;

use futures_util::future::BoxFuture;
use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use serde_json::json;

use super::MODEL;
use crate::live::markers::{self, Markers};
use crate::live::wire::Wire;
use crate::live::wire::generate_content::GenerateContent;
use crate::live::{Driver, LiveCase, Signature};
use hookrig_core::session_kind::SessionKind;
use hookrig_core::settings::Handler;
use hookrig_core::syntax::edit::Edit;

/// Without it the CLI waits for ever at a confirmation, instead of ending.
const NO_RELAUNCH: (&str, &str) = ("GEMINI_CLI_NO_RELAUNCH", "1");

/// The driver of Gemini CLI.
pub struct GeminiDriver;

impl Driver for GeminiDriver {
    fn signature(&self) -> Signature {
        Signature {
            flag: "--help",
            text: "Gemini CLI",
            env: &[NO_RELAUNCH],
        }
    }

    fn wire(&self) -> &'static dyn Wire {
        &GenerateContent
    }

    fn mark(&self, _: &Path, text: &str, markers: &mut Markers) -> Option<Vec<Edit>> {
        let root = markers::parse_json(text)?;
        let mut edits = markers.in_json(&root, &["command"]);
        edits.extend(keep_disabled(&root, markers).unwrap_or_default());
        Some(edits)
    }

    fn starts_late(&self, _: &Handler) -> bool {
        false
    }

    fn drive<'a>(&self, case: &'a LiveCase<'a>) -> BoxFuture<'a, anyhow::Result<()>> {
        match case.layout.session {
            SessionKind::Interactive => Box::pin(terminal::drive(case)),
            SessionKind::Headless => Box::pin(headless::drive(case)),
        }
    }
}

/// A handler can be switched off by its command, so its marked command joins that list.
fn keep_disabled(root: &ast::Value, markers: &Markers) -> Option<Vec<Edit>> {
    let disabled = root
        .as_object()?
        .get_object("hooksConfig")?
        .get_array("disabled")?;
    let mut edits = Vec::new();
    for name in disabled
        .elements
        .iter()
        .filter_map(ast::Value::as_string_lit)
    {
        for marked in markers.marked_forms(&name.value) {
            edits.push(Edit::insert(name.end(), format!(", {}", json!(marked))));
        }
    }
    Some(edits)
}

fn environment<'a>(case: &'a LiveCase) -> Vec<(&'a str, &'a str)> {
    vec![
        ("GOOGLE_GEMINI_BASE_URL", &case.model_url),
        ("GEMINI_API_KEY", "dummy"),
        NO_RELAUNCH,
    ]
}

fn arguments(case: &LiveCase) -> Vec<String> {
    let mut arguments = vec!["--model", MODEL];
    if let Some(mode) = case.mode {
        arguments.extend(["--approval-mode", mode]);
    }
    arguments.extend(case.layout.args.iter().map(String::as_str));
    arguments.into_iter().map(String::from).collect()
}

/// Files the inputs that the spy has seen. A payload has no id, so they are paired in order with the calls that ran.
fn file_inputs(case: &LiveCase, ran: &[String]) -> anyhow::Result<()> {
    let payloads = case.spied("ran")?;
    if payloads.len() != ran.len() {
        return Ok(());
    }
    let mut director = case.director.lock();
    for (id, payload) in ran.iter().zip(payloads) {
        if let Some(seen) = director.call(id) {
            seen.input = Some(payload["tool_input"].clone());
        }
    }
    Ok(())
}

fn has_after_tool_hooks(case: &LiveCase) -> bool {
    let mut handlers = case.config.handlers.iter();
    handlers.any(|handler| handler.event == "AfterTool")
}
