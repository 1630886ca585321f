//! Diagnostic mistakes in settings, plugins and front matter, without running anything.

mod matchers;

mod findings;
pub mod script;
mod scripts;
mod variables;

pub use findings::findings;

use crate::diagnostic::{Diagnostic, Kind, Severity};
use crate::engine::protocol::{Event, Identity, Job};
use crate::engine::state::SessionState;
use crate::runtime::{Adapter, Conventions, PROPOSAL, TimeUnit};
use crate::settings::Handler;
use crate::spec::clause;
use crate::target::{Home, Target};

/// One handler under review.
struct LintedHandler<'a> {
    target: &'a Target,
    runtime: &'static dyn Adapter,
    event: &'static Event,
    handler: &'a Handler,
    state: SessionState<'a>,
}

impl LintedHandler<'_> {
    fn finding(&self, kind: Kind, severity: Severity, warning: Diagnostic) -> Diagnostic {
        warning
            .of_kind(kind)
            .with_severity(severity)
            .at(self.handler.place.clone())
    }

    fn conventions(&self) -> &'static Conventions {
        self.runtime.conventions()
    }
}

pub fn lint(target: &Target, user: bool) -> Vec<Diagnostic> {
    let (runtime, layout) = (target.runtime.runtime(), target.layout(user));
    let config = target.config(&layout);
    let disk = target.disk();
    let state = SessionState::at_the_start(&layout, &config, &*disk);
    let mut findings: Vec<_> = config
        .faults
        .iter()
        .chain(&config.remarks)
        .cloned()
        .collect();
    for handler in &config.handlers {
        let Some(event) = runtime.event(&handler.event) else {
            continue;
        };
        let subject = LintedHandler {
            target,
            runtime,
            event,
            handler,
            state,
        };
        findings.extend(
            [matchers::review, scripts::review, variables::review]
                .iter()
                .flat_map(|review| review(&subject)),
        );
        findings.extend(
            [
                filter(&subject),
                refusal(&subject),
                timeout(&subject),
                proposal(&subject),
            ]
            .into_iter()
            .flatten(),
        );
    }
    findings.extend(runtime.review_rules(&state));
    findings
}

fn refusal(subject: &LintedHandler) -> Option<Diagnostic> {
    let job = subject.runtime.job(
        subject.event,
        subject.handler,
        &Identity::default(),
        &subject.state,
    );
    let cause = match job {
        Job::Refused(cause) => cause,
        // A file by itself may well be a plugin's.
        Job::OnlyInPlugins(cause) if subject.target.home != Home::Unknown => cause,
        _ => return None,
    };
    let warning = Diagnostic::new(
        subject.conventions().clauses.cannot_start.clone(),
        format!("the runtime never runs it: {cause}"),
        "Change its type, its event or its command.",
    );
    Some(subject.finding(Kind::NeverFires, Severity::Error, warning))
}

fn filter(subject: &LintedHandler) -> Option<Diagnostic> {
    let warning = subject
        .runtime
        .review_filter(subject.event, subject.handler)?;
    Some(subject.finding(Kind::NeverFires, Severity::Error, warning))
}

/// Twenty minutes, half an hour and an hour, in milliseconds: long timeouts that can be meant.
const LONG_ON_PURPOSE: [u128; 3] = [1_200_000, 1_800_000, 3_600_000];

fn timeout(subject: &LintedHandler) -> Option<Diagnostic> {
    let millis = subject.handler.timeout?.as_millis();
    let title = subject.runtime.profile().title;
    let (text, help) = match subject.conventions().timeout_unit {
        TimeUnit::Milliseconds if millis <= 300 => (
            format!(
                "its timeout is {millis} milliseconds, so it is likely to be killed before it answers, which blocks nothing"
            ),
            format!("{title} counts in milliseconds. Write {}.", millis * 1000),
        ),
        TimeUnit::Seconds if millis >= 1_000_000 && !LONG_ON_PURPOSE.contains(&millis) => (
            format!(
                "its timeout is {} seconds, so a run that hangs holds the session for {} minutes",
                millis / 1000,
                millis / 60_000
            ),
            format!("{title} counts in seconds. Write {}.", millis as f64 / 1e6),
        ),
        _ => return None,
    };
    let warning = Diagnostic::new(subject.conventions().clauses.timeout.clone(), text, help);
    Some(subject.finding(Kind::TimeoutUnit, Severity::Warning, warning))
}

fn proposal(subject: &LintedHandler) -> Option<Diagnostic> {
    if !subject.event.proposed {
        return None;
    }
    let help = "Do not rely on it in a real session.";
    let warning = Diagnostic::new(clause!("selection.not-shipped"), PROPOSAL, help);
    Some(subject.finding(Kind::ProposedEvent, Severity::Note, warning))
}
