//! One run of one handler: what it was sent, what it printed, and what the runtime made of that.

use serde_json::Value;

use super::fields::last_name;
use super::input::{Input, InputKind};
use super::probe::plain_paths;
use super::trouble::{Diagnosis, Trouble};
use hookrig_core::diagnostic::{Diagnostic, RuleId};
use hookrig_core::engine::answer::Answer;
use hookrig_core::text::clip;
use hookrig_core::text::names;
use hookrig_core::trace::RunActivity;
use hookrig_core::trace::{End, Gate, HookRun, Output, Refusal, Verdict};
use std::sync::LazyLock;

/// One run of a handler on an input.
#[derive(Clone)]
pub struct Run {
    pub input: Input,
    pub payload: Value,
    pub gates: Vec<Gate>,
    pub hook: HookRun,
    /// As if no other handler had answered.
    pub answer: Answer,
    /// The call failed for its input, once the hooks had had their say.
    pub left_call_invalid: bool,
    pub diagnosis: Diagnosis,
    /// No earlier run of its handler had reached all its statements.
    pub reached_new_lines: bool,
}

impl Run {
    /// Whether the answer gives the call another input than the one that the handler was sent.
    pub fn changes_input(&self, answer: &Answer) -> bool {
        let sent = self.hook.call.as_ref().map(|call| &call.input);
        answer.input().is_some_and(|input| Some(input) != sent)
    }

    pub fn output(&self) -> &Output {
        &self.hook.output
    }

    pub fn verdict(&self) -> Verdict {
        self.hook.verdict
    }

    /// Whether it denies, defers or asks.
    pub fn stops(&self) -> bool {
        self.verdict() > Verdict::Allow
    }

    pub fn warning(&self, kind: RuleId) -> Option<&Diagnostic> {
        self.hook.warnings.iter().find(|own| own.kind == Some(kind))
    }

    /// Every text that reaches the model or the user.
    pub fn delivered(&self) -> Vec<String> {
        let answer = &self.answer;
        let texts = answer.for_model.iter().chain(&answer.for_user);
        let mut texts: Vec<_> = texts.chain(&answer.reason).cloned().collect();
        texts.extend(answer.result().map(Value::to_string));
        texts
    }

    /// Whether its own logic decided, changed or said something that the runtime takes up.
    pub fn has_effect(&self) -> bool {
        let answer = &self.answer;
        let acts = self.verdict() != Verdict::None
            || answer.ends_turn()
            || answer.input().is_some()
            || answer.tool_limit().is_some();
        (acts || !self.delivered().is_empty()) && !self.has_failed()
    }

    /// Whether it ended badly, and not by its own choice.
    pub fn has_failed(&self) -> bool {
        self.output().end != End::Exit(0) && self.trouble().is_some()
    }

    pub fn has_crashed(&self) -> bool {
        self.trouble() == Some(Trouble::Crash)
    }

    /// Whether it failed, or went on without something that it lacked.
    pub fn is_hindered(&self) -> bool {
        self.has_failed() || (self.trouble() == Some(Trouble::LacksModule) && !self.stops())
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.diagnosis.trouble
    }

    pub fn shows_an_error(&self) -> bool {
        self.diagnosis.shows_an_error
    }

    /// Empty for a run that was neither traced nor measured.
    pub fn activity(&self) -> &RunActivity {
        static NONE: LazyLock<RunActivity> = LazyLock::new(RunActivity::default);
        self.output().activity.as_deref().unwrap_or(&NONE)
    }

    /// Whether it has no stand-in, and is not a step of a longer session.
    pub fn is_unaided(&self) -> bool {
        self.input.stand_ins.is_empty() && self.input.kind != InputKind::InSession
    }

    /// The first use of the network that the sandbox refused it.
    pub fn refused_connection(&self) -> Option<&Refusal> {
        self.output()
            .refusals
            .iter()
            .find(|refusal| refusal.is_of_the_network())
    }

    /// The line that says most of what it printed.
    pub fn said(&self) -> String {
        let Output {
            stdout,
            stderr,
            end,
            ..
        } = self.output();
        if let Some(refusal) = self.output().refusals.first() {
            return plain_paths(&refusal.to_string());
        }
        if let End::Failed(cause) = end {
            return plain_paths(cause);
        }
        let lines = stderr.lines().chain(stdout.lines()).map(str::trim);
        let lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
        let error = lines
            .iter()
            .find(|line| line.contains("Error:") || line.contains("Error ["));
        let line = error.or(lines.first()).copied();
        let lacked = self.diagnosis.lacked.as_deref().map(last_name);
        let naming = lacked.and_then(|name| lines.iter().copied().rfind(|line| names(line, name)));
        let line = error.copied().or(naming).or(line).unwrap_or_default();
        clip(&plain_paths(line), 160).into()
    }

    /// What it printed, as the end of a sentence.
    pub fn quoted(&self) -> String {
        match self.said().as_str() {
            "" => String::new(),
            said if self.output().was_refused() => format!(" ({said})"),
            said => format!(" (it said: {said})"),
        }
    }

    /// How it ended and what that means, as in "exit 1, which blocks nothing".
    pub fn ending(&self) -> String {
        let effect = if self.verdict() == Verdict::Deny {
            "blocks"
        } else {
            "blocks nothing"
        };
        format!("{}, which {effect}", self.output().end)
    }
}
