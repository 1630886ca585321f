//! Crediting each handler that a CLI starts to its step, and answering for those that a case scripts.

use serde_json::Value;

use super::{Conversation, Director};
use crate::live::markers::{Fired, Markers};
use hookrig_core::engine::protocol::{EndTiming, LoopPoint};
use hookrig_core::settings::{Config, Handler, HandlerKind};
use hookrig_core::step::{Action, Answers};
use hookrig_core::trace::{End, HookRun, HookStage, Key, Output, Stage, Verdict};

pub(super) struct HandlerWatch {
    pub markers: Markers,
    read_log: Box<dyn Fn() -> String + Send>,
    /// Those that are no command, and so leave no marker.
    unmarked: Vec<Handler>,
    /// The unmarked ones that have been consulted since the last request.
    consulted: Vec<Fired>,
    /// The case's `answers`.
    answers: Answers,
}

impl HandlerWatch {
    pub fn new(
        config: &Config,
        answers: Answers,
        markers: Markers,
        read_log: Box<dyn Fn() -> String + Send>,
    ) -> Self {
        let mut unmarked = config.handlers.clone();
        unmarked.retain(|handler| !matches!(handler.kind, HandlerKind::Command(_)));
        Self {
            markers,
            read_log,
            unmarked,
            consulted: Vec::new(),
            answers,
        }
    }

    /// An HTTP handler neither leaves a marker nor consults the director, and nor does a missed command.
    pub fn can_run_unseen(&self) -> bool {
        self.markers.missed_some
            || self
                .unmarked
                .iter()
                .any(|handler| matches!(handler.kind, HandlerKind::Http { .. }))
    }

    /// Those that have started since the last call.
    fn drain(&mut self) -> Vec<Fired> {
        let mut fired = self.markers.drain(&(self.read_log)());
        fired.append(&mut self.consulted);
        fired
    }
}

impl Director {
    /// Credits the handlers that have started to their steps. Returns those that lead up to the next request.
    pub(super) fn settle(&mut self, conversation: usize) -> Vec<Fired> {
        let mut before_request = Vec::new();
        let mut is_late = false;
        self.let_background_start();
        for fired in self.handlers.drain() {
            let point = self
                .runtime
                .event(&fired.event)
                .and_then(|event| event.point);
            if matches!(
                point,
                Some(LoopPoint::BeforeModel | LoopPoint::ToolSelection)
            ) {
                before_request.push(fired);
                is_late = true;
            } else if let Some(slot) = self.cause_of(point, conversation) {
                is_late |= Some(slot) != self.conversations[conversation].open;
                self.credit(slot, vec![fired]);
            } else {
                is_late = true;
                self.record_run(None, &fired);
            }
        }
        self.observe_effects(conversation, is_late);
        before_request
    }

    /// The slot that made an event fire at this point.
    fn cause_of(&self, point: Option<LoopPoint>, conversation: usize) -> Option<usize> {
        let conversation = &self.conversations[conversation];
        let open = conversation.open.map(|slot| &self.slots[slot]);
        let is_local = open.is_some_and(|slot| slot.is_local_command);
        let is_stopping = open.is_some_and(|slot| matches!(slot.action, Action::Say(_)));
        match point {
            _ if is_local => conversation.open,
            // This conversation's own stop. In front matter a session's Stop is marked as a subagent's is.
            Some(LoopPoint::SubagentStop) if is_stopping => conversation.open,
            Some(LoopPoint::SubagentStop)
                if let Some(subagent) = self.subagent_of(conversation.open) =>
            {
                subagent.open
            }
            Some(LoopPoint::SessionEnd)
                if self.runtime.loop_rules().session_end == EndTiming::AfterLastStep =>
            {
                None
            }
            Some(LoopPoint::SubagentStop) => {
                let mut all = self.conversations.iter();
                all.rfind(|subagent| subagent.call.is_some() && subagent.started)?
                    .open
            }
            // Where a subagent's turn has a stop of its own, that comes while its call is open.
            Some(LoopPoint::Stop) if let Some(subagent) = self.subagent_of(conversation.open) => {
                subagent.open
            }
            _ if conversation.started => conversation.open,
            // Until a subagent's first request, all that happens is the doing of its call.
            _ => conversation.call,
        }
    }

    /// The conversation that this call has started, if it has.
    pub(super) fn subagent_of(&self, call: Option<usize>) -> Option<&Conversation> {
        let mut started = self.conversations.iter().filter(|other| other.started);
        started.find(|other| call.is_some() && other.call == call)
    }

    pub(super) fn credit(&mut self, slot: usize, fired: Vec<Fired>) {
        for each in &fired {
            self.record_run(Some(slot), each);
        }
        let trace = &mut self.slots[slot].trace;
        for Fired { event, label } in fired {
            trace.observed.fired.push(label.clone());
            // A marker shows that a handler started, and nothing of how it ended.
            let run = HookRun {
                stdin: None,
                call: None,
                output: Output::silent(End::Background),
                verdict: Verdict::None,
                reading: None,
                warnings: Vec::new(),
            };
            let stage = HookStage {
                event,
                label,
                handler: None,
                gates: Vec::new(),
                run: Some(run),
            };
            trace.stages.push(Stage::Hook(Box::new(stage)));
        }
    }

    /// What the case scripts for the prompt, agent or MCP handler that this text is about.
    pub fn consult(&mut self, about: &str) -> Option<String> {
        let handler = self
            .handlers
            .unmarked
            .iter()
            .find(|handler| is_quoted_in(handler, about))?;
        let label = handler.label();
        let fired = Fired {
            event: handler.event.clone(),
            label: label.clone(),
        };
        self.handlers.consulted.push(fired);

        // The innermost step's answers come first, and the case's last.
        let open: Vec<_> = self
            .conversations
            .iter()
            .rev()
            .filter_map(|conversation| conversation.open)
            .collect();
        let of_steps = open.iter().flat_map(|slot| &self.slots[*slot].answers);
        let mut scripted = of_steps.chain(&self.handlers.answers);
        match scripted.find(|(part, _)| label.contains(part.as_str())) {
            Some((_, Value::String(text))) => Some(text.clone()),
            Some((_, answer)) => Some(answer.to_string()),
            None => {
                for slot in open {
                    let observed = &mut self.slots[slot].trace.observed;
                    observed
                        .unobservable
                        .extend([Key::Outcome, Key::By, Key::Fired]);
                }
                None
            }
        }
    }
}

/// A prompt arrives with the payload in the place of `$ARGUMENTS`.
fn is_quoted_in(handler: &Handler, text: &str) -> bool {
    handler
        .label()
        .split("$ARGUMENTS")
        .all(|part| text.contains(part.trim()))
}
