//! Gives each request of a CLI the step that answers it, and files what happens under that step.

use serde_json::Value;

use super::markers::{Fired, Markers};
use super::mcp;
use crate::backend::expand;
use crate::case::{Action, Answers, Case, Step};
use crate::engine::protocol::{LoopPoint, Runtime};
use crate::engine::session::{IMPLIED_PROMPT, LAST_WORD};
use crate::engine::state::{Layout, SessionState, ToolCall};
use crate::exec::disk::RealDisk;
use crate::exec::scratch::Placeholders;
use crate::settings::{Command, Config, Handler, HandlerKind};
use crate::trace::{
    By, End, HookRun, HookStage, Key, Observed, Outcome, Output, Stage, StepTrace, ToolMode, Trace,
    Verdict,
};

pub struct Request {
    pub tools: Vec<String>,
    pub mode: ToolMode,
    /// The texts since the model last spoke.
    pub fresh: Vec<String>,
    /// The text of the first message.
    pub opening: String,
    /// The ids of the calls that the conversation holds.
    pub ids: Vec<String>,
    /// It asks on behalf of a prompt or agent handler.
    pub for_a_hook: bool,
}

pub enum Reply {
    Say(String),
    /// Each call with its id.
    Calls(Vec<(String, ToolCall)>),
}

/// A step, a call of a batch, or a step of a subagent.
struct Slot {
    action: Action,
    answers: Answers,
    inner: Vec<usize>,
    reached: bool,
    trace: StepTrace,
}

/// The conversation of the main agent, or of the subagent that one call starts.
#[derive(Default)]
struct Thread {
    call: Option<usize>,
    /// The steps still to play, last first.
    pending: Vec<usize>,
    /// The step whose effects are still coming in.
    open: Option<usize>,
    started: bool,
}

pub struct Director {
    runtime: &'static dyn Runtime,
    slots: Vec<Slot>,
    top: Vec<usize>,
    threads: Vec<Thread>,
    markers: Markers,
    /// The handlers that leave no marker, and those of them that have been consulted since the last request.
    unmarked: Vec<Handler>,
    consulted: Vec<Fired>,
    answers: Answers,
    pub servers: mcp::Servers,
    pub has_background: bool,
}

const ID: &str = "toolu_";

impl Director {
    pub fn new(
        runtime: &'static dyn Runtime,
        config: &Config,
        case: &Case,
        placeholders: &Placeholders,
        markers: Markers,
    ) -> Self {
        let is_background = |handler: &Handler| {
            matches!(
                handler.kind,
                HandlerKind::Command(
                    Command {
                        background: true,
                        ..
                    } | Command { rewake: true, .. }
                )
            )
        };
        let mut director = Self {
            runtime,
            slots: Vec::new(),
            top: Vec::new(),
            threads: Vec::new(),
            markers,
            unmarked: config
                .handlers
                .iter()
                .filter(|handler| !matches!(handler.kind, HandlerKind::Command(_)))
                .cloned()
                .collect(),
            consulted: Vec::new(),
            answers: expand::answers(&case.world.answers, placeholders),
            servers: mcp::servers(case, config),
            has_background: config
                .handlers
                .iter()
                .any(|handler| is_background(handler) || handler.event.ends_with("Changed")),
        };
        director.top = director.enlist(&expand::steps(&case.steps, placeholders));
        director.threads.push(Thread {
            pending: director.top.iter().rev().copied().collect(),
            ..Thread::default()
        });
        director
    }

    fn enlist(&mut self, steps: &[Step]) -> Vec<usize> {
        let slot = |step: &Step| {
            let inner = self.enlist(step.inner());
            self.slots.push(Slot {
                action: step.action.clone(),
                answers: step.answers.clone(),
                inner,
                reached: false,
                trace: StepTrace::default(),
            });
            self.slots.len() - 1
        };
        steps.iter().map(slot).collect()
    }

    /// Ends the turn that is going on, if one is, and gives the prompt of the next.
    pub fn next_prompt(&mut self) -> Option<String> {
        let first = !std::mem::replace(&mut self.threads[0].started, true);
        if !first {
            let ahead = self.settle(0);
            if let Some(&unreached) = self.threads[0]
                .pending
                .last()
                .filter(|slot| !matches!(self.slots[**slot].action, Action::Prompt(_)))
            {
                self.credit(unreached, ahead);
            }
        }
        self.threads[0].open = None;
        while let Some(&slot) = self.threads[0].pending.last() {
            match self.slots[slot].action.clone() {
                Action::Prompt(text) => {
                    self.open(0, slot).outcome = Some(Outcome::Denied);
                    return Some(text);
                }
                _ if first => return Some(IMPLIED_PROMPT.into()),
                _ => self.threads[0].pending.pop(),
            };
        }
        None
    }

    fn open(&mut self, thread: usize, slot: usize) -> &mut Observed {
        self.threads[thread].pending.pop();
        (self.threads[thread].open, self.slots[slot].reached) = (Some(slot), true);
        &mut self.slots[slot].trace.observed
    }

