//! Plays a case on the engine, performing its effects for real.

mod activity;
mod changes;
mod host;
mod measure;
mod tamper;
mod watch;

pub use measure::{MarkedScript, mark};
pub use tamper::{Content, Field};

use std::time::{Duration, SystemTime};

use super::expand;
use crate::case::Case;
use crate::scratch::{self, Scratch};
use hookrig_core::diagnostic::{Diagnostic, RuleId};
use hookrig_core::engine::mutation::Mutation;
use hookrig_core::engine::protocol::Identity;
use hookrig_core::engine::session::{self, Scenario};
use hookrig_core::settings::Scope;
use hookrig_core::spec::ClauseId;
use hookrig_core::text::names;
use hookrig_core::trace::{Stage, StepTrace, Trace};

/// How the mock plays a case, and what it records.
#[derive(Clone, Debug, Default)]
pub struct MockOptions {
    pub scratch: scratch::ScratchOptions,
    /// Keep each hook's stdin in the trace.
    pub keep_payloads: bool,
    /// Where nothing names a mode, start in the one that the CLI picks, and not in the default mode.
    pub uses_initial_mode: bool,
    pub tampering: tamper::Tampering,
    /// Wait for a background handler as for any other, so that its whole run is in the trace.
    pub waits_for_background: bool,
    /// Run only these handlers, by their indexes in `Wiring::handlers`.
    pub only_handlers: Option<Vec<usize>>,
    /// Record every handler's run and every call of a stub, even if the case does not ask.
    pub observes_effects: bool,
    /// Fill in `Touched::files`.
    pub watch: bool,
    /// Measure which lines run, with these shell scripts in place of their originals.
    pub measures: Option<Vec<MarkedScript>>,
    /// Fill in `Trace::changes`.
    pub keeps_changes: bool,
    pub mutations: Vec<Mutation>,
    pub extent: session::Extent,
    /// No handler runs longer than this, whatever its own timeout.
    pub longest_wait: Option<Duration>,
}

impl MockOptions {
    /// For playing a case on the mock beside another back end, in the same surroundings.
    pub fn within(scratch: &scratch::ScratchOptions) -> Self {
        Self {
            scratch: scratch.clone(),
            ..Self::default()
        }
    }
}

pub async fn play(case: &Case, options: &MockOptions) -> anyhow::Result<Trace> {
    let scratch = Scratch::lay_out(case, &options.scratch).await?;
    let script = Scenario {
        steps: &expand::steps(&case.steps, &scratch.placeholders),
        mode: case.mode_in(scratch.layout.session),
        uses_initial_mode: options.uses_initial_mode,
        tools: case.world.tools.as_deref(),
        answers: &expand::answers(&case.world.answers, &scratch.placeholders),
        keep_payloads: options.keep_payloads,
        mutations: &options.mutations,
        extent: options.extent,
        only_handlers: options.only_handlers.as_deref(),
        events: case.world.events.as_deref(),
        observes_effects: options.observes_effects || case.needs_effects(),
        awaits_background_at_end: case.strict,
        end: case.end.as_ref().map(|end| &*end.expect),
    };
    let install = |scripts| measure::Meter::install(&scratch, scripts);
    let host = host::ScratchHost {
        scratch: &scratch,
        options,
        meter: options.measures.as_deref().map(install).transpose()?,
    };
    let watch = options.watch.then(|| watch::Watch::start(&scratch));
    let before = options
        .keeps_changes
        .then(|| changes::Before::note(&scratch));
    let mut trace = session::play(
        case.runtime.runtime_in(scratch.layout.session),
        &host,
        &scratch.layout,
        &script,
        identity(),
    )
    .await;
    if let Some(watch) = watch {
        trace.touched.files = watch.written();
    }
    if host.records_activity() {
        activity::finish(&mut trace, &scratch).await;
    }
    if let Some(before) = before {
        trace.changes = before.changes(&scratch);
    }
    scratch.ensure_sound()?;
    let cannot_start = &case.runtime.runtime().conventions().clauses.cannot_start;
    suggest_includes(&mut trace.steps, scratch.left_out(), cannot_start);
    trace
        .outside
        .extend(left_out_settings(case, scratch.left_out()));
    scratch.placeholders.contract_trace(&mut trace);
    Ok(trace)
}

