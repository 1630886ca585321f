//! Claude Code, and the reference runtime that adds BeforeToolSelection to it.

mod advice;
mod agents;
mod answer;
pub mod bash;
mod drift;
mod effect;
pub mod events;
mod front_matter;
mod http;
mod import;
mod instructions;
mod interactive;
mod job;
mod live;
pub mod matcher;
mod model;
mod payload;
pub mod permission;
mod profile;
mod prompt;
pub mod settings;
mod skills;
mod suggestions;
pub mod tools;
mod transcript;
mod variables;

use std::path::{Path, PathBuf};

use serde_json::Value;

use self::profile::PROFILE;
use super::shared::grouped;
use super::{Adapter, Conventions};
use crate::live::Driver;
use hookrig_core::diagnostic::{Diagnostic, Why};
use hookrig_core::engine::answer::{Answer, Interpretation};
use hookrig_core::engine::conversation::Message;
use hookrig_core::engine::host::{Disk, Launch};
use hookrig_core::engine::protocol::{
    Agent, Effect, Event, EventData, Expansion, FollowUp, HookProtocol, Identity, Job, Loading,
    LocalCommand, LoopPoint, LoopRules, Profile, Runtime, ToolUse, TranscriptFormat, Turns,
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

/// Claude Code in one kind of session.
pub struct Claude {
    /// Whether Glob and Grep are offered without being asked for.
    keeps_search_tools: bool,
    session: SessionKind,
    events: fn() -> &'static [Event],
}

impl Claude {
    pub const fn new(session: SessionKind) -> Self {
        Self {
            session,
            events: events::shipping,
            keeps_search_tools: false,
        }
    }

    pub const fn reference(session: SessionKind) -> Self {
        Self {
            session,
            events: events::all,
            keeps_search_tools: true,
        }
    }
}

impl Adapter for Claude {
    fn conventions(&self) -> &'static Conventions {
        &profile::CONVENTIONS
    }

    fn driver(&self) -> &'static dyn Driver {
        &live::ClaudeDriver
    }
}

impl Runtime for Claude {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn session(&self) -> SessionKind {
        self.session
    }
}

impl Loading for Claude {
    fn load(&self, layout: &Layout, disk: &dyn Disk) -> Config {
        settings::load(self.events(), layout, disk)
    }

    fn load_file(&self, file: &Path, layout: &Layout, disk: &dyn Disk) -> Config {
        settings::load_file(self.events(), file, layout, disk)
    }

    fn check_args(&self, args: &[String]) -> Result<(), String> {
        settings::args::parse(args).map(drop)
    }

    fn shorthand(&self, hook: &Hook) -> Value {
        grouped::settings_for(hook, "PreToolUse")
    }
}

impl HookProtocol for Claude {
    fn events(&self) -> &'static [Event] {
        (self.events)()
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

    fn filter(
        &self,
        rule: &str,
        event: &Event,
        payload: &Value,
        state: &SessionState,
    ) -> Selection {
        if !event.has_tool() {
            let text = format!(
                "{} has no tool call to test, so the handler never runs",
                event.name
            );
            return Selection::new(false, clause!("matcher.if-needs-a-tool"), text);
        }
        let call = event.call_in(payload).unwrap_or_default();
        permission::filter::filter(rule, &call, state)
    }

    fn repeats(&self, earlier: &Handler, later: &Handler) -> bool {
        job::repeats(earlier, later)
    }

    fn job(&self, event: &Event, handler: &Handler, who: &Identity, state: &SessionState) -> Job {
        job::job(event, handler, who, state)
    }

    fn read(
        &self,
        event: &Event,
        handler: &Handler,
        payload: &Value,
        output: &Output,
    ) -> Interpretation {
        answer::read(self.events(), self.session, event, handler, payload, output)
    }

    fn merge(&self, event: &Event, answers: Vec<Answer>) -> Answer {
        answer::merge(event, answers)
    }

    /// settings.managed: the other guards see a call only after the managed ones, as these rewrote it.
    fn runs_first(&self, event: &Event, handler: &Handler) -> bool {
        answer::is_managed_guard(event, handler)
    }

