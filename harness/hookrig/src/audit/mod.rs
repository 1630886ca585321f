//! Probing hooks that somebody else wrote: what they stop, how they fail and what they touch.
//!
//! Each command handler becomes an `InspectedHandler`. It is run alone on inputs made for it, and
//! with the others on the probe `packs`. The `rules` then read those runs, and make experiments of
//! their own.

mod footprint;
mod inventory;
mod packs;
mod rules;
pub mod save;
mod shipped;

use std::time::Duration;

use self::packs::Probed;
use self::rules::not_audited;
use crate::inspect::probe::packs::PackProbe;
use crate::inspect::{InspectedHandler, Loaded, Setup, inputs, side_by_side};
use hookrig_core::diagnostic::Diagnostic;
use hookrig_core::engine::protocol::Event;
use hookrig_core::settings::{Config, Handler, HandlerKind};
use hookrig_core::text::script_name;

use hookrig_runner::case::World;
use hookrig_runner::report::{HandlerEntry, Pack, Shipped, Timing};
use hookrig_runner::scratch;
use hookrig_runtimes::RuntimeId;

/// No run is waited for longer, whatever its own timeout.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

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

/// The setup of a world for an audit, in the mode in which hooks receive every call.
pub fn setup(id: RuntimeId, world: World, scratch: scratch::ScratchOptions) -> Setup {
    let mut setup = Setup::new(id, world, scratch);
    setup.world.mode = Some(setup.predictable_mode().into());
    setup.options.longest_wait = Some(LONGEST_WAIT);
    setup.options.waits_for_background = true;
    setup
}

/// `linted` is what lint has found, which is not said again.
pub async fn audit(
    setup: &Setup,
    probes: &[PackProbe],
    linted: &[Diagnostic],
) -> anyhow::Result<Audit> {
    let loading = setup.load_and(|config, scratch| shipped::find(setup.runtime(), config, scratch));
    let (Loaded { config, sources }, shipped) = loading.await?;
    let mut audit = Audit {
        shipped,
        is_empty: config.handlers.is_empty() && config.rules.is_empty(),
        ..Audit::default()
    };
    let mut subjects = Vec::new();
    for (index, source) in sources.into_iter().enumerate() {
        let is_command = matches!(config.handlers[index].kind, HandlerKind::Command(_));
        match InspectedHandler::new(setup, &config, index, source).filter(|_| is_command) {
            Some(subject) => subjects.push(subject),
            None => audit.pass_over(setup, &config.handlers[index]),
        }
    }
    side_by_side(subjects.iter_mut().map(exercise)).await?;
    audit.probed = packs::play(setup, &mut subjects, probes).await?;
    audit.note_limits(&config, &subjects, setup);

    let guarded = setup.only(&packs::guards(&subjects));
    let shared = rules::SharedFacts::new(&guarded, &subjects, linted);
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

/// Runs the handler on the inputs that are made for it, unless the first shows that it never answers.
async fn exercise(subject: &mut InspectedHandler<'_>) -> anyhow::Result<()> {
    let ordinary = inputs::ordinary(subject);
    let Some((first, others)) = ordinary.split_first() else {
        return Ok(());
    };
    subject.runs = subject.run(std::slice::from_ref(first)).await?;
    if subject.runs.is_empty() || subject.has_answered() {
        let inputs = [others, &inputs::with_keywords(subject)].concat();
        let runs = subject.run(&inputs).await?;
        subject.runs.extend(runs);
    }
    Ok(())
}

impl Audit {
    /// Says of a handler that it was not run.
    fn pass_over(&mut self, setup: &Setup, handler: &Handler) {
        let place = setup.real_place(&handler.place);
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
        let mode = setup.in_own_mode().starting_mode(config).to_owned();
        self.notes
            .push(format!("the probes were played in the mode {mode}"));
        let is_played = |index: usize| {
            let mut subjects = subjects.iter();
            subjects.any(|own| own.index == index && (own.runs.is_empty() || own.has_answered()))
        };
        for (index, handler) in config.handlers.iter().enumerate() {
            let event = setup.runtime().event(&handler.event);
            if event.is_some_and(Event::decides_calls) && !is_played(index) {
                let name = script_name(&handler.label()).to_owned();
                self.notes.push(format!(
                    "the table leaves out the {} handler {name}, which may stop or approve any probe",
                    handler.event
                ));
            }
        }
    }
}
