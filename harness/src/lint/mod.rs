//! Finding mistakes in settings, plugins and front matter, without running anything.

mod matchers;

mod rule;
pub mod script;
mod scripts;
mod variables;

pub use rule::Rule;

use crate::engine::protocol::{Event, Identity, Job};
use crate::engine::state::SessionState;
use crate::report::{Finding, Severity};
use crate::runtime::{Adapter, Conventions, PROPOSAL, TimeUnit};
use crate::settings::Handler;
use crate::spec::clause;
use crate::target::{Home, Target};
use crate::trace::Warning;

/// One handler under review.
struct Subject<'a> {
    target: &'a Target,
    runtime: &'static dyn Adapter,
    event: &'static Event,
    handler: &'a Handler,
    state: SessionState<'a>,
}

impl Subject<'_> {
    fn finding(&self, rule: Rule, severity: Severity, warning: Warning) -> Finding {
        rule.finding(severity, &self.handler.place, warning)
    }

    fn conventions(&self) -> &'static Conventions {
        self.runtime.conventions()
    }
}

pub fn lint(target: &Target, user: bool) -> Vec<Finding> {
    let (runtime, layout) = (target.runtime.runtime(), target.layout(user));
    let config = target.config(&layout);
    let disk = target.disk();
    let state = SessionState::at_the_start(&layout, &config, &*disk);
    let mut findings: Vec<_> = config
        .faults
        .iter()
        .chain(&config.remarks)
        .filter_map(from_loading)
        .collect();
    for handler in &config.handlers {
        let Some(event) = runtime.event(&handler.event) else {
            continue;
        };
        let subject = Subject {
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
    for warning in runtime.review_rules(&state) {
        let place = warning.place.clone().unwrap_or_default();
        findings.push(Rule::IneffectiveRule.finding(Severity::Warning, &place, warning));
    }
    findings
}

/// In the order of their places, each once, and without those of the rules that are switched off.
pub fn tidy(mut findings: Vec<Finding>, off: &[Rule]) -> Vec<Finding> {
    findings.retain(|finding| !off.iter().any(|rule| rule.id() == finding.rule));
    let key = |finding: &Finding| {
        (
            finding.file.clone(),
            finding.line,
            finding.severity,
            finding.rule.clone(),
            finding.message.clone(),
        )
    };
    findings.sort_by_cached_key(key);
    findings.dedup();
    findings
}

/// What the runtime itself drops as it loads.
fn from_loading(warning: &Warning) -> Option<Finding> {
    let (rule, severity) = match warning.why.clause.as_str() {
        "settings.file-ignored" | "gemini.broken-settings" => (Rule::FileIgnored, Severity::Error),
        "gemini.policy-file" if warning.why.text.contains("whole file") => {
            (Rule::FileIgnored, Severity::Error)
        }
        "settings.entry-ignored"
        | "settings.unknown-event"
        | "settings.front-matter"
        | "gemini.settings" => (Rule::NeverFires, Severity::Error),
        "settings.disable-all" | "gemini.disabled" => (Rule::NeverFires, Severity::Warning),
        "selection.not-shipped" => (Rule::ProposedEvent, Severity::Warning),
        "rule.syntax" | "gemini.policy-file" => (Rule::IneffectiveRule, Severity::Warning),
        _ => (Rule::UnknownKey, Severity::Warning),
    };
    Some(rule.finding(severity, warning.place.as_ref()?, warning.clone()))
}

fn refusal(subject: &Subject) -> Option<Finding> {
    let Job::Refused(cause) = subject.runtime.job(
        subject.event,
        subject.handler,
        &Identity::default(),
        &subject.state,
    ) else {
        return None;
    };
    // A file by itself may well be a plugin's.
    let is_certain = subject.target.home != Home::Unknown || !cause.contains("plugin");
    let warning = Warning::new(
        subject.conventions().clauses.cannot_start.clone(),
        format!("the runtime never runs it: {cause}"),
        "Change its type, its event or its command.",
    );
    is_certain.then(|| subject.finding(Rule::NeverFires, Severity::Error, warning))
}

fn filter(subject: &Subject) -> Option<Finding> {
    let warning = subject
        .runtime
        .review_filter(subject.event, subject.handler)?;
    Some(subject.finding(Rule::NeverFires, Severity::Error, warning))
}

/// Twenty minutes, half an hour and an hour, in milliseconds: long timeouts that can be meant.
const LONG_ON_PURPOSE: [u128; 3] = [1_200_000, 1_800_000, 3_600_000];

fn timeout(subject: &Subject) -> Option<Finding> {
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
    let warning = Warning::new(subject.conventions().clauses.timeout.clone(), text, help);
    Some(subject.finding(Rule::TimeoutUnit, Severity::Warning, warning))
}

fn proposal(subject: &Subject) -> Option<Finding> {
    if !subject.event.proposed {
        return None;
    }
    let help = "Do not rely on it in a real session.";
    let warning = Warning::new(clause!("selection.not-shipped"), PROPOSAL, help);
    Some(subject.finding(Rule::ProposedEvent, Severity::Note, warning))
}
