//! A guard on Glob or Grep, which a search through Bash goes past.

use serde_json::json;

use crate::claude::{matcher, tools};
use hookrig_core::diagnostic::{Diagnostic, RuleId};
use hookrig_core::engine::protocol::Event;
use hookrig_core::engine::state::SessionState;
use hookrig_core::settings::Handler;

/// Reports the first guard that names such a tool, unless some guard receives shell commands.
pub fn review(before_tool: &Event, state: &SessionState) -> Option<Diagnostic> {
    let selects = |handler: &Handler, tool: &str| {
        let payload = json!({"tool_name": tool});
        matcher::matches(before_tool, handler.matcher.as_deref(), &payload).selected
    };
    let handlers = state.config.handlers.iter();
    let mut guards = handlers.filter(|handler| handler.event == before_tool.name);
    if guards.clone().any(|guard| selects(guard, "Bash")) {
        return None;
    }
    guards.find_map(|guard| {
        let matcher = guard.matcher.as_deref()?;
        let is_named = |tool: &&str| matcher.contains(tool) && selects(guard, tool);
        let tool = tools::SEARCH_TOOLS.into_iter().rfind(is_named)?;
        let why = tools::left_out_by_default(tool, state)?;
        let text = format!("Claude Code offers no {tool} by default, and no hook receives the `grep -r` or `find` that the model runs instead");
        let help = "Guard Bash too, or deny the files with a Read rule.";
        let place = guard.matcher_place.as_ref().unwrap_or(&guard.place);
        Some(Diagnostic::new(why.clause, text, help).of_kind(RuleId::NeverFires).at(place.clone()))
    })
}
