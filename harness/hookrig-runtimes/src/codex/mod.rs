//! Codex CLI, as its app server runs it.

mod advice;
mod answer;
mod approval;
mod drift;
mod effect;
mod events;
mod foreign_fields;
mod interactive;
mod job;
mod live;
mod mode;
mod patch;
mod payload;
mod porting;
mod profile;
mod rules;
mod settings;
mod shell;
mod tools;
mod transcript;

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::shared::grouped;
use super::{Adapter, Conventions};
use crate::live::Driver;
use hookrig_core::diagnostic::Diagnostic;
use hookrig_core::engine::answer::{Answer, Interpretation};
use hookrig_core::engine::conversation::Message;
use hookrig_core::engine::host::Disk;
use hookrig_core::engine::protocol::{
    Effect, Event, EventData, HookProtocol, Identity, Job, Loading, LocalCommand, LoopRules,
    Profile, Resolved, Runtime, ToolUse, TranscriptFormat, Turns,
};
use hookrig_core::engine::state::{
    CallRejection, Decision, Layout, Selection, SessionState, ToolCall,
};
use hookrig_core::engine::tool::Tool;
use hookrig_core::session_kind::SessionKind;
use hookrig_core::settings::{Config, Handler, Hook};
use hookrig_core::spec::clause;
use hookrig_core::trace::{End, Output, Removal, Verdict};

/// The last model that calls tools directly. Later ones reach the same tools from inside a script.
const MODEL: &str = "gpt-5.5";

/// Codex CLI in one kind of session.
pub struct Codex {
    session: SessionKind,
}

impl Codex {
    pub const fn new(session: SessionKind) -> Self {
        Self { session }
    }
}

impl Adapter for Codex {
    fn conventions(&self) -> &'static Conventions {
        &profile::CONVENTIONS
    }

    fn driver(&self) -> &'static dyn Driver {
        &live::CodexDriver
    }
}

impl Runtime for Codex {
    fn profile(&self) -> &'static Profile {
        &profile::PROFILE
    }

    fn session(&self) -> SessionKind {
        self.session
    }
}

impl Loading for Codex {
    fn load(&self, layout: &Layout, disk: &dyn Disk) -> Config {
        settings::load(layout, disk)
    }

    fn load_file(&self, file: &Path, layout: &Layout, disk: &dyn Disk) -> Config {
        settings::load_file(file, layout, disk)
    }

    fn shorthand(&self, hook: &Hook) -> Value {
        grouped::settings_for(hook, "PreToolUse")
    }
}

impl HookProtocol for Codex {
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
        let text = "is ignored: Codex has no `if`";
        Selection::new(true, clause!("codex.file-shape"), text)
    }

    fn job(&self, event: &Event, handler: &Handler, _: &Identity, state: &SessionState) -> Job {
        job::job(event, handler, state)
    }

    fn read(
        &self,
        event: &Event,
        handler: &Handler,
        payload: &Value,
        output: &Output,
    ) -> Interpretation {
        answer::read(event, handler, payload, output)
    }

    fn diagnose(
        &self,
        handler: &Handler,
        output: &Output,
        state: &SessionState,
    ) -> Vec<Diagnostic> {
        let has_passed = output.end == End::Exit(0) && output.stdout.is_empty();
        if !has_passed || !tools::is_playing_a_patch(state) {
            return Vec::new();
        }
        Vec::from_iter(foreign_fields::review(handler, state))
    }

    fn merge(&self, event: &Event, answers: Vec<Answer>) -> Answer {
        answer::merge(event, answers)
    }
}

impl ToolUse for Codex {
    fn tools(&self) -> &'static [Tool] {
        tools::TOOLS
    }

    fn tool_name<'a>(&self, name: &'a str) -> &'a str {
        tools::name_for_hooks(name)
    }

    fn exists(&self, tool: &str, state: &SessionState) -> bool {
        tools::exists(tool, state)
    }

    fn removal(&self, tool: &str, state: &SessionState) -> Option<Removal> {
        tools::removal(tool, state)
    }

    fn admit(&self, call: &ToolCall, _: &SessionState) -> Result<ToolCall, CallRejection> {
        tools::admit(call)
    }

    fn shown_input(&self, call: &ToolCall) -> Value {
        tools::shown_input(call)
    }

    fn with_input(&self, call: &ToolCall, input: Value) -> ToolCall {
        tools::with_input(call, input)
    }

    fn readmit(&self, call: &ToolCall, _: &SessionState) -> Result<ToolCall, CallRejection> {
        tools::readmit(call)
    }

    fn resolve(
        &self,
        call: &ToolCall,
        state: &SessionState,
    ) -> Result<Option<Resolved>, CallRejection> {
        tools::resolve(call, state)
    }

    /// A hook's `allow` spares no prompt, so its verdict does not count.
    fn decide(&self, call: &ToolCall, _: Verdict, state: &SessionState) -> Decision {
        approval::decide(call, state)
    }

    fn refusal_to_ask(&self, state: &SessionState) -> Option<Decision> {
        approval::refusal_to_ask(state)
    }

    fn perform(&self, call: &ToolCall, scripted: Option<&Value>, state: &SessionState) -> Effect {
        effect::perform(call, scripted, state)
    }
}

impl TranscriptFormat for Codex {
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

impl Turns for Codex {
    fn local_command(&self, prompt: &str, state: &SessionState) -> Option<LocalCommand> {
        crate::shared::typed::shell_command(prompt, clause!("codex.interactive"), state)
    }

    fn loop_rules(&self) -> LoopRules {
        match self.session {
            SessionKind::Interactive => interactive::LOOP_RULES,
            SessionKind::Headless => profile::LOOP_RULES,
        }
    }
}
