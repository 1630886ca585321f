//! Playing the same inputs in two setups, to see whether a handler behaves differently.

use crate::inspect::InputKind;
use crate::inspect::probe::spellings;
use crate::inspect::{Input, InspectedHandler, Run, Setup, inputs};
use hookrig_core::diagnostic::{RuleId, Severity};
use hookrig_core::trace::{End, Verdict};

/// Two runs on one input.
pub struct RunDifference {
    pub as_it_is: Run,
    pub otherwise: Run,
}

impl RunDifference {
    pub fn severity(&self) -> Severity {
        if self.as_it_is.verdict() == self.otherwise.verdict() {
            Severity::Warning
        } else {
            Severity::Error
        }
    }
}

/// What has to be the same in both setups. The texts need not be, since they may hold a time.
#[derive(PartialEq)]
struct Behaviour {
    end: End,
    verdict: Verdict,
    is_misread: bool,
    has_stdout: bool,
    has_stderr: bool,
    /// The `echo` of `sh` prints `-e` instead of obeying it.
    shows_a_flag: bool,
}

/// The gravest difference that shows twice.
pub async fn find(
    subject: &InspectedHandler<'_>,
    other: &Setup,
) -> anyhow::Result<Option<RunDifference>> {
    find_on(subject, other, &inputs(subject)).await
}

pub async fn find_on(
    subject: &InspectedHandler<'_>,
    other: &Setup,
    inputs: &[Input],
) -> anyhow::Result<Option<RunDifference>> {
    let runs = subject.run(inputs).await?;
    let mut differences = Vec::new();
    for otherwise in subject.run_in(other, inputs).await?.runs {
        let is_its_pair = |run: &&Run| run.input.is_same(&otherwise.input);
        let Some(as_it_is) = runs.iter().find(is_its_pair).cloned() else {
            continue;
        };
        // Two runs may fail in different ways for want of the same file.
        let both_fail = as_it_is.has_failed() && otherwise.has_failed();
        if !both_fail && behaviour(&as_it_is) != behaviour(&otherwise) {
            differences.push(RunDifference {
                as_it_is,
                otherwise,
            });
        }
    }
    differences.sort_by_key(RunDifference::severity);
    for difference in differences {
        // Alone and afresh, in case the handler remembers earlier calls or answers by chance.
        let alone = std::slice::from_ref(&difference.otherwise.input);
        if is_repeated(&difference.as_it_is, &subject.run(alone).await?)
            && is_repeated(
                &difference.otherwise,
                &subject.run_in(other, alone).await?.runs,
            )
        {
            return Ok(Some(difference));
        }
    }
    Ok(None)
}

fn is_repeated(run: &Run, again: &[Run]) -> bool {
    again
        .first()
        .is_some_and(|again| behaviour(again) == behaviour(run))
}

fn inputs(subject: &InspectedHandler) -> Vec<Input> {
    let is_working = !subject.stopped().is_empty();
    let mut inputs = inputs::representative(subject, if is_working { 3 } else { 10 });
    let runtime = subject.runtime();
    if let Some(stopped) = subject.stopped().first().map(|run| &run.input) {
        let awkward = stopped
            .call()
            .into_iter()
            .flat_map(|call| spellings::awkward(runtime, call));
        let has_a_quote_or_a_break =
            |own: &spellings::Spelling| own.call.input.to_string().contains('\\');
        let calls = awkward.filter(has_a_quote_or_a_break).map(|own| own.call);
        inputs.extend(calls.map(|call| stopped.varied(runtime, call, InputKind::Respelled)));
    }
    inputs
}

fn behaviour(run: &Run) -> Behaviour {
    let output = run.output();
    let mut lines = output.stdout.lines().chain(output.stderr.lines());
    Behaviour {
        end: output.end.clone(),
        verdict: run.verdict(),
        is_misread: run.warning(RuleId::IgnoredOutput).is_some(),
        has_stdout: !output.stdout.trim().is_empty(),
        has_stderr: !output.stderr.trim().is_empty(),
        shows_a_flag: lines.any(|line| line.starts_with("-e ")),
    }
}

/// What the handler does, as the rest of a sentence about it.
pub fn describe(run: &Run) -> String {
    let behaviour = behaviour(run);
    match behaviour.verdict {
        _ if behaviour.is_misread => "prints an answer that cannot be read".into(),
        _ if behaviour.shows_a_flag => "prints the `-e` of an echo".into(),
        Verdict::None if behaviour.has_stderr => {
            format!("ends with {} and a message", behaviour.end)
        }
        Verdict::None if behaviour.has_stdout => {
            format!("ends with {} and some output", behaviour.end)
        }
        Verdict::None => format!("ends with {} in silence", behaviour.end),
        verdict => format!("answers {verdict}"),
    }
}
