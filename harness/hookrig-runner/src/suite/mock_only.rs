//! Cases that only the mock can play: a real CLI sends its own payloads, and really calls an HTTP handler's URL.

use crate::backend::mock;
use crate::case::{Case, Step, flattened};
use hookrig_core::expect::{Key, Observed};
use hookrig_core::settings::HandlerKind;
use hookrig_core::trace::{StepTrace, Trace};

/// A trace in which nothing is observable, if the case has a `stdin`, or `answers` for an HTTP handler.
pub async fn trace(case: &Case, options: &mock::MockOptions) -> anyhow::Result<Option<Trace>> {
    let has_stdin = flattened(&case.steps)
        .iter()
        .any(|step| step.stdin.is_some());
    let is_mock_only = has_stdin || answers_a_url(case, options).await?;
    Ok(is_mock_only.then(|| Trace {
        steps: case.steps.iter().map(unobserved_step).collect(),
        end: unobserved(),
        is_live: true,
        ..Trace::default()
    }))
}

async fn answers_a_url(case: &Case, options: &mock::MockOptions) -> anyhow::Result<bool> {
    let of_steps = flattened(&case.steps).into_iter().map(|step| &step.answers);
    let answers = of_steps.chain([&case.world.answers]);
    let parts: Vec<_> = answers.flat_map(|answers| answers.keys()).collect();
    if parts.is_empty() {
        return Ok(false);
    }
    mock::inspect(case, options, |config, scratch| {
        config.handlers.iter().any(|handler| match &handler.kind {
            HandlerKind::Http { url, .. } => parts
                .iter()
                .any(|part| url.contains(&scratch.placeholders.expand(part))),
            _ => false,
        })
    })
    .await
}

fn unobserved_step(step: &Step) -> StepTrace {
    StepTrace {
        observed: unobserved(),
        inner: step.inner().iter().map(unobserved_step).collect(),
        ..StepTrace::default()
    }
}

fn unobserved() -> Observed {
    Observed {
        unobservable: Key::ALL.into(),
        ..Observed::default()
    }
}
