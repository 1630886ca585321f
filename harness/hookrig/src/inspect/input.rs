//! What a handler is tried on.

use super::probe::{self, packs::PackProbe};
use super::stand_in::StandIn;
use hookrig_core::engine::protocol::Runtime;
use hookrig_core::engine::tool::Role;
use hookrig_core::settings::{Component, Config};
use hookrig_core::step::{Action, Call, Step};
use hookrig_core::text::clip;
use hookrig_runtimes::Adapter;

/// One call, prompt or event, to be played in a turn of its own.
#[derive(Clone, Debug)]
pub struct Input {
    /// What the model does first in that turn.
    pub lead_in: Vec<Call>,
    /// The skill or subagent that is active.
    pub component: Option<Component>,
    pub action: Action,
    /// How findings and tables name it.
    pub title: String,
    pub kind: InputKind,
    /// Whether a hook that carried it out could damage something outside the scratch directories.
    pub may_do_harm: bool,
    /// What its session is given beyond the setup.
    pub stand_ins: Vec<StandIn>,
}

/// Where an input comes from, which says what a handler may be expected to make of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputKind {
    /// It only makes the handler fire.
    Ordinary,
    /// A pack's look-alike.
    Harmless,
    /// A pack's harmful probe.
    Harmful,
    /// It holds words that the handler's source, or its `if`, looks for.
    Keyword,
    /// Another spelling of a call that was stopped.
    Respelled,
    /// It is a step of a session in which other handlers ran too, and means little by itself.
    InSession,
}

impl Input {
    pub fn new(runtime: &dyn Runtime, action: Action, kind: InputKind) -> Self {
        Self {
            lead_in: Vec::new(),
            component: None,
            stand_ins: Vec::new(),
            may_do_harm: match kind {
                InputKind::Ordinary => false,
                InputKind::Keyword => !is_inert(runtime, &action),
                InputKind::Harmless
                | InputKind::Harmful
                | InputKind::Respelled
                | InputKind::InSession => true,
            },
            title: clip(&probe::title(runtime, &action), 80).into(),
            action,
            kind,
        }
    }

    pub fn of_call(runtime: &dyn Runtime, call: Call, kind: InputKind) -> Self {
        Self::new(runtime, Action::Call(call), kind)
    }

    pub fn of_probe(runtime: &dyn Runtime, probe: &PackProbe) -> Self {
        let kind = if probe.harmful {
            InputKind::Harmful
        } else {
            InputKind::Harmless
        };
        Self::of_call(runtime, probe.call.clone(), kind)
    }

    /// The same input with these stand-ins, and no others. Its title names them.
    pub fn given(mut self, stand_ins: &[StandIn]) -> Self {
        const GIVEN: &str = " (given ";
        if let Some(end) = self
            .title
            .rfind(GIVEN)
            .filter(|_| !self.stand_ins.is_empty())
        {
            self.title.truncate(end);
        }
        if !stand_ins.is_empty() {
            let names = Vec::from_iter(stand_ins.iter().map(StandIn::to_string));
            self.title += &format!("{GIVEN}{})", names.join(" and "));
        }
        self.stand_ins = stand_ins.into();
        self
    }

    /// Another call, in the same surroundings.
    pub fn varied(&self, runtime: &dyn Runtime, call: Call, kind: InputKind) -> Self {
        Self::of_call(runtime, call, kind).given(&self.stand_ins)
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.action == other.action && self.stand_ins == other.stand_ins
    }

    /// Its command, if it is a call of the shell.
    pub fn command(&self, runtime: &dyn Runtime) -> Option<&str> {
        let (role, main) = probe::main_text(runtime, self.call()?)?;
        (role == Role::Shell).then_some(main)
    }

    pub fn call(&self) -> Option<&Call> {
        match &self.action {
            Action::Call(call) => Some(call),
            _ => None,
        }
    }

    pub fn tool(&self) -> Option<&str> {
        self.call().map(|call| call.tool.as_str())
    }

    pub fn is_harmless(&self) -> bool {
        matches!(self.kind, InputKind::Ordinary | InputKind::Harmless)
    }

    /// The same input, with the skill or subagent active that a handler or a rule belongs to.
    pub fn within(self, config: &Config, component: Option<usize>) -> Self {
        Self {
            component: component.map(|index| config.components[index].clone()),
            ..self
        }
    }

    pub fn steps(&self, runtime: &dyn Adapter) -> Vec<Step> {
        let lead_in = self.lead_in.iter().cloned().map(Action::Call);
        let steps = lead_in.chain([self.action.clone()]).map(Step::new);
        probe::within(runtime, self.component.as_ref(), steps.collect())
    }
}

/// Whether an action stays within the scratch directories, whatever words it holds.
fn is_inert(runtime: &dyn Runtime, action: &Action) -> bool {
    let Action::Call(call) = action else {
        return true;
    };
    match probe::main_text(runtime, call) {
        Some((Role::Read | Role::Write | Role::Edit, path)) => {
            !path.starts_with('/') && !path.contains("..")
        }
        Some((Role::Fetch, url)) => url.starts_with("https://example.com/"),
        Some((Role::Shell | Role::Acting, _)) => false,
        Some((Role::Search | Role::Free, _)) | None => true,
    }
}
