//! Which handlers of an event run: those in force that pass their matcher and `if`, once each.

use std::collections::BTreeMap;

use serde_json::Value;

use super::Session;
use crate::diagnostic::Why;
use crate::engine::host::Host;
use crate::engine::protocol::{Duplicate, Event, EventData};
use crate::engine::state::Selection;
use crate::trace::{Gate, GateKind, HookStage};

/// What the handlers of one firing are sent, by the name under which they list the event.
pub type Payloads = BTreeMap<&'static str, (&'static Event, Value)>;

/// A handler of the event, and how far it has come.
pub struct Candidate {
    /// Into `Config::handlers`.
    pub index: usize,
    /// The event, as the handler names it.
    pub event: &'static Event,
    pub stage: HookStage,
    pub may_only_deny: bool,
    /// Why it is not known whether the real runtime selects it.
    pub doubt: Option<Why>,
}

impl Candidate {
    pub fn is_selected(&self) -> bool {
        self.stage.gates.iter().all(|gate| gate.passed)
    }

    fn add_gate(&mut self, kind: GateKind, test: &str, selection: Selection) {
        self.may_only_deny |= selection.may_only_deny;
        if selection.is_unknown {
            self.doubt = Some(selection.why.clone());
        }
        self.stage.gates.push(Gate {
            kind,
            test: test.into(),
            passed: selection.selected,
            why: selection.why,
        });
    }

    pub fn skip(&mut self, kind: GateKind, why: Why) {
        self.add_gate(kind, "", Selection::new(false, why.clause, why.text));
    }
}

impl<H: Host> Session<'_, H> {
    /// The handlers of the event that are in force.
    pub(super) fn handlers_for(&self, event: &Event) -> Vec<usize> {
        if let Some(events) = self.scenario.events
            && !events.iter().any(|name| self.runtime.is_named(event, name))
        {
            return Vec::new();
        }
        let indexes = 0..self.config.handlers.len();
        indexes
            .filter(|index| self.is_handler_for(*index, event))
            .collect()
    }

    fn is_handler_for(&self, index: usize, event: &Event) -> bool {
        let handler = &self.config.handlers[index];
        let hooked = &self.agent.components_with_hooks;
        self.runtime.is_named(event, &handler.event)
            && handler
                .component
                .is_none_or(|owner| hooked.contains(&owner))
            && !self.removed_handlers.contains(&index)
            && self
                .scenario
                .only_handlers
                .is_none_or(|only| only.contains(&index))
    }

    pub(super) fn payloads(&self, handlers: &[usize], data: &EventData) -> Payloads {
        let mut payloads = Payloads::new();
        for &index in handlers {
            if let Some(event) = self.runtime.event(&self.config.handlers[index].event)
                && !payloads.contains_key(event.name)
            {
                let payload = self
                    .runtime
                    .payload(event, data, &self.agent.who, &self.state());
                payloads.insert(event.name, (event, payload));
            }
        }
        payloads
    }

    pub(super) fn select(&self, handlers: &[usize], payloads: &Payloads) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        for &index in handlers {
            let Some((event, payload)) = payloads.get(self.config.handlers[index].event.as_str())
            else {
                continue;
            };
            let mut candidate = self.test(index, event, payload);
            if candidate.is_selected() {
                self.drop_repeat(&mut candidates, &mut candidate);
            }
            candidates.push(candidate);
        }
        candidates
    }

    fn test(&self, index: usize, event: &'static Event, payload: &Value) -> Candidate {
        let handler = &self.config.handlers[index];
        let mut candidate = Candidate {
            index,
            event,
            stage: self.hook_stage(event, index),
            may_only_deny: false,
            doubt: None,
        };
        if let Some(matcher) = &handler.matcher {
            let selection = self.runtime.matches(event, Some(matcher), payload);
            candidate.add_gate(GateKind::Matcher, matcher, selection);
        }
        if let Some(rule) = &handler.filter
            && candidate.is_selected()
        {
            let selection = self.runtime.filter(rule, event, payload, &self.state());
            candidate.add_gate(GateKind::If, rule, selection);
        }
        candidate
    }

    /// The trace of a handler that has passed no gate yet, and has not run.
    pub(super) fn hook_stage(&self, event: &Event, index: usize) -> HookStage {
        HookStage {
            event: event.name.into(),
            label: self.config.handlers[index].label(),
            handler: Some(index),
            gates: Vec::new(),
            run: None,
        }
    }

    /// If `later` repeats a selected handler, one of the two is skipped.
    fn drop_repeat(&self, earlier: &mut [Candidate], later: &mut Candidate) {
        let handlers = &self.config.handlers;
        let repeated = earlier.iter_mut().find(|earlier| {
            earlier.is_selected()
                && self
                    .runtime
                    .repeats(&handlers[earlier.index], &handlers[later.index])
        });
        let Some(repeated) = repeated else {
            return;
        };
        let clause = self.runtime.profile().clauses.repeated_handler.clone();
        let dropped = match self.runtime.loop_rules().duplicate_that_runs {
            Duplicate::First => later,
            Duplicate::Last => repeated,
        };
        dropped.skip(
            GateKind::Repeat,
            Why::new(clause, "is configured twice, and runs once"),
        );
    }
}
