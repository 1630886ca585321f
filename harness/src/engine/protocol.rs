//! What the session loop asks of a runtime.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value, json};

use super::answer::Answer;
use super::conversation::Message;
use super::host::{Disk, Launch, Post};
use super::state::{Decision, Layout, Refusal, Selection, SessionState, ToolCall};
use super::tool::Tool;
use crate::case::Hook;
use crate::settings::{Config, Handler, Scope};
use crate::spec::ClauseId;
use crate::trace::{Output, Removal, Verdict, Warning};

pub trait Runtime: Sync {
    fn profile(&self) -> &'static Profile;

    fn events(&self) -> &'static [Event];

    /// Reads every source of hooks and rules, and drops what the real runtime drops.
    fn load(&self, layout: &Layout, disk: &dyn Disk) -> Config;

    /// Reads one such file by itself.
    fn load_file(&self, file: &Path, layout: &Layout, disk: &dyn Disk) -> Config;

    /// The built-in tools, when a case does not list its own.
    fn tools(&self) -> &'static [Tool];

    /// The current name of a tool that has been renamed, and otherwise the name itself.
    fn tool_name<'a>(&self, name: &'a str) -> &'a str;

    /// Why the rules or the mode keep a tool from being offered at all.
    fn removal(&self, tool: &str, state: &SessionState) -> Option<Removal>;

    /// Checks the model's call before any hook, and gives it the form that hooks see.
    fn admit(&self, call: &ToolCall, state: &SessionState) -> Result<ToolCall, Refusal>;

    /// Checks a call whose input a hook has rewritten.
    fn readmit(&self, call: &ToolCall, state: &SessionState) -> Result<ToolCall, Refusal>;

    /// What the rules and the mode make of a call that the hooks have not denied.
    fn decide(&self, call: &ToolCall, verdict: Verdict, state: &SessionState) -> Decision;

    /// What an allowed call would do and return. `scripted` is the step's `result`.
    fn perform(&self, call: &ToolCall, scripted: Option<&Value>, state: &SessionState) -> Effect;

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
    fn repeats(&self, earlier: &Handler, later: &Handler) -> bool;

    /// How a handler is run.
    fn job(&self, event: &Event, handler: &Handler, who: &Identity, state: &SessionState) -> Job;

    /// What one handler's output means.
    fn read(&self, event: &Event, handler: &Handler, payload: &Value, output: &Output) -> Answer;

    /// The one answer of several handlers, given in configured order.
    fn merge(&self, event: &Event, answers: Vec<Answer>) -> Answer;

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

    /// The payload as it is sent.
    fn stdin(&self, payload: &Value) -> String {
        payload.to_string()
    }

    /// Lets an answer change what the next of several sequential handlers is sent.
    fn chain(&self, _event: &Event, _answer: &Answer, _payload: &mut Value) {}

    /// Folders that a process counts on finding.
    fn folders(&self, _launch: &Launch) -> Vec<PathBuf> {
        Vec::new()
    }

    /// Likely causes of a run that did not do what its author meant, beyond what `read` can see.
    fn diagnose(
        &self,
        _handler: &Handler,
        _output: &Output,
        _state: &SessionState,
    ) -> Vec<Warning> {
        Vec::new()
    }

    /// The further events that fire at this moment, each with its own fields.
    fn follow_up_events(
        &self,
        _data: &EventData,
        _state: &SessionState,
    ) -> Vec<(&'static str, Value)> {
        Vec::new()
    }

    /// What a prompt brings in beside its text.
    fn expand(&self, _prompt: &str, _state: &SessionState) -> Expansion {
        Expansion::default()
    }

    /// What the model is told of a subagent's report, and what hooks see of it.
    fn subagent_result(&self, _agent: &Agent, _said: &str, effect: Effect) -> Effect {
        effect
    }

    /// How many times in a row hooks can refuse to let a turn end.
    fn stop_blocks(&self, _state: &SessionState) -> usize {
        self.profile().stop_blocks
    }

    fn tool(&self, name: &str) -> Option<&'static Tool> {
        self.tools()
            .iter()
            .find(|tool| tool.name == self.tool_name(name))
    }

    fn event(&self, name: &str) -> Option<&'static Event> {
        self.events().iter().find(|event| event.name == name)
    }

    fn event_at(&self, point: LoopPoint) -> Option<&'static Event> {
        self.events()
            .iter()
            .find(|event| event.point == Some(point))
    }

    /// The settings that the `hook:` shorthand stands for.
    fn shorthand(&self, hook: &Hook) -> Value {
        let before_tool = self.event_at(LoopPoint::BeforeTool).map(|event| event.name);
        let event = hook.event.as_deref().or(before_tool).unwrap_or_default();
        let mut handler = json!({"type": "command", "command": hook.command});
        if let Some(filter) = &hook.filter {
            handler["if"] = json!(filter);
        }
        if let Some(timeout) = hook.timeout {
            handler["timeout"] = json!(timeout);
        }
        let mut group = json!({"hooks": [handler]});
        if let Some(matcher) = &hook.matcher {
            group["matcher"] = json!(matcher);
        }
        json!({"hooks": {event: [group]}})
    }
}

