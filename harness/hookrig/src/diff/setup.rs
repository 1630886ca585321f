//! One setup under comparison: playing calls on it, and naming its places.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::draw::Trial;
use super::reading::{Locate, Reading};
use super::side::Member;
use super::snapshot::Snapshot;
use super::stage::{self, Surroundings};
use crate::inspect::{self, Loaded};
use hookrig_core::diagnostic::{Place, Severity};
use hookrig_core::engine::protocol::{Event, LoopPoint};
use hookrig_core::settings::Handler;
use hookrig_core::step::Action;
use hookrig_core::trace::Trace;
use hookrig_exec::disk::shown;
use hookrig_runner::backend::mock;
use hookrig_runner::case::{self, Case};
use hookrig_runner::report::SourceLine;
use hookrig_runner::scratch::{Checkout, Scratch};
use hookrig_runner::suite::pace;
use hookrig_runtimes::{Adapter, RuntimeId};

pub struct Setup {
    pub name: String,
    pub loaded: Loaded,
    pub snapshot: Snapshot,
    stage: inspect::Setup,
    checkout: Option<Checkout>,
    /// Its project or its plugin.
    root: Option<PathBuf>,
    jobs: Option<usize>,
}

impl Setup {
    pub async fn load(member: &Member, surroundings: &Surroundings<'_>) -> anyhow::Result<Self> {
        let staged = stage::set(member, surroundings).await;
        let (stage, loaded) = staged.with_context(|| format!("cannot load {}", member.name))?;
        let take = |config, scratch: &Scratch| Snapshot::of(stage.runtime(), &config, scratch);
        let snapshot = mock::inspect(&stage.case(Vec::new()), &stage.options, take).await?;
        Ok(Self {
            snapshot,
            name: member.name.clone(),
            loaded,
            stage,
            checkout: member.checkout.clone(),
            root: member.target.root().map(PathBuf::from),
            jobs: surroundings.jobs,
        })
    }

    pub fn id(&self) -> RuntimeId {
        self.stage.id
    }

