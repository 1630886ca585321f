//! The answer to the proposed BeforeToolSelection event, and how several are combined.
//!
//! selection.mcp: a list names the tools of MCP servers as it does the built-in ones.

use serde_json::Value;

use super::super::{PROFILE, tools};
use super::AnswerReader;
use super::shape::Fields;
use crate::shared::mistakes::ignored;
use hookrig_core::diagnostic::Why;
use hookrig_core::engine::answer::{HookAction, ToolLimit};
use hookrig_core::spec::clause;
use hookrig_core::text::nearest;
use hookrig_core::trace::ToolMode;

impl AnswerReader<'_> {
    pub(super) fn select(&mut self, specific: &Fields) -> Why {
        let listed = specific.get("allowedToolNames").and_then(Value::as_array);
        let listed = listed.map(|names| {
            names
                .iter()
                .filter_map(Value::as_str)
                .map(tools::current_name)
        });
        match (specific.get("mode").and_then(Value::as_str), listed) {
            (Some("NONE"), _) => {
                self.limit_tools(ToolMode::None, Vec::new());
                Why::new(clause!("selection.answer"), "NONE keeps no tool")
            }
            (Some("ANY"), Some(names)) => {
                let names: Vec<_> = names.map(String::from).collect();
                let text = format!("ANY keeps only [{}]", names.join(", "));
                self.warn_of_misspellings(&names);
                self.limit_tools(ToolMode::Any, names);
                Why::new(clause!("selection.answer"), text)
            }
            (Some("ANY"), None) => self.restricts_nothing(
                "ANY without allowedToolNames is invalid, so nothing is restricted",
                "List the tools to keep. An empty list keeps none.",
            ),
            (_, Some(_)) => self.restricts_nothing(
                "allowedToolNames has no effect unless the mode is ANY",
                r#"Add "mode": "ANY" beside the list."#,
            ),
            (_, None) => Why::new(clause!("selection.answer"), "restricts nothing"),
        }
    }

    pub(super) fn select_nothing(&mut self) -> Why {
        self.limit_tools(ToolMode::None, Vec::new());
        let stderr = self.output.stderr.trim();
        if !stderr.is_empty() {
            self.answer.for_user.push(stderr.into());
        }
        Why::new(clause!("selection.exit-codes"), "means NONE")
    }

    fn limit_tools(&mut self, mode: ToolMode, names: Vec<String>) {
        let only = Some(names);
        let limit = HookAction::LimitTools(ToolLimit { mode, only });
        self.answer
            .add(clause!("selection.trimmed-is-unavailable"), limit);
    }

    fn restricts_nothing(&mut self, text: &str, help: &str) -> Why {
        let clause = clause!("selection.list-needs-any");
        self.warnings.push(ignored(clause.clone(), text, help));
        Why::new(clause, "restricts nothing")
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
                let text = format!("no tool is named {name}");
                let help = format!("Names are exact. Did you mean {meant}?");
                self.warnings
                    .push(ignored(clause!("selection.exact-names"), text, &help));
            }
        }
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
