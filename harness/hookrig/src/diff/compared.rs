//! One setup under comparison: how it is played, and how its places are named.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;

use super::calls::ComparedCall;
use super::side::Member;
use super::snapshot::Snapshot;
use crate::inspect::{Input, Loaded, Resolution, Setup};
use hookrig_core::diagnostic::{Place, Severity};
use hookrig_core::engine::protocol::{Event, LoopPoint};
use hookrig_core::settings::Handler;
use hookrig_core::step::Action;
use hookrig_exec::disk::{exists, shown};
use hookrig_runner::case::{self, Port, World};
use hookrig_runner::report::SourceLine;
use hookrig_runner::scratch::{self, Checkout};
use hookrig_runtimes::Adapter;

/// No handler is waited for longer, whatever its own timeout.
const LONGEST_WAIT: Duration = Duration::from_secs(20);

/// What the command line gives to both sides.
pub struct DiffOptions<'a> {
    pub scratch: scratch::ScratchOptions,
    /// In the assumed runtime's terms, or in the side's own. None for the mode of its settings.
    pub mode: Option<&'a str>,
    pub include: &'a [String],
    pub jobs: Option<usize>,
    /// Adds the variables, the stubs and `prepare`.
    pub complete: &'a dyn Fn(&mut World),
}

/// The old or the new setup of a comparison, loaded.
pub struct ComparedSetup {
    pub name: String,
    pub setup: Setup,
    pub loaded: Loaded,
    pub snapshot: Snapshot,
    checkout: Option<Checkout>,
}

/// Whether the handlers of an event are started for a call or a prompt, and so are compared.
pub fn is_played(event: &Event) -> bool {
    event
        .point
        .is_some_and(|point| point == LoopPoint::Prompt || event.affects_calls())
}

fn setup_for(member: &Member, options: &DiffOptions) -> anyhow::Result<Setup> {
    let id = member.target.runtime;
    let mut world = member.target.world();
    world.mode = options.mode.map(String::from);
    Port::new(id, false)
        .world(&mut world)
        .map_err(anyhow::Error::msg)?;
    // The other side may be the only one to have a path.
    let is_there = |path: &&String| world.project.iter().any(|root| exists(&root.join(path)));
    let included: Vec<_> = options.include.iter().filter(is_there).cloned().collect();
    world.include.extend(included);
    let mut scratch = options.scratch.clone();
    if let Some(checkout) = &member.checkout {
        let mut wanted: Vec<_> = options.include.iter().map(String::as_str).collect();
        if member.target.file.is_none() {
            wanted.extend(
                id.runtime()
                    .profile()
                    .settings
                    .iter()
                    .map(|(_, file)| *file),
            );
        }
        scratch.untracked = checkout.untracked_files(&world, &wanted)?;
    }
    (options.complete)(&mut world);
    case::check_world(&world, id.runtime()).map_err(anyhow::Error::msg)?;
    let mut setup = Setup::new(id, world, scratch);
    setup.options.uses_initial_mode = true;
    setup.options.longest_wait = Some(LONGEST_WAIT);
    setup.jobs = options.jobs;
    Ok(setup)
}

impl ComparedSetup {
    pub async fn load(member: &Member, options: &DiffOptions<'_>) -> anyhow::Result<Self> {
        let context = || format!("cannot load {}", member.name);
        let setup = setup_for(member, options).with_context(context)?;
        let loading =
            setup.load_and(|config, scratch| Snapshot::of(setup.runtime(), config, scratch));
        let (loaded, snapshot) = loading.await.with_context(context)?;
        Ok(Self {
            name: member.name.clone(),
            setup,
            loaded,
            snapshot,
            checkout: member.checkout.clone(),
        })
    }

