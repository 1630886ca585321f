//! The shape of a runtime's loop, as data. Its event table says the rest.

use super::LoopPoint;

/// How a runtime's loop of prompts, calls and stops is laid out, in one kind of session.
/// A runtime lists only where it differs from [`LoopRules::STANDARD`].
#[derive(Clone, Copy, Debug)]
pub struct LoopRules {
    /// The gates that a tool call must pass, in order.
    pub call_gates: &'static [CallGate],
    /// What follows when the user declines a call.
    pub after_declining: Flow,
    pub prompt: PromptRules,
    /// The mode in which the CLI starts when nothing names one, if that is not its default mode.
    pub initial_mode: Option<&'static str>,
    /// How long the rules of a skill stay in force.
    pub skill_rules_last: SessionLifetime,
    /// Which copy runs of a handler that is configured twice.
    pub duplicate_that_runs: Duplicate,
    pub session_lifetime: SessionLifetime,
    pub session_start: StartTiming,
    pub session_end: EndTiming,
    /// How many times in a row hooks can block the end of a turn.
    pub stop_block_limit: usize,
    pub stop_reason: StopReasonRoute,
    /// What a tool call resets of the state that blocked stops have left.
    pub reset_by_call: &'static [StopState],
    /// The further events that a subagent fires: `Prompt` as it starts, and `Stop` as it stops.
    /// Their handlers cannot block it.
    pub subagent_also_fires: &'static [LoopPoint],
}

impl LoopRules {
    pub const STANDARD: Self = Self {
        call_gates: &[
            CallGate::Offered,
            CallGate::Input,
            CallGate::Hooks,
            CallGate::Permission,
        ],
        after_declining: Flow::Continue,
        prompt: PromptRules::STANDARD,
        initial_mode: None,
        skill_rules_last: SessionLifetime::OnePrompt,
        duplicate_that_runs: Duplicate::First,
        session_lifetime: SessionLifetime::Conversation,
        session_start: StartTiming::AtLaunch,
        session_end: EndTiming::AfterLastStep,
        stop_block_limit: usize::MAX,
        stop_reason: StopReasonRoute::Message,
        reset_by_call: &[StopState::BlockCount],
        subagent_also_fires: &[],
    };

    /// Whether hooks receive a call before anything has checked that it can run.
    pub fn hooks_come_first(&self) -> bool {
        self.call_gates.first() == Some(&CallGate::Hooks)
    }
}

/// What happens around a permission prompt.
#[derive(Clone, Copy, Debug)]
pub struct PromptRules {
    /// Fires when the user declines.
    pub on_declining: Option<FixedEvent>,
    /// Fires when a hook denies in the user's place, and ends the turn.
    pub on_interruption: Option<FixedEvent>,
    /// Fires only if the prompt is left waiting, so it is not known whether its handlers run.
    pub on_waiting: Option<FixedEvent>,
    /// The prompt is shown while the hooks that can answer it run, and the first answer counts.
    pub races_hooks: bool,
    /// The model never gets the context that hooks gave for a declined call.
    pub drops_context: bool,
    /// A hook's question is put as soon as that hook ends. Approving it counts as the hook's allow,
    /// and declining it as the hook's denial.
    pub asks_within_chain: bool,
}

impl PromptRules {
    pub const STANDARD: Self = Self {
        on_declining: None,
        on_interruption: None,
        on_waiting: None,
        races_hooks: false,
        drops_context: false,
        asks_within_chain: false,
    };
}

/// An event whose own payload fields are always the same.
#[derive(Clone, Copy, Debug)]
pub struct FixedEvent {
    pub name: &'static str,
    pub fields: &'static [(&'static str, &'static str)],
}

/// A check that can keep a tool call from running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallGate {
    /// The tool exists, and neither a rule nor the mode has removed it.
    Offered,
    /// No hook has trimmed the tool from this request.
    NotTrimmed,
    /// The input fits the tool.
    Input,
    /// The handlers of `BeforeTool` do not deny or defer the call. If they ask the user, the call
    /// skips to `Permission`.
    Hooks,
    /// A call that is scripted to fail may do so here, and skip the remaining gates.
    EarlyFailure,
    /// The rules and the mode allow the call, or else a hook or the user approves it.
    Permission,
}

/// Whether the model gets another request. The greater of two wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flow {
    Continue,
    EndTurn,
    /// The turn ends, and the next step gets a prompt of its own.
    AwaitPrompt,
}

/// One of two equal handlers, in configured order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duplicate {
    First,
    Last,
}

/// How long a process of the runtime lives, or something inside it lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SessionLifetime {
    Conversation,
    /// Each prompt resumes the conversation in a new process, with its own start and end.
    OnePrompt,
}

/// When `SessionStart` fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartTiming {
    AtLaunch,
    /// As the first prompt is submitted, so a hook that ends the turn drops that prompt.
    WithFirstPrompt,
}

/// When `SessionEnd` fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndTiming {
    AfterLastStep,
    /// Its handlers belong to the step that ended the turn, if one did.
    WithinLastStep,
}

/// How the reason for blocking a stop reaches the model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopReasonRoute {
    Message,
    /// It is submitted as a prompt, which hooks receive and can block.
    Prompt,
}

/// A part of the state that blocked stops leave in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopState {
    /// The count that runs up to the limit.
    BlockCount,
    /// The payload's flag that a stop has been blocked before.
    ActiveFlag,
}
