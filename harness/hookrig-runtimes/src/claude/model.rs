//! The model and the effort that payloads name (payload.fields).

use super::{front_matter, variables};
use crate::shared::settings::setting;
use hookrig_core::engine::state::SessionState;

pub fn name<'a>(state: &SessionState<'a>) -> &'a str {
    let chosen = of_active_component("model", state)
        .filter(|model| *model != "inherit")
        .or(variables::get("ANTHROPIC_MODEL", state))
        .or(setting(state.config, &["model"]).as_str());
    match chosen {
        None | Some("default" | "opus") => "claude-opus-5-6",
        Some("sonnet") => "claude-sonnet-5-6",
        Some("haiku") => "claude-haiku-5-5",
        Some(full_name) => full_name,
    }
}

pub fn effort<'a>(state: &SessionState<'a>) -> &'a str {
    variables::get("CLAUDE_CODE_EFFORT_LEVEL", state)
        .or(of_active_component("effort", state))
        .or(setting(state.config, &["effortLevel"]).as_str())
        .unwrap_or("medium")
}

fn of_active_component<'a>(key: &str, state: &SessionState<'a>) -> Option<&'a str> {
    let mut latest_first = state.active.iter().rev();
    latest_first.find_map(|index| front_matter::text(&state.config.components[*index], key))
}