    fn chain(&self, event: &Event, answer: &Answer, _: &End, payload: &mut Value) {
        if let (Some(LoopPoint::BeforeTool), Some(input)) = (event.point, answer.input()) {
            payload["tool_input"] = input.clone();
        }
    }

    fn stdin(&self, _: &Handler, payload: &Value) -> String {
        format!("{payload}\n")
    }

    fn directories(&self, launch: &Launch) -> Vec<PathBuf> {
        job::directories(launch)
    }

    fn diagnose(
        &self,
        handler: &Handler,
        output: &Output,
        state: &SessionState,
    ) -> Vec<Diagnostic> {
        answer::diagnose(handler, output, state)
    }
}

impl ToolUse for Claude {
    fn tools(&self) -> &'static [Tool] {
        tools::TOOLS
    }

    fn tool_name<'a>(&self, name: &'a str) -> &'a str {
        tools::current_name(name)
    }

    fn unsimulated(&self, call: &ToolCall, state: &SessionState) -> Option<Why> {
        permission::call::may_read_outside(call, state)
    }

    fn removal(&self, tool: &str, state: &SessionState) -> Option<Removal> {
        tools::removal(tool, state)
    }

    fn refusal_to_ask(&self, state: &SessionState) -> Option<Decision> {
        permission::refusal_to_ask(state)
    }

    fn left_out_by_default(&self, tool: &str, state: &SessionState) -> Option<Why> {
        tools::left_out_by_default(tool, state).filter(|_| !self.keeps_search_tools)
    }

    fn exists(&self, tool: &str, state: &SessionState) -> bool {
        tools::exists(tool, state)
    }

    fn admit(&self, call: &ToolCall, state: &SessionState) -> Result<ToolCall, CallRejection> {
        tools::admit(call, state)
    }

    fn readmit(&self, call: &ToolCall, _: &SessionState) -> Result<ToolCall, CallRejection> {
        tools::readmit(call)
    }

    fn decide(&self, call: &ToolCall, verdict: Verdict, state: &SessionState) -> Decision {
        permission::decide(call, verdict, state)
    }

    fn perform(&self, call: &ToolCall, scripted: Option<&Value>, state: &SessionState) -> Effect {
        effect::perform(call, scripted, state)
    }

    fn conclude(
        &self,
        call: &ToolCall,
        effect: Effect,
        hooks: &mut Answer,
        state: &SessionState,
    ) -> Effect {
        effect::conclude(call, effect, hooks, state)
    }
}

impl TranscriptFormat for Claude {
    fn transcript_path(&self, who: &Identity, layout: &Layout) -> PathBuf {
        transcript::path(who, layout)
    }

    fn transcript_entry(
        &self,
        message: &Message,
        index: usize,
        who: &Identity,
        state: &SessionState,
    ) -> Value {
        transcript::entry(message, index, who, state)
    }
}

impl Turns for Claude {
    fn loop_rules(&self) -> LoopRules {
        match self.session {
            SessionKind::Interactive => interactive::LOOP_RULES,
            SessionKind::Headless => profile::LOOP_RULES,
        }
    }

    fn follow_up_events(&self, data: &EventData, state: &SessionState) -> Vec<FollowUp> {
        prompt::follow_up_events(data, state)
    }

    fn local_command(&self, text: &str, state: &SessionState) -> Option<LocalCommand> {
        interactive::shell_command(text, state).or_else(|| prompt::local_command(text, state))
    }

    fn expand(&self, text: &str, state: &SessionState) -> Expansion {
        prompt::expand(text, state)
    }

    fn subagent_result(&self, agent: &Agent, said: &str, effect: Effect) -> Effect {
        effect::subagent_result(agent, said, effect)
    }

    fn stop_block_limit(&self, state: &SessionState) -> usize {
        match variables::number("CLAUDE_CODE_STOP_HOOK_BLOCK_CAP", state) {
            // Zero lifts the cap.
            Some(0) => usize::MAX,
            Some(cap) => cap,
            None => self.loop_rules().stop_block_limit,
        }
    }
}