    pub fn runtime(&self) -> &'static dyn Adapter {
        self.stage.runtime()
    }

    /// The real directory of its plugin, or of its project.
    pub fn directory(&self) -> Option<&Path> {
        let world = &self.stage.world;
        world.plugin.as_deref().or(world.project.as_deref())
    }

    pub fn is_plugin(&self) -> bool {
        self.stage.world.plugin.is_some()
    }

    pub fn is_revision(&self) -> bool {
        self.checkout.is_some()
    }

    /// The user's own file, for a path with placeholders.
    pub fn real_file(&self, file: &Path) -> Option<PathBuf> {
        let place = case::origin(&self.stage.case(Vec::new()), &Place::line(file, 1))?;
        Some(place.file)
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

    /// `path` counts from its directory.
    pub fn place_of_file(&self, path: &Path) -> SourceLine {
        SourceLine {
            file: self.shown(&self.directory().unwrap_or(Path::new("")).join(path)),
            line: 1,
        }
    }

    pub fn point_of(&self, handler: &Handler) -> Option<LoopPoint> {
        self.runtime().event(&handler.event)?.point
    }

    /// Whether it is started for a call or for a prompt.
    pub fn is_guard(&self, handler: &Handler) -> bool {
        let event = self.runtime().event(&handler.event);
        event.is_some_and(|event| is_played_for_calls(event) || is_played_for_prompts(event))
    }

    /// One reading for each trial. Each has a session of its own, since a call that is allowed
    /// on one side only could change what the next one meets.
    pub async fn play(&self, trials: &[Trial]) -> anyhow::Result<Vec<Reading>> {
        let mut readings = self.play_in(&self.stage, trials.iter().collect()).await?;
        // With no terminal, a mode may not offer a tool that it would ask about. Such a call is
        // played again where the tool is offered, and counts as asked if nothing stops it there.
        if self.is_planning() {
            return Ok(readings);
        }
        let mut offering = self.stage.clone();
        offering.world.mode = Some(self.runtime().conventions().probing_mode.into());
        let mut withheld: Vec<_> = trials.iter().zip(&mut readings).collect();
        withheld.retain(|(_, reading)| reading.is_withheld_by_mode());
        let again = withheld.iter().map(|(trial, _)| *trial).collect();
        let replayed = self.play_in(&offering, again).await?;
        for ((_, reading), replayed) in withheld.into_iter().zip(replayed) {
            *reading = replayed.where_it_would_be_asked(self.mode());
        }
        Ok(readings)
    }

    async fn play_in(
        &self,
        stage: &inspect::Setup,
        trials: Vec<&Trial>,
    ) -> anyhow::Result<Vec<Reading>> {
        let tasks = trials.iter().map(|trial| {
            let case = case_for(stage, trial);
            let options = stage.options.clone();
            async move {
                match case {
                    Ok(case) => Ok(mock::play(&case, &options).await),
                    Err(reason) => Err(reason),
                }
            }
        });
        let mut readings = Vec::new();
        let read = |played: Result<anyhow::Result<Trace>, String>| {
            let trial = trials[readings.len()];
            readings.push(match played {
                Ok(Ok(trace)) => Reading::of_mock(&trace, &trial.tool_on(stage.id), self),
                Ok(Err(error)) => Reading::unknown(format!("{error:#}")),
                Err(reason) => Reading::unknown(reason),
            });
            Ok(())
        };
        pace::in_order(tasks, self.jobs, read).await?;
        Ok(readings)
    }

    fn mode(&self) -> &str {
        let config = &self.loaded.config;
        let own = config.mode.as_deref();
        let own = own.filter(|mode| !config.barred_modes.contains(mode));
        let chosen = self.stage.world.mode.as_deref().or(own);
        chosen.unwrap_or(self.runtime().profile().modes[0])
    }

    /// That mode withholds tools at a terminal too.
    fn is_planning(&self) -> bool {
        (self.runtime().porting().mode)("plan") == Some(self.mode())
    }

    /// The file to point at for a change in which no handler and no rule has a part.
    pub fn settings_file(&self) -> SourceLine {
        let root = self.root.clone().unwrap_or_default();
        let files = self.snapshot.files.iter();
        let file = files
            .filter_map(|file| self.real_file(file))
            .find(|file| file.exists());
        SourceLine {
            file: self.shown(&file.unwrap_or(root)),
            line: 1,
        }
    }

    fn shown(&self, file: &Path) -> String {
        match &self.checkout {
            Some(checkout) => shown(&checkout.in_working_tree(file)),
            None => shown(file),
        }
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
        if let Some(untracked) = &self.stage.options.scratch.untracked {
            let paths: Vec<_> = untracked.paths.iter().map(|path| shown(path)).collect();
            notes.push(format!(
                "{name} was given what git does not track from the working tree, so a change there does not show: {}",
                paths.join(", ")
            ));
        }
        notes
    }
}

impl Locate for Setup {
    fn locate(&self, place: &Place) -> SourceLine {
        let file = match case::origin(&self.stage.case(Vec::new()), place) {
            Some(real) => self.shown(&real.file),
            // It was lent.
            None => place.file.to_string_lossy().replace("{{project}}/", ""),
        };
        SourceLine {
            file,
            line: place.line,
        }
    }
}

fn is_played_for_calls(event: &Event) -> bool {
    event.affects_calls() && event.point.is_some()
}

fn is_played_for_prompts(event: &Event) -> bool {
    event.point == Some(LoopPoint::Prompt)
}

/// An `Err` is the reason why this runtime cannot play it.
fn case_for(stage: &inspect::Setup, trial: &Trial) -> Result<Case, String> {
    let is_played = match trial.action {
        Action::Prompt(_) => is_played_for_prompts,
        _ => is_played_for_calls,
    };
    let events = stage.runtime().events().iter();
    let events = events.filter(|event| is_played(event));
    let mut stage = stage.clone();
    stage.world.events = Some(events.map(|event| event.name.into()).collect());
    Ok(stage.case(trial.steps_on(stage.id)?))
}
