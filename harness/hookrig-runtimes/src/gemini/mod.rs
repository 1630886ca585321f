//! Gemini CLI, as it runs headless.

mod advice;
mod answer;
mod drift;
mod effect;
mod events;
mod ignored;
mod input;
mod interactive;
mod job;
mod live;
mod mcp;
mod options;
mod payload;
mod policy;
mod porting;
mod profile;
mod prompt;
mod redaction;
mod settings;
mod tools;
mod transcript;
mod unsimulated;
mod variables;
mod workspace;

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use self::profile::PROFILE;
use super::shared::grouped;
use super::{Adapter, Conventions};
use crate::live::Driver;
use hookrig_core::diagnostic::Why;
use hookrig_core::engine::answer::{Answer, Interpretation};
use hookrig_core::engine::conversation::Message;
use hookrig_core::engine::host::Disk;
use hookrig_core::engine::protocol::{
    Agent, Effect, Event, EventData, Expansion, HookProtocol, Identity, Job, Loading, LocalCommand,
    LoopPoint, LoopRules, Profile, Runtime, ToolUse, TranscriptFormat, Turns,
};
use hookrig_core::engine::state::{
    CallRejection, Decision, Layout, Selection, SessionState, ToolCall,
};
use hookrig_core::engine::tool::Tool;
use hookrig_core::session_kind::SessionKind;
use hookrig_core::settings::Hook;
use hookrig_core::settings::{Config, Handler};
use hookrig_core::spec::clause;
use hookrig_core::trace::{End, Output, Removal, Verdict};

pub const MODEL: &str = "gemini-2.5-pro";

/// Gemini CLI in one kind of session.
pub struct Gemini {
    session: SessionKind,
}

impl Gemini {
    pub const fn new(session: SessionKind) -> Self {
        Self { session }
    }
}

impl Adapter for Gemini {
    fn conventions(&self) -> &'static Conventions {
        &profile::CONVENTIONS
    }

    fn driver(&self) -> &'static dyn Driver {
        &live::GeminiDriver
    }
}

impl Runtime for Gemini {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn session(&self) -> SessionKind {
        self.session
    }
}

impl Loading for Gemini {
    fn load(&self, layout: &Layout, disk: &dyn Disk) -> Config {
        settings::load(layout, disk)
    }

    fn load_file(&self, file: &Path, _: &Layout, disk: &dyn Disk) -> Config {
        settings::load_file(file, disk)
    }

    fn check_args(&self, args: &[String]) -> Result<(), String> {
        settings::flags::as_settings(args).map(drop)
    }

    fn shorthand(&self, hook: &Hook) -> Value {
        grouped::settings_for(hook, "BeforeTool")
    }
}

impl HookProtocol for Gemini {
    fn events(&self) -> &'static [Event] {
        events::EVENTS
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
        // The same text in two extensions is two commands, once their directories are filled in.
        let root = |handler: &Handler| {
            let names_its_directory = handler.label().contains(settings::extension::ROOT);
            names_its_directory.then(|| handler.env.get(settings::extension::ROOT).cloned())
        };
        earlier.name == later.name && earlier.kind == later.kind && root(earlier) == root(later)
    }

    fn job(&self, _: &Event, handler: &Handler, _: &Identity, state: &SessionState) -> Job {
        job::job(handler, state)
    }

    fn read(&self, event: &Event, _: &Handler, payload: &Value, output: &Output) -> Interpretation {
        answer::read(event, payload, output)
    }

    fn merge(&self, event: &Event, answers: Vec<Answer>) -> Answer {
        let mut merged = answer::merge(event, answers);
        // A terminal shows why a stop was blocked (gemini.interactive).
        if self.session == SessionKind::Interactive
            && event.point == Some(LoopPoint::Stop)
            && merged.denies()
        {
            merged.for_user.extend(merged.reason.clone());
        }
        merged
    }

    fn chain(&self, event: &Event, answer: &Answer, end: &End, payload: &mut Value) {
        answer::chain(event, answer, end, payload);
    }
}

impl ToolUse for Gemini {
    fn tools(&self) -> &'static [Tool] {
        tools::TOOLS
    }

    fn tool_name<'a>(&self, name: &'a str) -> &'a str {
        tools::current_name(name)
    }

    /// Observed: a matcher and a payload get the name that the model used.
    fn hooked_name<'a>(&self, name: &'a str) -> &'a str {
        name
    }

    fn unsimulated(&self, call: &ToolCall, state: &SessionState) -> Option<Why> {
        unsimulated::cause(call, state)
    }

    fn exists(&self, tool: &str, _: &SessionState) -> bool {
        tool != tools::ASK_USER || self.session == SessionKind::Interactive
    }

    fn removal(&self, tool: &str, state: &SessionState) -> Option<Removal> {
        policy::removal(tool, state)
    }

    fn admit(&self, call: &ToolCall, state: &SessionState) -> Result<ToolCall, CallRejection> {
        input::admit(call, state)
    }

    fn readmit(&self, call: &ToolCall, state: &SessionState) -> Result<ToolCall, CallRejection> {
        input::admit(call, state)
    }

    fn decide(&self, call: &ToolCall, verdict: Verdict, state: &SessionState) -> Decision {
        policy::decide(call, verdict, state)
    }

    fn perform(&self, call: &ToolCall, scripted: Option<&Value>, state: &SessionState) -> Effect {
        effect::perform(call, scripted, state)
    }
}

impl TranscriptFormat for Gemini {
    fn transcript_path(&self, who: &Identity, layout: &Layout) -> PathBuf {
        transcript::path(who, layout)
    }

    fn transcript_entry(
        &self,
        message: &Message,
        index: usize,
        who: &Identity,
        _: &SessionState,
    ) -> Value {
        transcript::entry(message, index, who)
    }
}

impl Turns for Gemini {
    fn local_command(&self, prompt: &str, state: &SessionState) -> Option<LocalCommand> {
        crate::shared::typed::shell_command(prompt, clause!("gemini.interactive"), state)
    }

    fn loop_rules(&self) -> LoopRules {
        match self.session {
            SessionKind::Interactive => interactive::LOOP_RULES,
            SessionKind::Headless => profile::LOOP_RULES,
        }
    }

    /// The check on the conversation's length comes before every request, and fires PreCompress.
    fn follow_up_events(&self, data: &EventData, _: &SessionState) -> Vec<(&'static str, Value)> {
        match data {
            EventData::Prompt(_) | EventData::Batch(_) => {
                vec![("PreCompress", json!({"trigger": "auto"}))]
            }
            _ => Vec::new(),
        }
    }

    fn expand(&self, text: &str, state: &SessionState) -> Expansion {
        prompt::expand(text, state)
    }

    fn subagent_result(&self, agent: &Agent, said: &str, _: Effect) -> Effect {
        effect::agent::result(agent, said)
    }
}
