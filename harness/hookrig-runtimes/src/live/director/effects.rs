//! Observing on a real CLI how handlers end and what they leave, in a case that asks.
//!
//! The CLI waits while its request is answered, so the scratch directories are looked at then.

use std::time::{Duration, Instant};

use serde_json::json;

use super::{Director, MAIN};
use crate::live::markers::Fired;
use hookrig_core::engine::failure::handler_run;
use hookrig_core::engine::protocol::LoopPoint;
use hookrig_core::expect::{
    By, Effects, Expect, HandlerRun, Heading, Key, Observed, Outcome, Outcomes, StubCall, Verdict,
};
use hookrig_core::limits::BACKGROUND_WAIT;
use hookrig_core::settings::{Behavior, CommandHandler, Config, Handler, HandlerKind};
use hookrig_core::trace::{End, Output, StepTrace, Trace};

/// The keys that need a look at the scratch directories.
const LOOKED_AT: [Key; 3] = [Key::Files, Key::Called, Key::Check];

/// How long a background handler gets to leave its marker.
const BACKGROUND_START: Duration = Duration::from_millis(500);
const POLL: Duration = Duration::from_millis(20);

/// The case's scratch directories. Each method returns only when it is done.
pub trait Observer: Send {
    /// A file that the tap wrote beside the markers' log, by what follows the log's name. Empty if there is none.
    fn tapped(&self, ending: &str) -> String;
    fn stub_calls(&self) -> Vec<StubCall>;
    fn inspect(&self, expect: &Expect) -> Effects;
    fn pause(&self, time: Duration);
}

pub(super) struct EffectWatch {
    observer: Box<dyn Observer>,
    handlers: Vec<Handler>,
    /// What each permission rule does.
    rules: Vec<Behavior>,
    /// The lines of the tap's log that have been matched with a start.
    matched: Vec<usize>,
    stub_calls_seen: usize,
    /// The slots at whose end the directories were looked at.
    looked_at: Vec<usize>,
    /// The slots at which a handler asked for a prompt.
    asked: Vec<usize>,
    outside_runs: Vec<HandlerRun>,
    /// Whether a handler ended unseen.
    has_missed_one: bool,
}

fn is_background(handler: &Handler) -> bool {
    matches!(
        handler.kind,
        HandlerKind::Command(
            CommandHandler {
                background: true,
                ..
            } | CommandHandler { rewake: true, .. }
        )
    )
}

impl EffectWatch {
    /// The output of a run of this handler that has ended, and has not been handed out yet.
    fn take_ended(&mut self, number: usize) -> Option<Output> {
        let log = self.observer.tapped("ended");
        for (index, line) in log.lines().enumerate() {
            let [handler, process, status] = Vec::from_iter(line.split(' '))[..] else {
                continue;
            };
            if handler.parse() != Ok(number) || self.matched.contains(&index) {
                continue;
            }
            self.matched.push(index);
            return Some(Output {
                stdout: self.observer.tapped(&format!("{number}.{process}.out")),
                stderr: self.observer.tapped(&format!("{number}.{process}.err")),
                ..Output::silent(End::Exit(status.parse().ok()?))
            });
        }
        None
    }

    fn wait_for(&mut self, number: usize) -> Output {
        let deadline = Instant::now() + BACKGROUND_WAIT;
        while Instant::now() < deadline {
            if let Some(output) = self.take_ended(number) {
                return output;
            }
            self.observer.pause(POLL);
        }
        Output::silent(End::Background)
    }
}

impl Director {
    /// The markers have to be tapped for this.
    pub fn watch(&mut self, observer: Box<dyn Observer>, config: &Config) {
        self.watch = Some(EffectWatch {
            observer,
            handlers: config.handlers.clone(),
            rules: config.rules.iter().map(|rule| rule.behavior).collect(),
            matched: Vec::new(),
            stub_calls_seen: 0,
            looked_at: Vec::new(),
            asked: Vec::new(),
            outside_runs: Vec::new(),
            has_missed_one: false,
        });
    }

    pub(super) fn let_background_start(&self) {
        if let Some(watch) = &self.watch
            && watch.handlers.iter().any(is_background)
        {
            watch.observer.pause(BACKGROUND_START);
        }
    }

    /// Files how a handler that started has ended, under a slot or outside them all.
    pub(super) fn record_run(&mut self, slot: Option<usize>, fired: &Fired) {
        let Some((run, verdict)) = self.run_of(fired) else {
            if let Some(slot) = slot {
                self.slots[slot]
                    .trace
                    .observed
                    .unobservable
                    .push(Key::Hooks);
            }
            self.watch
                .iter_mut()
                .for_each(|watch| watch.has_missed_one = true);
            return;
        };
        let Some(watch) = &mut self.watch else { return };
        let Some(slot) = slot else {
            return watch.outside_runs.push(run);
        };
        if verdict == Verdict::Ask {
            watch.asked.push(slot);
        }
        self.slots[slot].trace.observed.hooks.push(run);
    }

