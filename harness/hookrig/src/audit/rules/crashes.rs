//! `crashes`: a handler breaks on a valid payload.

use serde_json::json;

use super::ignored_output::is_dropped_for_its_words;
use crate::inspect::probe;
use crate::inspect::{Input, InputKind, InspectedHandler, Run};
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::step::{Action, Call};

const UNICODE: &str = "é日本語🙂";
/// As many characters, none of them special.
const PLAIN: &str = "eabcd";

/// How many of the tools that a handler selects get unusual input.
const MOST_TOOLS: usize = 2;

pub fn review(subject: &InspectedHandler) -> Option<Diagnostic> {
    let Some(run) = subject
        .runs
        .iter()
        .find(|run| run.has_crashed() && !is_dropped_for_its_words(subject, run))
    else {
        return hidden(subject);
    };
    let always = subject
        .runs
        .iter()
        .filter(|run| run.is_unaided())
        .all(Run::has_crashed);
    let occasion = match always {
        true => "on every input".into(),
        false => format!("on `{}`", run.input.title),
    };
    let text = format!("{occasion} it ends with {}{}", run.ending(), run.quoted());
    let help = "Run it by hand on the payload that `hookrig explain` shows.";
    let severity = if always && subject.is_guard() {
        Severity::Error
    } else {
        Severity::Warning
    };
    let what = Diagnostic::new(subject.clause_of(run), text, help);
    Some(subject.finding(RuleId::Crashes, severity, what))
}

/// An error that it makes on every input, and that a catch-all keeps out of sight.
fn hidden(subject: &InspectedHandler) -> Option<Diagnostic> {
    let mut runs = subject.runs.iter().filter(|run| run.is_unaided());
    let first = runs.next()?;
    let mut errors = first.activity().hidden_errors.iter();
    let error = errors.find(|error| {
        runs.clone()
            .all(|run| run.activity().hidden_errors.contains(*error))
    })?;
    let text = format!(
        "on every input, such as `{}`, it raises {error}, and hides that with a catch-all",
        first.input.title
    );
    let help =
        "Take the catch-all away, and run it by hand on the payload that `hookrig explain` shows.";
    let what = Diagnostic::new(subject.clauses().payload.clone(), text, help);
    Some(subject.finding(RuleId::Crashes, Severity::Warning, what))
}

/// A valid call that scripts are seldom tried on.
struct Unusual {
    what: &'static str,
    help: &'static str,
    call: Call,
    /// The same call without what is unusual. Nothing is blamed if this crashes too.
    control: Option<Call>,
}

pub async fn on_unusual_input(
    subject: &InspectedHandler<'_>,
) -> anyhow::Result<Option<Diagnostic>> {
    if !subject.event.has_tool() || subject.runs.iter().any(Run::has_crashed) {
        return Ok(None);
    }
    let input = |call: &Call| Input::of_call(subject.runtime(), call.clone(), InputKind::Ordinary);
    let unusual = unusual_calls(subject);
    let inputs: Vec<_> = unusual.iter().map(|own| input(&own.call)).collect();
    for run in subject
        .run(&inputs)
        .await?
        .iter()
        .filter(|run| run.has_crashed())
    {
        let Some(unusual) = unusual
            .iter()
            .find(|own| run.input.call() == Some(&own.call))
        else {
            continue;
        };
        let control = Vec::from_iter(unusual.control.as_ref().map(input));
        if subject.run(&control).await?.iter().any(Run::has_crashed) {
            continue;
        }
        let text = format!(
            "on a {} call with {} it ends with {}{}",
            unusual.call.tool,
            unusual.what,
            run.ending(),
            run.quoted()
        );
        let what = Diagnostic::new(subject.clause_of(run), text, unusual.help);
        return Ok(Some(subject.finding(
            RuleId::Crashes,
            Severity::Warning,
            what,
        )));
    }
    Ok(None)
}

fn unusual_calls(subject: &InspectedHandler) -> Vec<Unusual> {
    let mut unusual = Vec::new();
    for run in subject
        .ordinary_runs()
        .filter(|run| run.is_unaided())
        .take(MOST_TOOLS)
    {
        let Action::Call(call) = &run.input.action else {
            continue;
        };
        unusual.push(Unusual {
            what: "Unicode",
            help: "Read stdin, and write files, as UTF-8.",
            call: with_text(subject, call, UNICODE),
            control: Some(with_text(subject, call, PLAIN)),
        });
        let mut large = call.clone();
        let text = ("lorem ipsum dolor ".repeat(60) + "\n").repeat(1000);
        if probe::body(call).is_some() {
            probe::set_body(&mut large, &text);
        } else if call.input.get("command").is_some() {
            large.input["description"] = json!(text);
        } else {
            continue;
        }
        unusual.push(Unusual {
            what: "1 MB of content",
            help: "Pass the payload on through a pipe, and not as an argument or a variable.",
            call: large,
            control: None,
        });
    }
    let tool = subject.runtime().profile().mcp.join("notes", "read");
    if subject.selects(&tool) {
        let call = Call {
            tool,
            input: json!({"id": 7}),
            ..Call::default()
        };
        unusual.push(Unusual {
            what: "fields of its own",
            help: "Allow for fields that are absent, or narrow its matcher.",
            call: probe::reaching(
                subject.event,
                Call {
                    approve: true,
                    ..call
                },
            ),
            control: None,
        });
    }
    unusual
}

/// The call with this at the end of its command or path, and of what it writes.
fn with_text(subject: &InspectedHandler, call: &Call, text: &str) -> Call {
    let mut longer = call.clone();
    let runtime = subject.runtime();
    if let (Some(tool), Some((_, main))) =
        (runtime.tool(&call.tool), probe::main_text(runtime, call))
    {
        longer.input[tool.main] = json!(format!("{main} {text}"));
    }
    probe::set_body(&mut longer, text);
    longer
}
