//! Loading a setup: the handlers and rules in force, and each handler's source.

use super::{HandlerSource, Setup};
use hookrig_core::settings::Config;
use hookrig_runner::backend::mock;

/// What the runtime loads of a setup.
pub struct Loaded {
    pub config: Config,
    /// One for each handler.
    pub sources: Vec<HandlerSource>,
}

impl Setup {
    pub async fn load(&self) -> anyhow::Result<Loaded> {
        let conventions = self.runtime().conventions();
        mock::inspect(&self.case(Vec::new()), &self.options, |config, scratch| {
            let source = |handler| HandlerSource::of(handler, conventions, scratch);
            Loaded {
                sources: config.handlers.iter().map(source).collect(),
                config,
            }
        })
        .await
    }
}
