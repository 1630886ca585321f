//! One handler under review, with what several rules need to know of it.

use serde_json::json;

use crate::inspect::script::{self, SourceScript};
use crate::inspect::target::LoadedTarget;
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::engine::protocol::{Event, Identity, Job};
use hookrig_core::engine::state::Selection;
use hookrig_core::settings::{CommandHandler, Handler, HandlerKind};
use hookrig_core::syntax::shell;
use hookrig_core::trace::{End, Output, Verdict};
use hookrig_runtimes::Conventions;

pub struct LintedHandler<'a> {
    pub setup: &'a LoadedTarget<'a>,
    pub event: &'static Event,
    pub handler: &'a Handler,
    /// The script that its command surely runs.
    pub script: Option<SourceScript>,
    /// Its command, if a POSIX shell reads it and it parses.
    pub parsed: Option<shell::Script>,
}

impl<'a> LintedHandler<'a> {
    /// None if the runtime lacks its event.
    pub fn new(setup: &'a LoadedTarget<'a>, handler: &'a Handler) -> Option<Self> {
        Some(Self {
            setup,
            event: setup.runtime.event(&handler.event)?,
            handler,
            script: script::find(handler, &setup.layout.project, setup.runtime.conventions()),
            parsed: script::parsed(handler),
        })
    }

    pub fn conventions(&self) -> &'static Conventions {
        self.setup.runtime.conventions()
    }

    pub fn command(&self) -> Option<&'a CommandHandler> {
        match &self.handler.kind {
            HandlerKind::Command(command) => Some(command),
            _ => None,
        }
    }

    /// How the runtime would run it.
    pub fn job(&self) -> Job {
        let who = Identity::default();
        let runtime = self.setup.runtime;
        runtime.job(self.event, self.handler, &who, &self.setup.state())
    }

    /// What its matcher makes of this value in the field that it tests.
    pub fn selection(&self, value: &str) -> Selection {
        let payload = json!({self.event.subject.unwrap_or_default(): value});
        let matcher = self.handler.matcher.as_deref();
        self.setup.runtime.matches(self.event, matcher, &payload)
    }

    /// Whether a run that fails with this exit code blocks.
    pub fn blocks_with(&self, code: i32) -> bool {
        let output = Output {
            stderr: "it cannot be started".into(),
            ..Output::silent(End::Exit(code))
        };
        let runtime = self.setup.runtime;
        let answer = runtime
            .read(self.event, self.handler, &json!({}), &output)
            .answer;
        answer.verdict() == Verdict::Deny
    }

    /// The diagnostic, as a finding at this handler.
    pub fn finding(&self, kind: RuleId, severity: Severity, diagnostic: Diagnostic) -> Diagnostic {
        diagnostic
            .of_kind(kind)
            .with_severity(severity)
            .at(self.handler.place.clone())
    }
}
