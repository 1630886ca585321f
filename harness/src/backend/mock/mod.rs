//! Plays a case on the engine, performing its effects for real.

mod host;

use std::time::{Duration, SystemTime};

use crate::case::{Action, Answers, Call, Case, Step};
use crate::engine::protocol::Identity;
use crate::engine::session::{self, Script};
use crate::exec::scratch::{self, Placeholders, Scratch};
use crate::spec::clause;
use crate::text::names;
use crate::trace::{Stage, StepTrace, Trace, Warning};

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub scratch: scratch::Options,
    /// Keep each hook's stdin in the trace.
    pub keep_payloads: bool,
    /// Sent to every command in place of its payload.
    pub forged_stdin: Option<String>,
    /// Run only this handler, by its index in `Wiring::handlers`.
    pub only_handler: Option<usize>,
    /// No handler runs longer than this, whatever its own timeout.
    pub longest_wait: Option<Duration>,
}

pub async fn play(case: &Case, options: &Options) -> anyhow::Result<Trace> {
    let scratch = Scratch::lay_out(case, &options.scratch).await?;
    let script = Script {
        steps: &expanded(&case.steps, &scratch.placeholders),
        mode: case.world.mode.as_deref(),
        tools: case.world.tools.as_deref(),
        answers: &expanded_answers(&case.world.answers, &scratch.placeholders),
        keep_payloads: options.keep_payloads,
        only_handler: options.only_handler,
    };
    let host = host::Machine { scratch: &scratch, options };
    let mut trace = session::play(case.runtime.runtime(), &host, &scratch.layout, &script, identity()).await;
    suggest_includes(&mut trace.steps, &scratch.left_out);
    trace.outside.extend(left_out_settings(case, &scratch.left_out));
    scratch.placeholders.contract_trace(&mut trace);
    Ok(trace)
}

/// A hook that fails, and names a path that `project:` left out, probably needed it.
fn suggest_includes(steps: &mut [StepTrace], left_out: &[String]) {
    for step in steps.iter_mut().filter(|_| !left_out.is_empty()) {
        suggest_includes(&mut step.inner, left_out);
        for stage in &mut step.stages {
            let Stage::Hook(hook) = stage else { continue };
            let Some(run) = &mut hook.run else { continue };
            let said = &run.output.stderr;
            let missing = ["No such file", "not found", "annot find", "an't open", "annot open", "No module", "ENOENT"];
            let lost = missing.iter().any(|sign| said.contains(sign));
            if let Some(path) = left_out.iter().find(|path| lost && names(said, path)) {
                let (text, help) =
                    (format!("{path} was not copied from the project"), format!("Add `include: [{path}]`."));
                run.warnings.insert(0, Warning::new(clause("exit.cannot-start"), text, help));
            }
        }
    }
}

fn left_out_settings(case: &Case, left_out: &[String]) -> Option<Stage> {
    let mut files = case.runtime.runtime().profile().settings.iter().map(|(_, file)| *file);
    let file = files.find(|file| left_out.iter().any(|path| std::path::Path::new(file).starts_with(path)))?;
    let (text, help) =
        (format!("git ignores {file}, so it was not copied"), format!("Commit it, or add `include: [{file}]`."));
    Some(Stage::Warning(Warning::new(clause("settings.scopes"), text, help)))
}

/// A fresh session id keeps apart the state that hooks file under it, outside the scratch folders.
fn identity() -> Identity {
    let hex = |digits: u32| format!("{:01$x}", fastrand::u64(..16u64.pow(digits)), digits as usize);
    let session = format!("{}-{}-4{}-8{}-{}", hex(8), hex(4), hex(3), hex(3), hex(12));
    let started =
        chrono::DateTime::<chrono::Utc>::from(SystemTime::now()).to_rfc3339_opts(chrono::SecondsFormat::Millis, true);
    Identity { session, started, ..Identity::default() }
}

fn expanded(steps: &[Step], placeholders: &Placeholders) -> Vec<Step> {
    let action = |action: &Action| match action {
        Action::Prompt(text) => Action::Prompt(placeholders.expand(text)),
        Action::Say(text) => Action::Say(placeholders.expand(text)),
        Action::Batch(calls) => Action::Batch(expanded(calls, placeholders)),
        Action::Event { name, input } => Action::Event { name: name.clone(), input: placeholders.expand_json(input) },
        Action::Call(call) => Action::Call(Call {
            tool: call.tool.clone(),
            input: placeholders.expand_json(&call.input),
            approve: call.approve,
            result: call.result.as_ref().map(|result| placeholders.expand_json(result)),
            steps: expanded(&call.steps, placeholders),
        }),
    };
    let step = |step: &Step| Step {
        answers: expanded_answers(&step.answers, placeholders),
        ..Step::new(action(&step.action))
    };
    steps.iter().map(step).collect()
}

fn expanded_answers(answers: &Answers, placeholders: &Placeholders) -> Answers {
    answers.iter().map(|(part, answer)| (placeholders.expand(part), placeholders.expand_json(answer))).collect()
}
