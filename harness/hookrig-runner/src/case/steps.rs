//! From written steps to those of a case on one runtime.

use serde_json::Value;
use serde_saphyr::Spanned;

use super::error::{LoadError, line_of};
use super::format::{User, WrittenStep, WrittenSteps};
use super::port::Port;
use super::world::{check_event, check_paths};
use super::{Action, Call, CaseEnd, Step, Stub, World};
use hookrig_core::expect::{Expect, Key, Outcome};
use hookrig_core::limits;
use hookrig_core::syntax::either::Either;
use hookrig_core::text::did_you_mean;
use hookrig_runtimes::RuntimeId;

/// Checks written steps, and turns them into those of one runtime.
pub struct StepReader<'a> {
    runtime: RuntimeId,
    world: &'a World,
    port: Option<&'a Port>,
    count: usize,
    /// Whether an empty `expect` is about to be filled in.
    pub is_for_blessing: bool,
    /// Whether a real CLI wrote the expectations. It may show nothing of a step, and have tools that the mock lacks.
    pub is_recording: bool,
    /// The line of the table's row that the steps come from, which they all take.
    pub row_line: Option<usize>,
    /// Why the steps cannot be played on this runtime.
    pub skip: Option<String>,
}

impl<'a> StepReader<'a> {
    pub fn new(runtime: RuntimeId, world: &'a World, port: Option<&'a Port>) -> Self {
        Self {
            runtime,
            world,
            port,
            count: 0,
            is_for_blessing: false,
            is_recording: false,
            row_line: None,
            skip: None,
        }
    }

    pub fn list(&mut self, written: WrittenSteps) -> Result<Vec<Step>, LoadError> {
        let mut steps = Vec::with_capacity(written.len());
        for step in written {
            let line = self.row_line.unwrap_or(line_of(&step));
            steps.push(self.step(line, *step.value)?);
        }
        Ok(steps)
    }

    fn step(&mut self, line: usize, mut written: WrittenStep) -> Result<Step, LoadError> {
        self.count += 1;
        if self.count > limits::STEPS {
            return Err(LoadError::new(
                line,
                format!("more than the limit of {} steps in one case", limits::STEPS),
            ));
        }
        let may_be_empty = self.is_for_blessing || self.is_recording;
        if written.expect.as_deref().is_some_and(Expect::is_empty) && !may_be_empty {
            return Err(LoadError::new(
                line,
                "this `expect` is empty. Take it out, or have `run --fill` record what happens",
            ));
        }
        let expect = written.expect.take().filter(|expect| !expect.is_empty());
        let answers = written.answers.take().unwrap_or_default();
        let stdin = written.stdin.take();
        for call in written.calls.iter_mut().flatten() {
            call.value.stdin = call.value.stdin.take().or_else(|| stdin.clone());
        }
        let mut step = Step {
            line,
            action: self.action(line, written)?,
            answers,
            stdin,
            expect,
        };
        if let Some(Err(reason)) = self.port.map(|port| port.step(&mut step)) {
            self.skip.get_or_insert(reason);
            return Ok(step);
        }
        self.check(&step)
            .map_err(|cause| LoadError::new(line, cause))?;
        Ok(step)
    }

    fn action(&mut self, line: usize, step: WrittenStep) -> Result<Action, LoadError> {
        let refuse = |cause: &str| Err(LoadError::new(line, cause));
        if step.tool.is_none()
            && (step.user.is_some() || step.result.is_some() || step.steps.is_some())
        {
            return refuse("`user`, `result` and `steps` belong to a step with `tool`");
        }
        if step.input.is_some() && step.tool.is_none() && step.event.is_none() {
            return refuse("`input` belongs to a step with `tool` or `event`");
        }
        let input = Value::Object(*step.input.unwrap_or_default());
        match (step.prompt, step.say, step.event, step.calls, step.tool) {
            (Some(text), None, None, None, None) => Ok(Action::Prompt(text)),
            (None, Some(text), None, None, None) => Ok(Action::Say(text)),
            (None, None, Some(name), None, None) => Ok(Action::Event { name, input }),
            (None, None, None, Some(calls), None) => {
                let calls = self.list(calls)?;
                if calls.is_empty()
                    || calls
                        .iter()
                        .any(|call| !matches!(call.action, Action::Call(_)))
                {
                    return refuse("`calls` is a list of steps with `tool`");
                }
                Ok(Action::Batch(calls))
            }
            (None, None, None, None, Some(tool)) => {
                let steps = self.list(step.steps.unwrap_or_default())?;
                if steps
                    .iter()
                    .any(|step| matches!(step.action, Action::Prompt(_)))
                {
                    return refuse("a subagent's `steps` cannot contain a `prompt`");
                }
                Ok(Action::Call(Call {
                    tool,
                    input,
                    approve: step.user == Some(User::Approve),
                    result: step.result.map(|result| *result),
                    steps,
                }))
            }
            _ => refuse("a step has exactly one of `prompt`, `tool`, `calls`, `say` and `event`"),
        }
    }

