//! Plays a case on an agent that hookrig has no code for, through its adapter.
//!
//! The scripted model, the director and the markers are those of `live`. What a driver would read from its CLI's
//! output comes from the `witness` here: whether a call ran is told by its effects.

mod adapter;
mod calibration;
mod interpreter;
mod launch;
mod mistakes;
mod session;
mod settings;
mod witness;

use std::path::PathBuf;
use std::sync::Arc;

pub use self::adapter::{AgentAdapter, AgentFeature};
use self::calibration::Calibration;
use crate::case::Case;
use crate::scratch::{Scratch, ScratchOptions};
use anyhow::ensure;
use hookrig_core::step::{Action, calls, flattened};
use hookrig_core::syntax::either::Either;
use hookrig_core::trace::{End, Trace};
use hookrig_runtimes::RuntimeId;

/// The modes that differ from an adapter's session only in what they would ask the user about.
const PERMISSIVE_MODES: [&str; 3] = ["default", "acceptEdits", "bypassPermissions"];

/// An agent whose adapter has been seen to work.
#[derive(Debug)]
pub struct AdaptedAgent {
    pub adapter: Arc<AgentAdapter>,
    pub version: Option<String>,
    calibration: Calibration,
    /// What its first session left in `HOOKRIG_CACHE_DIR`.
    cache: Option<PathBuf>,
}

impl AdaptedAgent {
    /// Its name, with its version if it has told that.
    pub fn title(&self) -> String {
        match &self.version {
            Some(version) => format!("{} {version}", self.adapter.name),
            None => self.adapter.name.clone(),
        }
    }

    /// Why the case cannot be played through an adapter, or needs a tool that the agent lacks.
    pub fn declines(&self, case: &Case) -> Option<String> {
        if let Some(what) = beyond_an_adapter(case) {
            return Some(format!("an adapter cannot play {what}"));
        }
        let mut needed = needed_tools(case).into_iter();
        let lacking = needed.find(|tool| !self.calibration.has_tool(&self.adapter, tool))?;
        Some(format!("not claimed: it needs the tool {lacking}"))
    }

    /// Why a case of the core profile is not scored, if it needs a feature that the adapter does not list.
    pub fn does_not_claim(&self, case: &Case) -> Option<String> {
        let mut needed = settings::features(case).into_iter();
        let lacking = needed.find(|feature| !self.adapter.features.contains(feature))?;
        Some(format!("not claimed: it needs the feature {lacking}"))
    }

    /// A call that did not run is `denied` in the trace, whatever stopped it.
    pub async fn play(&self, case: &Case, options: &ScratchOptions) -> anyhow::Result<Trace> {
        let scratch = Scratch::lay_out(case, options).await?;
        let played = self.play_session(case, scratch).await?;
        ensure!(
            played.output.end != End::Timeout,
            "the agent had not exited after {} s. {}",
            self.adapter.timeout().as_secs(),
            played.quoted_output()
        );
        Ok(played.trace)
    }
}

/// The part of a case that the contract of adapters has no way to pass on.
fn beyond_an_adapter(case: &Case) -> Option<String> {
    let world = &case.world;
    let is_prompt = |step: &hookrig_core::step::Step| matches!(step.action, Action::Prompt(_));
    let mut steps = flattened(&case.steps).into_iter();
    if case.runtime.product() != RuntimeId::ASSUMED {
        Some(format!("a case for {}", case.runtime))
    } else if case.steps.iter().skip(1).any(is_prompt) {
        Some("a second turn".into())
    } else if steps.any(|step| matches!(step.action, Action::Event { .. })) {
        Some("an `event` step".into())
    } else if world.plugin.is_some() {
        Some("a plugin".into())
    } else if !world.args.is_empty() || world.untrusted {
        Some("a case with `args` or `trusted: false`".into())
    } else {
        let mode = world
            .mode
            .as_deref()
            .filter(|mode| !PERMISSIVE_MODES.contains(mode));
        mode.map(|mode| format!("{mode} mode"))
    }
}

/// The tools that a case lists, calls, or expects to be offered.
fn needed_tools(case: &Case) -> Vec<&String> {
    let mut needed = Vec::from_iter(calls(&case.steps).into_iter().map(|call| &call.tool));
    needed.extend(case.world.tools.iter().flatten());
    for expect in flattened(&case.steps)
        .into_iter()
        .flat_map(|step| &step.expect)
    {
        match &expect.tools {
            Some(Either::Short(all)) => needed.extend(all),
            Some(Either::Long(some)) => needed.extend(&some.contains),
            None => {}
        }
    }
    needed
}
