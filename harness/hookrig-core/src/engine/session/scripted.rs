//! What a case scripts for its handlers: their `stdin`, and the `answers` of those that run no command.

use serde::Deserialize;
use serde_json::Value;

use super::Session;
use crate::engine::host::Host;
use crate::settings::Handler;
use crate::text::plain;
use crate::trace::{End, Output};

impl<'a, H: Host> Session<'a, H> {
    pub(super) fn scripted_stdin(&self) -> Option<&'a str> {
        self.open_steps.last()?.stdin.as_deref()
    }

    /// What a handler is sent: the step's `stdin`, or else the payload.
    pub(super) fn stdin(&self, handler: &Handler, payload: &Value) -> String {
        self.scripted_stdin()
            .map_or_else(|| self.runtime.stdin(handler, payload), String::from)
    }

    /// The innermost step's `answers` come first, and the case's last.
    pub(super) fn scripted_answer(&self, label: &str) -> Option<&'a Value> {
        let of_steps = self.open_steps.iter().rev().map(|&step| &step.answers);
        let mut scripted = of_steps.chain([self.scenario.answers]).flatten();
        let (_, answer) = scripted.find(|(part, _)| label.contains(part.as_str()))?;
        Some(answer)
    }
}

/// The long form of an HTTP handler's answer.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScriptedResponse {
    status: u16,
    body: Option<Value>,
}

/// An answer is `{status, body}`, or else the body of a response with status 200.
pub(super) fn http_response(answer: &Value) -> Output {
    let long = ScriptedResponse::deserialize(answer).ok();
    let (status, body) = match &long {
        Some(long) if answer.is_object() => (long.status, long.body.as_ref()),
        _ => (200, Some(answer).filter(|body| !body.is_null())),
    };
    Output {
        stdout: body.map(plain).unwrap_or_default(),
        ..Output::silent(End::Status(status))
    }
}
