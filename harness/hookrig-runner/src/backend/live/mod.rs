//! Plays a case on a real CLI, against a scripted model.

mod child;
mod emulator;
mod machine;
pub(super) mod observer;
mod plant;
pub(super) mod server;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, bail};
use tokio::sync::mpsc;

use self::machine::ScratchMachine;
use self::observer::ScratchObserver;
use self::server::{ScriptedModel, Server};
use super::expand;
use crate::case::{Case, World};
use crate::scratch::{self, Scratch};
use hookrig_core::diagnostic::Diagnostic;
use hookrig_core::engine::host::{Disk, FileKind, Launch};
use hookrig_core::engine::state::SessionState;
use hookrig_core::limits::LIVE_START;
use hookrig_core::session_kind::SessionKind;
use hookrig_core::settings::{Config, Scope};
use hookrig_core::spec::clause;
use hookrig_core::step::{Action, Step};
use hookrig_core::text::clip;
use hookrig_core::trace::{End, Output, Stage, Trace};
use hookrig_exec::sandbox::Confinement;
use hookrig_runtimes::live::markers::{Markers, TAP};
use hookrig_runtimes::live::{Director, GaveUp, LiveCase, MarkedSource, SharedDirector, mcp};
use hookrig_runtimes::{Adapter, RuntimeId};

const MARKER_LOG: &str = "fired";

/// The directory in which a CLI may unpack itself while it is identified.
const UNPACKED: &str = "unpacked";

/// A real CLI that has told us what it is.
#[derive(Debug)]
pub struct Cli {
    pub runtime: RuntimeId,
    pub version: String,
    binary: PathBuf,
    unpacked: Option<Unpacked>,
    /// Whether the sandbox can give it a system directory of its own.
    has_private_system: bool,
}

/// The files that a CLI has unpacked of itself. In a sandbox, a case can only read them.
#[derive(Debug)]
struct Unpacked {
    /// The variable by which the CLI finds them.
    variable: &'static str,
    directory: String,
}

impl Cli {
    pub async fn identify(
        binary: &Path,
        options: &scratch::ScratchOptions,
    ) -> anyhow::Result<Self> {
        let found = binary.canonicalize().with_context(|| {
            format!(
                "--live takes the path of a binary, such as \"$(command -v claude)\", and {} cannot be read",
                binary.display()
            )
        })?;
        let mut scratch = Scratch::empty(Path::new("/"), options)?;
        expose(&found, &mut scratch);
        let said = ask(&found, "--version", &scratch).await;
        if let Some(version) = version_in(&said) {
            for runtime in RuntimeId::shipping() {
                let signature = runtime.runtime().driver().signature();
                let printed = match signature.flag {
                    "--version" => said.stdout.clone(),
                    flag => ask(&found, flag, &scratch).await.stdout,
                };
                if printed.contains(signature.text) {
                    return Ok(Self {
                        runtime,
                        version,
                        binary: found,
                        has_private_system: scratch
                            .spawner
                            .confinement
                            .as_ref()
                            .is_some_and(Confinement::has_namespaces),
                        unpacked: Unpacked::keep(runtime, &scratch)?,
                    });
                }
            }
        }
        scratch.ensure_sound()?;
        bail!(
            "{} is neither {}. `--version`: {}\nstdout: {}\nstderr: {}",
            binary.display(),
            RuntimeId::titles().join(" nor "),
            said.end,
            clip(said.stdout.trim(), 200),
            clip(said.stderr.trim(), 2000),
        )
    }

    /// Why this CLI cannot play the case, if it cannot.
    pub fn declines(&self, case: &Case) -> Option<String> {
        let title = self.runtime.runtime().profile().title;
        if case.runtime.product() != self.runtime.product() {
            return Some(format!(
                "it is for {}, and the binary is {title}",
                case.runtime
            ));
        }
        if !case.world.settings.contains_key(&Scope::Managed) {
            return None;
        }
        let [system_file, _] = self.runtime.runtime().conventions().managed_settings;
        if !system_file.ends_with(".json") {
            return Some(format!("{title} does not read `managed_settings`"));
        }
        let cause = "a real CLI reads managed settings from /etc, which only a sandbox with namespaces can replace";
        (!self.has_private_system).then(|| cause.into())
    }

    pub async fn play(
        &self,
        case: &Case,
        options: &scratch::ScratchOptions,
    ) -> anyhow::Result<Trace> {
        let (mut trace, refusal) = self.try_to_play(case, options).await?;
        let Some(refusal) = refusal else {
            return Ok(trace);
        };
        // A CLI that does not start without the case's files either is broken.
        if !matches!(self.try_to_play(&bare(case), options).await, Ok((_, None))) {
            bail!(refusal);
        }
        let warning = Diagnostic::new(
            clause!("settings.scopes"),
            refusal,
            "Fix the setting that it names.",
        );
        if let Some(first) = trace.steps.first_mut() {
            first.stages.push(Stage::Warning(warning));
        }
        Ok(trace)
    }

