//! Gemini CLI, as it runs headless.

mod answer;
mod effect;
mod events;
mod job;
mod payload;
mod policy;
mod settings;
mod tools;

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::engine::answer::Answer;
use crate::engine::conversation::Message;
use crate::engine::host::Disk;
use crate::engine::protocol::{
    Effect, Event, EventData, Identity, Job, LoopClauses, Profile, Runtime,
};
use crate::engine::state::{Decision, Layout, Refusal, Selection, SessionState, ToolCall};
use crate::engine::tool::Tool;
use crate::settings::{Config, Handler, Scope};
use crate::spec::clause;
use crate::trace::{Output, Removal, Verdict};

pub const MODEL: &str = "gemini-2.5-pro";

pub struct Gemini;

static PROFILE: Profile = Profile {
    title: "Gemini CLI",
    folder: ".gemini",
    settings: &[
        (Scope::User, "~/.gemini/settings.json"),
        (Scope::Project, ".gemini/settings.json"),
    ],
    modes: &["default", "auto_edit", "yolo", "plan"],
    mcp_prefix: "mcp_",
    unhooked_tools: &[],
    stop_blocks: 99,
    remembers_refused_stop: false,
    goes_on_after_declining: false,
    enforces_trimming: false,
    session_per_prompt: true,
    last_repeat_runs: false,
    clauses: LoopClauses {
        repeated_handler: clause!("gemini.merge"),
        unavailable_tool: clause!("gemini.modes"),
        trimmed_tool: clause!("gemini.selection"),
        unhooked_tool: clause!("gemini.before-tool"),
        failed_call: clause!("gemini.after-tool"),
        hook_denial: clause!("gemini.before-tool"),
        rewritten_input: clause!("gemini.before-tool"),
        user_prompt: clause!("gemini.ask"),
        refused_prompt: clause!("gemini.before-agent"),
        blocked_stop: clause!("gemini.after-agent"),
        stop_cap: clause!("gemini.after-agent"),
        halt: clause!("gemini.output"),
    },
};

impl Runtime for Gemini {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn events(&self) -> &'static [Event] {
        events::EVENTS
    }

    fn load(&self, layout: &Layout, disk: &dyn Disk) -> Config {
        settings::load(layout, disk)
    }

    fn load_file(&self, file: &Path, _: &Layout, disk: &dyn Disk) -> Config {
        settings::load_file(file, disk)
    }

    fn tools(&self) -> &'static [Tool] {
        tools::TOOLS
    }

    fn tool_name<'a>(&self, name: &'a str) -> &'a str {
        tools::current_name(name)
    }

    fn removal(&self, tool: &str, state: &SessionState) -> Option<Removal> {
        policy::removal(tool, state)
    }

    fn admit(&self, call: &ToolCall, state: &SessionState) -> Result<ToolCall, Refusal> {
        tools::admit(call, state)
    }

    fn readmit(&self, call: &ToolCall, state: &SessionState) -> Result<ToolCall, Refusal> {
        tools::admit(call, state)
    }

    fn decide(&self, call: &ToolCall, verdict: Verdict, state: &SessionState) -> Decision {
        policy::decide(call, verdict, state)
    }

    fn perform(&self, call: &ToolCall, scripted: Option<&Value>, state: &SessionState) -> Effect {
        effect::perform(call, scripted, state)
    }

    fn payload(
        &self,
        event: &Event,
        data: &EventData,
        who: &Identity,
        state: &SessionState,
    ) -> Value {
        payload::payload(event, data, who, state)
    }

    fn matches(&self, event: &Event, matcher: Option<&str>, payload: &Value) -> Selection {
        events::matches(event, matcher.unwrap_or_default(), payload)
    }

    fn filter(&self, _: &str, _: &Event, _: &Value, _: &SessionState) -> Selection {
        Selection::new(
            true,
            clause!("gemini.settings"),
            "is ignored: Gemini CLI has no `if`",
        )
    }

    fn repeats(&self, earlier: &Handler, later: &Handler) -> bool {
        (&earlier.name, &earlier.kind) == (&later.name, &later.kind)
    }

    fn job(&self, _: &Event, handler: &Handler, who: &Identity, state: &SessionState) -> Job {
        job::job(handler, who, state)
    }

    fn read(&self, event: &Event, _: &Handler, payload: &Value, output: &Output) -> Answer {
        answer::read(event, payload, output)
    }

    fn merge(&self, event: &Event, answers: Vec<Answer>) -> Answer {
        answer::merge(event, answers)
    }

    fn transcript_path(&self, who: &Identity, layout: &Layout) -> PathBuf {
        payload::transcript_path(who, layout)
    }

    fn transcript_entry(
        &self,
        message: &Message,
        index: usize,
        who: &Identity,
        _: &SessionState,
    ) -> Value {
        payload::transcript_entry(message, index, who)
    }

    fn chain(&self, event: &Event, answer: &Answer, payload: &mut Value) {
        answer::chain(event, answer, payload);
    }

    /// The check on the conversation's length comes before every request, and fires PreCompress.
    fn follow_up_events(&self, data: &EventData, _: &SessionState) -> Vec<(&'static str, Value)> {
        Vec::from_iter(
            matches!(data, EventData::Prompt(_) | EventData::Batch(_))
                .then(|| ("PreCompress", json!({"trigger": "auto"}))),
        )
    }
}