    pub fn reply(&mut self, request: Request) -> Reply {
        if request.for_a_hook {
            return Reply::Say(
                self.consult(&request.fresh.join("\n"))
                    .unwrap_or(r#"{"ok": true}"#.into()),
            );
        }
        // A tool such as WebFetch has a model of its own, which is offered no tools.
        if request.tools.is_empty() && request.ids.is_empty() && self.is_in_a_call() {
            return Reply::Say(LAST_WORD.into());
        }
        let thread = self.thread_of(&request);
        let ahead = self.settle(thread);
        if let Some(open) = self.threads[thread].open.take() {
            let Slot {
                action,
                trace: StepTrace { observed, .. },
                ..
            } = &mut self.slots[open];
            observed.model_sees = request
                .fresh
                .iter()
                .map(|text| self.markers.erase(text))
                .collect();
            match action {
                Action::Prompt(_) => observed.outcome = Some(Outcome::Allowed),
                Action::Say(_) => observed.outcome = Some(Outcome::Denied),
                _ => {}
            }
        }
        self.threads[thread].started = true;
        while self.threads[thread]
            .pending
            .pop_if(|slot| matches!(self.slots[*slot].action, Action::Event { .. }))
            .is_some()
        {}
        match self.threads[thread]
            .pending
            .last()
            .map(|slot| (*slot, self.slots[*slot].action.clone()))
        {
            None | Some((_, Action::Prompt(_) | Action::Event { .. })) => {
                Reply::Say(LAST_WORD.into())
            }
            Some((slot, action)) => {
                self.credit(slot, ahead);
                let observed = self.open(thread, slot);
                (observed.tools, observed.tool_mode) =
                    (Some(request.tools.into()), Some(request.mode));
                let Action::Say(text) = action else {
                    return self.calls(slot);
                };
                observed.outcome = Some(Outcome::Allowed);
                Reply::Say(text)
            }
        }
    }

    fn is_in_a_call(&self) -> bool {
        self.threads[0].open.is_some_and(|open| {
            matches!(self.slots[open].action, Action::Call(_) | Action::Batch(_))
        })
    }

    fn calls(&mut self, step: usize) -> Reply {
        let slots = if matches!(self.slots[step].action, Action::Batch(_)) {
            self.slots[step].inner.clone()
        } else {
            vec![step]
        };
        let Observed {
            tools, tool_mode, ..
        } = self.slots[step].trace.observed.clone();
        let mut calls = Vec::new();
        for index in slots {
            let slot = &mut self.slots[index];
            let Action::Call(call) = &slot.action else {
                continue;
            };
            (
                slot.reached,
                slot.trace.observed.tools,
                slot.trace.observed.tool_mode,
            ) = (true, tools.clone(), tool_mode);
            if index != step {
                slot.trace
                    .observed
                    .unobservable
                    .extend([Key::Fired, Key::ModelSees]);
            }
            if call.input["prompt"].is_string() {
                self.threads.push(Thread {
                    call: Some(index),
                    pending: slot.inner.iter().rev().copied().collect(),
                    ..Thread::default()
                });
            }
            calls.push((
                format!("{ID}{index}"),
                ToolCall {
                    tool: call.tool.clone(),
                    input: call.input.clone(),
                },
            ));
        }
        Reply::Calls(calls)
    }

    /// A subagent's conversation opens with the prompt of a call that has not ended, and does not hold that call.
    fn thread_of(&self, request: &Request) -> usize {
        let is_its = |thread: &Thread| {
            thread.call.is_some_and(|slot| {
                let Action::Call(call) = &self.slots[slot].action else {
                    return false;
                };
                self.slots[slot].trace.observed.outcome.is_none()
                    && request
                        .opening
                        .contains(call.input["prompt"].as_str().unwrap_or_default())
                    && !request.ids.contains(&format!("{ID}{slot}"))
            })
        };
        self.threads.iter().rposition(is_its).unwrap_or(0)
    }

    /// Credits the handlers that have started to their steps. Returns those that lead up to the next request.
    fn settle(&mut self, thread: usize) -> Vec<Fired> {
        let mut ahead = Vec::new();
        let fired = self
            .markers
            .drain()
            .into_iter()
            .chain(std::mem::take(&mut self.consulted));
        for fired in fired {
            let Thread {
                call,
                open,
                started,
                ..
            } = self.threads[thread];
            let last_subagent = self.threads[1..].iter().rfind(|thread| thread.started);
            let slot = match self
                .runtime
                .event(&fired.event)
                .and_then(|event| event.point)
            {
                Some(LoopPoint::BeforeModel | LoopPoint::ToolSelection) => {
                    ahead.push(fired);
                    continue;
                }
                Some(LoopPoint::SessionEnd) => None,
                Some(LoopPoint::SubagentStop) => last_subagent.and_then(|thread| thread.open),
                _ if started => open,
                _ => call,
            };
            slot.into_iter()
                .for_each(|slot| self.credit(slot, vec![fired.clone()]));
        }
        ahead
    }

    fn credit(&mut self, slot: usize, fired: Vec<Fired>) {
        let trace = &mut self.slots[slot].trace;
        for Fired { event, label } in fired {
            trace.observed.fired.push(label.clone());
            let run = HookRun {
                stdin: None,
                output: Output::silent(End::Background),
                verdict: Verdict::None,
                reading: None,
                warnings: Vec::new(),
            };
            trace.stages.push(Stage::Hook(Box::new(HookStage {
                event,
                label,
                handler: None,
                gates: Vec::new(),
                run: Some(run),
            })));
        }
    }

    /// What the case scripts for the prompt, agent or MCP handler that this text is about.
    pub fn consult(&mut self, about: &str) -> Option<String> {
        let is_meant = |handler: &&Handler| {
            handler
                .label()
                .split("$ARGUMENTS")
                .all(|part| about.contains(part.trim()))
        };
        let handler = self.unmarked.iter().find(is_meant)?;
        let label = handler.label();
        self.consulted.push(Fired {
            event: handler.event.clone(),
            label: label.clone(),
        });
        let open: Vec<_> = self
            .threads
            .iter()
            .rev()
            .filter_map(|thread| thread.open)
            .collect();
        let mut scripted = open
            .iter()
            .flat_map(|slot| &self.slots[*slot].answers)
            .chain(&self.answers);
        let Some((_, answer)) = scripted.find(|(part, _)| label.contains(part.as_str())) else {
            open.into_iter().for_each(|slot| {
                self.slots[slot].trace.observed.unobservable.extend([
                    Key::Outcome,
                    Key::By,
                    Key::Fired,
                ])
            });
            return None;
        };
        Some(
            answer
                .as_str()
                .map_or_else(|| answer.to_string(), String::from),
        )
    }

    fn slot(&self, id: &str) -> Option<usize> {
        id.rsplit_once(ID)?
            .1
            .parse()
            .ok()
            .filter(|slot| *slot < self.slots.len())
    }

    /// What has been seen of the call with this id, for the CLI's driver to fill in.
    pub fn call(&mut self, id: &str) -> Option<&mut Observed> {
        self.slot(id)
            .map(|slot| &mut self.slots[slot].trace.observed)
    }

    pub fn approves(&self, id: &str) -> bool {
        self.slot(id).is_some_and(
            |slot| matches!(&self.slots[slot].action, Action::Call(call) if call.approve),
        )
    }

    pub fn trace(&mut self, layout: &Layout) -> Trace {
        let steps = self
            .top
            .clone()
            .into_iter()
            .map(|slot| self.finish(slot, layout))
            .collect();
        Trace {
            steps,
            ..Trace::default()
        }
    }

    fn finish(&mut self, index: usize, layout: &Layout) -> StepTrace {
        let inner = self.slots[index]
            .inner
            .clone()
            .into_iter()
            .map(|slot| self.finish(slot, layout))
            .collect();
        let slot = &mut self.slots[index];
        let mut trace = StepTrace {
            inner,
            ..std::mem::take(&mut slot.trace)
        };
        let seen = &mut trace.observed;
        seen.unobservable.extend([Key::Verdict, Key::UserSees]);
        match &slot.action {
            Action::Event { .. } => {
                seen.unobservable
                    .extend([Key::Outcome, Key::By, Key::Fired, Key::ModelSees])
            }
            _ if !slot.reached => seen.outcome = Some(Outcome::Skipped),
            Action::Prompt(_) | Action::Say(_) => {
                seen.by = (seen.outcome == Some(Outcome::Denied)).then_some(By::Hook)
            }
            Action::Call(call) => {
                seen.input = seen
                    .input
                    .take()
                    .filter(|_| matches!(seen.outcome, Some(Outcome::Allowed | Outcome::Asked)));
                let asked = ToolCall {
                    tool: call.tool.clone(),
                    input: call.input.clone(),
                };
                let config = Config::default();
                let state = SessionState::at_the_start(layout, &config, &RealDisk);
                let is_as_asked = |input: &Value| {
                    *input == asked.input
                        || self
                            .runtime
                            .admit(&asked, &state)
                            .is_ok_and(|call| call.input == *input)
                };
                seen.rewritten = !seen.input.as_ref().is_none_or(is_as_asked);
                seen.unobservable.extend(
                    seen.outcome
                        .is_none()
                        .then_some([Key::Outcome, Key::By])
                        .into_iter()
                        .flatten(),
                );
                seen.unobservable.extend(
                    (seen.input.is_none() && seen.outcome != Some(Outcome::Denied))
                        .then_some(Key::Input),
                );
            }
            Action::Batch(_) => {}
        }
        if self
            .unmarked
            .iter()
            .any(|handler| matches!(handler.kind, HandlerKind::Http { .. }))
        {
            seen.unobservable.push(Key::Fired);
        }
        seen.unobservable.sort();
        seen.unobservable.dedup();
        trace
    }
}