    /// If the CLI does not start, no step is reached, and the trace comes with what it said.
    async fn try_to_play(
        &self,
        case: &Case,
        options: &scratch::ScratchOptions,
    ) -> anyhow::Result<(Trace, Option<String>)> {
        let mut scratch = Scratch::lay_out(case, options).await?;
        expose(&self.binary, &mut scratch);
        if let Some(unpacked) = &self.unpacked {
            unpacked.lend_to(&mut scratch);
        }
        let runtime = self.runtime.runtime();
        let config = case.runtime.runtime().load(&scratch.layout, &scratch);
        let (director, marked_sources) = self.director(case, &config, &mut scratch)?;
        let driver = runtime.driver();
        let [system_file, _] = runtime.conventions().managed_settings;
        install_managed_settings(Path::new(system_file), &mut scratch)
            .context("cannot install the managed settings")?;
        let has_late_handlers = config
            .handlers
            .iter()
            .any(|handler| driver.starts_late(handler));
        let (terminal, requests) = mpsc::unbounded_channel();
        let model = ScriptedModel {
            wire: driver.wire(),
            director: director.clone(),
            has_late_handlers,
            terminal: (scratch.layout.session == SessionKind::Interactive).then_some(terminal),
            responder: None,
        };
        let server =
            Server::start(model, &mut scratch).context("cannot serve the scripted model")?;
        let scratch = Arc::new(scratch);
        if is_watched(case) {
            let observer = ScratchObserver {
                scratch: Arc::downgrade(&scratch),
                log: scratch.root().join(MARKER_LOG),
            };
            director.lock().watch(Box::new(observer), &config);
        }
        let live_case = LiveCase {
            machine: &ScratchMachine {
                cli: self,
                case,
                scratch: &scratch,
                server: &server,
                requests: Some(requests).into(),
            },
            director,
            runtime: case.runtime,
            layout: &scratch.layout,
            config: &config,
            steps: &case.steps,
            mode: case.mode_in(scratch.layout.session),
            tools: case.world.tools.as_deref(),
            files: case
                .world
                .files
                .keys()
                .map(|name| scratch.place(name))
                .collect(),
            has_late_handlers,
            marked_sources: &marked_sources,
            model_url: server.url(),
        };
        let driven = driver.drive(&live_case).await;
        scratch.ensure_sound()?;
        // An error may quote the CLI, which names the scratch directories.
        let contracted = |error: anyhow::Error| {
            anyhow::anyhow!(scratch.placeholders.contract(&format!("{error:#}")))
        };
        let refusal = conclude(driven, &mut live_case.director.lock()).map_err(contracted)?;
        scratch.ensure_no_stub_was_bypassed()?;
        let no_settings = Config::default();
        let start = SessionState::at_the_start(&scratch.layout, &no_settings, &*scratch);
        let mut trace = live_case.director.lock().trace(&start);
        let end = case.end.as_ref().map(|end| &*end.expect);
        live_case.director.lock().finish_session(&mut trace, end);
        scratch.ensure_sound()?;
        scratch.placeholders.contract_trace(&mut trace);
        Ok((
            trace,
            refusal.map(|said| scratch.placeholders.contract(&said)),
        ))
    }

    /// Plants the markers, and gives a director that reads them.
    fn director(
        &self,
        case: &Case,
        config: &Config,
        scratch: &mut Scratch,
    ) -> anyhow::Result<(SharedDirector, Vec<MarkedSource>)> {
        let runtime = self.runtime.runtime();
        let log = scratch.root().join(MARKER_LOG);
        let mut markers = Markers::new(log.clone());
        markers.events = case
            .world
            .events
            .as_deref()
            .map(|names| spellings(runtime, names));
        markers.is_tapped = is_watched(case);
        if markers.is_tapped {
            scratch.write(&markers.tap_file(), TAP, false)?;
        }
        let marked_sources = plant::plant(runtime, config, scratch, &mut markers)
            .context("cannot prepare the settings")?;
        let steps = expand::steps(&case.steps, &scratch.placeholders);
        let answers = expand::answers(&case.world.answers, &scratch.placeholders);
        let read_log = Box::new(scratch.log_reader(log));
        let mut director = Director::new(runtime, config, &steps, answers, markers, read_log);
        director.blind_spots = runtime.driver().blind_spots();
        director.session = scratch.layout.session;
        director.servers = mcp::servers(
            &runtime.profile().mcp,
            case.world.tools.as_deref(),
            &case.world.tool_annotations,
            &case.steps,
            config,
        );
        Ok((SharedDirector::new(director), marked_sources))
    }
}