    pub fn runtime(&self) -> &'static dyn Adapter {
        self.setup.runtime()
    }

    /// The real directory of its plugin, or of its project.
    pub fn directory(&self) -> Option<&Path> {
        let world = &self.setup.world;
        world.plugin.as_deref().or(world.project.as_deref())
    }

    pub fn is_plugin(&self) -> bool {
        self.setup.world.plugin.is_some()
    }

    pub fn is_revision(&self) -> bool {
        self.checkout.is_some()
    }

    /// Whether the handler is started for a call or for a prompt.
    pub fn is_guard(&self, handler: &Handler) -> bool {
        self.runtime().event(&handler.event).is_some_and(is_played)
    }

    fn mode(&self) -> &str {
        self.setup.starting_mode(&self.loaded.config)
    }

    /// One resolution for each call. Each has a session of its own, since a call that is allowed
    /// on one side only could change what the next one meets.
    pub async fn play(&self, calls: &[ComparedCall]) -> anyhow::Result<Vec<Resolution>> {
        let inputs: Vec<_> = calls
            .iter()
            .map(|call| call.input_for(self.setup.id))
            .collect();
        let is_prompt = |input: &Input| matches!(input.action, Action::Prompt(_));
        let (prompts, others): (Vec<_>, Vec<_>) =
            inputs.iter().flatten().cloned().partition(is_prompt);
        let mut prompts = self.resolve(&prompts, true).await?.into_iter();
        let mut others = self.resolve(&others, false).await?.into_iter();
        let resolution = |input| match input {
            Ok(input) if is_prompt(&input) => prompts.next(),
            Ok(_) => others.next(),
            Err(reason) => Some(Resolution::unknown(reason)),
        };
        Ok(inputs.into_iter().filter_map(resolution).collect())
    }

    /// Starts only the handlers of prompts, or only those of calls.
    async fn resolve(
        &self,
        inputs: &[Input],
        are_prompts: bool,
    ) -> anyhow::Result<Vec<Resolution>> {
        let events = self
            .runtime()
            .events()
            .iter()
            .filter(|event| is_played(event));
        let events = events.filter(|event| (event.point == Some(LoopPoint::Prompt)) == are_prompts);
        let mut setup = self.setup.clone();
        setup.world.events = Some(events.map(|event| event.name.into()).collect());
        let mut trials = setup.play(inputs, 1).await?.trials;
        // Plan mode withholds tools at a terminal too.
        if (self.runtime().porting().mode)("plan") != Some(self.mode()) {
            setup.replay_withheld(&mut trials, 1).await?;
        }
        let locate = |place: &Place| self.locate(place);
        let trials = trials.iter();
        Ok(trials
            .map(|trial| trial.resolve(&self.loaded.config, self.mode(), &locate))
            .collect())
    }

    /// The user's own file, for a path with placeholders.
    pub fn real_file(&self, file: &Path) -> Option<PathBuf> {
        Some(case::origin(&self.setup.case(Vec::new()), &Place::line(file, 1))?.file)
    }

    /// The real files that its handlers, its rules and its snapshot were read from.
    pub fn settings_files(&self) -> BTreeSet<PathBuf> {
        let config = &self.loaded.config;
        let mut files = BTreeSet::from_iter(&self.snapshot.files);
        files.extend(config.handlers.iter().map(|handler| &handler.place.file));
        files.extend(config.rules.iter().map(|rule| &rule.place.file));
        files
            .into_iter()
            .filter_map(|file| self.real_file(file))
            .collect()
    }

    /// A place in the scratch directories, as a line of the user's own file.
    pub fn locate(&self, place: &Place) -> SourceLine {
        let file = match self.real_file(&place.file) {
            Some(real) => self.place_of_file(&real).file,
            // It was copied from the working tree, since git does not track it.
            None => place.file.to_string_lossy().replace("{{project}}/", ""),
        };
        SourceLine {
            file,
            line: place.line,
        }
    }

    /// The start of a real file, as the working tree names it. A relative path is in its directory.
    pub fn place_of_file(&self, path: &Path) -> SourceLine {
        let file = self.directory().unwrap_or(Path::new("")).join(path);
        let in_tree = self
            .checkout
            .as_ref()
            .map(|checkout| checkout.in_working_tree(&file));
        SourceLine {
            file: shown(&in_tree.unwrap_or(file)),
            line: 1,
        }
    }

    /// The file to point at for a change in which no handler and no rule has a part.
    pub fn settings_file(&self) -> SourceLine {
        let mut files = self
            .snapshot
            .files
            .iter()
            .filter_map(|file| self.real_file(file));
        self.place_of_file(&files.find(|file| exists(file)).unwrap_or_default())
    }

    /// What a reader has to know of this side.
    pub fn notes(&self, other: &Self) -> Vec<String> {
        let name = &self.name;
        let config = &self.loaded.config;
        let mut notes = Vec::new();
        if config.handlers.is_empty() && config.rules.is_empty() {
            notes.push(format!("{name} loads no handler and no rule"));
        }
        if self.mode() != other.mode() {
            notes.push(format!("{name} plays in the mode {}", self.mode()));
        }
        for fault in &config.faults {
            let mut known = other.loaded.config.faults.iter();
            if fault.severity == Severity::Error && !known.any(|own| own.why == fault.why) {
                notes.push(format!("{name} has a fault: {}", fault.why.text));
            }
        }
        if let Some(untracked) = &self.setup.options.scratch.untracked {
            let paths: Vec<_> = untracked.paths.iter().map(|path| shown(path)).collect();
            notes.push(format!(
                "{name} was given what git does not track from the working tree, so a change there does not show: {}",
                paths.join(", ")
            ));
        }
        notes
    }
}
