//! One session of an agent: laying it out, running the adapter's `run`, and making a trace of it.

use std::sync::Arc;

use anyhow::Context;

use super::interpreter::{AgentInterpreter, Interpreted};
use super::{AdaptedAgent, launch, settings, witness};
use crate::backend::live::observer::ScratchObserver;
use crate::backend::live::server::{ScriptedModel, Server};
use crate::backend::{expand, live};
use crate::case::Case;
use crate::scratch::Scratch;
use hookrig_core::engine::state::SessionState;
use hookrig_core::settings::Config;
use hookrig_core::step::Step;
use hookrig_core::text::map_strings;
use hookrig_core::trace::{AgentSession, Key, Output, Trace};
use hookrig_runtimes::live::markers::Markers;
use hookrig_runtimes::live::{Director, SharedDirector};

const SETTINGS_FILE: &str = "settings.json";

/// A session that has ended.
pub(super) struct PlayedSession {
    pub trace: Trace,
    pub output: Output,
    pub interpreted: Interpreted,
    pub scratch: Arc<Scratch>,
}

impl PlayedSession {
    pub fn quoted_output(&self) -> String {
        launch::quoted(&launch::last_lines(&self.output, &self.scratch))
    }
}

impl AdaptedAgent {
    pub(super) async fn play_session(
        &self,
        case: &Case,
        mut scratch: Scratch,
    ) -> anyhow::Result<PlayedSession> {
        self.expose(&mut scratch);
        scratch.make_directory(&scratch.root().join(launch::CACHE))?;
        let config = case.runtime.runtime().load(&scratch.layout, &scratch);
        let settings = settings::take(case, &scratch)?;
        let steps = expand::steps(&case.steps, &scratch.placeholders);
        let director = direct(case, &steps, &config, &settings, &scratch)?;
        let watched_by = witness::plant(&steps, case.table.is_some(), &scratch)
            .context("cannot prepare to watch the calls")?;

        let interpreter = Arc::new(AgentInterpreter::new(
            self,
            director.clone(),
            &config,
            &settings,
        ));
        let model = ScriptedModel {
            wire: self.adapter.wire.wire(),
            director: director.clone(),
            has_late_handlers: config
                .handlers
                .iter()
                .any(|handler| handler.is_background()),
            terminal: None,
            responder: Some(interpreter.clone()),
        };
        let server =
            Server::start(model, &mut scratch).context("cannot serve the scripted model")?;
        let scratch = Arc::new(scratch);
        interpreter.watch(&scratch);
        let observer = ScratchObserver {
            scratch: Arc::downgrade(&scratch),
            log: witness::marker_log(&scratch),
        };
        director.lock().watch(Box::new(observer), &config);

        let prompt = director
            .lock()
            .next_prompt()
            .context("the case has no step")?;
        let mut launch = self.launch(
            &self.adapter.run,
            [server.reach(), watched_by].concat(),
            &scratch,
        );
        let settings_file = scratch.root().join(SETTINGS_FILE);
        launch.env.extend([
            ("HOOKRIG_MODEL_URL".into(), server.url()),
            ("HOOKRIG_PROMPT".into(), prompt),
            (
                "HOOKRIG_SETTINGS".into(),
                settings_file.to_string_lossy().into(),
            ),
        ]);
        let output = scratch.spawner.run(&launch, b"").await;
        drop(server);

        let interpreted = interpreter.finish();
        let mut trace = finish(case, &director, &scratch)?;
        trace.agent_session = Some(AgentSession {
            settings: map_strings(&settings, &|text| scratch.placeholders.contract(text)),
            ending: output.end.to_string(),
            output: launch::last_lines(&output, &scratch),
        });
        Ok(PlayedSession {
            trace,
            output,
            interpreted,
            scratch,
        })
    }
}

/// Writes the settings with their markers, and gives a director that reads those.
fn direct(
    case: &Case,
    steps: &[Step],
    config: &Config,
    settings: &serde_json::Value,
    scratch: &Scratch,
) -> anyhow::Result<SharedDirector> {
    let runtime = case.runtime.runtime();
    let log = witness::marker_log(scratch);
    let mut markers = Markers::new(log.clone());
    markers.events = case
        .world
        .events
        .as_deref()
        .map(|names| live::spellings(runtime, names));
    // The tap shows the rewrites that handlers ask for. Without it, a rewritten call could run unseen.
    markers.is_tapped = true;
    scratch.write(&markers.tap_file(), witness::tap(), false)?;
    let marked = settings::marked(settings, &mut markers);
    scratch.write(&scratch.root().join(SETTINGS_FILE), marked, false)?;

    let answers = expand::answers(&case.world.answers, &scratch.placeholders);
    let read_log = Box::new(scratch.log_reader(log));
    let mut director = Director::new(runtime, config, steps, answers, markers, read_log);
    director.blind_spots = &[Key::UserSees, Key::ToolMode];
    Ok(SharedDirector::new(director))
}

fn finish(case: &Case, director: &SharedDirector, scratch: &Scratch) -> anyhow::Result<Trace> {
    scratch.ensure_sound()?;
    let mut director = director.lock();
    // This ends the turn. No case with a second prompt is played.
    director.next_prompt();
    let no_settings = Config::default();
    let mut trace = director.trace(&SessionState::at_the_start(
        &scratch.layout,
        &no_settings,
        scratch,
    ));
    director.finish_session(&mut trace, case.end.as_ref().map(|end| &*end.expect));
    scratch.ensure_sound()?;
    scratch.placeholders.contract_trace(&mut trace);
    trace.is_live = true;
    Ok(trace)
}