impl Unpacked {
    /// Takes them out of the scratch directories in which the CLI was identified. None if it left none.
    fn keep(runtime: RuntimeId, scratch: &Scratch) -> anyhow::Result<Option<Self>> {
        let Some(variable) = runtime.runtime().driver().unpacking_variable() else {
            return Ok(None);
        };
        let written = scratch.root().join(UNPACKED);
        if scratch.kind(&written) != Some(FileKind::Directory) {
            return Ok(None);
        }
        let kept = scratch
            .keep(&written)
            .context("cannot keep the files that the CLI has unpacked")?;
        let directory = kept.to_string_lossy().into();
        Ok(Some(Self {
            variable,
            directory,
        }))
    }

    fn lend_to(&self, scratch: &mut Scratch) {
        if let Some(confinement) = &mut scratch.spawner.confinement {
            confinement.reach.allow(Path::new(&self.directory));
        }
    }
}

/// Checks how a driver has left the director. Returns what the CLI said, if it did not start.
fn conclude(driven: anyhow::Result<()>, director: &mut Director) -> anyhow::Result<Option<String>> {
    match driven {
        Err(error) if error.is::<GaveUp>() && director.is_at_the_start() => {
            director.reach_no_step();
            return Ok(Some(error.to_string()));
        }
        driven => driven?,
    }
    match director.session {
        SessionKind::Interactive => director.conclude_the_rest()?,
        SessionKind::Headless => director.ensure_calls_were_seen()?,
    }
    Ok(None)
}

/// A case with this one's kind of session and flags, and none of its files.
fn bare(case: &Case) -> Case {
    let world = World {
        mode: case.world.mode.clone(),
        args: case.world.args.clone(),
        ..World::default()
    };
    let steps = vec![Step::new(Action::Say(String::from("Done.")))];
    Case {
        session: case.session,
        observed: case.observed.clone(),
        ..Case::new(&case.name, case.runtime, &case.suite, world, steps)
    }
}

/// Shows the case's managed settings, markers included, at the path where the CLI looks for them.
fn install_managed_settings(system_file: &Path, scratch: &mut Scratch) -> anyhow::Result<()> {
    let Some(own) = scratch.layout.managed.clone() else {
        return Ok(());
    };
    if let (Some(confinement), Some(from), Some(at)) = (
        &mut scratch.spawner.confinement,
        own.parent(),
        system_file.parent(),
    ) {
        confinement.add_directory(from, at);
    }
    Ok(())
}

/// Every name under which settings can have a handler for one of these events.
pub(super) fn spellings(runtime: &dyn Adapter, names: &[String]) -> Vec<String> {
    let mut spellings = Vec::new();
    for event in names.iter().filter_map(|name| runtime.event(name)) {
        let known = runtime.events().iter().map(|other| other.name);
        spellings.extend(
            known
                .filter(|name| runtime.is_named(event, name))
                .map(String::from),
        );
    }
    spellings
}

/// A row asks too, so that a guard that crashes under it is heard of.
fn is_watched(case: &Case) -> bool {
    case.needs_effects() || case.table.is_some()
}

/// Runs a binary that may be any of the CLIs, with one flag.
async fn ask(binary: &Path, flag: &str, scratch: &Scratch) -> Output {
    let mut env = BTreeMap::new();
    for id in RuntimeId::shipping() {
        let driver = id.runtime().driver();
        for (name, value) in driver.signature().env {
            env.insert((*name).to_owned(), (*value).to_owned());
        }
        if let Some(name) = driver.unpacking_variable() {
            let directory = scratch.root().join(UNPACKED);
            env.insert(name.to_owned(), directory.to_string_lossy().into());
        }
    }
    let launch = Launch {
        program: binary.to_string_lossy().into(),
        args: vec![flag.into()],
        cwd: scratch.layout.project.clone(),
        env,
        timeout: LIVE_START,
        ..Launch::default()
    };
    scratch.spawner.run(&launch, b"").await
}

/// The first word that starts with a digit.
fn version_in(said: &Output) -> Option<String> {
    if said.end != End::Exit(0) {
        return None;
    }
    let mut words = said.stdout.split_whitespace();
    let version = words.find(|word| word.starts_with(|c: char| c.is_ascii_digit()))?;
    Some(version.trim_end_matches('.').into())
}

/// Lets a confined process read the CLI, and the packages beside it.
fn expose(binary: &Path, scratch: &mut Scratch) {
    if let Some(confinement) = &mut scratch.spawner.confinement {
        let packages = binary
            .ancestors()
            .filter(|directory| directory.ends_with("node_modules"))
            .last();
        confinement.reach.allow(packages.unwrap_or(binary));
    }
}
