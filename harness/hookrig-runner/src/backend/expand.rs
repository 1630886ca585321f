//! Filling in the placeholders of a script.

use crate::case::{Action, Answers, Call, Step};
use crate::scratch::Placeholders;

pub fn steps(written: &[Step], placeholders: &Placeholders) -> Vec<Step> {
    let action = |action: &Action| match action {
        Action::Prompt(text) => Action::Prompt(placeholders.expand(text)),
        Action::Say(text) => Action::Say(placeholders.expand(text)),
        Action::Batch(calls) => Action::Batch(steps(calls, placeholders)),
        Action::Event { name, input } => Action::Event {
            name: name.clone(),
            input: placeholders.expand_json(input),
        },
        Action::Call(call) => Action::Call(Call {
            tool: call.tool.clone(),
            input: placeholders.expand_json(&call.input),
            approve: call.approve,
            result: call
                .result
                .as_ref()
                .map(|result| placeholders.expand_json(result)),
            steps: steps(&call.steps, placeholders),
        }),
    };
    let step = |step: &Step| Step {
        answers: answers(&step.answers, placeholders),
        stdin: step.stdin.as_ref().map(|text| placeholders.expand(text)),
        // A back end reads only which effects to look at.
        expect: step.expect.clone(),
        ..Step::new(action(&step.action))
    };
    written.iter().map(step).collect()
}

pub fn answers(answers: &Answers, placeholders: &Placeholders) -> Answers {
    answers
        .iter()
        .map(|(part, answer)| (placeholders.expand(part), placeholders.expand_json(answer)))
        .collect()
}
