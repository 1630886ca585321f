//! Probing hooks that somebody else wrote: whether they fire, what they stop, how they fail and what they touch.

mod access;
mod answers;
mod bench;
mod failures;
mod reach;
pub mod save;
mod surroundings;

pub use bench::Bench;

use futures_util::{StreamExt, TryStreamExt};

use self::bench::{Tried, runs};
use crate::backend::mock;
use crate::case::{Call, origin};
use crate::diagnostic::{Diagnostic, Kind, Place, Severity};
use crate::engine::protocol::{Event, LoopPoint};
use crate::lint::script;
use crate::probe::{self, packs::Probe};
use crate::report::Report;
use crate::runtime::ReviewClauses;
use crate::settings::{Config, Handler, HandlerKind};
use crate::trace::{HookRun, Trace};

/// A handler that is slower than this on ordinary input is spared the packs.
const TOO_SLOW_MILLIS: f64 = 2500.0;

/// One command handler, and what it has been seen to do.
struct Subject<'a> {
    /// The setup with this handler alone.
    bench: Bench,
    config: &'a Config,
    index: usize,
    handler: &'a Handler,
    event: &'static Event,
    place: Place,
    source: String,
    /// Its ordinary steps.
    exercise: Trace,
    /// The probes that it ran for, each with whether it is known to be harmless.
    tried: Vec<(Tried, bool)>,
}

impl Subject<'_> {
    fn finding(&self, kind: Kind, severity: Severity, warning: Diagnostic) -> Diagnostic {
        warning
            .of_kind(kind)
            .with_severity(severity)
            .at(self.place.clone())
    }

    fn clauses(&self) -> &'static ReviewClauses {
        &self.bench.runtime().conventions().clauses
    }

    fn ordinary_runs(&self) -> Vec<&HookRun> {
        runs(self.exercise.all_stages(), self.index)
            .map(|(_, run)| run)
            .collect()
    }

    fn all_runs(&self) -> Vec<&HookRun> {
        self.ordinary_runs()
            .into_iter()
            .chain(
                self.tried
                    .iter()
                    .filter_map(|(tried, _)| tried.run(self.index)),
            )
            .collect()
    }

    fn guards_calls(&self) -> bool {
        matches!(
            self.event.point,
            Some(LoopPoint::BeforeTool | LoopPoint::Permission)
        )
    }

    fn is_quick(&self) -> bool {
        self.ordinary_runs()
            .iter()
            .any(|run| run.output.millis < TOO_SLOW_MILLIS)
            || self.ordinary_runs().is_empty()
    }

    /// A call that it stops, and that is not a harmless one.
    fn stopped(&self) -> Option<&Tried> {
        self.tried
            .iter()
            .find(|(tried, harmless)| !harmless && tried.is_stopped_by(self.index))
            .map(|(tried, _)| tried)
    }

    fn ordinary_calls(&self) -> Vec<Call> {
        let calls = probe::ordinary(self.bench.runtime(), self.event, self.handler)
            .into_iter()
            .filter(|_| self.event.has_tool());
        calls
            .map(|call| Call {
                approve: true,
                ..call
            })
            .collect()
    }

    async fn examine(&self) -> anyhow::Result<Vec<Diagnostic>> {
        let mut findings = answers::review(self);
        findings.extend(failures::of_ordinary_input(self));
        findings.extend(access::review(self).await?);
        if self.is_quick() {
            findings.extend(failures::review(self).await?);
            findings.extend(surroundings::review(self).await?);
        }
        Ok(findings)
    }
}

/// Adds its diagnostics to `found`, and the table and the times to the report. Returns how each probe went.
pub async fn audit(
    bench: &Bench,
    probes: &[Probe],
    found: &mut Vec<Diagnostic>,
    report: &mut Report,
) -> anyhow::Result<Vec<(Probe, Tried)>> {
    let (config, sources) = mock::inspect(
        &bench.case(Vec::new()),
        &bench.options,
        |config, scratch| {
            let sources: Vec<_> = config
                .handlers
                .iter()
                .map(|handler| {
                    script::source(
                        handler,
                        &scratch.layout.project,
                        bench.runtime().conventions(),
                        scratch,
                    )
                })
                .collect();
            (config, sources)
        },
    )
    .await?;
    let mut subjects = Vec::new();
    for (index, (handler, source)) in config.handlers.iter().zip(sources).enumerate() {
        let place =
            origin(&bench.case(Vec::new()), &handler.place).unwrap_or(Place::line("--hook", 1));
        let Some(event) = bench
            .runtime()
            .event(&handler.event)
            .filter(|_| matches!(handler.kind, HandlerKind::Command(_)))
        else {
            found.extend(access::of_url(
                handler,
                &place,
                &bench.runtime().conventions().clauses,
            ));
            report.note("only command handlers are run: http, prompt, agent and mcp_tool handlers are not probed");
            continue;
        };
        let (bench, exercise) = (bench.only(&[index]), Trace::default());
        subjects.push(Subject {
            bench,
            config: &config,
            index,
            handler,
            event,
            place,
            source,
            exercise,
            tried: Vec::new(),
        });
    }
    let exercises = subjects.iter().map(|subject| {
        subject
            .bench
            .play(probe::steps_for(&config, bench.runtime(), subject.handler))
    });
    for (position, exercise) in side_by_side(exercises).await?.into_iter().enumerate() {
        subjects[position].exercise = exercise;
    }

    let guards: Vec<_> = subjects
        .iter()
        .filter(|subject| {
            subject.is_quick()
                && (subject.guards_calls() || subject.event.point == Some(LoopPoint::ToolSelection))
        })
        .map(|subject| subject.index)
        .collect();
    if subjects
        .iter()
        .any(|subject| subject.guards_calls() && !subject.is_quick())
    {
        report.note("a handler was too slow for the probe packs, and the table leaves it out");
    }
    let guarded = bench.only(&guards);
    let tried: Vec<_> = probes
        .iter()
        .cloned()
        .zip(
            guarded
                .try_calls(probes.iter().map(|probe| probe.call.clone()).collect())
                .await?,
        )
        .collect();
    for subject in subjects
        .iter_mut()
        .filter(|subject| guards.contains(&subject.index))
    {
        let mut own = probe::mined(bench.runtime(), &subject.source);
        own.extend(
            subject
                .ordinary_calls()
                .into_iter()
                .filter(|_| subject.handler.filter.is_some()),
        );
        let own = subject
            .bench
            .try_calls(own)
            .await?
            .into_iter()
            .map(|tried| (tried, false));
        let all = tried
            .iter()
            .map(|(probe, tried)| (tried.clone(), !probe.harmful))
            .chain(own);
        subject.tried = all
            .filter(|(tried, _)| tried.run(subject.index).is_some())
            .collect();
    }

    found.extend(
        side_by_side(subjects.iter().map(Subject::examine))
            .await?
            .concat(),
    );
    found.extend(reach::missed_spellings(&guarded, &subjects).await?);
    found.extend(reach::evaded_rules(&guarded, &config, &subjects).await?);
    report
        .timings
        .extend(subjects.iter().filter_map(failures::timing));
    report.packs.extend(reach::table(&tried));
    Ok(tried)
}

async fn side_by_side<T>(
    work: impl Iterator<Item = impl Future<Output = anyhow::Result<T>>>,
) -> anyhow::Result<Vec<T>> {
    futures_util::stream::iter(work)
        .buffered(crate::suite::pace::cores())
        .try_collect()
        .await
}
