//! Stands between an agent and the director: it translates tools, answers side requests, and has each call watched.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use serde_json::Value;

use super::adapter::{AgentAdapter, WireFormat};
use super::calibration::Calibration;
use super::witness::{CallWindow, ShellLogs, WitnessedOutcome};
use super::{AdaptedAgent, settings};
use crate::backend::live::server::Responder;
use crate::scratch::Scratch;
use hookrig_core::limits::UNSCRIPTED_REQUESTS;
use hookrig_core::settings::Config;
use hookrig_core::trace::Outcome;
use hookrig_runtimes::live::SharedDirector;
use hookrig_runtimes::live::wire::{Reply, Request};

/// The scripted model, as an adapter's agent meets it.
pub struct AgentInterpreter {
    adapter: Arc<AgentAdapter>,
    calibration: Calibration,
    director: SharedDirector,
    can_remove_tools: bool,
    /// The commands of the handlers, which an agent may quote to its model.
    commands: Vec<String>,
    state: Mutex<InterpreterState>,
}

#[derive(Default)]
struct InterpreterState {
    /// Weak, since the model's server may outlast the case by a moment.
    scratch: Weak<Scratch>,
    /// The calls of the last reply, until the next request.
    open: Option<CallWindow>,
    /// Whether a call may have left the project's directory.
    has_moved: bool,
    /// How many replies in a row have had no call.
    last_words: usize,
    known_instructions: BTreeSet<String>,
    interpreted: Interpreted,
}

/// What a session has shown of the agent itself.
#[derive(Debug, Default)]
pub struct Interpreted {
    /// The tools of the request that offered the most, by the agent's names.
    pub offered: Vec<String>,
    /// How many requests belonged to the turn, and how many did not.
    pub requests: usize,
    pub side_requests: usize,
    /// The system prompt of the turn's first request.
    pub instructions: Vec<String>,
    /// The paths of requests that the wire could not read, each with the format that could.
    pub unknown: Vec<(String, Option<WireFormat>)>,
    /// What was logged during the last call.
    pub logs: ShellLogs,
}

impl AgentInterpreter {
    pub fn new(
        agent: &AdaptedAgent,
        director: SharedDirector,
        config: &Config,
        settings: &Value,
    ) -> Self {
        let state = InterpreterState {
            known_instructions: lines(&agent.calibration.instructions).collect(),
            ..InterpreterState::default()
        };
        Self {
            adapter: agent.adapter.clone(),
            calibration: agent.calibration.under(settings),
            director,
            can_remove_tools: settings::can_remove_tools(settings),
            commands: config
                .handlers
                .iter()
                .map(|handler| handler.label())
                .collect(),
            state: Mutex::new(state),
        }
    }

    pub fn watch(&self, scratch: &Arc<Scratch>) {
        self.state().scratch = Arc::downgrade(scratch);
    }

    /// Once the agent has exited: files how its last calls ended.
    pub fn finish(&self) -> Interpreted {
        let mut state = self.state();
        self.conclude_calls(&mut state, None);
        std::mem::take(&mut state.interpreted)
    }

    fn state(&self) -> MutexGuard<'_, InterpreterState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Agents also ask their model for titles and summaries. Those requests offer none of the usual tools.
    fn belongs_to_the_turn(&self, request: &Request) -> bool {
        if request.tools.is_empty() {
            return self.can_remove_tools && self.calibration.has_usual_instructions(request);
        }
        request
            .tools
            .iter()
            .any(|tool| self.calibration.offered.contains(tool))
    }

    /// `told` is None if the session has ended with no further request.
    fn conclude_calls(&self, state: &mut InterpreterState, told: Option<&[String]>) {
        let (Some(window), Some(scratch)) = (state.open.take(), state.scratch.upgrade()) else {
            return;
        };
        state.interpreted.logs = ShellLogs::read(&scratch);
        let outcomes = window.close(
            &scratch,
            &self.adapter,
            &self.calibration,
            &state.interpreted.logs,
            told,
        );
        let mut director = self.director.lock();
        for (id, outcome) in outcomes {
            let Some(seen) = director.call(&id) else {
                continue;
            };
            match outcome {
                WitnessedOutcome::Ran(input) => {
                    (seen.outcome, seen.input) = (Some(Outcome::Allowed), input)
                }
                WitnessedOutcome::DidNotRun => seen.outcome = Some(Outcome::Denied),
                WitnessedOutcome::Unknown => {}
            }
        }
    }

    /// The request as the director has to see it.
    fn translate(&self, mut request: Request, state: &mut InterpreterState) -> Request {
        for tool in &mut request.tools {
            *tool = self.adapter.claude_name(tool).into();
        }
        // Some agents give the model a hook's context in the system prompt.
        let added = lines(&request.instructions)
            .filter(|line| state.known_instructions.insert(line.clone()));
        let added = Vec::from_iter(added).join("\n");
        request.fresh.extend((!added.is_empty()).then_some(added));
        request
    }

    /// A command that an agent quotes is not what its handler said, though it may hold the same words.
    fn erase_commands(&self, texts: &mut [String]) {
        // A command of one word, such as `true`, could be any word of the text.
        let commands = self.commands.iter().filter(|command| command.contains(' '));
        for command in commands {
            texts
                .iter_mut()
                .for_each(|text| *text = text.replace(command, ""));
        }
    }
}

fn lines(texts: &[String]) -> impl Iterator<Item = String> {
    texts.iter().flat_map(|text| text.lines()).map(String::from)
}

impl Responder for AgentInterpreter {
    fn reply(&self, mut request: Request) -> Option<Reply> {
        let mut state = self.state();
        if request.tools.len() > state.interpreted.offered.len() {
            state.interpreted.offered.clone_from(&request.tools);
        }
        if request.for_a_hook || !self.belongs_to_the_turn(&request) {
            state.interpreted.side_requests += 1;
            request.is_aside = !request.for_a_hook;
            return Some(self.director.lock().reply(request));
        }
        if state.interpreted.requests == 0 {
            state
                .interpreted
                .instructions
                .clone_from(&request.instructions);
        }
        state.interpreted.requests += 1;
        self.erase_commands(&mut request.fresh);
        self.conclude_calls(&mut state, Some(&request.fresh));
        let request = self.translate(request, &mut state);
        let reply = self.director.lock().reply(request);
        let Reply::Calls(calls) = reply else {
            // An agent may let a hook refuse the end of its turn for ever.
            state.last_words += 1;
            return (state.last_words <= UNSCRIPTED_REQUESTS).then_some(reply);
        };
        state.last_words = 0;
        let own = calls
            .iter()
            .map(|(id, call)| (id.clone(), self.adapter.own_call(call)))
            .collect();
        let window = CallWindow::open(calls, state.has_moved, &*state.scratch.upgrade()?);
        state.has_moved = window.has_moved;
        state.open = Some(window);
        Some(Reply::Calls(own))
    }

    fn note_unknown(&self, path: &str, body: &Value) {
        let entry = (path.to_owned(), WireFormat::of(path, body));
        let unknown = &mut self.state().interpreted.unknown;
        if !unknown.contains(&entry) {
            unknown.push(entry);
        }
    }
}
