//! `self-defeating-answer`: one part of an answer undoes another, or a rewrite makes the call invalid.
//!
//! Each part is left out in turn, and the runtime reads the rest. If the rest then does something
//! that the whole does not, that part undid it.

use serde_json::Value;

use crate::inspect::{InspectedHandler, Run};
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::engine::answer::Answer;
use hookrig_core::engine::protocol::LoopPoint;
use hookrig_core::text::{clip, names};
use hookrig_core::trace::{End, Output, Verdict};

/// Something that an answer brings about.
#[derive(Clone, Copy, PartialEq)]
enum AnswerEffect {
    Denial,
    Question,
    Approval,
    Rewrite,
    /// The model is made to go on with its turn.
    MoreWork,
    /// Text goes to the model with a prompt.
    Context,
}

pub fn review(subject: &InspectedHandler) -> Option<Diagnostic> {
    subject.runs.iter().find_map(|run| of_run(subject, run))
}

pub fn of_run(subject: &InspectedHandler, run: &Run) -> Option<Diagnostic> {
    // An answer that is not read at all is another rule's.
    if run.has_failed() || run.warning(RuleId::IgnoredOutput).is_some() {
        return None;
    }
    invalid_rewrite(subject, run)
        .or_else(|| undone(subject, run))
        .or_else(|| halts_too_late(subject, run))
        .or_else(|| halts_to_retry(subject, run))
}

fn invalid_rewrite(subject: &InspectedHandler, run: &Run) -> Option<Diagnostic> {
    let (input, clause) = run.answer.rewrite()?;
    if !run.left_call_invalid {
        return None;
    }
    let tool = subject.runtime().tool(run.input.tool()?)?;
    let fault = tool
        .check(input)
        .err()
        .map_or(String::new(), |fault| format!(" ({fault})"));
    let text = format!(
        "it rewrites `{}` to an input that the tool refuses{fault}, so the call fails",
        run.input.title
    );
    let help = "Give back the whole input with your change made in it, and keep each field's type.";
    Some(subject.finding(
        RuleId::SelfDefeatingAnswer,
        Severity::Error,
        Diagnostic::new(clause.clone(), text, help),
    ))
}

fn undone(subject: &InspectedHandler, run: &Run) -> Option<Diagnostic> {
    let whole = effects(subject, run, &run.answer);
    for (part, rest) in without_each_part(run.output()) {
        let answer = subject.read(subject.handler, &run.payload, &rest);
        let mut effects = effects(subject, run, &answer).into_iter();
        let Some(lost) = effects.find(|effect| !whole.contains(effect)) else {
            continue;
        };
        let (what, severity) = match lost {
            AnswerEffect::Denial => ("its refusal, so that goes ahead", Severity::Error),
            AnswerEffect::MoreWork => (
                "its refusal to let the turn end, so the turn ends",
                Severity::Error,
            ),
            AnswerEffect::Question => ("its question, so the user is not asked", Severity::Warning),
            AnswerEffect::Approval => ("its approval", Severity::Warning),
            AnswerEffect::Rewrite => ("its new input, which is never used", Severity::Warning),
            AnswerEffect::Context => (
                "its context, which never reaches the model",
                Severity::Warning,
            ),
        };
        let text = format!("on `{}`, {part} undoes {what}", run.input.title);
        let help = format!("Leave out {part}, or else the part that it undoes.");
        let clause = match run.answer.turn_end() {
            Some(clause) => clause.clone(),
            None => subject.clause_of(run),
        };
        return Some(subject.finding(
            RuleId::SelfDefeatingAnswer,
            severity,
            Diagnostic::new(clause, text, help),
        ));
    }
    None
}

