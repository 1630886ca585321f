//! Playing many cases on one back end, and turning each trace into a result.

mod failures;
#[cfg(test)]
pub(crate) mod fixtures;
mod judge;
mod mock_only;
mod on_a_cli;
mod on_an_agent;
pub mod pace;
mod requires;
mod status;
mod tables;

pub use failures::failures;
pub use judge::judge;
pub use requires::SANDBOX;
pub use tables::Tables;

use std::sync::Arc;
use std::time::Instant;

use crate::backend::agent::AdaptedAgent;
use crate::backend::{live, mock};
use crate::case::Case;
use crate::report::Status;
use crate::scratch;
use hookrig_core::session_kind::SessionKind;
use hookrig_core::trace::Trace;

/// What plays cases: the mock, a real CLI, or an adapter's agent.
pub enum Backend {
    Mock(mock::MockOptions),
    Live(live::Cli, scratch::ScratchOptions),
    Agent(AdaptedAgent, scratch::ScratchOptions),
}

/// A case, and how it went.
pub struct Played {
    pub case: Case,
    /// Or the status and the reason of a case that was not played to its end.
    pub trace: Result<Trace, (Status, String)>,
    pub millis: f64,
}

impl Backend {
    pub fn title(&self) -> String {
        match self {
            Self::Mock(_) => "the mock runtime".into(),
            Self::Agent(agent, _) => agent.title(),
            Self::Live(cli, _) => {
                format!("{} {}", cli.runtime.runtime().profile().title, cli.version)
            }
        }
    }

    /// The kind of session in which it plays a case that names none.
    pub fn session(&self) -> SessionKind {
        self.scratch().session
    }

    pub fn scratch(&self) -> &crate::scratch::ScratchOptions {
        match self {
            Self::Mock(options) => &options.scratch,
            Self::Live(_, options) | Self::Agent(_, options) => options,
        }
    }

    /// The real runtime.
    pub fn runtime(&self) -> Option<hookrig_runtimes::RuntimeId> {
        match self {
            Self::Mock(_) | Self::Agent(..) => None,
            Self::Live(cli, _) => Some(cli.runtime),
        }
    }

    /// The version of the real runtime.
    pub fn version(&self) -> Option<&str> {
        match self {
            Self::Mock(_) => None,
            Self::Live(cli, _) => Some(&cli.version),
            Self::Agent(agent, _) => agent.version.as_deref(),
        }
    }

    pub async fn play(&self, case: Case) -> Played {
        let started = Instant::now();
        let declined = match self {
            Self::Mock(_) => None,
            Self::Live(cli, _) => cli.declines(&case),
            Self::Agent(agent, _) => agent.declines(&case),
        };
        // A real CLI's own errors can contain anything.
        let errored = |error: anyhow::Error| {
            let secrets = scratch::Secrets::of(&case.world);
            (Status::Errored, secrets.mask(&format!("{error:#}")))
        };
        let scratch = self.scratch();
        let trace = match (
            case.skip
                .clone()
                .or(declined)
                .or_else(|| requires::unmet(&case.requires, scratch)),
            self,
        ) {
            (Some(reason), _) => Err((Status::Skipped, reason)),
            (None, Self::Mock(options)) => mock::play(&case, options).await.map_err(errored),
            (None, Self::Agent(agent, options)) => on_an_agent::play(agent, &case, options)
                .await
                .map_err(errored),
            (None, Self::Live(cli, options)) => {
                on_a_cli::play(cli, &case, options).await.map_err(errored)
            }
        };
        Played {
            case,
            trace,
            millis: started.elapsed().as_secs_f64() * 1e3,
        }
    }

    /// Plays the cases side by side, and hands each over in their own order.
    pub async fn play_all(
        self: &Arc<Self>,
        cases: Vec<Case>,
        jobs: Option<usize>,
        each: impl FnMut(Played) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        // A real CLI keeps a core busy, and races its hooks against its own timers.
        let jobs = jobs.or((!matches!(**self, Self::Mock(_))).then(pace::cores));
        let play = |case| {
            let backend = self.clone();
            async move { backend.play(case).await }
        };
        pace::in_order(cases.into_iter().map(play), jobs, each).await
    }
}
