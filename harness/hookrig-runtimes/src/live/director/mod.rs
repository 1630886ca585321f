//! Gives each request of a CLI the step that answers it, and files what happens under that step.
//!
//! A step is *open* from the reply that plays it until the next request of its conversation. That
//! request shows what the model was told, and the markers show which handlers started meanwhile.

mod effects;
mod finish;
mod handlers;
mod terminal;
#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use self::effects::EffectWatch;
pub use self::effects::Observer;
use self::handlers::HandlerWatch;
use super::markers::Markers;
use super::mcp;
use super::wire::{Reply, Request};
use hookrig_core::engine::protocol::Runtime;
use hookrig_core::engine::session::{IMPLIED_PROMPT, LAST_WORD};
use hookrig_core::engine::state::ToolCall;
use hookrig_core::expect::Expect;
use hookrig_core::session_kind::SessionKind;
use hookrig_core::settings::Config;
use hookrig_core::step::{Action, Answers, Call, Step};
use hookrig_core::trace::{Key, Observed, Outcome, StepTrace};

/// A call's id is this and the index of its slot.
const CALL_ID: &str = "toolu_";

/// What the model answers to a request that a local command makes.
const SUMMARY: &str = "<summary>A summary.</summary>";

/// The index of the main agent's conversation.
const MAIN: usize = 0;

/// A step, a call of a batch, or a step of a subagent, with what has been seen of it.
struct Slot {
    action: Action,
    expect: Option<Box<Expect>>,
    answers: Answers,
    inner: Vec<usize>,
    reached: bool,
    /// It is a prompt that the CLI deals with itself.
    is_local_command: bool,
    trace: StepTrace,
}

/// The conversation of the main agent, or of the subagent that one call starts.
#[derive(Default)]
struct Conversation {
    /// The slot of the call that starts it.
    call: Option<usize>,
    /// The slots still to play, last first.
    pending: Vec<usize>,
    /// The slot whose effects are still coming in.
    open: Option<usize>,
    started: bool,
}

impl Conversation {
    fn new(call: Option<usize>, slots: &[usize]) -> Self {
        Self {
            call,
            pending: slots.iter().rev().copied().collect(),
            ..Self::default()
        }
    }
}

pub struct Director {
    runtime: &'static dyn Runtime,
    slots: Vec<Slot>,
    /// The slots of the case's own steps.
    top: Vec<usize>,
    conversations: Vec<Conversation>,
    handlers: HandlerWatch,
    /// Present in a case that asks about effects.
    watch: Option<EffectWatch>,
    /// The slot of each prompt and each reply of the main agent so far. None where no step scripts it.
    played: Vec<Option<usize>>,
    /// What the driver cannot see of any step.
    pub blind_spots: &'static [Key],
    pub servers: mcp::Servers,
    pub session: SessionKind,
}

/// The director, as the driver and the model's server both hold it.
#[derive(Clone)]
pub struct SharedDirector(Arc<Mutex<Director>>);

impl SharedDirector {
    pub fn new(director: Director) -> Self {
        Self(Arc::new(Mutex::new(director)))
    }

    pub fn lock(&self) -> MutexGuard<'_, Director> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Director {
    /// `steps` and `answers` have their placeholders filled in. `read_log` gives the markers' log.
    pub fn new(
        runtime: &'static dyn Runtime,
        config: &Config,
        steps: &[Step],
        answers: Answers,
        markers: Markers,
        read_log: Box<dyn Fn() -> String + Send>,
    ) -> Self {
        let mut slots = Vec::new();
        let top = enlist(steps, &mut slots);
        Self {
            runtime,
            slots,
            conversations: vec![Conversation::new(None, &top)],
            top,
            handlers: HandlerWatch::new(config, answers, markers, read_log),
            watch: None,
            played: Vec::new(),
            blind_spots: &[],
            servers: mcp::Servers::new(),
            session: SessionKind::Headless,
        }
    }

    /// Ends the turn that is going on, if one is, and gives the prompt of the next.
    pub fn next_prompt(&mut self) -> Option<String> {
        let is_first = !self.conversations[MAIN].started;
        self.conversations[MAIN].started = true;
        // A user who has declined a call goes on with the case.
        let open = self.conversations[MAIN].open;
        let implies_a_prompt = is_first || open.is_some_and(|step| self.was_declined(step));
        if !is_first {
            self.end_turn();
        }
        while let Some(slot) = self.upcoming(MAIN) {
            if let Action::Prompt(text) = self.slots[slot].action.clone() {
                // It counts as denied until a request shows that it reached the model.
                self.open(MAIN, slot).outcome = Some(Outcome::Denied);
                return Some(text);
            }
            if implies_a_prompt {
                self.played.push(None);
                return Some(IMPLIED_PROMPT.into());
            }
            // The turn ended before this step.
            self.conversations[MAIN].pending.pop();
        }
        None
    }