/// The fixed facts about a runtime, its loop's habits among them.
#[derive(Debug)]
pub struct Profile {
    /// The product's name, for messages.
    pub title: &'static str,
    /// The folder that holds its settings, in a project and in a home.
    pub folder: &'static str,
    /// The settings file of each scope that lives in the project, or under `~/` in the home.
    pub settings: &'static [(Scope, &'static str)],
    /// The permission modes, the default first.
    pub modes: &'static [&'static str],
    /// How the name of an MCP tool starts.
    pub mcp_prefix: &'static str,
    /// Tools whose calls no hook hears of.
    pub unhooked_tools: &'static [&'static str],
    /// How many times in a row hooks can refuse to let a turn end.
    pub stop_blocks: usize,
    /// Whether hooks are still told of a refused stop once a call has come after it.
    pub remembers_refused_stop: bool,
    /// Whether the turn goes on when the user has declined a call.
    pub goes_on_after_declining: bool,
    /// Whether a call to a tool that a hook trimmed away is refused.
    pub enforces_trimming: bool,
    /// Whether each prompt is a process of its own, with its own start and end.
    pub session_per_prompt: bool,
    /// Of a handler that is configured twice, whether the later one is the one that runs.
    pub last_repeat_runs: bool,
    /// The clauses that the loop cites for its own turns.
    pub clauses: LoopClauses,
}

#[derive(Debug)]
pub struct LoopClauses {
    pub repeated_handler: ClauseId,
    pub unavailable_tool: ClauseId,
    pub trimmed_tool: ClauseId,
    pub unhooked_tool: ClauseId,
    pub failed_call: ClauseId,
    pub hook_denial: ClauseId,
    pub rewritten_input: ClauseId,
    pub user_prompt: ClauseId,
    pub refused_prompt: ClauseId,
    pub blocked_stop: ClauseId,
    pub stop_cap: ClauseId,
    pub halt: ClauseId,
}

#[derive(Clone, Copy, Debug)]
pub struct Event {
    pub name: &'static str,
    /// Where the loop fires it. The others come only from `event:` steps.
    pub point: Option<LoopPoint>,
    /// The payload field that a matcher tests. Without one, matchers are ignored.
    pub subject: Option<&'static str>,
    /// No shipping runtime has it.
    pub proposed: bool,
}

impl Event {
    /// Whether its payload describes one tool call.
    pub fn has_tool(&self) -> bool {
        self.subject == Some("tool_name")
    }
}

/// The places in the loop where a runtime may have an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoopPoint {
    SessionStart,
    Prompt,
    BeforeModel,
    ToolSelection,
    AfterModel,
    BeforeTool,
    /// The user is about to be asked.
    Permission,
    AfterTool,
    /// Without an event here, a failed call fires `AfterTool`.
    ToolFailure,
    AfterBatch,
    Stop,
    SubagentStart,
    SubagentStop,
    CwdChanged,
    SessionEnd,
}