/// It ends the turn to stop a call, but the call runs first.
fn halts_too_late(subject: &InspectedHandler, run: &Run) -> Option<Diagnostic> {
    if subject.event.point != Some(LoopPoint::BeforeTool) || run.answer.verdict() > Verdict::Allow {
        return None;
    }
    let text = format!(
        "on `{}` it ends the turn without denying the call, so the call is not stopped",
        run.input.title
    );
    let clause = run.answer.turn_end()?.clone();
    let what = Diagnostic::new(clause, text, "Deny the call as well, or instead.");
    Some(subject.finding(RuleId::SelfDefeatingAnswer, Severity::Warning, what))
}

/// It ends a turn that is ending anyway, with words that ask for more work.
fn halts_to_retry(subject: &InspectedHandler, run: &Run) -> Option<Diagnostic> {
    let clause = run.answer.turn_end().filter(|_| subject.ends_turns())?;
    let texts = run.delivered().into_iter();
    let said = texts.into_iter().find(|text| {
        ["again", "retry", "redo"]
            .iter()
            .any(|word| names(&text.to_lowercase(), word))
    })?;
    let text = format!(
        "on `{}` it asks for more work ({}), but ends the turn, so the model never reads that",
        run.input.title,
        clip(&said, 80)
    );
    let help = "Refuse to let the turn end, with a reason, and leave out `continue`.";
    Some(subject.finding(
        RuleId::SelfDefeatingAnswer,
        Severity::Warning,
        Diagnostic::new(clause.clone(), text, help),
    ))
}

fn effects(subject: &InspectedHandler, run: &Run, answer: &Answer) -> Vec<AnswerEffect> {
    let is_refused = answer.verdict() > Verdict::Ask;
    let mut effects = Vec::new();
    match answer.verdict() {
        Verdict::Deny if subject.ends_turns() && !answer.ends_turn() => {
            effects.push(AnswerEffect::MoreWork)
        }
        _ if !subject.is_guard() => {}
        Verdict::Deny => effects.push(AnswerEffect::Denial),
        Verdict::Ask => effects.push(AnswerEffect::Question),
        Verdict::Allow => effects.push(AnswerEffect::Approval),
        Verdict::None | Verdict::Defer => {}
    }
    if run.changes_input(answer) && !is_refused {
        effects.push(AnswerEffect::Rewrite);
    }
    let is_prompt = subject.event.point == Some(LoopPoint::Prompt);
    let has_json = run.output().stdout.trim_start().starts_with('{');
    if is_prompt && has_json && !is_refused && !answer.ends_turn() && !answer.for_model.is_empty() {
        effects.push(AnswerEffect::Context);
    }
    effects
}

/// The name of each part of an output, with the output that lacks it.
fn without_each_part(output: &Output) -> Vec<(String, Output)> {
    let Ok(json @ Value::Object(_)) = serde_json::from_str::<Value>(&output.stdout) else {
        return Vec::new();
    };
    let mut rests = Vec::new();
    for (name, rest) in without_each_field(&json) {
        rests.push((
            name,
            Output {
                stdout: rest.to_string(),
                ..output.clone()
            },
        ));
    }
    if output.end != End::Exit(0) {
        rests.push((
            output.end.to_string(),
            Output {
                end: End::Exit(0),
                ..output.clone()
            },
        ));
        rests.push((
            "its JSON".into(),
            Output {
                stdout: String::new(),
                ..output.clone()
            },
        ));
    }
    rests
}

fn without_each_field(json: &Value) -> Vec<(String, Value)> {
    let mut rests = Vec::new();
    for (key, value) in json.as_object().into_iter().flatten() {
        let mut rest = json.clone();
        // The fields of a new input are the call's, and no parts of the answer.
        if value.is_object()
            && !["updatedInput", "tool_input", "modifiedArgs"].contains(&key.as_str())
        {
            for (name, inner) in without_each_field(value) {
                rest[key] = inner;
                rests.push((name, rest.clone()));
            }
        } else if let Some(fields) = rest.as_object_mut() {
            fields.remove(key);
            rests.push((format!("`{key}: {}`", clip(&value.to_string(), 60)), rest));
        }
    }
    rests
}