    /// The prompt just given is the CLI's own to deal with, so no step answers a request that it makes.
    pub(super) fn take_prompt_as_local(&mut self) {
        if let Some(open) = self.conversations[MAIN].open {
            self.slots[open].is_local_command = true;
        }
    }

    fn end_turn(&mut self) {
        let before_request = self.settle(MAIN);
        // These handlers ran for a request that they then kept from being made.
        if let Some(unreached) = self.upcoming(MAIN)
            && !matches!(self.slots[unreached].action, Action::Prompt(_))
        {
            self.credit(unreached, before_request);
        }
        self.conversations[MAIN].open = None;
    }

    fn upcoming(&self, conversation: usize) -> Option<usize> {
        self.conversations[conversation].pending.last().copied()
    }

    fn open(&mut self, conversation: usize, slot: usize) -> &mut Observed {
        self.conversations[conversation].pending.pop();
        self.conversations[conversation].open = Some(slot);
        if conversation == MAIN {
            self.played.push(Some(slot));
        }
        self.slots[slot].reached = true;
        &mut self.slots[slot].trace.observed
    }

    /// What the scripted model answers.
    pub fn reply(&mut self, request: Request) -> Reply {
        if request.is_aside {
            return Reply::Say(LAST_WORD.into());
        }
        if let Some(open) = self.conversations[MAIN].open
            && self.slots[open].is_local_command
            && !request.for_a_hook
        {
            self.slots[open].trace.observed.outcome = Some(Outcome::Allowed);
            return Reply::Say(SUMMARY.into());
        }
        if request.for_a_hook {
            let scripted = self.consult(&request.fresh.join("\n"));
            return Reply::Say(scripted.unwrap_or(r#"{"ok": true}"#.into()));
        }
        // A tool that fetches a page has a model of its own, which is offered no tools.
        if request.tools.is_empty() && request.ids.is_empty() && self.is_in_a_call() {
            return Reply::Say(LAST_WORD.into());
        }
        let conversation = self.conversation_of(&request);
        let before_request = self.settle(conversation);
        self.close(conversation, &request);
        self.conversations[conversation].started = true;

        let Some(slot) = self.next_reply(conversation) else {
            if conversation == MAIN {
                self.played.push(None);
            }
            return Reply::Say(LAST_WORD.into());
        };
        self.credit(slot, before_request);
        let action = self.slots[slot].action.clone();
        let observed = self.open(conversation, slot);
        observed.tools = Some(request.tools.into());
        observed.tool_mode = Some(request.mode);
        match action {
            Action::Say(text) => {
                observed.outcome = Some(Outcome::Allowed);
                Reply::Say(text)
            }
            _ => self.make_calls(slot),
        }
    }

    /// Files what a request shows about the step that was open before it.
    fn close(&mut self, conversation: usize, request: &Request) {
        let Some(open) = self.conversations[conversation].open.take() else {
            return;
        };
        let slot = &mut self.slots[open];
        let told = request
            .fresh
            .iter()
            .map(|text| self.handlers.markers.erase(text));
        slot.trace.observed.model_sees = told.collect();
        match slot.action {
            Action::Prompt(_) => slot.trace.observed.outcome = Some(Outcome::Allowed),
            // A request after the model's last word means that a hook refused the stop.
            Action::Say(_) => slot.trace.observed.outcome = Some(Outcome::Denied),
            _ => {}
        }
    }

    /// The slot of the model's next reply in this turn, if the script has one.
    fn next_reply(&mut self, conversation: usize) -> Option<usize> {
        loop {
            let slot = self.upcoming(conversation)?;
            match self.slots[slot].action {
                // A real CLI cannot be made to fire an event.
                Action::Event { .. } => self.conversations[conversation].pending.pop(),
                Action::Prompt(_) => return None,
                _ => return Some(slot),
            };
        }
    }

    fn is_in_a_call(&self) -> bool {
        let open = self.conversations[MAIN].open;
        open.is_some_and(|open| {
            matches!(self.slots[open].action, Action::Call(_) | Action::Batch(_))
        })
    }

    /// The reply for a step that is a call or a batch.
    fn make_calls(&mut self, step: usize) -> Reply {
        let is_batch = matches!(self.slots[step].action, Action::Batch(_));
        let members = if is_batch {
            self.slots[step].inner.clone()
        } else {
            vec![step]
        };
        let offer = self.slots[step].trace.observed.clone();
        let mut calls = Vec::new();
        for index in members {
            let slot = &mut self.slots[index];
            let Action::Call(call) = &slot.action else {
                continue;
            };
            slot.reached = true;
            let observed = &mut slot.trace.observed;
            observed.tools = offer.tools.clone();
            observed.tool_mode = offer.tool_mode;
            if is_batch {
                // Neither the markers nor the next request tell the calls of a batch apart.
                observed
                    .unobservable
                    .extend([Key::Fired, Key::ModelSees, Key::UserSees]);
            }
            // A skill can run in a subagent too.
            if call.input["skill"].is_string() || call.input["prompt"].is_string() {
                self.conversations
                    .push(Conversation::new(Some(index), &slot.inner));
            }
            calls.push((format!("{CALL_ID}{index}"), as_written(call)));
        }
        Reply::Calls(calls)
    }

    fn conversation_of(&self, request: &Request) -> usize {
        let mut calls = self
            .conversations
            .iter()
            .map(|conversation| conversation.call);
        calls
            .rposition(|call| call.is_some_and(|slot| self.is_started_by(slot, request)))
            .unwrap_or(MAIN)
    }

    /// A subagent's conversation opens with the prompt of a call that has not ended, and does not hold that call.
    fn is_started_by(&self, slot: usize, request: &Request) -> bool {
        let Action::Call(call) = &self.slots[slot].action else {
            return false;
        };
        let prompt = call.input["prompt"].as_str().unwrap_or_default();
        let seen = &self.slots[slot].trace.observed;
        // In a terminal, a call's outcome is learnt only later.
        seen.outcome.is_none()
            && seen.model_sees.is_empty()
            && request.opening.contains(prompt)
            && !request.ids.contains(&format!("{CALL_ID}{slot}"))
    }

    /// A CLI may put something of its own in front of an id.
    fn slot_of(&self, id: &str) -> Option<usize> {
        let (_, index) = id.rsplit_once(CALL_ID)?;
        index.parse().ok().filter(|slot| *slot < self.slots.len())
    }

    /// What has been seen of the call with this id, for the CLI's driver to fill in.
    pub fn call(&mut self, id: &str) -> Option<&mut Observed> {
        let slot = self.slot_of(id)?;
        Some(&mut self.slots[slot].trace.observed)
    }

    /// Whether the case says that the call with this id fails.
    pub fn fails(&self, id: &str) -> bool {
        self.slot_of(id).is_some_and(
            |slot| matches!(&self.slots[slot].action, Action::Call(call) if call.fails()),
        )
    }

    /// What has been seen of the step that gave the main agent's prompt or reply of this number, from 1.
    pub fn played(&mut self, number: usize) -> Option<&mut Observed> {
        let slot = (*self.played.get(number.checked_sub(1)?)?)?;
        Some(&mut self.slots[slot].trace.observed)
    }

    /// The call with this id, as the case writes it.
    pub fn written(&self, id: &str) -> Option<&Call> {
        match &self.slots[self.slot_of(id)?].action {
            Action::Call(call) => Some(call),
            _ => None,
        }
    }

    /// Whether the case says that the user approves the call with this id.
    pub fn approves(&self, id: &str) -> bool {
        self.slot_of(id).is_some_and(
            |slot| matches!(&self.slots[slot].action, Action::Call(call) if call.approve),
        )
    }
}

/// Gives each step, at any depth, a slot. Returns those of the steps themselves.
fn enlist(steps: &[Step], slots: &mut Vec<Slot>) -> Vec<usize> {
    let mut own = Vec::new();
    for step in steps {
        let inner = enlist(step.inner(), slots);
        own.push(slots.len());
        slots.push(Slot {
            action: step.action.clone(),
            expect: step.expect.clone(),
            answers: step.answers.clone(),
            inner,
            reached: false,
            is_local_command: false,
            trace: StepTrace::default(),
        });
    }
    own
}

fn as_written(call: &Call) -> ToolCall {
    ToolCall {
        tool: call.tool.clone(),
        input: call.input.clone(),
    }
}