/// What is going on when an event fires.
#[derive(Debug)]
pub enum EventData<'a> {
    SessionStart {
        resumed: bool,
    },
    Prompt(&'a str),
    /// Before a request, or after it when there is a `reply`.
    Request {
        prompt: &'a str,
        tools: &'a [String],
        messages: &'a [Message],
        reply: Option<&'a Message>,
    },
    /// Before a call, or before the user is asked about it.
    Call {
        call: &'a ToolCall,
        id: &'a str,
    },
    Result {
        call: &'a ToolCall,
        id: &'a str,
        effect: &'a Effect,
    },
    Batch(&'a [Finished]),
    /// A turn or a subagent wants to end. `again` once a hook has refused that.
    Stop {
        prompt: &'a str,
        said: &'a str,
        again: bool,
    },
    SubagentStart,
    CwdChanged {
        from: &'a std::path::Path,
    },
    SessionEnd,
    /// An `event:` step, with its `input`.
    Scripted(&'a Value),
}

/// A call of a batch, as the model wrote it, and what the model was told of it.
#[derive(Debug)]
pub struct Finished {
    pub call: ToolCall,
    pub id: String,
    pub told: Value,
}

/// Who and when, for payloads.
#[derive(Clone, Debug, Default)]
pub struct Identity {
    pub session: String,
    /// Absent before the first prompt.
    pub prompt: Option<String>,
    pub agent: Option<Agent>,
    /// When the session started, in RFC 3339 form.
    pub started: String,
}

#[derive(Clone, Debug)]
pub struct Agent {
    pub id: String,
    pub kind: String,
}

#[derive(Debug)]
pub enum Job {
    Process {
        launch: Launch,
        background: bool,
    },
    Http(Post),
    /// Only the case can say what it answers.
    Scripted,
    /// The runtime refuses to run it, for this reason.
    Refused(String),
}

/// What an allowed call does.
#[derive(Clone, Debug, Default)]
pub struct Effect {
    /// The response, as hooks see it.
    pub response: Value,
    /// The response, as the model sees it.
    pub told: Value,
    pub error: Option<String>,
    /// A file and its new text.
    pub write: Option<(PathBuf, String)>,
    pub cwd: Option<PathBuf>,
    pub mode: Option<String>,
    /// The skill that it starts, as an index into `Config::components`.
    pub skill: Option<usize>,
    pub subagent: Option<Subagent>,
}

#[derive(Clone, Debug)]
pub struct Subagent {
    pub kind: String,
    pub prompt: String,
    /// An index into `Config::components`, unless it is built in.
    pub component: Option<usize>,
    pub tools: ToolSet,
    pub mode: Option<String>,
}

#[derive(Debug, Default)]
pub struct Expansion {
    /// The skill that it starts, as an index into `Config::components`.
    pub skill: Option<usize>,
    pub texts: Vec<String>,
}

/// Which of the session's tools a subagent gets.
#[derive(Clone, Debug, Default)]
pub struct ToolSet {
    pub only: Option<Vec<String>>,
    pub without: Vec<String>,
}

impl ToolSet {
    /// The name of an MCP server stands for all of its tools.
    pub fn holds(&self, tool: &str) -> bool {
        let names = |name: &String| {
            let rest = tool.strip_prefix(name.trim_end_matches("__*"));
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with("__"))
        };
        self.only.as_ref().is_none_or(|only| only.iter().any(names))
            && !self.without.iter().any(names)
    }
}

/// `base` with the fields of `extra` laid over it.
pub fn overlay(mut base: Value, extra: &Value) -> Value {
    if let (Some(base), Some(extra)) = (base.as_object_mut(), extra.as_object()) {
        base.extend(Map::clone(extra));
    }
    base
}
