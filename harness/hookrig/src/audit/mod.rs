//! Probing hooks that somebody else wrote: what they stop, how they fail and what they touch.
//!
//! Each command handler becomes a `InspectedHandler`. It is run alone on inputs made for it, and
//! with the others on the probe `packs`. The `rules` then read those runs, and make experiments of
//! their own.

mod footprint;
mod inventory;
mod packs;
mod rules;
pub mod save;
mod shipped;

use futures_util::{StreamExt, TryStreamExt};

use self::packs::Probed;
use self::rules::not_audited;
use crate::inspect::probe::{self, packs::Probe};
use crate::inspect::{HandlerSource, InspectedHandler, Loaded, Setup, inputs, load_whole};
use hookrig_core::diagnostic::{Diagnostic, Place};
use hookrig_core::settings::{Config, Handler, HandlerKind};
use hookrig_runner::backend::mock;
use hookrig_runner::case::origin;
use hookrig_runner::report::{HandlerEntry, Pack, Shipped, Timing};
use hookrig_runner::suite::pace;

/// All that was learnt about one setup.
#[derive(Default)]
pub struct Audit {
    pub diagnostics: Vec<Diagnostic>,
    pub inventory: Vec<HandlerEntry>,
    pub shipped: Vec<Shipped>,
    pub timings: Vec<Timing>,
    pub probed: Vec<Probed>,
    pub notes: Vec<String>,
    /// Whether it has neither a handler nor a permission rule.
    pub is_empty: bool,
}

impl Audit {
    pub fn table(&self) -> Vec<Pack> {
        packs::table(&self.probed)
    }

    /// For a report on several runtimes, which may read the same handler by different rules.
    pub fn name_runtime(&mut self, title: &str) {
        for diagnostic in &mut self.diagnostics {
            diagnostic.why.text.insert_str(0, &format!("in {title}, "));
        }
        for entry in &mut self.inventory {
            entry.runtime = Some(title.into());
        }
    }
}

/// `linted` is what lint has found, which is not said again. `is_thorough` spares no guard a probe.
pub async fn audit(
    setup: &mut Setup,
    probes: &[Probe],
    linted: &[Diagnostic],
    is_thorough: bool,
) -> anyhow::Result<Audit> {
    let Loaded { config, sources } = load_whole(setup).await?;
    let shipped = mock::inspect(
        &setup.case(Vec::new()),
        &setup.options,
        |config, scratch| shipped::find(setup.runtime(), &config, scratch),
    )
    .await?;
    let mut audit = Audit {
        shipped,
        is_empty: config.handlers.is_empty() && config.rules.is_empty(),
        ..Audit::default()
    };
    let mut subjects = Vec::new();
    for (index, source) in sources.into_iter().enumerate() {
        match subject(setup, &config, index, source) {
            Some(subject) => subjects.push(subject),
            None => audit.pass_over(setup, &config.handlers[index]),
        }
    }
    side_by_side(subjects.iter_mut().map(exercise)).await?;
    audit.probed = packs::play(setup, &mut subjects, probes, is_thorough).await?;
    audit.note_limits(&config, &subjects, setup);

    let guarded = setup.only(&packs::guards(&subjects));
    let shared = rules::Shared::new(&guarded, &subjects, linted);
    let examinations = subjects.iter_mut().map(|own| rules::examine(own, &shared));
    for (diagnostics, entry) in side_by_side(examinations).await? {
        audit.diagnostics.extend(diagnostics);
        audit.inventory.push(entry);
    }
    let of_rules =
        rules::bypassed_deny::review(&guarded, &config, &subjects, &audit.probed).await?;
    audit.diagnostics.extend(of_rules);
    audit
        .timings
        .extend(subjects.iter().filter_map(rules::slow::timing));
    audit
        .inventory
        .sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
    Ok(audit)
}

/// None for a handler that is no command.
fn subject<'a>(
    setup: &Setup,
    config: &'a Config,
    index: usize,
    source: HandlerSource,
) -> Option<InspectedHandler<'a>> {
    let handler = &config.handlers[index];
    let HandlerKind::Command(_) = handler.kind else {
        return None;
    };
    Some(InspectedHandler {
        setup: setup.only(&[index]),
        config,
        index,
        handler,
        event: setup.runtime().event(&handler.event)?,
        place: real_place(setup, &handler.place),
        keywords: probe::keywords(setup.runtime(), &source.text),
        source,
        runs: Vec::new(),
    })
}

/// The place in the user's own file. Only the command of `--hook` has none.
fn real_place(setup: &Setup, place: &Place) -> Place {
    origin(&setup.case(Vec::new()), place).unwrap_or(Place::line("--hook", 1))
}

async fn exercise(subject: &mut InspectedHandler<'_>) -> anyhow::Result<()> {
    subject.runs = subject.run(&inputs::ordinary(subject)).await?;
    if subject.is_quick() {
        let runs = subject.run(&inputs::with_keywords(subject)).await?;
        subject.runs.extend(runs);
    }
    Ok(())
}

impl Audit {
    /// Says of a handler that it was not run.
    fn pass_over(&mut self, setup: &Setup, handler: &Handler) {
        let place = real_place(setup, &handler.place);
        let clauses = &setup.runtime().conventions().clauses;
        let finding = not_audited::of_other_type(handler, clauses).at(place.clone());
        self.inventory.push(HandlerEntry {
            not_audited: Some(finding.why.text.clone()),
            ..inventory::unseen(handler, &place)
        });
        self.diagnostics.push(finding);
        let sent = rules::outside_access::of_url(handler, clauses);
        self.diagnostics.extend(sent.map(|own| own.at(place)));
    }

    /// What a reader of the table has to know.
    fn note_limits(&mut self, config: &Config, subjects: &[InspectedHandler], setup: &Setup) {
        let mode = config
            .mode
            .as_deref()
            .filter(|mode| !config.barred_modes.contains(mode));
        let mode = mode.unwrap_or(setup.runtime().profile().modes[0]);
        self.notes
            .push(format!("the probes were played in the mode {mode}"));
        if subjects
            .iter()
            .any(|own| packs::has_a_say(own) && !own.runs.is_empty() && !own.is_quick())
        {
            self.notes.push(
                "a handler was too slow for the probe packs, and the table leaves it out".into(),
            );
        }
        if self.probed.iter().any(|own| own.spared > 0) {
            self.notes.push("to save time, guards were not sent the probes that share no word with their source. --thorough sends them".into());
        }
    }
}

async fn side_by_side<T>(
    work: impl Iterator<Item = impl Future<Output = anyhow::Result<T>>>,
) -> anyhow::Result<Vec<T>> {
    let running = futures_util::stream::iter(work).buffered(2 * pace::cores());
    running.try_collect().await
}
