//! The keys on the request that a step answers: `tools` and `tool_mode`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{KeyDefinition, Observed, Presence, Suite};
use crate::syntax::either::Either;

/// An exact set, or some that are there and some that are not.
pub type Tools = Either<Vec<String>, Presence>;

/// Whether a request lets the model call a tool, or makes it. Weakest first.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "UPPERCASE")]
pub enum ToolMode {
    #[default]
    Auto,
    Any,
    None,
}

fn among(offered: &[String]) -> impl Fn(&str) -> bool {
    |name| offered.iter().any(|tool| tool == name)
}

/// The key `tools`.
pub(super) struct ToolsKey;

impl KeyDefinition for ToolsKey {
    type Written = Tools;

    fn passes(expected: &Tools, seen: &Observed, _: Suite) -> bool {
        let Some(offered) = &seen.tools else {
            return false;
        };
        match expected {
            Either::Short(all) => {
                all.iter().all(|tool| offered.contains(tool))
                    && offered.iter().all(|tool| all.contains(tool))
            }
            Either::Long(some) => some.fits(among(offered)),
        }
    }

    fn blessed(expected: &Tools, seen: &Observed, _: Suite) -> Option<Tools> {
        let offered = seen.tools.as_ref()?;
        Some(match expected {
            Either::Short(_) => Either::Short(offered.to_vec()),
            Either::Long(some) => Either::Long(some.sorted(among(offered))),
        })
    }

    fn why_invalid(expected: &Tools) -> Option<String> {
        match expected {
            Either::Short(_) => None,
            Either::Long(some) => some.why_invalid("`tools`"),
        }
    }

    fn filled(seen: &Observed, _: Suite) -> Option<Tools> {
        if !seen.trimmed {
            return None;
        }
        Some(Either::Short(seen.tools.as_ref()?.to_vec()))
    }
}

/// The key `tool_mode`.
pub(super) struct ToolModeKey;

impl KeyDefinition for ToolModeKey {
    type Written = ToolMode;

    fn passes(expected: &ToolMode, seen: &Observed, _: Suite) -> bool {
        seen.tool_mode == Some(*expected)
    }

    fn blessed(_: &ToolMode, seen: &Observed, _: Suite) -> Option<ToolMode> {
        seen.tool_mode
    }
}
