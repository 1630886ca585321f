//! One run of one handler: what it was sent, what it printed, and what the runtime made of that.

use serde_json::Value;

use super::input::Input;
use super::probe::plain_paths;
use hookrig_core::diagnostic::{Diagnostic, RuleId};
use hookrig_core::engine::answer::Answer;
use hookrig_core::text::clip;
use hookrig_core::trace::{End, Gate, HookRun, Output, Refusal, Verdict};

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
}

/// Why a run went wrong. Only a crash is surely the handler's fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The sandbox refused it something.
    Confined,
    /// It imports a package, or sources a file, that is not there.
    LacksModule,
    /// It runs a program or a script that is not there.
    LacksProgram,
    /// It needs commits, and the scratch repository has none.
    LacksHistory,
    Crash,
}

/// Each of these lists holds what shells, interpreters and tools print on stderr in one trouble.
const NO_MODULE: [&str; 10] = [
    "No module named",
    "ImportError",
    "Cannot find module",
    "Cannot find package",
    "cannot load such file",
    "Can't locate",
    "can't open file",
    ": cannot open ",
    ": Can't open ",
    "No solution found",
];
const NO_PROGRAM: [&str; 7] = [
    ": not found",
    "command not found",
    "/usr/bin/env: ",
    "bad interpreter",
    "npx canceled",
    "Failed to spawn",
    "Error: spawn",
];
const NO_HISTORY: [&str; 5] = [
    "usage: git diff --no-index",
    "not a git repository",
    "ambiguous argument",
    "does not have any commits",
    "bad revision",
];
const CRASH: [&str; 13] = [
    "Traceback (most recent",
    "\n    at ",
    "unbound variable",
    "parameter not set",
    "yntax error",
    "SyntaxError",
    "jq: error",
    "panicked at",
    "Argument list too long",
    "No such file or directory",
    "Bad substitution",
    "Illegal option",
    "Directory nonexistent",
];

/// The exit status of git when it cannot go on.
const GIT_FATAL: i32 = 128;

/// Whether its stderr tells of a program, a module or commits that it could not have.
pub(super) fn lacks_something(output: &Output) -> bool {
    let mut signs = NO_PROGRAM.iter().chain(&NO_MODULE).chain(&NO_HISTORY);
    signs.any(|sign| output.stderr.contains(sign))
}

pub fn sign_of_a_missing_module(text: &str) -> Option<&'static str> {
    NO_MODULE.into_iter().find(|sign| text.contains(sign))
}

pub fn sign_of_a_missing_program(text: &str) -> Option<&'static str> {
    NO_PROGRAM.into_iter().find(|sign| text.contains(sign))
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

    /// What it lacks shows at any exit status, since scripts often swallow that. A crash does not.
    pub fn trouble(&self) -> Option<Trouble> {
        let end = &self.output().end;
        if self.output().was_refused() {
            return Some(Trouble::Confined);
        }
        // A script may catch a failed import, and tell the user of it in a well-formed answer.
        let is_a_sign = |text: &String| sign_of_a_missing_module(text).is_some();
        if self.line_with(&NO_MODULE).is_some() || self.answer.for_user.iter().any(is_a_sign) {
            return Some(Trouble::LacksModule);
        }
        if self.line_with(&NO_PROGRAM).is_some()
            || matches!(end, End::Failed(_) | End::Exit(126 | 127))
        {
            return Some(Trouble::LacksProgram);
        }
        if self.line_with(&NO_HISTORY).is_some() || *end == End::Exit(GIT_FATAL) {
            return Some(Trouble::LacksHistory);
        }
        match end {
            End::Signal(_) | End::Exit(129..) => Some(Trouble::Crash),
            End::Exit(1..) if self.shows_an_error() => Some(Trouble::Crash),
            _ => None,
        }
    }

    /// Whether a shell or an interpreter complained, whatever came of it.
    pub fn shows_an_error(&self) -> bool {
        CRASH.iter().any(|sign| self.output().stderr.contains(sign))
    }

    /// The first use of the network that the sandbox refused it.
    pub fn refused_connection(&self) -> Option<&Refusal> {
        self.output()
            .refusals
            .iter()
            .find(|refusal| refusal.is_of_the_network())
    }

    fn line_with(&self, signs: &[&str]) -> Option<&str> {
        let mut lines = self.output().stderr.lines();
        lines.find(|line| signs.iter().any(|sign| line.contains(sign)))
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
        let line = self.line_with(&NO_PROGRAM).or(line).unwrap_or_default();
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