    /// Every request lacks a tool that does not exist, so a misspelt name would always pass.
    fn check_lacked_tools(&self, expect: &Expect) -> Result<(), String> {
        let Some(Either::Long(some)) = expect.tools.as_ref().filter(|_| !self.is_recording) else {
            return Ok(());
        };
        let runtime = self.runtime.runtime();
        let exists = |name: &String| {
            runtime.tool(name).is_some()
                || runtime.profile().mcp.split(name).is_some()
                || runtime.unsimulated_tools().contains(&name.as_str())
                || self.world.tools.iter().flatten().any(|tool| tool == name)
        };
        match some.lacks.iter().find(|name| !exists(name)) {
            Some(name) => Err(format!(
                "`lacks` tests nothing, since {} has no tool `{name}`{}",
                runtime.profile().title,
                did_you_mean(name, runtime.tools().iter().map(|tool| tool.name))
            )),
            None => Ok(()),
        }
    }

    fn check(&self, step: &Step) -> Result<(), String> {
        let expect = step.expect.as_deref();
        if let Some(expect) = expect {
            check_expect(expect, self.world)?;
            check_outcomes(expect, &step.action)?;
            self.check_lacked_tools(expect)?;
        }
        match &step.action {
            Action::Event { name, .. } => check_event(name, self.runtime.runtime()),
            Action::Call(call) => {
                let is_meant_to_be_invalid =
                    expect.and_then(Expect::outcomes) == Some(&[Outcome::Invalid]);
                check_input(&call.input, is_meant_to_be_invalid)
            }
            _ => Ok(()),
        }
    }
}

fn check_outcomes(expect: &Expect, action: &Action) -> Result<(), String> {
    use Outcome::{Allowed, Asked, Deferred, Denied, Invalid, Unavailable};
    let possible: &[_] = match action {
        Action::Call(_) => &[Allowed, Asked, Denied, Deferred, Unavailable, Invalid],
        _ => &[Allowed, Denied],
    };
    let listed = expect.outcomes().unwrap_or_default();
    if possible.iter().all(|outcome| listed.contains(outcome)) {
        return Err("`outcome` lists all that can become of this step, so it tests nothing".into());
    }
    Ok(())
}

fn check_input(input: &Value, is_meant_to_be_invalid: bool) -> Result<(), String> {
    match &input["command"] {
        Value::String(command) if command.len() > limits::COMMAND_BYTES => Err(format!(
            "the command is longer than the limit of {} MiB",
            limits::COMMAND_BYTES >> 20
        )),
        Value::Bool(word) if !is_meant_to_be_invalid => Err(format!(
            "`command: {word}` is a boolean, not text. Write \"{word}\" in quotes"
        )),
        _ => Ok(()),
    }
}

fn check_expect(expect: &Expect, world: &World) -> Result<(), String> {
    if let Some(error) = expect.why_invalid() {
        return Err(error);
    }
    if let Some(files) = &expect.files {
        check_paths("files", files.keys()).map_err(|error| error.cause)?;
    }
    for (name, _) in expect.called.iter().flatten() {
        match world.stubs.get(name) {
            Some(Stub::Missing) => {
                return Err(format!(
                    "`called` names `{name}`, which is `missing`, so no call of it can be seen"
                ));
            }
            Some(_) => {}
            None => {
                let meant = did_you_mean(name, world.stubs.keys().map(String::as_str));
                return Err(format!(
                    "`called` names `{name}`, which is not under `stubs`{meant}"
                ));
            }
        }
    }
    Ok(())
}

/// A case's own `expect`.
pub fn case_end(
    written: Option<Spanned<Box<Expect>>>,
    world: &World,
) -> Result<Option<CaseEnd>, LoadError> {
    let Some(written) = written.filter(|written| !written.value.is_empty()) else {
        return Ok(None);
    };
    let line = line_of(&written);
    let expect = written.value;
    let effects = [Key::Hooks, Key::Files, Key::Called, Key::Check];
    if let Some(key) = expect.keys().into_iter().find(|key| !effects.contains(key)) {
        let cause = format!(
            "`{key}` belongs in a step's `expect`. A case's own takes hooks, files, called and check"
        );
        return Err(LoadError::new(line, cause));
    }
    check_expect(&expect, world).map_err(|cause| LoadError::new(line, cause))?;
    Ok(Some(CaseEnd { line, expect }))
}
