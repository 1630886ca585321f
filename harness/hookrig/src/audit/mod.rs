//! Probing hooks that somebody else wrote: what they stop, how they fail and what they touch.
//!
//! Each command handler becomes an `InspectedHandler`. It is searched alone, and then run with the
//! others in one whole `session` and on the probe `packs`. The `rules` then read those runs, and make experiments of
//! their own.

mod chains;
mod cost;
mod footprint;
mod inventory;
mod mods;
mod packs;
mod placing;
mod rules;
pub mod save;
mod session;
mod shipped;

use std::time::Duration;

use self::packs::Probed;
use self::rules::not_audited;
use crate::inspect::probe::packs::PackProbe;
use crate::inspect::{InspectedHandler, Loaded, Setup, side_by_side};
use hookrig_core::diagnostic::Diagnostic;
use hookrig_core::engine::protocol::Event;
use hookrig_core::settings::{Config, Handler, HandlerKind};
use hookrig_core::text::script_name;

use self::footprint::Footprint;
use self::rules::FoundBypass;
use crate::inspect::lines::LineCoverage;
use crate::inspect::probe::plain_paths;
use crate::inspect::search::{resume, search};
use hookrig_core::settings::ModPower;
use hookrig_runner::case::World;
use hookrig_runner::report::CallCost;
use hookrig_runner::report::ScriptLines;
use hookrig_runner::report::{HandlerEntry, Pack, Shipped, Timing};
use hookrig_runner::scratch;
use hookrig_runner::suite::Backend;
use hookrig_runtimes::RuntimeId;
use std::collections::BTreeMap;

pub use rules::fault_in;

/// No run is waited for longer, whatever its own timeout.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// All that was learnt about one setup.
#[derive(Default)]
pub struct Audit {
    pub diagnostics: Vec<Diagnostic>,
    /// In the order in which the runtime has the handlers, each after its index.
    pub inventory: Vec<(usize, HandlerEntry)>,
    pub shipped: Vec<Shipped>,
    pub timings: Vec<Timing>,
    pub call_costs: Vec<CallCost>,
    pub probed: Vec<Probed>,
    pub bypasses: Vec<FoundBypass>,
    pub scripts: Vec<ScriptLines>,
    pub notes: Vec<String>,
    /// Whether it has neither a handler nor a permission rule.
    pub is_empty: bool,
}

/// How an audit is made, and who is told how it goes.
pub struct AuditOptions<'a> {
    /// Each guard gets each probe by itself.
    pub is_thorough: bool,
    /// The real CLI, for what only it can run.
    pub live: Option<&'a Backend>,
    pub on_progress: &'a dyn Fn(AuditProgress),
}

/// One more step of an audit is done.
pub struct AuditProgress<'a> {
    /// How many steps the audit has.
    pub steps: usize,
    /// What is now known of the handler that the step was about.
    pub entry: HandlerEntry,
    pub diagnostics: &'a [Diagnostic],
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
        for (_, entry) in &mut self.inventory {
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
    options: &AuditOptions<'_>,
) -> anyhow::Result<Audit> {
    let look = |config: &Config, scratch: &scratch::Scratch| {
        (
            shipped::find(setup.runtime(), config, scratch),
            placing::links(config, scratch),
        )
    };
    let (Loaded { config, sources }, (shipped, links)) = setup.load_and(look).await?;
    let mut audit = Audit {
        shipped,
        is_empty: config.handlers.is_empty() && config.rules.is_empty() && config.mods.is_empty(),
        ..Audit::default()
    };
    let setup = &audit.with_links(setup, links);
    audit.review_mods(setup, &config, options.live).await?;
    let mut subjects = Vec::new();
    for (index, source) in sources.into_iter().enumerate() {
        let is_command = matches!(config.handlers[index].kind, HandlerKind::Command(_));
        match InspectedHandler::new(setup, &config, index, source).filter(|_| is_command) {
            Some(subject) => subjects.push(subject),
            None => audit.pass_over(setup, index, &config.handlers[index]),
        }
    }
    let steps = 2 * subjects.len();
    side_by_side(subjects.iter_mut().map(async |subject| {
        search(subject).await?;
        let entry = inventory::entry(subject, &Footprint::of(subject));
        (options.on_progress)(AuditProgress {
            steps,
            entry,
            diagnostics: &[],
        });
        Ok(())
    }))
    .await?;
    session::play(setup, &mut subjects).await?;
    let searched: Vec<_> = subjects.iter().map(|own| own.runs.len()).collect();
    audit.probed = packs::play(setup, &config, &mut subjects, probes, options.is_thorough).await?;
    side_by_side(
        subjects
            .iter_mut()
            .zip(searched)
            .map(|(own, known)| resume(own, known)),
    )
    .await?;
    audit.note_limits(&config, &subjects, setup);
    let guarded = setup.only(&packs::guards(&subjects));
    audit
        .examine(&guarded, &mut subjects, linted, options)
        .await?;
    let of_rules =
        rules::bypassed_deny::review(&guarded, &config, &subjects, &audit.probed).await?;
    audit.diagnostics.extend(of_rules);
    audit
        .diagnostics
        .extend(rules::unguarded_rewrite::review(&guarded, &subjects).await?);
    audit
        .diagnostics
        .extend(rules::needs_review::review(setup, &config));
    audit.call_costs = cost::of_calls(setup, &subjects);
    audit
        .timings
        .extend(subjects.iter().filter_map(rules::slow::timing));
    audit.inventory.sort_by_key(|(index, _)| *index);
    Ok(audit)
}