    /// The status and the output are the real ones. What they amount to is the mock's reading.
    fn run_of(&mut self, fired: &Fired) -> Option<(HandlerRun, Verdict)> {
        let watch = self.watch.as_mut()?;
        let number = self.handlers.markers.number_of(fired)?;
        let event = self.runtime.event(&fired.event)?;
        let is_it =
            |handler: &&Handler| handler.event == fired.event && handler.label() == fired.label;
        let handler = watch.handlers.iter().find(is_it)?.clone();
        let output = match watch.take_ended(number) {
            Some(output) => output,
            None if is_background(&handler) => watch.wait_for(number),
            // The CLI may stop waiting for these before their time is up.
            None if matches!(
                event.point,
                Some(LoopPoint::Permission | LoopPoint::SessionEnd) | None
            ) =>
            {
                return None;
            }
            None => Output::silent(End::Timeout),
        };
        let read = self.runtime.read(event, &handler, &json!({}), &output);
        Some((
            handler_run(event.name, fired.label.clone(), &output, &read),
            read.answer.verdict(),
        ))
    }

    /// At the end of the conversation's open step. `is_late` once handlers have run that are not that step's.
    pub(super) fn observe_effects(&mut self, conversation: usize, is_late: bool) {
        let Some(watch) = &mut self.watch else { return };
        let mut calls = watch.observer.stub_calls();
        let seen_before = std::mem::replace(&mut watch.stub_calls_seen, calls.len());
        let called = calls.split_off(seen_before.min(calls.len()));
        let conversation = &self.conversations[conversation];
        if let Some(call) = conversation.call
            && !conversation.started
        {
            return self.slots[call]
                .trace
                .observed
                .effects
                .called
                .extend(called);
        }
        let Some(open) = conversation.open else {
            return;
        };
        if is_late {
            return;
        }
        let slot = &mut self.slots[open];
        let effects = &mut slot.trace.observed.effects;
        effects.called.extend(called);
        if let Some(expect) = &slot.expect {
            let found = watch.observer.inspect(expect);
            effects.files = found.files;
            effects.check = found.check;
        }
        watch.looked_at.push(open);
    }

    /// Marks what could not be seen of a slot's effects.
    pub(super) fn finish_effects(&self, slot: usize, seen: &mut Observed) {
        let Some(watch) = &self.watch else { return };
        if !watch.looked_at.contains(&slot) {
            seen.unobservable.extend(LOOKED_AT);
        }
        if seen.unobservable.contains(&Key::Fired) {
            seen.unobservable.push(Key::Hooks);
        }
        seen.held_back_by = match seen.outcome {
            Some(Outcome::Asked) if watch.asked.contains(&slot) => Some(By::Hook),
            Some(Outcome::Asked)
                if !watch.rules.contains(&Behavior::Ask)
                    && !seen.unobservable.contains(&Key::Hooks) =>
            {
                Some(By::Mode)
            }
            _ => None,
        };
        let expected = self.slots[slot]
            .expect
            .as_ref()
            .and_then(|expect| expect.outcome.as_ref());
        // A CLI may report its built-in policy as a rule.
        if seen.by == Some(By::Rule) && watch.rules.iter().all(|rule| *rule == Behavior::Allow) {
            seen.decided_by = Some(By::Mode);
        }
        let Some(Outcomes::Row(heading)) = expected else {
            return;
        };
        // A CLI does not say why it asks, why it does not, or why it leaves a tool out.
        let turns_on_why = match (heading, seen.outcome) {
            (Heading::Asked | Heading::Passed, Some(Outcome::Asked))
            | (Heading::Denied, Some(Outcome::Unavailable)) => true,
            (Heading::Approved, Some(Outcome::Allowed)) => {
                !watch.handlers.is_empty() || watch.rules.contains(&Behavior::Allow)
            }
            _ => false,
        };
        if turns_on_why && seen.held_back_by.is_none() {
            seen.unobservable.push(Key::Outcome);
        }
    }

    /// Once the CLI has ended: adds what belongs to no step, and what the case's own `expect` asks about.
    pub fn finish_session(&mut self, trace: &mut Trace, expect: Option<&Expect>) {
        self.settle(MAIN);
        let Some(watch) = &self.watch else { return };
        trace.outside_runs.clone_from(&watch.outside_runs);
        if watch.has_missed_one || self.handlers.can_run_unseen() {
            trace.end.unobservable.push(Key::Hooks);
        }
        let Some(expect) = expect else { return };
        trace.end.hooks = [
            watch.outside_runs.clone(),
            StepTrace::handler_runs(&trace.steps),
        ]
        .concat();
        trace.end.effects = Effects {
            called: watch.observer.stub_calls(),
            ..watch.observer.inspect(expect)
        };
        // A real CLI cannot be made to fire an event, so what its handlers would have left is missing.
        if self
            .slots
            .iter()
            .any(|slot| matches!(slot.action, hookrig_core::step::Action::Event { .. }))
        {
            trace.end.unobservable.push(Key::Hooks);
            trace.end.unobservable.extend(LOOKED_AT);
        }
    }
}
