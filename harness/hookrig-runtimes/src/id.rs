//! `RuntimeId`: the name of a runtime in case files, flags and reports.

use clap::ValueEnum;
use serde::Serialize;

use super::{Adapter, RuntimeId};
use hookrig_core::session_kind::SessionKind;

/// Declares `RuntimeId`, with one variant for each line, and the constructor of its runtime.
macro_rules! registry {
    ($($(#[$attribute:meta])* $name:ident => $new:path,)*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema, clap::ValueEnum)]
        #[serde(rename_all = "kebab-case")]
        pub enum RuntimeId {
            $($(#[$attribute])* $name,)*
        }

        impl RuntimeId {
            /// The runtime, as it behaves in this kind of session.
            pub fn runtime_in(self, session: hookrig_core::session_kind::SessionKind) -> &'static dyn Adapter {
                use hookrig_core::session_kind::SessionKind::{Headless, Interactive};
                match (self, session) {
                    $(
                        (Self::$name, Headless) => const { &$new(Headless) },
                        (Self::$name, Interactive) => const { &$new(Interactive) },
                    )*
                }
            }
        }
    };
}
pub(super) use registry;

impl RuntimeId {
    /// The real CLI that is assumed where nothing points to another. The reference runtime extends it.
    pub const ASSUMED: Self = Self::ClaudeCode;

    /// The runtime, for questions whose answer is the same in every kind of session.
    pub fn runtime(self) -> &'static dyn Adapter {
        self.runtime_in(SessionKind::Headless)
    }

    /// A mode in which guards receive every call, if the default mode is none in this kind of session.
    pub fn mode_for_guards(self, session: SessionKind) -> Option<&'static str> {
        let mode = self.runtime().conventions().headless_mode_for_guards;
        mode.filter(|_| session == SessionKind::Headless)
    }

    /// The real CLI that this runtime is, or extends.
    pub fn product(self) -> Self {
        self.runtime().conventions().product
    }

    /// Those that stand for a real CLI.
    pub fn shipping() -> impl Iterator<Item = Self> {
        let all = Self::value_variants().iter().copied();
        all.filter(|id| id.product() == *id)
    }

    /// Whether the clause of this id is a statement about this runtime.
    pub fn has_clause(self, clause: &str) -> bool {
        let prefix_of = |id: Self| id.runtime().profile().clause_prefix;
        let fitting = Self::shipping()
            .map(prefix_of)
            .filter(|prefix| clause.starts_with(prefix));
        fitting.max_by_key(|prefix| prefix.len()) == Some(prefix_of(self))
    }

    /// The product names of the real CLIs, for help and messages.
    pub fn titles() -> Vec<&'static str> {
        Self::shipping()
            .map(|id| id.runtime().profile().title)
            .collect()
    }
}

impl hookrig_core::syntax::either::Short for RuntimeId {}

impl std::fmt::Display for RuntimeId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}

/// What to say wherever the proposed event is used.
pub const PROPOSAL: &str =
    "BeforeToolSelection is a proposal: the reference runtime fires it, and Claude Code ignores it";

/// What to do about a handler of the proposed event, on a runtime that never fires it.
pub const PROPOSAL_HELP: &str = "Only the runtimes `reference` and `gemini-cli` fire it. On this one, remove tools with deny rules, or refuse calls in a hook.";

/// Whether the event exists only in the reference runtime.
pub fn is_proposed(event: &str) -> bool {
    let event = RuntimeId::Reference.runtime().event(event);
    event.is_some_and(|event| event.proposed)
}