/// The setup with these handlers, traced and measured.
fn together(setup: &Setup, subjects: &[&InspectedHandler]) -> Setup {
    let mut setup = setup
        .only(&Vec::from_iter(subjects.iter().map(|own| own.index)))
        .traced();
    let scripts = subjects.iter().map(|own| own.marked_scripts());
    setup.options.measures = scripts.collect::<Option<Vec<_>>>().map(|all| all.concat());
    setup
}

fn merged_coverage(subjects: &[InspectedHandler]) -> LineCoverage {
    let mut all = LineCoverage::default();
    for subject in subjects {
        all.merge(&subject.coverage.borrow());
    }
    all
}

impl Audit {
    fn with_links(&mut self, setup: &Setup, links: BTreeMap<String, String>) -> Setup {
        for (name, target) in &links {
            let target = plain_paths(target);
            self.notes.push(format!(
                "the settings expect {name}, so the project's {target} was put there"
            ));
        }
        let mut setup = setup.clone();
        setup.world.links.extend(links);
        setup
    }

    async fn review_mods(
        &mut self,
        setup: &Setup,
        config: &Config,
        live: Option<&Backend>,
    ) -> anyhow::Result<()> {
        self.shipped.extend(config.mods.iter().map(mods::listed));
        let (found, note) = mods::review(setup, &config.mods, live).await?;
        self.diagnostics.extend(found);
        self.notes.extend(note);
        if config
            .mods
            .iter()
            .any(|module| module.power == ModPower::DecidesCalls)
        {
            self.notes.push(
                "the table of probes leaves out the mods, which may stop or approve any".into(),
            );
        }
        Ok(())
    }

    /// Applies the rules about each handler, and adds it to the inventory.
    async fn examine(
        &mut self,
        guarded: &Setup,
        subjects: &mut [InspectedHandler<'_>],
        linted: &[Diagnostic],
        options: &AuditOptions<'_>,
    ) -> anyhow::Result<()> {
        let steps = 2 * subjects.len();
        // Handlers that share a script each reach their own part of it.
        let coverage = merged_coverage(subjects);
        let shared = rules::SharedFacts::new(guarded, subjects, linted);
        let examinations = subjects.iter_mut().map(async |subject| {
            subject.coverage.borrow_mut().learn_from(&coverage);
            let found = rules::examine(subject, &shared).await?;
            let entry = found.entry.clone();
            (options.on_progress)(AuditProgress {
                steps,
                entry,
                diagnostics: &found.diagnostics,
            });
            Ok((subject.index, found))
        });
        for (index, found) in side_by_side(examinations).await? {
            self.diagnostics.extend(found.diagnostics);
            self.inventory.push((index, found.entry));
            self.bypasses.extend(found.bypasses);
        }
        let scripts = merged_coverage(subjects).lines().into_iter();
        self.scripts = scripts
            .map(|own| ScriptLines {
                file: guarded.real_file(&own.file),
                ..own
            })
            .collect();
        Ok(())
    }

    /// Says of a handler that it was not run.
    fn pass_over(&mut self, setup: &Setup, index: usize, handler: &Handler) {
        let place = setup.real_place(&handler.place);
        let clauses = &setup.runtime().conventions().clauses;
        let finding = not_audited::of_other_type(handler, clauses).at(place.clone());
        let entry = HandlerEntry {
            not_audited: Some(finding.why.text.clone()),
            ..inventory::unseen(handler, &place)
        };
        self.inventory.push((index, entry));
        self.diagnostics.push(finding);
        let sent = rules::outside_access::of_url(handler, clauses);
        self.diagnostics.extend(sent.map(|own| own.at(place)));
    }

    /// What a reader of the table has to know.
    fn note_limits(&mut self, config: &Config, subjects: &[InspectedHandler], setup: &Setup) {
        let mode = setup.in_own_mode().starting_mode(config).to_owned();
        self.notes
            .push(format!("the probes were played in {mode} mode"));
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
