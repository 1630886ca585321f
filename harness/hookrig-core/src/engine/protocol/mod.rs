//! What the session loop asks of a runtime.

mod effect;
mod event;
mod overlay;
mod profile;
mod rules;
mod unknown_output;

pub use effect::{
    Effect, Expansion, FileChange, FollowUp, LocalCommand, NotSimulated, Resolved, Subagent,
    ToolSet,
};
pub use event::{Agent, CallControl, Event, EventData, Finished, Identity, LoopPoint};
pub use overlay::overlay;
pub use profile::{LoopClauses, McpNames, Profile};
pub use rules::{
    CallGate, Duplicate, EndTiming, FixedEvent, Flow, LoopRules, PromptRules, SessionLifetime,
    StartTiming, StopReasonRoute, StopState,
};
pub use unknown_output::{OutputOrigin, UnknownOutput};

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::answer::{Answer, Interpretation};
use super::conversation::Message;
use super::host::{Disk, Launch, Post};
use super::state::{CallRejection, Decision, Layout, Selection, SessionState, ToolCall};
use super::tool::Tool;
use crate::diagnostic::{Diagnostic, Why};
use crate::session_kind::SessionKind;
use crate::settings::{Config, Handler, Hook};
use crate::trace::{End, Output, Removal, Verdict};

/// One product at one version, in one kind of session: all that the session loop needs of it, as one
/// trait for each job.
pub trait Runtime: Loading + HookProtocol + ToolUse + TranscriptFormat + Turns + Sync {
    fn profile(&self) -> &'static Profile;

    fn session(&self) -> SessionKind;
}

/// Which hooks and rules are in force.
pub trait Loading {
    /// Reads every source of hooks and rules, and drops what the real runtime drops.
    fn load(&self, layout: &Layout, disk: &dyn Disk) -> Config;

    /// Reads one such file by itself.
    fn load_file(&self, file: &Path, layout: &Layout, disk: &dyn Disk) -> Config;

    /// The settings that the `hook:` shorthand stands for.
    fn shorthand(&self, hook: &Hook) -> Value;

    /// Refuses a case's `args` unless each is a flag that is simulated.
    fn check_args(&self, args: &[String]) -> Result<(), String> {
        match args.first() {
            Some(flag) => Err(format!("{flag} is not simulated, nor is any other flag")),
            None => Ok(()),
        }
    }
}

/// The hook protocol: which handlers run, what they are sent, and what their answers mean.
pub trait HookProtocol {
    fn events(&self) -> &'static [Event];

    /// The JSON that the event's handlers receive.
    fn payload(
        &self,
        event: &Event,
        data: &EventData,
        who: &Identity,
        state: &SessionState,
    ) -> Value;

    /// Whether a matcher selects this firing of the event.
    fn matches(&self, event: &Event, matcher: Option<&str>, payload: &Value) -> Selection;

    /// Whether an `if` rule lets a handler run.
    fn filter(&self, rule: &str, event: &Event, payload: &Value, state: &SessionState)
    -> Selection;

    /// Whether two selected handlers are the same one, which then runs once.
    fn repeats(&self, _earlier: &Handler, _later: &Handler) -> bool {
        false
    }

    /// How a handler is run.
    fn job(&self, event: &Event, handler: &Handler, who: &Identity, state: &SessionState) -> Job;

    /// What one handler's output means.
    fn read(
        &self,
        event: &Event,
        handler: &Handler,
        payload: &Value,
        output: &Output,
    ) -> Interpretation;

    /// The one answer of several handlers, given in configured order.
    fn merge(&self, event: &Event, answers: Vec<Answer>) -> Answer;

    /// The payload as it is sent to this handler.
    fn stdin(&self, _handler: &Handler, payload: &Value) -> String {
        payload.to_string()
    }

    /// Whether a handler that is listed under `name` runs when this event fires.
    /// An event may have several names, each an `Event` with its own payloads and answers.
    fn is_named(&self, event: &Event, name: &str) -> bool {
        event.name == name
    }

    /// Whether the event at this point fires for a call, given the verdict of the hooks before it.
    fn fires_for(&self, _point: LoopPoint, _call: &ToolCall, _verdict: Verdict) -> bool {
        true
    }

    /// Whether the other handlers of the event wait for this one, as they would for a sequential one.
    fn runs_first(&self, _event: &Event, _handler: &Handler) -> bool {
        false
    }

    /// Lets an answer change what the next of several sequential handlers is sent.
    fn chain(&self, _event: &Event, _answer: &Answer, _end: &End, _payload: &mut Value) {}

    /// Directories that a process counts on finding.
    fn directories(&self, _launch: &Launch) -> Vec<PathBuf> {
        Vec::new()
    }

    /// Likely causes of a run that did not do what its author meant, beyond what `read` can see.
    fn diagnose(
        &self,
        _handler: &Handler,
        _output: &Output,
        _state: &SessionState,
    ) -> Vec<Diagnostic> {
        Vec::new()
    }

    fn event(&self, name: &str) -> Option<&'static Event> {
        self.events().iter().find(|event| event.name == name)
    }

    fn event_at(&self, point: LoopPoint) -> Option<&'static Event> {
        self.events()
            .iter()
            .find(|event| event.point == Some(point))
    }
}

