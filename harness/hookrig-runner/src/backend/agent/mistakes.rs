//! What is wrong with an adapter, as told by a session in which the agent should simply have run a call.

use super::AdaptedAgent;
use super::session::PlayedSession;
use crate::case::Case;
use hookrig_core::engine::state::ToolCall;
use hookrig_core::step::Step;
use hookrig_core::text::clip;
use hookrig_core::trace::{End, Outcome, StepTrace};

pub const SANDBOX_HELP: &str = "The sandbox hides your home and /tmp, but for the adapter's directory and the programs that \
                            its commands name. List any other path under `reads`.";

impl AdaptedAgent {
    /// What the session of one shell call shows to be wrong with the adapter.
    pub(super) fn first_mistake(&self, case: &Case, played: &PlayedSession) -> Option<String> {
        let seen = &played.interpreted;
        if seen.requests + seen.side_requests == 0 {
            return Some(self.why_the_model_was_not_reached(played));
        }
        let mut named = ["Bash"].into_iter().chain(self.adapter.mapped_tools());
        let is_offered = |tool: &&str| {
            seen.offered
                .iter()
                .any(|name| name == self.adapter.own_name(tool))
        };
        if let Some(tool) = named.find(|tool| !is_offered(tool)) {
            let offered = if seen.offered.is_empty() {
                "no tool".into()
            } else {
                seen.offered.join(", ")
            };
            return Some(format!(
                "the agent does not offer its model `{}`. It offers {offered}. \
                 Say under `tools` what it calls {tool}, as in `{tool}: {{name: NAME}}`.",
                self.adapter.own_name(tool)
            ));
        }
        let [call, end] = &played.trace.steps[..] else {
            return None;
        };
        if call.observed.outcome != Some(Outcome::Allowed) {
            return Some(self.why_the_call_did_not_run(&case.steps[0], call));
        }
        if played.output.end == End::Timeout {
            let seconds = self.adapter.timeout().as_secs();
            return Some(format!(
                "the agent had not exited after {seconds} s. `run` has to exit when the turn ends. `timeout` gives it longer."
            ));
        }
        match end.observed.outcome {
            Some(Outcome::Allowed) => None,
            Some(Outcome::Denied) => Some("with no hook set, the agent went on after the model's last word. Switch off what does that, such as suggestions or memory.".into()),
            _ => Some("the agent ran a call, and did not send its result to the model.".into()),
        }
    }

    fn why_the_model_was_not_reached(&self, played: &PlayedSession) -> String {
        let unknown = &played.interpreted.unknown;
        let wire = self.adapter.wire;
        if let Some((path, Some(other))) = unknown.iter().find(|(_, format)| format.is_some()) {
            return format!(
                "`wire` is {wire}, but the agent sent a request to {path}. Write `wire: {other}`."
            );
        }
        let mut cause = String::from("the agent never reached the model.");
        if !unknown.is_empty() {
            let paths = Vec::from_iter(unknown.iter().map(|(path, _)| clip(path, 100))).join(", ");
            cause += &format!(" It asked for {paths}, and none of that is a request of {wire}.");
        }
        cause += " `run` has to point it at $HOOKRIG_MODEL_URL, which has no path, and give it $HOOKRIG_PROMPT.";
        if misses_a_file(&played.quoted_output()) {
            cause += &format!("\n{SANDBOX_HELP}");
        }
        cause
    }

    pub(super) fn why_the_call_did_not_run(&self, step: &Step, trace: &StepTrace) -> String {
        let sent = hookrig_core::step::calls(std::slice::from_ref(step))[0];
        let own = self.adapter.own_call(&ToolCall {
            tool: sent.tool.clone(),
            input: sent.input.clone(),
        });
        let told = trace.observed.model_sees.join(" ");
        let told = if told.is_empty() {
            "The model was told nothing.".into()
        } else {
            format!("The model was told: {}", clip(told.trim(), 600))
        };
        format!(
            "with no hook set, the call {} {} had no effect in the project. `run` has to make the agent approve every call, \
             and `tools` has to give its names for the fields.\n{told}",
            own.tool, own.input
        )
    }
}

/// Whether output sounds as if the sandbox had hidden something.
pub fn misses_a_file(output: &str) -> bool {
    let output = output.to_lowercase();
    let signs = [
        "not found",
        "no such file",
        "cannot open",
        "cannot find",
        "no module",
        "enoent",
        "permission denied",
    ];
    signs.iter().any(|sign| output.contains(sign))
}
