//! The answer to the proposed BeforeToolSelection event, and how several are combined.
//!
//! selection.mcp: a list names the tools of MCP servers as it does the built-in ones.

use serde_json::Value;

use super::super::{PROFILE, tools};
use super::Reading;
use super::shape::Fields;
use hookrig_core::diagnostic::{Diagnostic, Kind};
use hookrig_core::engine::answer::ToolLimit;
use hookrig_core::spec::clause;
use hookrig_core::text::nearest;
use hookrig_core::trace::ToolMode;

impl Reading<'_> {
    pub(super) fn select(&mut self, specific: &Fields) {
        let listed = specific.get("allowedToolNames").and_then(Value::as_array);
        let listed = listed.map(|names| {
            names
                .iter()
                .filter_map(Value::as_str)
                .map(tools::current_name)
        });
        match (specific.get("mode").and_then(Value::as_str), listed) {
            (Some("NONE"), _) => {
                self.answer.tools = Some(nothing());
                self.because(clause!("selection.answer"), "NONE keeps no tool");
            }
            (Some("ANY"), Some(names)) => {
                let names: Vec<_> = names.map(String::from).collect();
                self.because(
                    clause!("selection.answer"),
                    &format!("ANY keeps only [{}]", names.join(", ")),
                );
                self.warn_of_misspellings(&names);
                self.answer.tools = Some(ToolLimit {
                    mode: ToolMode::Any,
                    only: Some(names),
                });
            }
            (Some("ANY"), None) => self.restricts_nothing(
                "ANY without allowedToolNames is invalid, so nothing is restricted",
                "List the tools to keep. An empty list keeps none.",
            ),
            (_, Some(_)) => self.restricts_nothing(
                "allowedToolNames has no effect unless the mode is ANY",
                r#"Add "mode": "ANY" beside the list."#,
            ),
            (_, None) => self.because(clause!("selection.answer"), "restricts nothing"),
        }
    }

    pub(super) fn select_nothing(&mut self) {
        self.answer.tools = Some(nothing());
        self.because(clause!("selection.exit-codes"), "means NONE");
        let stderr = self.output.stderr.trim();
        if !stderr.is_empty() {
            self.answer.for_user.push(stderr.into());
        }
    }

    fn restricts_nothing(&mut self, text: &str, help: &str) {
        self.because(clause!("selection.list-needs-any"), "restricts nothing");
        self.answer.warnings.push(
            Diagnostic::new(clause!("selection.list-needs-any"), text, help)
                .of_kind(Kind::IgnoredOutput),
        );
    }

    fn warn_of_misspellings(&mut self, names: &[String]) {
        let available = self.payload["available_tools"]
            .as_array()
            .map(Vec::as_slice)
            .unwrap_or_default();
        for name in names {
            // A server that is not connected may well have such a tool.
            if tools::find(name).is_some() || name.starts_with(PROFILE.mcp.prefix) {
                continue;
            }
            if let Some(meant) = nearest(name, available.iter().filter_map(Value::as_str))
                && meant != name
            {
                let warning = Diagnostic::new(
                    clause!("selection.exact-names"),
                    format!("no tool is named {name}"),
                    format!("Names are exact. Did you mean {meant}?"),
                );
                self.answer
                    .warnings
                    .push(warning.of_kind(Kind::IgnoredOutput));
            }
        }
    }
}

fn nothing() -> ToolLimit {
    ToolLimit {
        mode: ToolMode::None,
        only: Some(Vec::new()),
    }
}

/// The stricter mode (selection.none-wins), and only the tools that both keep (selection.intersection).
pub fn intersect(a: ToolLimit, b: ToolLimit) -> ToolLimit {
    let only = match (a.only, b.only) {
        (Some(a), Some(b)) => Some(a.into_iter().filter(|name| b.contains(name)).collect()),
        (a, b) => a.or(b),
    };
    ToolLimit {
        mode: a.mode.max(b.mode),
        only,
    }
}