/// The tools, and the permissions that decide whether a call runs.
pub trait ToolUse {
    /// The built-in tools, when a case does not list its own.
    fn tools(&self) -> &'static [Tool];

    /// The current name of a tool that has been renamed, and otherwise the name itself.
    fn tool_name<'a>(&self, name: &'a str) -> &'a str {
        name
    }

    /// The name under which hooks receive a call to this tool.
    fn hooked_name<'a>(&self, name: &'a str) -> &'a str {
        self.tool_name(name)
    }

    /// A setting that can change this call's outcome, and that the mock does not follow.
    fn unsimulated(&self, _call: &ToolCall, _state: &SessionState) -> Option<Why> {
        None
    }

    /// Whether this session, and the agent that is running, have the tool.
    fn exists(&self, _tool: &str, _state: &SessionState) -> bool {
        true
    }

    /// Why the rules or the mode keep a tool from being offered at all.
    fn removal(&self, tool: &str, state: &SessionState) -> Option<Removal>;

    /// Why the CLI does not offer a built-in tool, in a case that does not list its tools.
    fn left_out_by_default(&self, _tool: &str, _state: &SessionState) -> Option<Why> {
        None
    }

    /// Checks the model's call before any hook, and gives it the form that hooks see.
    fn admit(&self, call: &ToolCall, state: &SessionState) -> Result<ToolCall, CallRejection>;

    /// What hooks and the user are shown of a call's input.
    fn shown_input(&self, call: &ToolCall) -> Value {
        call.input.clone()
    }

    /// The call with a hook's input in the place of the one that was shown.
    fn with_input(&self, call: &ToolCall, input: Value) -> ToolCall {
        ToolCall {
            tool: call.tool.clone(),
            input,
        }
    }

    /// Checks a call whose input a hook has rewritten.
    fn readmit(&self, call: &ToolCall, state: &SessionState) -> Result<ToolCall, CallRejection>;

    /// Checks a call that the hooks have let through. It may become another, which they then receive.
    fn resolve(
        &self,
        _call: &ToolCall,
        _state: &SessionState,
    ) -> Result<Option<Resolved>, CallRejection> {
        Ok(None)
    }

    /// The denial that takes the place of a question which no hook has answered, where nobody can be asked.
    fn refusal_to_ask(&self, _state: &SessionState) -> Option<Decision> {
        None
    }

    /// What the rules and the mode make of a call that the hooks have not denied.
    fn decide(&self, call: &ToolCall, verdict: Verdict, state: &SessionState) -> Decision;

    /// Whether a call that is scripted to fail does so at [`CallGate::EarlyFailure`].
    fn fails_unasked(&self, _call: &ToolCall, _state: &SessionState) -> bool {
        false
    }

    /// What an allowed call would do and return. `scripted` is the step's `result`.
    fn perform(&self, call: &ToolCall, scripted: Option<&Value>, state: &SessionState) -> Effect;

    /// The effect, once the hooks have answered its `events`. Text that is left in `hooks` is delivered.
    fn conclude(
        &self,
        _call: &ToolCall,
        effect: Effect,
        _hooks: &mut Answer,
        _state: &SessionState,
    ) -> Effect {
        effect
    }

    fn tool(&self, name: &str) -> Option<&'static Tool> {
        self.tools()
            .iter()
            .find(|tool| tool.name == self.tool_name(name))
    }
}

/// The record of the conversation that hooks can read.
pub trait TranscriptFormat {
    /// Where the conversation is kept for hooks to read.
    fn transcript_path(&self, who: &Identity, layout: &Layout) -> PathBuf;

    /// One line of that file.
    fn transcript_entry(
        &self,
        message: &Message,
        index: usize,
        who: &Identity,
        state: &SessionState,
    ) -> Value;
}

/// What a runtime adds to the plain loop of prompts, calls and stops.
pub trait Turns {
    fn loop_rules(&self) -> LoopRules;

    /// The further events that fire at this moment, each with its own fields.
    fn follow_up_events(&self, _data: &EventData, _state: &SessionState) -> Vec<FollowUp> {
        Vec::new()
    }

    /// What becomes of a prompt, if the runtime deals with it itself.
    fn local_command(&self, _prompt: &str, _state: &SessionState) -> Option<LocalCommand> {
        None
    }

    /// What a prompt brings in beside its text.
    fn expand(&self, _prompt: &str, _state: &SessionState) -> Expansion {
        Expansion::default()
    }

    /// What the model is told of a subagent's report, and what hooks see of it.
    fn subagent_result(&self, _agent: &Agent, _said: &str, effect: Effect) -> Effect {
        effect
    }

    /// The limit of [`LoopRules`], unless the settings or the environment change it.
    fn stop_block_limit(&self, _state: &SessionState) -> usize {
        self.loop_rules().stop_block_limit
    }
}

/// How one handler is run.
#[derive(Debug)]
pub enum Job {
    Process {
        launch: Launch,
        background: bool,
    },
    Http(Post),
    /// Under a mutation, it ends this way at once, having done nothing.
    Silenced(End),
    /// Only the case can say what it answers.
    Scripted,
    /// The runtime refuses to run it, for this reason.
    Refused(String),
    /// As `Refused`, but a plugin could run it.
    OnlyInPlugins(String),
}