/// Shows what the runtime loads in the case's scratch directories, while those exist. Its places have placeholders.
pub async fn inspect<T>(
    case: &Case,
    options: &MockOptions,
    look: impl FnOnce(hookrig_core::settings::Config, &Scratch) -> T,
) -> anyhow::Result<T> {
    let scratch = Scratch::lay_out(case, &options.scratch).await?;
    let runtime = case.runtime.runtime_in(scratch.layout.session);
    let mut config = runtime.load(&scratch.layout, &scratch);
    let mut places: Vec<_> = config
        .rules
        .iter_mut()
        .map(|rule| &mut rule.place)
        .collect();
    for handler in &mut config.handlers {
        places.extend(handler.matcher_place.iter_mut().chain([&mut handler.place]));
    }
    places.extend(config.mods.iter_mut().map(|module| &mut module.place));
    places.extend(config.faults.iter_mut().flat_map(|fault| &mut fault.place));
    for place in places {
        place.file = scratch
            .placeholders
            .contract(&place.file.to_string_lossy())
            .into();
    }
    scratch.placeholders.secrets.mask_config(&mut config);
    Ok(look(config, &scratch))
}

/// A hook that fails, and names a path that `project:` left out, probably needed it.
fn suggest_includes(steps: &mut [StepTrace], left_out: &[String], clause: &ClauseId) {
    for step in steps.iter_mut().filter(|_| !left_out.is_empty()) {
        suggest_includes(&mut step.inner, left_out, clause);
        for stage in &mut step.stages {
            let Stage::Hook(hook) = stage else { continue };
            let Some(run) = &mut hook.run else { continue };
            let said = &run.output.stderr;
            let missing = [
                "No such file",
                "not found",
                "annot find",
                "an't open",
                "annot open",
                "No module",
                "ENOENT",
            ];
            let lost = missing.iter().any(|sign| said.contains(sign));
            if let Some(path) = left_out.iter().find(|path| lost && names(said, path)) {
                let text = format!("{path} was not copied from the project");
                let help = format!("Add `include: [{path}]`.");
                run.warnings
                    .insert(0, Diagnostic::new(clause.clone(), text, help));
            }
        }
    }
}

/// A settings file of the project that git ignores is not in force, just as if the runtime had dropped it.
fn left_out_settings(case: &Case, left_out: &[String]) -> Option<Stage> {
    let profile = case.runtime.runtime().profile();
    let (scope, file) = profile.settings.iter().find(|(scope, file)| {
        let is_left_out = |path: &String| std::path::Path::new(file).starts_with(path);
        !case.world.settings.contains_key(scope) && left_out.iter().any(is_left_out)
    })?;
    let text = format!("git ignores {file}, so it was not copied");
    let help = format!("Commit it, or add `include: [{file}]`.");
    Some(Stage::Warning(Diagnostic {
        kind: (case.strict && *scope == Scope::Project).then_some(RuleId::FileIgnored),
        ..Diagnostic::new(profile.clauses.settings_sources.clone(), text, help)
    }))
}

/// A fresh session id keeps apart the state that hooks file under it, outside the scratch directories.
fn identity() -> Identity {
    let hex = |digits: u32| {
        format!(
            "{:01$x}",
            fastrand::u64(..16u64.pow(digits)),
            digits as usize
        )
    };
    let session = format!("{}-{}-4{}-8{}-{}", hex(8), hex(4), hex(3), hex(3), hex(12));
    let started = chrono::DateTime::<chrono::Utc>::from(SystemTime::now())
        .to_rfc3339_opts(chrono::SecondsFormat::Millis, true);
    Identity {
        session,
        started,
        ..Identity::default()
    }
}
