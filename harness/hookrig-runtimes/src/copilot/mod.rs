//! GitHub Copilot CLI, as it runs headless.

mod advice;
mod agents;
mod answer;
mod drift;
mod effect;
mod events;
mod flags;
mod foreign_fields;
mod interactive;
mod job;
mod live;
mod matcher;
mod payload;
mod permission;
mod porting;
mod profile;
mod settings;
mod shell;
mod tools;
mod transcript;

use std::path::{Path, PathBuf};

use serde_json::Value;

use self::flags::Flags;
use super::{Adapter, Conventions};
use crate::live::Driver;
use hookrig_core::diagnostic::Diagnostic;
use hookrig_core::engine::answer::{Answer, Interpretation};
use hookrig_core::engine::conversation::Message;
use hookrig_core::engine::host::Disk;
use hookrig_core::engine::protocol::{
    Agent, Effect, Event, EventData, HookProtocol, Identity, Job, Loading, LocalCommand, LoopPoint,
    LoopRules, Profile, Runtime, ToolUse, TranscriptFormat, Turns,
};
use hookrig_core::engine::state::{
    CallRejection, Decision, Layout, Selection, SessionState, ToolCall,
};
use hookrig_core::engine::tool::Tool;
use hookrig_core::session_kind::SessionKind;
use hookrig_core::settings::{Config, Handler, Hook};
use hookrig_core::spec::clause;
use hookrig_core::trace::{End, Output, Removal, Verdict};

/// Copilot CLI in one kind of session.
pub struct Copilot {
    session: SessionKind,
}

impl Copilot {
    pub const fn new(session: SessionKind) -> Self {
        Self { session }
    }
}

impl Adapter for Copilot {
    fn conventions(&self) -> &'static Conventions {
        &profile::CONVENTIONS
    }

    fn driver(&self) -> &'static dyn Driver {
        &live::CopilotDriver
    }
}

impl Runtime for Copilot {
    fn profile(&self) -> &'static Profile {
        &profile::PROFILE
    }

    fn session(&self) -> SessionKind {
        self.session
    }
}

impl Loading for Copilot {
    fn load(&self, layout: &Layout, disk: &dyn Disk) -> Config {
        settings::load(layout, disk)
    }

    fn load_file(&self, file: &Path, layout: &Layout, disk: &dyn Disk) -> Config {
        settings::load_file(file, layout, disk)
    }

    fn shorthand(&self, hook: &Hook) -> Value {
        settings::shorthand(hook)
    }

    fn check_args(&self, args: &[String]) -> Result<(), String> {
        Flags::parse(args).map(drop)
    }
}

impl HookProtocol for Copilot {
    fn events(&self) -> &'static [Event] {
        events::EVENTS
    }

    fn is_named(&self, event: &Event, name: &str) -> bool {
        events::plain_name(event.name) == events::plain_name(name)
    }

    fn fires_for(&self, point: LoopPoint, call: &ToolCall, verdict: Verdict) -> bool {
        events::fires_for(point, call, verdict)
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
        matcher::matches(event, matcher, payload)
    }

    fn filter(&self, _: &str, _: &Event, _: &Value, _: &SessionState) -> Selection {
        let text = "is ignored: Copilot CLI has no `if`";
        Selection::new(true, clause!("copilot.claude-settings"), text)
    }

    fn job(&self, _: &Event, handler: &Handler, _: &Identity, state: &SessionState) -> Job {
        job::job(handler, state)
    }

    fn read(&self, event: &Event, _: &Handler, payload: &Value, output: &Output) -> Interpretation {
        let mut read = answer::read(event, payload, output);
        if self.session == SessionKind::Interactive && event.point == Some(LoopPoint::BeforeTool) {
            interactive::show_reason(&mut read.answer);
        }
        read
    }

    fn merge(&self, event: &Event, answers: Vec<Answer>) -> Answer {
        answer::merge(event, answers)
    }

    fn diagnose(
        &self,
        handler: &Handler,
        output: &Output,
        state: &SessionState,
    ) -> Vec<Diagnostic> {
        // A handler that had something to say has found what it looked for.
        if output.end != End::Exit(0) || !output.stdout.trim().is_empty() {
            return Vec::new();
        }
        Vec::from_iter(foreign_fields::review(handler, state))
    }

    fn chain(&self, event: &Event, answer: &Answer, _: &End, payload: &mut Value) {
        payload::pass_on(event, answer, payload);
    }
}

impl ToolUse for Copilot {
    fn tools(&self) -> &'static [Tool] {
        tools::TOOLS
    }

    fn exists(&self, tool: &str, state: &SessionState) -> bool {
        tool != "rg" || tools::has_gpt_tools(state)
    }

    fn removal(&self, tool: &str, state: &SessionState) -> Option<Removal> {
        tools::removal(tool, state)
    }

    fn admit(&self, call: &ToolCall, _: &SessionState) -> Result<ToolCall, CallRejection> {
        tools::admit(call)
    }

    /// A rewrite is checked with the call, once all hooks have run.
    fn readmit(&self, call: &ToolCall, _: &SessionState) -> Result<ToolCall, CallRejection> {
        Ok(call.clone())
    }

    fn fails_unasked(&self, call: &ToolCall, state: &SessionState) -> bool {
        tools::admit(call).is_err() || effect::cannot_change_file(call, state)
    }

    fn decide(&self, call: &ToolCall, verdict: Verdict, state: &SessionState) -> Decision {
        permission::decide(call, verdict, state)
    }

    fn perform(&self, call: &ToolCall, scripted: Option<&Value>, state: &SessionState) -> Effect {
        effect::perform(call, scripted, state)
    }
}

impl TranscriptFormat for Copilot {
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

impl Turns for Copilot {
    fn local_command(&self, prompt: &str, state: &SessionState) -> Option<LocalCommand> {
        crate::shared::typed::shell_command(prompt, clause!("copilot.interactive"), state)
    }

    fn loop_rules(&self) -> LoopRules {
        match self.session {
            SessionKind::Interactive => interactive::LOOP_RULES,
            SessionKind::Headless => profile::LOOP_RULES,
        }
    }

    fn follow_up_events(&self, data: &EventData, _: &SessionState) -> Vec<(&'static str, Value)> {
        match data {
            EventData::Prompt(prompt) => {
                vec![("userPromptTransformed", payload::transformed(prompt))]
            }
            _ => Vec::new(),
        }
    }

    fn subagent_result(&self, _: &Agent, said: &str, _: Effect) -> Effect {
        effect::success(said)
    }
}
